//! The characters of the grids.

use arena_tiles::{Rise, Tile};

use crate::{Cover, Scenery};

/// Nothing, in every grid. A space is read as this too.
pub(super) const EMPTY: char = '.';

/// A tile that has a character of its own.
pub(super) trait Lettered: Copy + Default + PartialEq + 'static {
    /// Each value but the empty one.
    const LETTERS: &[(char, Self)];

    fn letter(self) -> char {
        Self::LETTERS.iter().find(|(_, it)| *it == self).map_or(EMPTY, |(letter, _)| *letter)
    }

    fn of_letter(letter: char) -> Option<Self> {
        Self::LETTERS.iter().find(|(it, _)| *it == letter).map(|(_, tile)| *tile)
    }
}

impl Lettered for Tile {
    const LETTERS: &[(char, Self)] = &[('#', Self::Wall), ('=', Self::OneWay)];
}

impl Lettered for Scenery {
    const LETTERS: &[(char, Self)] = &[
        ('#', Self::Earth),
        ('+', Self::Masonry),
        ('|', Self::Post),
        ('*', Self::Plant),
        ('~', Self::Fall),
        ('!', Self::Torch),
    ];
}

impl Lettered for Cover {
    const LETTERS: &[(char, Self)] = &[('#', Self::FalseWall), ('~', Self::Fog)];
}

pub(super) fn slash(rise: Rise) -> char {
    if rise == Rise::Right { '/' } else { '\\' }
}

pub(super) fn rise_of(letter: char) -> Option<Rise> {
    [Rise::Left, Rise::Right].into_iter().find(|rise| slash(*rise) == letter)
}

/// Whether a legend may give a character a meaning.
pub(super) fn is_free(letter: char) -> bool {
    let is_taken = Tile::of_letter(letter).is_some() || rise_of(letter).is_some();
    !(is_taken || letter == EMPTY || letter.is_ascii_digit() || letter.is_whitespace())
}

/// The rows of a grid, each after the index of its line. A blank line is no row.
pub(super) fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split('\n').map(str::trim_end).enumerate().filter(|(_, row)| !row.is_empty())
}

/// Whether a character of a row is an empty cell. A tab is not, as nobody can tell its width.
pub(super) fn is_empty(letter: char) -> bool {
    matches!(letter, EMPTY | ' ' | '\u{a0}')
}

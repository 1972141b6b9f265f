//! The list of a section's cells.

use arena_platformer_rules::{Cover, Entrance, Fault, Scenery, Section};
use arena_tiles::{Cell, Grid, Tile};

use crate::import::tidy;

/// An element, as its file has it.
pub(super) struct Placed<'a> {
    pub at: Cell,
    pub number: u32,
    pub args: &'a str,
}

/// Fills in the layers and entrances of a section that has its ramps, and gives its elements. Of
/// those and the entrances there may be `room`.
pub(super) fn read<'a>(
    text: &'a str,
    section: &mut Section,
    room: usize,
) -> Result<Vec<Placed<'a>>, String> {
    let (size, width) = (section.size(), section.size().width() as usize);
    let mut is_ramp = Grid::new(size);
    for ramp in &section.ramps {
        size.cells_in(ramp.rect()).for_each(|at| is_ramp.set(at, true));
    }
    let mut reader = Reader { section, is_ramp, placed: Vec::new(), cursor: 0 };
    for token in text.split(';') {
        let at = Cell::new((reader.cursor % width) as i32, (reader.cursor / width) as i32);
        reader.take(token).map_err(|why| format!("cell {at}: `{}` {why}", tidy(token, 40)))?;
        if reader.placed.len() + reader.section.entrances.len() > room {
            return Err(Fault::TooLarge.to_string());
        }
    }
    Ok(reader.placed)
}

const MALFORMED: &str = "is not a skip such as `_4`, a run such as `w01*4`, or tiles and a marker";
const PAST_THE_END: &str = "goes past the last cell of the section";

struct Reader<'a, 'b> {
    section: &'b mut Section,
    is_ramp: Grid<bool>,
    placed: Vec<Placed<'a>>,
    /// The cells that have been passed, row by row.
    cursor: usize,
}

impl<'a> Reader<'a, '_> {
    fn take(&mut self, token: &'a str) -> Result<(), &'static str> {
        let count = |text: &str| text.parse::<usize>().or(Err(MALFORMED));
        if token.is_empty() || token.starts_with('_') {
            // An empty cell may lie past the end, as after a last `;`.
            let skipped = token.get(1..).map_or(Ok(1), count)?;
            self.cursor = self.cursor.saturating_add(skipped).min(self.section.size().area());
        } else if let Some((&[layer, tens, units, b'*'], _)) = token.as_bytes().split_first_chunk()
        {
            for at in self.advance(count(&token[4..])?)? {
                self.paint(at, [layer, tens, units])?;
            }
        } else {
            let (tiles, marker) = token.split_at(token.find(['!', '@']).unwrap_or(token.len()));
            let (tiles, []) = tiles.as_bytes().as_chunks() else { return Err(MALFORMED) };
            for at in self.advance(1)? {
                tiles.iter().try_for_each(|tile| self.paint(at, *tile))?;
                self.mark(at, marker).ok_or(MALFORMED)?;
            }
        }
        Ok(())
    }

    /// The next so many cells.
    fn advance(
        &mut self,
        count: usize,
    ) -> Result<impl Iterator<Item = Cell> + use<>, &'static str> {
        let (size, first) = (self.section.size(), self.cursor);
        self.cursor =
            first.checked_add(count).filter(|end| *end <= size.area()).ok_or(PAST_THE_END)?;
        let cells = first as i32..self.cursor as i32;
        Ok(cells.map(move |index| Cell::new(index % size.width(), index / size.width())))
    }

    fn paint(&mut self, at: Cell, [layer, tens, units]: [u8; 3]) -> Result<(), &'static str> {
        if !(tens.is_ascii_digit() && units.is_ascii_digit()) {
            return Err(MALFORMED);
        }
        let picture = 10 * (tens - b'0') + (units - b'0');
        let Section { ground, back, front, secret, .. } = self.section;
        match layer {
            b'w' if ground.get(at) == Tile::OneWay => {}
            b'w' => ground.set(at, Tile::Wall),
            b'p' => {
                ground.set(at, Tile::OneWay);
                // Theirs is the top of a block, and ours is thin.
                if matches!(picture, 40..=42) && back.get(at) == Scenery::None {
                    back.set(at, Scenery::Masonry);
                }
            }
            // A ramp draws itself here. Its other pictures are the earth beneath it.
            b'b' | b'f' if is_of_a_ramp(picture) && self.is_ramp.get(at) => {}
            b'b' | b'f' if is_of_a_ramp(picture) => back.set(at, Scenery::Earth),
            // Their water is in front and clear, and ours would hide the hero.
            b'b' | b'f' if picture >= 90 => back.set(at, Scenery::Fall),
            // The pictures from 40 differ by tileset.
            b'b' => back.set(at, if picture < 40 { Scenery::Earth } else { Scenery::Masonry }),
            b'f' => front.set(at, if picture < 40 { Scenery::Earth } else { Scenery::Plant }),
            b'h' => secret.set(at, if picture == 99 { Cover::Fog } else { Cover::FalseWall }),
            _ => return Err(MALFORMED),
        }
        Ok(())
    }

    fn mark(&mut self, at: Cell, marker: &'a str) -> Option<()> {
        if let Some(entrance) = marker.strip_prefix('!') {
            let as_default = entrance.strip_suffix('!');
            let number = as_default.unwrap_or(entrance).parse().ok()?;
            self.section.arrival = as_default.map(|_| number).or(self.section.arrival);
            self.section.entrances.push(Entrance { number, at });
        } else if let Some(element) = marker.strip_prefix('@') {
            let (number, args) = element.split_once(':').unwrap_or((element, ""));
            let number = number.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?;
            self.placed.push(Placed { at, number, args });
        }
        Some(())
    }
}

fn is_of_a_ramp(picture: u8) -> bool {
    matches!(picture, 7..=9 | 17..=19 | 26..=29 | 36..=39 | 46..=49)
}

//! Adding and removing sections.

use arena_platformer_rules::{Section, Stage};
use arena_tiles::{Cell, Grid, Size, Tile};

use super::{START, move_start, new_entrance};

const SIZE: Size = Size::new(40, 16).expect("it is small");
const FLOOR: i32 = SIZE.height() - 3;

/// Whether one more section would be within the limits.
pub fn has_room_for_a_section(stage: &Stage) -> bool {
    let cells: usize = stage.sections.iter().map(|it| it.size().area()).sum();
    stage.sections.len() < Stage::MOST_SECTIONS && cells + SIZE.area() <= Stage::MOST_CELLS
}

/// Puts a section with a floor and an entrance after another, whose looks it takes.
pub fn add_section(stage: &mut Stage, after: usize) {
    let Section { theme, backdrop, tune, .. } = stage.sections[after];
    let ground = Grid::from_fn(SIZE, |cell| if cell.y < FLOOR { Tile::Empty } else { Tile::Wall });
    let section = Section { ground, theme, backdrop, tune, ..Section::new(SIZE) };
    stage.sections.insert(after + 1, section);
    new_entrance(stage, after + 1, Cell::new(2, FLOOR - 1));
}

/// Removes a section, unless it is the only one. If play started there, it now starts at the way
/// into the first.
pub fn remove_section(stage: &mut Stage, index: usize) {
    if stage.sections.len() > 1
        && stage.sections.remove(index).entrances.iter().any(|it| it.number == START)
    {
        let first = &stage.sections[0];
        let way_in = first.entrances.iter().find(|it| it.number == first.way_in());
        let cell = way_in.map_or_else(Cell::default, |it| it.at);
        move_start(stage, 0, cell);
    }
}

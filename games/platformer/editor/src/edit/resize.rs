//! Moving one edge of a section.

use arena_platformer_rules::{Section, Stage};
use arena_tiles::{Cell, Direction, Grid, Size};

use super::clip::{remove_things, shift_things};

/// The size of a section with so many more cells on one side, unless that is past a limit.
pub fn resized(stage: &Stage, index: usize, side: Direction, cells: i32) -> Option<Size> {
    let (size, way) = (stage.sections[index].size(), side.step());
    let new = Size::new(size.width() + cells * way.x.abs(), size.height() + cells * way.y.abs())?;
    let all: usize = stage.sections.iter().map(|it| it.size().area()).sum();
    (all - size.area() + new.area() <= Stage::MOST_CELLS).then_some(new)
}

/// Adds cells on one side, or takes them away, and gives how far that shifts what stays. The
/// ground and the wall behind it carry on outwards, so a longer section still has its floor.
pub fn resize(stage: &mut Stage, index: usize, side: Direction, cells: i32) -> Option<Cell> {
    let size = resized(stage, index, side, cells)?;
    let shift = Cell::new(-side.step().x.min(0) * cells, -side.step().y.min(0) * cells);
    let Section { ground, back, front, secret, .. } = &mut stage.sections[index];
    let former = ground.size();
    let source = |cell: Cell| cell.offset(-shift.x, -shift.y);
    *ground = Grid::from_fn(size, |cell| ground.get(former.clamp(source(cell))));
    *back = Grid::from_fn(size, |cell| back.get(former.clamp(source(cell))));
    *front = Grid::from_fn(size, |cell| front.get(source(cell)));
    *secret = Grid::from_fn(size, |cell| secret.get(source(cell)));

    let section = &mut stage.sections[index];
    shift_things(section, shift.x, shift.y);
    remove_things(section, |cell| !size.contains(cell));
    section.entrances.iter_mut().for_each(|start| start.at = size.clamp(start.at));
    Some(shift)
}

//! Orthogonal maps from the Tiled editor.

mod class;
mod objects;
mod properties;
mod tiles;

use std::path::Path;

use arena_documents::{Error, Source};
use arena_platformer_rules::{KINDS, Section, Stage};
use arena_tiles::{Cell, Size};
use arena_tmx::{Drawing, Tmx, Wants};

use super::Note;
use objects::Thing;

const WANTS: Wants = Wants {
    orientation: "orthogonal",
    size: |width, height| size(width as i64, height as i64).map(drop),
    property: |name| {
        let mut arguments = KINDS.iter().flat_map(|kind| kind.params).map(|spec| spec.name);
        ["number", "rise"].contains(&name) || arguments.any(|it| it == name)
    },
};

pub(super) fn is_orthogonal(source: &Source) -> bool {
    arena_tmx::orientation(source).is_some_and(|it| it == WANTS.orientation)
}

/// Converts a `.tmx` file. Its tilesets and templates are looked for beside `path`.
pub(super) fn convert(source: &Source, path: &Path, notes: &mut Vec<Note>) -> Result<Stage, Error> {
    let tmx = Tmx::read(source, path, WANTS)?;
    let section = section(&tmx, notes).map_err(|why| source.error(why))?;
    Ok(Stage::new("", vec![section]))
}

/// A finite map keeps its size, and an infinite one is cut to what is in it.
fn section(tmx: &Tmx, notes: &mut Vec<Note>) -> Result<Section, String> {
    let drawing = Drawing::of(tmx);
    let things = objects::things(tmx, &drawing, notes)?;
    let (corner, size) = if tmx.is_infinite {
        bounds(tiles::cells(&drawing).chain(things.iter().map(Thing::cell)))?
    } else {
        (Cell::default(), size(tmx.map.width.into(), tmx.map.height.into())?)
    };
    let mut section = Section::new(size);
    tiles::paint(&drawing, corner, &mut section, notes)?;
    objects::place(things, corner, &mut section, notes);
    Ok(section)
}

/// The top-left cell, and the size, of the box round some cells.
fn bounds(cells: impl Iterator<Item = Cell>) -> Result<(Cell, Size), String> {
    let corners = cells.map(|at| (at, at)).reduce(|(least, most), (at, _)| {
        (
            Cell::new(least.x.min(at.x), least.y.min(at.y)),
            Cell::new(most.x.max(at.x), most.y.max(at.y)),
        )
    });
    let (least, most) = corners.ok_or("the map has no tiles")?;
    Ok((least, size((most.x - least.x + 1).into(), (most.y - least.y + 1).into())?))
}

fn size(width: i64, height: i64) -> Result<Size, String> {
    let sides = width.try_into().ok().zip(height.try_into().ok());
    sides.and_then(|(width, height)| Size::new(width, height)).ok_or_else(|| {
        let (cells, side) = (Size::MOST_CELLS, Size::LONGEST_SIDE);
        format!(
            "it is {width} x {height}; a section has 1 to {cells} cells, {side} at most each way"
        )
    })
}

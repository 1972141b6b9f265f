//! A section's layers, from a map's.

use std::collections::{BTreeMap, BTreeSet};

use arena_platformer_rules::{Element, Entrance, Fault, Kind, Section, Stage};
use arena_tiles::{Cell, Ramp, Rise, Tile};
use arena_tmx::{Drawing, Painted, Sheet, TileId};
use tiled::LayerTileData;

use super::class::Class;
use super::properties;
use crate::import::{Note, Owner, set, tidy};

/// A layer that is only for collisions is often hidden, so one that has a class counts all the same.
fn sheets<'a, 'b>(drawing: &'a Drawing<'b>) -> impl Iterator<Item = &'a Sheet<'b>> {
    drawing.sheets.iter().filter(|sheet| sheet.is_shown || Class::named(&sheet.class).is_some())
}

/// Every cell that has a tile.
pub(super) fn cells(drawing: &Drawing) -> impl Iterator<Item = Cell> {
    let tiles = sheets(drawing).flat_map(|sheet| drawing.tiles(sheet));
    tiles.map(|Painted { cell: (x, y), .. }| Cell::new(x, y))
}

/// Paints the layers from the bottom up. `corner` is the map's cell that is the section's first.
pub(super) fn paint(
    drawing: &Drawing,
    corner: Cell,
    section: &mut Section,
    notes: &mut Vec<Note>,
) -> Result<(), String> {
    let (mut classes, mut models, mut unknown) =
        (BTreeMap::new(), BTreeMap::new(), BTreeSet::new());
    for sheet in sheets(drawing) {
        let of_sheet = Class::named(&sheet.class);
        let mut unclassed = BTreeSet::new();
        for Painted { cell: (x, y), id, flips } in drawing.tiles(sheet) {
            let name = || drawing.locate(id)?.class();
            let own = *classes.entry(id).or_insert_with(|| Class::named(&name()?));
            if own.or(of_sheet).is_none() && unclassed.insert(id) {
                unknown.extend(name().map(|name| tidy(&name, 40)));
                unknown.extend(Some(tidy(&sheet.class, 40)).filter(|name| !name.is_empty()));
            }
            let class = own.or(of_sheet).unwrap_or(Class::Ground(Tile::Wall));
            let at = Cell::new(x - corner.x, y - corner.y);
            match class {
                _ if !section.size().contains(at) => {}
                Class::Ground(tile) => section.ground.set(at, tile),
                Class::Back(tile) => section.back.set(at, tile),
                Class::Front(tile) => section.front.set(at, tile),
                Class::Secret(cover) => section.secret.set(at, cover),
                Class::Entrance => section.entrances.push(Entrance { number: 0, at }),
                Class::Ramp => {
                    let rise = if flips.flip_h { Rise::Left } else { Rise::Right };
                    section.ramps.push(Ramp { at, width: 1, height: 1, rise });
                }
                Class::Element(kind) => {
                    let model = models
                        .entry((id, kind))
                        .or_insert_with(|| model(kind, drawing.locate(id), notes));
                    section.elements.push(turned(Element { at, ..model.clone() }, flips));
                }
            }
            if section.elements.len() + section.ramps.len() + section.entrances.len()
                > Stage::MOST_PARTS
            {
                return Err(Fault::TooLarge.to_string());
            }
        }
    }
    section.entrances.sort();
    section.elements = joined(std::mem::take(&mut section.elements));
    notes.extend(
        unknown.into_iter().map(|class| Note::UnknownClass { meant: Class::meant(&class), class }),
    );
    Ok(())
}

/// An element whose arguments are a tile's properties.
fn model(kind: &'static Kind, tile: Option<TileId>, notes: &mut Vec<Note>) -> Element {
    let element = Element::new(kind, Cell::default());
    let Some(tile) = tile else { return element };
    properties::apply(element, Owner::Tile(tile.1), |name| properties::of_tile(tile, name), notes)
}

/// An element that points up, such as thorns, turns as its tile does.
fn turned(
    element: Element,
    LayerTileData { flip_h, flip_v, flip_d, .. }: LayerTileData,
) -> Element {
    let facing = match (flip_d, flip_h, flip_v) {
        (false, _, false) => "up",
        (false, _, true) => "down",
        (true, false, _) => "left",
        (true, true, _) => "right",
    };
    let may_face = |way: &str| {
        element.kind.params.iter().any(|it| it.name == "facing" && it.form.accepts(&way.into()))
    };
    let turns = element.args.get("facing").is_none() && may_face("up") && may_face(facing);
    if turns { set(element, "facing", facing) } else { element }
}

/// Joins like tiles of a zone, such as water, into boxes.
fn joined(elements: Vec<Element>) -> Vec<Element> {
    const LONGEST: i32 = 1000;
    let (mut waiting, mut boxes) = (BTreeSet::from_iter(elements), Vec::new());
    while let Some(first) = waiting.pop_first() {
        let takes = |name| first.kind.params.iter().any(|spec| spec.name == name);
        if !(takes("width") && takes("height")) {
            boxes.push(first);
            continue;
        }
        let like = |x, y| Element { at: first.at.offset(x, y), ..first.clone() };
        let width = (1..LONGEST).take_while(|x| waiting.remove(&like(*x, 0))).count() as i32 + 1;
        let take_row = |y: &i32| {
            (0..width).all(|x| waiting.contains(&like(x, *y)))
                && (0..width).all(|x| waiting.remove(&like(x, *y)))
        };
        let height = (1..LONGEST).take_while(take_row).count() as i32 + 1;
        boxes.push(set(set(first, "width", width), "height", height));
    }
    boxes
}

//! Terrain from tile layers, and starts from objects.

use std::collections::BTreeMap;

use arena_hex::{Board, Hex};
use arena_tactics_rules::Map;
use arena_tmx::{Drawing, TileId, Tmx};
use tiled::PropertyValue;

use super::lattice::{Cell, Frame, Lattice};
use crate::map::paint;
use crate::{LEGEND, Warning};

/// A drawing of hexes.
pub(super) struct Land<'a> {
    tmx: &'a Tmx,
    drawing: Drawing<'a>,
}

impl<'a> Land<'a> {
    pub fn of(tmx: &'a Tmx) -> Self {
        Self { tmx, drawing: Drawing::of(tmx) }
    }

    /// A finite map keeps its size, and an infinite one is cut to what is painted.
    pub fn to_map(&self) -> Result<(Map, Vec<Warning>), String> {
        let lattice = Lattice::of(&self.tmx.map);
        let frame = if self.tmx.is_infinite {
            lattice.frame(self.tiles().map(|(cell, _)| cell))
        } else {
            let (width, height) = (self.tmx.map.width as i32, self.tmx.map.height as i32);
            lattice.frame((0..width).flat_map(|column| (0..height).map(move |row| (column, row))))
        };
        let frame = frame.ok_or("the map has no tiles")?.map_err(|why| why.to_string())?;
        let (mut map, mut warnings) = self.paint(&frame);
        for (id, centre) in self.starts() {
            let hex = lattice.cell_at(centre).and_then(|cell| frame.hex(cell));
            match hex.filter(|hex| !map.starts.contains(hex)) {
                Some(hex) => map.starts.push(hex),
                None => warnings.push(Warning::ObjectIgnored(id)),
            }
        }
        Ok((map, warnings))
    }

    /// Every visible cell with its tile's id in the map, from the bottom layer up.
    fn tiles(&self) -> impl Iterator<Item = (Cell, u32)> {
        let shown = self.drawing.sheets.iter().filter(|sheet| sheet.is_shown);
        shown.flat_map(|sheet| self.drawing.tiles(sheet)).map(|tile| (tile.cell, tile.id))
    }

    fn paint(&self, frame: &Frame) -> (Map, Vec<Warning>) {
        let mut terrains = Board::filled(frame.size, None);
        let (mut known, mut unknown) = (BTreeMap::new(), BTreeMap::<u32, (Hex, usize)>::new());
        for (hex, id) in self.tiles().filter_map(|(cell, id)| Some((frame.hex(cell)?, id))) {
            let terrain = *known.entry(id).or_insert_with(|| terrain_of(self.drawing.locate(id)?));
            if terrain.is_none() {
                let (first, hexes) = unknown.entry(id).or_insert((hex, 0));
                (*first, *hexes) = (hex.min(*first), *hexes + 1);
            }
            let below = terrains.get(hex).copied().flatten();
            terrains.set(hex, terrain.or(below).or(Some("open")));
        }
        let warnings = unknown.into_iter().filter_map(|(id, (first, hexes))| {
            let TileId(tileset, tile) = self.drawing.locate(id)?;
            let class = labels(TileId(tileset, tile)).into_iter().next().unwrap_or_default();
            Some(Warning::UnknownTile { tileset: tileset.name.clone(), tile, class, first, hexes })
        });
        let terrains = Vec::from_iter(terrains.rows().flatten().map(|it| it.unwrap_or("chasm")));
        (paint("", frame.size, &terrains), warnings.collect())
    }

    /// The id and centre of each start: by the number in its name, and then as they were placed.
    fn starts(&self) -> Vec<(u32, [f64; 2])> {
        let mut starts = Vec::from_iter(self.drawing.objects.iter().filter(|(object, _)| {
            let class = self.drawing.class_of(object);
            class.is_some_and(|class| class.trim().eq_ignore_ascii_case("start"))
        }));
        starts.sort_by_key(|(object, _)| {
            let number = object.name.trim_matches(|it: char| !it.is_ascii_digit()).parse();
            (number.unwrap_or(u32::MAX), object.id())
        });
        starts.into_iter().map(|start| (start.0.id(), self.drawing.centre(start))).collect()
    }
}

/// What a tile may name its terrain by: its `terrain` property, which is the only one kept, and
/// then its class.
fn labels(tile @ TileId(tileset, id): TileId) -> Vec<String> {
    let property = tileset.get_tile(id).and_then(|tile| {
        match tile.properties.iter().min_by_key(|(name, _)| *name)? {
            (_, PropertyValue::StringValue(text)) if !text.is_empty() => Some(text.clone()),
            _ => None,
        }
    });
    property.into_iter().chain(tile.class()).collect()
}

fn terrain_of(tile: TileId) -> Option<&'static str> {
    labels(tile).iter().find_map(|label| {
        LEGEND.into_iter().map(|(_, name)| name).find(|it| it.eq_ignore_ascii_case(label.trim()))
    })
}

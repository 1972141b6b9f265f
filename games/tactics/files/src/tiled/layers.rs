//! Terrain from tile layers, and starts from objects.

use std::collections::BTreeMap;

use arena_hex::{Board, Hex};
use arena_tactics_rules::Map;
use tiled::{
    ChunkData, InfiniteTileLayer, Layer, LayerType, Object, ObjectAlignment, ObjectShape,
    PropertyValue, TileLayer, Tileset, TilesetLocation,
};

use super::lattice::{Cell, Frame, Lattice};
use crate::map::paint;
use crate::{LEGEND, Warning};

/// Marks a hex tile that is turned by 120°. The crate takes it for part of the tile's id.
const ROTATED: u32 = 0x1000_0000;

/// What a map shows, with its groups undone.
pub(super) struct Drawing<'a> {
    tmx: &'a tiled::Map,
    first_ids: &'a [u32],
    /// The visible tile layers, from the bottom up.
    layers: Vec<InfiniteTileLayer<'a>>,
    /// Every object, with the offset of its layer.
    objects: Vec<(Object<'a>, [f64; 2])>,
}

impl<'a> Drawing<'a> {
    pub fn of(tmx: &'a tiled::Map, first_ids: &'a [u32]) -> Self {
        let mut drawing = Self { tmx, first_ids, layers: Vec::new(), objects: Vec::new() };
        tmx.layers().for_each(|layer| drawing.add(layer, [0., 0.], true));
        drawing
    }

    fn add(&mut self, layer: Layer<'a>, [x, y]: [f64; 2], is_shown: bool) {
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        let is_shown = is_shown && layer.visible;
        match layer.layer_type() {
            LayerType::Tiles(TileLayer::Infinite(tiles)) if is_shown => self.layers.push(tiles),
            LayerType::Objects(group) => {
                self.objects.extend(group.objects().map(|it| (it, offset)))
            }
            LayerType::Group(group) => group.layers().for_each(|it| self.add(it, offset, is_shown)),
            _ => {}
        }
    }

    /// A finite map keeps its size, and an infinite one is cut to what is painted.
    pub fn to_map(&self, is_infinite: bool) -> Result<(Map, Vec<Warning>), String> {
        let lattice = Lattice::of(self.tmx);
        let frame = if is_infinite {
            lattice.frame(self.tiles().map(|(cell, _)| cell))
        } else {
            let (width, height) = (self.tmx.width as i32, self.tmx.height as i32);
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

    /// Every painted cell with its tile's id in the map, from the bottom layer up.
    fn tiles(&self) -> impl Iterator<Item = (Cell, u32)> {
        const SIDE: i32 = ChunkData::WIDTH as i32;
        let chunks = self.layers.iter().flat_map(|layer| layer.chunk_data());
        chunks.flat_map(move |((column, row), chunk)| {
            (0..SIDE * SIDE).filter_map(move |index| {
                let (x, y) = (index % SIDE, index / SIDE);
                let tile = chunk.get_tile_data(x, y)?;
                let id = self.id_in_map(tile.tileset_index(), tile.id())?;
                Some(((column * SIDE + x, row * SIDE + y), id))
            })
        })
    }

    fn id_in_map(&self, tileset: usize, tile: u32) -> Option<u32> {
        Some((self.first_ids.get(tileset)? + tile) & !ROTATED).filter(|id| *id != 0)
    }

    /// The tileset that an id in the map belongs to, and the tile's id within it.
    fn locate(&self, id: u32) -> Option<(&'a Tileset, u32)> {
        let mut tilesets = self.tmx.tilesets().iter().zip(self.first_ids);
        tilesets.rfind(|(_, first)| **first <= id).map(|(set, first)| (&**set, id - first))
    }

    fn paint(&self, frame: &Frame) -> (Map, Vec<Warning>) {
        let mut terrains = Board::filled(frame.size, None);
        let (mut known, mut unknown) = (BTreeMap::new(), BTreeMap::<u32, (Hex, usize)>::new());
        for (hex, id) in self.tiles().filter_map(|(cell, id)| Some((frame.hex(cell)?, id))) {
            let terrain = *known.entry(id).or_insert_with(|| terrain_of(self.locate(id)?));
            if terrain.is_none() {
                let (first, hexes) = unknown.entry(id).or_insert((hex, 0));
                (*first, *hexes) = (hex.min(*first), *hexes + 1);
            }
            let below = terrains.get(hex).copied().flatten();
            terrains.set(hex, terrain.or(below).or(Some("open")));
        }
        let warnings = unknown.into_iter().filter_map(|(id, (first, hexes))| {
            let (tileset, tile) = self.locate(id)?;
            let class = labels((tileset, tile)).into_iter().next().unwrap_or_default();
            Some(Warning::UnknownTile { tileset: tileset.name.clone(), tile, class, first, hexes })
        });
        let terrains = Vec::from_iter(terrains.rows().flatten().map(|it| it.unwrap_or("chasm")));
        (paint("", frame.size, &terrains), warnings.collect())
    }

    /// The id and centre of each start: by the number in its name, and then as they were placed.
    fn starts(&self) -> Vec<(u32, [f64; 2])> {
        let mut starts = Vec::from_iter(self.objects.iter().filter(|(object, _)| {
            let inherited = || self.tile_of(object).and_then(class_of);
            let own = Some(object.user_type.clone()).filter(|class| !class.is_empty());
            own.or_else(inherited).is_some_and(|class| class.trim().eq_ignore_ascii_case("start"))
        }));
        starts.sort_by_key(|(object, _)| {
            let number = object.name.trim_matches(|it: char| !it.is_ascii_digit()).parse();
            (number.unwrap_or(u32::MAX), object.id())
        });
        let placed = starts.into_iter().map(|(object, [left, top])| {
            let [x, y] = self.centre(object).map(f64::from);
            (object.id(), [left + x, top + y])
        });
        placed.collect()
    }

    fn tile_of<'b>(&'b self, object: &Object) -> Option<(&'b Tileset, u32)> {
        let tile = object.tile_data()?;
        match tile.tileset_location() {
            TilesetLocation::Map(index) => self.locate(self.id_in_map(*index, tile.id())?),
            TilesetLocation::Template(own) => {
                let same = self.tmx.tilesets().iter().find(|it| it.name == own.name)?;
                Some((same, tile.id() & !ROTATED))
            }
        }
    }

    /// A shape is placed by its top left corner, and a tile as its tileset says.
    fn centre(&self, object: &Object) -> [f32; 2] {
        use ObjectAlignment::*;
        let ObjectShape::Rect { width, height } = object.shape else { return [object.x, object.y] };
        let anchor = match self.tile_of(object) {
            Some((tileset, _)) => tileset.object_alignment,
            None if object.tile_data().is_some() => Unspecified,
            None => TopLeft,
        };
        let across = match anchor {
            Unspecified | TopLeft | Left | BottomLeft => 0.5,
            Top | Center | Bottom => 0.,
            TopRight | Right | BottomRight => -0.5,
        };
        let down = match anchor {
            TopLeft | Top | TopRight => 0.5,
            Left | Center | Right => 0.,
            Unspecified | BottomLeft | Bottom | BottomRight => -0.5,
        };
        [object.x + across * width, object.y + down * height]
    }
}

fn class_of((tileset, id): (&Tileset, u32)) -> Option<String> {
    Some(tileset.get_tile(id)?.user_type.clone()).filter(|class| !class.is_empty())
}

/// What a tile may name its terrain by: its `terrain` property, which is the only one kept, and
/// then its class.
fn labels((tileset, id): (&Tileset, u32)) -> Vec<String> {
    let property = tileset.get_tile(id).and_then(|tile| {
        match tile.properties.iter().min_by_key(|(name, _)| *name)? {
            (_, PropertyValue::StringValue(text)) if !text.is_empty() => Some(text.clone()),
            _ => None,
        }
    });
    property.into_iter().chain(class_of((tileset, id))).collect()
}

fn terrain_of(tile: (&Tileset, u32)) -> Option<&'static str> {
    labels(tile).iter().find_map(|label| {
        LEGEND.into_iter().map(|(_, name)| name).find(|it| it.eq_ignore_ascii_case(label.trim()))
    })
}

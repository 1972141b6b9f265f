//! What a map shows, with its groups undone.

use tiled::{
    ChunkData, InfiniteTileLayer, Layer, LayerTileData, LayerType, Object, ObjectAlignment,
    ObjectShape, TileLayer, Tileset, TilesetLocation,
};

use crate::Tmx;

/// Marks a hex tile that is turned by 120°. The crate takes it for part of the tile's id.
const ROTATED: u32 = 0x1000_0000;

/// A tileset, and the id of a tile within it.
#[derive(Clone, Copy)]
pub struct TileId<'a>(pub &'a Tileset, pub u32);

impl TileId<'_> {
    /// Its class, which some versions of Tiled call its type.
    pub fn class(self) -> Option<String> {
        Some(self.0.get_tile(self.1)?.user_type.clone()).filter(|class| !class.is_empty())
    }
}

/// A layer of tiles.
pub struct Sheet<'a> {
    /// Its class, or else that of the nearest group that has one, or nothing.
    pub class: String,
    /// Whether it and all its groups are visible.
    pub is_shown: bool,
    tiles: InfiniteTileLayer<'a>,
}

/// A tile in a cell.
#[derive(Clone, Copy)]
pub struct Painted {
    /// Its column and row, which are negative in parts of an infinite map.
    pub cell: (i32, i32),
    /// Which tile of the map it is, for [`Drawing::locate`].
    pub id: u32,
    /// How it is flipped.
    pub flips: LayerTileData,
}

/// The layers and objects of a map.
pub struct Drawing<'a> {
    tmx: &'a Tmx,
    /// The tile layers, from the bottom up.
    pub sheets: Vec<Sheet<'a>>,
    /// Every object, with the offset of its layer.
    pub objects: Vec<(Object<'a>, [f64; 2])>,
}

impl<'a> Drawing<'a> {
    /// Undoes the groups of a map.
    pub fn of(tmx: &'a Tmx) -> Self {
        let mut drawing = Self { tmx, sheets: Vec::new(), objects: Vec::new() };
        tmx.map.layers().for_each(|layer| drawing.add(layer, [0., 0.], true, ""));
        drawing
    }

    fn add(&mut self, layer: Layer<'a>, [x, y]: [f64; 2], is_shown: bool, class: &str) {
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        let is_shown = is_shown && layer.visible;
        let class = if layer.user_type.is_empty() { class } else { &layer.user_type };
        match layer.layer_type() {
            LayerType::Tiles(TileLayer::Infinite(tiles)) => {
                self.sheets.push(Sheet { class: class.to_owned(), is_shown, tiles });
            }
            LayerType::Objects(group) => {
                self.objects.extend(group.objects().map(|it| (it, offset)))
            }
            LayerType::Group(group) => {
                group.layers().for_each(|it| self.add(it, offset, is_shown, class));
            }
            _ => {}
        }
    }

    /// Every tile of a layer, in no order.
    pub fn tiles(&self, sheet: &Sheet) -> impl Iterator<Item = Painted> {
        const SIDE: i32 = ChunkData::WIDTH as i32;
        sheet.tiles.chunk_data().flat_map(move |((column, row), chunk)| {
            (0..SIDE * SIDE).filter_map(move |index| {
                let (x, y) = (index % SIDE, index / SIDE);
                let tile = chunk.get_tile_data(x, y)?;
                let id = self.id_in_map(tile.tileset_index(), tile.id())?;
                Some(Painted { cell: (column * SIDE + x, row * SIDE + y), id, flips: *tile })
            })
        })
    }

    fn id_in_map(&self, tileset: usize, tile: u32) -> Option<u32> {
        Some((self.tmx.first_ids.get(tileset)? + tile) & !ROTATED).filter(|id| *id != 0)
    }

    /// The tile that has an id in the map.
    pub fn locate(&self, id: u32) -> Option<TileId<'a>> {
        let mut tilesets = self.tmx.map.tilesets().iter().zip(&self.tmx.first_ids);
        tilesets.rfind(|(_, first)| **first <= id).map(|(set, first)| TileId(set, id - first))
    }

    /// The tile that an object shows, if it shows one.
    pub fn tile_of(&self, object: &Object) -> Option<TileId<'a>> {
        let tile = object.tile_data()?;
        match tile.tileset_location() {
            TilesetLocation::Map(index) => self.locate(self.id_in_map(*index, tile.id())?),
            TilesetLocation::Template(own) => {
                let same = self.tmx.map.tilesets().iter().find(|it| it.name == own.name)?;
                Some(TileId(same, tile.id() & !ROTATED))
            }
        }
    }

    /// The class that an object has by itself, by its template or by its tile.
    pub fn class_of(&self, object: &Object) -> Option<String> {
        let own = Some(object.user_type.clone()).filter(|class| !class.is_empty());
        own.or_else(|| self.tile_of(object)?.class())
    }

    /// The pixel in the middle of one of the [`objects`](Self::objects), or at which a point or a
    /// line is placed.
    pub fn centre(&self, (object, [left, top]): &(Object, [f64; 2])) -> [f64; 2] {
        let [x, y] = self.own_centre(object).map(f64::from);
        [left + x, top + y]
    }

    /// A shape is placed by its top left corner, and a tile as its tileset says.
    fn own_centre(&self, object: &Object) -> [f32; 2] {
        use ObjectAlignment::*;
        let ObjectShape::Rect { width, height } = object.shape else { return [object.x, object.y] };
        let anchor = match self.tile_of(object) {
            Some(TileId(tileset, _)) => tileset.object_alignment,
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

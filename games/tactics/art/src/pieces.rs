//! Which sprites make up a hex, given its neighbours.

use arena_hex::Hex;

use crate::sides::Sides;
use crate::terrain::{Soil, Terrain, names};

/// One board sprite, to be drawn at a hex's centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// The sprite's name.
    pub sprite: &'static str,
    /// How many sixths of a turn it is rotated clockwise about the centre.
    pub sixths: u8,
}

/// One pass over the board. Each is drawn for all hexes, in order of y, before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// What fills a hex.
    Ground,
    /// What lies flat and joins a hex to its neighbours: shores, fringes and roads.
    Edges,
    /// What stands up. A figure is drawn after the props of its own hex.
    Props,
}

impl Layer {
    /// The layers in drawing order.
    pub const ALL: [Self; 3] = [Self::Ground, Self::Edges, Self::Props];
}

/// Sprites that line 1 to 6 sides in a row, clockwise from the top.
type Lining = [&'static str; 6];

const SHOAL: Lining = names!("edge/shoal": 1 2 3 4 5 6);
const BEACH: Lining = names!("edge/beach": 1 2 3 4 5 6);
const BRINK: Lining = names!("edge/brink": 1 2 3 4 5 6);
const FRINGES: [(Soil, Lining); 5] = [
    (Soil::Marsh, names!("edge/marsh": 1 2 3 4 5 6)),
    (Soil::Dirt, names!("edge/dirt": 1 2 3 4 5 6)),
    (Soil::Grass, names!("edge/grass": 1 2 3 4 5 6)),
    (Soil::Heath, names!("edge/heath": 1 2 3 4 5 6)),
    (Soil::Moss, names!("edge/moss": 1 2 3 4 5 6)),
];

/// A hex rules only its three upper sides, whose neighbours are already drawn and so cannot cover the line.
const UPPER_SIDES: Sides = Sides(0b10_0011);
const GRID: [&str; 3] = names!("edge/grid": 1 2 3);

/// Every shape of road but for rotation, named by the sides that it leaves through.
const ROADS: [(Sides, &str); 14] = [
    (Sides(0b00_0000), "road/alone"),
    (Sides(0b00_0001), "road/to-0"),
    (Sides(0b00_0011), "road/to-01"),
    (Sides(0b00_0101), "road/to-02"),
    (Sides(0b00_1001), "road/to-03"),
    (Sides(0b00_0111), "road/to-012"),
    (Sides(0b00_1011), "road/to-013"),
    (Sides(0b00_1101), "road/to-023"),
    (Sides(0b01_0101), "road/to-024"),
    (Sides(0b00_1111), "road/to-0123"),
    (Sides(0b01_0111), "road/to-0124"),
    (Sides(0b01_1011), "road/to-0134"),
    (Sides(0b01_1111), "road/to-01234"),
    (Sides(0b11_1111), "road/to-012345"),
];
/// The shapes of bridge, each with the side that it leads to from side 0.
const BRIDGES: [(u8, &str); 2] = [(3, "road/bridge"), (2, "road/bridge-bend")];

const WALL_TOPS: [&str; 4] = names!("wall/top": 1 2 3 4);
/// Darker tops for the inside of a mass of wall, so that it recedes.
const WALL_CORES: [&str; 4] = names!("wall/core": 1 2 3 4);

/// Sprites that are lit from one side and so cannot be rotated, each with its side, from back to front.
type Upright = [(u8, &'static str)];

macro_rules! upright {
    ($prefix:literal: $($side:literal)+) => { &[$(($side, concat!($prefix, "-", $side))),+] };
}

const BOARD_EDGES: &Upright = upright!("edge/board": 2 4 3);
const CLIFFS: &Upright = upright!("edge/cliff": 0 1 5);
const WALL_FACES: &Upright = upright!("wall/face": 2 4 3);
const WALL_RIMS: &Upright = upright!("wall/rim": 0 1 5 2 4 3);
const FAR_BATTLEMENTS: &Upright = upright!("fort/battlement": 0 1 5);
const NEAR_BATTLEMENTS: &Upright = upright!("fort/battlement": 2 4 3);
const FAR_GATES: &Upright = upright!("fort/gate": 0 1 5);
const NEAR_GATES: &Upright = upright!("fort/gate": 2 4 3);

/// Calls `draw` with each piece of one layer of `hex`, from bottom to top. `terrain` gives the id of a hex's
/// terrain, or `None` off the board. An unknown id is drawn as open ground.
pub fn pieces<'a>(
    layer: Layer,
    hex: Hex,
    terrain: impl Fn(Hex) -> Option<&'a str>,
    draw: impl FnMut(Piece),
) {
    let map = |hex| terrain(hex).map(Terrain::named);
    let Some(site) = Site::at(hex, &map) else { return };
    let mut brush = Brush { hex, draw };
    match layer {
        Layer::Ground => ground(&site, &mut brush),
        Layer::Edges => {
            borders(&site, hex.neighbours().map(|neighbour| soil_at(neighbour, &map)), &mut brush);
            road(&site, &mut brush);
            grid(&site, &mut brush);
        }
        Layer::Props => props(&site, &mut brush),
    }
}

fn ground(site: &Site, brush: &mut Brush<impl FnMut(Piece)>) {
    brush.upright(BOARD_EDGES, site.off_board());
    match site.terrain {
        Terrain::Chasm => {
            brush.one_of(&["ground/chasm"]);
            brush.upright(CLIFFS, site.facing(|other| other != Terrain::Chasm));
        }
        Terrain::Castle | Terrain::Keep => brush.one_of(&names!("ground/paving": 1 2)),
        _ => brush.one_of(site.soil().grounds()),
    }
}

/// Lets the neighbours' soils spill into the hex, lowest first.
fn borders(site: &Site, neighbours: [Option<Soil>; 6], brush: &mut Brush<impl FnMut(Piece)>) {
    let soil = site.soil();
    let beside =
        |test: &dyn Fn(Soil) -> bool| Sides::matching(neighbours, |other| other.is_some_and(test));
    if site.terrain.is_fort() {
        return;
    }
    if site.terrain == Terrain::Chasm {
        brush.line(&BRINK, site.facing(|other| other != Terrain::Chasm));
    }
    if soil == Soil::Deep {
        brush.line(&SHOAL, beside(&|other| other > Soil::Deep));
    }
    if soil <= Soil::Shallows {
        brush.line(&BEACH, beside(&|other| other > Soil::Marsh));
    }
    for (higher, fringe) in FRINGES.iter().filter(|(other, _)| *other > soil) {
        brush.line(fringe, beside(&|other| other == *higher));
    }
}

fn road(site: &Site, brush: &mut Brush<impl FnMut(Piece)>) {
    if let Some(Piece { sprite, sixths }) = site.bridge() {
        brush.turned(sprite, sixths);
    } else if matches!(site.terrain, Terrain::Road | Terrain::Village) {
        let exits = site.facing(Terrain::is_on_road);
        let fitting = |&(shape, sprite): &(Sides, _)| {
            Some((sprite, (0..6).find(|&turn| shape.turned(turn) == exits)?))
        };
        if let Some((sprite, sixths)) = ROADS.iter().find_map(fitting) {
            brush.turned(sprite, sixths);
        }
    }
}

/// Rules faint lines between the hexes that can be walked.
fn grid(site: &Site, brush: &mut Brush<impl FnMut(Piece)>) {
    if !site.terrain.is_barrier() {
        brush.line(&GRID, Sides(site.facing(|other| !other.is_barrier()).0 & UPPER_SIDES.0));
    }
}

fn props(site: &Site, brush: &mut Brush<impl FnMut(Piece)>) {
    if site.terrain == Terrain::Wall {
        brush.upright(
            WALL_FACES,
            Sides::matching(site.neighbours, |other| other != Some(Terrain::Wall)),
        );
        let exposed = site.facing(|other| other != Terrain::Wall);
        brush.one_of(if exposed == Sides::NONE { &WALL_CORES } else { &WALL_TOPS });
        brush.upright(WALL_RIMS, exposed);
    } else if site.terrain.is_fort() {
        let gates = site.gates();
        let outer = Sides::matching(site.neighbours, |other| !other.is_some_and(Terrain::is_fort));
        let closed = Sides(outer.0 & !gates.0);
        brush.upright(FAR_GATES, gates);
        brush.upright(FAR_BATTLEMENTS, closed);
        brush.one_of(site.terrain.props());
        brush.upright(NEAR_BATTLEMENTS, closed);
        brush.upright(NEAR_GATES, gates);
    } else {
        brush.one_of(site.terrain.props());
    }
}

/// The soil of a hex, looking at its neighbours only if it has none of its own.
fn soil_at(hex: Hex, map: &impl Fn(Hex) -> Option<Terrain>) -> Option<Soil> {
    map(hex)?.soil().or_else(|| Some(Site::at(hex, map)?.soil()))
}

/// A hex's terrain and that of its neighbours, which is `None` off the board.
struct Site {
    terrain: Terrain,
    neighbours: [Option<Terrain>; 6],
}

impl Site {
    fn at(hex: Hex, map: &impl Fn(Hex) -> Option<Terrain>) -> Option<Self> {
        Some(Self { terrain: map(hex)?, neighbours: hex.neighbours().map(map) })
    }

    fn facing(&self, test: impl Fn(Terrain) -> bool) -> Sides {
        Sides::matching(self.neighbours, |other| other.is_some_and(&test))
    }

    fn off_board(&self) -> Sides {
        Sides::matching(self.neighbours, |other| other.is_none())
    }

    /// The sides where a fort opens on to a road.
    fn gates(&self) -> Sides {
        self.facing(|other| other.is_on_road() && !other.is_fort())
    }

    /// The bridge, if this is a straight or gently bent road with water on both flanks.
    fn bridge(&self) -> Option<Piece> {
        if self.terrain != Terrain::Road {
            return None;
        }
        let (exits, water) = (self.facing(Terrain::is_on_road), self.facing(Terrain::is_water));
        let wet_between = |from: u8, to: u8| (from + 1..to).any(|side| water.has(side));
        BRIDGES.into_iter().find_map(|(end, sprite)| {
            let spans = |&turn: &u8| {
                Sides(1 | 1 << end).turned(turn) == exits
                    && wet_between(turn, turn + end)
                    && wet_between(turn + end, turn + 6)
            };
            Some(Piece { sprite, sixths: (0..6).find(spans)? })
        })
    }

    fn soil(&self) -> Soil {
        self.terrain.soil().unwrap_or_else(|| {
            let count = |test: fn(Soil) -> bool| {
                self.facing(|other| other.soil().is_some_and(test)).0.count_ones()
            };
            if self.bridge().is_some() {
                if count(|soil| soil == Soil::Shallows) > 0 { Soil::Shallows } else { Soil::Deep }
            } else if count(|soil| soil == Soil::Dirt) > count(|soil| soil >= Soil::Grass) {
                Soil::Dirt
            } else {
                Soil::Grass
            }
        })
    }
}

/// Hands the pieces of one hex to the caller.
struct Brush<F> {
    hex: Hex,
    draw: F,
}

impl<F: FnMut(Piece)> Brush<F> {
    fn turned(&mut self, sprite: &'static str, sixths: u8) {
        (self.draw)(Piece { sprite, sixths });
    }

    /// Draws the variant that belongs to this hex, if there are any.
    fn one_of(&mut self, variants: &[&'static str]) {
        if let Some(index) = scatter(self.hex).checked_rem(variants.len()) {
            self.turned(variants[index], 0);
        }
    }

    fn line(&mut self, lining: &[&'static str], sides: Sides) {
        sides.runs().for_each(|(first, length)| self.turned(lining[length - 1], first));
    }

    fn upright(&mut self, sprites: &Upright, sides: Sides) {
        sprites
            .iter()
            .filter(|(side, _)| sides.has(*side))
            .for_each(|(_, sprite)| self.turned(sprite, 0));
    }
}

/// A number that is fixed for a hex and shows no pattern across the board.
fn scatter(hex: Hex) -> usize {
    let mixed =
        (hex.x() as u32).wrapping_mul(0x9e37_79b1) ^ (hex.y() as u32).wrapping_mul(0x85eb_ca6b);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as usize
}

//! The tiles of a section.

mod edges;
mod kit;
mod pits;
mod ramps;
mod scenery;
mod shade;
mod sketch;
mod soil;
mod survey;

use arena_platformer_rules::Section;
use arena_tiles::{Cell, Point};
use egui::{Pos2, Rect};

use crate::{Canvas, SIDE, area, place};
use kit::Kit;
pub use sketch::draw_sketch;
use survey::Survey;

/// How far the land carries on past the edge of its section.
const OUTSKIRTS: f32 = 32.0 * SIDE;

/// The parts of the land, from back to front. Actors go between `Ground` and `Front`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Scenery behind the ground, and the dark in pits.
    Back,
    /// Walls, ramps, ledges, and the earth behind them.
    #[default]
    Ground,
    /// Scenery in front of the actors.
    Front,
    /// False walls and fog.
    Secret,
}

impl Layer {
    /// From back to front.
    pub const ALL: [Self; 4] = [Self::Back, Self::Ground, Self::Front, Self::Secret];
}

/// The tiles of a section that are in view, ready to draw. It costs what the view does, and one
/// comparison for each ramp.
pub struct Land<'a> {
    section: &'a Section,
    kit: &'static Kit,
    /// The pixels in view.
    view: arena_tiles::Rect,
    survey: Survey,
    tick: u32,
    opacity: &'a dyn Fn(Cell) -> f32,
}

impl<'a> Land<'a> {
    /// Looks at part of a section, when the game's clock says `tick`. Past its edge is more of the
    /// same.
    pub fn new(section: &'a Section, view: Rect, tick: u32) -> Self {
        let limits = area(section.size().rect()).expand(OUTSKIRTS);
        let (min, max) = (limits.clamp(view.min).floor(), limits.clamp(view.max).ceil());
        let size = (max - min).max(egui::Vec2::ONE);
        let view = arena_tiles::Rect::new(min.x as i32, min.y as i32, size.x as i32, size.y as i32);
        let (kit, survey) = (Kit::of(section.theme), Survey::new(section, view));
        Self { section, kit, view, survey, tick, opacity: &|_| 1.0 }
    }

    /// Gives each cell of false wall an opacity, from 0 to 1. As one fades, the real walls round it
    /// gain their edges.
    #[must_use]
    pub fn fading(self, opacity: &'a dyn Fn(Cell) -> f32) -> Self {
        Self { opacity, ..self }
    }

    /// Draws one layer. Some of it reaches a cell or two past the view.
    pub fn draw(&self, layer: Layer, canvas: &mut dyn Canvas) {
        if layer == Layer::Back {
            self.draw_hollows(canvas);
            self.draw_backing(canvas);
            self.draw_scenery(&self.section.back, canvas);
            return self.draw_pits(canvas);
        }
        self.draw_soil(layer, canvas);
        if layer == Layer::Ground {
            self.draw_ledges(canvas);
        }
        self.draw_edges(layer, canvas);
        match layer {
            Layer::Front => self.draw_scenery(&self.section.front, canvas),
            Layer::Secret => self.draw_fog(canvas),
            Layer::Back | Layer::Ground => {}
        }
    }

    /// The cells in view, and so many pixels round it.
    fn cells(&self, margin: i32) -> impl Iterator<Item = Cell> {
        self.view.grown(margin, margin).cells()
    }

    /// The corners of the cells in view, each named for the cell to its lower right.
    fn corners(&self) -> impl Iterator<Item = Cell> {
        let half = arena_tiles::CELL / 2;
        self.view.shifted(Point::new(half, half)).grown(half, half).cells()
    }

    /// How solid the ground in a cell looks.
    fn opacity_of(&self, cell: Cell) -> f32 {
        let is_false = self.survey.plot(cell).layer == Layer::Secret;
        if is_false { (self.opacity)(self.section.size().clamp(cell)).clamp(0.0, 1.0) } else { 1.0 }
    }
}

fn centre(cell: Cell) -> Pos2 {
    place(cell.rect().centre())
}

/// Numbers that look random, but are always the same for one cell and purpose.
struct Dice(u32);

impl Dice {
    fn new(cell: Cell, purpose: u32) -> Self {
        let [x, y] = [cell.x, cell.y].map(i32::cast_unsigned);
        Self(x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b) ^ purpose << 20)
    }

    fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mixed = (self.0 ^ self.0 >> 16).wrapping_mul(0x7feb_352d);
        (mixed ^ mixed >> 15).wrapping_mul(0x846c_a68b) >> 16
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.roll() % 100 < percent
    }

    /// A whole number from `-most` to `most`.
    fn spread(&mut self, most: u32) -> f32 {
        (self.roll() % (2 * most + 1)) as f32 - most as f32
    }
}

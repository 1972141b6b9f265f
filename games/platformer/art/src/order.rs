//! What is drawn in front of what, and a section at rest in that order.

use arena_platformer_rules::{Element, Group, Kind, Section};
use egui::{Rect, Vec2};

use crate::{Canvas, Faded, Figure, Land, Layer};

/// How far a picture may reach beyond its box, as a tree or a chain does.
const OVERHANG: f32 = 288.0;

/// Where a kind is drawn, from back to front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each is named for what is drawn there")]
pub enum Depth {
    Scenery,
    Way,
    Floor,
    Pickup,
    Danger,
    /// In front of the hero.
    Veil,
}

impl Depth {
    /// Nothing for what only a stage's maker sees.
    pub fn of(kind: &Kind) -> Option<Self> {
        Some(match (kind.name, kind.group) {
            ("trigger", _) => return None,
            ("scenery", _) => Self::Scenery,
            ("water" | "lava" | "spores", _) => Self::Veil,
            (_, Group::Way) => Self::Way,
            (_, Group::Platform | Group::Zone) => Self::Floor,
            (_, Group::Pickup) => Self::Pickup,
            (_, Group::Hazard | Group::Foe | Group::Boss) => Self::Danger,
        })
    }
}

/// Says of each figure in turn whether to draw it: it must be in view, and a stage that piles up
/// thousands of vast pools has only the first few drawn.
pub fn sieve(view: Rect) -> impl FnMut(&Figure) -> bool {
    const SMALL: f32 = 128.0 * 128.0;
    let mut room = 8.0 * view.area();
    move |figure| {
        let seen = figure.rect.intersect(view).size().max(Vec2::ZERO);
        let covered = seen.x * seen.y;
        room -= covered;
        figure.rect.expand(OVERHANG).intersects(view) && (room >= 0.0 || covered <= SMALL)
    }
}

/// Who looks at a section.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// Sees it as it is played.
    Player,
    /// Sees triggers too, and through whatever hides something.
    Maker,
}

/// Draws what is in `view` of a section that is not being played, but for its backdrop: its layers,
/// and between them `elements` where they start.
pub fn draw_section<'a>(
    section: &Section,
    elements: impl IntoIterator<Item = &'a Element>,
    view: Rect,
    viewer: Viewer,
    canvas: &mut dyn Canvas,
) {
    // False walls are faded twice, and fog once.
    let (front, cover) = if viewer == Viewer::Maker { (0.85, 0.65) } else { (1.0, 1.0) };
    let opacity = |_| cover;
    let land = Land::new(section, view, 0).fading(&opacity);
    land.draw(Layer::Back, canvas);
    land.draw(Layer::Ground, canvas);
    let is_seen = |it: &&Element| viewer == Viewer::Maker || Depth::of(it.kind).is_some();
    let mut elements = Vec::from_iter(elements.into_iter().filter(is_seen));
    elements.sort_by_key(|element| Depth::of(element.kind));
    let figures = elements.into_iter().flat_map(Figure::at_rest).filter(sieve(view));
    figures.for_each(|figure| figure.draw(view, canvas));
    land.draw(Layer::Front, &mut Faded { canvas, opacity: front });
    land.draw(Layer::Secret, &mut Faded { canvas, opacity: cover });
}

//! The pictures of actors and heroes, which are found by their names.

use std::f32::consts::FRAC_PI_2;

use arena_platformer_rules::{Actor, Element, HeroKind, Pose, Stance};
use arena_tiles::Direction;
use egui::{Pos2, Rect, Vec2, vec2};

use crate::catalogue::Series;
use crate::{Canvas, SIDE, Stamp, area, place};

/// The distance between the links of a chain.
const LINK: f32 = 9.0;

/// How the sprites of a kind are fitted to its box.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    /// Stands on its bottom, mirrored to face left.
    Standing,
    /// Is drawn pointing up, and turned to its direction.
    Turned,
    /// Is drawn pointing right, and turned to its flight.
    Flying,
    /// A row of cells that hangs from its top.
    Thin,
    /// Cells that fill it from the bottom.
    Tiled,
    /// Likewise, mirrored to run left.
    Belt,
    /// Likewise, each turned to its direction.
    Stream,
}

impl Fit {
    fn of(kind: &str) -> Self {
        match kind {
            "spring" | "thorns" | "trap" => Self::Turned,
            "arrow" => Self::Flying,
            "lift" | "blinker" | "sinker" | "branch" | "crumbler" => Self::Thin,
            "gate" | "ice" | "sap" | "mire" | "water" | "lava" => Self::Tiled,
            "conveyor" => Self::Belt,
            "wind" => Self::Stream,
            _ => Self::Standing,
        }
    }
}

/// All that the picture of an actor depends on. Move its `rect` to draw it between two ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// The name of its kind.
    pub kind: &'static str,
    /// Which of its kind's looks it has.
    pub look: Option<&'static str>,
    /// What it is doing.
    pub pose: Pose,
    /// Its box.
    pub rect: Rect,
    /// Where it faces or points.
    pub facing: Direction,
    /// The way that it has come in the last tick.
    pub moved: Vec2,
    /// How far its animation has run.
    pub ticks: u32,
    /// Where its chain is fixed.
    pub pivot: Option<Pos2>,
}

impl Figure {
    /// An actor that comes from `origin`, when the game's clock says `tick`.
    pub fn of(actor: &Actor, origin: Option<&Element>, tick: u32) -> Self {
        let kind = actor.kind.name;
        let ticks = match (Fit::of(kind), actor.pose) {
            (Fit::Standing | Fit::Turned, Pose::Warn | Pose::Attack | Pose::Hurt) => {
                actor.timer.unsigned_abs()
            }
            // Neighbours are out of step, but the tiles of two pools must meet.
            (Fit::Standing, _) => actor.age.unsigned_abs().wrapping_add(actor.id.wrapping_mul(11)),
            _ => tick,
        };
        Self {
            kind,
            look: actor.look(),
            pose: actor.pose,
            rect: area(actor.rect()),
            facing: actor.facing,
            moved: place(actor.moved).to_vec2(),
            ticks,
            pivot: origin.filter(|_| kind == "mace").map(|it| place(it.at.rect().centre())),
        }
    }

    /// An element and its parts, as they are before they have moved.
    pub fn at_rest(element: &Element) -> impl Iterator<Item = Self> {
        let actors = element.parts().into_iter().chain([element.actor()]);
        actors.map(|actor| Self::of(&actor, Some(element), 0))
    }

    /// Its sprite, or that of one cell of it: an icon for its kind.
    pub fn sprite(&self) -> &'static str {
        self.frame(&["single", "top"])
    }

    /// Draws it. Of a kind that is tiled, only the cells in `view` are drawn.
    pub fn draw(&self, view: Rect, canvas: &mut dyn Canvas) {
        if let Some(pivot) = self.pivot {
            self.draw_chain(pivot, canvas);
        }
        let whole = || Stamp::new(self.frame(&[]), self.rect.center_bottom());
        match Fit::of(self.kind) {
            Fit::Standing => canvas.stamp(whole().mirror(self.facing == Direction::Left)),
            Fit::Turned => canvas.stamp(turned(whole(), self.rect.center(), self.bearing())),
            Fit::Flying => canvas.stamp(turned(whole(), self.rect.center(), self.flight())),
            fit => self.draw_tiles(fit, view, canvas),
        }
    }

    fn draw_tiles(&self, fit: Fit, view: Rect, canvas: &mut dyn Canvas) {
        let count = (self.rect.size() / SIDE).ceil().max(Vec2::ONE);
        let mut corner = self.rect.min;
        if fit != Fit::Thin {
            corner.y = self.rect.bottom() - count.y * SIDE;
        }
        let first = ((view.min - corner) / SIDE - Vec2::splat(0.5)).floor().max(Vec2::ZERO);
        let end = ((view.max - corner) / SIDE + Vec2::splat(0.5)).ceil().min(count);
        let mirrored = fit == Fit::Belt && self.facing == Direction::Left;
        let turn = if fit == Fit::Stream { self.bearing() } else { 0.0 };
        for row in first.y as i32..end.y as i32 {
            for column in first.x as i32..end.x as i32 {
                let across = match (column == 0, column + 1 == count.x as i32) {
                    (true, true) => "single",
                    (false, false) => "middle",
                    (is_first, _) if is_first != mirrored => "left",
                    _ => "right",
                };
                let parts = ["top", across];
                let sprite = self.frame(&parts[usize::from(row > 0)..]);
                let centre = corner + vec2(column as f32 + 0.5, row as f32 + 0.5) * SIDE;
                let tile = Stamp::new(sprite, centre + Vec2::DOWN * SIDE / 2.0).mirror(mirrored);
                canvas.stamp(turned(tile, centre, turn));
            }
        }
    }

    fn draw_chain(&self, pivot: Pos2, canvas: &mut dyn Canvas) {
        let sprite = Series::find(format_args!("windfall/chain-idle")).unwrap_or_default().nth(0);
        let chain = self.rect.center() - pivot;
        let links = (chain.length() / LINK).round();
        for link in 0..links as u32 {
            let at = pivot + chain * link as f32 / links;
            canvas.stamp(Stamp::new(sprite, at).turn(chain.angle()));
        }
    }

    /// The pose matters more than the part or the look, as it says what is safe to touch.
    fn frame(&self, parts: &[&str]) -> &'static str {
        let kind = self.kind;
        let posed = |pose: Pose| {
            let pose: &str = pose.into();
            let mut words = parts.iter().copied().chain(self.look);
            words
                .find_map(|word| Series::find(format_args!("windfall/{kind}-{word}-{pose}")))
                .or_else(|| Series::find(format_args!("windfall/{kind}-{pose}")))
        };
        let ticks_a_frame = match self.pose {
            Pose::Warn | Pose::Attack => 5,
            Pose::Move => 6,
            Pose::Idle | Pose::Hurt | Pose::Off => 9,
        };
        let frames = posed(self.pose).or_else(|| posed(Pose::Idle)).unwrap_or_default();
        frames.nth(self.ticks / ticks_a_frame)
    }

    fn bearing(&self) -> f32 {
        f32::from(self.facing as u8) * FRAC_PI_2
    }

    fn flight(&self) -> f32 {
        let facing = place(self.facing.step()).to_vec2();
        if self.moved == Vec2::ZERO { facing } else { self.moved }.angle()
    }
}

fn turned(stamp: Stamp, centre: Pos2, turn: f32) -> Stamp {
    let at = centre + egui::emath::Rot2::from_angle(turn) * (stamp.at - centre);
    Stamp { at, ..stamp.turn(turn) }
}

/// The sprite of a hero who has been in a stance for so many ticks. It faces right, and its anchor
/// is between the feet.
pub fn hero_sprite(hero: HeroKind, stance: Stance, ticks: u32) -> &'static str {
    let (hero, stance): (&str, &str) = (hero.into(), stance.into());
    let ticks_a_frame = match stance {
        "idle" => 14,
        "run" | "dash" | "flutter" => 4,
        _ => 8,
    };
    let frames = |stance| Series::find(format_args!("windfall/{hero}-{stance}"));
    frames(stance).or_else(|| frames("idle")).unwrap_or_default().nth(ticks / ticks_a_frame)
}

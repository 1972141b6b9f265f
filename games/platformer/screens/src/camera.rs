//! Which part of a section is in view.

use std::ops::RangeInclusive;

use egui::{Pos2, Rect, Vec2, pos2, remap_clamp, vec2};

/// The picture, in game pixels.
pub const SIZE: Vec2 = vec2(800.0, 450.0);

/// How far the hero may step to and fro before the camera stirs.
const SLACK: f32 = 14.0;
/// How far ahead it looks, and the share of each step by which it gets there.
const LEAD: f32 = 116.0;
const LEAD_RATE: f32 = 0.55;
/// How far beneath the middle of the picture the floor is.
const FLOOR: f32 = 72.0;
/// How far the hero may rise from the floor unfollowed: more than any jump.
const HEADROOM: f32 = 176.0;
/// The ticks of a rise, and of a fall, that it looks ahead.
const RISE_AHEAD: f32 = 9.0;
const FALL_AHEAD: f32 = 22.0;
/// The furthest that it looks for a landing.
pub const DEEPEST: i32 = 240;
/// How far it moves for a hero who looks up or down, once they have done so for so many ticks.
const GLANCE: f32 = 120.0;
const PATIENCE: u32 = 24;
/// A boss is in the picture when it is nearer than the first, and ignored beyond the second.
const RIVALRY: RangeInclusive<f32> = 560.0..=800.0;
/// The share of the way that it goes in a tick. It is eased twice, to start as softly as it stops.
const EASE: Vec2 = vec2(0.24, 0.16);
/// Where the hero's feet may be, from the middle of the picture, however fast they go.
const FRAME: Rect = Rect { min: pos2(-300.0, -165.0), max: pos2(300.0, 180.0) };

/// All that the camera knows of the hero.
#[derive(Clone, Copy)]
pub struct Subject {
    pub feet: Pos2,
    /// Pixels a tick, downwards.
    pub fall: f32,
    /// -1 for left, and 1 for right.
    pub heading: f32,
    /// How far beneath them the floor is; nothing if they stand, swim or cling.
    pub drop: Option<f32>,
    /// -1 if they stand and look up, and 1 if down.
    pub gaze: f32,
    /// The middle of a boss.
    pub rival: Option<Pos2>,
    /// The section.
    pub bounds: Rect,
}

/// It follows the floor rather than the hero, so that a jump does not move it.
#[derive(Clone, Copy, Default)]
pub struct Camera {
    centre: Pos2,
    before: Pos2,
    /// The first of the two easings.
    aim: Pos2,
    /// The hero's place, less their small steps and their jumps.
    anchor: Pos2,
    lead: f32,
    /// How far the hero has come down past the anchor since they last stood.
    fallen: f32,
    /// The ticks for which they have looked up or down.
    gazed: u32,
}

impl Camera {
    /// At rest on the hero.
    pub fn on(subject: Subject) -> Self {
        let lead = subject.heading * LEAD / 2.0;
        let centre = inside(with_rival(subject.feet + vec2(lead, -FLOOR), subject), subject.bounds);
        Self { centre, before: centre, aim: centre, anchor: subject.feet, lead, ..Self::default() }
    }

    /// Moves on by so many ticks, as one stretch to be drawn.
    pub fn follow(&mut self, subject: Subject, ticks: u32) {
        self.before = self.centre;
        for _ in 0..ticks {
            let target = pos2(self.look_along(subject), self.look_down(subject) - FLOOR);
            let target = with_rival(target, subject) + Vec2::DOWN * self.glance(subject);
            self.aim += (inside(target, subject.bounds) - self.aim) * EASE;
            self.centre += (self.aim - self.centre) * EASE;
            let seen = (subject.feet - self.centre).to_pos2();
            self.centre = inside(self.centre + (seen - FRAME.clamp(seen)), subject.bounds);
        }
    }

    /// What is in view, a fraction of the way through the last stretch.
    pub fn view(&self, fraction: f32) -> Rect {
        Rect::from_center_size(self.before.lerp(self.centre, fraction), SIZE)
    }

    fn glance(&mut self, Subject { gaze, .. }: Subject) -> f32 {
        self.gazed = if gaze == 0.0 { 0 } else { self.gazed + 1 };
        if self.gazed > PATIENCE { gaze * GLANCE } else { 0.0 }
    }

    fn look_along(&mut self, Subject { feet, .. }: Subject) -> f32 {
        let step = self.anchor.x.clamp(feet.x - SLACK, feet.x + SLACK) - self.anchor.x;
        self.anchor.x += step;
        self.lead = (self.lead + step * LEAD_RATE).clamp(-LEAD, LEAD);
        self.anchor.x + self.lead
    }

    fn look_down(&mut self, Subject { feet, fall, drop, .. }: Subject) -> f32 {
        let Some(drop) = drop else {
            (self.anchor.y, self.fallen) = (feet.y, 0.0);
            return feet.y;
        };
        if feet.y < self.anchor.y {
            let is_out_of_room = self.anchor.y - feet.y > HEADROOM + fall.min(0.0) * RISE_AHEAD;
            if is_out_of_room {
                self.anchor.y = feet.y + HEADROOM + fall.min(0.0) * RISE_AHEAD;
            }
            self.fallen = 0.0;
            return self.anchor.y;
        }
        self.fallen += feet.y - self.anchor.y;
        self.anchor.y = feet.y;
        // Never past the landing, from which it would have to come back.
        feet.y + drop.min(self.fallen * 1.5).min(fall.max(0.0) * FALL_AHEAD)
    }
}

/// A centre that is moved no further than it must be to show a boss too.
fn with_rival(centre: Pos2, Subject { feet, rival, .. }: Subject) -> Pos2 {
    let Some(rival) = rival else { return centre };
    let showing = Rect::from_center_size(rival, SIZE - vec2(220.0, 190.0)).clamp(centre);
    centre.lerp(showing, remap_clamp(feet.distance(rival), RIVALRY, 1.0..=0.0))
}

/// The nearest centre from which nothing beyond `bounds` is seen; their middle if they are small.
fn inside(centre: Pos2, bounds: Rect) -> Pos2 {
    let play = (bounds.size() - SIZE).max(Vec2::ZERO);
    Rect::from_center_size(bounds.center(), play).clamp(centre)
}

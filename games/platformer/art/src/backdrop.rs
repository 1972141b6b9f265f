//! What is in the distance.

use arena_platformer_rules::{Section, Theme};
use egui::{Color32, Rect, pos2};

use crate::canvas::rgb;
use crate::{Canvas, Stamp, area};

/// Backdrops are measured as if the view were this high, and scaled to fit it.
const HEIGHT: f32 = 450.0;
/// The width after which a band repeats.
const PERIOD: f32 = 960.0;
/// The sky is flat stripes this high, since a sprite of its size would be slow to make.
const STRIPE: f32 = 3.0;
/// Once the camera has climbed this far, the bands have sunk half as far as they ever will.
const HALF_CLIMB: f32 = 700.0;
/// How far a band would sink in the end, if it kept pace with the ground.
const SINKING: f32 = 480.0;

struct Backdrop {
    /// At the top of the view, half way to the horizon, and at the horizon.
    sky: [Color32; 3],
    /// A sprite, its share of the way across, and its distance from the top.
    sun: Option<(&'static str, f32, f32)>,
    /// What is in the air, its distance from the top, and how far it drifts in a tick.
    overhead: (&'static str, f32, f32),
    /// The far, middle and near bands, each with the colour that carries it on downwards.
    bands: [(&'static str, Color32); 3],
}

/// For each band: its share of the camera's speed, and where its bottom is at the lowest view.
const DEPTHS: [(f32, f32); 3] = [(0.08, 290.0), (0.18, 333.0), (0.34, 382.0)];

macro_rules! bands {
    ($theme:literal: $far:literal, $middle:literal, $near:literal) => {
        [
            (concat!("windfall-land/", $theme, "/far"), rgb($far)),
            (concat!("windfall-land/", $theme, "/middle"), rgb($middle)),
            (concat!("windfall-land/", $theme, "/near"), rgb($near)),
        ]
    };
}

impl Backdrop {
    const fn of(theme: Theme) -> Self {
        match theme {
            Theme::Meadow => Self {
                sky: [rgb(0x62b0e3), rgb(0xa8dcee), rgb(0xf2f3d8)],
                sun: Some(("windfall-land/meadow/sun", 0.2, 78.0)),
                overhead: ("windfall-land/meadow/sky", 165.0, 0.06),
                bands: bands!("meadow": 0xa6d0bd, 0x8cc38c, 0x5a9c78),
            },
            Theme::Caves => Self {
                sky: [rgb(0x1f1f45), rgb(0x252f5c), rgb(0x2c4f7a)],
                sun: None,
                overhead: ("windfall-land/caves/sky", 200.0, 0.0),
                bands: bands!("caves": 0x35678a, 0x29406a, 0x1f2148),
            },
            Theme::Peaks => Self {
                sky: [rgb(0x232a60), rgb(0x62589f), rgb(0xf0b0a0)],
                sun: Some(("windfall-land/peaks/sun", 0.78, 72.0)),
                overhead: ("windfall-land/peaks/sky", 200.0, 0.03),
                bands: bands!("peaks": 0xb79fc4, 0x8690c2, 0x6579b0),
            },
            Theme::Foundry => Self {
                sky: [rgb(0x2b2745), rgb(0x66526a), rgb(0xeba05a)],
                sun: Some(("windfall-land/foundry/sun", 0.7, 170.0)),
                overhead: ("windfall-land/foundry/sky", 150.0, 0.1),
                bands: bands!("foundry": 0xb58468, 0x6a5664, 0x3b3550),
            },
        }
    }

    fn draw_sky(&self, frame: Frame, horizon: f32, canvas: &mut dyn Canvas) {
        let [high, middle, low] = self.sky;
        for stripe in 0..(horizon / STRIPE).ceil() as u32 {
            let top = stripe as f32 * STRIPE;
            let along = 2.0 * top / horizon;
            let (from, to) = if along < 1.0 { (high, middle) } else { (middle, low) };
            frame.fill(top, top + STRIPE, from.lerp_to_gamma(to, along.fract()), canvas);
        }
        if let Some((sprite, across, down)) = self.sun {
            let at = pos2(frame.view.left() + across * frame.view.width(), frame.y(down));
            canvas.stamp(Stamp::new(sprite, at).stretch(frame.scale, frame.scale));
        }
    }
}

/// Turns the measures of a backdrop into those of the view.
#[derive(Clone, Copy)]
struct Frame {
    view: Rect,
    scale: f32,
}

impl Frame {
    fn y(self, down: f32) -> f32 {
        self.view.top() + down * self.scale
    }

    fn fill(self, top: f32, bottom: f32, colour: Color32, canvas: &mut dyn Canvas) {
        if top < bottom.min(HEIGHT) {
            let rows = self.y(top)..=self.y(bottom.min(HEIGHT));
            canvas.fill(Rect::from_x_y_ranges(self.view.x_range(), rows), colour);
        }
    }

    fn repeat(self, sprite: &'static str, bottom: f32, scroll: f32, canvas: &mut dyn Canvas) {
        let hidden = scroll.rem_euclid(PERIOD);
        for copy in 0..((hidden + self.view.width() / self.scale) / PERIOD).ceil() as u32 {
            let x = self.view.left() + (copy as f32 * PERIOD - hidden) * self.scale;
            let stamp = Stamp::new(sprite, pos2(x, self.y(bottom)));
            canvas.stamp(stamp.stretch(self.scale, self.scale));
        }
    }
}

/// Covers `view` with what is behind a section. It is scaled to the height of the view, and reaches
/// past it, so the canvas must clip it.
pub fn draw_backdrop(section: &Section, view: Rect, tick: u32, canvas: &mut dyn Canvas) {
    let climb = area(section.size().rect()).bottom() - view.bottom();
    draw_distance(section.backdrop, view, climb, tick, canvas);
}

/// [`draw_backdrop`] with no section, for a camera that is `climb` pixels above its lowest place.
pub fn draw_distance(theme: Theme, view: Rect, climb: f32, tick: u32, canvas: &mut dyn Canvas) {
    if !(view.is_finite() && view.height() >= 1.0) {
        return;
    }
    let backdrop = Backdrop::of(theme);
    let frame = Frame { view, scale: view.height() / HEIGHT };
    let travelled = view.left() / frame.scale;
    let sunk = SINKING * climb.max(0.0) / (climb.max(0.0) + HALF_CLIMB);
    let bottoms = DEPTHS.map(|(pace, bottom)| bottom + sunk * pace);
    backdrop.draw_sky(frame, bottoms[0], canvas);
    let (overhead, bottom, drift) = backdrop.overhead;
    frame.repeat(overhead, bottom, travelled * 0.05 + tick as f32 * drift, canvas);
    for (index, (sprite, colour)) in backdrop.bands.into_iter().enumerate() {
        frame.repeat(sprite, bottoms[index], travelled * DEPTHS[index].0, canvas);
        let next = bottoms.get(index + 1).copied().unwrap_or(HEIGHT);
        frame.fill(bottoms[index] - 1.0, next, colour, canvas);
    }
}

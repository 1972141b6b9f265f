//! Which part of a world the screen shows.

use std::ops::RangeInclusive;

use egui::{Pos2, Rangef, Rect, Response, Vec2, emath::TSTransform};

use crate::{LAYOUT_SIZE, Options, tween::APPROACH};

/// The share of a shake's strength that is left after a tick.
const SHAKE_DECAY: f32 = 0.85;

/// Movement of less than this many points cannot be seen.
const UNSEEN: f32 = 0.25;

/// The scrolling, in points, that zooms by a factor of e.
const WHEEL: f32 = 320.0;

/// A view of a world. Call [`tick`](Self::tick) every tick and [`frame`](Self::frame) every frame.
#[derive(Clone, Debug)]
pub struct Camera {
    centre: Pos2,
    centre_last_tick: Pos2,
    target: Option<Pos2>,
    zoom: f32,
    zooms: Rangef,
    bounds: Rect,
    viewport: Rect,
    tick_fraction: f32,
    shake: f32,
    shake_angle: f32,
}

impl Camera {
    /// Looks at the middle of `bounds`, and never further than their edges: give them a margin to
    /// see past the world. A zoom is the number of points to a unit of the world.
    pub fn new(bounds: Rect, zooms: RangeInclusive<f32>) -> Self {
        let zooms = Rangef::from(zooms).as_positive();
        let centre = if bounds.is_finite() { bounds.center() } else { Pos2::ZERO };
        Self {
            centre,
            centre_last_tick: centre,
            target: None,
            zoom: zooms.clamp(1.0),
            zooms,
            bounds,
            viewport: Rect::from_min_size(Pos2::ZERO, LAYOUT_SIZE),
            tick_fraction: 0.0,
            shake: 0.0,
            shake_angle: 0.0,
        }
    }

    /// Sets where on the screen the world is drawn, and the
    /// [`Cx::tick_fraction`](crate::Cx::tick_fraction) that smooths a glide.
    pub fn frame(&mut self, viewport: Rect, tick_fraction: f32) {
        self.tick_fraction = tick_fraction;
        self.viewport = viewport;
        self.centre = self.confined(self.centre);
        self.centre_last_tick = self.confined(self.centre_last_tick);
    }

    /// Advances a glide and a shake.
    pub fn tick(&mut self) {
        self.centre_last_tick = self.centre;
        if let Some(target) = self.target.map(|target| self.confined(target)) {
            self.centre = self.centre.lerp(target, APPROACH);
            // On a large map, floats run out of digits before the distance runs out.
            if self.centre.distance(target) * self.zoom < UNSEEN
                || self.centre == self.centre_last_tick
            {
                (self.centre, self.target) = (target, None);
            }
        }
        self.shake = if self.shake < UNSEEN { 0.0 } else { self.shake * SHAKE_DECAY };
        // Turning by the golden angle never repeats a direction.
        self.shake_angle = (self.shake_angle + 2.4) % std::f32::consts::TAU;
    }

    /// Whether a glide or a shake is under way.
    pub fn is_moving(&self) -> bool {
        self.target.is_some() || self.centre != self.centre_last_tick || self.shake > 0.0
    }

    /// The point of the world in the middle of the view.
    pub fn centre(&self) -> Pos2 {
        self.centre
    }

    /// The number of points to a unit of the world.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, world: Pos2) -> Pos2 {
        self.transform() * world
    }

    /// What point of the world is at a point of the screen.
    pub fn to_world(&self, screen: Pos2) -> Pos2 {
        self.transform().inverse() * screen
    }

    /// The part of the world that is in view.
    pub fn visible(&self) -> Rect {
        self.transform().inverse() * self.viewport
    }

    /// Jumps to a point of the world.
    pub fn look_at(&mut self, world: Pos2) {
        self.centre = self.confined(world);
        self.centre_last_tick = self.centre;
        self.target = None;
    }

    /// Eases towards a point of the world over the coming ticks.
    pub fn glide_to(&mut self, world: Pos2) {
        self.target = Some(world);
    }

    /// Drags the world across the screen by `points`.
    pub fn pan(&mut self, points: Vec2) {
        if points != Vec2::ZERO {
            self.look_at(self.centre - points / self.zoom);
        }
    }

    /// Multiplies the zoom, keeping still what is at the point `screen`.
    pub fn zoom_about(&mut self, screen: Pos2, factor: f32) {
        let zoom = self.zooms.clamp(self.zoom * factor);
        if zoom != self.zoom {
            let arm = screen - self.viewport.center();
            let pivot = self.centre + arm / self.zoom;
            self.zoom = zoom;
            self.look_at(pivot - arm / zoom);
        }
    }

    /// Zooms by the wheel or a pinch, while the pointer is over `view`. Call it every frame.
    pub fn zoom_by_wheel(&mut self, view: &Response) {
        let pinch = view.ctx.multi_touch().filter(|_| view.contains_pointer());
        if let Some(at) = pinch.map(|it| it.center_pos).or(view.hover_pos()) {
            let scrolled = view.ctx.input(|it| it.smooth_scroll_delta.y);
            self.zoom_about(at, view.ctx.input(|it| it.zoom_delta()) * (scrolled / WHEEL).exp());
        }
    }

    /// Jumps and zooms to show all of `world`, as far as the limits allow.
    pub fn fit(&mut self, world: Rect) {
        self.zoom = self.zooms.clamp((self.viewport.size() / world.size()).min_elem());
        self.look_at(world.center());
    }

    /// Jolts the view by `points`, unless the player has switched that off.
    pub fn shake(&mut self, points: f32, options: &Options) {
        if options.screen_shake {
            self.shake = self.shake.max(points);
        }
    }

    pub(crate) fn transform(&self) -> TSTransform {
        let centre =
            self.centre_last_tick + (self.centre - self.centre_last_tick) * self.tick_fraction;
        let middle = self.viewport.center() + Vec2::angled(self.shake_angle) * self.shake;
        TSTransform::new(middle - centre * self.zoom, self.zoom)
    }

    /// The nearest centre that keeps the view within the bounds. Smaller bounds are centred.
    fn confined(&self, centre: Pos2) -> Pos2 {
        let room = self.bounds.shrink2(self.viewport.size() / self.zoom / 2.0);
        let confine = |value, room: Rangef| {
            if room.min <= room.max { room.clamp(value) } else { room.center() }
        };
        Pos2::new(confine(centre.x, room.x_range()), confine(centre.y, room.y_range()))
    }
}

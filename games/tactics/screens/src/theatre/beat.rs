//! The one animation that the next event waits for.

use arena_hex::Hex;
use arena_screen::{Batch, Ease, Tween};
use arena_tactics_rules::{Gait, Unit, UnitId};
use egui::{Color32, Vec2, vec2};

use crate::board::{centre, figure::Pose, marks};

/// An animation that takes some ticks.
pub struct Beat {
    pub motion: Motion,
    time: Tween,
}

pub enum Motion {
    /// Nothing moves, so that what has just happened can be taken in.
    Pause,
    /// A unit comes to its hex from another.
    Travel { unit: UnitId, from: Hex, gait: Gait },
    /// A unit strikes at a hex and steps back.
    Lunge { unit: UnitId, at: Hex },
    /// A unit gathers itself and looses something that bursts on some hexes.
    Loose { unit: UnitId, from: Hex, at: Hex, shot: Shot, bursts: Vec<Hex> },
    /// A unit reels from a hit.
    Flinch(UnitId),
    /// A unit gets out of the way.
    Sidestep(UnitId),
    /// A unit comes into sight.
    Arrive(UnitId),
    /// A unit that the view no longer holds falls over.
    Topple(Box<Unit>),
}

/// The look and sound of something loosed.
#[derive(Clone, Copy)]
pub struct Shot {
    /// What flies, if anything does.
    pub missile: Option<&'static str>,
    /// How high it flies, as a share of the distance.
    pub arc: f32,
    pub colour: Color32,
    pub sound: &'static str,
}

/// The share of a [`Motion::Loose`] that passes before the missile leaves.
const WIND_UP: f32 = 0.35;
/// From the centre of a hex to the chest of whoever stands on it.
pub const CHEST: Vec2 = vec2(0.0, -26.0);

impl Motion {
    pub fn lasting(self, ticks: u32) -> Option<Beat> {
        Some(Beat { motion: self, time: Tween::new(ticks, Ease::Linear) })
    }
}

impl Beat {
    pub fn tick(&mut self) {
        self.time.tick();
    }

    pub fn is_done(&self) -> bool {
        self.time.is_done()
    }

    /// How `unit` stands at this moment.
    pub fn pose(&self, unit: &Unit, tick_fraction: f32) -> Pose {
        let (time, rest) = (self.time.progress(tick_fraction), Pose::at(centre(unit.hex)));
        let swell = Ease::Arc.at(time);
        match self.motion {
            Motion::Travel { unit: id, from, gait } if id == unit.id => {
                let (ease, height) = match gait {
                    Gait::Step => (Ease::Linear, 12.0),
                    Gait::Leap => (Ease::InOut, 110.0),
                    Gait::Placed | Gait::Pushed => (Ease::Out, 0.0),
                };
                Pose { at: centre(from).lerp(rest.at, ease.at(time)), lift: height * swell, ..rest }
            }
            Motion::Lunge { unit: id, at } if id == unit.id => {
                let thrust = (centre(at) - rest.at).normalized() * 52.0;
                let out = if time < 0.7 { Ease::In.at(time / 0.7) } else { (1.0 - time) / 0.3 };
                Pose { at: rest.at + thrust * out, lean: 0.45 * out - 0.2 * swell, ..rest }
            }
            Motion::Loose { unit: id, .. } if id == unit.id => {
                let gather = Ease::Arc.at(time / (2.0 * WIND_UP));
                Pose { lift: 9.0 * gather, lean: -0.16 * gather, ..rest }
            }
            Motion::Flinch(id) if id == unit.id => Pose {
                at: rest.at + vec2((time * 22.0).sin() * 8.0 * (1.0 - time), 0.0),
                lean: -0.25 * (1.0 - time),
                tint: Color32::from_rgb(255, 70, 70).lerp_to_gamma(Color32::WHITE, time),
                ..rest
            },
            Motion::Sidestep(id) if id == unit.id => Pose { lean: -0.4 * swell, ..rest },
            Motion::Arrive(id) if id == unit.id => Pose {
                lift: 14.0 * swell,
                tint: rest.tint.gamma_multiply(Ease::Out.at(time)),
                ..rest
            },
            Motion::Topple(ref fallen) if fallen.id == unit.id => Pose {
                lean: -1.5 * Ease::Out.at(time),
                tint: rest.tint.gamma_multiply(1.0 - Ease::In.at(time)),
                ..rest
            },
            _ => rest,
        }
    }

    /// Draws whatever is in the air.
    pub fn draw(&self, batch: &mut Batch, tick_fraction: f32) {
        let Motion::Loose { from, at, shot, .. } = self.motion else { return };
        let (time, start, end) = (self.time.progress(tick_fraction), centre(from), centre(at));
        let flight = (time - WIND_UP) / (1.0 - WIND_UP);
        let height = start.distance(end) * shot.arc;
        let place =
            |time: f32| start.lerp(end, time) + CHEST - vec2(0.0, height * Ease::Arc.at(time));
        match shot.missile.filter(|_| flight > 0.0) {
            Some(missile) => {
                let turn = (place(flight) - place(flight - 0.02)).angle();
                marks::centred(batch, missile, place(flight), 1.1, turn, Color32::WHITE);
            }
            None => {
                let glow = shot.colour.gamma_multiply(Ease::Arc.at(time));
                marks::centred(batch, "fx/glow", start + CHEST, 2.4, 0.0, glow);
            }
        }
    }
}

//! The show for each thing that happens to an actor. A kind that is not named has a plain one.

use arena_platformer_rules::{Group, Kind};
use arena_screen::palette::{GOLD, GRASS, LIME, MIST, ORANGE, RED, SKY, STONE, TAN, WHITE, WOOD};
use egui::{Pos2, Vec2};

use super::particles::{CHIP, DROP, DUST, FIRE, GLINT, LEAF, PUFF, SMOKE, SPARK};
use super::{Effects, is_creature};

impl Effects {
    pub(super) fn take(&mut self, kind: &'static Kind, at: Pos2) {
        self.pulses.push((kind.name, 1.0));
        match kind.name {
            "dewdrop" => {
                self.particles.burst(GLINT, 4, at, WHITE);
                self.particles.ring(12.0, at, SKY);
            }
            "blossom" | "amber" => {
                self.particles.burst(SPARK, 14, at, GOLD);
                self.particles.ring(46.0, at, WHITE);
                self.remains.rise(kind, at);
            }
            _ => {
                self.particles.burst(GLINT, 7, at, GOLD);
                self.particles.ring(22.0, at, WHITE);
            }
        }
    }

    pub(super) fn act(&mut self, kind: &Kind, at: Pos2) {
        let dust = self.dust();
        match (kind.name, kind.group) {
            ("trigger", _) => {}
            ("checkpoint", _) => {
                self.particles.burst(SPARK, 14, at, GOLD);
                self.particles.ring(60.0, at, GOLD);
                self.pulses.push(("heart", 1.0));
            }
            ("button" | "target" | "keg" | "seeker", _) => self.particles.ring(26.0, at, GOLD),
            ("spring", _) => {
                self.squash = -0.4;
                self.particles.burst(GLINT, 6, at, WHITE);
            }
            ("crumbler", _) => self.particles.skirt(CHIP, 7, at + Vec2::UP * 10.0, TAN, 0.6),
            ("ember", _) => self.particles.fountain(DROP, 5, at, ORANGE),
            ("crusher", _) | (_, Group::Boss) => {
                self.particles.skirt(PUFF, 12, at + Vec2::DOWN * 28.0, dust, 3.2);
                self.jolt(5.0);
            }
            _ => self.particles.burst(DUST, 4, at, dust),
        }
    }

    pub(super) fn strike(&mut self, kind: &Kind, at: Pos2) {
        self.particles.burst(SPARK, 7, at, WHITE);
        if kind.group == Group::Boss {
            self.particles.burst(SPARK, 12, at, GOLD);
            self.particles.ring(80.0, at, WHITE);
            self.pulses.push(("boss", 1.0));
            self.jolt(7.0);
        }
    }

    pub(super) fn end(&mut self, kind: &'static Kind, at: Pos2) {
        match kind.name {
            "crack" => {
                self.particles.fountain(CHIP, 9, at, TAN);
                self.particles.burst(PUFF, 5, at, self.dust());
                self.jolt(2.5);
            }
            "keg" => self.particles.fountain(CHIP, 9, at, WOOD),
            "stalactite" => self.particles.fountain(CHIP, 6, at, MIST),
            "snowball" => self.particles.burst(PUFF, 9, at, WHITE),
            "droplet" => self.particles.fountain(DROP, 4, at, LIME),
            "leaf" => self.particles.burst(LEAF, 7, at, GRASS),
            "flame" | "coal" => self.particles.burst(GLINT, 6, at, ORANGE),
            _ if is_creature(kind) => {
                self.remains.tumble(kind, at, self.feet);
                self.particles.burst(DUST, 7, at, WHITE);
                self.particles.burst(SPARK, 5, at, GOLD);
                self.jolt(if kind.group == Group::Boss { 9.0 } else { 1.5 });
            }
            _ => self.particles.burst(DUST, 4, at, WHITE),
        }
    }

    pub(super) fn blast(&mut self, at: Pos2, radius: f32) {
        self.particles.burst(SMOKE, 14, at, STONE);
        self.particles.burst(FIRE, 9, at, RED.lerp_to_gamma(ORANGE, 0.6));
        self.particles.burst(PUFF, 9, at, GOLD);
        self.particles.burst(SPARK, 9, at, WHITE);
        self.particles.ring(radius, at, WHITE);
        self.jolt(7.0);
    }
}

//! One frame of the board.

use arena_screen::palette::{GOLD, INK, ORANGE, RED, WHITE};
use arena_screen::widgets::Meter;
use arena_screen::{Batch, Cx, Sprite};
use arena_tactics_rules::{Mode, Stance, Unit, View};
use egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::Theatre;
use super::beat::Motion;
use crate::board::figure::{Look, Pose};
use crate::board::{Banner, centre, emblem, marks, side_colour};
use crate::words;

const GHOST: Color32 = Color32::from_rgba_premultiplied(95, 95, 115, 140);
const FADED: Color32 = Color32::from_gray(165);

impl Theatre {
    /// Draws the board, with whatever `markings` adds between the terrain and the figures.
    pub fn draw(&mut self, painter: &Painter, cx: &Cx, markings: impl FnOnce(&mut Batch, &View)) {
        let (map, fraction) = (self.view.level().map(), cx.tick_fraction());
        let mut batch = Batch::new(painter, &cx.atlas).through(&self.camera);
        self.scenery.draw(&mut batch, map, self.camera.visible());
        self.draw_leavings(&mut batch);
        batch.paint();
        self.fog.draw(painter, &self.camera, map.size());

        let mut batch = Batch::new(painter, &cx.atlas).through(&self.camera);
        self.draw_objectives(&mut batch);
        markings(&mut batch, &self.view);
        self.draw_loot(&mut batch);
        self.draw_sightings(&mut batch);
        let figures = self.figures(fraction);
        for (unit, pose) in &figures {
            self.draw_figure(&mut batch, unit, *pose);
        }
        self.beat.iter().for_each(|beat| beat.draw(&mut batch, fraction));
        self.flourishes.draw_sparks(&mut batch, fraction);
        batch.paint();

        for (unit, pose) in figures.iter().filter(|(unit, _)| unit.health > 0) {
            self.draw_badges(painter, cx, unit, pose.at);
        }
        self.flourishes.draw_words(painter, &self.camera, fraction);
    }

    /// The units to draw, from back to front.
    fn figures(&self, fraction: f32) -> Vec<(&Unit, Pose)> {
        let toppling = self.beat.iter().filter_map(|beat| match &beat.motion {
            Motion::Topple(unit) => Some(&**unit),
            _ => None,
        });
        let pose = |unit: &Unit| match &self.beat {
            Some(beat) => beat.pose(unit, fraction),
            None => Pose::at(centre(unit.hex)),
        };
        let units = self.view.units().iter().chain(toppling);
        let mut figures: Vec<_> = units.map(|unit| (unit, pose(unit))).collect();
        figures.sort_by(|(_, one), (_, other)| one.at.y.total_cmp(&other.at.y));
        figures
    }

    fn draw_figure(&self, batch: &mut Batch, unit: &Unit, mut pose: Pose) {
        let (level, content, turn) = (self.view.level(), self.view.content(), self.view.turn());
        if unit.stock.is_some() && unit.id.side() == turn.side && unit.points() == 0 {
            pose.tint = pose.tint * FADED;
        }
        if unit.boost(content, |bonus| bonus.stealth) > 0 {
            pose.tint = pose.tint.gamma_multiply(0.6);
        }
        if unit.health > 0 && pose.at == centre(unit.hex) {
            let colour = side_colour(Banner::of(level, unit.id.side()));
            marks::front(batch, unit.hex, unit.facing, colour);
        }
        Look::of(unit, level).draw(batch, unit.facing, pose);
        if unit.health > 0 && level.monster(unit.id).is_some_and(|monster| monster.leader) {
            marks::leader(batch, pose.at);
        }
        if unit.figures.has_relic {
            draw_relic(batch, pose.at + vec2(-38.0, -52.0), 0.7);
        }
    }

    /// What lies on the ground, under the fog.
    fn draw_leavings(&self, batch: &mut Batch) {
        for fallen in self.view.fallen() {
            batch.sprite("figure/fallen", Sprite::at(centre(fallen.unit.hex) - vec2(16.0, 4.0)));
        }
        let mut conjured: Vec<_> = self.view.conjured().iter().collect();
        conjured.sort_by_key(|(hex, _)| hex.y());
        for (hex, conjured) in conjured {
            let sprite = arena_tactics_art::conjured(&conjured.terrain).unwrap_or("prop/smoke");
            batch.sprite(sprite, Sprite::at(centre(*hex)));
        }
    }

    fn draw_loot(&self, batch: &mut Batch) {
        let content = self.view.content();
        for (hex, items) in self.view.piles() {
            let loot: Vec<_> = items.iter().copied().filter(|it| !content.is_relic(*it)).collect();
            // What the fallen leave is a bundle beside their grave, and no chest.
            if loot.len() > 1 && self.view.fallen().any(|fallen| fallen.unit.hex == hex) {
                batch.sprite("prop/loot", Sprite::at(centre(hex) + vec2(20.0, 14.0)).scale(0.8));
            } else {
                marks::loot(batch, hex, &loot, content);
            }
        }
    }

    fn relics_on(&self, hex: arena_hex::Hex) -> usize {
        self.view.pile(hex).iter().filter(|item| self.view.content().is_relic(**item)).count()
    }

    fn draw_objectives(&self, batch: &mut Batch) {
        let level = self.view.level();
        marks::region(batch, level.hill().iter().copied(), GOLD.gamma_multiply(0.85), 0.08);
        if self.view.turn().is_deployment() || level.mode() == Mode::Relic {
            for side in level.seats() {
                marks::region(batch, level.zone(side).iter().copied(), side_colour(side), 0.2);
            }
        }
        crate::board::goals(self.view.unsprung())
            .for_each(|(hex, radius)| marks::goal(batch, hex, radius));
        if let Some(hex) = level.hill().first().filter(|_| level.mode() != Mode::Relic) {
            batch.sprite("prop/hill-flag", Sprite::at(centre(*hex)));
        }
        for (hex, _) in self.view.piles().filter(|(hex, _)| self.relics_on(*hex) > 0) {
            draw_relic(batch, centre(hex) - vec2(0.0, 12.0), 1.2);
        }
    }

    fn draw_sightings(&self, batch: &mut Batch) {
        let ghosts = self.view.sightings().map(|sighting| &*sighting.unit);
        for unit in ghosts.filter(|ghost| self.view.unit_at(ghost.hex).is_none()) {
            let pose = Pose { tint: GHOST, ..Pose::at(centre(unit.hex)) };
            Look::of(unit, self.view.level()).draw(batch, unit.facing, pose);
            marks::centred(batch, "icon/unknown", pose.at + vec2(30.0, -62.0), 0.6, 0.0, WHITE);
        }
    }

    /// The emblem, health and statuses of a unit, which stay readable at any zoom.
    fn draw_badges(&self, painter: &Painter, cx: &Cx, unit: &Unit, at: Pos2) {
        let scale = self.camera.zoom().clamp(0.42, 0.9);
        let foot = self.camera.to_screen(at + vec2(5.0, 43.0));
        let bar = Rect::from_center_size(foot, vec2(66.0, 13.0) * scale);
        let (health, most) = (f32::from(unit.health), f32::from(unit.figures.health));
        painter.rect_filled(bar.expand(1.0), 3, INK);
        Meter::new("", health, most).colour(health_colour(unit)).paint(painter, bar);
        let square = |centre| Rect::from_center_size(centre, Vec2::splat(30.0 * scale));
        let side = Banner::of(self.view.level(), unit.id.side());
        let left = bar.left_center() - vec2(10.0 * scale, 0.0);
        cx.atlas.paint(painter, emblem(side), square(left), side_colour(side));

        let guard = (unit.stance == Stance::Guarding).then_some("guard");
        let icons = guard.into_iter().chain(unit.statuses.keys().map(|id| id.as_str()));
        for (index, id) in icons.enumerate() {
            let at = foot + vec2(42.0, -26.0 - 31.0 * index as f32) * scale;
            painter.circle_filled(at, 17.0 * scale, INK.gamma_multiply(0.85));
            cx.atlas.paint(painter, &words::icon(cx, id), square(at), Color32::WHITE);
        }
    }
}

fn draw_relic(batch: &mut Batch, at: Pos2, scale: f32) {
    marks::centred(batch, "fx/glow", at, 2.2 * scale, 0.0, GOLD);
    marks::centred(batch, "icon/relic", at, scale, 0.0, Color32::WHITE);
}

pub fn health_colour(unit: &Unit) -> Color32 {
    match 4 * u32::from(unit.health) / u32::from(unit.figures.health.max(1)) {
        0 => RED,
        1 => ORANGE,
        _ => Color32::from_rgb(110, 215, 85),
    }
}

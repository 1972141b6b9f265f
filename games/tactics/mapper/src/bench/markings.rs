//! What is drawn over the terrain to show what a tool would do.

use std::collections::BTreeSet;

use arena_hex::Hex;
use arena_screen::palette::{GOLD, INK, ORANGE, RED, SKY, WHITE};
use arena_screen::{Batch, Cx, Sprite};
use arena_tactics_rules::{Map, Monster};
use arena_tactics_screens::board::{self, marks, minimap};
use egui::{Painter, Shape, Stroke, pos2};

use super::{Bench, Drag, Tool, pieces};
use crate::edit::{self, Symmetry};

/// How solid a thing is that is yet to be placed.
const GHOST: f32 = 0.6;

impl Bench {
    pub(super) fn draw(&mut self, painter: &Painter, cx: &Cx, map: &Map) {
        self.canvas.draw(painter, cx, map);
        let looking = self.hover.filter(|_| self.kit.tool == Tool::Vision);
        self.vision.draw(painter, cx, &self.canvas, map, looking);
        self.draw_axes(painter, map);

        let mut batch = self.canvas.batch(painter, cx);
        self.draw_areas(&mut batch, map);
        if let Some(hex) = self.selected.and_then(|thing| thing.hex(map)) {
            marks::spotlight(&mut batch, hex);
        }
        self.draw_pieces(&mut batch, map);
        if let Some(hover) = self.hover {
            self.draw_cursors(&mut batch, map, hover);
        }
        self.checks.pointed_at.iter().for_each(|hex| marks::ring(&mut batch, *hex, ORANGE));
        batch.paint();
        self.draw_labels(painter, cx, map);
        for hex in self.checks.pointed_at.iter().take(8) {
            marks::chevron(painter, self.point_of(*hex) - egui::vec2(0.0, 14.0));
        }
    }

    fn draw_axes(&self, painter: &Painter, map: &Map) {
        let (symmetry, camera) = (self.kit.symmetry, &self.canvas.camera);
        let middle = board::centre(symmetry.span(map.size())) / 2.0;
        let world = board::bounds(map.size()).intersect(camera.visible());
        let upright = [pos2(middle.x, world.top()), pos2(middle.x, world.bottom())];
        let level = [pos2(world.left(), middle.y), pos2(world.right(), middle.y)];
        let axes = match symmetry {
            Symmetry::None => return,
            Symmetry::HalfTurn => vec![],
            Symmetry::LeftRight => vec![upright],
            Symmetry::TopBottom => vec![level],
            Symmetry::FourWay => vec![upright, level],
        };
        for axis in axes.into_iter().map(|ends| ends.map(|end| camera.to_screen(end))) {
            painter.line_segment(axis, (4.0, INK.gamma_multiply(0.35)));
            painter.extend(Shape::dashed_line(&axis, Stroke::new(2.0, WHITE), 9.0, 7.0));
        }
        painter.circle(camera.to_screen(middle), 4.5, WHITE, (2.0, INK));
    }

    fn draw_cursors(&self, batch: &mut Batch, map: &Map, hover: Hex) {
        let (kit, size) = (&self.kit, map.size());
        if matches!(self.drag, Some(Drag::Pan { .. }))
            || matches!(kit.tool, Tool::Resize | Tool::Generate)
        {
            return;
        }
        let from = if let Some(Drag::Line { from }) = self.drag { from } else { hover };
        let mut own = edit::stroke(from, hover, if kit.tool.has_a_size() { kit.radius } else { 0 });
        let symmetry = if kit.tool.obeys_symmetry() { kit.symmetry } else { Symmetry::None };
        let twins: BTreeSet<_> = own.iter().flat_map(|hex| symmetry.images(size, *hex)).collect();
        own.retain(|hex| size.contains(*hex));
        if kit.tool.paints() {
            let paint = minimap::colour(&kit.terrain).gamma_multiply(GHOST);
            twins.iter().for_each(|hex| batch.tile(&board::corners(*hex, 1.0), paint));
        }
        marks::region(batch, twins.difference(&own).copied(), SKY, 0.15);
        let erases = kit.tool == Tool::Eraser && self.is_erasable(hover, map);
        marks::region(batch, own, if erases { RED } else { GOLD }, 0.1);
        if self.drag.is_none() {
            symmetry
                .images(size, hover)
                .for_each(|image| self.draw_ghost(batch, map, hover, image));
        }
    }

    fn draw_ghost(&self, batch: &mut Batch, map: &Map, hover: Hex, image: Hex) {
        let sprite = Sprite::at(board::centre(image)).opacity(GHOST);
        match self.kit.tool {
            Tool::Start => batch.sprite("prop/start", sprite),
            Tool::Hill => batch.sprite("prop/hill-flag", sprite),
            Tool::Loot => batch.sprite("prop/chest", sprite),
            Tool::Monster if self.wave.of(&map.script).0.iter().all(|it| it.hex != image) => {
                let facing = self.kit.monster.facing.map(|it| edit::mirrored(it, hover, image));
                let monster = Monster { hex: image, facing, ..self.kit.monster };
                pieces::draw_monster(batch, map, &monster, GHOST);
            }
            _ => {}
        }
    }
}

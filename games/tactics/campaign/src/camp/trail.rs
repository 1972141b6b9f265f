//! The overland map, with a marker for each battle.

use arena_screen::palette::{BARK, GOLD, INK, LEAF, MIST, SAND, SLATE, WHITE};
use arena_screen::{Batch, Cx, Sprite, theme};
use arena_tactics_screens::say;
use egui::{Align2, Color32, CursorIcon, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Camp;
use crate::{chapter_title, scenery};

/// The space between the trail's dots, on the screen.
const DOTS_APART: f32 = 11.0;
const MARKER: f32 = 16.0;

impl Camp {
    pub(super) fn show_trail(&mut self, ui: &mut Ui, cx: &mut Cx, map: Rect) {
        ui.painter().add(theme::SHADOW.as_shape(map, 0));
        cx.atlas.paint(ui.painter(), scenery::PICTURE, map, Color32::WHITE);
        let scale = map.width() / scenery::SIZE.x;
        let place = |along| map.min + scenery::place(along).to_vec2() * scale;
        let count = self.journey.campaign().chapters.len();

        let trodden = scenery::milestone(self.journey.furthest(), count);
        let mut last = place(0.0);
        for step in 0..=900 {
            let along = scenery::milestone(count - 1, count) * step as f32 / 900.0;
            if place(along).distance(last) >= DOTS_APART {
                last = place(along);
                let (radius, fill) = if along <= trodden { (3.4, GOLD) } else { (2.4, SAND) };
                ui.painter().circle(last, radius, fill, (1.2, BARK));
            }
        }
        let radius = MARKER.min(380.0 / count as f32);
        for battle in 0..count {
            self.show_marker(ui, cx, battle, place(scenery::milestone(battle, count)), radius);
        }
        if let Some(leader) = self.band.iter().flatten().next() {
            let hop = (self.along - self.destination()).abs() * 5.0 * std::f32::consts::PI;
            let at = place(self.along) - vec2(0.0, radius + 5.0 + 5.0 * hop.sin().abs());
            let figure = Sprite::at(at).scale(0.48).mirror(self.along > self.destination());
            let mut batch = Batch::new(ui.painter(), &cx.atlas);
            scenery::look(&leader.character).stack(&mut batch, figure);
            batch.paint();
        }
    }

    fn show_marker(&mut self, ui: &Ui, cx: &mut Cx, battle: usize, centre: Pos2, radius: f32) {
        let (is_won, is_open) = (battle < self.journey.won(), battle <= self.journey.furthest());
        let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        let sense = if is_open { Sense::click() } else { Sense::hover() };
        let response = ui.interact(rect.expand(3.0), ui.scope_id().with(("battle", battle)), sense);
        let label = say!(cx, "camp-battle", number = battle + 1);
        let is_chosen = battle == self.battle;
        response.widget_info(|| WidgetInfo::selected(Role::Button, is_open, is_chosen, &label));

        let (fill, ink) = match (is_won, is_open) {
            (true, _) => (LEAF, WHITE),
            (false, true) => (GOLD, INK),
            (false, false) => (SLATE, MIST),
        };
        let painter = ui.painter();
        if is_chosen || is_open && response.hovered() {
            painter.circle(centre, radius + 5.0, WHITE, (1.5, INK));
        }
        painter.circle(centre, radius, fill, (2.0, INK));
        painter.text(centre, Align2::CENTER_CENTER, battle + 1, theme::bold(radius * 1.1), ink);
        if is_won || !is_open {
            let corner =
                Rect::from_center_size(centre + Vec2::splat(radius * 0.8), rect.size() * 0.6);
            let badge = if is_won { "icon/check" } else { "icon/lock" };
            cx.atlas.paint(painter, badge, corner, Color32::WHITE);
        }
        if !is_open {
            response.on_hover_text(say!(cx, "journey-locked"));
            return;
        }
        let title = chapter_title(cx, &self.journey.campaign().chapters[battle]);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(title).clicked() {
            cx.sound.play("step");
            self.choose(battle);
        }
    }
}

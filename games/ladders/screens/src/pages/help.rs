//! How to play.

use arena_kit::palette::{MIST, WHITE};
use arena_kit::{Cx, Scene, keys};
use arena_ladders_rules::{Ladders, Stage};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Page};
use arena_screen::{Backdrop, OptionsScene};
use egui::{Color32, Rect, RichText, Sense, Ui, pos2, vec2};

use super::rooftops;
use crate::BOXES;

/// A sprite, the top of the square of it that is shown, its side, and a message.
const TOPICS: [(&str, f32, f32, &str); 6] = [
    ("star-free", -42.0, 44.0, "goal"),
    ("ticker-0", -17.0, 30.0, "enemies"),
    ("barrel", -14.0, 28.0, "barrels"),
    ("hammer", -31.0, 36.0, "hammer"),
    ("lift", -24.0, 64.0, "lifts"),
    ("heart", -14.0, 28.0, "lives"),
];

pub struct Help;

impl Scene for Help {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        rooftops(ui, cx, 0.3);
        let page = Page::new(cx.text.get("ladders-how-to-play")).width(1040.0);
        let shown = page.show(ui, cx, |ui, cx| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - 300.0);
                    TOPICS.into_iter().for_each(|it| topic(ui, cx, it));
                });
                ui.add_space(20.0);
                ui.vertical(|ui| bindings(ui, cx));
            });
        });
        if shown.back {
            cx.pop();
        }
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }
}

fn topic(ui: &mut Ui, cx: &Cx, (sprite, top, side, id): (&str, f32, f32, &str)) {
    let figures = [
        ("vault", Stage::VAULT_POINTS.into()),
        ("smash", Stage::SMASH_POINTS.into()),
        ("lives", Ladders::LIVES.into()),
        ("extra", Ladders::EXTRA_LIFE_EVERY.into()),
    ];
    ui.horizontal_top(|ui| {
        let (place, _) = ui.allocate_exact_size(vec2(68.0, 68.0), Sense::hover());
        let crop = Rect::from_min_size(pos2(-side / 2.0, top), vec2(side, side));
        cx.atlas.paint_crop(
            ui.painter(),
            &format!("ladders/{sprite}"),
            crop,
            place,
            Color32::WHITE,
        );
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(strong(cx.text.get(&format!("ladders-help-{id}")), 18.0, WHITE));
            let text = cx.text.with(&format!("ladders-help-{id}.text"), &figures);
            ui.label(RichText::new(text).color(MIST));
        });
    });
    ui.add_space(6.0);
}

fn bindings(ui: &mut Ui, cx: &mut Cx) {
    widgets::heading(ui, cx.text.get("ladders-keys"));
    egui::Grid::new("keys").show(ui, |ui| {
        for control in
            [keys::LEFT, keys::RIGHT, keys::UP, keys::DOWN, keys::JUMP, keys::PAUSE, BOXES]
        {
            widgets::key_cap(ui, cx, control);
            ui.label(cx.text.get(&control.message()));
            ui.end_row();
        }
    });
    ui.label(RichText::new(cx.text.get("ladders-help-pad")).size(14.0).color(MIST));
    if Button::new(cx.text.get("options")).small().show(ui, cx).clicked() {
        cx.push(OptionsScene::default());
    }
    ui.add_space(10.0);
    widgets::heading(ui, cx.text.get("ladders-classic"));
    ui.label(RichText::new(cx.text.get("ladders-help-classic")).size(14.0).color(MIST));
}

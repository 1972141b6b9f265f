//! How to play.

use arena_kit::palette::{GOLD, INK, MIST, WHITE};
use arena_kit::{Button as Input, Buttons, Cx, Scene, keys};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Page};
use arena_screen::{Backdrop, OptionsScene};
use egui::{Frame, RichText, Ui};

use crate::paint;

/// A sprite and a message.
const HEROES: [(&str, &str); 3] = [
    ("windfall/pip-sling-0", "windfall-help-pip"),
    ("windfall/tuft-glide-0", "windfall-help-tuft"),
    ("windfall/burr-jump-0", "windfall-help-burr"),
];
const TOPICS: [(&str, &str); 5] = [
    ("windfall/beetle-idle-0", "windfall-help-moves"),
    ("windfall/heart-idle-0", "windfall-help-health"),
    ("windfall/blossom-idle-0", "windfall-help-finds"),
    ("windfall/pepper-idle-0", "windfall-help-items"),
    ("windfall/sprout-idle-0", "windfall-help-modes"),
];
const KEYS_WIDTH: f32 = 250.0;

pub struct Help;

impl Scene for Help {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        paint::backdrop(ui, cx, "windfall-menus/hill", 0.45);
        let page = Page::new(cx.text.get("windfall-how-to-play")).width(1200.0);
        let shown = page.show(ui, cx, |ui, cx| {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(ui.available_width() - KEYS_WIDTH - 24.0);
                    ui.columns(HEROES.len(), |columns| {
                        columns.iter_mut().zip(HEROES).for_each(|(ui, it)| hero(ui, cx, it));
                    });
                    TOPICS.into_iter().for_each(|it| topic(ui, cx, it));
                });
                ui.add_space(10.0);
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

/// A message's text, with the keys as they are bound now.
fn explanation(cx: &Cx, message: &str) -> RichText {
    let buttons =
        Vec::from_iter(Buttons::ALL.iter().map(|it: Input| (it.to_string(), keys::of(it))));
    let controls =
        buttons.iter().map(|(name, it)| (name.as_str(), *it)).chain([("rewind", keys::REWIND)]);
    let names = Vec::from_iter(controls.map(|(name, control)| (name, cx.key_name(control).into())));
    RichText::new(cx.text.with(&format!("{message}.text"), &names)).size(14.5).color(MIST)
}

fn hero(ui: &mut Ui, cx: &Cx, (sprite, message): (&str, &str)) {
    Frame::new().fill(INK).corner_radius(12).inner_margin(10).show(ui, |ui| {
        ui.set_height(196.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.vertical_centered(|ui| {
            widgets::icon(ui, cx, sprite, 104.0);
            ui.label(strong(cx.text.get(message), 18.0, GOLD));
            ui.label(explanation(cx, message));
        });
    });
}

fn topic(ui: &mut Ui, cx: &Cx, (sprite, message): (&str, &str)) {
    ui.horizontal_top(|ui| {
        widgets::icon(ui, cx, sprite, 52.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(strong(cx.text.get(message), 16.0, WHITE));
            ui.label(explanation(cx, message));
        });
    });
}

fn bindings(ui: &mut Ui, cx: &mut Cx) {
    widgets::heading(ui, cx.text.get("windfall-keys"));
    egui::Grid::new("keys").show(ui, |ui| {
        for control in Buttons::ALL.iter().map(keys::of).chain([keys::REWIND, keys::PAUSE]) {
            widgets::key_cap(ui, cx, control);
            ui.label(cx.text.get(&control.message()));
            ui.end_row();
        }
    });
    ui.label(RichText::new(cx.text.get("windfall-help-pad")).size(14.0).color(MIST));
    if Button::new(cx.text.get("windfall-change-keys")).small().show(ui, cx).clicked() {
        cx.push(OptionsScene::at_keys_of(keys::JUMP, cx));
    }
}

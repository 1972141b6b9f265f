//! The figures of a hero who wears the item, so that its weight and bonuses can be judged.

use arena_screen::palette::{ORANGE, WHITE};
use arena_screen::{Cx, theme, widgets};
use arena_tactics_bots::Matchup;
use arena_tactics_rules::{Content, Item};
use arena_tactics_screens::{say, words};
use egui::{RichText, Ui};

use crate::labels::caption;

pub fn show(ui: &mut Ui, cx: &Cx, item: &Item) {
    let Some(hero) = Matchup::bearers(item).pop().filter(|_| item.is_wearable()) else { return };
    let figures = hero.figures(Content::built_in());
    let defence = figures.parry.max(figures.block).unwrap_or(0).max(figures.dodge);
    let readouts = [
        ("health", "health", figures.health),
        ("points", "action-points", figures.points),
        ("mana", "mana", figures.mana),
        ("accuracy", "accuracy", figures.accuracy),
        ("defence", "defence", defence),
        ("armour", "armour", figures.armour),
        ("sight", "sight", figures.sight),
    ];
    ui.horizontal(|ui| {
        caption(
            ui,
            say!(
                cx,
                "forge-bearer",
                name = hero.name.as_str(),
                class = words::name(cx, "class", &hero.class)
            ),
        );
        if figures.burden > 0 {
            let burden = say!(cx, "forge-burden", amount = figures.burden);
            ui.label(RichText::new(burden).size(14.0).color(ORANGE));
        }
    });
    ui.horizontal_wrapped(|ui| {
        for (figure, icon, value) in readouts {
            let icon = widgets::icon(ui, cx, &words::icon(cx, icon), 26.0);
            let value = ui.label(theme::strong(value.to_string(), 17.0, WHITE));
            icon.union(value).on_hover_text(words::name(cx, "figure", figure));
            ui.add_space(16.0);
        }
    });
}

//! A unit's inventory: what it wears, what it carries and what lies near it.

use arena_screen::Cx;
use arena_screen::palette::{GOLD, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Shown, dialog};
use arena_tactics_rules::{Action, Character, Id, Unit, View, cost};
use egui::{Align, Layout, ScrollArea, Ui};

use crate::hud::small;
use crate::words;

/// Shows the dialog, and gives the action that was chosen in it.
pub fn show(ui: &Ui, cx: &mut Cx, view: &View, unit: &Unit) -> Shown<Option<Action>> {
    let (title, height) = (say!(cx, "pack-of", name = &*unit.name), ui.max_rect().height() - 230.0);
    let mut close = false;
    let shown = dialog(ui, cx, &title, |ui, cx| {
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let chosen = area.show(ui, |ui| contents(ui, cx, view, unit)).inner;
        let button = ui.vertical_centered(|ui| Button::new(say!(cx, "close")).show(ui, cx)).inner;
        widgets::focus_by_default(&button);
        close = button.clicked();
        chosen
    });
    Shown { back: shown.back || close, ..shown }
}

fn contents(ui: &mut Ui, cx: &mut Cx, view: &View, actor: &Unit) -> Option<Action> {
    let (unit, mut chosen) = (actor.id, None);
    ui.spacing_mut().item_spacing.y = 4.0;
    let load = say!(cx, "pack-load", points = actor.points(), burden = actor.figures.burden);
    ui.vertical_centered(|ui| ui.label(small(load).size(14.0)));

    ui.label(strong(say!(cx, "pack-worn"), 15.0, GOLD));
    for item in actor.worn.items() {
        row(ui, cx, view, item, Vec::new());
    }
    let carried = say!(cx, "pack-carried", count = actor.pack().len(), most = Character::PACK_SIZE);
    ui.label(strong(carried, 15.0, GOLD));
    for &item in actor.pack() {
        let mut offers = vec![(say!(cx, "drop"), Action::Drop { unit, item })];
        if view.content().items.get(&item).is_some_and(|item| item.is_wearable()) {
            offers.push((say!(cx, "equip", points = cost::EQUIP), Action::Equip { unit, item }));
        }
        chosen = row(ui, cx, view, item, offers).or(chosen);
    }
    if view.items_near(actor).next().is_some() {
        ui.label(strong(say!(cx, "pack-near"), 15.0, GOLD));
    }
    for (from, item) in view.items_near(actor) {
        let offer =
            (say!(cx, "pick-up", points = cost::PICK_UP), Action::PickUp { unit, item, from });
        chosen = row(ui, cx, view, item, vec![offer]).or(chosen);
    }
    chosen
}

fn row(
    ui: &mut Ui,
    cx: &mut Cx,
    view: &View,
    id: Id,
    offers: Vec<(String, Action)>,
) -> Option<Action> {
    let mut chosen = None;
    ui.horizontal(|ui| {
        widgets::icon(ui, cx, &words::item_icon(cx, view.content(), id), 38.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (label, action) in offers {
                let refusal = view.check(&action).err().map(|why| words::refusal(cx, why));
                if Button::new(label).small().disabled_because(refusal).show(ui, cx).clicked() {
                    chosen = Some(action);
                }
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(strong(words::item_name(cx, view.content(), id), 15.0, WHITE));
                let item = view.content().items.get(&id);
                ui.label(small(
                    item.map(|it| words::item(cx, view.content(), it)).unwrap_or_default(),
                ));
            });
        });
    });
    chosen
}

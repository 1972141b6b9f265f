//! Choosing and ordering the stages of a world.

use std::path::PathBuf;

use arena_documents::{Error, write_new};
use arena_kit::Cx;
use arena_kit::palette::{MIST, WHITE};
use arena_platformer_files::{Bundle, Parcel};
use arena_platformer_rules::Stage;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_screen::{forms, say};
use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::item::{Item, title_of};
use super::store::{Spot, Store};
use crate::words::complain;

const LIST_HEIGHT: f32 = 356.0;

/// A world in the making.
#[derive(Default)]
pub struct Binder {
    name: String,
    /// Each stage, after the card that it was taken from, if any.
    stages: Vec<(Option<Spot>, Parcel)>,
    /// The row that a stage has just moved to, and the button that the keyboard follows it to.
    moved: Option<(usize, &'static str)>,
}

/// How the making of a world ends.
pub enum Ending {
    Saved(PathBuf),
    Cancelled,
}

impl Binder {
    pub fn copy_of(world: &Bundle) -> Self {
        let stages = world.stages.iter().map(|stage| (None, stage.clone())).collect();
        Self { name: world.name.clone(), stages, moved: None }
    }

    pub fn is_empty(&self) -> bool {
        self.stages.is_empty()
    }

    /// Where a card comes in the world, from 1.
    pub fn place_of(&self, spot: &Spot) -> Option<usize> {
        self.stages.iter().position(|(from, _)| from.as_ref() == Some(spot)).map(|index| index + 1)
    }

    /// Adds the stages of a card, or takes them out again.
    pub fn toggle(&mut self, spot: &Spot, item: &Item, cx: &mut Cx) {
        if self.place_of(spot).is_some() {
            self.stages.retain(|(from, _)| from.as_ref() != Some(spot));
        } else if self.stages.len() + item.stages().len() > Bundle::MOST_STAGES {
            cx.notify(say!(cx, "windfall-shelf-world-full", most = Bundle::MOST_STAGES));
        } else {
            self.stages.extend(item.stages().iter().map(|it| (Some(spot.clone()), it.clone())));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<Ending> {
        ui.spacing_mut().item_spacing = vec2(4.0, 6.0);
        widgets::heading(ui, cx.text.get("windfall-shelf-new-world"));
        let (label, width) = (cx.text.get("windfall-shelf-world-name"), ui.available_width());
        let hint = cx.text.get("windfall-shelf-my-world");
        forms::field(ui, &mut self.name, label, &hint, Stage::LONGEST_NAME, width);
        ui.label(RichText::new(cx.text.get("windfall-shelf-pick")).size(15.0).color(MIST));
        let top = ui.cursor().top();
        forms::scrolling(ui, "picked", LIST_HEIGHT, |ui| self.show_list(ui, cx));
        ui.add_space((top + LIST_HEIGHT + 8.0 - ui.cursor().top()).max(0.0));

        let refusal = self.is_empty().then(|| cx.text.get("windfall-shelf-pick-first"));
        let save = Button::new(cx.text.get("windfall-shelf-save-world")).large().primary();
        if save.width(width).disabled_because(refusal).show(ui, cx).clicked() {
            match self.save(&Store::of(cx.home()), hint) {
                Ok(path) => return Some(Ending::Saved(path)),
                Err(fault) => complain(cx, "windfall-shelf-unsaved", &fault),
            }
        }
        let cancel = Button::new(cx.text.get("windfall-cancel")).small().width(width);
        cancel.show(ui, cx).clicked().then_some(Ending::Cancelled)
    }

    fn show_list(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let (last, mut pressed) = (self.stages.len().saturating_sub(1), None);
        let moved = self.moved.take();
        for (index, (_, stage)) in self.stages.iter().enumerate() {
            let name = title_of(cx, stage);
            let buttons = [
                ("windfall-edit/close", "windfall-shelf-take-out", None, None),
                ("windfall-menus/down", "windfall-shelf-later", Some(index + 1), Some(last)),
                ("windfall-menus/up", "windfall-shelf-earlier", index.checked_sub(1), Some(0)),
            ];
            let size = vec2(ui.available_width(), 34.0);
            ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
                for (sprite, label, to, end) in buttons {
                    let refusal =
                        (end == Some(index)).then(|| cx.text.get("windfall-shelf-at-end"));
                    let button =
                        IconButton::new(sprite, say!(cx, label, stage = &name)).size(size.y);
                    let button =
                        widgets::kept_in_view(button.disabled_because(refusal).show(ui, cx));
                    if button.enabled() && moved == Some((index, label)) {
                        button.request_focus();
                    }
                    if button.clicked() {
                        pressed = Some((index, to));
                        self.moved = to.filter(|_| button.has_focus()).map(|to| (to, label));
                    }
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    let line = strong(format!("{}  {name}", index + 1), 16.0, WHITE);
                    ui.add(Label::new(line).truncate());
                });
            });
        }
        match pressed {
            Some((index, Some(to))) => self.stages.swap(index, to),
            Some((index, None)) => drop(self.stages.remove(index)),
            None => {}
        }
    }

    fn save(&self, store: &Store, default_name: String) -> Result<PathBuf, Error> {
        let typed = Some(self.name.trim()).filter(|name| !name.is_empty());
        let stages = self.stages.iter().map(|(_, stage)| stage.clone()).collect();
        let world = Bundle { name: typed.map_or(default_name, str::to_owned), stages };
        write_new(&store.own(), &world.name, &world.to_text()?)
    }
}

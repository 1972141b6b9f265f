//! The forge's screen.

use std::path::PathBuf;

use arena_documents::Draft;
use arena_screen::{Cx, Desk, DeskEvent, Scene, widgets};
use arena_tactics_rules::{Content, Item};
use egui::{Rect, Ui, UiBuilder, vec2};

use crate::edit::Blank;
use crate::rack::Rack;
use crate::trial::Trial;
use crate::{Piece, bench, labels, smithy};

const MOST_SIZE: egui::Vec2 = vec2(1440.0, 780.0);
const GAP: f32 = 10.0;
/// The shares of the width that the rack and the smithy take. The bench has the rest.
const SHARES: [f32; 2] = [0.195, 0.345];
/// How much of its heat the item loses each tick.
const COOLING: f32 = 0.04;

/// The equipment builder. By default it starts on a new sword.
#[derive(Default)]
pub struct Forge {
    to_open: Option<PathBuf>,
    /// It needs the player's home and language, so it is made when first shown.
    desk: Option<Desk<Piece>>,
    rack: Rack,
    trial: Option<Trial>,
    /// 1 as the hammer falls, and 0 once the sparks are gone.
    heat: f32,
}

impl Forge {
    /// Starts on an item's file.
    pub fn open(path: impl Into<PathBuf>) -> Self {
        Self { to_open: Some(path.into()), ..Self::default() }
    }

    /// The item on the anvil, once the forge has been shown.
    pub fn item(&self) -> Option<&Item> {
        self.desk.as_ref().map(|desk| &desk.value().0)
    }
}

/// A new item with a name in the player's language.
pub fn blank_draft(cx: &Cx, blank: Blank) -> Draft<Piece> {
    let name = cx.text.get(&format!("forge-new-{}.name", <&str>::from(blank)));
    Draft::new(cx.home(), Piece(blank.named(&name)))
}

fn new_desk(cx: &Cx) -> Desk<Piece> {
    Desk::new(blank_draft(cx, Blank::Weapon)).checked_by(|piece, text| {
        piece.0.check(Content::built_in()).err().map(|fault| labels::fault(text, &fault))
    })
}

impl Scene for Forge {
    fn enter(&mut self, cx: &mut Cx) {
        self.rack.restock(cx);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let desk = self.desk.get_or_insert_with(|| new_desk(cx));
        if let Some(path) = self.to_open.take() {
            desk.open(&path, cx);
        }
        let shown = desk.show(ui, cx, |_, _, _| {});
        if shown.events.iter().any(|event| *event != DeskEvent::Travelled) {
            self.rack.restock(cx);
        }
        if !shown.events.is_empty() {
            self.trial = None;
        }

        let [left, middle, right] = columns(shown.body);
        column(ui, left, |ui| self.rack.show(ui, cx, desk));
        let wants_trial =
            column(ui, middle, |ui| smithy::show(ui, cx, &mut desk.edit().0, self.heat));
        if let Some(item) = column(ui, right, |ui| bench::show(ui, cx, &desk.value().0)) {
            desk.edit().0 = item;
            cx.sound.play("parry");
            self.heat = 1.0;
        }

        self.trial.take_if(|trial| !trial.show(ui, cx));
        if wants_trial {
            self.trial = Trial::new(desk.value().0.clone());
        }
    }

    fn tick(&mut self, _: &mut Cx) {
        self.heat = (self.heat - COOLING).max(0.0);
        self.trial.iter_mut().for_each(Trial::tick);
    }

    fn is_animating(&self) -> bool {
        self.heat > 0.0 || self.trial.as_ref().is_some_and(Trial::is_running)
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.desk.as_mut().is_none_or(|desk| desk.may_close(cx))
    }

    fn least_room(&self) -> egui::Vec2 {
        arena_screen::LAYOUT_SIZE
    }
}

fn columns(body: Rect) -> [Rect; 3] {
    let all = Rect::from_center_size(body.center(), body.size().min(MOST_SIZE)).shrink(GAP / 2.0);
    let (left, rest) = all.split_left_right_at_x(all.left() + all.width() * SHARES[0]);
    let (middle, right) = rest.split_left_right_at_x(rest.left() + all.width() * SHARES[1]);
    [left, middle, right].map(|rect| rect.shrink(GAP / 2.0))
}

/// A panel that fills `rect`.
fn column<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.painter().add(widgets::panel().inner_margin(0).paint(rect));
    contents(&mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(12.0))))
}

//! The panel about the selected card, and what can be done with it.

use std::path::Path;

use arena_kit::palette::{GOLD, LIME, MIST, ORANGE, SAND, SKY, WHITE};
use arena_kit::{Cx, Watch};
use arena_platformer_editor::{Editor, Work};
use arena_platformer_screens::{View, stage_name};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_screen::{forms, icons, say};
use egui::{Color32, CornerRadius, Label, RichText, Sense, Ui, vec2};

use super::binder::Binder;
use super::card::{self, CLOCK, GHOST, PROOF, WARNING};
use super::dialog::Dialog;
use super::gallery::{Exhibit, Loaded, Unfit};
use super::item::{Item, title_of};
use super::store::{Rack, Spot, file_name};
use crate::words;

const GAP: f32 = 6.0;
const PICTURE_HEIGHT: f32 = 170.0;
/// A world has one button fewer, whose room its list may take.
const CONTENTS_HEIGHT: f32 = 216.0;
/// From the top of the panel to its first button, so that the buttons keep still.
const FACTS_HEIGHT: f32 = 320.0;

/// What a button asks of the page.
pub enum Wish {
    Ask(Dialog),
    Bind(Binder),
}

/// The selected card.
pub struct Details<'a> {
    pub rack: Rack,
    pub spot: &'a Spot,
    pub loaded: &'a Loaded,
    /// Whether its first button is to get the keyboard.
    pub takes_focus: bool,
}

impl Details<'_> {
    pub fn show(&self, ui: &mut Ui, cx: &mut Cx) -> Option<Wish> {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let exhibit = match self.loaded {
            Ok(exhibit) => exhibit,
            Err(unfit) => return self.show_fault(ui, cx, unfit),
        };
        let top = ui.cursor().top();
        ui.scope(|ui| facts(ui, cx, exhibit, self.rack));
        ui.add_space((top + FACTS_HEIGHT - ui.cursor().top()).max(0.0));
        self.show_ways_to_play(ui, cx, &exhibit.item);
        let edit = self.show_edit(ui, cx, &exhibit.item);
        let Spot::File(path) = self.spot else { return edit };
        edit.or(show_filing(ui, cx, path, &exhibit.item).map(Wish::Ask))
    }

    fn show_fault(&self, ui: &mut Ui, cx: &mut Cx, unfit: &Unfit) -> Option<Wish> {
        widgets::icon(ui, cx, WARNING, 96.0);
        ui.label(strong(cx.text.get(unfit.headline()), 22.0, ORANGE));
        ui.label(RichText::new(&unfit.cause).size(15.0));
        ui.label(RichText::new(cx.text.get("windfall-shelf-untouched")).size(15.0).color(MIST));
        let Spot::File(path) = self.spot else { return None };
        let mut button =
            |cx: &mut Cx, label, icon| forms::wide(ui, cx.text.get(label), icon).show(ui, cx);
        let edit =
            unfit.is_mendable.then(|| button(cx, "windfall-shelf-edit", "windfall-edit/brush"));
        let place = button(cx, "windfall-shelf-where", icons::FOLDER);
        let delete = button(cx, "windfall-delete", "windfall-edit/delete");
        if self.takes_focus {
            edit.as_ref().unwrap_or(&place).request_focus();
        }
        if edit.is_some_and(|edit| edit.clicked()) {
            cx.push(Editor::open(path));
        }
        let ask =
            delete.clicked().then(|| Dialog::Delete { path: path.clone(), name: file_name(path) });
        ask.or(place.clicked().then(|| Dialog::Place(path.clone()))).map(Wish::Ask)
    }

    fn show_ways_to_play(&self, ui: &mut Ui, cx: &mut Cx, item: &Item) {
        let (race, watch) = match item {
            Item::Run(..) => ("windfall-shelf-race-run", "windfall-shelf-watch-run"),
            _ => ("windfall-shelf-race-maker", "windfall-shelf-watch-proof"),
        };
        let play = Button::new(cx.text.get("windfall-play")).large().primary();
        let play = play.icon("windfall/pip-face-0").width(ui.available_width()).show(ui, cx);
        if self.takes_focus {
            play.request_focus();
        }
        let mut outing = play.clicked().then(|| item.outing(0));
        if self.rack != Rack::BuiltIn {
            let lacking = cx.text.get("windfall-shelf-needs-proof");
            let button = forms::wide(ui, cx.text.get(race), GHOST);
            let button = button.disabled_because((!item.has_rival()).then(|| lacking.clone()));
            outing = outing.or(button.show(ui, cx).clicked().then(|| item.race()));
            let is_bare = matches!(item, Item::Stage(stage) if stage.proof().is_none());
            let button = forms::wide(ui, cx.text.get(watch), "windfall-edit/play");
            if !matches!(item, Item::World(_))
                && button.disabled_because(is_bare.then_some(lacking)).show(ui, cx).clicked()
                && let Some(replay) = item.replay()
            {
                cx.push(Watch::new(View::default(), replay));
            }
        }
        if let Some(outing) = outing.flatten() {
            outing.start(cx);
        }
    }

    /// Only a stage of the player's own is edited in place.
    fn show_edit(&self, ui: &mut Ui, cx: &mut Cx, item: &Item) -> Option<Wish> {
        let own = match (self.rack, self.spot, item) {
            (Rack::Own, Spot::File(path), Item::Stage(_)) => Some(path),
            _ => None,
        };
        let label = if own.is_some() { "windfall-shelf-edit" } else { "windfall-shelf-edit-copy" };
        if !forms::wide(ui, cx.text.get(label), "windfall-edit/brush").show(ui, cx).clicked() {
            return None;
        }
        match (own, item) {
            (Some(path), _) => cx.push(Editor::open(path)),
            (_, Item::World(world)) => return Some(Wish::Bind(Binder::copy_of(world))),
            (_, Item::Stage(it) | Item::Run(_, it)) => {
                // A second name that nobody sees would outlive a change of the first.
                let mut copy = Work::from(it);
                let [name, portuguese, _] = copy.names();
                (*name, *portuguese) = (stage_name(cx, it.stage()).to_owned(), String::new());
                cx.push(Editor::copy_of(copy));
            }
        }
        None
    }
}

fn show_filing(ui: &mut Ui, cx: &mut Cx, path: &Path, item: &Item) -> Option<Dialog> {
    let export = forms::wide(ui, cx.text.get("desk-export"), icons::EXPORT).show(ui, cx);
    let export = export.on_hover_text(cx.text.get("desk-export-hint")).clicked();
    let half = (ui.available_width() - GAP) / 2.0;
    let buttons =
        [("windfall-shelf-where", icons::FOLDER), ("windfall-delete", "windfall-edit/delete")];
    let row = ui.horizontal(|ui| {
        buttons.map(|(label, icon)| {
            Button::new(cx.text.get(label)).small().icon(icon).width(half).show(ui, cx).clicked()
        })
    });
    match (export, row.inner) {
        (true, _) => Some(Dialog::export(cx, path, item.name())),
        (_, [true, _]) => Some(Dialog::Place(path.to_owned())),
        (_, [_, true]) => Some(Dialog::Delete { path: path.to_owned(), name: item.title(cx) }),
        _ => None,
    }
}

fn facts(ui: &mut Ui, cx: &mut Cx, exhibit: &Exhibit, rack: Rack) {
    let item = &exhibit.item;
    let is_world = matches!(item, Item::World(_));
    if !is_world {
        let size = vec2(ui.available_width(), PICTURE_HEIGHT);
        let (room, _) = ui.allocate_exact_size(size, Sense::hover());
        card::picture(ui, exhibit, room, CornerRadius::same(10));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Label::new(strong(item.title(cx), 23.0, WHITE)).truncate());
    ui.add(Label::new(RichText::new(item.byline(cx)).color(SAND)).truncate());
    if is_world {
        forms::scrolling(ui, "stages", CONTENTS_HEIGHT, |ui| contents(ui, cx, exhibit));
    }
    ui.add_space(4.0);
    match exhibit.best() {
        Some(ticks) => fact(ui, cx, CLOCK, timed(cx, "windfall-best-stands", ticks), GOLD),
        None => fact(ui, cx, CLOCK, cx.text.get("windfall-no-time"), MIST),
    }
    if rack != Rack::BuiltIn {
        let (sprite, words, colour) = evidence(cx, exhibit);
        fact(ui, cx, sprite, words, colour);
    }
}

/// What its file shows about whether it can be won.
fn evidence(
    cx: &Cx,
    Exhibit { item, lacks_goal, is_confirmed, .. }: &Exhibit,
) -> (&'static str, String, Color32) {
    let has_lost_proof = item.stages().iter().any(|stage| stage.has_lost_proof());
    match (item, item.proof_ticks()) {
        (Item::Run(..), _) if !is_confirmed => {
            (WARNING, cx.text.get("windfall-shelf-run-unconfirmed"), ORANGE)
        }
        (Item::Run(run, _), _) => {
            let is_won = run.outcome.as_deref() == Some("won");
            let message = if is_won { "windfall-shelf-run-won" } else { "windfall-shelf-run-ends" };
            (GHOST, timed(cx, message, run.script.ticks()), SKY)
        }
        (_, Some(ticks)) => (PROOF, timed(cx, "windfall-shelf-proof-time", ticks), LIME),
        _ if *lacks_goal => (WARNING, cx.text.get("windfall-shelf-no-goal"), ORANGE),
        _ if has_lost_proof => (WARNING, cx.text.get("windfall-shelf-lost-proof"), ORANGE),
        _ => ("windfall-menus/secret", cx.text.get("windfall-shelf-no-proof"), MIST),
    }
}

fn timed(cx: &Cx, message: &str, ticks: u32) -> String {
    say!(cx, message, time = words::time(cx, ticks))
}

fn fact(ui: &mut Ui, cx: &Cx, sprite: &str, words: String, colour: Color32) {
    ui.horizontal(|ui| {
        widgets::icon(ui, cx, sprite, 26.0);
        ui.add(Label::new(RichText::new(words).size(15.0).color(colour)).truncate());
    });
}

/// The stages of a world, from any of which it can be played.
fn contents(ui: &mut Ui, cx: &mut Cx, exhibit: &Exhibit) {
    for (index, (stage, best)) in exhibit.item.stages().iter().zip(&exhibit.bests).enumerate() {
        ui.horizontal(|ui| {
            let label = say!(cx, "windfall-shelf-play-from", number = index + 1);
            let play = widgets::IconButton::new("windfall-edit/play", label).size(34.0);
            if widgets::kept_in_view(play.show(ui, cx)).clicked()
                && let Some(outing) = exhibit.item.outing(index)
            {
                outing.start(cx);
            }
            let name = format!("{}  {}", index + 1, title_of(cx, stage));
            let colour = if best.is_some() { GOLD } else { WHITE };
            ui.add(Label::new(strong(name, 16.0, colour)).truncate());
        });
    }
}

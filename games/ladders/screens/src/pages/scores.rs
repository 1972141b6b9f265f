//! The high scores, which is also where a game ends.

use std::path::{Path, PathBuf};

use arena_kit::palette::{GOLD, SAND};
use arena_kit::{Cx, Replay, Run, Scene, Watch};
use arena_ladders_rules::{Ladders, Mode};
use arena_screen::Backdrop;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Choice, Page};
use egui::text::{CCursor, CCursorRange};
use egui::{Align, Key, Layout, TextEdit, Ui};

use super::{rooftops, rows};
use crate::scores::{self, LONGEST_NAME, Listing, Table};
use crate::{Cabinet, game, mode_name};

/// The table of each mode.
pub struct ScoresPage {
    mode: Mode,
    listing: Listing,
    last: Option<LastGame>,
    has_focused: bool,
}

/// The game that has just ended.
struct LastGame {
    replay: Replay<Ladders>,
    score: u32,
    file: Option<PathBuf>,
    name: Name,
}

enum Name {
    Unasked,
    Typing(String),
    Settled,
}

impl ScoresPage {
    /// One that opens at a mode's table.
    pub fn of(mode: Mode) -> Self {
        Self { mode, listing: Listing::default(), last: None, has_focused: false }
    }

    /// One that asks for a name if the run, which was saved in `file`, has a place.
    pub(crate) fn after(run: &Run<Ladders>, file: Option<PathBuf>) -> Self {
        let (replay, score) = (Replay::of(run), run.state().score);
        let last = LastGame { replay, score, file, name: Name::Unasked };
        Self { last: Some(last), ..Self::of(run.setup().mode) }
    }

    fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let label = if self.last.is_some() { "run-again" } else { "ladders-play" };
        let play = Button::new(cx.text.get(label)).small().primary().width(150.0).show(ui, cx);
        // Until the table has come, a name may yet be asked for, and a press must not skip that.
        let is_waiting = self.last.as_ref().is_some_and(|last| !matches!(last.name, Name::Settled));
        let is_covered = ui.memory(|memory| memory.top_modal_layer().is_some());
        if !is_waiting && !is_covered && !std::mem::replace(&mut self.has_focused, true) {
            play.request_focus();
        }
        if play.clicked() && !is_waiting {
            cx.replace(game::fresh(self.mode, self.listing.wait()));
        }
        if let Some(last) = &self.last
            && Button::new(cx.text.get("ladders-watch-last")).small().show(ui, cx).clicked()
        {
            cx.push(Watch::new(
                Cabinet::with_best(self.listing.wait().best()),
                last.replay.clone(),
            ));
        }
        let modes = [Mode::Arcade, Mode::Classic].map(|mode| (mode, mode_name(cx, mode)));
        if Choice::new(&mut self.mode, modes).show(ui, cx).changed() {
            self.listing = Listing::start(cx.home(), self.mode);
        }
        if let Some(table) = self.listing.poll(ui.ctx()) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| ghost_switch(ui, cx, table));
        }
    }
}

fn ghost_switch(ui: &mut Ui, cx: &mut Cx, table: &mut Table) {
    let sides = [(true, "ladders-ghost-on"), (false, "ladders-ghost-off")];
    let sides = sides.map(|(is_on, label)| (is_on, cx.text.get(label)));
    if Choice::new(&mut table.has_ghost, sides).show(ui, cx).changed()
        && let Err(fault) = scores::set_ghost(cx.home(), table.has_ghost)
    {
        game::complain(cx, "ladders-unnoted", &fault);
    }
}

impl LastGame {
    fn place(&self, table: &Table) -> Option<usize> {
        table.entries.iter().position(|entry| Some(&entry.file) == self.file.as_ref())
    }

    fn settle_name(&mut self, ui: &Ui, cx: &mut Cx, table: &mut Table) {
        let Some(place) = self.place(table) else { return self.name = Name::Settled };
        let is_opening = matches!(self.name, Name::Unasked);
        if is_opening {
            self.name = Name::Typing(table.name.clone());
        }
        let Name::Typing(name) = &mut self.name else { return };
        let title = cx.text.with("ladders-placed", &[("place", (place + 1).into())]);
        let shown = widgets::dialog(ui, cx, &title, |ui, cx| {
            ui.vertical_centered(|ui| name_form(ui, cx, self.score, name)).inner
        });
        // A player who is still pressing jump may have typed a space over the name.
        if shown.inner && !name.trim().is_empty() {
            let entry = &mut table.entries[place];
            entry.note.name = name.trim().to_owned();
            sign(cx, &entry.file, name);
        }
        if shown.inner || shown.back {
            self.name = Name::Settled;
        }
    }
}

fn sign(cx: &mut Cx, file: &Path, name: &str) {
    if let Err(fault) = scores::rename(cx.home(), file, name) {
        game::complain(cx, "ladders-unnoted", &fault);
    }
}

/// Says whether the name has been accepted.
fn name_form(ui: &mut Ui, cx: &mut Cx, score: u32, name: &mut String) -> bool {
    widgets::icon(ui, cx, "ladders/trophy", 80.0);
    ui.label(strong(cx.text.with("ladders-points", &[("count", score.into())]), 30.0, GOLD));
    let label = cx.text.get("ladders-your-name");
    ui.label(strong(&label, 15.0, SAND));
    let edit = TextEdit::singleline(name).char_limit(LONGEST_NAME).desired_width(300.0).margin(9);
    let mut field = edit.hint_text(cx.text.get("ladders-nameless")).show(ui);
    let is_entered = field.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
        field.response.request_focus();
        let whole = CCursorRange::two(CCursor::new(0), CCursor::new(name.chars().count()));
        field.state.cursor.set_char_range(Some(whole));
        field.state.store(ui.ctx(), field.response.id);
    }
    field.response.response.accessible_name(label);
    Button::new(cx.text.get("ladders-sign")).primary().width(300.0).show(ui, cx).clicked()
        || is_entered
}

impl Scene for ScoresPage {
    fn enter(&mut self, cx: &mut Cx) {
        self.listing = Listing::start(cx.home(), self.mode);
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        rooftops(ui, cx, 0.3);
        let title = match &self.last {
            Some(last) => cx.text.with("ladders-you-scored", &[("score", last.score.into())]),
            None => cx.text.get("ladders-high-scores"),
        };
        let shown = Page::new(title).width(920.0).show(ui, cx, |ui, cx| {
            ui.horizontal(|ui| self.toolbar(ui, cx));
            ui.add_space(6.0);
            if let Some(table) = self.listing.poll(ui.ctx()) {
                rows::show(
                    ui,
                    cx,
                    self.mode,
                    table,
                    self.last.as_ref().and_then(|it| it.place(table)),
                );
            }
        });
        if let (Some(last), Some(table)) = (&mut self.last, self.listing.poll(ui.ctx())) {
            last.settle_name(ui, cx, table);
        }
        if shown.back {
            cx.pop();
        }
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        if let Some(LastGame { file: Some(file), name: Name::Typing(name), .. }) = &self.last
            && !name.trim().is_empty()
        {
            sign(cx, file, name);
        }
        true
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }
}

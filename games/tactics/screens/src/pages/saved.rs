//! Unfinished matches and replays.

use std::path::PathBuf;

use arena_screen::palette::{ORANGE, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, Choice, Page};
use arena_screen::{Cx, Scene};
use arena_system::{IN_BROWSER, fs, time::SystemTime};
use arena_tactics_files::{RecordedMatch, Recording};
use arena_tactics_rules::Mode;
use egui::{Align, Layout, Ui};

use crate::board::Banner;
use crate::hud::{result, small};
use crate::{Battle, Replay, words};
use arena_tactics_files::Shelf;

/// The page that lists what has been saved.
pub struct SavedGames {
    shelf: Shelf,
    entries: Vec<Entry>,
    /// The file that the player is being asked about deleting.
    doomed: Option<PathBuf>,
}

struct Entry {
    path: PathBuf,
    changed: SystemTime,
    /// Files are read one a frame, as they scroll into view.
    summary: Option<Result<Summary, String>>,
}

struct Summary {
    mode: Mode,
    title: String,
    state: String,
}

impl Default for SavedGames {
    fn default() -> Self {
        Self { shelf: Shelf::Matches, entries: Vec::new(), doomed: None }
    }
}

impl Summary {
    fn of(cx: &Cx, record: &Recording, state: String) -> Self {
        let monsters = record.level().monsters().map(|_| words::side(cx, Banner::Monsters));
        let players = record.players().iter().map(|it| words::player(cx, *it));
        let players: Vec<_> = players.chain(monsters).collect();
        let title =
            words::list([words::map_named(cx, &record.setup().map.name), players.join(" × ")]);
        Self { mode: record.setup().mode, title, state }
    }
}

impl Entry {
    fn read(&self, cx: &Cx, shelf: Shelf) -> Result<Summary, arena_documents::Error> {
        if shelf == Shelf::Matches {
            let game = RecordedMatch::load(&self.path)?;
            let round = words::round(cx, game.game().level(), game.game().turn().round);
            return Ok(Summary::of(cx, game.recording(), round));
        }
        let record = Recording::load(&self.path)?;
        let verdict = record.outcome().map(|outcome| result::verdict(cx, record.level(), outcome));
        Ok(Summary::of(cx, &record, verdict.unwrap_or_default()))
    }

    fn open(&self, cx: &mut Cx, shelf: Shelf) {
        let opened = match shelf {
            Shelf::Matches => {
                Battle::resume(&self.path, cx.home()).map(|battle| cx.replace(battle))
            }
            _ => Recording::load(&self.path).map(|record| cx.push(Replay::new(record))),
        };
        opened.unwrap_or_else(|fault| cx.notify(fault.to_string()));
    }

    fn describe(&self, ui: &mut Ui, cx: &Cx) {
        let age = self.changed.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        let when = (jiff::Timestamp::UNIX_EPOCH.checked_add(age))
            .map(|it| jiff::ZonedDateTime::new(it, jiff::tz::TimeZone::system()))
            .map(|it| it.strftime("%Y-%m-%d %H:%M").to_string());
        ui.spacing_mut().item_spacing.y = 0.0;
        match &self.summary {
            Some(Ok(summary)) => {
                ui.add(egui::Label::new(strong(&summary.title, 16.0, WHITE)).truncate());
                let mode = words::variant(cx, "mode", summary.mode);
                ui.label(small(words::list([
                    when.unwrap_or_default(),
                    mode,
                    summary.state.clone(),
                ])));
            }
            Some(Err(fault)) => _ = ui.label(small(fault).color(ORANGE)),
            None => _ = ui.label("…"),
        }
    }

    /// Says whether Delete was pressed.
    fn show(&self, ui: &mut Ui, cx: &mut Cx, shelf: Shelf) -> bool {
        let mode = self
            .summary
            .iter()
            .flatten()
            .map(|it| format!("ui/mode-{}", <&str>::from(it.mode)))
            .next();
        widgets::icon(ui, cx, mode.as_deref().unwrap_or("icon/unknown"), 46.0);
        let buttons = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label =
                if shelf == Shelf::Matches { say!(cx, "continue") } else { say!(cx, "watch") };
            if Button::new(label).small().primary().show(ui, cx).clicked() {
                self.open(cx, shelf);
            }
            let delete = Button::new(say!(cx, "delete")).small().show(ui, cx).clicked();
            ui.vertical(|ui| self.describe(ui, cx));
            delete
        });
        buttons.inner
    }
}

impl SavedGames {
    fn list(&mut self, cx: &Cx) {
        let entry = |(changed, path)| Entry { path, changed, summary: None };
        self.entries = self.shelf.files(cx.home()).into_iter().map(entry).collect();
    }

    fn show_entries(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let shelves = [
            (Shelf::Matches, say!(cx, "saved-matches")),
            (Shelf::Replays, say!(cx, "saved-replays")),
        ];
        if Choice::new(&mut self.shelf, shelves).width(ui.available_width()).show(ui, cx).changed()
        {
            self.list(cx);
        }
        if self.entries.is_empty() {
            let none =
                if self.shelf == Shelf::Matches { "saved-no-matches" } else { "saved-no-replays" };
            ui.add_sized([ui.available_width(), 120.0], egui::Label::new(say!(cx, none)));
        }
        let mut may_read = true;
        for entry in &mut self.entries {
            let row = ui.horizontal(|ui| entry.show(ui, cx, self.shelf));
            if row.inner {
                self.doomed = Some(entry.path.clone());
            }
            if entry.summary.is_none()
                && ui.is_rect_visible(row.response.rect)
                && std::mem::take(&mut may_read)
            {
                entry.summary = Some(entry.read(cx, self.shelf).map_err(|fault| fault.to_string()));
                ui.ctx().request_repaint();
            }
        }
        if !IN_BROWSER {
            ui.label(small(self.shelf.folder(cx.home()).display().to_string()));
        }
    }

    fn ask_about_deleting(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(path) = self.doomed.take() else { return };
        match crate::hud::ask(ui, cx, "delete", say!(cx, "delete-warning")) {
            Some(true) => {
                fs::remove_file(path).unwrap_or_else(|fault| cx.notify(fault.to_string()));
                self.list(cx);
            }
            Some(false) => {}
            None => self.doomed = Some(path),
        }
    }
}

impl Scene for SavedGames {
    fn enter(&mut self, cx: &mut Cx) {
        self.list(cx);
        if self.entries.is_empty() && !Shelf::Replays.files(cx.home()).is_empty() {
            self.shelf = Shelf::Replays;
            self.list(cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let page = Page::new(say!(cx, "saved-games")).width(900.0);
        if page.show(ui, cx, |ui, cx| self.show_entries(ui, cx)).back {
            cx.pop();
        }
        self.ask_about_deleting(ui, cx);
    }
}

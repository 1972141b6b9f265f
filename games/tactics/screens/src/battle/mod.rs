//! The battle screen.

mod bar;
mod dialogs;
mod field;
mod hints;
mod intent;
mod markings;
mod orders;
mod pack;
mod table;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_hex::Hex;
use arena_screen::{Backdrop, Cx, Scene};
use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, RecordedMatch, built_in_maps};
use arena_tactics_rules::{Map, Setup, Side, Unit, UnitId, View, Viewer, ready_teams};
use egui::{Pos2, Ui};

use crate::hud::result::Fortune;
use crate::theatre::Theatre;
use dialogs::Dialog;
use hints::Hints;
use orders::{Command, Orders};
use table::Table;

/// The teams of a quick battle: the player's, then the bot's.
const FIRST_TEAMS: [&str; 2] = ["company", "wolves"];

/// A match in play on this machine, against bots or people who take turns at the screen.
pub struct Battle {
    table: Table,
    /// One for each alliance that people play or, if bots play them all, one that sees everything.
    seats: Vec<Seat>,
    /// The seat that the screen shows.
    showing: usize,
    /// The side that the board is hidden until.
    curtain: Option<Side>,
    orders: Orders,
    dialog: Option<Dialog>,
    hints: Hints,
    shows_log: bool,
    has_shown_result: bool,
    save_fault: Option<String>,
}

struct Seat {
    theatre: Theatre,
    /// The chapters of the match that the theatre has been sent.
    chapters: usize,
}

impl Battle {
    /// A skirmish against an easy bot, on `map` or on the one for newcomers.
    pub fn quick(map: Option<Arc<Map>>, home: &Path) -> Result<Self, Box<dyn Error>> {
        let map = map.unwrap_or_else(|| built_in_maps()[0].1.clone());
        let teams = FIRST_TEAMS.iter().filter_map(|team| ready_teams().get(*team).cloned());
        let setup = Setup::free_for_all(map, teams, Seed::from(0));
        Self::start(setup, vec![Player::Human, Player::Bot(Difficulty::Easy)], home)
    }

    /// A new match, with a fresh seed in place of the set-up's.
    pub fn start(setup: Setup, players: Vec<Player>, home: &Path) -> Result<Self, Box<dyn Error>> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|fault| fault.to_string())?;
        let game = RecordedMatch::start(Setup { seed: seed.into(), ..setup }, players)?;
        Ok(Self::new(game, None, home))
    }

    /// Goes on with a saved match.
    pub fn resume(save: &Path, home: &Path) -> Result<Self, arena_documents::Error> {
        Ok(Self::new(RecordedMatch::load(save)?, Some(save.to_owned()), home))
    }

    /// Plays `game`, and keeps it in `save` or in a new file under `home`.
    pub fn new(game: RecordedMatch, save: Option<PathBuf>, home: &Path) -> Self {
        let table = Table::new(game, save, home);
        let mut viewers: Vec<_> = table.people().into_iter().map(Viewer::Alliance).collect();
        viewers.extend(viewers.is_empty().then_some(Viewer::Omniscient));
        let seat = |viewer| {
            let mut theatre = Theatre::new(table.level().clone(), viewer);
            theatre.cut_to(viewer, table.events(viewer, 0));
            theatre.look_at_own_side();
            Seat { theatre, chapters: table.chapters() }
        };
        let seats: Vec<_> = viewers.into_iter().map(seat).collect();
        let first = || table.waiting_for().or(table.last_person());
        Self {
            curtain: (seats.len() > 1).then(first).flatten(),
            seats,
            table,
            showing: 0,
            orders: Orders::default(),
            dialog: None,
            hints: Hints::default(),
            shows_log: true,
            has_shown_result: false,
            save_fault: None,
        }
    }

    /// What the screen shows.
    pub fn view(&self) -> &View {
        self.theatre().view()
    }

    /// The side that may be given an order now, if the screen is waiting for one.
    pub fn commander(&self) -> Option<Side> {
        let is_ready = self.curtain.is_none() && self.is_up_to_date();
        self.table.waiting_for().filter(|side| is_ready && self.view().is_privy_to(*side))
    }

    /// Where on the screen a hex is.
    pub fn point_of(&self, hex: Hex) -> Pos2 {
        self.theatre().camera.to_screen(crate::board::centre(hex))
    }

    fn theatre(&self) -> &Theatre {
        &self.seats[self.showing].theatre
    }

    fn theatre_mut(&mut self) -> &mut Theatre {
        &mut self.seats[self.showing].theatre
    }

    fn is_up_to_date(&self) -> bool {
        self.theatre().is_idle() && self.seats[self.showing].chapters == self.table.chapters()
    }

    fn selected_unit(&self) -> Option<&Unit> {
        self.view().unit(self.orders.selected?)
    }

    /// Sends the theatre what has happened since it last heard.
    fn catch_up(&mut self) {
        let Seat { theatre, chapters } = &mut self.seats[self.showing];
        let news = self.table.events(theatre.view().viewer(), *chapters);
        news.for_each(|event| theatre.send(event.clone()));
        *chapters = self.table.chapters();
    }

    fn lift_curtain(&mut self, side: Side) {
        let seat = self.seats.iter().position(|seat| seat.theatre.view().is_privy_to(side));
        (self.showing, self.curtain) = (seat.unwrap_or(0), None);
        self.orders = Orders::default();
    }

    /// Moves on from a board that has nothing more to play.
    fn when_still(&mut self, cx: &mut Cx) {
        if let Some(fortune) = self.fortune().filter(|_| !self.has_shown_result) {
            (self.has_shown_result, self.dialog) = (true, Some(Dialog::Result));
            cx.sound.play(if fortune == Fortune::Victory { "victory" } else { "defeat" });
            // Hints are for the first battle that one plays to its end.
            cx.options.hints &= self.table.people().is_empty() || self.view().turn().round < 3;
        }
        match self.table.waiting_for() {
            Some(side) if self.view().is_privy_to(side) => self.keep_orders_going(side, cx),
            other => self.curtain = other,
        }
    }

    fn first_unit(&self, side: Side) -> Option<UnitId> {
        self.view().units_of(side).next().map(|unit| unit.id)
    }
}

impl Scene for Battle {
    fn tick(&mut self, cx: &mut Cx) {
        if let Some(fault) = self.table.fault().filter(|it| self.save_fault.as_ref() != Some(it)) {
            cx.notify(say!(cx, "save-failed", cause = &fault));
            self.save_fault = Some(fault);
        }
        if self.curtain.is_some() || self.dialog == Some(Dialog::Menu) {
            return;
        }
        // Bots wait for the board, so that a match of bots alone does not race ahead of it.
        if self.theatre().is_nearly_idle() {
            self.table.think();
        }
        self.catch_up();
        self.theatre_mut().tick(cx);
        if self.is_up_to_date() {
            self.when_still(cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        match self.curtain {
            Some(side) if dialogs::curtain(ui, cx, side) => self.lift_curtain(side),
            Some(_) => {}
            None => {
                // A dialog opened by Escape must not be closed by the same press.
                let had_dialog = self.dialog.is_some();
                self.show_field(ui, cx);
                if had_dialog {
                    self.show_dialog(ui, cx);
                } else if self.dialog.is_some() {
                    ui.ctx().request_repaint();
                }
            }
        }
    }

    fn is_animating(&self) -> bool {
        let is_waiting = match self.commander() {
            Some(_) => self.orders.is_settled(),
            None => self.has_shown_result,
        };
        let is_paused = self.curtain.is_some() || self.dialog == Some(Dialog::Menu);
        !is_paused && (!is_waiting || self.theatre().is_animating())
    }

    fn tune(&self) -> Option<&str> {
        Some("battle")
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}

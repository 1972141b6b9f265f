//! The battle screen.

mod bar;
mod curtain;
mod dialogs;
mod field;
mod hints;
mod intent;
mod keeper;
mod local;
mod markings;
mod orders;
mod pack;
mod table;

use arena_hex::Hex;
use arena_screen::{Backdrop, Cx, Scene};
use arena_tactics_rules::{Side, Unit, View};
use egui::{Pos2, Ui};

pub use keeper::{Occasion, Settle};
pub(crate) use table::{Exit, Keeping, Table};

use crate::hud::{result::Fortune, rewards::Rewards};
use crate::theatre::Theatre;
use dialogs::Dialog;
use hints::Hints;
use orders::{Command, Orders};

/// The ticks without a press that must pass before one counts, after hurrying someone else's turn,
/// dismissing a hint or dropping the curtain. Without them, one tap too many would give an order or show a board.
const LULL: u32 = 40;

/// A match in play, as the people at this screen know it.
pub struct Battle {
    table: Box<dyn Table>,
    /// One for each of the table's viewers.
    seats: Vec<Seat>,
    /// The seat that the screen shows.
    showing: usize,
    /// Whether the board is hidden until the next person is ready.
    is_curtained: bool,
    /// The ticks left of a [`LULL`].
    lull: u32,
    orders: Orders,
    /// Whether the mouse has been used since the arrow keys. One that only lies there points at nothing.
    is_mouse_in_use: bool,
    dialog: Option<Dialog>,
    shows_log: bool,
    rewards: Rewards,
    has_shown_result: bool,
    has_told_of_fault: bool,
    has_told_of_defeat: bool,
}

struct Seat {
    theatre: Theatre,
    /// How much of the table's progress the theatre has been sent.
    progress: usize,
    hints: Hints,
}

impl Battle {
    /// Shows the match as it was at `progress`, and plays what has happened since.
    pub(crate) fn at(table: impl Table + 'static, progress: usize) -> Self {
        let seat = |viewer| {
            let mut theatre = Theatre::new(table.level(), viewer);
            theatre.cut_to(viewer, &table.events(viewer, 0..progress));
            theatre.open();
            Seat { theatre, progress, hints: Hints::default() }
        };
        let seats: Vec<_> = table.viewers().into_iter().map(seat).collect();
        Self {
            table: Box::new(table),
            is_curtained: seats.len() > 1,
            seats,
            showing: 0,
            lull: 0,
            orders: Orders::default(),
            is_mouse_in_use: false,
            dialog: None,
            shows_log: true,
            rewards: Rewards::default(),
            has_shown_result: false,
            has_told_of_fault: false,
            has_told_of_defeat: false,
        }
    }

    /// What the screen shows.
    pub fn view(&self) -> &View {
        self.theatre().view()
    }

    /// The side that may be given an order now, if the screen is waiting for one.
    pub fn commander(&self) -> Option<Side> {
        let side = self.table.waiting_for()?;
        (!self.is_curtained && self.is_up_to_date() && self.view().is_privy_to(side))
            .then_some(side)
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
        self.theatre().is_idle() && self.seats[self.showing].progress == self.table.progress()
    }

    fn selected_unit(&self) -> Option<&Unit> {
        self.view().unit(self.orders.selected?)
    }

    /// Sends the theatre what has happened since it last heard.
    fn catch_up(&mut self) {
        let Seat { theatre, progress, .. } = &mut self.seats[self.showing];
        let news = *progress..self.table.progress();
        *progress = news.end;
        let events = self.table.events(theatre.view().viewer(), news);
        events.into_iter().for_each(|event| theatre.send(event));
    }

    fn hurry(&mut self) {
        if self.lull > 0 || self.orders.selected.is_none() {
            self.lull = LULL;
        }
        self.theatre_mut().hurry();
    }

    /// Moves on from a board that has nothing more to play.
    fn when_still(&mut self, cx: &mut Cx) {
        if let Some(fortune) = self.fortune().filter(|_| !self.has_shown_result && self.lull == 0) {
            (self.has_shown_result, self.dialog) = (true, Some(Dialog::Result));
            cx.sound.play(if fortune == Fortune::Victory { "victory" } else { "defeat" });
            // Hints are for the first battle that one plays to its end.
            let is_practice = self.table.exit() == Exit::Builder || self.view().turn().round < 3;
            cx.options.hints &= is_practice || self.table.sides().is_empty();
        }
        match self.table.waiting_for() {
            Some(side) if self.view().is_privy_to(side) => self.keep_orders_going(side, cx),
            Some(_) => (self.is_curtained, self.lull) = (true, LULL),
            None if self.table.sides().contains(&self.view().turn().side) => {}
            None => self.orders = Orders::default(),
        }
    }

    /// Once everyone who plays here is out, the bots' match is only a wait for the result.
    fn hurry_if_out(&mut self, cx: &mut Cx) {
        let sides = self.table.sides();
        let are_out = !sides.is_empty() && sides.iter().all(|it| self.view().is_defeated(*it));
        if are_out && self.table.is_thinking() {
            self.theatre_mut().hurry();
            if !std::mem::replace(&mut self.has_told_of_defeat, true) {
                cx.notify(say!(cx, "bots-play-on"));
            }
        }
    }

    fn tell_of_fault(&mut self, cx: &mut Cx) {
        let keeping = self.table.keeping();
        if let (Keeping::Failed(cause), false) = (&keeping, self.has_told_of_fault) {
            cx.notify(say!(cx, "save-failed", cause = cause));
        }
        self.has_told_of_fault = matches!(keeping, Keeping::Failed(_));
    }

    fn is_paused(&self) -> bool {
        self.dialog == Some(Dialog::Menu)
    }
}

impl Scene for Battle {
    fn tick(&mut self, cx: &mut Cx) {
        self.lull = self.lull.saturating_sub(1);
        self.table.tick();
        self.tell_of_fault(cx);
        if self.is_paused() {
            return;
        }
        // Bots wait for the board, so that a match of bots alone does not race ahead of it.
        if self.theatre().is_nearly_idle() {
            self.table.think();
        }
        if !self.is_curtained {
            self.catch_up();
            self.hurry_if_out(cx);
            let next = self.table.waiting_for().filter(|side| !self.view().is_privy_to(*side));
            self.theatre_mut().yields_to = next;
            if self.table.sides().is_empty() {
                self.theatre_mut().speech.read_on();
            }
            self.theatre_mut().tick(cx);
            if self.is_up_to_date() || self.theatre().has_yielded() {
                self.when_still(cx);
            }
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        // A dialog opened by Escape must not be closed by the same press.
        let had_dialog = self.dialog.is_some();
        if self.is_curtained {
            self.show_curtain(ui, cx);
        } else {
            // Panels remember their size and scrolling, which must not pass from seat to seat.
            ui.push_id(self.showing, |ui| self.show_field(ui, cx));
        }
        if had_dialog {
            self.show_dialog(ui, cx);
        } else if self.dialog.is_some() {
            ui.ctx().request_repaint();
        }
    }

    fn is_animating(&self) -> bool {
        if self.theatre().is_speaking() && !self.is_curtained && !self.table.sides().is_empty() {
            return self.lull > 0
                || self.table.is_busy()
                || !self.is_paused() && self.theatre().is_animating();
        }
        let owes_result = self.view().outcome().is_some() && !self.has_shown_result;
        let owes_selection = self.commander().is_some() && !self.orders.is_settled();
        let owes_curtain = self.table.waiting_for().is_some() && self.commander().is_none();
        let board_moves = !self.is_up_to_date() || self.theatre().is_animating();
        let moves =
            !self.is_curtained && (board_moves || owes_result || owes_selection || owes_curtain);
        self.lull > 0
            || self.table.is_busy()
            || !self.is_paused() && (moves || self.table.is_thinking())
    }

    fn may_close(&mut self, _: &mut Cx) -> bool {
        let is_unsaved = matches!(self.table.keeping(), Keeping::Failed(_));
        if is_unsaved {
            self.dialog = Some(Dialog::ConfirmLeave { quits: true });
        }
        !is_unsaved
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

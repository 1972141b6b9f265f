//! What a battle screen needs of whatever runs the match.

use std::ops::Range;
use std::sync::Arc;

use arena_screen::Cx;
use arena_tactics_files::{Receipt, Recording};
use arena_tactics_rules::{Action, Event, Level, Refusal, Side, Viewer};
use egui::Ui;

/// Holds a match or a link to one, and lets out only each viewer's events.
pub trait Table {
    fn level(&self) -> Arc<Level>;

    /// Whose eyes this screen looks through; at least one.
    fn viewers(&self) -> Vec<Viewer>;

    /// The sides that people play at this screen.
    fn sides(&self) -> Vec<Side>;

    /// The one of them that the match is waiting for.
    fn waiting_for(&self) -> Option<Side>;

    /// A count that goes up as things happen.
    fn progress(&self) -> usize;

    /// A viewer's events in a stretch of [`Self::progress`].
    fn events(&self, viewer: Viewer, stretch: Range<usize>) -> Vec<Event>;

    /// Plays a person's action.
    fn act(&mut self, action: Action) -> Result<(), Refusal>;

    fn keeping(&self) -> Keeping;

    /// The whole record, once nothing in it is secret.
    fn replay(&self) -> Option<Recording>;

    /// Shows the button on the result that leads to the next match.
    fn offer_another(&mut self, ui: &mut Ui, cx: &mut Cx, width: f32);

    /// What the finished match has paid the characters played at this screen. The result shows it.
    fn receipts(&self) -> Vec<Receipt> {
        Vec::new()
    }

    /// Where leaving the battle leads.
    fn exit(&self) -> Exit {
        Exit::MainMenu
    }

    /// Adds to the result.
    fn show_remarks(&self, _: &mut Ui, _: &Cx) {}

    /// Sees to what goes on even while the game is paused.
    fn tick(&mut self) {}

    /// Whether [`Self::tick`] has something to wait for.
    fn is_busy(&self) -> bool {
        false
    }

    /// Gives the bot whose turn it is one frame's worth of thought.
    fn think(&mut self) {}

    /// Whether [`Self::think`] has something to do.
    fn is_thinking(&self) -> bool {
        false
    }
}

/// Where leaving a battle leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    MainMenu,
    Builder,
    Campaign,
}

impl Exit {
    /// The id of its button's message.
    pub fn label(self) -> &'static str {
        match self {
            Self::MainMenu => "main-menu",
            Self::Builder => "back-to-builder",
            Self::Campaign => "back-to-campaign",
        }
    }

    pub fn take(self, cx: &mut Cx) {
        match self {
            Self::MainMenu => cx.pop_to_first(),
            Self::Builder | Self::Campaign => cx.pop(),
        }
    }
}

/// Whether the match would outlast the program.
pub enum Keeping {
    /// Nothing worth keeping has happened.
    Nothing,
    Kept,
    Failed(String),
    /// It is over and saved, but could not be paid for. Resuming it tries again.
    Unpaid(String),
}

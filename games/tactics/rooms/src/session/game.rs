//! A match as one client has been told it.

use std::sync::Arc;

use arena_documents::Source;
use arena_tactics_files::{Recording, check_layout};
use arena_tactics_rules::{Event, Level, Map, Side, View, Viewer};

use super::{Doubt, Witness};
use crate::{Briefing, Denial, Fault, Lobby, Reveal};

/// More events than a replay file could hold.
const MAX_EVENTS: usize = 1 << 20;

/// One side's events, and the view that they come to.
pub struct Game {
    number: u32,
    view: View,
    events: Vec<Event>,
    pub(super) backlog: usize,
    /// The number for the next action, while the server is waiting for one.
    pub(super) go: Option<u32>,

    ending: Option<Ending>,
}

/// The record of a finished match.
#[derive(Clone, Debug)]
pub struct Ending {
    /// The whole match.
    pub record: Recording,
    /// The text of its replay file.
    pub text: String,
    /// Whether this device added to the dice. If not, it cannot know that the server did not choose them.
    pub has_contributed: bool,
    /// Whether it agrees with the server's commitment and with all that this client was shown.
    pub verified: Result<(), Doubt>,
}

impl Game {
    pub(super) fn new(
        number: u32,
        map: &Map,
        briefing: Briefing,
        side: Side,
        backlog: usize,
    ) -> Result<Self, Denial> {
        let Briefing { mode, alliances, layout, content } = briefing;
        content.check().map_err(garbled)?;
        check_layout(&layout, alliances.len()).map_err(garbled)?;
        let level =
            Level::from_parts(content.into(), map, mode, alliances, layout).map_err(garbled)?;
        let viewer = Viewer::Alliance(level.alliance(side));
        let view = View::new(Arc::new(level), viewer);
        Ok(Self { number, view, events: Vec::new(), backlog, go: None, ending: None })
    }

    /// Which of its room's matches it is.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// What the side knows now.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// All that the side has been told, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The record, once the match is over.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    pub(super) fn take_in(&mut self, event: Event) -> Result<(), Denial> {
        if self.events.len() >= MAX_EVENTS {
            return Err(Fault::TooLarge.into());
        }
        self.view.apply(&event);
        self.events.push(event);
        // The view is not whole again until the next `go`.
        self.go = None;
        Ok(())
    }

    pub(super) fn end(
        &mut self,
        reveal: &Reveal,
        text: String,
        witness: &Witness,
        lobby: &Lobby,
    ) -> Result<(), Denial> {
        let record = Recording::parse(&Source::new("the replay", &text)).map_err(garbled)?;
        let verified = witness.verify(reveal, &record, lobby, &self.view, &self.events);
        let has_contributed = witness.has_contributed();
        self.ending = Some(Ending { record, text, has_contributed, verified });
        Ok(())
    }
}

fn garbled(why: impl ToString) -> Denial {
    Fault::Garbled.because(why)
}

//! A match: the truth, and what each alliance knows of it.

use std::sync::Arc;

use arena_sim::{Game, StateHash};
use serde::{Deserialize, Serialize};

use crate::referee::{Ledger, Referee};
use crate::view::Field;
use crate::{
    Action, Alliance, Layout, Level, Outcome, Refusal, Report, Setup, SetupError, Side, Turn, View,
    Viewer,
};

/// Goes up whenever the same set-up and actions could come to other events.
pub const RULES_VERSION: u32 = 1;

/// A match in play. It shows nothing but views and reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub(crate) setup: Arc<Setup>,
    pub(crate) truth: View,
    pub(crate) views: [View; 4],
    pub(crate) ledger: Ledger,
}

/// All of a match that changes, for going on later without playing it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    truth: Field,
    views: [Field; 4],
    ledger: Ledger,
}

impl Match {
    /// Starts a match, and reports the units taking the field.
    pub fn new(setup: Setup) -> Result<(Self, Vec<Report>), SetupError> {
        let layout = Layout::new(&setup)?;
        let mut game = Self::empty(setup, layout)?;
        let opening = Referee::preside(&mut game, Referee::open);
        Ok((game, opening))
    }

    /// Goes on from a snapshot of a match with this set-up and layout.
    pub fn resume(setup: Setup, layout: Layout, snapshot: Snapshot) -> Result<Self, SetupError> {
        setup.stocked().content.check()?;
        let mut game = Self::empty(setup, layout)?;
        game.truth.restore(snapshot.truth);
        game.ledger = snapshot.ledger;
        game.views.iter_mut().zip(snapshot.views).for_each(|(view, field)| view.restore(field));
        if game.is_coherent() { Ok(game) } else { Err(SetupError::Snapshot) }
    }

    /// Whether every view is at the same point of the match, and holds each unit once, on the map.
    fn is_coherent(&self) -> bool {
        let size = self.level().map().size();
        self.views.iter().chain([&self.truth]).all(|view| {
            (view.turn(), view.outcome()) == (self.turn(), self.outcome())
                && view.units().is_sorted_by(|one, next| one.id < next.id)
                && view.units().iter().all(|unit| size.contains(unit.hex))
        })
    }

    fn empty(setup: Setup, layout: Layout) -> Result<Self, SetupError> {
        let level = Arc::new(Level::new(&setup, layout)?);
        Ok(Self {
            setup: setup.stocked().into(),
            views: Alliance::ALL.map(|it| View::new(level.clone(), Viewer::Alliance(it))),
            truth: View::new(level, Viewer::Omniscient),
            ledger: Ledger::default(),
        })
    }

    /// Does what `side` asks, and reports what happens. A refused action changes nothing.
    pub fn act(&mut self, side: Side, action: &Action) -> Result<Vec<Report>, Refusal> {
        if self.outcome().is_none() && side != self.truth.doer(action) {
            return Err(Refusal::NotYourTurn);
        }
        let admitted = self.view(side).admit(action)?;
        Ok(Referee::preside(self, |referee| referee.carry_out(admitted)))
    }

    /// What a side and its allies know.
    pub fn view(&self, side: Side) -> &View {
        &self.views[self.level().alliance(side).index()]
    }

    /// What never changes.
    pub fn level(&self) -> &Arc<Level> {
        self.truth.level()
    }

    /// The turn being played.
    pub fn turn(&self) -> Turn {
        self.truth.turn()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.truth.outcome()
    }

    /// What [`Self::resume`] takes.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            truth: self.truth.field().clone(),
            views: self.views.each_ref().map(|view| view.field().clone()),
            ledger: self.ledger.clone(),
        }
    }
}

impl Game for Match {
    type Input = Action;
    type Events = Vec<Report>;
    type Refusal = Refusal;

    fn step(&mut self, action: &Action) -> Result<Vec<Report>, Refusal> {
        self.act(self.truth.doer(action), action)
    }

    fn hash(&self) -> StateHash {
        StateHash::of(&self.snapshot())
    }
}

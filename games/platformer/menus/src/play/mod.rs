//! Playing stages, in an adventure or outside any.

mod attempt;
mod outing;

use std::cell::RefCell;
use std::rc::Rc;

use arena_kit::{Cx, Trail};
use arena_platformer_rules::Setup;

use crate::progress::{Adventure, Deed, Place};
use crate::saves::{Ghosts, Journal};
use crate::words::complain;
pub use attempt::Attempt;
pub use outing::Outing;

/// The one journal of the map and of the scenes above it.
#[derive(Clone)]
pub(crate) struct Party(Rc<RefCell<Journal>>);

impl Party {
    pub fn new(journal: Journal) -> Self {
        Self(Rc::new(RefCell::new(journal)))
    }

    pub fn adventure(&self) -> Adventure {
        self.0.borrow().adventure().clone()
    }

    pub fn note(&self, deed: Deed, cx: &mut Cx) {
        if let Err(fault) = self.0.borrow_mut().note(deed) {
            complain(cx, "windfall-unsaved", &fault);
        }
    }
}

/// A stage, and what it is played as part of.
#[derive(Clone)]
pub(crate) enum Leg {
    Adventure(Party, Place),
    Outing(Outing),
}

impl Leg {
    fn setup(&self) -> Setup {
        match self {
            Self::Adventure(party, place) => party.adventure().setup(*place),
            Self::Outing(outing) => Setup::casual(outing.stage().level().clone()),
        }
    }

    fn ghost(&self, setup: &Setup, cx: &Cx) -> Option<Trail> {
        let ghosts = Ghosts::of(cx.home());
        match self {
            Self::Outing(outing) if outing.rival().is_some() => outing.rival().cloned(),
            _ => ghosts.are_on().then(|| ghosts.best(&setup.level))?.map(|best| best.trail),
        }
    }
}

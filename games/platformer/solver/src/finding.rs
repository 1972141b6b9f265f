//! What is asked of the solver, and what it answers.

use arena_platformer_rules::{Game, Hero, Level, Setup};
use arena_run::{Replay, Run, Script, Spot, Trail};
use arena_tiles::{Cell, Rect};

/// What a run must do besides winning without a death. By default, nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    /// Take every blossom and every piece of amber.
    pub collect: bool,
    /// Never lose a heart.
    pub unhurt: bool,
}

impl Aim {
    /// The elements that must be taken.
    pub(crate) fn treasures(self, level: &Level) -> impl Iterator<Item = u32> {
        level.blossoms().iter().chain(level.ambers()).copied().filter(move |_| self.collect)
    }
}

/// How a search stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The moves that have been tried. Each is some buttons, held for up to a quarter of a second.
    pub nodes: u64,
    /// A guess at how much of the stage has been got through, which is 100 only once it is solved.
    pub percent: u8,
    /// Whether a run that meets the aim is known. It may still be shortened.
    pub is_solved: bool,
    /// Whether there is no more to do.
    pub is_done: bool,
}

/// A run that meets the aim; or else the one that came nearest, which proves nothing impossible.
#[derive(Clone)]
pub struct Finding {
    /// Whether it meets the aim.
    pub is_solved: bool,
    /// The run.
    pub replay: Replay<Game>,
    /// The top-left of the hero's box at its end.
    pub furthest: Spot,
    /// With [`Aim::collect`], the [elements](Level::element) that no run at all has touched.
    pub unreached: Vec<u32>,
}

impl Finding {
    pub(crate) fn new(
        setup: &Setup,
        script: &Script,
        is_solved: bool,
        unreached: Vec<u32>,
    ) -> Self {
        let run = Run::<Game>::of_script(setup.clone(), script);
        let furthest = run.trail().after(run.ticks()).unwrap_or_default();
        Self { is_solved, replay: Replay::of(&run), furthest, unreached }
    }

    /// The buttons of the run.
    pub fn script(&self) -> &Script {
        &self.replay.script
    }

    /// The cell that the hero is in at its end.
    pub fn furthest_cell(&self) -> Cell {
        Rect::new(self.furthest.x, self.furthest.y, Hero::WIDTH, Hero::HEIGHT).centre().cell()
    }

    /// Where the hero goes in it.
    pub fn trail(&self) -> &Trail {
        &self.replay.trail
    }
}

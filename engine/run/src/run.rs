//! A game in play that keeps its own record, and so can go back.

use arena_sim::StateHash;

use crate::{Buttons, Rules, Script, Trail};

/// The ticks between the states that are kept. Going back plays at most this many again.
const KEPT_EVERY: u32 = 64;

/// One go at a game.
///
/// ```
#[doc = include_str!("race.rs.txt")]
/// use arena_run::{Button, Run};
///
/// let mut run = Run::<Race>::new(100);
/// run.tick([Button::Right].into());
/// run.tick([Button::Right].into());
/// run.rewind_to(1);
/// assert_eq!(run.state().metres, -99);
/// assert_eq!(run.script().to_string(), "1 right\n");
/// ```
pub struct Run<R: Rules> {
    setup: R::Setup,
    state: R,
    script: Script,
    trail: Trail,
    kept: Vec<R>,
    events: Vec<R::Event>,
}

impl<R: Rules> Run<R> {
    /// The most [work](Rules::work) that a file can ask for, which is about a second's.
    pub const MOST_WORK: usize = 10_000_000;

    /// A game before its first tick.
    pub fn new(setup: R::Setup) -> Self {
        let (state, mut trail) = (R::start(&setup), Trail::default());
        trail.push(state.hero());
        Self {
            setup,
            kept: vec![state.clone()],
            state,
            script: Script::default(),
            trail,
            events: Vec::new(),
        }
    }

    /// A game that has been played by a script, until either ended.
    pub fn of_script(setup: R::Setup, script: &Script) -> Self {
        let mut run = Self::new(setup);
        for held in script.buttons() {
            if run.is_over() {
                break;
            }
            run.tick(held);
        }
        run
    }

    /// The same for buttons from a file, unless they take over [`Self::MOST_WORK`].
    pub fn of_stored(setup: R::Setup, buttons: impl Iterator<Item = Buttons>) -> Option<Self> {
        let (mut run, mut work_left) = (Self::new(setup), Self::MOST_WORK);
        for held in buttons {
            if run.is_over() {
                break;
            }
            work_left = work_left.checked_sub(run.state.work())?;
            run.tick(held);
        }
        Some(run)
    }

    /// Plays one tick, unless the game is over, and gives what happened in it.
    pub fn tick(&mut self, held: Buttons) -> &[R::Event] {
        self.events.clear();
        if !self.is_over() {
            self.state.tick(&self.setup, held, &mut self.events);
            self.script.push(1, held);
            self.trail.push(self.state.hero());
            if self.ticks().is_multiple_of(KEPT_EVERY) {
                self.kept.push(self.state.clone());
            }
        }
        &self.events
    }

    /// Goes back to how it was after so many ticks, as if no more had been played.
    pub fn rewind_to(&mut self, ticks: u32) {
        let ticks = ticks.min(self.ticks());
        self.script.truncate(ticks);
        self.trail.truncate(ticks);
        let last = ticks / KEPT_EVERY;
        self.kept.truncate(last as usize + 1);
        self.state = self.kept[last as usize].clone();
        for held in (last * KEPT_EVERY..ticks).filter_map(|tick| self.script.after(tick)) {
            self.state.tick(&self.setup, held, &mut self.events);
        }
        self.events.clear();
    }

    /// Whether the game has an outcome, or has gone on for as long as a script can.
    pub fn is_over(&self) -> bool {
        self.state.outcome().is_some() || self.ticks() == Script::MOST_TICKS
    }

    /// What it started from.
    pub fn setup(&self) -> &R::Setup {
        &self.setup
    }

    /// How it stands.
    pub fn state(&self) -> &R {
        &self.state
    }

    /// What happened in the last tick, unless it has been rewound since.
    pub fn events(&self) -> &[R::Event] {
        &self.events
    }

    /// The ticks that have been played.
    pub fn ticks(&self) -> u32 {
        self.script.ticks()
    }

    /// The buttons so far.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Where the hero has been.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// A fingerprint of the whole state.
    pub fn hash(&self) -> StateHash {
        StateHash::of(&self.state)
    }
}

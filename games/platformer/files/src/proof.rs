//! The buttons that win a stage.

use arena_platformer_rules::{Game, Level, Section, Setup, Stage};
use arena_run::{Rules, Run, Script, Trail};
use arena_sim::{StateHash, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// A run that won one very stage, from its start and in casual mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    stage: StateHash,
    rules: u32,
    script: Script,
    trail: Trail,
}

impl Proof {
    /// The longest proof: half an hour. Each is played through when its file is read.
    pub const MOST_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;

    /// Plays a script, and keeps it if it wins.
    pub fn new(level: &Level, script: &Script) -> Option<Self> {
        let buttons = script.buttons().take(Self::MOST_TICKS as usize);
        let run = Run::<Game>::of_stored(Setup::casual(level.clone()), buttons)?;
        (run.state().outcome() == Some("won")).then(|| Self {
            stage: fingerprint(level.stage()),
            rules: Game::VERSION,
            script: run.script().clone(),
            trail: run.trail().clone(),
        })
    }

    /// The proof in a run, if its buttons win from the start of its stage.
    pub fn of(run: &Run<Game>) -> Option<Self> {
        Self::new(&run.setup().level, run.script())
    }

    /// Whether it was made on a stage that differs from this one in nothing but names.
    pub fn is_of(&self, stage: &Stage) -> bool {
        self.stage == fingerprint(stage)
    }

    /// How long it takes.
    pub fn ticks(&self) -> u32 {
        self.script.ticks()
    }

    /// The buttons.
    pub fn script(&self) -> &Script {
        &self.script
    }

    /// Where the hero goes.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// Whether it is known to win under today's rules.
    pub(crate) fn is_current(&self) -> bool {
        self.rules == Game::VERSION
    }

    /// What a proof from a file is worth. One that won under other rules is kept for its ghost.
    pub(crate) fn confirmed(self, level: &Level) -> Option<Self> {
        let own = Some(self).filter(|proof| proof.is_of(level.stage()))?;
        Self::new(level, &own.script).or((!own.is_current()).then_some(own))
    }
}

/// Tells a stage from every other, whatever its names and its author, and however its file is laid
/// out and its lists are ordered.
pub fn fingerprint(stage: &Stage) -> StateHash {
    let Stage { heroes, sections, name: _, portuguese: _, author: _ } = stage;
    let sections = Vec::from_iter(sections.iter().map(section_fingerprint));
    StateHash::of(&(heroes, sections))
}

fn section_fingerprint(section: &Section) -> StateHash {
    fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        items.sort();
        items
    }
    let Section { ground, back, front, secret, ramps, entrances, elements, .. } = section;
    let Section { arrival, exit, theme, backdrop, tune, dark, rain, .. } = section;
    let scenery = back.values().iter().chain(front.values()).map(|it| *it as u8);
    let tiles = ground.values().iter().map(|it| *it as u8).chain(scenery);
    StateHash::of(&(
        section.size().width(),
        Vec::from_iter(tiles.chain(secret.values().iter().map(|it| *it as u8))),
        sorted(ramps.iter().map(|it| (it.at, it.width, it.height, it.rise))),
        sorted(entrances.iter().map(|it| (it.at, it.number))),
        sorted(elements.iter().map(|it| (it.at, it.kind, &it.args))),
        (arrival, exit, theme, backdrop, tune, dark, rain),
    ))
}

/// The `[proof]` of a file.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ProofFile {
    stage: StateHash,
    rules: u32,
    /// For people to read. The input decides.
    ticks: u32,
    input: String,
    path: String,
}

impl ProofFile {
    pub fn of(proof: &Proof) -> Self {
        let Proof { stage, rules, script, trail } = proof;
        let (input, path) = (script.to_string(), trail.to_string());
        Self { stage: *stage, rules: *rules, ticks: script.ticks(), input, path }
    }

    /// What it claims, unless it is damaged.
    pub fn read(&self) -> Option<Proof> {
        let (script, trail) = (self.input.parse().ok()?, self.path.parse().ok()?);
        Some(Proof { stage: self.stage, rules: self.rules, script, trail })
    }
}

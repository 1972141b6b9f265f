//! The fastest run of each stage, from any slot or none.

use std::path::{Path, PathBuf};

use arena_documents::{Document, Error, Overwrite};
use arena_kit::{Replay, Rules, Run};
use arena_platformer_files::fingerprint;
use arena_platformer_rules::{Game, Level};
use serde::{Deserialize, Serialize};

use super::{folder, if_found, lock};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Preferences {
    ghost: bool,
}

impl Document for Preferences {
    const KIND: &'static str = "windfall-preferences";
    const VERSION: u32 = 1;
}

/// How a time compares with the best before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There was none.
    First,
    /// It is faster than these ticks.
    Beat(u32),
    /// These ticks stand.
    Behind(u32),
}

impl Standing {
    /// Of a time, in ticks.
    pub fn of(ticks: u32, best: Option<u32>) -> Self {
        best.map_or(
            Self::First,
            |best| if ticks < best { Self::Beat(best) } else { Self::Behind(best) },
        )
    }
}

/// The fastest runs in a home folder. A stage that is edited, other than in its names, starts with none.
pub struct Ghosts(PathBuf);

impl Ghosts {
    /// Reads nothing yet.
    pub fn of(home: &Path) -> Self {
        Self(folder(home))
    }

    /// The fastest run of a stage, if there is one that can be read.
    pub fn best(&self, level: &Level) -> Option<Replay<Game>> {
        Replay::load(&self.path(level)).ok()
    }

    /// The ticks that there are to beat on a stage.
    pub fn time(&self, level: &Level) -> Option<u32> {
        self.best(level).and_then(time_of)
    }

    /// Keeps a winning run, unless one is as fast. A file that cannot be read is set aside.
    pub fn offer(&self, run: &Run<Game>) -> Result<Standing, Error> {
        let path = self.path(&run.setup().level);
        let _lock = lock(&path)?;
        let best = if_found(Replay::<Game>::load(&path))
            .or_else(|_| arena_documents::set_aside(&path).map(|_| None))?;
        let standing = Standing::of(run.ticks(), best.and_then(time_of));
        if !matches!(standing, Standing::Behind(_)) {
            arena_documents::write(&path, Replay::of(run).text()?, Overwrite::Allow)?;
        }
        Ok(standing)
    }

    /// Whether the player wants to race them.
    pub fn are_on(&self) -> bool {
        arena_documents::load(&self.preferences()).map_or(true, |it: Preferences| it.ghost)
    }

    /// Switches them on or off.
    pub fn switch(&self, is_on: bool) -> Result<(), Error> {
        let path = self.preferences();
        let _lock = lock(&path)?;
        if if_found(arena_documents::load::<Preferences>(&path)).is_err() {
            arena_documents::set_aside(&path)?;
        }
        arena_documents::save(&path, &Preferences { ghost: is_on })
    }

    fn preferences(&self) -> PathBuf {
        self.0.join("preferences.toml")
    }

    fn path(&self, level: &Level) -> PathBuf {
        self.0.join("ghosts").join(format!("{:.16}.toml", fingerprint(level.stage()).to_string()))
    }
}

/// A time that was set under other rules may be out of reach, and so does not count.
fn time_of(run: Replay<Game>) -> Option<u32> {
    (run.rules == Game::VERSION).then(|| run.script.ticks())
}

//! A run as a file.

use std::path::Path;

use arena_documents::{Document, Error, MAX_VALUES, Source};
use arena_sim::StateHash;
use serde::de::value::{self, UnitDeserializer};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Rules, Run, Script, Trail};

/// All that a run was made of, and where its hero went, which outlasts a change of rules.
///
/// ```
#[doc = include_str!("race.rs.txt")]
/// use arena_documents::Source;
/// use arena_run::{Replay, Run};
///
/// let text = Replay::of(&Run::<Race>::of_script(100, &"500 right".parse()?)).text()?;
/// let replay = Replay::<Race>::parse(&Source::new("race.toml", text))?;
/// assert_eq!(replay.rerun()?.ticks(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Replay<R: Rules> {
    /// The [version](Rules::VERSION) of the rules that it was played under.
    pub rules: u32,
    /// What it started from.
    pub setup: R::Setup,
    /// The buttons.
    pub script: Script,
    /// Where the hero went.
    pub trail: Trail,
    /// How it ended, if it did.
    pub outcome: Option<String>,
    /// The fingerprint of the last state.
    pub hash: StateHash,
}

/// Why running a replay again does not confirm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RerunError {
    /// The [version](Rules::VERSION) of the rules has changed since.
    #[error("it cannot be run again: it was played under other rules")]
    OtherRules,
    /// The file has been altered, or the rules have and kept their version.
    #[error("run again, it does not end as recorded")]
    Diverged,
    /// It asks for more than [`Run::MOST_WORK`].
    #[error("it cannot be run again: it is too long for so crowded a game")]
    TooMuchWork,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Setup> {
    game: String,
    rules: u32,
    outcome: Option<String>,
    hash: StateHash,
    input: String,
    path: String,
    /// TOML cannot write `()`, so a set-up that holds nothing is left out.
    setup: Option<Setup>,
}

impl<Setup: Serialize + DeserializeOwned> Document for File<Setup> {
    const KIND: &'static str = "replay";
    const VERSION: u32 = 1;
    const MOST_VALUES: usize = MAX_VALUES;
}

#[derive(Serialize, Deserialize)]
struct Heading {
    game: String,
}

impl Document for Heading {
    const KIND: &'static str = "replay";
    const VERSION: u32 = 1;
    const MOST_VALUES: usize = MAX_VALUES;
}

/// The name, in lower case, of the game that a replay file is of.
pub fn game_of(source: &Source) -> Result<String, Error> {
    Ok(source.parse_top_level::<Heading>()?.game.to_lowercase())
}

impl<R: Rules> Replay<R> {
    /// A run as far as it has got.
    pub fn of(run: &Run<R>) -> Self {
        let (setup, script, trail) =
            (run.setup().clone(), run.script().clone(), run.trail().clone());
        let outcome = run.state().outcome().map(str::to_owned);
        Self { rules: R::VERSION, setup, script, trail, outcome, hash: run.hash() }
    }

    /// Reads a replay file.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads the text of a replay file.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        if !game_of(source)?.eq_ignore_ascii_case(R::NAME) {
            return Err(source.error_in("game", format!("this is not a replay of {}", R::NAME)));
        }
        let File { rules, outcome, hash, input, path, setup, .. } = source.parse()?;
        let nothing = || R::Setup::deserialize(UnitDeserializer::<value::Error>::new()).ok();
        let setup = setup.or_else(nothing).ok_or_else(|| source.error("missing field `setup`"))?;
        R::flaw(&setup).map_or(Ok(()), |flaw| Err(source.error_in("setup", flaw)))?;
        let script = input.parse().map_err(|why| source.error_in("input", format!("its {why}")))?;
        let trail = path.parse().map_err(|why| source.error_in("path", format!("its {why}")))?;
        Ok(Self { rules, setup, script, trail, outcome, hash })
    }

    /// The text of its file.
    pub fn text(&self) -> Result<String, Error> {
        let Self { rules, setup, script, trail, outcome, hash } = self.clone();
        let (game, input, path) = (R::NAME.to_owned(), script.to_string(), trail.to_string());
        let setup = (size_of::<R::Setup>() > 0).then_some(setup);
        arena_documents::to_text(&File { game, rules, outcome, hash, input, path, setup })
    }

    /// Plays it again, and checks that all goes and ends as recorded.
    pub fn rerun(&self) -> Result<Run<R>, RerunError> {
        if self.rules != R::VERSION {
            return Err(RerunError::OtherRules);
        }
        let run = Run::<R>::of_stored(self.setup.clone(), self.script.buttons())
            .ok_or(RerunError::TooMuchWork)?;
        let ends_alike =
            run.hash() == self.hash && run.state().outcome() == self.outcome.as_deref();
        let goes_alike = *run.script() == self.script && *run.trail() == self.trail;
        if ends_alike && goes_alike { Ok(run) } else { Err(RerunError::Diverged) }
    }
}

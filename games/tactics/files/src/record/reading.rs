//! Reading `arena-replay` and `arena-match` files.

use arena_documents::{Document, Error, Source};
use arena_sim::{Seed, StateHash};
use arena_tactics_rules::{Content, Layout, Level, Mode, Outcome, Report, Seat, Setup, Snapshot};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::soundness::{self, Cast};
use super::{Recording, Step, VERSION};
use crate::Player;
use crate::map::MapFile;

/// Either file, as it is written.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<const SAVED: bool> {
    game: GameName,
    rules: u32,
    hash: StateHash,
    result: Option<Outcome>,
    mode: Mode,
    cap: u32,
    seed: Seed,
    players: Spanned<Vec<Player>>,
    map: MapFile,
    layout: Spanned<Layout>,
    seats: Vec<Seat>,
    content: Content,
    play: Play,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GameName {
    Tactics,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Play {
    opening: Spanned<Vec<Report>>,
    steps: Vec<Spanned<Step>>,
    snapshot: Option<Snapshot>,
}

impl<const SAVED: bool> Document for File<SAVED> {
    const KIND: &'static str = if SAVED { "match" } else { "replay" };
    const VERSION: u32 = VERSION;
}

pub(super) fn replay(source: &Source) -> Result<Recording, Error> {
    source.parse::<File<false>>()?.into_recording(source)
}

pub(super) fn saved_match(source: &Source) -> Result<(Recording, Snapshot), Error> {
    let mut file = source.parse::<File<true>>()?;
    let missing = || source.error("there is no `snapshot`; the file may have been cut short");
    let snapshot = file.play.snapshot.take().ok_or_else(missing)?;
    Ok((file.into_recording(source)?, snapshot))
}

impl<const SAVED: bool> File<SAVED> {
    fn into_recording(self, source: &Source) -> Result<Recording, Error> {
        let Self { rules, hash, result, mode, cap, seed, players, layout, seats, play, .. } = self;
        let map = self.map.into_map(source, "map.", &self.content)?.into();
        let setup = Setup { content: self.content.into(), map, mode, seats, cap, seed };
        soundness::setup(&setup).map_err(|why| source.error(why))?;
        if players.get_ref().len() != setup.seats.len() {
            return Err(source.error_at(players.span().start, "each seat needs one player"));
        }
        soundness::check_layout(layout.get_ref(), setup.seats.len())
            .map_err(|why| source.error_at(layout.span().start, why))?;
        let level = Level::new(&setup, layout.into_inner()).map_err(|why| source.error(why))?;
        play.check(&Cast { setup: &setup, level: &level }, source)?;

        let (level, players) = (level.into(), players.into_inner());
        let opening = play.opening.into_inner();
        let steps = play.steps.into_iter().map(Spanned::into_inner).collect();
        let recording = Recording { rules, setup, level, players, opening, steps, hash };
        if recording.outcome() != result.as_ref() {
            return Err(source.error("`result` is not how the last step ends"));
        }
        Ok(recording)
    }
}

impl Play {
    fn check(&self, cast: &Cast, source: &Source) -> Result<(), Error> {
        cast.reports(self.opening.get_ref())
            .map_err(|why| source.error_at(self.opening.span().start, why))?;
        self.steps.iter().try_for_each(|step| {
            cast.step(step.get_ref()).map_err(|why| source.error_at(step.span().start, why))
        })
    }
}

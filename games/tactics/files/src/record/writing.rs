//! The text of a replay or a saved match, laid out with one line for each action or entry.

use std::collections::BTreeMap;
use std::fmt::Display;

use arena_documents::{Error, MAX_BYTES};
use arena_tactics_rules::Snapshot;
use serde::Serialize;
use toml::Table;
use toml::ser::ValueSerializer;

use super::{Recording, VERSION};
use crate::error_about;
use crate::map::MapFile;

/// A replay or a saved match in three parts, for whoever stores one after every action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pieces {
    /// The opening lines, which replace the last ones.
    pub head: String,
    /// What to add to the middle, which only ever grows.
    pub more: String,
    /// The closing lines, which replace the last ones.
    pub tail: String,
}

impl Pieces {
    /// For someone who has the middle of the first `chapters`. With a snapshot it is a saved match.
    pub(super) fn of(
        recording: &Recording,
        snapshot: Option<&Snapshot>,
        chapters: usize,
    ) -> Result<Self, Error> {
        let mut more = if chapters == 0 { setting(recording)? } else { String::new() };
        for step in recording.steps.iter().skip(chapters.saturating_sub(1)) {
            more += &format!("  {},\n", inline(step)?);
        }
        let head = head(if snapshot.is_some() { "match" } else { "replay" }, recording)?;
        let snapshot = snapshot.map(|it| entry("snapshot", it)).transpose()?.unwrap_or_default();
        Ok(Self { head, more, tail: format!("]\n{snapshot}") })
    }
}

/// The middle of a recording's file, as far as it has been written.
#[derive(Clone, Debug, Default)]
pub(super) struct Transcript {
    middle: String,
    chapters: usize,
}

impl Transcript {
    /// The whole file: a saved match if there is a snapshot, and otherwise a replay.
    pub fn file(
        &mut self,
        recording: &Recording,
        snapshot: Option<&Snapshot>,
    ) -> Result<String, Error> {
        let Pieces { head, more, tail } = Pieces::of(recording, snapshot, self.chapters)?;
        self.middle += &more;
        self.chapters = recording.chapters();
        let parts = [head.as_str(), &self.middle, &tail];
        // What could not be loaded again must not replace what can.
        if parts.iter().map(|part| part.len() as u64).sum::<u64>() > MAX_BYTES {
            return Err(unwritable(format!("it is over the limit of {} MiB", MAX_BYTES >> 20)));
        }
        Ok(parts.concat())
    }
}

/// The opening lines, which change as the match goes on.
fn head(kind: &str, recording: &Recording) -> Result<String, Error> {
    let lines = [
        entry("format", &format!("arena-{kind}/{VERSION}"))?,
        entry("game", &"tactics")?,
        entry("rules", &recording.rules)?,
        entry("hash", &recording.hash)?,
        recording.outcome().map(|it| entry("result", it)).transpose()?.unwrap_or_default(),
    ];
    Ok(lines.concat())
}

/// All that is settled before the first action, up to the bracket that opens the steps.
fn setting(recording: &Recording) -> Result<String, Error> {
    let setup = &recording.setup;
    let map = BTreeMap::from([("map", MapFile::of_any_content(&setup.map)?)]);
    let mut parts = vec![
        entry("mode", &setup.mode)?,
        entry("cap", &setup.cap)?,
        entry("seed", &setup.seed)?,
        entry("players", &recording.players)?,
        format!("\n{}", toml::to_string_pretty(&map).map_err(unwritable)?),
        table("layout", recording.level.layout())?,
    ];
    for seat in &setup.seats {
        parts.extend([
            "\n[[seats]]\n".to_owned(),
            entry("alliance", &seat.alliance)?,
            entry("team.name", &seat.team.name)?,
            list("team.members", &seat.team.members)?,
        ]);
    }
    for (kind, entries) in Table::try_from(&*setup.content).map_err(unwritable)? {
        parts.push(table(&format!("content.{kind}"), &entries)?);
    }
    parts.push(format!("\n[play]\n{}steps = [\n", list("opening", &recording.opening)?));
    Ok(parts.concat())
}

/// A table whose keys are plain words, with a line for each.
fn table(name: &str, value: &impl Serialize) -> Result<String, Error> {
    let entries = Table::try_from(value).map_err(unwritable)?;
    let lines = entries.iter().map(|(key, value)| entry(key, value));
    Ok(format!("\n[{name}]\n{}", lines.collect::<Result<String, _>>()?))
}

/// An array with a line for each value.
fn list(key: &str, values: &[impl Serialize]) -> Result<String, Error> {
    let lines = values.iter().map(|value| Ok(format!("  {},\n", inline(value)?)));
    Ok(format!("{key} = [\n{}]\n", lines.collect::<Result<String, Error>>()?))
}

fn entry(key: &str, value: &impl Serialize) -> Result<String, Error> {
    Ok(format!("{key} = {}\n", inline(value)?))
}

pub(super) fn inline(value: &impl Serialize) -> Result<String, Error> {
    let mut text = String::new();
    value.serialize(ValueSerializer::new(&mut text)).map_err(unwritable)?;
    Ok(text)
}

fn unwritable(cause: impl Display) -> Error {
    error_about("the match", format!("cannot be stored: {cause}"))
}

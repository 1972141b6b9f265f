//! `arena check`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arena_hex::Board;
use arena_tactics_files::{Recording, RerunError, Stored, terrain_at};
use arena_tactics_rules::{Character, Content, Ending, Map, Outcome, Team, Viewer};
use serde_json::json;

use super::Failure;
use super::output::{Answer, complain, joined, pair, pairs};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file, or the name of a built-in map
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Result<Answer, Failure> {
    match Stored::find(file)? {
        Stored::Map(map) => Ok(describe_map(&map)),
        Stored::Team(team) => Ok(describe_team(&team)),
        Stored::Character(character) => Ok(describe_character(&character)),
        Stored::Replay(replay) => check_recording(file, "replay", &replay),
        Stored::Match(saved) => check_recording(file, "match", saved.recording()),
    }
}

fn describe_map(map: &Map) -> Answer {
    let (width, height) = (map.size().width(), map.size().height());
    let mut counts = BTreeMap::<_, usize>::new();
    map.rows().flatten().for_each(|terrain| *counts.entry(terrain).or_default() += 1);
    let text = format!(
        "{}: a map of {width} x {height} hexes\nstarts: {}\nhill: {}\nterrain: {}",
        map.name,
        joined(&map.starts, " "),
        map.hill.map_or("midway between the starts".to_owned(), |hill| hill.to_string()),
        joined(counts.iter().map(|(terrain, count)| format!("{count} {terrain}")), ", "),
    );

    let ground =
        Board::from_fn(map.size(), |hex| terrain_at(map, hex).copied().unwrap_or_default());
    let json = json!({
        "kind": "map",
        "name": map.name,
        "width": width,
        "height": height,
        "starts": pairs(&map.starts),
        "hill": map.hill.as_ref().map(pair),
        "terrain": Vec::from_iter(map.rows().map(Vec::from_iter)),
        "blocking": Vec::from_iter(ground.map(|terrain| terrain.blocking).rows()),
        "walkable": Vec::from_iter(ground.map(|terrain| terrain.cost.is_some()).rows()),
    });
    Answer { text, json }
}

fn describe_team(team: &Team) -> Answer {
    let cost: u32 = team.members.iter().map(|member| member.cost(Content::built_in())).sum();
    let (lines, members): (Vec<_>, Vec<_>) =
        team.members.iter().map(describe_character).map(|it| (it.text, it.json)).unzip();
    let text = format!(
        "{}: a team of {}, {cost} points\n  {}",
        team.name,
        lines.len(),
        lines.join("\n  ")
    );
    let json = json!({ "kind": "team", "name": team.name, "cost": cost, "members": members });
    Answer { text, json }
}

fn describe_character(character: &Character) -> Answer {
    let Character { name, class, path, .. } = character;
    let cost = character.cost(Content::built_in());
    let speciality = path.map(|path| format!(" ({path})")).unwrap_or_default();
    let json =
        json!({ "kind": "character", "name": name, "class": class, "path": path, "cost": cost });
    Answer { text: format!("{name}: {class}{speciality}, {cost} points"), json }
}

fn check_recording(file: &Path, kind: &str, recording: &Recording) -> Result<Answer, Failure> {
    let verified = match recording.rerun() {
        Ok(()) => true,
        Err(why @ RerunError::OtherRules(_)) => {
            complain("warning", format!("{}: {why}", file.display()));
            false
        }
        Err(why) => return Err(format!("{}: {why}", file.display()).into()),
    };
    let (setup, outcome) = (recording.setup(), recording.outcome());
    let (steps, hash) = (recording.steps().len(), recording.hash());
    let rounds = recording.final_view(Viewer::Omniscient).turn().round;
    let text = format!(
        "A {} on {}: {steps} actions, up to round {rounds}\nresult: {}\nhash: {hash}\n{}",
        if kind == "match" { "saved match" } else { kind },
        setup.map.name,
        result(outcome),
        if verified { "Run again, it ends as recorded." } else { "It was not run again." },
    );
    let json = json!({
        "kind": kind,
        "game": "tactics",
        "map": setup.map.name,
        "mode": setup.mode,
        "players": recording.players(),
        "rules": recording.rules(),
        "steps": steps,
        "rounds": rounds,
        "outcome": outcome.map_or("unfinished", |it| it.winner.map_or("drawn", |_| "won")),
        "winner": outcome.and_then(|outcome| outcome.winner),
        "ending": outcome.map(|outcome| outcome.ending),
        "hash": hash,
        "verified": verified,
    });
    Ok(Answer { text, json })
}

/// How a match ended, in words.
pub fn result(outcome: Option<&Outcome>) -> String {
    let Some(outcome) = outcome else { return "unfinished".to_owned() };
    let how = match outcome.ending {
        Ending::LastStanding => "as the last standing",
        Ending::Hill => "by holding the hill",
        Ending::Relic => "by bringing the relic home",
        Ending::Points => "on points",
    };
    outcome.winner.map_or("a draw".to_owned(), |it| format!("alliance {} won {how}", u8::from(it)))
}

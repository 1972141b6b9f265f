//! `arena check`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use arena_hex::Board;
use arena_platformer_files::{Bundle, Parcel};
use arena_tactics_files::{
    Audit, Campaign, Inventory, Muster, Recording, RerunError, Stored, Survey, terrain_at,
};
use arena_tactics_rules::{Character, Content, Ending, Item, Map, Outcome, Viewer};
use serde_json::json;

use super::Failure;
use super::output::{Answer, about_map, complain, counted, joined, pair};
use super::stages::{describe_stage, describe_world};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file, or the name of a built-in map or stage
    file: PathBuf,
}

pub fn run(Arguments { file }: &Arguments) -> Result<Answer, Failure> {
    let source = super::find::source(file)?;
    match source.kind().as_deref() {
        Ok(Parcel::KIND) => Ok(describe_stage(source.name(), &Parcel::parse(&source)?, Vec::new())),
        Ok(Bundle::KIND) => Ok(describe_world(source.name(), &Bundle::parse(&source)?)),
        _ => super::rerun::check(&source)
            .unwrap_or_else(|| check_tactics(file, Stored::parse(&source)?)),
    }
}

fn check_tactics(file: &Path, stored: Stored) -> Result<Answer, Failure> {
    match stored {
        Stored::Map(map) => Ok(describe_map(file, &map)),
        Stored::Campaign(campaign) => Ok(describe_campaign(&campaign)),
        Stored::Team(muster) => Ok(describe_team(file, &muster)),
        Stored::Character(hero) => Ok(describe_character(file, &hero.character, &hero.audit())),
        Stored::Item(item) => Ok(describe_item(&item)),
        Stored::Profile(inventory) => Ok(describe_profile(file, &inventory)),
        Stored::Replay(replay) => check_recording(file, "replay", &replay),
        Stored::Match(saved) => check_recording(file, "match", saved.recording()),
    }
}

/// What a survey finds is warned of, and leaves the map valid.
fn describe_map(file: &Path, map: &Map) -> Answer {
    let warnings = Vec::from_iter(Survey::of(map).findings.iter().map(ToString::to_string));
    warnings.iter().for_each(|it| complain("warning", format!("{}: {it}", file.display())));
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
    let json = about_map(
        map,
        json!({
            "hill": map.hill.as_ref().map(pair),
            "monsters": map.script.all_monsters().count(),
            "triggers": map.script.triggers.len(),
            "warnings": warnings,
            "terrain": Vec::from_iter(map.rows().map(Vec::from_iter)),
            "blocking": Vec::from_iter(ground.map(|terrain| terrain.blocking).rows()),
            "walkable": Vec::from_iter(ground.map(|terrain| terrain.cost.is_some()).rows()),
        }),
    );
    Answer { text, json }
}

fn describe_campaign(Campaign { name, chapters, .. }: &Campaign) -> Answer {
    let battles = chapters.iter().map(|chapter| {
        let (map, cap, monsters) =
            (&chapter.map.name, chapter.cap, chapter.map.script.all_monsters().count());
        let json = json!({ "map": map, "cap": cap, "monsters": monsters });
        let (monsters, cap) = (counted(monsters, "monster"), counted(cap, "point"));
        (format!("{map}: {monsters}, for a band of {cap}"), json)
    });
    let (lines, battles): (Vec<_>, Vec<_>) = battles.unzip();
    let text = format!(
        "{name}: a campaign of {}\n  {}",
        counted(lines.len(), "battle"),
        lines.join("\n  ")
    );
    Answer { text, json: json!({ "kind": "campaign", "name": name, "battles": battles }) }
}

fn describe_team(file: &Path, muster: &Muster) -> Answer {
    let (name, cost) = (&muster.team.name, muster.team.cost(Content::built_in()));
    let members =
        muster.team.members.iter().map(|it| describe_character(file, it, &muster.audit(it, None)));
    let (lines, members): (Vec<_>, Vec<_>) = members.map(|it| (it.text, it.json)).unzip();
    let text = format!(
        "{name}: a team of {}, {}\n  {}",
        lines.len(),
        counted(cost, "point"),
        lines.join("\n  ")
    );
    Answer { text, json: json!({ "kind": "team", "name": name, "cost": cost, "members": members }) }
}

/// Receipts that count for nothing are warned of, and leave the character valid.
fn describe_character(file: &Path, character: &Character, audit: &Audit) -> Answer {
    let Character { name, class, path, level, .. } = character;
    let warn = |cause: String| complain("warning", format!("{}: {name}: {cause}", file.display()));
    let void =
        (1..).zip(&audit.verdicts).filter_map(|(number, verdict)| Some((number, verdict.err()?)));
    let void: Vec<_> = void.collect();
    void.iter()
        .for_each(|(number, why)| warn(format!("receipt {number} counts for nothing: {why}")));
    if audit.level() < *level {
        warn(format!(
            "they are built at level {level}, and their receipts pay for {}",
            audit.level()
        ));
    }
    let (cost, experience) = (character.cost(Content::built_in()), audit.experience());
    let speciality = path.map(|path| format!(" ({path})")).unwrap_or_default();
    let signed =
        audit.signers.iter().map(|(signer, amount)| format!("\n  {amount} signed by {signer}"));
    let text = format!(
        "{name}: {class}{speciality}, level {level}, {}, {experience} experience{}",
        counted(cost, "point"),
        joined(signed, "")
    );
    let void =
        void.iter().map(|(number, why)| json!({ "receipt": number, "reason": <&str>::from(why) }));
    let json = json!({
        "kind": "character",
        "name": name,
        "class": class,
        "path": path,
        "level": level,
        "cost": cost,
        "experience": experience,
        "signers": Vec::from_iter(audit.signers.keys()),
        "void": Vec::from_iter(void),
    });
    Answer { text, json }
}

fn describe_item(item: &Item) -> Answer {
    let (name, cost) = (item.name.as_deref().unwrap_or_default(), item.cost(Content::built_in()));
    let text =
        format!("{name}: an item that weighs {} and costs {}", item.weight, counted(cost, "point"));
    Answer { text, json: json!({ "kind": "item", "name": name, "cost": cost }) }
}

/// Parts that an import would leave out are warned of, and leave the profile valid.
fn describe_profile(
    file: &Path,
    Inventory { shelves, teams, signer, faults }: &Inventory,
) -> Answer {
    faults.iter().for_each(|it| complain("warning", format!("{}: {it}", file.display())));
    let mut json = json!({ "kind": "profile", "signer": signer });
    let mut lines = vec![signer.map_or("A profile with no key".to_owned(), |signer| {
        format!("A profile with the secret key of {signer}; keep it private")
    })];
    let shelves = shelves.iter().map(|&(shelf, count)| (<&str>::from(shelf), count));
    for (name, count) in shelves.chain([("teams", *teams)]) {
        lines.push(format!("{name}: {count}"));
        json[name] = count.into();
    }
    Answer { text: lines.join("\n"), json }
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
        "A {} on {}: {}, up to round {rounds}\nresult: {}\nhash: {hash}\n{}",
        if kind == "match" { "saved match" } else { kind },
        setup.map.name,
        counted(steps, "action"),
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
        Ending::Quest => "by doing what the map asks",
        Ending::Points => "on points",
    };
    outcome.winner.map_or("a draw".to_owned(), |it| format!("alliance {} won {how}", u8::from(it)))
}

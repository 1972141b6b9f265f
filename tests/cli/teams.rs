//! `arena check` of teams, characters, campaigns and profiles.

use serde_json::json;

use crate::{CHARACTER, Desk, TEAM};

const PROFILE: &str = include_str!("../../games/tactics/files/tests/files/fixtures/profile-1.toml");

#[test]
fn a_profile_is_described_without_its_secret_and_a_broken_part_is_warned_of() {
    let desk = Desk::new();
    desk.put("all.toml", PROFILE);
    let answer = desk.json("check all.toml");
    assert_eq!(answer["kind"], "profile");
    assert_eq!(["characters", "items", "maps", "campaigns"].map(|it| &answer[it]), [1; 4]);
    let secret = PROFILE.split('"').find(|it| it.len() == 64).unwrap();
    let out = desk.run("check all.toml").out;
    assert!(out.contains(answer["signer"].as_str().unwrap()) && !out.contains(secret), "{out}");

    desk.put("all.toml", PROFILE.replacen("arena-item/1", "arena-map/1", 1));
    let ran = desk.run("check all.toml");
    assert!(ran.status == 0 && ran.out.contains("items: 0"), "{}", ran.out);
    assert!(ran.err.contains("all.toml: items, number 1"), "{}", ran.err);
}

#[test]
fn one_of_a_thing_is_not_a_plural() {
    let (desk, start) = (Desk::new(), PROFILE.find("format = \"arena-campaign").unwrap());
    let (second_battle, _) = PROFILE.match_indices("[[battles]]").nth(1).unwrap();
    desk.put("short.toml", &PROFILE[start..second_battle]);
    let out = desk.run("check short.toml").out;
    assert!(out.contains("a campaign of 1 battle\n") && out.contains(": 1 monster, for"), "{out}");
}

#[test]
fn a_character_and_a_team_are_described_with_their_prices() {
    let desk = Desk::new();
    desk.put("hero.toml", CHARACTER);
    desk.put("team.toml", TEAM);
    assert_eq!(
        desk.json("check hero.toml"),
        json!({
            "kind": "character", "name": "Inês", "class": "archer", "path": "ranger", "level": 1,
            "cost": 60, "experience": 0, "signers": [], "void": [],
        })
    );
    let team = desk.json("check team.toml");
    assert_eq!([&team["kind"], &team["name"]], ["team", "The Ferrymen"]);
    let members = &team["members"];
    assert_eq!([&members[0]["cost"], &members[1]["cost"], &team["cost"]], [68, 16, 84]);
}

#[test]
fn an_illegal_build_is_refused_with_the_reason() {
    let desk = Desk::new();
    for (text, old, new, words) in [
        (CHARACTER, "mind = 8", "mind = 16", "the limit is 80"),
        (CHARACTER, "mind = 8", "mind = 7", "from 8 to 16"),
        (CHARACTER, "archer", "juggler", "no class called `juggler`"),
        (TEAM, "blades = 2", "blades = 6", "`members.skills.blades`: a skill is from 0 to 5"),
        (TEAM, "\"buckler\"", "\"dagger\"", "`dagger` cannot be worn"),
    ] {
        desk.put("bad.toml", text.replace(old, new));
        desk.fails("check bad.toml", 1, &["bad.toml", words]);
    }
}

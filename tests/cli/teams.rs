//! `arena check` of teams and characters.

use serde_json::json;

use crate::{CHARACTER, Desk, TEAM};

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
        (TEAM, "blades = 2", "blades = 6", "`members.skills.blades`: a skill is at most 5"),
        (TEAM, "\"buckler\"", "\"dagger\"", "`dagger` cannot be worn"),
    ] {
        desk.put("bad.toml", text.replace(old, new));
        desk.fails("check bad.toml", 1, &["bad.toml", words]);
    }
}

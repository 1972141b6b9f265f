//! The checks of how a map will play.

use arena_documents::Source;
use arena_tactics_files::{Finding, Severity, Survey, parse_unchecked_map};
use arena_tactics_rules::Id;

use crate::hex;

/// A field, with a closet at 9,1 and a pen in the columns from 11.
fn survey(starts: &str, rest: &str) -> Survey {
    let text = format!(
        r#"format = "arena-map/1"
        name = ""
        starts = {:?}
        terrain = ["........#.#....", "........###....", "........###....", "........###...."]
        {rest}"#,
        Vec::from_iter(starts.split_whitespace())
    );
    Survey::of(&parse_unchecked_map(&Source::new("draft", text)).unwrap())
}

#[test]
fn a_sound_map_has_only_its_hill_and_marches() {
    let marches = vec![(hex("0,2"), 6), (hex("6,2"), 6)];
    let expected = Survey { findings: Vec::new(), hill: Some(hex("3,3")), marches };
    assert_eq!(survey("0,2 6,2", r#"hill = "3,3""#), expected);
    let midway = survey("0,2 6,2", "");
    assert_eq!((midway.hill.unwrap().x(), midway.marches), (3, expected.marches));
}

#[test]
fn each_fault_of_the_starts_is_found() {
    for (starts, expected) in [
        ("", Finding::TooFewStarts { needed: 2 }),
        ("0,0", Finding::TooFewStarts { needed: 2 }),
        ("0,0 0,0", Finding::SharedStart(hex("0,0"))),
        ("0,0 8,2", Finding::BlockedStart(hex("8,2"))),
        ("-2,40 0,0", Finding::BlockedStart(hex("-2,40"))),
        ("0,0 9,1", Finding::NoRoom { start: hex("9,1"), room: 1 }),
        ("0,0 12,2", Finding::Apart { first: hex("0,0"), start: hex("12,2") }),
    ] {
        let survey = survey(starts, "");
        assert_eq!(survey.findings[0], expected);
        assert_eq!(survey.has_errors(), starts != "0,0 12,2", "{starts}");
    }
}

#[test]
fn unfair_marches_are_given() {
    assert_eq!(survey("0,2 6,2", r#"hill = "2,2""#).findings, []);
    let [finding] = &survey("0,2 7,3", r#"hill = "2,2""#).findings[..] else { panic!() };
    assert_eq!(
        finding.to_string(),
        "the marches to the hill at 2,2 are unfair: 4 from 0,2, 10 from 7,3 (action points)"
    );
    assert_eq!(finding.severity(), Severity::Warning);
    assert_eq!(finding.hexes(), ["2,2", "0,2", "7,3"].map(hex));
}

#[test]
fn what_cannot_be_walked_to_is_found_with_errors_first() {
    let script = r#"hill = "13,3"
        [script]
        monsters = [{ kind = "wolf", hex = "13,1" }, { kind = "wolf", hex = "8,2" }]
        loot = [{ item = "dagger", hex = "2,2" }]
        triggers = [
            { when = { zone = { hex = "12,2", radius = 4 } }, wins = true },
            { when = { zone = { hex = "12,4", radius = 5 } }, wins = true },
            { when = { zone = { hex = "14,2", radius = 0 } }, loot = [{ item = "mace", hex = "9,1" }] },
        ]"#;
    let id = |name| Id::new(name).unwrap();
    let expected = [
        Finding::UnreachableGoal(hex("12,2")),
        Finding::UnreachableHill(hex("13,3")),
        Finding::UnreachableMonster { kind: id("wolf"), hex: hex("13,1") },
        Finding::UnreachableLoot { item: id("mace"), hex: hex("9,1") },
    ];
    assert_eq!(survey("0,0", script).findings, expected);
}

#[test]
fn a_flaw_in_the_script_is_an_error() {
    let survey = survey("0,2 6,2", "script.rounds = 0");
    assert!(survey.has_errors());
    assert_eq!(survey.findings[0].to_string(), "`rounds`: it is from 1 to 999");
}

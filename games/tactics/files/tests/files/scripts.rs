//! A map's `[script]`, and the `arena-campaign` format.

use arena_documents::Source;
use arena_hex::Direction;
use arena_tactics_files::{Campaign, map_text, parse_map, parse_unchecked_map, unchecked_map_text};
use arena_tactics_rules::{Id, Map, Mode, When};

use crate::{edited, fixture_text, hex};

fn scripted_map() -> Map {
    parse_map(&Source::new("m", fixture_text("scripted-map-1.toml"))).unwrap()
}

fn campaign() -> Campaign {
    Campaign::parse(&Source::new("c", fixture_text("campaign-1.toml"))).unwrap()
}

#[test]
fn a_scripted_map_of_version_1_loads() {
    let map = scripted_map();
    let script = &map.script;
    assert_eq!((script.mode, script.rounds), (Some(Mode::Skirmish), Some(40)));
    assert_eq!(script.objective.pt, "Expulse os bandidos do poço.");
    let [poacher, brigand] = script.monsters[..] else { panic!("there are two") };
    assert_eq!((poacher.facing, poacher.lurks), (Some(Direction::DownLeft), true));
    assert!(brigand.leader);
    assert_eq!(script.items[&brigand.drops.unwrap()].name.as_deref(), Some("Millstone"));
    let zone = When::Zone { hex: hex("6,4"), radius: 1 };
    let whens = Vec::from_iter(script.triggers.iter().map(|it| it.when));
    assert_eq!(whens, [When::Round(0), zone, When::LeadersFall, When::Won]);
    assert_eq!(script.triggers[0].lines[0].speaker.pt, "Moleiro");
    assert_eq!(parse_map(&Source::new("m", map_text(&map).unwrap())).unwrap(), map);
}

#[test]
fn a_campaign_of_version_1_loads() {
    let campaign = campaign();
    let battles = campaign.chapters.iter().map(|it| (&*it.title.pt, &*it.map.name, it.cap));
    assert_eq!(Vec::from_iter(battles), [("A fazenda", "Farm", 200), ("", "Pass", 440)]);
    assert!(campaign.chapters[1].map.script.triggers[0].wins);
    assert_eq!(Campaign::parse(&Source::new("c", campaign.text().unwrap())).unwrap(), campaign);
}

#[test]
fn maps_are_equal_by_their_terrain_and_not_by_how_it_was_painted() {
    let [open, wall, deep] = ["open", "wall", "deep"].map(|name| Id::new(name).unwrap());
    let size = scripted_map().size();
    let (mut one, mut other) = (Map::filled("", size, open), Map::filled("", size, wall));
    assert_ne!(one, other);
    size.hexes().for_each(|hex| other.set(hex, open));
    assert_eq!(one, other);
    one.set(hex("3,3"), deep);
    assert_ne!(one, other);
    assert_ne!(other, one);
    one.set(hex("3,3"), open);
    assert_eq!(one, Map::filled("", size, open));
}

#[test]
fn unfinished_work_is_kept_but_not_saved() {
    let mut map = scripted_map();
    (map.name, map.starts, map.script.monsters) = Default::default();
    assert!(map_text(&map).is_err());
    let text = unchecked_map_text(&map).unwrap();
    assert_eq!(parse_unchecked_map(&Source::new("m", text)).unwrap(), map);

    let mut campaign = campaign();
    campaign.chapters[0].map = map.into();
    assert!(campaign.text().is_err());
    let text = campaign.unchecked_text().unwrap();
    assert_eq!(Campaign::parse_unchecked(&Source::new("c", text)).unwrap(), campaign);
}

/// Each row is an edit, the line and field that are blamed, and how the message ends.
fn assert_refusals(
    fixture: &str,
    parse: impl Fn(&Source) -> Option<arena_documents::Error>,
    rows: &[(&str, &str, usize, &str, &str)],
) {
    for &(old, new, line, field, ending) in rows {
        let error = parse(&Source::new("f", edited(&fixture_text(fixture), old, new))).expect(new);
        let message = error.to_string();
        assert_eq!(error.line(), Some(line), "{message}");
        assert!(message.contains(&format!("{field}`")) && message.ends_with(ending), "{message}");
    }
}

#[test]
fn a_fault_in_a_script_is_named_by_field_and_line() {
    let long = format!("\"{}\"", "a".repeat(601));
    let rows = [
        ("\"poacher\"", "\"pocher\"", 19, "monsters.kind", "did you mean `poacher`?"),
        ("\"wolf\"", "\"wulf\"", 31, "triggers.monsters.kind", "did you mean `wolf`?"),
        ("\"dagger\"", "\"daggre\"", 32, "loot.item", "did you mean `dagger`?"),
        ("\"dagger\"", "\"fangs\"", 32, "loot.item", "can lie on the ground"),
        ("millstone-1\"", "milstone-1\"", 20, "drops", "did you mean `own-millstone-1`?"),
        ("\"elder\"", "\"eldre\"", 26, "lines.face", "did you mean `elder`?"),
        ("lurks", "lurk", 19, "lurk", "did you mean `lurks`?"),
        ("leaders-fall", "leader-fall", 35, "when", "did you mean `leaders-fall`?"),
        ("\"skirmish\"", "\"skirmsh\"", 14, "mode", "did you mean `skirmish`?"),
        ("leader = true, ", "", 35, "when", "no monster is a leader"),
        ("rounds = 40", "rounds = 0", 15, "rounds", "from 1 to 999"),
        ("rounds = 40", "rounds = -1", 15, "rounds", ""),
        ("rounds = 40", "rounds = 99999999999999999999", 15, "rounds", ""),
        ("radius = 1", "radius = 31", 30, "when", "from 0 to 30"),
        ("facing = 4", "facing = 6", 19, "facing", "from 0 to 5"),
        ("\"11,7\"", "\"13,7\"", 31, "hex", "13,7 is off the map"),
        ("\"A água volta a correr.\"", &long, 40, "text", "600 printable characters"),
        ("weight = 3", "weight = 200", 45, "weight", ""),
    ];
    assert_refusals("scripted-map-1.toml", |source| parse_map(source).err(), &rows);
}

#[test]
fn a_fault_in_a_campaign_is_named_by_field_and_line() {
    let wolf = "script.monsters = [{ kind = \"wolf\", hex = \"8,2\" }]";
    let rows = [
        ("\"ogre\"", "\"orge\"", 26, "monsters.kind", "did you mean `ogre`?"),
        ("healing-potion", "healing-potoin", 26, "drops", "did you mean `healing-potion`?"),
        ("story", "stroy", 9, "stroy", "did you mean `story`?"),
        ("cap = 440", "cap = 79", 18, "cap", ""),
        ("cap = 440", "cap = -440", 18, "cap", ""),
        ("\"8,4\"", "\"8,40\"", 29, "when", "8,40 is off the map"),
        (
            &format!("\"0,2\"]\nterrain = [\"V...*...F\", \".........\", \"..~~...FF\"]\n{wolf}"),
            "\"0,2\", \"2,2\"]\nterrain = [\"...\", \"...\"]",
            11,
            "map",
            "needs monsters",
        ),
    ];
    assert_refusals("campaign-1.toml", |source| Campaign::parse(source).err(), &rows);
}

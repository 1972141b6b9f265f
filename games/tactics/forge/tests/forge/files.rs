//! The item's file, as a person might edit it.

use arena_documents::{Editable, Source};
use arena_tactics_forge::Piece;
use arena_tactics_rules::{Content, Effect};

const FIXTURE: &str = include_str!("fixtures/item-1.toml");

const TOOL: &str = r#"format = "arena-item/1"
name = "Pot"
weight = 1
[kind.tool]
points = 4
mana = 0
cooldown = 0
range = 3
aim = "hex"
shape = { area = 1 }
affects = "everyone"
attack.with = "throw"
attack.accuracy = 0
attack.piercing = 0
attack.damage = "1d6"
effects = [{ push = 1 }]
"#;

const ARMOUR: &str = r#"format = "arena-item/1"
name = "Coat"
weight = 6
kind = "armour"
[bonus]
armour = 2
stealth = 1
"#;

const BOW: &str = r#"format = "arena-item/1"
name = "Bow"
weight = 2
[kind.weapon]
group = "bows"
points = 5
range = 7
damage = "1d6"
ammunition = 9
two-handed = true
effect = { push = 1 }
"#;

fn parse(text: &str) -> Result<Piece, arena_documents::Error> {
    Piece::parse(&Source::new("item.toml", text))
}

/// Each case replaces the first line that starts with a key. The error must name that line and a field.
#[track_caller]
fn refuses(text: &str, cases: &[(&str, &str, &str)]) {
    parse(text).unwrap();
    for (key, value, field) in cases {
        let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
        let index = lines.iter().position(|line| line.starts_with(&format!("{key} ="))).unwrap();
        lines[index] = format!("{key} = {value}");
        let error = parse(&lines.join("\n")).expect_err(&lines[index]);
        assert_eq!(error.line(), Some(index + 1), "{}: {error}", lines[index]);
        assert!(error.to_string().contains(&format!("{field}`")), "{}: {error}", lines[index]);
    }
}

#[test]
fn the_first_version_always_loads_even_as_windows_saves_it() {
    let piece = parse(FIXTURE).unwrap();
    assert_eq!(
        (piece.name().as_str(), piece.0.cost(Content::built_in())),
        ("Ferrão da \"Vespa\"", 16)
    );
    let poison = Effect::Status { status: "poisoned".parse().unwrap(), rounds: 1 };
    assert_eq!(arena_tactics_forge::edit::effects(&piece.0), [poison]);
    assert_eq!(parse(&format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))).unwrap(), piece);
}

#[test]
fn a_weapon_past_a_limit_is_refused_by_field_and_line() {
    refuses(
        FIXTURE,
        &[
            ("name", r#"" ""#, "name"),
            ("look", r#""robe""#, "look"),
            ("weight", "0", "weight"),
            ("weight", "5", "weight"),
            ("weight", "-1", "weight"),
            ("weight", "99999999999999999999", "weight"),
            ("ambush", "3", "ambush"),
            ("ambush", "-1", "ambush"),
            ("group", r#""magic""#, "group"),
            ("group", r#""polarms""#, "group"),
            ("points", "2", "points"),
            ("points", "8", "points"),
            ("points", "256", "points"),
            ("range", "3", "range"),
            ("damage", r#""1d6+3""#, "damage"),
            ("damage", r#""1d6-1""#, "damage"),
            ("damage", r#""4d6""#, "damage"),
            ("piercing", "4", "piercing"),
            ("rounds", "3", "rounds"),
            ("status", r#""poisond""#, "status"),
            ("status", r#""blessed""#, "status"),
        ],
    );
    refuses(
        BOW,
        &[
            ("two-handed", "false", "two-handed"),
            ("ammunition", "31", "ammunition"),
            ("range", "8", "range"),
            ("damage", r#""1d6+2""#, "damage"),
            ("effect", "{ push = 2 }", "push"),
            ("effect", "{ heal = 2 }", "effect"),
            ("effect", r#"{ status = { status = "snared", rounds = 1 } }"#, "effect"),
        ],
    );
}

#[test]
fn armour_or_a_shield_past_a_limit_is_refused_by_field_and_line() {
    refuses(
        ARMOUR,
        &[
            ("weight", "5", "weight"),
            ("armour", "4", "armour"),
            ("stealth", "-1", "stealth"),
            ("kind", r#""trinket""#, "kind"),
            ("kind", "{ shield = 4 }", "shield"),
        ],
    );
    let error = parse(&format!("{ARMOUR}health = 1")).unwrap_err();
    assert!(error.line() == Some(5) && error.to_string().contains("`bonus`"), "{error}");
}

#[test]
fn a_tool_past_a_limit_is_refused_by_field_and_line() {
    refuses(
        TOOL,
        &[
            ("weight", "2", "weight"),
            ("points", "1", "points"),
            ("mana", "1", "mana"),
            ("cooldown", "1", "cooldown"),
            ("range", "5", "range"),
            ("aim", r#""anywhere""#, "aim"),
            ("aim", r#""space""#, "aim"),
            ("shape", "{ area = 3 }", "area"),
            ("shape", "{ cone = 4 }", "cone"),
            ("attack.with", r#""magic""#, "attack"),
            ("attack.accuracy", "3", "accuracy"),
            ("attack.piercing", "4", "piercing"),
            ("attack.damage", r#""2d6""#, "damage"),
            ("effects", "[{ push = 4 }]", "push"),
            ("effects", "[{ heal = 13 }]", "heal"),
            ("effects", "[{ mana = 9 }]", "mana"),
            ("effects", "[{ heal = 12 }]", "effects"),
            ("effects", "[{ push = 1 }, { push = 1 }]", "effects"),
            ("effects", "[{ reveal = { radius = 4, rounds = 1 } }]", "radius"),
            ("effects", r#"[{ conjure = { terrain = "wall", rounds = 1 } }]"#, "terrain"),
        ],
    );
    refuses(
        &TOOL
            .replace("{ area = 1 }", "\"arc\"")
            .replace("push = 1", r#"conjure = { terrain = "ice-wall", rounds = 1 }"#),
        &[
            ("shape", "{ area = 1 }", "shape"),
            ("effects", r#"[{ conjure = { terrain = "ice-wall", rounds = 2 } }]"#, "rounds"),
        ],
    );
}

//! `new`.

use serde_json::json;

use crate::Desk;

#[test]
fn a_map_follows_from_its_seed_and_passes_its_check() {
    let desk = Desk::new();
    for (file, seed) in [("a", 7), ("b", 7), ("c", 8)] {
        desk.json(&format!("new map Ermo -o {file}.toml --seed {seed} --size 31X20 --teams 3"));
    }
    assert_eq!(desk.read("a.toml"), desk.read("b.toml"));
    assert_ne!(desk.read("a.toml"), desk.read("c.toml"));
    let map = desk.json("check a.toml");
    assert_eq!(json!([map["name"], map["width"], map["height"]]), json!(["Ermo", 31, 20]));
    assert_eq!(map["starts"].as_array().unwrap().len(), 3);
}

#[test]
fn a_character_of_any_class_is_armed_and_has_points_to_spend() {
    let desk = Desk::new();
    for class in desk.json("list")["classes"].as_array().unwrap() {
        let class = class.as_str().unwrap();
        let made =
            desk.json(&format!("new character Inês/\"x\" --class {class} -o c.toml --force"));
        let checked = desk.json("check c.toml");
        assert_eq!(json!([checked["name"], checked["class"]]), json!(["Inês/\"x\"", class]));
        assert_eq!(checked["cost"], made["cost"]);

        let text = desk.read("c.toml");
        assert!(text.contains("weapon = "), "{text}");
        for attribute in ["strength", "agility", "mind", "vitality"] {
            let line = text.lines().find(|line| line.starts_with(attribute)).unwrap();
            let value: u8 = line.rsplit(' ').next().unwrap().parse().unwrap();
            desk.put("d.toml", text.replace(line, &format!("{attribute} = {}", value + 1)));
            assert!(desk.json("check d.toml")["cost"].as_u64() > made["cost"].as_u64());
        }
    }
}

#[test]
fn an_item_is_a_legal_copy() {
    let desk = Desk::new();
    for from in ["", "--from LONGBOW", "--from chainmail", "--from buckler", "--from fire-flask"] {
        let made = desk.json(&format!("new item Brasa -o item.toml --force {from}"));
        assert_eq!(desk.json("check item.toml"), made);
    }
    assert!(desk.read("item.toml").contains(r#"look = "fire-flask""#));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let desk = Desk::new();
    let long_name = format!("item {}", "n".repeat(65));
    for (line, status, cause) in [
        ("map M --size 8x30", 1, "at least 9 x 9"),
        ("map M --size 1025x30", 1, "1024 x 1024"),
        ("map M --teams 5", 1, "2, 3 or 4 teams"),
        ("map M --size big", 2, "as in 25x17"),
        ("character C --class mgae", 2, "did you mean `mage`?"),
        ("item I --from spyglass", 2, "cannot be forged"),
        (&long_name, 1, "1 to 64"),
    ] {
        desk.fails(&format!("new {line} -o out.toml"), status, &[cause]);
        assert!(!desk.path("out.toml").exists());
    }
    desk.put("out.toml", "mine");
    for kind in ["map", "character", "item"] {
        desk.fails(&format!("new {kind} N -o out.toml"), 1, &["out.toml", "--force"]);
    }
    assert_eq!(desk.read("out.toml"), "mine");
}

//! Tiled imports, and what `check` and `render` tell a map's maker.

use serde_json::json;

use crate::{Desk, MAP};

const TILED: &str = r#"<map version="1.10" orientation="hexagonal" width="2" height="2" tilewidth="32"
  tileheight="32" hexsidelength="16" staggeraxis="x" staggerindex="odd">
<tileset firstgid="1" source="land.tsx"/>
<layer width="2" height="2"><data encoding="csv">1,1,1,1</data></layer>
<objectgroup><object class="start" x="16" y="16"/><object class="start" x="40" y="64"/></objectgroup>
</map>"#;

#[test]
fn a_tiled_map_is_imported_with_its_tileset() {
    let desk = Desk::new();
    desk.put("Glade.tmx", TILED);
    desk.fails("check Glade.tmx", 1, &["Glade.tmx", "arena import"]);
    desk.fails("import Glade.tmx -o out.toml", 1, &["land.tsx", "no such file"]);
    let tileset = r#"<tileset tilewidth="32" tileheight="32" tilecount="1"><tile id="0" class="bush"/></tileset>"#;
    desk.put("land.tsx", tileset);
    let map = desk.json("import Glade.tmx -o out.toml");
    assert_eq!(json!([map["name"], map["starts"]]), json!(["Glade", [[0, 0], [1, 3]]]));
    assert!(desk.read("out.toml").contains(r#""**""#));
}

#[test]
fn a_finding_is_a_warning() {
    let desk = Desk::new();
    desk.put("vale.toml", MAP.replace(".*.D.", ".*..D"));
    let ran = desk.run("check vale.toml");
    assert_eq!(ran.status, 0);
    assert_eq!(ran.err, "warning: vale.toml: the start at 4,4 cannot be stood on\n");
}

#[test]
fn monsters_and_loot_are_drawn() {
    let desk = Desk::new();
    let pictures = [
        "",
        r#"script.monsters = [{ kind = "wolf", hex = "2,0" }]"#,
        r#"script.monsters = [{ kind = "ogre", hex = "2,0" }]"#,
        r#"script.loot = [{ item = "mace", hex = "2,0" }]"#,
    ]
    .map(|script| {
        desk.put("vale.toml", format!("{MAP}{script}"));
        desk.json("render vale.toml -o vale.png --force");
        std::fs::read(desk.path("vale.png")).unwrap()
    });
    assert_eq!(std::collections::BTreeSet::from(pictures).len(), 4);
}

//! The map builder, by clicks and keys.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arena_driver::Driver;
use arena_hex::{Direction, Size};
use arena_tactics_files::{
    Hero, Lineup, Pick, Roster, Shelf, built_in_maps, generate, item_text, map_text, parse_map,
};
use arena_tactics_mapper::{MapBuilder, edit};
use arena_tactics_rules::{Character, Content, Map, Rank, When};
use arena_tactics_screens::Battle;
use egui::PointerButton::{Primary, Secondary};
use egui::{Key, Role};
use tempfile::{TempDir, tempdir};

use crate::maker::{Maker, open};
use crate::{cell, forged, hexes_of, id};

fn builder() -> (TempDir, Driver) {
    let home = tempdir().unwrap();
    let driver = open(home.path(), MapBuilder::default());
    (home, driver)
}

fn saved(home: &Path) -> Vec<Map> {
    Shelf::Maps.read(home, parse_map).0.into_iter().map(|filed| filed.value).collect()
}

#[test]
fn a_new_map_is_painted_named_and_saved_at_once() {
    let (home, mut maker) = builder();
    maker.press("Half-turn");
    maker.press("Deep water");
    maker.stroke(Primary, &[cell(6, 0), cell(6, 4)]);
    let mut lakes = Vec::from_iter((0..5).map(|row| cell(6, row)));
    lakes.extend((8..13).map(|row| cell(14, row)));
    assert_eq!(hexes_of(maker.map(), "deep"), lakes);
    maker.fill("Name", "São \"Brás\" / 2");
    maker.press("Save");
    assert_eq!(saved(home.path()), [maker.map().clone()]);
    assert_eq!(maker.map().name, "São \"Brás\" / 2");
}

#[test]
fn own_maps_are_copied_by_a_new_name_duplicated_and_deleted() {
    let (home, mut maker) = builder();
    let names =
        || Vec::from_iter(BTreeSet::from_iter(saved(home.path()).into_iter().map(|it| it.name)));
    maker.fill("Name", "Duel Pond");
    maker.press("Save");
    maker.fill("Name", "Goblin Pond");
    maker.press_all(&["Save", "Save a copy", "Maps…", "Duplicate Duel Pond"]);
    maker.press_all(&["Delete Duel Pond", "Keep it"]);
    assert_eq!(names(), ["Duel Pond", "Duel Pond (copy)", "Goblin Pond"]);
    maker.press_all(&["Delete Goblin Pond", "Delete", "Cancel"]);
    assert_eq!(names(), ["Duel Pond", "Duel Pond (copy)"]);
    assert_eq!(maker.map().name, "New map");

    let longest = "é".repeat(Character::MAX_NAME);
    maker.fill("Name", &longest);
    maker.press_all(&["Save", "Maps…", &format!("Duplicate {longest}")]);
    assert_eq!(names().len(), 4);
}

#[test]
fn the_monster_after_a_leader_is_not_one() {
    let (_home, mut maker) = builder();
    maker.press("Monsters");
    maker.toggle("Leader");
    maker.click(cell(8, 8));
    maker.click(cell(10, 8));
    let leaders = Vec::from_iter(maker.map().script.monsters.iter().map(|it| it.leader));
    assert_eq!(leaders, [true, false]);
}

#[test]
fn a_play_test_fields_a_saved_team_or_a_hero_of_the_roster() {
    let home = tempdir().unwrap();
    let build = Character::suggested(id("mage"), None, Rank::FIRST, Content::built_in());
    let hero = Hero::new(Character { name: "Inês".into(), ..build }).unwrap();
    let folder = Shelf::Characters.folder(home.path());
    arena_documents::write_new(&folder, "hero", &hero.text().unwrap()).unwrap();
    let picks = vec![Pick::Own { id: hero.character.id.unwrap(), level: Rank::TOP }];
    let alone = Lineup { name: "Alone".into(), picks };
    Roster::change_lineups(home.path(), |all| all.push(alone)).unwrap();

    for (team, size) in [("Alone", 1), ("Inês and companions", 4)] {
        let mut maker = open(home.path(), MapBuilder::default());
        maker.pick("Play-test with", team);
        maker.press("Play-test");
        let units = maker.scene::<Battle>().view().units();
        let side = units.iter().find(|unit| &*unit.name == "Inês").unwrap().id.side();
        assert_eq!(units.iter().filter(|unit| unit.id.side() == side).count(), size);
    }
}

#[test]
fn a_stroke_is_one_step() {
    let (_home, mut maker) = builder();
    maker.click(cell(0, 0));
    let dotted = maker.map().clone();
    maker.stroke(Primary, &[cell(4, 2), cell(9, 9), cell(15, 3)]);
    let stroked = maker.map().clone();
    assert_ne!(dotted, stroked);
    maker.chord(Key::Z);
    assert_eq!(*maker.map(), dotted);
    maker.press("Redo");
    assert_eq!(*maker.map(), stroked);
}

#[test]
fn line_fill_eyedropper_and_eraser() {
    let (_home, mut maker) = builder();
    maker.key(Key::L);
    maker.press("Wall");
    maker.stroke(Primary, &[cell(4, 0), cell(12, 5), cell(4, 12)]);
    maker.key(Key::F);
    maker.press("Swamp");
    maker.click(cell(0, 0));
    let count = |maker: &Driver, terrain| hexes_of(maker.map(), terrain).len();
    assert_eq!((count(&maker, "wall"), count(&maker, "swamp")), (13, 4 * 13));
    maker.stroke(Secondary, &[cell(4, 4)]);
    maker.click(cell(0, 0));
    assert_eq!(count(&maker, "wall"), 5 * 13);

    maker.key(Key::E);
    maker.click(cell(2, 6));
    assert_eq!((count(&maker, "wall"), maker.map().starts.len()), (5 * 13, 1));
    maker.key(Key::CloseBracket);
    maker.click(cell(2, 6));
    assert_eq!(count(&maker, "wall"), 5 * 13 - 7);
}

#[test]
fn a_quest_is_scripted_saved_and_play_tested() {
    let home = tempdir().unwrap();
    let (items, tooth) = (Shelf::Items.folder(home.path()), forged("Old Tooth"));
    arena_documents::write_new(&items, "tooth", &item_text(&tooth).unwrap()).unwrap();
    let mut maker = open(home.path(), MapBuilder::default());
    maker.press("Monsters");
    maker.press("Ogre");
    maker.press("Faces down");
    maker.toggle("Leader");
    maker.pick("Drops", "Drops: Old Tooth");
    maker.click(cell(14, 3));

    maker.press("Trigger zone");
    maker.stroke(Primary, &[cell(10, 6), cell(10, 8)]);
    maker.press("Place items that appear");
    maker.click(cell(10, 2));
    maker.press("Write a line");
    maker.press("Goblin");
    maker.fill("Words (English)", "Get them!");
    maker.fill("Words (Português)", "Peguem-nos!");
    maker.press("Add a line");
    maker.key(Key::Escape);
    maker.press("All triggers");
    maker.press("Add a trigger");
    maker.pick("When", "The leaders fall");
    maker.toggle("It wins the battle");
    maker.press("Save");

    let script = saved(home.path()).remove(0).script;
    let ([ogre], [ambush, victory]) = (&script.monsters[..], &script.triggers[..]) else {
        panic!("{script:?}")
    };
    assert_eq!(
        (ogre.kind, ogre.hex, ogre.facing),
        (id("ogre"), cell(14, 3), Some(Direction::Down))
    );
    assert_eq!(script.items[&ogre.drops.unwrap()], tooth);
    assert_eq!(
        (ambush.when, ambush.loot[0].hex),
        (When::Zone { hex: cell(10, 6), radius: 2 }, cell(10, 2))
    );
    assert_eq!(
        (ambush.lines[0].face, &*ambush.lines[0].text.pt),
        (Some(id("goblin")), "Peguem-nos!")
    );
    assert_eq!(ambush.lines.len(), 1, "a line with no words is dropped");
    assert_eq!((victory.when, victory.wins), (When::LeadersFall, true));

    maker.stroke(Secondary, &[cell(8, 8), cell(9, 9), cell(11, 10)]);
    let view = maker.point_of(cell(0, 0));
    maker.key(Key::P);
    assert_eq!(maker.scene::<Battle>().view().level().map().script, script);
    maker.cx().pop();
    maker.0.run();
    assert_eq!(maker.point_of(cell(0, 0)), view);
    for shelf in [Shelf::Matches, Shelf::Replays, Shelf::Characters] {
        assert_eq!(shelf.files(home.path()), []);
    }
}

#[test]
fn what_is_placed_is_selected_moved_changed_and_deleted() {
    let (_home, mut maker) = builder();
    maker.press("Items");
    maker.click(cell(8, 8));
    maker.press("Monsters");
    maker.click(cell(8, 8));
    maker.press("Select");
    maker.stroke(Primary, &[cell(8, 8), cell(12, 2)]);
    maker.toggle("Lurks");
    let script = &maker.map().script;
    assert_eq!((script.monsters[0].hex, script.monsters[0].lurks), (cell(12, 2), true));
    assert_eq!(script.loot[0].hex, cell(8, 8));
    maker.click(cell(8, 8));
    maker.key(Key::Delete);
    assert_eq!((maker.map().script.loot.len(), maker.map().script.monsters.len()), (0, 1));
}

#[test]
fn a_map_that_is_not_valid_yet_is_recovered_after_a_crash() {
    let (home, mut maker) = builder();
    maker.click(cell(9, 9));
    maker.fill("Name", "");
    maker.stroke(Primary, &[cell(3, 1), cell(6, 1), cell(9, 1)]);
    maker.key(Key::E);
    maker.click(cell(2, 6));
    maker.hover("Save");
    assert!(maker.withholds("Save") && maker.shows("Give it a name."));
    maker.chord(Key::S);
    assert!(saved(home.path()).is_empty());
    let lost = maker.map().clone();
    drop(maker);

    let mut maker = open(home.path(), MapBuilder::default());
    maker.press("Recover");
    assert_eq!((maker.map(), lost.starts.len()), (&lost, 1));
}

#[test]
fn a_built_in_map_opens_as_a_copy_and_two_copies_are_two_files() {
    let (home, mut maker) = builder();
    for _ in 0..2 {
        maker.press("Maps…");
        maker.press("Greenford");
        maker.press("Save");
    }
    let mut copy = Map::clone(&built_in_maps()[0].1);
    copy.name.push_str(" (copy)");
    assert_eq!(saved(home.path()), [copy.clone(), copy]);
}

#[test]
fn a_wesnoth_map_is_dropped_in_with_its_warnings() {
    let (home, mut maker) = builder();
    let (path, rim) = (home.path().join("ford.map"), "Gg, Gg, Gg, Gg, Gg, Gg\n");
    fs::write(&path, format!("{rim}Gg, 1 Gg, Wo, Zz, 2 Gg, Gg\n{rim}{rim}")).unwrap();
    maker.drop_file(&path);
    assert!(maker.shows("Zz"));
    maker.press("Close");
    assert_eq!(hexes_of(maker.map(), "deep").len(), 1);
}

#[test]
fn a_tiled_map_is_opened() {
    let home = tempdir().unwrap();
    let path = home.path().join("Isle.TMX");
    let tmx = r#"<map version="1.10" orientation="hexagonal" width="4" height="2" tilewidth="32"
        tileheight="28" hexsidelength="16" staggeraxis="x" staggerindex="odd">
      <tileset firstgid="1" name="land" tilewidth="32" tileheight="28" tilecount="2" columns="0">
        <tile id="0" type="open"/><tile id="1" type="forest"/>
      </tileset>
      <layer id="1" width="4" height="2"><data encoding="csv">1,2,1,1,1,1,1,1</data></layer>
    </map>"#;
    fs::write(&path, tmx).unwrap();
    let maker = open(home.path(), MapBuilder::open(path));
    assert!(maker.shows("fewer than two starts"));
    assert_eq!((&*maker.map().name, hexes_of(maker.map(), "forest")), ("Isle", vec![cell(1, 0)]));
}

#[test]
fn generating_and_resizing_are_undone_a_step_at_a_time() {
    let (_home, mut maker) = builder();
    maker.press_by_keys("Generator");
    maker.fill("Seed", "77");
    maker.press("Use this seed");
    let expected = generate("New map", 77, Size::new(25, 15).unwrap(), 2).unwrap();
    assert!(maker.map().has_terrain_of(&expected));
    maker.press("Resize");
    maker.press("Left +");
    assert_eq!(maker.map().starts[0], expected.starts[0] + cell(2, 0));
    maker.press("Undo");
    assert_eq!(maker.map().starts, expected.starts);
    maker.press("Undo");
    assert_eq!(*maker.map(), edit::meadow("New map"));
}

#[test]
fn vision_follows_the_terrain() {
    let (_home, mut maker) = builder();
    maker.press("Vision");
    (0..5).for_each(|_| maker.press("Sight −"));
    maker.click(cell(10, 6));
    assert!(maker.shows("Hexes in sight: 19"));
    maker.press("Brush");
    maker.press("Wall");
    maker.click(cell(10, 5));
    maker.press("Vision");
    assert!(maker.shows("Hexes in sight: 18"));
}

#[test]
fn a_check_is_live_and_a_click_on_it_shows_its_place() {
    let home = tempdir().unwrap();
    let mut map = Map::filled("Plain", Size::new(400, 200).unwrap(), id("open"));
    map.starts = vec![cell(10, 100), cell(389, 100)];
    let path = arena_documents::write_new(home.path(), "plain", &map_text(&map).unwrap()).unwrap();
    let mut maker = open(home.path(), MapBuilder::open(path));
    assert!(maker.shows("Ready to play."));
    maker.press("Chasm");
    maker.stroke(Primary, &[cell(200, -2), cell(200, 201)]);

    maker.activate(Role::Label, "Start 2 is cut off, so a match will lay a road to it.");
    assert!((maker.point_of(map.starts[1]).x - 640.0).abs() < 1.0);
    maker.press("Undo");
    assert!(maker.shows("Ready to play."));
}

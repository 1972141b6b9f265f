//! The campaign builder, by clicks and keys.

use arena_documents::{Overwrite, write_new};
use arena_tactics_files::{Campaign, Shelf, built_in_campaign, map_text, save_map};
use arena_tactics_mapper::{CampaignBuilder, MapBuilder, edit};
use arena_tactics_screens::Battle;
use tempfile::tempdir;

use crate::maker::{Maker, open};
use crate::{cell, hexes_of};

#[test]
fn battles_are_chained_edited_saved_as_one_file_and_play_tested() {
    let home = tempdir().unwrap();
    let text = map_text(&edit::meadow("Quiet Field")).unwrap();
    write_new(&Shelf::Maps.folder(home.path()), "field", &text).unwrap();
    let mut maker = open(home.path(), MapBuilder::default());
    maker.press("Campaigns");
    maker.fill("Name", "The Long Road");
    maker.press("Add a battle");
    maker.press("Quiet Field");
    assert!(maker.shows("needs a monster"));
    maker.press("Edit the map");
    maker.press("Monsters");
    maker.click(cell(12, 4));
    maker.press("To the campaign");
    maker.fill("Title (English)", "First Blood");
    maker.fill("Story (Português)", "Era uma vez.");
    maker.press("Move earlier");
    maker.press("Save");

    let saved = Shelf::Campaigns.read(home.path(), Campaign::parse).0.remove(0).value;
    assert_eq!((&saved, &*saved.name), (maker.campaign(), "The Long Road"));
    let [first, second] = &saved.chapters[..] else { panic!("{saved:?}") };
    assert_eq!((&*first.title.en, &*first.story.pt), ("First Blood", "Era uma vez."));
    assert_eq!((first.map.script.monsters[0].hex, &*second.map.name), (cell(12, 4), "New battle"));

    maker.press("Play-test");
    let level = maker.scene::<Battle>().view().level();
    assert!(level.is_quest() && level.map().name == "Quiet Field");
}

#[test]
fn a_removed_battle_comes_back_and_a_stroke_in_one_survives_a_crash() {
    let home = tempdir().unwrap();
    let mut maker = open(home.path(), CampaignBuilder::default());
    maker.press("Remove");
    assert!(maker.campaign().chapters.is_empty() && maker.shows("Add a battle first."));
    maker.press("Undo");
    maker.press("Edit the map");
    maker.click(cell(9, 9));
    drop(maker);

    let mut maker = open(home.path(), CampaignBuilder::default());
    maker.press("Recover");
    assert_eq!(hexes_of(&maker.campaign().chapters[0].map, "forest"), [cell(9, 9)]);
}

#[test]
fn the_built_in_campaign_opens_as_a_copy_that_can_be_saved() {
    let home = tempdir().unwrap();
    let mut maker = open(home.path(), CampaignBuilder::default());
    maker.press("New…");
    maker.press("A copy of the built-in one");
    maker.press("Edit the map");
    maker.press("Save");
    let saved = Shelf::Campaigns.read(home.path(), Campaign::parse).0.remove(0).value;
    assert_eq!(saved.chapters, built_in_campaign().chapters);
    maker.press("Back");
    assert!(maker.shows("Edit the map"));
}

#[test]
fn a_file_of_the_other_kind_opens_the_other_builder() {
    let home = tempdir().unwrap();
    let (map, map_file) = (edit::meadow("Quiet Field"), home.path().join("field.toml"));
    save_map(&map_file, &map, Overwrite::Refuse).unwrap();
    let campaign_file =
        write_new(home.path(), "road", &built_in_campaign().text().unwrap()).unwrap();

    let mut maker = open(home.path(), MapBuilder::open(campaign_file));
    assert_eq!(maker.campaign(), built_in_campaign());
    maker.drop_file(&map_file);
    assert_eq!(*maker.map(), map);
}

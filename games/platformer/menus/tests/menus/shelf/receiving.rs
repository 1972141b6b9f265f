//! Files that are dropped or imported.

use std::fs;

use arena_kit::{Replay, Run, Watch};
use arena_platformer_editor::Editor;
use arena_platformer_files::Parcel;
use arena_platformer_menus::Attempt;
use arena_platformer_rules::{Game, Setup};
use arena_platformer_screens::View;
use egui::Key;
use tempfile::tempdir;

use super::{RECEIVED, files_in, leave_stage, open, proven, save, stage, win};
use crate::hands::run;
use crate::start;

#[test]
fn a_stage_is_received_once_and_replaces_no_namesake() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let (file, mut player) = (save(post.path(), &proven("Gift")), start(home.path()));
    player.drop_file(&file);
    assert!(player.shows("Received: Gift") && player.offers("Watch the proof"));

    let resaved = format!("\u{feff}{}", fs::read_to_string(&file).unwrap().replace('\n', "\r\n"));
    fs::write(post.path().join("again.txt"), resaved).unwrap();
    player.drop_file(&post.path().join("again.txt"));
    assert!(player.shows("You already have Gift"));

    player.drop_file(&save(post.path(), &stage("Gift")));
    let kept = files_in(&home.path().join(RECEIVED));
    assert_eq!(kept.len(), 2);
    assert!(kept.iter().any(|path| Parcel::load(path).unwrap() == proven("Gift")));
    assert!(player.withholds("Watch the proof"), "the newcomer is selected");
    assert!(open(home.path()).offers("Gift"), "with none of one's own, the page opens on these");
}

#[test]
fn a_received_stage_is_edited_as_a_copy() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let mut player = open(home.path());
    player.press("Import…");
    player.fill("File name or path", &save(post.path(), &proven("Gift")).to_string_lossy());
    player.press_all(&["Open", "Edit a copy"]);
    assert_eq!(player.scene::<Editor>().work().unwrap().stage(), stage("Gift").stage());
    player.chord(Key::S);
    player.key(Key::Escape);
    assert!(player.offers("Edit"), "the copy is selected");
    assert_eq!(Parcel::load(&files_in(&home.path().join("stages"))[0]).unwrap(), proven("Gift"));
    assert_eq!(Parcel::load(&files_in(&home.path().join(RECEIVED))[0]).unwrap(), proven("Gift"));
}

#[test]
fn a_file_from_the_trash_goes_back_where_it_was() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let files = |folder| files_in(&home.path().join(folder));
    save(&home.path().join("stages"), &stage("Stroll"));
    let mut player = open(home.path());
    player.press_all(&["Delete", "Move it to the trash"]);
    player.drop_file(&save(post.path(), &stage("Gift")));
    player.press_all(&["Delete", "Move it to the trash"]);
    for deleted in ["stroll-1-1.toml", "received/gift-1-1.toml"] {
        player.drop_file(&home.path().join("windfall/trash").join(deleted));
    }
    assert_eq!(Parcel::load(&files("stages")[0]).unwrap(), stage("Stroll"));
    assert_eq!(Parcel::load(&files(RECEIVED)[0]).unwrap(), stage("Gift"));
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_is_not_kept() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let mut player = open(home.path());
    for (name, text, cause) in [
        ("empty.toml", "", "the file is empty"),
        ("map.toml", "format = 'arena-map/1'", "this is an arena-map file"),
        ("world.toml", "format = 'arena-world/1'\nname = 'W'\nstages = []", "from 1 to 32"),
        ("cut-1", "9,1,1,1,s1#1", "cut short"),
    ] {
        fs::write(post.path().join(name), text).unwrap();
        player.drop_file(&post.path().join(name));
        assert!(player.shows(name) && player.shows(cause), "{name}");
        player.press("Close");
    }
    assert!(files_in(&home.path().join(RECEIVED)).is_empty());
}

#[test]
fn any_section_of_super_bombinhas_brings_its_whole_stage() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let sections = [("1-1", "!0;@6"), ("1-2", "!1;_1"), ("2-1", "!0;_1")];
    for (name, cells) in sections {
        fs::write(post.path().join(name), format!("2,2,1,1,s1#1#{cells};w01*2#")).unwrap();
    }
    let mut player = open(home.path());
    player.drop_file(&post.path().join("1-2"));
    assert!(player.shows("the files 1-1, 1-2.") && player.shows("Ekips"));
    player.press("Close");
    assert!(player.shows("With no goal"));
    player.drop_file(&post.path().join("1-1"));
    let kept = files_in(&home.path().join(RECEIVED));
    assert_eq!((kept.len(), Parcel::load(&kept[0]).unwrap().stage().sections.len()), (1, 2));

    fs::write(post.path().join("2-2"), "2,2").unwrap();
    player.drop_file(&post.path().join("2-1"));
    assert!(player.shows("Received: 2-1") && player.shows("could not be joined"));
}

#[test]
fn a_tiled_map_is_received_with_its_notes() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let map = r#"<map version="1.10" orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" tilecount="1" columns="1"/>
        <layer id="1" name="a" width="2" height="2"><data encoding="csv">0,0,1,1</data></layer></map>"#;
    fs::write(post.path().join("ledge.tmx"), map).unwrap();
    let mut player = start(home.path());
    player.drop_file(&post.path().join("ledge.tmx"));
    assert!(player.shows("Received: ledge") && player.shows("There was no start"));
}

#[test]
fn a_friends_run_is_raced_and_watched_on_the_stage_that_it_holds() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let theirs = Run::<Game>::of_script(Setup::casual(stage("Gift").level().clone()), &win());
    fs::write(post.path().join("run.toml"), Replay::of(&theirs).text().unwrap()).unwrap();
    let mut player = start(home.path());
    player.drop_file(&post.path().join("run.toml"));
    assert!(player.offers("A run of Gift") && player.shows("This run wins in"));
    player.press("Race this run");
    assert_eq!(run(&player).setup(), theirs.setup());
    assert_eq!(player.scene::<Attempt>().ghost(), Some(theirs.trail()));
    leave_stage(&mut player);
    player.press("Watch this run");
    assert_eq!(player.scene::<Watch<View>>().run().hash(), theirs.hash());
}

#[test]
fn a_run_that_only_claims_to_win_is_not_said_to() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let setup = Setup::casual(stage("Gift").level().clone());
    let idle = Run::<Game>::of_script(setup, &"3 left".parse().unwrap());
    let claim = Replay { outcome: Some("won".to_owned()), ..Replay::of(&idle) };
    fs::write(post.path().join("run.toml"), claim.text().unwrap()).unwrap();
    let mut player = start(home.path());
    player.drop_file(&post.path().join("run.toml"));
    assert!(player.shows("could not be confirmed") && !player.shows("This run wins"));
}

#[test]
fn a_drop_waits_for_an_open_question_to_be_answered() {
    let (home, post) = (tempdir().unwrap(), tempdir().unwrap());
    let own = save(&home.path().join("stages"), &stage("Stroll"));
    let mut player = open(home.path());
    player.press("Delete");
    player.drop_file(&save(post.path(), &stage("Gift")));
    player.press("Move it to the trash");
    assert!(!own.exists() && player.shows("Received: Gift"));
}

//! "My stages".

mod receiving;
mod worlds;

use std::fs;
use std::path::{Path, PathBuf};

use arena_documents::write_new;
use arena_driver::Driver;
use arena_kit::{Language, Script, Watch};
use arena_platformer_editor::Editor;
use arena_platformer_files::{Parcel, Proof, stage_ids};
use arena_platformer_menus::progress::Place;
use arena_platformer_menus::{Attempt, MyStages};
use arena_platformer_screens::View;
use egui::Key;
use tempfile::tempdir;

use crate::hands::{finish, run};
use crate::{start, start_in};

const RECEIVED: &str = "windfall/received";

/// A short walk to a goal.
fn stage(name: &str) -> Parcel {
    let text = format!(
        "format = 'arena-stage/1'\nname = '{name}'\nauthor = 'Tuft'\n[[sections]]\n\
         grid = '''\n........\n.0....G.\n########\n'''\nlegend = {{ G = 'goal' }}"
    );
    Parcel::parse(&arena_documents::Source::new(name, text)).unwrap()
}

fn proven(name: &str) -> Parcel {
    let proof = Proof::new(stage(name).level(), &"300 right".parse().unwrap());
    stage(name).with_proof(proof.unwrap())
}

fn win() -> Script {
    proven("Any").proof().unwrap().script().clone()
}

fn save(folder: &Path, stage: &Parcel) -> PathBuf {
    write_new(folder, &stage.stage().name, &stage.to_text().unwrap()).unwrap()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    all.filter(|path| path.extension().is_some_and(|it| it == "toml")).collect()
}

fn open(home: &Path) -> Driver {
    let mut player = start(home);
    player.press("My stages");
    player
}

fn leave_stage(player: &mut Driver) {
    player.key(Key::Escape);
    player.press("Leave");
}

#[test]
fn what_the_editor_saves_is_on_the_shelf_and_is_edited_in_place() {
    let home = tempdir().unwrap();
    let mut player = open(home.path());
    assert!(player.shows("Nothing has sprouted yet"));
    player.press("New stage");
    player.chord(Key::S);
    player.key(Key::Escape);
    assert!(player.withholds("Watch the proof") && player.withholds("Race the maker’s ghost"));
    player.press("Edit");
    player.chord(Key::S);
    assert_eq!(files_in(&home.path().join("stages")).len(), 1);
}

#[test]
fn a_best_time_outlasts_a_new_file_name_but_not_an_edit() {
    let home = tempdir().unwrap();
    let file = save(&home.path().join("stages"), &stage("Stroll"));
    let mut player = open(home.path());
    assert!(player.shows("by Tuft") && player.shows("No time yet"));
    player.press("Play");
    finish(&mut player, &win());
    player.press("Done");
    assert!(player.shows("Your best is"));

    let renamed = file.with_file_name("Other.TOML");
    fs::rename(&file, &renamed).unwrap();
    let mut player = open(home.path());
    assert!(player.shows("Your best is"));
    player.press("Play");
    assert!(player.scene::<Attempt>().ghost().is_some());

    let text = fs::read_to_string(&renamed).unwrap();
    fs::write(&renamed, text.replacen("........", ".......#", 1)).unwrap();
    leave_stage(&mut player);
    assert!(player.shows("No time yet"));
}

#[test]
fn a_proof_is_watched_and_raced() {
    let (home, stage) = (tempdir().unwrap(), proven("Stroll"));
    save(&home.path().join("stages"), &stage);
    let mut player = open(home.path());
    player.press("Race the maker’s ghost");
    assert_eq!(player.scene::<Attempt>().ghost(), stage.ghost());
    leave_stage(&mut player);
    player.press("Watch the proof");
    assert_eq!(
        player.scene::<Watch<View>>().run().state().phase,
        arena_platformer_rules::Phase::Won
    );
}

#[test]
fn deleting_asks_and_keeps_every_file_in_the_trash() {
    let home = tempdir().unwrap();
    for (count, stage) in [(1, stage("Stroll")), (2, proven("Stroll"))] {
        let file = save(&home.path().join("stages"), &stage);
        let mut player = open(home.path());
        player.press("Delete");
        player.key(Key::Escape);
        assert!(file.exists() && player.offers("Stroll"));
        player.press_all(&["Delete", "Move it to the trash"]);
        assert!(!file.exists() && !player.offers("Stroll"));
        let trash = files_in(&home.path().join("windfall/trash"));
        assert_eq!(trash.len(), count);
        assert!(trash.iter().any(|path| Parcel::load(path).unwrap() == stage));
    }
}

#[test]
fn a_file_that_cannot_be_read_is_listed_with_its_cause_and_left_alone() {
    let home = tempdir().unwrap();
    let file = write_new(&home.path().join("stages"), "torn", "format = 'arena-stage/9'").unwrap();
    let mut player = open(home.path());
    assert!(player.offers("torn-1.toml") && player.shows("newer than this program"));
    assert!(!player.offers("Play") && !player.offers("Edit"));
    player.press("Where is it?");
    assert_eq!(player.copy("Copy the path"), file.to_string_lossy());
    assert_eq!(fs::read_to_string(file).unwrap(), "format = 'arena-stage/9'");
}

#[test]
fn a_file_that_is_not_even_text_goes_to_the_trash_byte_for_byte() {
    let (home, bytes) = (tempdir().unwrap(), b"\0\xff\r\n");
    let file = write_new(&home.path().join("stages"), "torn", "").unwrap();
    fs::write(&file, bytes).unwrap();
    open(home.path()).press_all(&["Delete", "Move it to the trash"]);
    assert!(!file.exists());
    assert_eq!(fs::read(&files_in(&home.path().join("windfall/trash"))[0]).unwrap(), bytes);
}

#[test]
fn a_stage_with_a_door_to_nowhere_is_edited_but_not_played() {
    let home = tempdir().unwrap();
    let text = stage("Stroll").to_text().unwrap().replace("\"goal\"", "{ kind = 'door', to = 9 }");
    write_new(&home.path().join("stages"), "torn", &text).unwrap();
    let mut player = open(home.path());
    assert!(player.shows("Needs mending") && player.shows("entrance 9") && !player.offers("Play"));
    player.press("Edit");
    assert_eq!(player.scene::<Editor>().work().unwrap().stage().name, "Stroll");
}

#[test]
fn a_built_in_stage_opens_as_a_copy() {
    let (home, last) = (tempdir().unwrap(), Place::after(stage_ids().count() - 1).level().stage());
    let mut player = open(home.path());
    player.choose("Built in");
    player.press_all(&["Next page", &last.name]);
    assert!(!player.offers("Delete") && !player.shows("No proof"));
    player.press("Edit a copy");
    let mut copy = last.clone();
    copy.portuguese.clear();
    assert_eq!(player.scene::<Editor>().work().unwrap().stage(), &copy);
}

#[test]
fn of_hundreds_of_stages_only_a_page_is_shown() {
    let (home, text) = (tempdir().unwrap(), stage("NAME").to_text().unwrap());
    let (folder, names) = (home.path().join("stages"), (0..300).map(|it| format!("Stage {it}")));
    fs::create_dir(&folder).unwrap();
    for name in names.clone() {
        fs::write(folder.join(format!("{name}.toml")), text.replace("NAME", &name)).unwrap();
    }
    let shown = |player: &Driver| names.clone().filter(|name| player.offers(name)).count();
    let mut player = open(home.path());
    assert_eq!((shown(&player), player.shows("1 of 34")), (9, true));
    player.press("Previous page");
    assert_eq!((shown(&player), player.shows("34 of 34")), (3, true));
}

#[test]
fn the_keys_of_a_menu_choose_a_card_and_play_it() {
    let home = tempdir().unwrap();
    let names = ["A", "B", "C"].map(|name| {
        let file =
            fs::File::options().write(true).open(save(&home.path().join("stages"), &stage(name)));
        file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        name
    });
    let mut player = open(home.path());
    for key in [Key::ArrowLeft, Key::ArrowLeft, Key::Enter, Key::Enter] {
        player.key(key);
    }
    assert_eq!(run(&player).setup().level.stage().name, names[1]);
}

#[test]
fn the_page_fits_in_portuguese() {
    let home = tempdir().unwrap();
    save(&home.path().join("stages"), &proven(&"W".repeat(64)));
    let mut player = start_in(Language::Portuguese, home.path());
    player.press("Minhas fases");
    assert!(player.try_scene::<MyStages>().is_some() && player.buttons_fit());
    player.press_all(&["Montar um mundo", &"W".repeat(64)]);
    assert!(player.offers("Salvar o mundo") && player.buttons_fit());
}

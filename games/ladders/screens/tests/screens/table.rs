//! What the table makes of the files that it finds.

use std::fs;
use std::path::Path;

use arena_kit::{Buttons, Replay, Run, Script};
use arena_ladders_rules::{Ladders, Mode, Setup};
use arena_ladders_screens::scores::{self, Table};
use tempfile::{TempDir, tempdir};

use crate::{keep, one_screen, win};

const BOOK: &str = include_str!("fixtures/scores-1.toml");

/// A home with this book, and this as the first replay of Classic.
fn home_with(book: &str, replay: &Replay<Ladders>) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join("ladders/classic")).unwrap();
    fs::write(home.path().join("ladders/scores.toml"), book).unwrap();
    fs::write(home.path().join("ladders/classic/classic-1.toml"), replay.text().unwrap()).unwrap();
    home
}

fn classic(home: &Path) -> Table {
    Table::read(home, Mode::Classic)
}

#[test]
fn the_name_is_the_book_s_and_the_score_is_the_replay_s() {
    let from_windows = format!("\u{feff}{}", BOOK.replace('\n', "\r\n"));
    for book in [BOOK, &from_windows] {
        let table = classic(home_with(book, &Replay::of(&win())).path());
        assert_eq!((table.name.as_str(), table.has_ghost), ("Inês", false));
        let [entry] = &table.entries[..] else { panic!("{:?}", table.faults) };
        assert_eq!((entry.note.name.as_str(), entry.note.day.as_str()), ("Rui", "2026-12-31"));
        assert_eq!((entry.note.score, entry.is_current), (4800, true));
    }
}

#[test]
fn an_entry_from_other_rules_keeps_its_score_and_its_ghost() {
    let table = classic(home_with(BOOK, &Replay { rules: 0, ..Replay::of(&win()) }).path());
    let entry = &table.entries[0];
    assert_eq!((entry.note.score, entry.is_current), (4300, false));
    assert_eq!(entry.replay.trail, *win().trail());
}

#[test]
fn an_entry_from_other_screens_is_marked_if_it_is_ones_own_and_else_left_out() {
    let mut setup = Setup::classic();
    setup.screens[0].patrols.clear();
    let easy = Run::<Ladders>::of_script(setup, win().script());
    assert!(!classic(home_with(BOOK, &Replay::of(&easy)).path()).entries[0].is_current);
    let strangers =
        classic(home_with("format = 'arena-ladders-scores/1'", &Replay::of(&easy)).path());
    assert!(strangers.entries.is_empty() && strangers.faults[0].contains("other screens"));
}

#[test]
fn two_players_first_runs_have_different_files() {
    let name = |run| {
        scores::save(tempdir().unwrap().path(), &run).unwrap().file_name().unwrap().to_owned()
    };
    assert_ne!(name(one_screen(0)), name(one_screen(5)));
}

#[test]
fn files_that_cannot_be_used_are_reported_and_left_alone() {
    let doctored = Replay { script: Script::default(), ..Replay::of(&win()) };
    let home = home_with("name = ", &doctored);
    let shelf = home.path().join("ladders/classic");
    fs::write(shelf.join("classic-2.toml"), "?").unwrap();
    fs::write(shelf.join("stray.toml"), Replay::of(&one_screen(0)).text().unwrap()).unwrap();

    let file = scores::save(home.path(), &win()).unwrap();

    assert!(scores::sign(home.path(), &file, &win()).is_err());
    assert_eq!(fs::read_to_string(home.path().join("ladders/scores.toml")).unwrap(), "name = ");

    let table = classic(home.path());
    assert_eq!((table.entries.len(), table.best(), table.faults.len()), (1, 4800, 4));
    for name in ["scores.toml", "classic-1.toml", "classic-2.toml", "stray.toml"] {
        assert!(table.faults.iter().any(|fault| fault.contains(name)), "{name}");
    }
}

#[test]
fn the_best_ten_are_ranked_with_ties_to_the_quicker_and_the_rest_are_not_read() {
    let home = tempdir().unwrap();
    let mut idle = Script::default();
    idle.push(1, Buttons::NONE);
    let worst = keep(home.path(), &Run::of_script(Setup::arcade(1), &idle));
    let files = [5, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1].map(|more| keep(home.path(), &one_screen(more)));
    for beaten in [&worst, &files[0]] {
        fs::write(beaten, "never read").unwrap();
    }
    let table = Table::read(home.path(), Mode::Arcade);
    assert_eq!(Vec::from_iter(table.entries.into_iter().map(|it| it.file)), files[1..]);
    assert_eq!(table.faults, [""; 0]);
}

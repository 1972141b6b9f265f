//! The files of slots and ghosts.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use arena_kit::Replay;
use arena_kit::{Buttons, Run, Script};
use arena_platformer_menus::progress::{Deed, Mode, Place, Record};
use arena_platformer_menus::saves::{Ghosts, Journal, Slot, Standing};
use arena_platformer_rules::{Game, Level, Setup, Stage};
use tempfile::{TempDir, tempdir};

use crate::{adventure_in, hands, slot, stored, won};

const FIXTURE: &str = include_str!("fixtures/slot-1.toml");
const CHILD_HOME: &str = "ARENA_TEST_SAVING_IN";

fn home_with(file: &str, text: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("windfall")).unwrap();
    fs::write(home.path().join("windfall").join(file), text).unwrap();
    home
}

fn reopened(home: &Path) -> Journal {
    Journal::of(slot(home, 1), stored(home, 1))
}

#[test]
fn version_1_loads_however_it_was_saved() {
    for text in [FIXTURE.to_owned(), format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"))] {
        let it = stored(home_with("slot-1.toml", &text).path(), 1);
        assert_eq!(
            (it.lives(), it.passed(), it.at(), it.tales()),
            (Some(3), 2, Place::after(1), 2)
        );
        let first =
            Record { ticks: 4321, blossoms: [0, 2].into(), amber: [0].into(), secrets: [].into() };
        assert_eq!((it.record(Place::default()), it.ticks()), (Some(&first), 9321));
    }
    let home = home_with("preferences.toml", include_str!("fixtures/preferences-1.toml"));
    assert!(!Ghosts::of(home.path()).are_on());
}

#[test]
fn a_slot_that_cannot_be_read_is_never_written_or_deleted() {
    let changes =
        [("slot/1", "slot/2"), ("lives = 3", "lives = 0"), ("\"1-2\"", "\"5-1\""), ("]", "")];
    for text in changes.map(|(from, to)| FIXTURE.replace(from, to)) {
        let home = home_with("slot-1.toml", FIXTURE);
        let (mut journal, slot) = (reopened(home.path()), slot(home.path(), 1));
        fs::write(slot.path(), &text).unwrap();
        assert!(journal.note(won(2, 1)).is_err() && slot.delete(journal.adventure()).is_err());
        assert!(Slot::latest(home.path()).is_none() && !slot.is_empty());
        assert_eq!(fs::read_to_string(slot.path()).unwrap(), text);
    }
}

#[test]
fn what_a_failed_save_held_is_saved_with_the_next() {
    let home = home_with("slot-1.toml", FIXTURE);
    let (mut journal, slot) = (reopened(home.path()), slot(home.path(), 1));
    fs::write(slot.path(), "?").unwrap();
    assert!(journal.note(won(2, 77)).is_err());
    assert_eq!(journal.adventure().passed(), 3);
    fs::write(slot.path(), FIXTURE).unwrap();
    journal.note(Deed::Heard(2)).unwrap();
    assert_eq!(stored(home.path(), 1).ticks(), 9321 + 77);
}

#[test]
fn two_windows_on_one_slot_lose_nothing_of_each_other() {
    let home = home_with("slot-1.toml", FIXTURE);
    thread::scope(|scope| {
        for (window, mut journal) in (0..).zip([reopened(home.path()), reopened(home.path())]) {
            scope.spawn(move || {
                for secret in window * 20..window * 20 + 20 {
                    let record =
                        Record { ticks: 9000, secrets: [secret].into(), ..Record::default() };
                    journal.note(Deed::Won(Place::default(), record, None)).unwrap();
                }
            });
        }
    });
    assert_eq!(stored(home.path(), 1).record(Place::default()).unwrap().secrets, (0..40).collect());
}

#[test]
fn a_window_leaves_alone_another_game_that_has_taken_its_slot() {
    let home = home_with("slot-1.toml", FIXTURE);
    let (mut stale, slot) = (reopened(home.path()), slot(home.path(), 1));
    slot.delete(stale.adventure()).unwrap();
    let new = adventure_in(slot.clone(), Mode::Casual, 0);
    assert!(stale.note(won(2, 1)).is_err() && slot.delete(stale.adventure()).is_err());
    assert_eq!(stored(home.path(), 1), *new.adventure());
}

#[test]
fn killing_a_save_loses_no_slot() {
    if let Some(home) = env::var_os(CHILD_HOME) {
        let mut journal = reopened(home.as_ref());
        println!("\nsaving");
        return (0..100_000)
            .for_each(|step| journal.note(Deed::Went(Place::after(step % 2))).unwrap());
    }
    let home = home_with("slot-1.toml", FIXTURE);
    let before = stored(home.path(), 1);
    let other = adventure_in(slot(home.path(), 2), Mode::Casual, 3);
    for round in 0..12 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "saves::killing_a_save_loses_no_slot", "--nocapture"])
            .env(CHILD_HOME, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let has_started = lines.any(|line| line.unwrap() == "saving");
        thread::sleep(Duration::from_micros(900) * round);
        child.kill().unwrap();
        child.wait().unwrap();

        assert!(has_started);
        // The killed window's lock has gone with it.
        reopened(home.path()).note(Deed::Went(before.at())).unwrap();
        assert_eq!(
            [&stored(home.path(), 1), &stored(home.path(), 2)],
            [&before, other.adventure()]
        );
    }
}

#[test]
fn only_a_faster_run_of_the_very_same_stage_takes_the_place_of_a_ghost() {
    let (home, level) = (tempdir().unwrap(), Place::default().level());
    let ghosts = Ghosts::of(home.path());
    let offer = |ticks| {
        let mut script = Script::default();
        script.push(ticks, Buttons::NONE);
        ghosts.offer(&Run::<Game>::of_script(Setup::casual(level.clone()), &script)).unwrap()
    };
    assert_eq!(
        [9, 9, 12, 7].map(offer),
        [Standing::First, Standing::Behind(9), Standing::Behind(9), Standing::Beat(9)]
    );
    assert_eq!(ghosts.best(level).unwrap().script.ticks(), 7);
    let [name, portuguese, author] = ["Stroll", "Passeio", "Pip"].map(str::to_owned);
    let mut edited = Stage { name, portuguese, author, ..level.stage().clone() };
    assert_eq!(ghosts.time(&Level::new(edited.clone()).unwrap()), Some(7));
    edited.sections[0].elements.pop();
    assert!(ghosts.best(&Level::new(edited).unwrap()).is_none());

    let files = fs::read_dir(home.path().join("windfall/ghosts")).unwrap();
    let file = files.map(|it| it.unwrap().path()).find(|it| it.extension().is_some()).unwrap();
    let older = Replay { rules: 0, ..ghosts.best(level).unwrap() };
    fs::write(file, older.text().unwrap()).unwrap();
    assert_eq!((ghosts.time(level), offer(12)), (None, Standing::First), "under other rules");
}

#[test]
fn a_ghost_or_preferences_that_cannot_be_read_are_set_aside() {
    let (home, place) = (home_with("preferences.toml", "?"), Place::default());
    let ghosts = Ghosts::of(home.path());
    let run = Run::<Game>::of_script(Setup::casual(place.level().clone()), &hands::win(place));
    ghosts.offer(&run).unwrap();
    let files =
        fs::read_dir(home.path().join("windfall/ghosts")).unwrap().map(|it| it.unwrap().path());
    let ghost = files.into_iter().find(|it| it.extension().is_some()).unwrap();
    fs::write(&ghost, "?").unwrap();

    assert_eq!(ghosts.offer(&run).unwrap(), Standing::First);
    ghosts.switch(false).unwrap();
    assert!(!ghosts.are_on());
    for file in [ghost, home.path().join("windfall/preferences.toml")] {
        assert_eq!(fs::read_to_string(file.with_added_extension("broken-1")).unwrap(), "?");
    }
}

//! Playing by keys, from the title to the table.

use std::path::Path;

use arena_driver::Driver;
use arena_kit::screen::{Pad, Stage};
use arena_kit::{Buttons, Config, Language, Play, Script, Watch, keys};
use arena_ladders_rules::Mode;
use arena_ladders_screens::scores::{self, Table};
use arena_ladders_screens::{Cabinet, ScoresPage, Title, install};
use egui::Key;
use tempfile::tempdir;

use crate::{keep, one_screen, stored, win};

fn start_in(language: Language, home: &Path) -> Driver {
    let config = install(arena_kit::install(Config::new("Ladders", home)));
    Driver::speaking(language, config, Title::default())
}

fn start(home: &Path) -> Driver {
    start_in(Language::English, home)
}

fn game(player: &Driver) -> &Play<Cabinet> {
    player.scene()
}

/// Works the keys tick by tick, and then lets go of them.
fn perform(player: &mut Driver, script: &Script) {
    let mut before = Buttons::NONE;
    let work = |player: &mut Driver, buttons: Buttons, pressed| {
        for button in buttons.iter() {
            let key = player.cx().controls.keys(keys::of(button))[0];
            player.set(key, pressed);
        }
    };
    for held in script.buttons() {
        work(player, before.pressed_since(held), false);
        work(player, held.pressed_since(before), true);
        player.frames(1);
        before = held;
    }
    work(player, before, false);
}

fn win_classic(player: &mut Driver) {
    perform(player, win().script());
    assert_eq!(game(player).run().hash(), win().hash());
    player.until_it_shows("Your name");
}

/// Scores in Arcade, whose first press only starts the count.
fn rescue_once(player: &mut Driver) -> u32 {
    player.key(Key::Enter);
    let mut script = Script::default();
    script.push(1, [arena_kit::Button::Up].into());
    stored("five-floors").script.buttons().skip(1).for_each(|held| script.push(1, held));
    perform(player, &script);
    assert_eq!(game(player).run().state().score, one_screen(0).state().score);
    game(player).run().state().score
}

fn entries(home: &Path, mode: Mode) -> Vec<(String, u32)> {
    Table::read(home, mode).entries.into_iter().map(|it| (it.note.name, it.note.score)).collect()
}

#[test]
fn a_win_by_keys_is_signed_and_the_name_is_offered_again() {
    let (home, score) = (tempdir().unwrap(), win().state().score);
    let mut player = start(home.path());
    player.press("Classic");
    win_classic(&mut player);
    assert!(player.shows("A new record!"));
    assert_eq!(entries(home.path(), Mode::Classic), [(String::new(), score)], "it is saved first");
    player.0.event(egui::Event::Text("Inês".to_owned()));
    player.key(Key::Enter);
    assert!(!player.shows("Your name") && player.shows("Inês"));

    player.key(Key::Enter);
    win_classic(&mut player);
    assert!(player.shows("Number 2 in the table!"));
    for is_down in [true, false] {
        Stage::work_pad(&player.0.ctx, Pad::South, is_down);
        player.0.run();
    }
    assert!(!player.shows("Your name") && player.try_scene::<ScoresPage>().is_some());
    assert_eq!(entries(home.path(), Mode::Classic), vec![("Inês".to_owned(), score); 2]);
    assert_eq!(entries(home.path(), Mode::Arcade), []);
}

#[test]
fn pause_stops_the_clock_and_rewind_does_nothing() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press("Classic");
    player.hold(Key::ArrowLeft, 10);
    player.hold(Key::R, 10);
    assert_eq!(game(&player).run().ticks(), 20);
    player.hold(Key::Escape, 1);
    let paused = game(&player).run().hash();
    player.frames(200);
    assert_eq!(game(&player).run().hash(), paused);
    player.hold(Key::Escape, 1);
    player.frames(130);
    assert_eq!(game(&player).run().state().stage.timer, 4900);
}

#[test]
fn a_key_or_a_click_shows_the_hit_boxes_in_both_modes() {
    for mode in ["Arcade", "Classic"] {
        let home = tempdir().unwrap();
        let mut player = start(home.path());
        player.press(mode);
        player.key(Key::B);
        assert!(game(&player).screen().is_bare());
        player.press("Pictures");
        assert!(!game(&player).screen().is_bare());
    }
}

#[test]
fn a_run_counts_once_however_it_is_left() {
    for way in [Some("Leave"), Some("Restart"), None] {
        let home = tempdir().unwrap();
        let mut player = start(home.path());
        let score = rescue_once(&mut player);
        if let Some(button) = way {
            player.key(Key::Escape);
            player.press(button);
        }
        assert!(player.0.state_mut().may_close() && player.0.state_mut().may_close());
        assert_eq!(entries(home.path(), Mode::Arcade), [(String::new(), score)], "{way:?}");
    }
}

#[test]
fn a_record_is_the_score_to_beat_and_the_ghost_after_a_restart() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    let score = rescue_once(&mut player);
    player.key(Key::Escape);
    player.press("Restart");
    player.hold(Key::ArrowLeft, 150);
    let cabinet = game(&player).screen();
    assert_eq!((cabinet.best(), cabinet.ghost()), (score, one_screen(0).trail().after(150)));
}

#[test]
fn leaving_with_a_record_leads_to_the_title() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    rescue_once(&mut player);
    player.key(Key::Escape);
    player.press("Leave");
    player.until_it_shows("Score to beat");
}

#[test]
fn an_entry_is_watched_to_its_end() {
    let home = tempdir().unwrap();
    keep(home.path(), &win());
    let mut player = start(home.path());
    player.press("High scores");
    assert!(player.shows("No scores yet"));
    player.choose("Classic");
    assert!(player.shows_exactly("10"), "the places that are still to be taken are shown");
    player.press("Watch");
    assert_eq!(player.scene::<Watch<Cabinet>>().run().hash(), win().hash());
}

#[test]
fn the_best_run_is_a_ghost_until_that_is_switched_off() {
    let home = tempdir().unwrap();
    keep(home.path(), &win());
    let mut player = start(home.path());
    let ghost_after = |player: &mut Driver, button| {
        player.press(button);
        player.hold(Key::ArrowLeft, 60);
        let ghost = game(player).screen().ghost();
        player.key(Key::Escape);
        player.press_all(&["Leave", "High scores"]);
        player.choose("Classic");
        ghost
    };
    assert_eq!(ghost_after(&mut player, "Classic"), win().trail().after(60));
    player.choose("No ghost");
    player.press("Back");
    assert_eq!(ghost_after(&mut player, "Classic"), None);
    assert_eq!(ghost_after(&mut player, "Race"), win().trail().after(60));
}

#[test]
fn a_full_table_and_the_other_pages_fit_in_both_languages() {
    let home = tempdir().unwrap();
    scores::rename(home.path(), Path::new(""), &"W".repeat(40)).unwrap();
    (0..Table::PLACES).for_each(|_| _ = keep(home.path(), &one_screen(0)));
    for language in [Language::English, Language::Portuguese] {
        let mut player = start_in(language, home.path());
        for page in ["ladders-high-scores", "ladders-how-to-play"] {
            assert!(player.buttons_fit());
            let label = player.cx().text.get(page);
            player.press(&label);
            assert!(player.buttons_fit() && !player.shows("ladders-"), "{page}");
            player.key(Key::Escape);
        }
    }
}

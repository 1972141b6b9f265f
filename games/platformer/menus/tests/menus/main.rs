//! Windfall's progress and saves, and its menus on the real stage.
#![cfg(test)]

mod adventure;
mod classic;
mod content;
mod hands;
mod outings;
mod progress;
mod saves;
mod shelf;
mod slots;

use std::path::Path;

use arena_driver::Driver;
use arena_kit::{Config, Language};
use arena_platformer_menus::Title;
use arena_platformer_menus::progress::{Adventure, Deed, Mode, Place, Record};
use arena_platformer_menus::saves::{Journal, Slot};

/// How many stages are cleared before each tale.
const TALES: [usize; 6] = [0, 1, 4, 8, 12, 16];

fn start_in(language: Language, home: &Path) -> Driver {
    let parts = [
        arena_kit::install,
        arena_platformer_screens::install,
        arena_platformer_editor::install,
        arena_platformer_menus::install,
    ];
    let config = parts.into_iter().fold(Config::new("Windfall", home), |it, install| install(it));
    Driver::speaking(language, config, Title::default())
}

fn start(home: &Path) -> Driver {
    start_in(Language::English, home)
}

fn slot(home: &Path, number: usize) -> Slot {
    Slot::all(home).nth(number - 1).unwrap()
}

fn stored(home: &Path, number: usize) -> Adventure {
    slot(home, number).read().unwrap().unwrap()
}

fn won(stage: usize, ticks: u32) -> Deed {
    Deed::Won(Place::after(stage), Record { ticks, ..Record::default() }, None)
}

/// Saves an adventure that has cleared so many stages and heard their tales.
fn adventure_in(slot: Slot, mode: Mode, passed: usize) -> Journal {
    let mut journal = Journal::begin(slot, mode);
    let heard = Deed::Heard(TALES.iter().filter(|after| **after <= passed).count());
    for deed in (0..passed).map(|stage| won(stage, 60_000)).chain([heard]) {
        journal.note(deed).unwrap();
    }
    journal
}

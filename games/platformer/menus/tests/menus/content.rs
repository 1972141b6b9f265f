//! Words, pictures and tunes.

use arena_driver::messages::code_in;
use arena_kit::screen::translation_gaps;
use arena_kit::{Language, keys};
use arena_platformer_menus::progress::Place;
use arena_platformer_menus::{MESSAGES, sprites};
use tempfile::tempdir;

use crate::{start, start_in};

#[test]
fn whatever_the_code_and_the_tales_name_is_there() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
    let home = tempdir().unwrap();
    let mut player = start_in(Language::Portuguese, home.path());
    let (cx, code) = (player.cx(), code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src")));
    let formats = ["windfall-slot", "windfall-tales", "windfall-preferences"];
    let is_name = |it: &&str| it.starts_with("windfall") && !it.contains('{') && !it.ends_with('/');
    let written =
        code.split('"').filter(is_name).filter(|it| !formats.contains(it)).map(str::to_owned);
    let by_world = Place::all().map(Place::theme).flat_map(|it| {
        ["windfall-world.", "windfall-menus/map-", "windfall-"]
            .map(|prefix| format!("{prefix}{it}"))
    });
    for name in written.chain(by_world).chain(["windfall-boss".to_owned()]) {
        let is_drawn = cx.atlas.has(&name) || cx.atlas.has(&format!("{name}-0"));
        assert!(is_drawn || cx.text.has(&name) || cx.sound.has(&name), "{name}");
    }
    assert!(sprites().all(|(name, _)| cx.atlas.has(name)));
}

#[test]
fn how_to_play_names_the_keys_as_they_are_bound() {
    let home = tempdir().unwrap();
    let mut player = start(home.path());
    player.press("How to play");
    assert!(player.shows("X slings a seed") && !player.shows("{$"));
    player.press("Change the keys");
    player.choose("Action games");
    player.press("Action: first key");
    player.key(egui::Key::K);
    player.press("Back");
    assert!(player.cx().key_name(keys::ACTION) == "K" && player.shows("K slings a seed"));
}

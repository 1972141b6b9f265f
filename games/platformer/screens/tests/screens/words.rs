//! Signs and prompts.

use arena_kit::documents::Source;
use arena_kit::{Language, Play};
use arena_platformer_rules::Setup;
use arena_platformer_screens::View;
use egui::{Key, Rect, Role};
use egui_kittest::kittest::Queryable;

use crate::{START, element, field, field_with, open, play, setup};

fn signed(english: &str, portuguese: &str) -> Setup {
    setup(field_with([element("sign", START).with("text", english).with("portuguese", portuguese)]))
}

#[test]
fn a_sign_speaks_the_players_language_while_the_hero_is_near() {
    for (language, portuguese, words) in [
        (Language::English, "Olá", "Hello"),
        (Language::Portuguese, "Olá", "Olá"),
        (Language::Portuguese, "", "Hello"),
    ] {
        let (mut player, _home) =
            open(language, Play::new(View::default(), signed("Hello", portuguese)));
        assert!(player.shows_exactly(words));
        player.hold(Key::ArrowRight, 50);
        assert!(!player.shows(words));
    }
}

#[test]
fn a_sign_can_be_read_by_a_hero_who_runs_past_it() {
    let sign = element("sign", START.offset(5, 0)).with("text", "Hello");
    let (mut player, _home) = play(setup(field_with([sign])));
    player.hold(Key::ArrowRight, 130);
    assert!(player.shows_exactly("Hello"));
    player.hold(Key::ArrowRight, 60);
    assert!(!player.shows("Hello"));
}

#[test]
fn a_sign_shows_the_keys_that_are_bound_and_leaves_other_braces() {
    let (mut player, _home) = play(signed("Press {Jump} or {é} {", ""));
    player.hold(Key::ArrowDown, 3);
    assert!(player.shows_exactly("Space") && player.shows(" or {é} {") && !player.shows("Jump"));

    let options = "format = \"arena-options/1\"\n[keys]\nrun-jump = [\"J\"]";
    player.cx().options = Source::new("options", options).parse().unwrap();
    player.frames(3);
    assert!(player.shows_exactly("J") && !player.shows("Space"));
}

#[test]
fn the_longest_sign_and_all_the_keys_fit_in_both_languages() {
    let text = "Wow, {jump} wow! ".repeat(14);
    for language in Language::ALL {
        let (player, _home) = open(language, Play::new(View::default(), signed(&text, "")));
        let screen = Rect::from_min_size(egui::Pos2::ZERO, arena_screen::LAYOUT_SIZE);
        let labels = Vec::from_iter(player.0.query_all_by_role(Role::Label));
        assert!(labels.len() > 40 && labels.iter().all(|it| screen.contains_rect(it.rect())));
    }
}

#[test]
fn a_door_says_how_to_pass_it() {
    let door = element("door", START).with("to", 0);
    assert!(play(setup(field_with([door.clone()]))).0.shows("Go in"));
    let key = element("key", START).with("colour", "red");
    let (mut player, _home) = play(setup(field_with([door.with("lock", "red"), key])));
    assert!(player.shows("Needs the red key"));
    player.hold(Key::ArrowDown, 4);
    assert!(player.shows("Unlock"));
}

#[test]
fn a_short_rewind_undoes_a_death_however_long_ago_it_was() {
    let mut section = field(60);
    section.elements.push(element("lava", START.offset(3, 0)));
    let (mut player, _home) = play(setup(section));
    player.hold(Key::ArrowRight, 200);
    assert!(player.shows("to go on"));
    player.hold(Key::R, 8);
    assert!(!player.shows("to go on"));
}

#[test]
fn a_death_offers_rewind_only_where_lives_are_not_counted() {
    for lives in [None, Some(3)] {
        let mut section = field(60);
        section.elements.push(element("lava", START.offset(1, 0)));
        let (mut player, _home) = play(Setup { lives, ..setup(section) });
        player.hold(Key::ArrowRight, 45);
        assert!(player.shows("to go on"));
        assert_eq!(player.shows("to rewind"), lives.is_none());
        player.hold(Key::Space, 3);
        assert!(!player.shows("to go on"));
    }
}

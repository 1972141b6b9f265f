//! Every message, sound and sprite that is asked for is there.

use arena_driver::messages::{code_in, quoted_after};
use arena_kit::screen::translation_gaps;
use arena_kit::{Rules, Screen};
use arena_platformer_rules::{Event, Game, Group, HeroKind, Item, KEY_COLOURS, KINDS, SPAWNED};
use arena_platformer_screens::{MESSAGES, View};
use arena_tiles::Point;
use egui::Key;

use crate::{START, element, field, field_with, play, setup};

const CODE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

#[test]
fn whatever_the_code_names_is_there() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
    let (mut player, _home) = play(setup(field(40)));
    let (cx, code) = (player.cx(), code_in(CODE));
    for name in code.split('"').filter(|it| !it.contains('{')) {
        assert!(!name.starts_with("windfall-play-") || cx.text.has(name), "{name}");
        assert!(!name.starts_with("windfall-fx-") || cx.sound.has(name), "{name}");
        assert!(!name.starts_with("windfall/") || cx.atlas.has(name), "{name}");
    }
    for boss in KINDS.iter().filter(|kind| kind.group == Group::Boss) {
        assert!(cx.text.has(&format!("windfall-play-boss-{}", boss.name)), "{boss:?}");
    }
    let named =
        ["icon(shot, ", "Piece::pickup("].into_iter().flat_map(|it| quoted_after(it, &code));
    let icons = named.chain(Item::ALL.map(Into::into)).chain(["blossom", "amber", "target"]);
    let icons = icons.map(str::to_owned).chain(KEY_COLOURS.map(|colour| format!("key-{colour}")));
    let faces = HeroKind::ALL.map(|hero| format!("windfall/{hero}-face-0"));
    for sprite in icons.map(|icon| format!("windfall/{icon}-idle-0")).chain(faces) {
        assert!(cx.atlas.has(&sprite), "{sprite}");
    }
}

#[test]
fn every_recipe_is_used() {
    let code = code_in(CODE);
    for recipe in include_str!("../../sounds/effects.toml").split("[effects.").skip(1) {
        let (name, _) = recipe.split_once(']').unwrap();
        assert!(code.contains(&format!("\"{name}\"")), "{name}");
    }
}

#[test]
fn whatever_happens_to_any_kind_has_a_sound() {
    let setup = setup(field(40));
    let (game, at) = (Game::start(&setup), Point::ZERO);
    let (mut player, _home) = play(setup);
    for &kind in KINDS.iter().chain(SPAWNED) {
        use Event::{Acted, Ended, Struck, Took};
        for event in
            [Took { kind, at }, Acted { kind, at }, Struck { kind, at }, Ended { kind, at }]
        {
            let mut view = View::default();
            view.react(&event, &game, player.cx());
            assert!(matches!(view.sounded(), [name] if player.cx().sound.has(name)), "{event:?}");
        }
    }
}

#[test]
fn only_what_is_in_view_is_heard() {
    for (cells_away, is_heard) in [(-8, true), (-15, false)] {
        let spitter = element("spitter", START.offset(cells_away, 0)).with("period", 30);
        let (mut player, _home) = play(setup(field_with([spitter])));
        player.hold(Key::ArrowUp, 1);
        let hears_a_shot = |_| {
            player.frames(1);
            player
                .scene::<arena_kit::Play<View>>()
                .screen()
                .sounded()
                .contains(&"windfall-fx-shoot")
        };
        assert_eq!((0..40).any(hears_a_shot), is_heard);
        assert!(
            player
                .scene::<arena_kit::Play<View>>()
                .run()
                .state()
                .actors
                .iter()
                .any(|it| it.kind.name == "pellet")
        );
    }
}

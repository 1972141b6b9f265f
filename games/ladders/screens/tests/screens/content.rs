//! Words, pictures and sounds.

use arena_driver::Driver;
use arena_driver::messages::{code_in, quoted_after};
use arena_kit::screen::translation_gaps;
use arena_kit::{Config, Language};
use arena_ladders_rules::Screen;
use arena_ladders_screens::{MESSAGES, Title, install, sprites};

#[test]
fn whatever_the_code_names_is_there() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
    let home = tempfile::tempdir().unwrap();
    let config = install(arena_kit::install(Config::new("Ladders", home.path())));
    let mut player = Driver::speaking(Language::Portuguese, config, Title::default());
    let cx = player.cx();
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let names = code.split('"').filter(|it| it.starts_with("ladders") && !it.contains('{'));
    for name in names.filter(|name| !["ladders-scores", "ladders-boxes"].contains(name)) {
        assert!(cx.text.has(name) || cx.atlas.has(name) || cx.sound.has(name), "{name}");
    }
    for name in quoted_after("text.get(", &code) {
        assert!(cx.text.has(name), "{name}");
    }
    for screen in Screen::built_in() {
        assert!(cx.text.has(&format!("ladders-screen-{}", screen.name)), "{}", screen.name);
        assert!(cx.atlas.has(&format!("ladders/back-{}", screen.name)), "{}", screen.name);
    }
    assert!(sprites().all(|(name, _)| cx.atlas.has(name)));
}

use std::{fs, path::Path};

use arena_documents::Source;
use arena_screen::{AnimationSpeed, Language, Options, OptionsScene, menu};
use egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, Enter};
use egui_kittest::kittest::Queryable;

use crate::{Window, open_in, press};

const FIXTURE: &str = include_str!("fixtures/options-1.toml");

fn parse(text: &str) -> Result<Options, String> {
    Source::new("options.toml", text).parse().map_err(|error| error.to_string())
}

fn saved(home: &Path) -> Options {
    arena_documents::load(&home.join("options.toml")).unwrap()
}

fn click(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run();
}

#[test]
fn version_1_is_read_and_written() {
    let options = parse(FIXTURE).unwrap();
    assert_eq!(options.language, Some(Language::Portuguese));
    assert_eq!((options.music_volume, options.animation_speed), (25, AnimationSpeed::Fast));
    assert_eq!(arena_documents::to_text(&options).unwrap(), FIXTURE.replace('\r', ""));
    let untidy = format!("\u{feff}{}", FIXTURE.lines().collect::<Vec<_>>().join("\r\n"));
    assert_eq!(parse(&untidy.replace("Space", "SPACE").replace("pt-BR", "pt-br")), Ok(options));
    assert_eq!(parse("format = 'arena-options/1'"), Ok(Options::default()));
}

#[test]
fn faults_are_named() {
    let fault = |from, to| parse(&FIXTURE.replace(from, to)).unwrap_err();
    assert_eq!(
        fault("110", "0"),
        "options.toml, line 7: `interface_scale`: 0 is not from 80 to 120"
    );
    assert!(fault("Space", "Spcae").ends_with("unknown key `Spcae`; did you mean `Space`?"));
}

#[test]
fn a_change_is_applied_and_outlives_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("new");
    let mut window = open_in(&home, OptionsScene::default());
    assert!(!home.exists(), "nothing is written before a change");
    click(&mut window, "Português");
    click(&mut window, "Rápida");
    let mut window = open_in(&home, OptionsScene::default());
    window.get_by_label("Opções");
    assert_eq!(window.state_mut().cx().options.animation_speed, AnimationSpeed::Fast);
}

#[test]
fn the_keyboard_visits_every_row() {
    let home = tempfile::tempdir().unwrap();
    let mut window = open_in(home.path(), OptionsScene::default());
    press(&mut window, &[ArrowDown, ArrowDown]);
    assert!(window.get_by_label("English").is_focused());
    press(&mut window, &[ArrowDown, ArrowRight, ArrowDown, Key::A]);
    press(&mut window, &[ArrowDown; 5]);
    press(&mut window, &[ArrowRight, ArrowLeft, Enter]);
    let options = saved(home.path());
    assert_eq!((options.music_volume, options.effects_volume, options.hints), (75, 95, false));
}

#[test]
fn a_rebound_key_works_the_menu_until_it_is_reset() {
    let home = tempfile::tempdir().unwrap();
    let mut window = open_in(home.path(), OptionsScene::default());
    click(&mut window, "Menu keys");
    click(&mut window, "Down: first key");
    press(&mut window, &[Key::J]);
    window.get_by_label("Up: first key").focus();
    press(&mut window, &[ArrowDown, Key::J]);
    assert!(window.get_by_label("Down: first key").is_focused());

    let mut window = open_in(home.path(), OptionsScene::default());
    assert_eq!(window.state_mut().cx().key_name(menu::DOWN), "J");
    click(&mut window, "Menu keys");
    click(&mut window, "Reset keys");
    assert_eq!(saved(home.path()), Options::default());
}

#[test]
fn the_key_that_is_being_bound_does_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let mut window = open_in(home.path(), OptionsScene::default());
    click(&mut window, "Menu keys");
    click(&mut window, "Up: first key");
    press(&mut window, &[Key::Escape]);
    assert!(!window.state().has_quit());
    assert_eq!(window.state_mut().cx().options, Options::default(), "Esc cancels");

    click(&mut window, "Go back: first key");
    press(&mut window, &[Key::ArrowUp]);
    assert_eq!(window.state_mut().cx().controls.keys(menu::BACK), [Key::ArrowUp]);
    assert_eq!(window.state_mut().cx().key_name(menu::UP), "Esc");
}

#[test]
fn a_faulty_file_is_set_aside_whenever_it_is_found() {
    let home = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    let spoil = |text| fs::write(home.path().join("options.toml"), text).unwrap();
    spoil("format = 'arena-options/2'");
    let mut window = open_in(home.path(), OptionsScene::default());
    window.get_by_label_contains("set aside as options.toml.broken-1");
    spoil("half an edit");
    click(&mut window, "Fast");
    assert_eq!(read("options.toml.broken-1"), "format = 'arena-options/2'");
    assert_eq!(read("options.toml.broken-2"), "half an edit");
    assert_eq!(saved(home.path()).animation_speed, AnimationSpeed::Fast);
}

#[test]
fn options_that_cannot_be_saved_still_apply() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("options.toml")).unwrap();
    let mut window = open_in(home.path(), OptionsScene::default());
    window.get_by_label_contains("will not be saved");
    click(&mut window, "Português");
    window.get_by_label("Opções");
}

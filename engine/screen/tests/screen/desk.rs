use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use arena_documents::{Draft, Editable, Error, Source, Undoable};
use arena_driver::Dropped;
use arena_screen::{Cx, Desk, Imported, OptionsScene, Scene, icons, widgets::Stepper};
use egui::{Event, Key, Modifiers, Role, Slider, TextEdit, Ui, UiBuilder, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::{TempDir, tempdir};

use crate::{Window, open_in, press};

/// A name and a size, which must not be 0. Its file is `SIZE NAME`.
#[derive(Clone, Debug, Default, PartialEq)]
struct Gem(i32, String);

impl Undoable for Gem {}

impl Editable for Gem {
    const KIND: &'static str = "gem";
    const FOLDER: &'static str = "gems";

    fn name(&self) -> String {
        self.1.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        if self.0 == 0 { Err(Error::invalid("Too small")) } else { self.to_draft_text() }
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        let parts = source.text().split_once(' ');
        let gem = parts.and_then(|(size, name)| Some(Self(size.parse().ok()?, name.to_owned())));
        gem.ok_or_else(|| source.error("not a gem"))
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        Ok(format!("{} {}", self.0, self.1))
    }

    fn parse_draft(source: &Source) -> Result<Self, Error> {
        Self::parse(source)
    }
}

struct Builder(Desk<Gem>);

impl Scene for Builder {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let body = self.0.show(ui, cx, |_, _, _| {}).body;
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(body));
        let gem = self.0.edit();
        ui.add(TextEdit::singleline(&mut gem.1)).accessible_name("Name");
        ui.add(Slider::new(&mut gem.0, 0..=100).show_value(false)).accessible_name("Slide");
        let floor = (gem.0 == 0).then(|| "No smaller".to_owned());
        gem.0 += Stepper::new("Size", gem.0).no_less_because(floor).show(ui, cx);
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.0.may_close(cx)
    }
}

fn builder_in(home: &Path) -> Window {
    let desk = Desk::new(Draft::new(home, Gem::default())).importer(&["ore"], |_, _| {
        Ok(Imported { value: Gem(7, "Ore".into()), warnings: vec!["Some was lost".into()] })
    });
    open_in(home, Builder(desk))
}

fn builder() -> (TempDir, Window) {
    let home = tempdir().unwrap();
    let window = builder_in(home.path());
    (home, window)
}

fn gem(window: &Window) -> (i32, &str) {
    let gem = window.state().scene::<Builder>().unwrap().0.value();
    (gem.0, &gem.1)
}

fn click(window: &mut Window, labels: &[&str]) {
    for label in labels {
        window.get_by_label(label).click();
        window.run();
    }
}

/// A stage that has quit never comes to rest.
fn click_to_quit(window: &mut Window, label: &str) {
    window.get_by_label(label).click();
    window.run_steps(3);
}

fn chord(window: &mut Window, key: Key) {
    window.key_press_modifiers(Modifiers::COMMAND, key);
    window.run();
}

fn enter_path(window: &mut Window, path: &Path) {
    chord(window, Key::A);
    window.event(Event::Paste(path.display().to_string()));
    press(window, &[Key::Enter]);
}

fn drop_file(window: &mut Window, path: PathBuf, text: &str) {
    fs::write(&path, text).unwrap();
    window.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    window.run();
}

#[test]
fn a_run_of_typing_a_click_and_a_drag_are_each_one_step() {
    let (_home, mut window) = builder();
    click(&mut window, &["Size −", "Name"]);
    for letter in ["R", "u", "b", "y"] {
        window.event(Event::Text(letter.into()));
        window.run();
    }
    click(&mut window, &["Size +"]);
    let start = window.get_by_role(Role::Slider).rect().center();
    window.drag_at(start);
    for shift in [10.0, 30.0, 300.0] {
        window.hover_at(start + vec2(shift, 0.0));
        window.run();
    }
    window.drop_at(start + vec2(300.0, 0.0));
    window.run();

    for state in [(100, "Ruby"), (1, "Ruby"), (0, "Ruby"), (0, "")] {
        assert_eq!(gem(&window), state);
        chord(&mut window, Key::Z);
    }
    assert!(window.query_by_label("Unsaved changes").is_none());
    chord(&mut window, Key::Y);
    window.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.run();
    assert_eq!(gem(&window), (1, "Ruby"));
    click(&mut window, &["Name"]);
    chord(&mut window, Key::Z);
    assert_eq!(gem(&window).0, 1, "the field keeps the key");
}

#[test]
fn saving_needs_a_finished_thing_and_asks_about_a_changed_file() {
    let (home, mut window) = builder();
    let file = |number| home.path().join(format!("gems/untitled-{number}.toml"));
    click(&mut window, &["Save"]);
    window.get_by_label("Too small");
    click(&mut window, &["Size +"]);
    chord(&mut window, Key::S);
    assert_eq!(fs::read_to_string(file(1)).unwrap(), "1 ");

    fs::write(file(1), "9 Theirs").unwrap();
    click(&mut window, &["Size +", "Save", "Save as a new file"]);
    assert_eq!([1, 2].map(|it| fs::read_to_string(file(it)).unwrap()), ["9 Theirs", "2 "]);
}

#[test]
fn saving_under_another_name_asks_whether_to_rename_or_to_copy() {
    let (home, mut window) = builder();
    let file = |name: &str| fs::read_to_string(home.path().join("gems").join(name)).ok();
    let add_to_name = |window: &mut Window, letters: &str| {
        click(window, &["Name"]);
        window.event(Event::Text(letters.to_owned()));
        window.run();
    };
    add_to_name(&mut window, "Opal");
    click(&mut window, &["Size +", "Save"]);
    add_to_name(&mut window, "s");
    click(&mut window, &["Size +", "Save", "Cancel", "Save", "Save a copy"]);
    assert_eq!(
        [file("opal-1.toml").unwrap(), file("opals-1.toml").unwrap()],
        ["1 Opal", "2 Opals"]
    );

    add_to_name(&mut window, "!");
    click(&mut window, &["Back", "Save changes"]);
    click_to_quit(&mut window, "Rename it");
    assert_eq!((file("opals-1.toml").unwrap(), file("opals-2.toml")), ("2 Opals!".into(), None));
    assert!(window.state().has_quit());
}

#[test]
fn leaving_asks_about_unsaved_work() {
    for (answer, has_left, is_saved) in
        [("Cancel", false, false), ("Discard", true, false), ("Save changes", true, true)]
    {
        let (home, mut window) = builder();
        click(&mut window, &["Size +"]);
        press(&mut window, &[Key::Escape]);
        click_to_quit(&mut window, answer);
        assert_eq!(window.state().has_quit(), has_left);
        assert_eq!(home.path().join("gems/untitled-1.toml").exists(), is_saved);
        drop(window);
        assert_eq!(builder_in(home.path()).query_by_label("Recover").is_none(), has_left);
    }
}

#[test]
fn quitting_asks_even_under_another_scene_and_unfinished_work_can_wait() {
    let (home, mut window) = builder();
    assert!(window.state_mut().may_close());
    click(&mut window, &["Name"]);
    window.event(Event::Text("Opal".into()));
    window.run();
    window.state_mut().cx().push(OptionsScene::default());
    window.run();
    assert!(!window.state_mut().may_close());
    window.run();
    click_to_quit(&mut window, "Keep as a draft");
    assert!(window.state().has_quit());
    drop(window);

    let mut window = builder_in(home.path());
    window.get_by_label("You were working on “Opal” a moment ago, and it was not saved.");
    click(&mut window, &["Recover"]);
    assert_eq!(gem(&window), (0, "Opal"));
    window.get_by_label("Unsaved changes");
}

#[test]
fn a_dropped_file_is_opened_imported_or_refused() {
    let (home, mut window) = builder();
    drop_file(&mut window, home.path().join("a.ORE"), "");
    window.get_by_label("Some was lost");
    click(&mut window, &["Close"]);
    drop_file(&mut window, home.path().join("b.toml"), "rubbish");
    window.get_by_label_contains("not a gem");
    click(&mut window, &["Close"]);
    drop_file(&mut window, home.path().join("c.toml"), "3 Jade");
    assert_eq!(gem(&window), (7, "Ore"));
    click(&mut window, &["Discard"]);
    assert_eq!(gem(&window), (3, "Jade"));
}

#[test]
fn the_file_dialog_lists_what_can_be_opened() {
    let (home, mut window) = builder();
    let folder = home.path().join("gems/old");
    fs::create_dir_all(&folder).unwrap();
    let names = ["Jade.TOML", "rock.ore", ".hidden.toml", "notes.txt"];
    names.iter().for_each(|name| fs::write(folder.join(name), "3 Jade").unwrap());
    click(&mut window, &["Open…"]);
    enter_path(&mut window, Path::new("nothing.toml"));
    window.get_by_label("There is no such file.");
    click(&mut window, &["old"]);
    assert_eq!(names.map(|it| window.query_by_label(it).is_some()), [true, true, false, false]);
    window.run_steps(60);
    click(&mut window, &["Jade.TOML", "Open"]);
    assert_eq!(gem(&window), (3, "Jade"));
}

#[test]
fn exporting_asks_before_replacing() {
    let (home, mut window) = builder();
    let path = home.path().join("gift.toml");
    fs::write(&path, "precious").unwrap();
    click(&mut window, &["Size +", "Export…"]);
    for (answer, text) in [("Choose another name", "precious"), ("Replace", "1 ")] {
        enter_path(&mut window, &home.path().join("gift"));
        click(&mut window, &[answer]);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    window.get_by_label("Unsaved changes");
}

#[test]
fn the_engine_s_icons_are_drawable() {
    use icons::*;
    let (_home, mut window) = builder();
    for icon in [BACK, EXPORT, FILE, FOLDER, OPEN, REDO, SAVE, UNDO, UP] {
        assert!(window.state_mut().cx().atlas.has(icon), "{icon}");
    }
}

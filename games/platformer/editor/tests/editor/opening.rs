//! Files that are flawed or foreign.

use std::fs;

use arena_documents::{Editable, Source};
use arena_platformer_editor::{Editor, Work};
use arena_platformer_files::{Parcel, draft_text};
use arena_screen::Language;
use egui::Key;

use crate::maker::Maker;
use crate::{STANDING, element, field, field_with};

#[test]
fn a_stage_with_a_door_to_nowhere_opens_on_its_problem_and_is_mended_in_place() {
    let home = tempfile::tempdir().unwrap();
    let stage = field_with([element("door", 5, STANDING).with("to", 9)]);
    let file = home.path().join("torn.toml");
    fs::write(&file, draft_text(&stage).unwrap()).unwrap();
    let mut maker = Maker::start(Language::English, Editor::open(&file), home.path());
    let advice = arena_platformer_editor::Problem::obstacle(&stage, &maker.cx().text).unwrap();
    assert!(maker.stage() == &stage && maker.shows(&advice));
    maker.key(Key::E);
    maker.click(5, STANDING);
    maker.press("Save");
    assert_eq!(Parcel::load(&file).unwrap().stage(), &field());
}

#[test]
fn a_stage_with_a_bad_argument_is_refused_with_its_line() {
    let text = draft_text(&field_with([element("lift", 5, 5).with("width", -3)])).unwrap();
    let refusal = Work::parse(&Source::new("torn.toml", text)).unwrap_err();
    assert!(refusal.line().is_some() && refusal.to_string().contains("`width`"), "{refusal}");
}

#[test]
fn a_section_of_super_bombinhas_opens_with_the_rest_as_an_unsaved_import() {
    let (home, post) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let section = |entrance| format!("2,2,1,1,s1#1#!{entrance};_1;w01*2#");
    let files = [0, 1].map(|number| post.path().join(format!("1-{}", number + 1)));
    (0..).zip(&files).for_each(|(number, file)| fs::write(file, section(number)).unwrap());
    let mut maker = Maker::of(field(), home.path());
    maker.drop_file(&files[1]);
    assert!(maker.shows("the files 1-1, 1-2.") && maker.stage().sections.len() == 2);
    maker.key(Key::Escape);
    maker.press("Save");
    assert_eq!(home.path().join("stages").read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(&files[1]).unwrap(), section(1));
}

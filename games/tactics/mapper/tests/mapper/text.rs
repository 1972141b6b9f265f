//! The builders' messages.

use std::path::Path;

use arena_screen::{Language, Text, translation_gaps};
use arena_tactics_mapper::MESSAGES;

#[test]
fn every_message_is_in_both_languages() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_that_the_code_names_exists() {
    let text = Text::new(Language::English, &MESSAGES).unwrap();
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let is_whole = |id: &&str| id.starts_with("mapper-") && !id.contains('{');
    let ids = Vec::from_iter(code.split('"').filter(is_whole));
    assert!(ids.len() > 50);
    // Some are the names of controls, and some the stems of one message for each variant.
    let is_known = |id: &str| {
        let is_stem = MESSAGES[0].1.contains(&format!("\n{id}-"));
        text.has(id) || text.has(&format!("control-{id}")) || is_stem
    };
    assert_eq!(Vec::from_iter(ids.into_iter().filter(|id| !is_known(id))), [""; 0]);
}

//! Everything has its words in both languages.

use std::path::Path;

use arena_screen::{Language, Text, translation_gaps};
use arena_tactics_campaign::MESSAGES;

#[test]
fn portuguese_has_all_that_english_has_and_no_message_hides_another() {
    let all = [&MESSAGES[..], &arena_tactics_screens::MESSAGES, &arena_tactics_heroes::MESSAGES];
    assert_eq!(translation_gaps(&all.concat()), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let messages = [&MESSAGES[..], &arena_tactics_screens::MESSAGES].concat();
    let text = Text::new(Language::English, &messages).unwrap();
    let folders = ["src", "src/camp"].map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it));
    let paths = folders.iter().flat_map(|it| it.read_dir().unwrap()).map(|it| it.unwrap().path());
    let code: String = paths.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    let calls = code.split("say!(cx, \"").skip(1);
    let ids: Vec<_> = calls.filter_map(|call| call.split('"').next()).collect();
    assert!(ids.len() > 50);
    assert_eq!(Vec::from_iter(ids.into_iter().filter(|id| !text.has(id))), [""; 0]);
}

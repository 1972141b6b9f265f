//! Everything has its words in both languages.

use std::path::Path;

use arena_screen::{Language, Text, translation_gaps};
use arena_tactics_files::Void;
use arena_tactics_heroes::{Hitch, MESSAGES};
use arena_tactics_rules::{Attributes, Skill};
use strum::{IntoEnumIterator, VariantNames};

/// The texts in quotes in the code under a folder.
fn literals(path: &Path) -> Vec<String> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| literals(&entry.unwrap().path())).collect(),
        Err(_) => {
            let code = std::fs::read_to_string(path).unwrap();
            code.split('"').skip(1).step_by(2).map(str::to_owned).collect()
        }
    }
}

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let all = [&MESSAGES[..], &arena_tactics_screens::MESSAGES].concat();
    let text = Text::new(Language::English, &all).unwrap();
    let kinds = "builder sheet slot roster history teams import export reward picker standing desk";
    let is_id = |it: &String| {
        let kind = it.split_once('-').map(|(kind, _)| kind);
        kinds.split(' ').any(|known| Some(known) == kind) && !it.contains('{')
    };
    let mut ids = literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    ids.retain(|it| is_id(it) && it != "history-void");
    assert!(ids.len() > 70);
    let traits = Skill::iter().map(<&str>::from).chain(Attributes::NAMES);
    ids.extend(traits.map(|name| format!("trait-{name}")));
    ids.extend(Hitch::VARIANTS.iter().map(|name| format!("hitch-{name}")));
    ids.extend(Void::iter().map(|void| format!("history-void-{}", <&str>::from(void))));
    ids.retain(|id| !text.has(id));
    assert_eq!(ids, [""; 0]);
}

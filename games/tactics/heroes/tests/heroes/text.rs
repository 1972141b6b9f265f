//! Everything has its words in both languages.

use arena_driver::messages::{code_in, lacking};
use arena_screen::translation_gaps;
use arena_tactics_files::Void;
use arena_tactics_heroes::{Hitch, MESSAGES};
use arena_tactics_rules::{Attributes, Skill};
use strum::{IntoEnumIterator, VariantNames};

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let all = [&MESSAGES[..], &arena_tactics_screens::MESSAGES].concat();
    let kinds = "builder sheet slot roster history teams import export reward picker standing desk";
    let is_id = |it: &String| {
        let kind = it.split_once('-').map(|(kind, _)| kind);
        kinds.split(' ').any(|known| Some(known) == kind) && !it.contains('{')
    };
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let mut ids = Vec::from_iter(code.split('"').map(str::to_owned));
    ids.retain(|it| is_id(it) && it != "history-void");
    assert!(ids.len() > 70);
    let traits = Skill::iter().map(<&str>::from).chain(Attributes::NAMES);
    ids.extend(traits.map(|name| format!("trait-{name}")));
    ids.extend(Hitch::VARIANTS.iter().map(|name| format!("hitch-{name}")));
    ids.extend(Void::iter().map(|void| format!("history-void-{}", <&str>::from(void))));
    assert_eq!(lacking(&all, ids), [""; 0]);
}

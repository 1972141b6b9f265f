//! The editor's messages.

use arena_driver::messages::{code_in, lacking};
use arena_platformer_editor::MESSAGES;
use arena_platformer_rules::{Form, KINDS};
use arena_screen::translation_gaps;

#[test]
fn every_message_is_in_both_languages() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let is_whole = |id: &&str| id.starts_with("windfall-edit-") && !id.contains('{');
    let ids = Vec::from_iter(code.split('"').filter(is_whole));
    assert!(ids.len() > 80);
    // Some are the names of controls.
    let unknown = lacking(&MESSAGES, ids);
    assert_eq!(lacking(&MESSAGES, unknown.iter().map(|id| format!("control-{id}"))), [""; 0]);
}

#[test]
fn every_kind_argument_and_choice_has_its_words() {
    let mut ids = Vec::new();
    for kind in KINDS {
        ids.extend(["", ".about"].map(|part| format!("windfall-edit-kind-{}{part}", kind.name)));
        for spec in kind.params {
            ids.push(format!("windfall-edit-argument.{}", spec.name));
            if let Form::Choice(words) = spec.form {
                ids.extend(words.iter().map(|word| format!("windfall-edit-word.{word}")));
            }
        }
    }
    assert_eq!(lacking(&MESSAGES, ids), [""; 0]);
}

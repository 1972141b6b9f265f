//! The builders' messages.

use arena_driver::messages::{code_in, lacking};
use arena_screen::translation_gaps;
use arena_tactics_mapper::MESSAGES;

#[test]
fn every_message_is_in_both_languages() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let is_whole = |id: &&str| id.starts_with("mapper-") && !id.contains('{');
    let ids = Vec::from_iter(code.split('"').filter(is_whole));
    assert!(ids.len() > 50);
    // Some are the names of controls, and some the stems of one message for each variant.
    let mut unknown = lacking(&MESSAGES, ids);
    unknown.retain(|id| !MESSAGES[0].1.contains(&format!("\n{id}-")));
    assert_eq!(lacking(&MESSAGES, unknown.iter().map(|id| format!("control-{id}"))), [""; 0]);
}

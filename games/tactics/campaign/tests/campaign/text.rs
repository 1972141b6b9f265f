//! Everything has its words in both languages.

use arena_driver::messages::{code_in, lacking, quoted_after};
use arena_screen::translation_gaps;
use arena_tactics_campaign::MESSAGES;

#[test]
fn portuguese_has_all_that_english_has_and_no_message_hides_another() {
    let all = [&MESSAGES[..], &arena_tactics_screens::MESSAGES, &arena_tactics_heroes::MESSAGES];
    assert_eq!(translation_gaps(&all.concat()), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let messages = [&MESSAGES[..], &arena_tactics_screens::MESSAGES].concat();
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let ids = quoted_after("say!(cx,", &code);
    assert!(ids.len() > 50);
    assert_eq!(lacking(&messages, ids), [""; 0]);
}

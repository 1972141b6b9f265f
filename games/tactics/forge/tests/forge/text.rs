//! Everything has its words in both languages.

use arena_screen::{Language, Text, translation_gaps};
use arena_tactics_forge::MESSAGES;
use arena_tactics_rules::{Charge, ForgeError};
use strum::VariantNames;

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_fault_and_charge_has_a_message() {
    let text = Text::new(Language::English, &MESSAGES).unwrap();
    let faults = ForgeError::VARIANTS.iter().map(|it| format!("forge-fault-{it}"));
    let charges = Charge::VARIANTS.iter().filter(|it| **it != "bonus");
    let ids = faults.chain(charges.map(|it| format!("forge-charge-{it}")));
    assert_eq!(ids.filter(|id| !text.has(id)).collect::<Vec<_>>(), [""; 0]);
}

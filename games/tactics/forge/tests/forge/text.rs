//! Everything has its words in both languages.

use arena_driver::messages::lacking;
use arena_screen::translation_gaps;
use arena_tactics_forge::MESSAGES;
use arena_tactics_rules::{Charge, ForgeError};
use strum::VariantNames;

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_fault_and_charge_has_a_message() {
    let faults = ForgeError::VARIANTS.iter().map(|it| format!("forge-fault-{it}"));
    let charges = Charge::VARIANTS.iter().filter(|it| **it != "bonus");
    let ids = faults.chain(charges.map(|it| format!("forge-charge-{it}")));
    assert_eq!(lacking(&MESSAGES, ids), [""; 0]);
}

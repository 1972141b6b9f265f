//! Everything has its words in both languages, and its picture.

use arena_driver::messages::{code_in, lacking, quoted_after};
use arena_screen::{Atlas, translation_gaps};
use arena_tactics_bots::Difficulty;
use arena_tactics_client::Trouble;
use arena_tactics_files::built_in_maps;
use arena_tactics_rooms::{Doubt, Fault, LinkError};
use arena_tactics_rules::{
    Cap, Cloth, Content, DefenceKind, Ending, Hair, Id, Mode, Reason, Refusal, Skill, Skin,
    Undefended, ready_teams,
};
use arena_tactics_screens::{Help, MESSAGES, words};
use strum::{IntoEnumIterator, VariantNames};

fn variants<E: IntoEnumIterator + Into<&'static str>>(kind: &str) -> Vec<String> {
    E::iter().map(|variant| format!("{kind}-{}", variant.into())).collect()
}

fn named<'a>(kind: &str, ids: impl IntoIterator<Item = &'a Id>) -> Vec<String> {
    ids.into_iter().map(|id| format!("{kind}-{id}")).collect()
}

#[test]
fn portuguese_has_all_that_english_has() {
    assert_eq!(translation_gaps(&MESSAGES), [""; 0]);
}

#[test]
fn every_message_that_the_code_names_exists() {
    let code = code_in(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let ids = quoted_after("say!(cx,", &code);
    assert!(ids.len() > 100);
    assert_eq!(lacking(&MESSAGES, ids), [""; 0]);
}

#[test]
fn all_content_and_every_reason_has_a_name() {
    let content = Content::built_in();
    let reasons = Reason::VARIANTS.iter().filter(|reason| **reason != "status");
    let ids = [
        named("terrain", content.terrains.keys()),
        named("status", content.statuses.keys()),
        named("ability", content.abilities.keys()),
        named("class", content.classes.keys()),
        named("path", content.classes.values().flat_map(|class| class.paths.keys())),
        named("item", content.items.keys()),
        named("monster", content.monsters.keys()),
        variants::<Cap>("cap"),
        variants::<Skill>("skill"),
        variants::<Skin>("skin"),
        variants::<Hair>("hair"),
        variants::<Cloth>("cloth"),
        named("team", ready_teams().keys()),
        named("map", built_in_maps().iter().map(|(id, _)| id)),
        variants::<Refusal>("refusal"),
        variants::<Fault>("fault"),
        variants::<Doubt>("doubt"),
        variants::<LinkError>("link-error"),
        Trouble::VARIANTS.iter().map(|trouble| format!("trouble-{trouble}.advice")).collect(),
        variants::<Mode>("mode"),
        variants::<Mode>("goal"),
        variants::<Ending>("ending"),
        variants::<DefenceKind>("defence"),
        variants::<DefenceKind>("float"),
        variants::<Undefended>("undefended"),
        reasons.map(|reason| format!("reason-{reason}")).collect(),
        Difficulty::ALL.map(|difficulty| format!("player-{difficulty}")).into(),
    ];
    assert_eq!(lacking(&MESSAGES, ids.concat()), [""; 0]);
}

#[test]
fn all_content_has_a_picture() {
    let (content, atlas) = (Content::built_in(), Atlas::new(arena_tactics_art::sprites()));
    let icons = content.statuses.keys().chain(content.abilities.keys()).chain(content.items.keys());
    let worn = content.items.iter().filter(|(_, item)| item.is_wearable() && !item.natural);
    let sprites = (icons.map(|id| format!("icon/{id}")))
        .chain(worn.map(|(id, _)| format!("gear/{id}")))
        .chain(content.monsters.keys().map(|id| format!("monster/{id}")))
        .chain(content.classes.keys().map(|id| format!("figure/{id}-head")));
    assert_eq!(sprites.filter(|sprite| !atlas.has(sprite)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_fault_of_a_build_is_a_whole_sentence() {
    use arena_tactics_rules::{BuildError::*, ForgeError, Named};
    let (home, name) = (tempfile::tempdir().unwrap(), Id::new("net").unwrap());
    let mut driver = crate::player::open(home.path(), Help::default());
    let faults = [
        Name,
        Unknown { kind: Named::Item, name },
        Attribute("mind"),
        Skill(arena_tactics_rules::Skill::Bows),
        Talent(name, 2),
        Misplaced(name),
        Pack,
        Forged(name, ForgeError::TooStrong),
        Spoils,
        Cost { cost: 90, limit: 80 },
        Size,
        Member("Ana".to_owned(), Twice.into()),
    ];
    for fault in faults {
        let sentence = words::build_error(driver.cx(), &fault);
        assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
    }
}

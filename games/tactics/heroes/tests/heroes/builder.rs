//! The character builder, by clicks.

use arena_driver::Driver;
use arena_tactics_files::{Hero, Roster, Shelf, item_text};
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_rules::{Attributes, Cloth, Content, Rank, Skill};
use arena_tactics_screens::Battle;
use tempfile::{TempDir, tempdir};

use crate::{forged, id, knight, on_the_desk, open, receipt, shelve};

fn editing(hero: &Hero) -> (TempDir, Driver) {
    let home = tempdir().unwrap();
    let window = open(home.path(), CharacterBuilder::open(shelve(home.path(), hero)));
    (home, window)
}

#[track_caller]
fn saved(home: &TempDir) -> Hero {
    let [member] = Roster::load(home.path()).members.try_into().unwrap();
    member.hero
}

/// A knight who has spent nothing on skills or equipment.
fn novice() -> Hero {
    let mut hero = knight("Ana");
    let build = &mut hero.character;
    (build.skills, build.worn, build.pack) = Default::default();
    hero
}

#[test]
fn a_new_hero_is_saved_in_one_click() {
    let home = tempdir().unwrap();
    open(home.path(), CharacterBuilder::default()).press("Save");
    let build = saved(&home).character;
    assert_eq!(build.check(Content::built_in()), Ok(()));
    assert!(build.cost(Content::built_in()) > 75);
}

#[test]
fn a_hero_is_built_undone_and_saved() {
    let (home, mut window) = editing(&novice());
    window.press_all(&["Blades +", "Blades +", "Longsword", "Berserker", "Cloth: Teal"]);
    window.press_all(&["Pack 1", "Healing potion", "Stealth +", "Undo", "Save"]);
    let build = saved(&home).character;
    assert_eq!(build.skills, [(Skill::Blades, 2)].into());
    assert_eq!(
        (build.worn.weapon, build.pack),
        (Some(id("longsword")), vec![id("healing-potion")])
    );
    assert_eq!((build.path, build.colours.cloth), (Some(id("berserker")), Cloth::Teal));

    window.press_all(&["Mage", "Save"]);
    let build = saved(&home).character;
    assert_eq!((build.class, &*build.name, build.colours.cloth), (id("mage"), "Ana", Cloth::Teal));
    assert!(window.shows("Mana") && build.skill(Skill::Magic) > 0);
}

#[test]
fn pointing_shows_the_change_and_the_price_and_changes_nothing() {
    let mut hero = novice();
    hero.character.attributes.vitality = 11;
    let (_home, mut window) = editing(&hero);
    assert!(window.shows("Health 28"));
    window.hover("Vitality +");
    for told in ["Health 30 (+2)", "Action points 12 (+1)", "Hexes a turn 6 (+1)", "Costs 4 points"]
    {
        assert!(window.shows(told), "{told}");
    }
    assert_eq!(on_the_desk(&window), hero);
}

#[test]
fn what_would_be_illegal_is_disabled_and_says_why() {
    let (_home, mut window) = editing(&knight("Ana"));
    for (label, why) in [
        ("Vitality +", "more than you have left"),
        ("Magic −", "It can go no lower"),
        ("Second wind", "learnt from level 2"),
        ("Whirlwind", "Take its path first"),
        ("Level up", "It takes 10 more experience"),
    ] {
        window.hover(label);
        assert!(window.withholds(label) && window.shows(why), "{label}");
    }
    window.hover("Strength +");
    assert!(window.shows("Costs 7 points") && window.shows("Points left −"));
    window.fill("Name", "   ");
    assert!(window.shows("printable characters"));
    assert_eq!(on_the_desk(&window).character.name, "Ana");
}

#[test]
fn what_is_too_dear_is_paid_for_with_training_as_previewed_in_one_step() {
    let mut hero = novice();
    let build = &mut hero.character;
    build.attributes = Attributes { strength: 14, agility: 10, mind: 8, vitality: 12 };
    build.skills = [(Skill::Blades, 2), (Skill::Magic, 4)].into();
    (build.worn.weapon, build.worn.armour) = (Some(id("short-sword")), Some(id("leather-armour")));
    let cost = |name: &str| Content::built_in().items[name].cost(Content::built_in());
    let (price, back) = (cost("plate-armour"), cost("leather-armour"));
    assert!(build.cost(Content::built_in()) + price - back > 80);

    let (_home, mut window) = editing(&hero);
    window.press_all(&["Armour", "Plate armour"]);
    let (before, after) = (&hero.character, on_the_desk(&window).character);
    assert_eq!(after.worn.armour, Some(id("plate-armour")));
    // Magic is of no use to a knight, so it goes first.
    assert_eq!((after.attributes, after.skill(Skill::Blades)), (before.attributes, 2));
    window.press("Undo");
    assert_eq!(on_the_desk(&window), hero);

    window.hover("Plate armour");
    assert!(window.shows(&format!("Its price is {price}, less {back} back")));
    assert!(window.shows(&format!("gives up: Magic −{}", 4 - after.skill(Skill::Magic))));
    assert!(!window.shows("Points left −"));
}

#[test]
fn it_fits_at_the_largest_interface_scale() {
    let (_home, mut window) = editing(&novice());
    window.cx().options.interface_scale = 120;
    window.0.run();
    assert!(window.buttons_fit());
}

#[test]
fn a_renamed_hero_is_saved_with_no_question() {
    let (home, mut window) = editing(&novice());
    window.fill("Name", "Bia");
    window.press("Save");
    assert_eq!(saved(&home).character.name, "Bia");
}

#[test]
fn a_level_is_taken_and_the_earlier_build_is_kept_and_edited_apart() {
    let mut hero = knight("Ana");
    hero.receipts.push(receipt(&hero, "first", 20));
    let (home, mut window) = editing(&hero);
    assert!(window.shows("Experience 10 / 25"), "as the result of the battle said");
    window.press_all(&["Level up", "Second wind"]);
    assert!(window.withholds("Level up") && window.withholds("Level 3"));
    window.press_all(&["Level 1", "Strength −", "Save"]);

    let (grown, strength) = (saved(&home), hero.character.attributes.strength);
    assert_eq!(
        (u8::from(grown.character.level), &grown.character.talents),
        (2, &vec![id("second-wind")])
    );
    assert_eq!(grown.character.attributes.strength, strength);
    assert_eq!(grown.at_level(Rank::FIRST).attributes.strength, strength - 1);
}

#[test]
fn receipts_that_arrive_during_an_edit_are_kept_in_order() {
    let mut hero = novice();
    hero.receipts.push(receipt(&knight("Other"), "foreign", 50));
    let (home, mut window) = editing(&hero);
    let due = ["one", "two"].map(|game| receipt(&hero, game, 20));
    window.press("Bows +");
    Roster::pay(home.path(), &due[..1]).unwrap();
    window.press_all(&["Save", "Undo", "Undo"]);
    Roster::pay(home.path(), &due[1..]).unwrap();
    window.press_all(&["Axes +", "Save"]);

    let after = saved(&home);
    assert_eq!(after.receipts, [hero.receipts, due.to_vec()].concat());
    assert_eq!(after.character.skills, [(Skill::Axes, 1)].into());
    assert!(window.offers("Level up"));
}

#[test]
fn saving_as_a_new_file_retires_the_changed_one_and_keeps_its_receipts() {
    let mut changed = novice();
    let (home, mut window) = editing(&changed);
    window.press("Bows +");
    changed.character.skills = [(Skill::Axes, 1)].into();
    changed.receipts.push(receipt(&changed, "meanwhile", 20));
    std::fs::write(&Roster::load(home.path()).members[0].path, changed.text().unwrap()).unwrap();
    window.press_all(&["Save", "Save as a new file"]);

    let after = saved(&home);
    assert_eq!(after.character.skills, [(Skill::Bows, 1)].into());
    assert_eq!((after.character.id, &after.receipts), (changed.character.id, &changed.receipts));
    assert_eq!(Hero::load(&Roster::aside(home.path()).join("ana-1.toml")).unwrap(), changed);
}

#[test]
fn work_is_recovered_after_a_crash_with_the_receipts_paid_since() {
    let hero = novice();
    let (home, mut window) = editing(&hero);
    window.press_all(&["Bows +", "Longbow"]);
    drop(window);
    Roster::pay(home.path(), &[receipt(&hero, "since", 20)]).unwrap();

    open(home.path(), CharacterBuilder::default()).press_all(&["Recover", "Save"]);
    let after = saved(&home);
    assert_eq!(
        (after.character.worn.weapon, after.audit().experience()),
        (Some(id("longbow")), 20)
    );
}

#[test]
fn odd_names_survive_and_two_of_one_name_coexist() {
    let (home, name) = (tempdir().unwrap(), r#"../João "d'Ávila" \ o/Bravo"#);
    for _ in 0..2 {
        let mut window = open(home.path(), CharacterBuilder::default());
        window.fill("Name", name);
        window.press("Save");
    }
    let [one, other] = Roster::load(home.path()).members.try_into().unwrap();
    assert_eq!([&one.hero.character.name, &other.hero.character.name], [name; 2]);
    assert_ne!(one.hero.character.id, other.hero.character.id);
}

#[test]
fn an_item_forged_meanwhile_is_listed_on_return() {
    let (home, mut window) = editing(&novice());
    window.press("Forge an item");
    let sword = forged("Dawn", "longsword");
    let folder = Shelf::Items.folder(home.path());
    arena_documents::write_new(&folder, "dawn", &item_text(&sword).unwrap()).unwrap();
    window.press_all(&["Back", "Dawn", "Save"]);
    let build = saved(&home).character;
    assert_eq!(build.items[&build.worn.weapon.unwrap()], sword);
}

#[test]
fn a_hero_who_has_become_too_dear_is_rebuilt_for_free() {
    let mut hero = knight("Ana");
    hero.character.attributes.mind = 16;
    hero.receipts.push(receipt(&hero, "first", 20));
    let (home, mut window) = editing(&hero);
    assert!(window.shows("Prices or limits have changed") && window.withholds("Save"));
    window.press_all(&["Rebuild for free", "Save"]);
    let after = saved(&home);
    assert_eq!(
        (after.character.check(Content::built_in()), after.receipts),
        (Ok(()), hero.receipts)
    );
}

#[test]
fn a_hero_whose_receipts_fall_short_is_rebuilt_at_the_level_paid_for() {
    let mut hero = knight("Ana");
    hero.receipts = vec![receipt(&hero, "first", 20), receipt(&hero, "second", 20)];
    hero.receipts[1].amount = 500;
    (0..3).for_each(|_| hero.level_up());
    let (home, mut window) = editing(&hero);
    assert!(window.shows("built to level 4, but their receipts pay for level 2"));
    window.press_all(&["Rebuild for free", "Save"]);
    let after = saved(&home);
    assert_eq!((u8::from(after.character.level), after.earlier.len()), (2, 1));
    assert_eq!(after.receipts, hero.receipts);
}

#[test]
fn a_play_test_fields_the_unsaved_build_and_leaves_the_roster_alone() {
    let hero = novice();
    let (home, mut window) = editing(&hero);
    window.press("Longbow");
    window.press("Play-test");
    let view = window.scene::<Battle>().view();
    let unit = view.units().iter().find(|unit| &*unit.name == "Ana").unwrap();
    assert_eq!(unit.worn.weapon, Some(id("longbow")));
    assert_eq!((saved(&home), Shelf::Matches.files(home.path())), (hero, Vec::new()));
}

//! Suggested builds, and what a build is said to do.

use arena_tactics_rules::{Chance, Character, Combat, Content, Id, Rank, Skill};

fn id(name: &str) -> Id {
    Id::new(name).expect("a plain name")
}

fn callings() -> impl Iterator<Item = (Id, Option<Id>)> {
    Content::built_in().classes.iter().flat_map(|(class, about)| {
        about.paths.keys().copied().map(Some).chain([None]).map(|path| (*class, path))
    })
}

#[test]
fn every_suggestion_is_legal_and_spends_nearly_the_whole_pool() {
    let content = Content::built_in();
    for ((class, path), level) in callings().flat_map(|it| Rank::all().map(move |at| (it, at))) {
        let build = Character::suggested(class, path, level, content);
        assert_eq!(build.check(content), Ok(()), "{build:?}");
        assert_eq!((build.class, build.path, build.level), (class, path, level));
        assert!(build.cost(content) + 4 >= level.points(), "{build:?}");
        assert!(build.worn.weapon.is_some() && build.worn.armour.is_some(), "{build:?}");
        let due = content.talents(class, path).filter(|talent| talent.level <= level);
        assert_eq!(build.talents.len(), due.count());
    }
}

#[test]
fn completing_a_build_keeps_every_choice() {
    let content = Content::built_in();
    for (class, path) in callings() {
        let mut own = Character { path, level: Rank::TOP, ..Character::new("Odd", class) };
        (own.worn.weapon, own.pack) = (Some(id("sling")), vec![id("net")]);
        own.skills.insert(Skill::Axes, 2);
        let done = own.clone().completed(content);
        assert_eq!(done.check(content), Ok(()));
        assert!(done.cost(content) + 4 >= Rank::TOP.points(), "{done:?}");
        assert_eq!((done.path, done.worn.weapon, done.pack[0]), (path, own.worn.weapon, id("net")));
        assert!(done.skill(Skill::Axes) >= 2 && done.attributes.all().iter().all(|it| *it >= 10));
    }
}

#[test]
fn strength_adds_nothing_to_the_quickest_weapons_unless_the_content_knows_no_heft() {
    let might = |strength, weapon, content: &Content| {
        let mut warrior = Character::new("Plain", id("warrior"));
        (warrior.attributes.strength, warrior.worn.weapon) = (strength, Some(id(weapon)));
        warrior.figures(content).might
    };
    let content = Content::built_in();
    assert_eq!([8, 14].map(|strength| might(strength, "longsword", content)), [-1, 2]);
    assert_eq!([8, 14].map(|strength| might(strength, "dagger", content)), [-1, 0]);
    let older = Content { combat: Combat::default(), ..Content::clone(content) };
    assert_eq!(might(14, "dagger", &older), 2);
}

#[test]
fn prospects_follow_the_rules_of_a_fight() {
    let content = Content::built_in();
    let mut warrior = Character::new("Plain", id("warrior"));
    warrior.worn.weapon = Some(id("longsword"));
    let plain = warrior.prospects(content).expect("there is open ground");
    assert_eq!((plain.walk, plain.sight, plain.weapon.each_turn, plain.spell), (5, 6, 2, None));
    // 2d6+1, less 1 for leather and 3 for plate.
    assert_eq!((plain.weapon.light.most, plain.weapon.heavy.most), (12, 10));
    // Ten rolls in 216 are critical; the rest of those up to 10 must get past a defence of 7.
    let [hits, defended] = [10, 7].map(|need| Chance::of_rolling(need).ways);
    let expected = Chance { ways: 10 * 216 + (hits - 10) * (216 - defended), of: 216 * 216 };
    assert_eq!(plain.weapon.light.hit.percent(), expected.percent());

    warrior.worn.shield = Some(id("tower-shield"));
    let shielded = warrior.prospects(content).expect("there is open ground");
    assert!(shielded.avoid.percent() > plain.avoid.percent());
    let mage = Character::suggested(id("mage"), None, Rank::FIRST, content);
    assert_eq!(mage.prospects(content).and_then(|it| it.spell).map(|it| it.range), Some(5));
}

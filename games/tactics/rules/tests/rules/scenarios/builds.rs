//! What a character, a team and content may be, and what they cost.

use arena_tactics_rules::{
    Attributes, BuildError, Character, Content, ContentError, Damage, Effect, Figures, Shape,
    Skill, Team,
};

use crate::battle::id;
use crate::scene::{CONTENT, adept, adept_with};

fn changed(change: impl FnOnce(&mut Character)) -> Character {
    let mut character = adept();
    change(&mut character);
    character
}

#[test]
fn a_build_outside_the_caps_is_refused() {
    let error = |change: fn(&mut Character)| changed(change).check(&CONTENT).unwrap_err();
    assert_eq!(adept_with(["sword", "mail", "shield", "potion"]).check(&CONTENT), Ok(()));
    assert_eq!(error(|it| it.name = " ".into()), BuildError::Name);
    assert_eq!(error(|it| it.name = "two\nlines".into()), BuildError::Name);
    assert_eq!(error(|it| it.name = "é".repeat(Character::MAX_NAME + 1)), BuildError::Name);
    assert_eq!(
        error(|it| it.attributes.mind = Attributes::RANGE.end() + 1),
        BuildError::Attribute("mind")
    );
    assert_eq!(
        error(|it| it.attributes.mind = Attributes::RANGE.start() - 1),
        BuildError::Attribute("mind")
    );
    assert_eq!(
        error(|it| it.skills = [(Skill::Bows, Character::MAX_SKILL + 1)].into()),
        BuildError::Skill(Skill::Bows)
    );
    assert_eq!(
        error(|it| it.pack = vec![id("potion"); Character::PACK_SIZE + 1]),
        BuildError::Pack
    );
    assert_eq!(error(|it| it.pack = vec![id("relic")]), BuildError::Misplaced(id("relic")));
    assert_eq!(error(|it| it.worn.armour = Some(id("sword"))), BuildError::Misplaced(id("sword")));
    assert!(matches!(error(|it| it.class = id("bard")), BuildError::Unknown { .. }));
    assert!(matches!(error(|it| it.path = Some(id("bard"))), BuildError::Unknown { .. }));
    assert!(matches!(error(|it| it.pack = vec![id("lute")]), BuildError::Unknown { .. }));
}

#[test]
fn nobody_can_afford_the_best_of_everything() {
    let best = *Attributes::RANGE.end();
    let paragon = changed(|it| {
        it.attributes = Attributes { strength: best, agility: best, mind: best, vitality: best };
    });
    let (cost, limit) = (paragon.cost(&CONTENT), Character::POINTS);
    assert_eq!(paragon.check(&CONTENT), Err(BuildError::Cost { cost, limit }));
}

#[test]
fn a_team_has_one_to_six_members_within_the_cap() {
    let team = |size| Team { name: "Band".into(), members: vec![adept(); size] };
    let cost = 6 * adept().cost(&CONTENT);
    assert_eq!(team(6).check(&CONTENT, cost), Ok(()));
    assert_eq!(team(6).check(&CONTENT, cost - 1), Err(BuildError::Cost { cost, limit: cost - 1 }));
    assert_eq!(
        [0, 7].map(|size| team(size).check(&CONTENT, u32::MAX)),
        [const { Err(BuildError::Size) }; 2]
    );
}

#[test]
fn prices_rise_and_everything_costs_something() {
    let cost = |character: Character| character.cost(&CONTENT);
    let attribute =
        Attributes::RANGE.map(|value| cost(changed(|it| it.attributes.agility = value)));
    let skill = (0..=Character::MAX_SKILL)
        .map(|level| cost(changed(|it| it.skills = [(Skill::Axes, level)].into())));
    for costs in [attribute.collect::<Vec<_>>(), skill.collect()] {
        let steps: Vec<u32> = costs.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(steps[0] > 0 && steps.is_sorted() && steps.first() < steps.last(), "{steps:?}");
    }
    assert!(cost(changed(|it| it.path = Some(id("echo")))) > cost(adept()));
    for (name, item) in CONTENT.wares() {
        assert!(item.cost(&CONTENT) > 0);
        assert_eq!(cost(adept_with([name.as_str()])), cost(adept()) + item.cost(&CONTENT));
    }
}

#[test]
fn no_attribute_gives_accuracy_defence_and_speed_together() {
    let figures = |it: &Character| Figures::of(it, it.worn, &[], &CONTENT);
    let raises: [fn(&mut Attributes) -> &mut u8; 4] =
        [|it| &mut it.strength, |it| &mut it.agility, |it| &mut it.mind, |it| &mut it.vitality];
    for (raise, weapon) in raises.into_iter().flat_map(|it| [(it, "sword"), (it, "pike")]) {
        let mut character = adept_with([weapon]);
        let before = figures(&character);
        *raise(&mut character.attributes) = *Attributes::RANGE.end();
        let after = figures(&character);
        assert_ne!(after, before);
        let accuracy = after.accuracy > before.accuracy || after.magic > before.magic;
        assert!(!(accuracy && after.dodge > before.dodge && after.points > before.points));
    }
}

#[test]
fn content_with_an_undefined_name_or_an_oversized_ability_is_refused() {
    let error = |change: fn(&mut Content)| {
        let mut content = Content::clone(&CONTENT);
        change(&mut content);
        content.check().unwrap_err()
    };
    assert_eq!(
        error(|it| _ = it.statuses.remove("hidden")),
        ContentError::Undefined(id("vanish"), id("hidden"))
    );
    assert_eq!(
        error(|it| _ = it.terrains.remove("mud")),
        ContentError::Undefined(id("mire"), id("mud"))
    );
    assert_eq!(
        error(|it| _ = it.abilities.remove("leap")),
        ContentError::Undefined(id("adept"), id("leap"))
    );
    let oversized: [fn(&mut Content); 2] = [
        |it| it.abilities.get_mut("flare").unwrap().shape = Shape::Area(6),
        |it| {
            it.abilities.get_mut("flare").unwrap().effects =
                vec![Effect::Reveal { radius: 31, rounds: 1 }]
        },
    ];
    assert_eq!(oversized.map(error), [(); 2].map(|()| ContentError::Oversized(id("flare"))));
}

#[test]
fn damage_reads_as_it_prints() {
    for text in ["2d6+1", "1d6", "4d6-128", "+3", "-2"] {
        assert_eq!(text.parse::<Damage>().unwrap().to_string(), text);
    }
    for text in ["5d6", "d6", "2d8", "3", "1d63", "1d6+200"] {
        assert!(text.parse::<Damage>().is_err(), "{text}");
    }
}

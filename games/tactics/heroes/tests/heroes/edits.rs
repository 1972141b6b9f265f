//! What holds of any sequence of edits.

use arena_documents::{Editable, History, Source};
use arena_tactics_heroes::{Edit, Hitch, Slot, Trait, Ware, Work};
use arena_tactics_rules::{Character, Cloth, Colours, Content, Item, Rank};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use strum::IntoEnumIterator;

use crate::{forged, id, knight, receipt};

/// Any edit, be it one that the screen would never offer.
fn edits() -> impl Strategy<Value = Edit> {
    let content = Content::built_in();
    let traits = Vec::from_iter(Trait::all());
    let mut unlawful: Item = forged("Too good", "amulet");
    unlawful.bonus.armour = 100;
    let own = [forged("Fio d'Água", "rapier"), forged("Coat", "robe"), unlawful].map(Ware::Forged);
    let stock: Vec<_> = content.items.keys().copied().map(Ware::Stock).collect();
    let wares = prop_oneof![select(stock), select(own.to_vec())];
    let slots = select(Vec::from_iter(Slot::all()));
    let classes = content.classes.values();
    let paths: Vec<_> = classes.clone().flat_map(|class| class.paths.keys().copied()).collect();
    let talents =
        classes.flat_map(|it| it.paths.values().flat_map(|it| &it.talents).chain(&it.talents));
    let cloth = select(Vec::from_iter(Cloth::iter()));
    prop_oneof![
        1 => "(?s).{0,70}".prop_map(Edit::Name),
        1 => cloth.prop_map(|cloth| Edit::Colours(Colours { cloth, ..Colours::default() })),
        1 => select(Vec::from_iter(content.classes.keys().copied())).prop_map(Edit::Class),
        3 => select(paths).prop_map(Edit::Path),
        4 => select(Vec::from_iter(talents.map(|it| it.ability))).prop_map(Edit::Talent),
        4 => select(traits.clone()).prop_map(Edit::Raise),
        6 => select(traits).prop_map(Edit::Lower),
        6 => (slots.clone(), wares).prop_map(|(slot, ware)| Edit::Put(slot, ware)),
        2 => slots.prop_map(Edit::Remove),
        1 => select(vec![Edit::Suggest, Edit::Complete]),
    ]
}

/// An edit to the build of some level, or else a level taken.
fn steps() -> impl Strategy<Value = Vec<Option<(Rank, Edit)>>> {
    let edit = (select(Vec::from_iter(Rank::all())), edits());
    prop::collection::vec(prop::option::weighted(0.88, edit), 1..60)
}

fn take(work: &mut Work, step: &Option<(Rank, Edit)>) {
    let before = work.clone();
    match step {
        None => work.0.level_up(),
        Some((level, edit)) if work.edit(*level, edit).is_err() => assert_eq!(*work, before),
        Some(_) => {}
    }
}

fn veteran() -> Work {
    let mut hero = knight("Start");
    hero.receipts = vec![receipt(&hero, "b", 20), receipt(&knight("Other"), "a", 10)];
    Work(hero)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_edits_undone_give_back_the_start(steps in steps()) {
        let start = veteran();
        let mut history = History::new(start.clone());
        for step in &steps {
            take(history.edit(), step);
            history.finish_step();
        }
        let end = history.value().clone();
        while history.undo() {}
        prop_assert_eq!(history.value(), &start);
        while history.redo() {}
        prop_assert_eq!(history.value(), &end);
    }

    #[test]
    fn whatever_is_built_is_legal_and_loads_as_it_was_saved(steps in steps()) {
        let start = veteran();
        let mut work = start.clone();
        for step in &steps {
            take(&mut work, step);
            prop_assert_eq!(work.flaw(), None);
        }
        let source = Source::new("hero", work.to_text().unwrap());
        prop_assert_eq!(&arena_tactics_files::Hero::parse_legal(&source).unwrap(), &work.0);
        prop_assert_eq!(work.0.character.id, start.0.character.id);
        prop_assert_eq!(work.0.receipts, start.0.receipts);
    }
}

#[test]
fn a_talent_needs_its_level_and_its_path_and_leaves_with_the_path() {
    let mut work = Work(knight("Ana"));
    let fourth = Rank::try_from(4).unwrap();
    let [challenge, whirlwind] = ["challenge", "whirlwind"].map(|name| Edit::Talent(id(name)));
    assert_eq!(work.edit(Rank::TOP, &challenge), Err(Hitch::Locked(fourth)));
    (0..3).for_each(|_| work.0.level_up());
    assert_eq!(work.edit(Rank::TOP, &whirlwind), Err(Hitch::OtherPath));
    work.edit(Rank::TOP, &challenge).unwrap();
    assert_eq!(work.0.character.talents, [id("challenge")]);
    work.edit(Rank::TOP, &Edit::Path(id("berserker"))).unwrap();
    assert_eq!((work.0.character.path, work.0.character.talents), (Some(id("berserker")), vec![]));
}

#[test]
fn any_hero_can_take_any_item_and_gives_up_no_step_needlessly() {
    let content = Content::built_in();
    for &class in content.classes.keys() {
        let before = Character::suggested(class, None, Rank::FIRST, content);
        for (ware, item) in content.wares() {
            let slot = Slot::all().find(|slot| slot.takes(item)).unwrap();
            let after = Edit::Put(slot, Ware::Stock(ware)).apply(&before).unwrap();
            assert_eq!((after.check(content), slot.of(&after)), (Ok(()), Some(ware)));
            for what in Trait::all().filter(|what| what.of(&after) != what.of(&before)) {
                assert!(what.of(&after) < what.of(&before));
                assert!(matches!(Edit::Raise(what).apply(&after), Err(Hitch::Short(_))));
            }
        }
    }
}

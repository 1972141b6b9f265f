//! One formula prices everything.

use arena_tactics_forge::edit::{Change, Dial, copy_of, effects};
use arena_tactics_rules::{Charge, Content, Item, ItemKind};

use crate::{forged, offered, wanderings};

#[test]
fn every_ware_but_the_trinkets_could_be_forged_for_the_same_price() {
    let content = Content::built_in();
    for (id, ware) in content.wares().filter(|(_, it)| it.kind != ItemKind::Trinket) {
        let copy = copy_of(ware, "Mine");
        assert_eq!((copy.check(content), copy.cost(content)), (Ok(()), ware.cost(content)), "{id}");
    }
}

#[test]
fn a_bill_names_each_part_of_the_price() {
    let bill = |like| forged(like).bill(Content::built_in());
    assert_eq!(
        bill("halberd"),
        [(Charge::Damage, 9), (Charge::Range, 3), (Charge::Hands, -1), (Charge::Weight, -3)]
    );
    assert_eq!(
        bill("fire-flask"),
        [(Charge::Damage, 2), (Charge::Effects, 2), (Charge::Spread, 2), (Charge::Range, 1)]
    );
}

/// Whether an edit does nothing but improve one property.
fn improves(change: Change, item: &Item) -> bool {
    let is_better = |dial| !matches!(dial, Dial::Points | Dial::Weight);
    match change {
        Change::Raise(dial) => is_better(dial),
        Change::Lower(dial) => !is_better(dial),
        Change::Hands => change.is_chosen(item),
        Change::Effect(_) => effects(item).is_empty(),
        _ => false,
    }
}

#[test]
fn making_a_property_better_never_lowers_the_price() {
    let (content, mut compared) = (Content::built_in(), 0);
    for item in wanderings(100).flatten() {
        for change in offered(&item).into_iter().filter(|it| improves(*it, &item)) {
            let Ok(mut better) = change.apply(&item) else { continue };
            let is_turn = matches!(change, Change::Raise(_) | Change::Lower(_));
            let kept = |dial: &Dial| dial.reading(&better) == dial.reading(&item);
            if !is_turn
                && ![Dial::Damage, Dial::Piercing, Dial::Accuracy, Dial::Points, Dial::Spread]
                    .iter()
                    .all(kept)
            {
                continue; // It was weakened to make room.
            }
            // The weight that a stronger item gains is a drawback, with its own discount.
            better.weight = better.weight.min(item.weight);
            assert!(better.cost(content) >= item.cost(content), "{change:?} {item:?}");
            compared += 1;
        }
    }
    assert!(compared > 10_000, "{compared}");
}

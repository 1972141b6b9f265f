//! Legal actions, refusals and descriptors.

use std::collections::BTreeSet;

use arena_hex::{Direction, Hex};
use arena_sim::{Dice, Seed};
use arena_tactics_rules::{Action, Event, Gait, Id, Occasion, Refusal, Side, UnitId, Using, View};
use strum::IntoEnumIterator;

use crate::playout::{Census, each_step, kind_and_weight};

/// All that one unit, whoever's it is, could be told to do on the map and just off it.
pub fn candidates(view: &View, unit: UnitId) -> Vec<Action> {
    let size = view.level().map().size();
    let row = |row| (-1..=size.width() as i32).map(move |column| Hex::from_cell(column, row));
    let items: Vec<Id> = view.content().items.keys().copied().collect();
    let abilities = view.content().abilities.keys().copied().map(Using::Ability);
    let tools = items.iter().copied().map(Using::Item);
    let usings: Vec<Using> = abilities.chain(tools).chain([Using::Weapon]).collect();

    let mut all = vec![Action::Undo, Action::End, Action::Guard { unit }];
    all.extend(Side::ALL.map(Action::Resign));
    all.extend(Direction::ALL.map(|facing| Action::Turn { unit, facing }));
    for &item in &items {
        all.extend([Action::Drop { unit, item }, Action::Equip { unit, item }]);
    }
    for hex in (-1..=size.height() as i32).flat_map(row) {
        all.extend([Action::Place { unit, to: hex }, Action::Walk { unit, to: hex }]);
        all.extend(usings.iter().map(|&using| Action::Use { unit, using, aim: hex }));
        all.extend(items.iter().map(|&item| Action::PickUp { unit, item, from: hex }));
    }
    all
}

/// Mostly a unit of the side whose turn it is.
pub fn some_unit(view: &View, dice: &mut Dice) -> UnitId {
    let own = view.units_of(view.turn().side).map(|unit| unit.id);
    let any = UnitId::of(*dice.pick(&Side::ALL).unwrap()).nth(dice.below(6) as usize);
    *dice.pick(&own.chain(any).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_playouts_take_every_path() {
    let mut census = Census::default();
    each_step(|step| {
        census.count(&format!("action {}", kind_and_weight(step.action).0), true);
        for event in step.after.all_events() {
            census.count(&format!("{:?}", std::mem::discriminant(event)), true);
            for gait in [Gait::Leap, Gait::Pushed] {
                let taken = matches!(event, Event::Moved { gait: it, .. } if *it == gait);
                census.count(&format!("{gait:?}"), taken);
            }
            for occasion in [Occasion::Guard, Occasion::Parting] {
                let taken = matches!(event, Event::Used { occasion: it, .. } if *it == occasion);
                census.count(&format!("{occasion:?}"), taken);
            }
        }
    });
    // The omniscient viewer gets every kind of event but `Appeared`, `Lost` and `UndoOffered`.
    census.expect(13 + 23 + 4, 3);
}

#[test]
fn every_listed_action_is_legal_and_nothing_else_is() {
    let (dice, mut refusals) = (&mut Seed::from(1).dice(), Vec::new());
    each_step(|step| {
        if step.number % 19 != 0 && step.after.game.outcome().is_none() {
            return;
        }
        let view = step.after.view();
        let listed = view.legal_actions();
        let legal: BTreeSet<Action> = listed.iter().copied().collect();
        assert_eq!(legal.len(), listed.len(), "an action is listed twice");
        assert!(listed.iter().all(|action| view.check(action).is_ok()));
        for action in candidates(view, some_unit(view, dice)) {
            let refusal = view.check(&action).err();
            assert_eq!(refusal.is_none(), legal.contains(&action), "{action}: {refusal:?}");
            refusals.extend(refusal.filter(|it| !refusals.contains(it)));
        }
    });
    // Scenes cover the rare ones.
    let rare = [Refusal::NotYourTurn, Refusal::NoAmmunition, Refusal::PackFull];
    let unmet = |refusal: &Refusal| !refusals.contains(refusal) && !rare.contains(refusal);
    assert_eq!(Refusal::iter().find(unmet), None);
}

#[test]
fn a_refused_action_changes_nothing() {
    let (dice, mut census) = (&mut Seed::from(2).dice(), Census::default());
    each_step(|step| {
        if step.number % 23 != 0 {
            return;
        }
        let (view, mut game) = (step.before.view(), step.before.game.clone());
        let all = candidates(view, some_unit(view, dice));
        for action in (0..100).map(|_| dice.pick(&all).unwrap()) {
            if let Err(refusal) = view.check(action) {
                assert_eq!(game.act(view.turn().side, action), Err(refusal));
                census.count("refused", true);
            }
        }
        for side in Side::ALL.into_iter().filter(|side| *side != view.turn().side) {
            assert_eq!(game.act(side, &step.action), Err(Refusal::NotYourTurn));
        }
        assert_eq!(game, step.before.game);
    });
    census.expect(1, 10_000);
}

#[test]
fn a_descriptor_printed_and_parsed_is_the_same_action() {
    each_step(|step| {
        let view = step.before.view();
        let first = view.units().first().filter(|_| step.number == 0);
        let others = first.map(|unit| candidates(view, unit.id)).unwrap_or_default();
        for action in others.into_iter().step_by(7).chain([step.action]) {
            assert_eq!(action.to_string().parse(), Ok(action));
            assert_eq!(format!("\t{action} \r\n").to_uppercase().parse(), Ok(action));
        }
    });
}

#[test]
fn a_malformed_descriptor_is_an_error() {
    let lines = "|dance|end now|walk a1|walk a41 0,0|walk e1 0,0|walk é 0,0|walk a1 0,1|\
                 walk a1 99999,1|turn a1 6|turn a1 -1|cast a1 fire!ball 0,0|use a1 flare 0,0 0,0";
    for line in lines.split('|') {
        assert!(line.parse::<Action>().is_err(), "{line}");
    }
}

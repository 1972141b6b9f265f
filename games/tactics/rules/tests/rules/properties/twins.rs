//! Two matches that differ only in the fog are one match to the side that cannot see into it.

use arena_sim::{Dice, Seed};
use arena_tactics_rules::{Action, Effect, Event, Occasion, Side, View};

use super::actions::{candidates, some_unit};
use crate::battle::{A, Battle};
use crate::playout::{Census, PLAYOUTS, choose, each_step};

/// Whether a hidden unit could rightly foil an action without being seen.
fn can_be_foiled(view: &View, action: Action) -> bool {
    let Action::Use { unit, using, .. } = action else { return false };
    let ability = view.terms(view.unit(unit).unwrap(), using).unwrap().ability;
    let needs_room =
        |it: &Effect| matches!(it, Effect::Move | Effect::Push(_) | Effect::Conjure { .. });
    ability.effects.iter().any(needs_room)
}

/// Whether the last action showed `side` one of the things in which the twins differ.
fn is_found_out(twins: &[Battle; 2], before: &[View; 2], side: Side) -> bool {
    let after = twins.each_ref().map(|twin| &twin.truth);
    let differs = |same: &dyn Fn([&View; 2]) -> bool| !same(before.each_ref()) || !same(after);
    twins.iter().flat_map(|twin| twin.events(side)).any(|event| match event {
        Event::Appeared(it) => differs(&|[one, other]| one.unit(it.id) == other.unit(it.id)),
        Event::Piled { hex, .. } => differs(&|[one, other]| one.pile(*hex) == other.pile(*hex)),
        Event::Conjured { hex, .. } => {
            differs(&|[one, other]| one.conjured().get(hex) == other.conjured().get(hex))
        }
        // A guard's roll counts the units in its line of fire, which only it may see.
        Event::Used { occasion: Occasion::Guard, .. } | Event::Defeated(_) | Event::Ended(_) => {
            true
        }
        _ => false,
    })
}

/// Lets `side` play both twins alike while the others only end their turns.
fn play_alike(mut twins: [Battle; 2], side: Side, dice: &mut Dice, census: &mut Census) {
    for _ in 0..12 {
        let [one, other] = twins.each_ref().map(|twin| twin.game.view(side));
        assert_eq!(one, other);
        let mut action = Action::End;
        if one.turn().side == side {
            assert_eq!(one.legal_actions(), other.legal_actions());
            let Some(chosen) = choose(one, dice) else { return };
            if can_be_foiled(one, chosen) {
                continue;
            }
            action = chosen;
        }
        let before = twins.each_ref().map(|twin| twin.truth.clone());
        twins.iter_mut().for_each(|twin| twin.act(action));
        if is_found_out(&twins, &before, side) {
            return;
        }
        assert_eq!(twins[0].events(side), twins[1].events(side), "{action}");
        census.count("actions", true);
        census.count("walks", matches!(action, Action::Walk { .. }));
    }
}

#[test]
fn hidden_actions_change_none_of_a_sides_later_events() {
    let (dice, mut census) = (&mut Seed::from(3).dice(), Census::default());
    each_step(|step| {
        let rolled = step.after.blows().count() > 0;
        let unaware = step.after.game.level().sides().find(|side| {
            step.after.events(*side).is_empty() && !step.after.truth.is_defeated(*side)
        });
        if let Some(side) = unaware.filter(|_| rolled || step.number % 13 == 0) {
            census.count("hidden dice", rolled);
            play_alike([step.before.clone(), step.after.clone()], side, dice, &mut census);
        }
    });
    census.expect(3, 20);
}

#[test]
fn an_unseen_team_changes_none_of_a_sides_events() {
    let (dice, mut census) = (&mut Seed::from(4).dice(), Census::default());
    for playout in PLAYOUTS.iter().filter(|it| it.setup.seats.len() > 1) {
        let mut other = playout.setup.clone();
        other.seats[1].team = other.seats[0].team.clone();
        other.seats[1].team.members.truncate(2);
        let twins = [playout.setup.clone(), other].map(Battle::new);
        assert_eq!(twins[0].events(A), twins[1].events(A));
        play_alike(twins, A, dice, &mut census);
    }
    census.expect(2, 20);
}

#[test]
fn two_states_with_the_same_view_give_the_same_refusals_and_previews() {
    let (dice, mut census) = (&mut Seed::from(5).dice(), Census::default());
    each_step(|step| {
        if step.number % 11 != 0 || step.action == Action::End {
            return;
        }
        let mut twins = [step.before.clone(), step.after.clone()];
        if twins.iter().any(|twin| twin.game.outcome().is_some()) {
            return;
        }
        twins.iter_mut().for_each(|twin| twin.act(Action::End));
        let view = twins[0].view();
        if view != twins[1].view() || twins[0].game == twins[1].game {
            return;
        }
        let all = candidates(view, some_unit(view, dice));
        let legal = view.legal_actions();
        let tried: Vec<_> =
            [&all, &legal].repeat(10).iter().filter_map(|it| dice.pick(it)).collect();
        for line in tried.into_iter().map(Action::to_string) {
            let refusal = twins[0].refusal(&line);
            assert_eq!(refusal, twins[1].refusal(&line), "{line}");
            census.count("refused", refusal.is_some());
            if refusal.is_none() && matches!(line.parse(), Ok(Action::Use { .. })) {
                assert_eq!(twins[0].preview(&line), twins[1].preview(&line));
                census.count("previewed", true);
            }
        }
    });
    census.expect(2, 100);
}

//! The bot that does anything.

use arena_sim::Dice;
use arena_tactics_rules::{Action, Using, View};

/// Whether an action is of a kind.
type Kind = fn(&Action) -> bool;

/// How often each kind is picked. Picked evenly, nearly every action would be a walk or a spell.
const KINDS: [(u32, Kind); 8] = [
    (24, |action| matches!(action, Action::Use { using: Using::Weapon, .. })),
    (4, |action| matches!(action, Action::Use { using: Using::Ability(_) | Using::Item(_), .. })),
    (12, |action| matches!(action, Action::Walk { .. } | Action::Place { .. })),
    (2, |action| matches!(action, Action::Turn { .. })),
    (1, |action| matches!(action, Action::Guard { .. })),
    (4, |action| matches!(action, Action::PickUp { .. })),
    (1, |action| matches!(action, Action::Drop { .. } | Action::Equip { .. })),
    (2, |action| matches!(action, Action::End)),
];

/// Any legal action but resigning and undoing.
pub fn choose(view: &View, dice: &mut Dice) -> Action {
    let mut actions = view.legal_actions();
    let possible = KINDS.iter().filter(|(_, kind)| actions.iter().any(kind));
    let tickets: Vec<Kind> =
        possible.flat_map(|&(weight, kind)| (0..weight).map(move |_| kind)).collect();
    let kind = dice.pick(&tickets);
    actions.retain(|action| kind.is_some_and(|kind| kind(action)));
    dice.pick(&actions).copied().unwrap_or(Action::End)
}

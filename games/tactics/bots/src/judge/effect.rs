//! How much good an effect does the unit that it lands on. Harm is negative.

use arena_hex::Direction;
use arena_tactics_rules::{Effect, Id, Status, Unit, View};

use super::position::mark_worth;
use super::{Judge, Worth, fighting_range, injury, share, weights};

/// The good that `effect` does `target`.
pub fn benefit(judge: &Judge, effect: Effect, target: &Unit) -> Worth {
    let view = judge.view;
    match effect {
        Effect::Heal(most) => {
            let amount = most.min(target.figures.health.saturating_sub(target.health));
            let healed = Unit { health: target.health + amount / 2, ..target.clone() };
            let worth = share(injury(&healed, 100 * i32::from(amount)), weights::HEALING_PERCENT);
            (worth - weights::HEALING_WASTED * i32::from(most - amount)).max(0)
        }
        Effect::Mana(most) => {
            let full = target.figures.mana;
            let mana = target.stock.as_ref().map_or(full, |stock| stock.mana);
            let regained = if mana <= full / 2 { most.min(full - mana) } else { 0 };
            weights::MANA_REGAINED * i32::from(regained)
        }
        Effect::Cleanse => (target.conditions(view.content()))
            .filter(|(_, status)| status.harmful)
            .map(|(_, status)| -for_a_round(judge, status, target))
            .sum(),
        Effect::Status { status, rounds } => lasting(judge, status, rounds, target),
        Effect::Push(hexes) => pushed(view, judge.unit, target, hexes),
        Effect::Move | Effect::Conjure { .. } | Effect::Reveal { .. } => 0,
    }
}

fn lasting(judge: &Judge, id: Id, rounds: u8, target: &Unit) -> Worth {
    let status = judge.view.content().statuses.get(&id);
    let Some(status) = status.filter(|_| !target.statuses.contains_key(&id)) else { return 0 };
    let rounds = if status.fragile { 1 } else { rounds };
    let first = for_a_round(judge, status, target);
    (0..rounds).fold(0, |later, _| first + share(later, weights::LATER_PERCENT))
}

fn for_a_round(judge: &Judge, status: &Status, target: &Unit) -> Worth {
    let (view, bonus) = (judge.view, &status.bonus);
    let gap_at = |hex| {
        view.enemies_of(target.id.side()).map(|it| it.hex.distance(hex)).min().unwrap_or(u32::MAX)
    };
    // Nobody should walk up to the enemy only to make their own blessing seem timely.
    let origin = if target.id == judge.unit.id { judge.origin } else { target.hex };
    let (gap, in_the_open) = (gap_at(target.hex).max(gap_at(origin)), gap_at(target.hex) > 1);
    let range = fighting_range(view, target);
    let weapon_range = u32::from(view.content().weapon(target.worn.weapon).range);
    let arms = i32::from(range <= weapon_range);

    let offence = weights::ACCURACY * (i32::from(bonus.accuracy) + i32::from(bonus.magic) / 2)
        + weights::DAMAGE * arms * (i32::from(bonus.damage) + i32::from(bonus.ambush) / 3)
        + weights::POINT * i32::from(bonus.points)
        + weights::SIGHT * i32::from(bonus.sight);
    // Nobody hides from a neighbour, and only what one has can be taken away.
    let stealth = i32::from(bonus.stealth).max(-i32::from(view.concealment(target)));
    let defence = weights::DEFENCE * i32::from(bonus.defence)
        + weights::ARMOUR * i32::from(bonus.armour)
        + weights::STEALTH * if in_the_open { stealth } else { 0 };
    share(offence, involvement(gap.saturating_sub(range)))
        + share(defence, involvement(gap.saturating_sub(3)))
        - injury(target, 100 * i32::from(status.drain))
}

/// How likely a unit is to be fighting within a round, this many hexes short of it.
fn involvement(short_by: u32) -> i32 {
    match short_by {
        0 => 100,
        1..=2 => 70,
        3..=4 => 35,
        _ => 0,
    }
}

fn pushed(view: &View, pusher: &Unit, target: &Unit, hexes: u8) -> Worth {
    let away = Direction::toward(pusher.hex, target.hex);
    let way = (1..=i32::from(hexes)).map(|steps| target.hex + away.offset().times(steps));
    let Some(end) = way.take_while(|hex| view.is_free(*hex)).last() else { return 0 };
    let on_hill = |hex| i32::from(view.level().hill().contains(&hex));
    mark_worth(view).min(weights::FELLING) * (on_hill(end) - on_hill(target.hex))
        - weights::PUSH * target.hex.distance(end) as i32
}

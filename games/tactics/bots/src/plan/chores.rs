//! What needs no search: the right weapon before a unit's go, and facing and guarding after it.

use arena_hex::{Bearing, Direction, Hex};
use arena_tactics_rules::{Action, Character, Id, Item, ItemKind, Unit, View, cost};

use crate::goal::loose_relic;
use crate::judge::{Temper, Threats, Worth, share, weights};
use crate::memory::enemy_starts;

/// The distance within which an enemy is worth facing and guarding against.
const WATCHED: u32 = 14;
/// The distance from the hill within which enemies are expected.
const NEAR_HILL: u32 = 4;

/// Takes up a weapon that suits the moment better: from the pack or, with no shots left, from the
/// ground.
pub fn rearm(view: &View, unit: &Unit) -> Option<Action> {
    let held = unit.worn.weapon.map_or(0, |item| fitness(view, unit, item));
    let carried = unit.pack().iter().map(|&item| (item, Action::Equip { unit: unit.id, item }));
    let lying = unit.hex.area(1).filter(|_| held == 0).flat_map(|from| {
        view.pile(from)
            .iter()
            .map(move |&item| (item, Action::PickUp { unit: unit.id, item, from }))
    });
    let better = |(item, action): &(Id, Action)| {
        fitness(view, unit, *item) > held && view.check(action).is_ok()
    };
    let fittest = |(item, _): &(Id, Action)| fitness(view, unit, *item);
    let best = carried.filter(better).max_by_key(fittest);
    best.or_else(|| lying.filter(better).max_by_key(fittest)).map(|(_, action)| action)
}

/// How well a weapon suits a unit just now; 0 if it is of no use.
fn fitness(view: &View, unit: &Unit, id: Id) -> Worth {
    let Some(Item { kind: ItemKind::Weapon(weapon), .. }) = view.content().items.get(&id) else {
        return 0;
    };
    let fired = unit.stock.as_ref().and_then(|stock| stock.fired.get(&id)).copied().unwrap_or(0);
    if weapon.ammunition.is_some_and(|shots| fired >= shots) {
        return 0;
    }
    let gap = view.enemies_of(unit.id.side()).map(|it| it.hex.distance(unit.hex)).min();
    let swapping = if unit.worn.weapon == Some(id) { 0 } else { cost::EQUIP };
    let points = unit.points().saturating_sub(swapping);
    let power = 100 * (weapon.damage.twice_mean() + i32::from(weapon.piercing)).max(1)
        / i32::from(weapon.points.max(1));
    let power = match gap {
        Some(1) if weapon.is_missile() => share(power, weights::CORNERED_PERCENT),
        Some(1) => power,
        _ => share(power, 100 + weights::RANGE_PERCENT * (i32::from(weapon.range) - 1)),
    };
    match gap {
        _ if swapping == 0 => share(power, weights::IN_HAND_PERCENT),
        // With an enemy in sight, a change is only worth it if an attack can follow.
        Some(_) if points < weapon.points => 1,
        _ => power,
    }
}

/// Picks up the relic if it is within reach. With a full pack, first drops the cheapest thing.
pub fn fetch_relic(view: &View, unit: &Unit) -> Option<Action> {
    let relic = loose_relic(view).filter(|_| !view.level().is_monster(unit.id));
    let (item, from) = relic.filter(|it| it.1.distance(unit.hex) <= 1)?;
    let (content, pack, unit) = (view.content(), unit.pack(), unit.id);
    let price = |item: &&Id| content.items.get(*item).map(|item| item.cost(content));
    Some(match pack.iter().min_by_key(price) {
        Some(&item) if pack.len() >= Character::PACK_SIZE => Action::Drop { unit, item },
        _ => Action::PickUp { unit, item, from },
    })
}

/// Faces the danger, then stands guard with the points that are left.
pub fn stand_ready(view: &View, unit: &Unit, lost: &[Unit], temper: Temper) -> Option<Action> {
    if unit.points() < cost::TURN {
        return None;
    }
    let threats = Threats::to(view, unit, lost);
    let nearest = threats.nearest(unit.hex).or_else(|| expected(view, unit))?;
    if nearest.distance(unit.hex) > WATCHED {
        return None;
    }
    let exposure = threats.exposure(view, unit);
    let toward = Direction::toward(unit.hex, nearest);
    let fault = |facing: Direction| {
        let blind = facing.bearing(unit.hex, nearest) != Bearing::Front;
        exposure.opening(facing) + if blind { 2 * weights::TURNING } else { 0 }
    };
    let facing = Direction::ALL.into_iter().min_by_key(|it| (fault(*it), *it != toward))?;
    if fault(unit.facing) - fault(facing) > weights::TURNING {
        return Some(Action::Turn { unit: unit.id, facing });
    }
    let guard = Action::Guard { unit: unit.id };
    (temper.cunning && view.check(&guard).is_ok()).then_some(guard)
}

/// Where a unit that waits by the hill expects the enemy: a little way toward their start.
fn expected(view: &View, unit: &Unit) -> Option<Hex> {
    let hill = view.level().hill().first().filter(|it| it.distance(unit.hex) <= NEAR_HILL)?;
    let start = enemy_starts(view, unit.id.side()).min_by_key(|it| it.distance(*hill))?;
    Some(unit.hex + Direction::toward(unit.hex, start).offset().times(NEAR_HILL as i32))
}

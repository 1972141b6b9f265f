//! The few hexes, of all that something could be aimed at, that are worth weighing.

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{Ability, Affects, Aim, Effect, Shape, Unit, View};

use crate::judge::friends;

/// The most aims weighed for one ability from one hex.
const MOST: usize = 24;

/// Whether an ability covers hexes with terrain, which takes long to weigh.
pub fn conjures(ability: &Ability) -> bool {
    ability.effects.iter().any(|effect| matches!(effect, Effect::Conjure { .. }))
}

/// Where `unit` might aim an ability that has this range.
pub fn promising(
    view: &View,
    unit: &Unit,
    ability: &Ability,
    range: u8,
    lost: &[Unit],
) -> Vec<Hex> {
    let enemies: Vec<Hex> = view.enemies_of(unit.id.side()).map(|it| it.hex).collect();
    let team = || friends(view, unit).chain([unit]).map(|it| it.hex);
    let mut aims: Vec<Hex> = match (ability.aim, ability.affects) {
        (Aim::User, _) => vec![unit.hex],
        (Aim::Enemy, _) => enemies,
        (Aim::Ally, _) => team().collect(),
        _ if conjures(ability) => team().flat_map(|hex| screens(hex, &enemies)).collect(),
        (_, Affects::Allies) => around(view, unit, ability, &team().collect::<Vec<_>>()),
        _ => around(view, unit, ability, &enemies),
    };
    if ability.effects.iter().any(|effect| matches!(effect, Effect::Reveal { .. })) {
        aims.extend(lost.iter().map(|it| it.hex));
    }
    aims.retain(|aim| aim.distance(unit.hex) <= range.into());
    aims.sort_unstable_by_key(|aim| (aim.distance(unit.hex), *aim));
    aims.dedup();
    aims.truncate(MOST);
    aims
}

/// A friend's hex, and the one between it and the nearest enemy.
fn screens(friend: Hex, enemies: &[Hex]) -> impl Iterator<Item = Hex> + use<> {
    let nearest = enemies.iter().min_by_key(|enemy| enemy.distance(friend));
    nearest
        .map(|enemy| [friend, friend.step(Direction::toward(friend, *enemy))])
        .into_iter()
        .flatten()
}

/// The targets, and the hexes beside them from which a shape takes in more or spares a friend.
fn around(view: &View, unit: &Unit, ability: &Ability, targets: &[Hex]) -> Vec<Hex> {
    let within = |hex: Hex, radius: u8| {
        targets.iter().filter(|it| it.distance(hex) <= radius.into()).count()
    };
    match ability.shape {
        Shape::Cone(radius) if within(unit.hex, radius) > 0 => unit.hex.neighbours().to_vec(),
        Shape::Cone(_) => Vec::new(),
        Shape::Area(radius) => {
            let risky = |target: Hex| {
                ability.affects == Affects::Everyone
                    && friends(view, unit).any(|it| it.hex.distance(target) <= radius.into())
            };
            let beside = targets.iter().flat_map(|&target| {
                let beside = target.neighbours().into_iter();
                beside.filter(move |hex| within(*hex, radius) > 1 || risky(target))
            });
            beside.chain(targets.iter().copied()).collect()
        }
        Shape::Hex | Shape::Line | Shape::Arc => targets.to_vec(),
    }
}

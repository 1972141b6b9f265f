//! The properties that follow from others, so that the player need not set them first.

use std::ops::RangeInclusive;

use arena_tactics_rules::{
    Ability, Affects, Aim, Content, Effect, ForgeError, Item, ItemKind, Shape, Skill, Weapon,
};

use super::{Dial, harms};

/// The shots of a weapon that has just been made a missile.
const QUIVER: u8 = 12;

/// Checks all but the name.
pub fn check(item: &Item) -> Result<(), ForgeError> {
    Item { name: Some("?".into()), ..item.clone() }.check(Content::built_in())
}

/// The item with its range, bonuses and weight in step with the rest.
pub fn settled(mut item: Item, before: &Item) -> Item {
    match &mut item.kind {
        ItemKind::Weapon(weapon) => {
            weapon.range = nearest(weapon.range, Weapon::ranges(weapon.group))
        }
        ItemKind::Tool(tool) => tool.range = nearest(tool.range, tool.ranges()),
        _ => {}
    }
    item.bonus.ambush = nearest(item.bonus.ambush, item.bonus_range("ambush"));
    item.bonus.stealth = nearest(item.bonus.stealth, item.bonus_range("stealth"));
    // It stays as far above its least weight as it was.
    let gain = item.weights().start() - before.weights().start();
    let weight = u8::try_from(i32::from(item.weight) + gain).unwrap_or(0);
    item.weight = nearest(weight, item.weights());
    item
}

fn nearest<T: Copy + Into<i32> + TryFrom<i32>>(value: T, range: RangeInclusive<i32>) -> T {
    T::try_from(value.into().clamp(*range.start(), *range.end())).unwrap_or(value)
}

/// The item, weakened until it is within the limits, or what is wrong with it even then.
pub fn tempered(mut item: Item) -> Result<Item, ForgeError> {
    while let Err(fault) = check(&item) {
        let dials: &[Dial] = match fault {
            ForgeError::TooStrong => &[Dial::Piercing, Dial::Damage],
            ForgeError::TooDear => &[Dial::Rounds(0), Dial::Piercing, Dial::Damage],
            ForgeError::TooDeadly => &[Dial::Piercing, Dial::Accuracy, Dial::Damage, Dial::Spread],
            ForgeError::TooPotent => &[
                Dial::Rounds(0),
                Dial::Rounds(1),
                Dial::Spread,
                Dial::Amount(0),
                Dial::Amount(1),
                Dial::Piercing,
                Dial::Accuracy,
                Dial::Damage,
            ],
            ForgeError::Range { field: "area", .. } => &[Dial::Spread],
            _ => &[],
        };
        // A weapon that is too strong or dear even at its weakest is made slower.
        let may_slow = matches!(fault, ForgeError::TooStrong | ForgeError::TooDear);
        let turns = dials.iter().map(|dial| (*dial, false));
        let mut turns = turns.chain(may_slow.then_some((Dial::Points, true)));
        item = turns.find_map(|(dial, is_up)| turned(&item, dial, is_up)).ok_or(fault)?;
    }
    Ok(item)
}

/// The item with a dial turned, unless that leaves a number out of its range.
fn turned(item: &Item, dial: Dial, is_up: bool) -> Option<Item> {
    let mut turned = item.clone();
    dial.turn(&mut turned, is_up)?;
    let turned = settled(turned, item);
    (!matches!(check(&turned), Err(ForgeError::Range { .. }))).then_some(turned)
}

/// Moves a weapon to a group, with the hands, shots and look that go with it.
pub fn regroup(item: &mut Item, group: Skill) {
    let ItemKind::Weapon(weapon) = &mut item.kind else { return };
    let shoots = matches!(group, Skill::Bows | Skill::Thrown);
    if shoots || weapon.is_missile() {
        weapon.two_handed = group == Skill::Bows;
    }
    weapon.ammunition = shoots.then(|| weapon.ammunition.unwrap_or(QUIVER));
    weapon.group = group;
    item.look = Content::built_in().looks_for(&item.kind).next();
}

/// Points a tool at whom its effects are meant for. An aim that still suits them is kept.
pub fn aim_afresh(tool: &mut Ability) {
    let has = |is: fn(&Effect) -> bool| tool.effects.iter().any(is);
    let is_hostile = tool.attack.is_some() || has(|it| harms(*it));
    let is_on_units = is_hostile || has(|it| it.is_on_units());
    let suitable: &[Aim] = match (is_hostile, is_on_units) {
        _ if has(|it| *it == Effect::Move) => &[Aim::Space],
        (true, _) if tool.shape == Shape::Hex => &[Aim::Enemy],
        (true, _) => &[Aim::Hex, Aim::Enemy],
        (false, true) => &[Aim::Ally, Aim::User],
        (false, false) => &[Aim::Anywhere, Aim::Hex],
    };
    if !suitable.contains(&tool.aim) {
        tool.aim = suitable[0];
    }
    tool.affects = if is_on_units && !is_hostile { Affects::Allies } else { Affects::Enemies };
    spare_nobody(tool);
    let is_wall = |effect: &Effect| {
        let Effect::Conjure { terrain, .. } = effect else { return false };
        Content::built_in().terrains.get(terrain).is_some_and(|it| it.cost.is_none())
    };
    if tool.effects.iter().any(is_wall) && tool.shape != Shape::Hex {
        tool.shape = Shape::Arc;
    }
}

/// Makes a blast hit friend and foe.
pub fn spare_nobody(tool: &mut Ability) {
    if tool.attack.is_some() && tool.shape != Shape::Hex {
        tool.affects = Affects::Everyone;
    }
}

//! Picking up what a map leaves lying about.

use arena_hex::Hex;
use arena_tactics_rules::{Action, Character, Id, ItemKind, Unit, View};

use crate::judge::friends;

/// The action points that a unit walks out of its way for loot.
const DETOUR: u8 = 12;
/// The most weight that a unit takes on for later, when it cannot use it now.
const LIGHT: u8 = 3;

/// Takes something within reach.
pub fn take(view: &View, unit: &Unit) -> Option<Action> {
    let wanted = view.items_near(unit).filter(|(_, item)| wants(view, unit, *item));
    let mut actions = wanted.map(|(from, item)| Action::PickUp { unit: unit.id, item, from });
    actions.find(|action| view.check(action).is_ok())
}

/// The nearest loot that is a short walk away, and that no friend who wants it is nearer to.
pub fn nearby(view: &View, unit: &Unit) -> Option<Hex> {
    let is_theirs = |hex: Hex, item: Id| {
        let is_nearer = |friend: &Unit| friend.hex.distance(hex) < unit.hex.distance(hex);
        wants(view, unit, item)
            && !friends(view, unit).any(|it| is_nearer(it) && wants(view, it, item))
    };
    let piles = view.piles().filter(|(hex, items)| items.iter().any(|it| is_theirs(*hex, *it)));
    let piles: Vec<Hex> = piles.map(|(hex, _)| hex).collect();
    let routes = (!piles.is_empty()).then(|| view.routes_within(unit, DETOUR))?;
    routes.goals().find(|hex| piles.contains(hex))
}

fn wants(view: &View, unit: &Unit, id: Id) -> bool {
    let (level, content) = (view.level(), view.content());
    let has_room = unit.pack().len() < Character::PACK_SIZE && !unit.figures.has_relic;
    let suits = content.items.get(&id).is_some_and(|item| match &item.kind {
        ItemKind::Weapon(weapon) => weapon.group == content.weapon(unit.worn.weapon).group,
        _ => item.weight <= LIGHT,
    });
    has_room
        && suits
        && !level.is_monster(unit.id)
        && level.map().script.all_loot().any(|loot| loot == id)
}

//! The names and icons of items. A forged one has its maker's name, and a built-in one's picture.

use arena_screen::Cx;
use arena_tactics_rules::{Character, Content, Id, Item, Unit, Using};

use super::{icon, name};
use crate::board::figure::forged_look;

const FISTS: &str = "fists";

/// The name of one of `content`'s items.
pub fn item_name(cx: &Cx, content: &Content, id: Id) -> String {
    called(cx, id, content.items.get(&id))
}

/// The sprite of one of `content`'s items.
pub fn item_icon(cx: &Cx, content: &Content, id: Id) -> String {
    icon(cx, &content.look_of(id))
}

/// The name of an item as a character knows it: their own forging, or else a built-in one.
pub fn carried_name(cx: &Cx, character: &Character, id: Id) -> String {
    called(cx, id, character.items.get(&id))
}

/// The sprite of an item as a character knows it.
pub fn carried_icon(cx: &Cx, character: &Character, id: Id) -> String {
    character.items.get(&id).map_or_else(|| icon(cx, &id), |item| forged_icon(cx, item))
}

/// The sprite of a forged item.
pub fn forged_icon(cx: &Cx, item: &Item) -> String {
    icon(cx, forged_look(item).as_deref().unwrap_or("unknown"))
}

/// The name of what a unit aims.
pub fn used_name(cx: &Cx, content: &Content, unit: &Unit, using: Using) -> String {
    match (using, unit.worn.weapon) {
        (Using::Ability(id), _) => name(cx, "ability", &id),
        (Using::Item(id), _) | (Using::Weapon, Some(id)) => item_name(cx, content, id),
        (Using::Weapon, None) => name(cx, "item", FISTS),
    }
}

/// The ability or built-in item whose picture stands for what a unit aims.
pub fn used_look(content: &Content, unit: &Unit, using: Using) -> String {
    match (using, unit.worn.weapon) {
        (Using::Ability(id), _) => id.to_string(),
        (Using::Item(id), _) | (Using::Weapon, Some(id)) => content.look_of(id).to_string(),
        (Using::Weapon, None) => FISTS.to_owned(),
    }
}

fn called(cx: &Cx, id: Id, item: Option<&Item>) -> String {
    item.and_then(|item| item.name.clone()).unwrap_or_else(|| name(cx, "item", &id))
}

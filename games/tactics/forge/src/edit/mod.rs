//! Every edit that the forge can make. Each takes a legal item to a legal item, or is refused.

mod dial;
mod follow;
mod start;

use std::mem::discriminant;

use arena_tactics_rules::{
    Affects, Aim, Attack, Content, Damage, Effect, ForgeError, Id, Item, ItemKind, Means, Shape,
    Skill, Weapon,
};
use strum::IntoEnumIterator;

pub use dial::{Dial, effects};
pub use start::{Blank, copy_of, patterns};

/// One edit of an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Turns a number down a notch.
    Lower(Dial),
    /// Turns a number up a notch.
    Raise(Dial),
    /// Draws it as a built-in item.
    Look(Id),
    /// Moves a weapon to a group.
    Group(Skill),
    /// Switches a weapon between one hand and two.
    Hands,
    /// Gives a tool an attack, or takes it away.
    Attack,
    /// Gives it an effect, or takes away the like that it has.
    Effect(Effect),
    /// Sets what a tool is aimed at.
    Aim(Aim),
    /// Sets the hexes that a tool covers.
    Shape(Shape),
    /// Sets whom a tool touches.
    Affects(Affects),
}

/// Why an edit is not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The number goes no lower.
    Least,
    /// The number goes no higher.
    Most,
    /// The item could not be forged.
    Illegal(ForgeError),
}

impl Change {
    /// The edits of an item that are picked from a row: all but the turning of its dials.
    pub fn choices_for(item: &Item) -> Vec<Self> {
        let looks = Content::built_in().looks_for(&item.kind).map(Self::Look);
        let mut choices: Vec<_> = looks.collect();
        match item.kind {
            ItemKind::Weapon(_) => {
                choices.extend(Weapon::GROUPS.map(Self::Group));
                choices.push(Self::Hands);
                choices.extend(mildest_effects().filter(|it| harms(*it)).map(Self::Effect));
            }
            ItemKind::Tool(_) => {
                let shapes = [Shape::Hex, Shape::Line, Shape::Arc, Shape::Area(1), Shape::Cone(1)];
                choices.push(Self::Attack);
                choices.extend(mildest_effects().map(Self::Effect));
                choices.extend(Aim::iter().map(Self::Aim));
                choices.extend(shapes.map(Self::Shape));
                choices.extend(
                    [Affects::Enemies, Affects::Allies, Affects::Everyone].map(Self::Affects),
                );
            }
            _ => {}
        }
        choices
    }

    /// Whether the item already has what this picks.
    pub fn is_chosen(self, item: &Item) -> bool {
        match (self, &item.kind) {
            (Self::Look(look), kind) => {
                item.look.or_else(|| Content::built_in().looks_for(kind).next()) == Some(look)
            }
            (Self::Effect(effect), _) => effects(item).iter().any(|it| are_alike(*it, effect)),
            (Self::Group(group), ItemKind::Weapon(weapon)) => weapon.group == group,
            (Self::Hands, ItemKind::Weapon(weapon)) => weapon.two_handed,
            (Self::Attack, ItemKind::Tool(tool)) => tool.attack.is_some(),
            (Self::Aim(aim), ItemKind::Tool(tool)) => tool.aim == aim,
            (Self::Shape(it), ItemKind::Tool(tool)) => {
                discriminant(&tool.shape) == discriminant(&it)
            }
            (Self::Affects(affects), ItemKind::Tool(tool)) => tool.affects == affects,
            _ => false,
        }
    }

    /// The item after this edit. What depends on the edit follows it, and a choice that the item is
    /// too strong for weakens it. The name plays no part, so it may be half typed.
    pub fn apply(self, item: &Item) -> Result<Item, Refusal> {
        let (dial, end) = match self {
            Self::Lower(dial) => (dial, Refusal::Least),
            Self::Raise(dial) => (dial, Refusal::Most),
            _ => return self.choose_making_room(item).map_err(Refusal::Illegal),
        };
        let mut turned = item.clone();
        dial.turn(&mut turned, self == Self::Raise(dial)).ok_or(end.clone())?;
        let followed = follow::settled(turned.clone(), item);
        match follow::check(&followed) {
            _ if dial.reading(&followed) != dial.reading(&turned) => Err(end),
            Err(ForgeError::Range { .. }) => Err(end),
            checked => checked.map(|()| followed).map_err(Refusal::Illegal),
        }
    }

    /// A tool with no room for one more effect gives up its oldest.
    fn choose_making_room(self, item: &Item) -> Result<Item, ForgeError> {
        follow::tempered(self.choose(item)).or_else(|fault| {
            let adds_effect = matches!(self, Self::Effect(_)) && !self.is_chosen(item);
            let oldest = effects(item).first().filter(|_| adds_effect).ok_or(fault)?;
            self.choose_making_room(&Self::Effect(*oldest).choose(item))
        })
    }

    fn choose(self, before: &Item) -> Item {
        let (mut item, is_chosen) = (before.clone(), self.is_chosen(before));
        match (self, &mut item.kind) {
            (Self::Look(look), _) => item.look = Some(look),
            (Self::Group(group), ItemKind::Weapon(_)) if !is_chosen => {
                follow::regroup(&mut item, group)
            }
            (Self::Hands, ItemKind::Weapon(weapon)) => weapon.two_handed = !is_chosen,
            (Self::Effect(effect), ItemKind::Weapon(weapon)) => {
                weapon.effect = (!is_chosen).then_some(effect);
            }
            (Self::Effect(effect), ItemKind::Tool(tool)) => {
                tool.effects.retain(|it| discriminant(it) != discriminant(&effect));
                tool.effects.extend((!is_chosen).then_some(effect));
                follow::aim_afresh(tool);
            }
            (Self::Attack, ItemKind::Tool(tool)) => {
                let damage = Damage { dice: 1, plus: 0 };
                tool.attack = (!is_chosen).then(|| Attack {
                    with: Means::Throw,
                    damage,
                    ..Attack::default()
                });
                follow::aim_afresh(tool);
            }
            (Self::Aim(aim), ItemKind::Tool(tool)) => tool.aim = aim,
            (Self::Shape(shape), ItemKind::Tool(tool)) if !is_chosen => {
                tool.shape = shape;
                follow::spare_nobody(tool);
            }
            (Self::Affects(affects), ItemKind::Tool(tool)) => tool.affects = affects,
            _ => {}
        }
        follow::settled(item, before)
    }
}

/// Each effect that can be picked, as it starts out.
fn mildest_effects() -> impl Iterator<Item = Effect> {
    let (content, rounds) = (Content::built_in(), 1);
    let plain = [Effect::Heal(4), Effect::Mana(4), Effect::Cleanse, Effect::Move];
    let conjured = content.terrains.iter().filter(|(_, terrain)| terrain.conjured);
    let statuses = content.statuses.keys().map(|&status| Effect::Status { status, rounds });
    let mut all = Vec::from(plain);
    all.push(Effect::Reveal { radius: 2, rounds });
    all.extend(conjured.map(|(&terrain, _)| Effect::Conjure { terrain, rounds }));
    all.extend(statuses.chain([Effect::Push(1)]));
    all.sort_by_key(|effect| harms(*effect));
    all.into_iter()
}

/// Whether it is something to do to an enemy.
fn harms(effect: Effect) -> bool {
    match effect {
        Effect::Status { status, .. } => {
            Content::built_in().statuses.get(&status).is_some_and(|it| it.harmful)
        }
        other => matches!(other, Effect::Push(_)),
    }
}

/// Whether two effects differ in their numbers at most.
fn are_alike(one: Effect, other: Effect) -> bool {
    match (one, other) {
        (Effect::Status { status: one, .. }, Effect::Status { status: other, .. })
        | (Effect::Conjure { terrain: one, .. }, Effect::Conjure { terrain: other, .. }) => {
            one == other
        }
        _ => discriminant(&one) == discriminant(&other),
    }
}

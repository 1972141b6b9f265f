//! What a band wins, and who carries it.

use std::collections::BTreeSet;

use arena_tactics_rules::{Character, Content, Effect, Id, Item, ItemKind};
use serde::{Deserialize, Serialize};

use super::haul::Haul;
use super::{Companion, Journey};
use crate::{Recording, Roster};

/// An item that was won. Like one that was bought, it is whole again for each battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spoil {
    /// The battle that it came from.
    pub battle: usize,
    /// What that battle's map calls it.
    pub item: Id,
    /// The hero that it was given to.
    pub bearer: Option<Id>,
    /// What it is, unless it is built in.
    pub forged: Option<Item>,
}

impl Spoil {
    /// What it is, unless today's rules have no place for it.
    pub fn item(&self) -> Option<&Item> {
        let content = Content::built_in();
        match &self.forged {
            Some(forged) => forged.check(content).is_ok().then_some(forged),
            None => content.items.get(&self.item).filter(|item| item.is_for_sale()),
        }
    }

    /// A character with it, free: in place of what they wore, or in their pack if there is room.
    pub fn on(&self, character: &Character) -> Option<Character> {
        let (item, mut character) = (self.item()?, character.clone());
        let id = if self.forged.is_some() { character.adopt(item) } else { self.item };
        match character.worn.place(&item.kind) {
            Some(place) => {
                let old = place.replace(id);
                let won = character.spoils.iter().position(|it| Some(*it) == old);
                won.into_iter().for_each(|index| _ = character.spoils.remove(index));
            }
            None if character.pack.len() < Character::PACK_SIZE => character.pack.push(id),
            None => return None,
        }
        character.spoils.push(id);
        character.tidy();
        Some(character)
    }

    /// If it would do a character good and no harm, what to rank them by: their skill with it, how
    /// much dearer it is than what it replaces, and the room in their pack.
    fn gain(&self, character: &Character) -> Option<(u8, u32, usize)> {
        let (content, item, mut worn) = (Content::built_in(), self.item()?, character.worn);
        let known = |id: Option<Id>| character.item(id?, content);
        let in_hand = known(worn.weapon).and_then(|it| match &it.kind {
            ItemKind::Weapon(weapon) => Some(weapon),
            _ => None,
        });
        let (old, new) = (character.figures(content), self.on(character)?.figures(content));
        let suits = match &item.kind {
            ItemKind::Weapon(new) => in_hand.is_none_or(|held| {
                let is_trained = character.skill(new.group) >= character.skill(held.group).max(1);
                held.is_missile() == new.is_missile() && (is_trained || new.group == held.group)
            }),
            ItemKind::Shield(_) => new.block > old.block,
            ItemKind::Trinket => new != old,
            ItemKind::Tool(tool) if matches!(tool.effects[..], [Effect::Mana(_)]) => {
                character.is_caster(content)
            }
            _ => true,
        };
        let is_harmless = new.accuracy >= old.accuracy
            && new.magic >= old.magic
            && new.points >= old.points
            && new.stealth >= old.stealth
            && new.block >= old.block;
        let replaced = known(worn.place(&item.kind).and_then(|place| *place));
        let gain = item.cost(content).saturating_sub(replaced.map_or(0, |it| it.cost(content)));
        let skill =
            if let ItemKind::Weapon(it) = &item.kind { character.skill(it.group) } else { 0 };
        let room = Character::PACK_SIZE.saturating_sub(character.pack.len());
        (suits && is_harmless && gain > 0).then_some((skill, gain, room))
    }

    fn is_worn_like(&self, other: &Self) -> bool {
        let place = |spoil: &Self| {
            spoil.item().filter(|it| it.is_wearable()).map(|it| std::mem::discriminant(&it.kind))
        };
        place(self).is_some() && place(self) == place(other)
    }
}

impl Journey {
    /// All that has been won, in the order of winning.
    pub fn spoils(&self) -> &[Spoil] {
        &self.spoils
    }

    /// Gives a spoil to a hero, or to nobody. One that they wore in its place goes to nobody.
    pub fn give(&mut self, index: usize, bearer: Option<Id>) {
        let Some(given) = self.spoils.get(index).cloned() else { return };
        let displaced = |it: &&mut Spoil| it.bearer == bearer && it.is_worn_like(&given);
        self.spoils.iter_mut().filter(displaced).for_each(|spoil| spoil.bearer = None);
        self.spoils[index].bearer = bearer;
    }

    /// Each spoil that none of a band carries and that would help one of them, with whom it would
    /// help most.
    pub fn advice(&self, band: &[Option<Companion>]) -> Vec<(usize, Id)> {
        let band = || band.iter().flatten();
        let best = |(index, spoil): (usize, &Spoil)| {
            let gains =
                band().filter_map(|it| Some((spoil.gain(&it.character)?, it.character.id?)));
            Some((index, gains.rev().max_by_key(|(gain, _)| *gain)?.1))
        };
        let is_unused = |index: &usize| band().all(|it| !it.spoils.contains(index));
        self.spoils
            .iter()
            .enumerate()
            .filter(|(index, _)| is_unused(index))
            .filter_map(best)
            .collect()
    }

    /// Follows its [advice](Self::advice) for the band under a cap, until there is no more.
    pub fn share_out(&mut self, roster: &Roster, cap: u32) {
        // A gift can change the levels that fit the cap, and so the advice: this must still end.
        for _ in 0..2 * self.spoils.len() {
            let Some(&(index, hero)) = self.advice(&self.companions(roster, cap)).first() else {
                return;
            };
            self.give(index, Some(hero));
        }
    }

    /// A character with as many of their spoils as they have room for.
    pub(super) fn outfit(&self, character: Character) -> Companion {
        let id = character.id;
        let mut companion = Companion { character, spoils: Vec::new() };
        let own = self.spoils.iter().enumerate().filter(|(_, it)| id.is_some() && it.bearer == id);
        for (index, spoil) in own {
            if let Some(character) = spoil.on(&companion.character) {
                companion.character = character;
                companion.spoils.push(index);
            }
        }
        companion
    }

    /// Adds what a victory yields beyond what earlier ones in the same battle did.
    pub(super) fn plunder(&mut self, battle: usize, record: &Recording) {
        let (script, haul) = (&record.setup().map.script, Haul::of(record));
        for item in script.all_loot().collect::<BTreeSet<_>>() {
            let hidden = script.all_loot().filter(|it| *it == item).count();
            let had = self.spoils.iter().filter(|it| (it.battle, it.item) == (battle, item));
            let new = haul.count(item).min(hidden).saturating_sub(had.count());
            let forged = script.items.get(&item).cloned();
            self.spoils.extend(vec![Spoil { battle, item, bearer: None, forged }; new]);
        }
    }
}

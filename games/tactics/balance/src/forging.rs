//! Random changes to an item, over all that the forge allows.

use std::ops::RangeInclusive;

use arena_sim::Dice;
use arena_tactics_rules::{
    Ability, Affects, Aim, Attack, Content, Damage, Effect, Item, ItemKind, Means, Shape, Skill,
    Weapon,
};

/// Most changes break a limit, so many are tried.
const TRIES: usize = 200;

/// Another item of the same kind that could be forged, one to three changes away.
pub fn varied(item: &Item, content: &Content, dice: &mut Dice) -> Option<Item> {
    let mut smith = Smith { content, dice };
    (0..TRIES).find_map(|_| {
        let mut changed = item.clone();
        (0..=smith.dice.below(3)).try_for_each(|_| smith.change(&mut changed))?;
        (changed != *item && changed.check(content).is_ok()).then_some(changed)
    })
}

struct Smith<'a> {
    content: &'a Content,
    dice: &'a mut Dice,
}

impl Smith<'_> {
    fn change(&mut self, item: &mut Item) -> Option<()> {
        let part = self.dice.below(6);
        match &mut item.kind {
            ItemKind::Tool(tool) => self.change_tool(tool)?,
            _ if part == 0 => item.weight = self.among(item.weights())?,
            ItemKind::Weapon(weapon) if part > 1 => self.change_weapon(weapon)?,
            ItemKind::Shield(block) if part > 3 => *block = self.among(1..=3)?,
            _ => self.change_bonus(item)?,
        }
        let weights = item.weights();
        item.weight =
            i32::from(item.weight).clamp(*weights.start(), *weights.end()).try_into().ok()?;
        Some(())
    }

    fn change_bonus(&mut self, item: &mut Item) -> Option<()> {
        let mut bonus = item.bonus;
        let fields = bonus.fields().into_iter().map(|(name, it)| (item.bonus_range(name), it));
        let mut open: Vec<_> = fields.filter(|(range, _)| *range != (0..=0)).collect();
        let index = self.dice.below(open.len() as u32) as usize;
        let (range, amount) = open.get_mut(index)?;
        **amount = self.among(range.clone())?;
        item.bonus = bonus;
        Some(())
    }

    fn change_weapon(&mut self, weapon: &mut Weapon) -> Option<()> {
        match self.dice.below(7) {
            0 => weapon.points = self.among(3..=7)?,
            1 => weapon.damage = self.damage()?,
            2 => weapon.piercing = self.among(0..=3)?,
            3 => weapon.effect = self.effect(),
            4 if !weapon.is_missile() => weapon.two_handed ^= true,
            4 | 5 => {
                let shoots = |group: &Skill| matches!(group, Skill::Bows | Skill::Thrown);
                let group =
                    self.one_of(&Weapon::GROUPS).filter(|it| shoots(it) == weapon.is_missile())?;
                (weapon.group, weapon.range) = (group, self.among(Weapon::ranges(group))?);
                if shoots(&group) {
                    // Shots are free.
                    (weapon.two_handed, weapon.ammunition) = (group == Skill::Bows, Some(30));
                }
            }
            _ => weapon.effect = None,
        }
        // Half the time it hits as hard as it now may, which chance alone would seldom find.
        if self.dice.below(2) == 0 {
            let all = (1..=3).flat_map(|dice| (0..=4).map(move |plus| Damage { dice, plus }));
            let room = weapon.most_force() - i32::from(weapon.piercing);
            weapon.damage =
                all.filter(|it| it.twice_mean() <= room).max_by_key(|it| it.twice_mean())?;
        }
        Some(())
    }

    fn change_tool(&mut self, tool: &mut Ability) -> Option<()> {
        match self.dice.below(7) {
            0 => tool.points = self.among(2..=6)?,
            1 => tool.range = self.among(tool.ranges())?,
            2 => {
                let radius = self.among(1..=3)?;
                let (area, cone) = (Shape::Area(radius), Shape::Cone(radius));
                tool.shape = self.one_of(&[Shape::Hex, Shape::Line, Shape::Arc, area, cone])?;
            }
            3 => {
                let aims = [Aim::Enemy, Aim::Ally, Aim::User, Aim::Hex, Aim::Space, Aim::Anywhere];
                tool.aim = self.one_of(&aims)?;
                tool.range = (*tool.ranges().end()).try_into().ok()?;
                tool.affects =
                    self.one_of(&[Affects::Enemies, Affects::Allies, Affects::Everyone])?;
            }
            4 => {
                let (accuracy, piercing) = (self.among(0..=2)?, self.among(0..=3)?);
                let attack =
                    Attack { with: Means::Throw, accuracy, damage: self.damage()?, piercing };
                tool.attack = self.one_of(&[None, Some(attack)])?;
            }
            5 => tool.effects.push(self.effect()?),
            _ => tool.effects = self.effect().into_iter().collect(),
        }
        Some(())
    }

    /// Any effect, or now and then none. Each status is as likely as each other kind.
    fn effect(&mut self) -> Option<Effect> {
        let (rounds, reach) = (self.among(1..=2)?, self.among(1..=3)?);
        let mut effects = vec![
            Effect::Heal(self.among(2..=12)?),
            Effect::Mana(self.among(2..=8)?),
            Effect::Cleanse,
            Effect::Move,
            Effect::Push(reach),
            Effect::Reveal { radius: reach, rounds },
        ];
        let conjured = self.content.terrains.iter().filter(|(_, terrain)| terrain.conjured);
        effects.extend(conjured.map(|(&terrain, _)| Effect::Conjure { terrain, rounds }));
        effects
            .extend(self.content.statuses.keys().map(|&status| Effect::Status { status, rounds }));
        effects.get(self.dice.below(effects.len() as u32 + 1) as usize).copied()
    }

    fn damage(&mut self) -> Option<Damage> {
        Some(Damage { dice: self.among(1..=3)?, plus: self.among(0..=4)? })
    }

    fn among<T: TryFrom<i32>>(&mut self, range: RangeInclusive<i32>) -> Option<T> {
        self.one_of(&Vec::from_iter(range))?.try_into().ok()
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        self.dice.pick(choices).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::iter::successors;

    use arena_sim::Seed;

    use super::*;

    /// The text of each item on a random walk from a built-in one.
    fn walk(start: &str) -> BTreeSet<String> {
        let (content, mut dice) = (Content::built_in(), Seed::from(1).dice());
        let start = Item { name: Some("Trial".into()), ..content.items[start].clone() };
        let items = successors(Some(start), |item| varied(item, content, &mut dice));
        items.take(1000).map(|item| format!("{item:?}")).collect()
    }

    #[test]
    fn changes_reach_far_into_the_forge() {
        let reached = [
            ("longsword", ["Polearms", "snared", "two_handed: true", "ambush: 2"]),
            ("longbow", ["Thrown", "poisoned", "accuracy: 1", "points: 7"]),
            ("robe", ["armour: 3", "defence: 1", "health: 4", "sight: 1"]),
            ("net", ["Heal", "Conjure", "Cone", "Throw"]),
        ];
        for (start, marks) in reached {
            let items = walk(start);
            assert!(items.len() > 100, "{start} leads to {} items", items.len());
            for mark in marks {
                assert!(items.iter().any(|it| it.contains(mark)), "{start} never has {mark}");
            }
        }
    }
}

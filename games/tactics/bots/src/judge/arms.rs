//! A quick estimate of what a unit can do to another, for weighing many places.

use arena_tactics_rules::{Chance, Means, Unit, Using, View};

/// One way in which a unit attacks.
#[derive(Clone, Copy, Debug)]
pub struct Arm {
    pub range: u32,
    pub points: u8,
    /// Whether it can be used more than once in a turn.
    pub repeats: bool,
    /// Whether it can be parried.
    close: bool,
    means: Means,
    skill: i32,
    twice_damage: i32,
    piercing: u8,
}

/// An [`Arm`] against one victim, wherever the two stand. Damage is in hundredths, after armour.
#[derive(Clone, Copy, Debug)]
pub struct Pairing {
    pub range: u32,
    pub points: u8,
    pub repeats: bool,
    pub is_close: bool,
    /// Whether an enemy beside the attacker spoils it.
    pub is_shot: bool,
    pub skill: i32,
    pub defence: i32,
    pub damage: i32,
    /// The damage when the victim has no defence.
    pub ambush_damage: i32,
}

impl Arm {
    /// The weapon in hand, unless it is out of shots.
    pub fn weapon(view: &View, unit: &Unit) -> Option<Self> {
        Self::of(view, unit, Using::Weapon)
    }

    /// The arms that a unit can use again and again.
    pub fn staples(view: &View, unit: &Unit) -> Vec<Self> {
        let content = view.content();
        let abilities = unit.abilities(content).map(Using::Ability);
        let repeats = |using: &Using| content.ability(*using).is_some_and(|it| it.cooldown == 0);
        let usings = [Using::Weapon].into_iter().chain(abilities.filter(repeats));
        usings.filter_map(|using| Self::of(view, unit, using)).collect()
    }

    pub fn against(&self, view: &View, attacker: &Unit, victim: &Unit) -> Pairing {
        let figures = &victim.figures;
        let others = figures.block.max(figures.parry.filter(|_| self.close));
        let armour = i32::from(view.armour(victim).saturating_sub(self.piercing));
        let ambush = if self.means == Means::Weapon { attacker.figures.ambush } else { 0 };
        let damage = |more: u8| {
            (50 * self.twice_damage + 100 * (i32::from(more) - armour)).clamp(130, 10_000)
        };
        Pairing {
            range: self.range,
            points: self.points,
            repeats: self.repeats,
            is_close: self.close,
            is_shot: !self.close && self.means != Means::Magic,
            skill: self.skill,
            defence: i32::from(figures.dodge.max(others.unwrap_or(0)))
                + victim.boost(view.content(), |it| it.defence),
            damage: damage(0),
            ambush_damage: damage(ambush),
        }
    }

    /// A unit's weapon, spells and throws. Tricks with the weapon differ too little from it to count.
    pub fn all(view: &View, unit: &Unit) -> Vec<Self> {
        view.repertoire(unit).into_iter().filter_map(|using| Self::of(view, unit, using)).collect()
    }

    fn of(view: &View, unit: &Unit, using: Using) -> Option<Self> {
        let (content, terms) = (view.content(), view.terms(unit, using).ok()?);
        let attack = terms.ability.attack?;
        let accuracy = i32::from(attack.accuracy) + unit.boost(content, |it| it.accuracy);
        let spell = Self {
            range: terms.range.into(),
            points: terms.points,
            repeats: terms.ability.cooldown == 0,
            close: false,
            means: attack.with,
            skill: accuracy + i32::from(unit.figures.magic),
            twice_damage: attack.damage.twice_mean(),
            piercing: attack.piercing,
        };
        match (using, attack.with) {
            (Using::Weapon, _) => {}
            (_, Means::Magic) => return Some(spell),
            (Using::Ability(_), Means::Throw) => {
                return Some(Self { skill: accuracy + i32::from(unit.figures.throwing), ..spell });
            }
            _ => return None,
        }
        let weapon = content.weapon(unit.worn.weapon);
        let might = i32::from(unit.figures.might) + unit.boost(content, |it| it.damage);
        (unit.shots(content) != Some(0)).then_some(Self {
            close: !weapon.is_missile(),
            skill: accuracy + i32::from(unit.figures.accuracy),
            twice_damage: weapon.damage.twice_mean() + 2 * might,
            piercing: weapon.piercing,
            ..spell
        })
    }

    /// The hundredths of health that one use takes from the front, at a `penalty` to the skill.
    pub fn harm(&self, view: &View, victim: &Unit, penalty: i32) -> i32 {
        let percent = |need: i32| i32::from(Chance::of_rolling(need.clamp(3, 16) as u8).percent());
        let figures = &victim.figures;
        let others = figures.block.max(figures.parry.filter(|_| self.close));
        let defence = i32::from(figures.dodge.max(others.unwrap_or(0)));
        let armour = i32::from(view.armour(victim).saturating_sub(self.piercing));
        let twice_damage = (self.twice_damage - 2 * armour).max(2);
        percent(self.skill - penalty) * (100 - percent(defence)) * twice_damage / 200
    }
}

/// The hundredths of health that a unit takes in a turn from a foe with middling armour and
/// defence. Those who fight hand to hand spend some of their turns walking.
pub fn firepower(view: &View, unit: &Unit) -> i32 {
    let power = |arm: &Arm| {
        let hits = Chance::of_rolling((arm.skill - 1).clamp(3, 16) as u8).percent();
        let twice_damage = (arm.twice_damage - 2 * (2 - i32::from(arm.piercing)).max(0)).max(2);
        let uses = i32::from(unit.figures.points / arm.points).max(1);
        i32::from(hits) * twice_damage * uses * if arm.close { 3 } else { 4 } / 10
    };
    Arm::staples(view, unit).iter().map(power).max().unwrap_or(0)
}

/// The range of the attack that a unit lives by.
pub fn fighting_range(view: &View, unit: &Unit) -> u32 {
    let power = |arm: &Arm| arm.skill * arm.twice_damage / i32::from(arm.points);
    Arm::staples(view, unit).into_iter().max_by_key(power).map_or(1, |arm| arm.range)
}

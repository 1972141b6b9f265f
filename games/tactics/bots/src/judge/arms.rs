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
    skill: i32,
    twice_damage: i32,
    piercing: u8,
}

impl Arm {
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

/// The range of the attack that a unit lives by.
pub fn fighting_range(view: &View, unit: &Unit) -> u32 {
    let power = |arm: &Arm| arm.skill * arm.twice_damage / i32::from(arm.points);
    let staples = Arm::all(view, unit).into_iter().filter(|arm| arm.repeats);
    staples.max_by_key(power).map_or(1, |arm| arm.range)
}

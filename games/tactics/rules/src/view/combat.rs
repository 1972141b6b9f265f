//! The numbers of an attack.

use arena_hex::{Bearing, Hex, trace};

use super::View;
use crate::{
    Ability, Attack, Bonus, Defence, DefenceKind, Means, Reason, Shape, Stance, Strike, Tally,
    Undefended, Unit, Weapon,
};

/// The hexes of distance for each point of skill lost.
const HEXES_PER_PENALTY: u32 = 3;
const PER_UNIT_IN_THE_WAY: i32 = -2;
const HARRIED: i32 = -3;
const FLANK: i32 = -2;
const GUARDING: i32 = 1;

/// How an attack arrives.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Delivery {
    /// Hand to hand: it can be parried.
    Blow,
    /// Along a line of fire.
    Shot,
    /// Over an area: nothing is in its way, and it can only be dodged.
    Blast,
}

impl View {
    /// The strike that `ability` makes at `target`, if it is an attack. Range is not checked.
    pub fn strike(&self, attacker: &Unit, ability: &Ability, target: &Unit) -> Option<Strike> {
        let attack = ability.attack?;
        let weapon = attack.with.is_weapon().then(|| self.content().weapon(attacker.worn.weapon));
        let delivery = match ability.shape {
            _ if weapon.is_some_and(|weapon| !weapon.is_missile()) => Delivery::Blow,
            Shape::Hex => Delivery::Shot,
            Shape::Line | Shape::Arc | Shape::Area(_) | Shape::Cone(_) => Delivery::Blast,
        };
        let defence = self.defence(attacker, delivery, target);
        Some(Strike {
            attacker: attacker.id,
            target: target.id,
            skill: self.skill(attacker, attack, delivery, target),
            dice: attack.damage.dice + weapon.map_or(0, |weapon| weapon.damage.dice),
            damage: self.damage(attacker, attack, weapon, target, defence.is_err()),
            defence,
            health: target.health,
        })
    }

    fn skill(&self, attacker: &Unit, attack: Attack, delivery: Delivery, target: &Unit) -> Tally {
        let (from, to) = (attacker.hex, target.hex);
        let mut skill = Tally::default();
        let figure = match attack.with {
            Means::Magic => attacker.figures.magic,
            Means::Throw => attacker.figures.throwing,
            Means::Weapon | Means::Melee | Means::Missile => attacker.figures.accuracy,
        };
        skill.add(Reason::Skill, figure);
        skill.add(Reason::Ability, attack.accuracy);
        self.add_statuses(&mut skill, attacker, |bonus| bonus.accuracy);
        if attack.with == Means::Magic {
            self.add_statuses(&mut skill, attacker, |bonus| bonus.magic);
        }
        if delivery != Delivery::Blow {
            skill.add(Reason::Distance, -((from.distance(to) / HEXES_PER_PENALTY) as i32));
        }
        if delivery != Delivery::Blast {
            skill.add(Reason::Obstruction, -i32::from(self.obstruction(from, to) / 2));
            skill.add(Reason::Crowd, PER_UNIT_IN_THE_WAY * self.crowd(from, to));
        }
        let mut enemies = self.enemies_of(attacker.id.side());
        let shoots = delivery != Delivery::Blow && attack.with != Means::Magic;
        if shoots && enemies.any(|enemy| enemy.hex.distance(from) == 1) {
            skill.add(Reason::Harried, HARRIED);
        }
        skill.add(Reason::Cover, -i32::from(self.terrain(to).cover));
        skill
    }

    /// The number of known units in a line of fire.
    fn crowd(&self, from: Hex, to: Hex) -> i32 {
        let taken = |hex| i32::from(self.unit_at(hex).is_some());
        trace(from, to).between().map(|passage| passage.least(taken)).sum()
    }

    fn defence(
        &self,
        attacker: &Unit,
        delivery: Delivery,
        target: &Unit,
    ) -> Result<Defence, Undefended> {
        let bearing = target.facing.bearing(target.hex, attacker.hex);
        if bearing == Bearing::Behind {
            return Err(Undefended::Behind);
        }
        if !self.sees(target, attacker) {
            return Err(Undefended::Unseen);
        }
        let figures = &target.figures;
        let others = [
            (DefenceKind::Parry, figures.parry.filter(|_| delivery == Delivery::Blow)),
            (DefenceKind::Block, figures.block.filter(|_| delivery != Delivery::Blast)),
        ];
        let others = others.into_iter().filter_map(|(kind, figure)| Some((kind, figure?)));
        let better =
            |best: (DefenceKind, u8), next: (_, u8)| if next.1 > best.1 { next } else { best };
        let (kind, figure) = others.fold((DefenceKind::Dodge, figures.dodge), better);

        let mut skill = Tally::default();
        skill.add(Reason::Skill, figure);
        self.add_statuses(&mut skill, target, |bonus| bonus.defence);
        skill.add(Reason::Guarding, if target.stance == Stance::Guarding { GUARDING } else { 0 });
        skill.add(Reason::Flank, if bearing == Bearing::Side { FLANK } else { 0 });
        Ok(Defence { kind, skill })
    }

    fn damage(
        &self,
        attacker: &Unit,
        attack: Attack,
        weapon: Option<&Weapon>,
        target: &Unit,
        undefended: bool,
    ) -> Tally {
        let mut damage = Tally::default();
        if let Some(weapon) = weapon {
            damage.add(Reason::Weapon, weapon.damage.plus);
            damage.add(Reason::Might, attacker.figures.might);
            self.add_statuses(&mut damage, attacker, |bonus| bonus.damage);
            if undefended {
                damage.add(Reason::Ambush, attacker.figures.ambush);
                self.add_statuses(&mut damage, attacker, |bonus| bonus.ambush);
            }
        }
        damage.add(Reason::Ability, attack.damage.plus);
        let piercing = attack.piercing.saturating_add(weapon.map_or(0, |weapon| weapon.piercing));
        damage.add(Reason::Armour, -i32::from(self.armour(target).saturating_sub(piercing)));
        damage
    }

    /// The better of a unit's skills with its weapon and with spells, statuses included.
    pub fn best_accuracy(&self, unit: &Unit) -> i32 {
        let boost = |figure| unit.boost(self.content(), figure);
        let magic = i32::from(unit.figures.magic) + boost(|bonus| bonus.magic);
        magic.max(unit.figures.accuracy.into()) + boost(|bonus| bonus.accuracy)
    }

    /// The best of a unit's defences, statuses included.
    pub fn best_defence(&self, unit: &Unit) -> i32 {
        let figures = &unit.figures;
        let best = figures.dodge.max(figures.parry.max(figures.block).unwrap_or(0));
        i32::from(best) + unit.boost(self.content(), |bonus| bonus.defence)
    }

    /// What is taken off each hit on a unit, statuses included.
    pub fn armour(&self, unit: &Unit) -> u8 {
        crate::count(i32::from(unit.figures.armour) + unit.boost(self.content(), |it| it.armour))
    }

    fn add_statuses(&self, tally: &mut Tally, unit: &Unit, figure: fn(&Bonus) -> i8) {
        for (id, status) in unit.conditions(self.content()) {
            tally.add(Reason::Status(id), figure(&status.bonus));
        }
    }
}

//! Weapons, abilities and tools: whether they can be used, where, and on whom.

use arena_hex::{Bearing, Direction, Hex, Passage, WALL, trace};

use super::View;
use crate::{Ability, Affects, Aim, Effect, Means, Refusal, Shape, Strike, Unit, UnitId, Using};

/// What one use of a weapon, ability or tool takes for a particular unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms<'a> {
    /// What it does.
    pub ability: &'a Ability,
    /// Its action points.
    pub points: u8,
    /// How far it can be aimed. Nobody aims further than they see.
    pub range: u8,
}

/// What an aimed action will do, as far as the view knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The hexes that it covers.
    pub hexes: Vec<Hex>,
    /// The units that it touches.
    pub touched: Vec<UnitId>,
    /// If it is an attack, the strike at each of them.
    pub strikes: Vec<Strike>,
}

impl View {
    /// All that a unit has to aim, whether or not it can now: weapon, abilities, then tools.
    pub fn repertoire(&self, unit: &Unit) -> Vec<Using> {
        let abilities = unit.abilities(self.content()).map(Using::Ability);
        let mut all = vec![Using::Weapon];
        for using in abilities.chain(unit.pack().iter().copied().map(Using::Item)) {
            if !all.contains(&using) && self.terms(unit, using).is_ok() {
                all.push(using);
            }
        }
        all
    }

    /// What a use takes, if the unit has the thing at all.
    pub fn terms(&self, unit: &Unit, using: Using) -> Result<Terms<'_>, Refusal> {
        let content = self.content();
        let (has, lack) = match using {
            Using::Weapon => (true, Refusal::NoSuchItem),
            Using::Ability(id) => {
                (unit.abilities(content).any(|it| it == id), Refusal::NoSuchAbility)
            }
            Using::Item(id) => (unit.pack().contains(&id), Refusal::NoSuchItem),
        };
        let ability = content.ability(using).filter(|_| has).ok_or(lack)?;
        let weapon = ability.uses_weapon().then(|| content.weapon(unit.worn.weapon));
        let (points, range) = weapon.map_or((0, 0), |weapon| (weapon.points, weapon.range));
        Ok(Terms {
            ability,
            points: points.saturating_add(ability.points).max(1),
            range: self.within_sight(unit, range.saturating_add(ability.range)),
        })
    }

    /// The terms of a use, if the unit could pay for it now.
    pub fn readiness(&self, unit: &Unit, using: Using) -> Result<Terms<'_>, Refusal> {
        let terms = self.terms(unit, using)?;
        let stock = unit.stock.as_ref().ok_or(Refusal::NotYourUnit)?;
        let is_missile = || self.content().weapon(unit.worn.weapon).is_missile();
        match terms.ability.attack.map(|attack| attack.with) {
            Some(Means::Melee) if is_missile() => Err(Refusal::NeedsMelee),
            Some(Means::Missile) if !is_missile() => Err(Refusal::NeedsMissile),
            _ if terms.ability.uses_weapon() && unit.shots(self.content()) == Some(0) => {
                Err(Refusal::NoAmmunition)
            }
            _ if self.cooldown(unit, using) > 0 => Err(Refusal::CoolingDown),
            _ if stock.mana < terms.ability.mana => Err(Refusal::NoMana),
            _ if stock.points < terms.points => Err(Refusal::NoPoints),
            _ => Ok(terms),
        }
    }

    /// The rounds until a unit may use something again.
    pub fn cooldown(&self, unit: &Unit, using: Using) -> u16 {
        let (Using::Ability(id), Some(stock)) = (using, &unit.stock) else { return 0 };
        stock.ready.get(&id).map_or(0, |round| round.saturating_sub(self.turn().round))
    }

    /// Every hex that a unit could aim at on these terms from where it stands.
    pub fn aims(&self, unit: &Unit, terms: Terms) -> Vec<Hex> {
        let candidates: Vec<Hex> = match terms.ability.aim {
            Aim::User => vec![unit.hex],
            Aim::Enemy | Aim::Ally => self.units().iter().map(|unit| unit.hex).collect(),
            Aim::Hex | Aim::Space | Aim::Anywhere => unit.hex.area(terms.range).collect(),
        };
        candidates.into_iter().filter(|aim| self.check_aim(unit, terms, *aim).is_ok()).collect()
    }

    /// The hexes within `range` of a unit that no wall hides from it.
    pub fn line_of_fire(&self, unit: &Unit, range: u8) -> impl Iterator<Item = Hex> {
        let open =
            |hex: &Hex| self.terrain(*hex).blocking.max(self.obstruction(unit.hex, *hex)) < WALL;
        unit.hex.area(range).filter(open)
    }

    /// Whether a unit may aim at a hex on these terms.
    pub fn check_aim(&self, unit: &Unit, terms: Terms, aim: Hex) -> Result<(), Refusal> {
        let allied =
            self.unit_at(aim).map(|it| self.level.are_allied(unit.id.side(), it.id.side()));
        match terms.ability.aim {
            Aim::Enemy if allied != Some(false) => Err(Refusal::NoEnemy),
            Aim::Ally if allied != Some(true) => Err(Refusal::NoAlly),
            Aim::User if aim != unit.hex => Err(Refusal::BadAim),
            Aim::Hex if aim == unit.hex || self.terrain(aim).blocking == WALL => {
                Err(Refusal::BadAim)
            }
            Aim::Space if !self.is_free(aim) => Err(Refusal::BadAim),
            _ if !self.level.map().size().contains(aim) => Err(Refusal::BadAim),
            _ if unit.hex.distance(aim) > terms.range.into() => Err(Refusal::OutOfRange),
            Aim::Anywhere => Ok(()),
            _ if self.obstruction(unit.hex, aim) == WALL => Err(Refusal::NoLineOfFire),
            _ => Ok(()),
        }
    }

    /// What would come of a unit's aiming something at a hex now.
    pub fn preview(&self, unit: &Unit, using: Using, aim: Hex) -> Result<Preview, Refusal> {
        let terms = self.readiness(unit, using)?;
        self.check_aim(unit, terms, aim)?;
        let hexes = self.covered(unit, terms.ability, aim);
        let touched: Vec<&Unit> = self.touched(unit, terms.ability, &hexes).collect();
        let strikes = touched.iter().filter_map(|target| self.strike(unit, terms.ability, target));
        Ok(Preview {
            strikes: strikes.collect(),
            touched: touched.iter().map(|unit| unit.id).collect(),
            hexes,
        })
    }

    /// What an ability does besides damage, with the effect of the weapon that it is made with.
    pub fn effects(&self, unit: &Unit, ability: &Ability) -> Vec<Effect> {
        let weapon = ability.uses_weapon().then(|| self.content().weapon(unit.worn.weapon));
        let of_weapon = weapon.and_then(|weapon| weapon.effect);
        ability.effects.iter().copied().chain(of_weapon).collect()
    }

    /// The hexes that an ability covers. It spreads round no wall unless it can be aimed anywhere.
    pub fn covered(&self, unit: &Unit, ability: &Ability, aim: Hex) -> Vec<Hex> {
        let ahead = Direction::toward(unit.hex, aim);
        let (origin, mut hexes): (Hex, Vec<Hex>) = match ability.shape {
            Shape::Hex => (aim, vec![aim]),
            Shape::Arc => (aim, vec![aim.step(ahead.turned(-2)), aim, aim.step(ahead.turned(2))]),
            Shape::Area(radius) => (aim, aim.area(radius).collect()),
            Shape::Cone(radius) => {
                let in_front = |hex: &Hex| ahead.bearing(unit.hex, *hex) == Bearing::Front;
                (unit.hex, unit.hex.area(radius).skip(1).filter(in_front).collect())
            }
            Shape::Line => {
                let hexes = trace(unit.hex, aim).skip(1).flat_map(|passage| match passage {
                    Passage::Crossed(hex) => [Some(hex), None],
                    Passage::Edge(one, other) => [Some(one), Some(other)],
                });
                (unit.hex, hexes.flatten().collect())
            }
        };
        hexes.retain(|hex| {
            self.level.terrain(*hex).blocking != WALL
                && (ability.aim == Aim::Anywhere || self.obstruction(origin, *hex) != WALL)
        });
        hexes
    }

    /// The known units on `hexes` that an ability touches. No attack touches its user.
    /// They are in order of id, since the order of the hexes would point at the user.
    pub(crate) fn touched<'a>(
        &'a self,
        user: &Unit,
        ability: &Ability,
        hexes: &[Hex],
    ) -> impl Iterator<Item = &'a Unit> {
        let on_units = ability.effects.iter().any(|effect| effect.is_on_units());
        let there = self.units().iter().filter(|unit| hexes.contains(&unit.hex));
        there.filter(move |unit| {
            let allied = self.level.are_allied(user.id.side(), unit.id.side());
            let chosen = match ability.affects {
                Affects::Enemies => !allied,
                Affects::Allies => allied,
                Affects::Everyone => true,
            };
            chosen && if ability.attack.is_some() { unit.id != user.id } else { on_units }
        })
    }
}

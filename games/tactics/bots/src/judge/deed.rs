//! What one use of a weapon, ability or tool is worth, going by its data.

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{
    Ability, Chance, Conjured, Effect, Event, Id, Preview, Route, Strike, Unit, UnitId, Using, View,
};

use super::{Temper, Threats, Worth, effect, injury, share, weights};
use crate::quest;

/// Weighs what one unit might do from where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Judge<'a> {
    pub view: &'a View,
    pub unit: &'a Unit,
    /// Where the unit really is, while it is supposed to stand elsewhere.
    pub origin: Hex,
    pub temper: Temper,
    pub threats: &'a Threats,
    /// The enemies that have just gone out of sight.
    pub lost: &'a [Unit],
}

impl Judge<'_> {
    /// The worth of aiming something at a hex, less what it uses up, if that is allowed.
    pub fn deed(&self, using: Using, aim: Hex) -> Option<Worth> {
        let ability = self.view.terms(self.unit, using).ok()?.ability;
        let preview = self.view.preview(self.unit, using, aim).ok()?;
        let mut worth = -weights::MANA * i32::from(ability.mana);
        if matches!(using, Using::Item(_)) {
            worth -= weights::TOOL;
        }
        for target in preview.touched.iter().filter_map(|id| self.view.unit(*id)) {
            let strike = preview.strikes.iter().find(|it| it.target == target.id);
            worth += self.on_unit(ability, target, strike);
        }
        let on_place = |effect: &Effect| self.on_place(*effect, aim, &preview.hexes);
        Some(worth + ability.effects.iter().map(on_place).sum::<Worth>())
    }

    /// The worth of a previewed deed, without its supplies, its light, and what it does to the
    /// health of the units whose health the caller `weighs` itself.
    pub fn beside_health(
        &self,
        ability: &Ability,
        preview: &Preview,
        weighs: impl Fn(UnitId) -> bool,
    ) -> Worth {
        let on_unit = |target: &Unit| {
            let strike = preview.strikes.iter().find(|it| it.target == target.id);
            if !weighs(target.id) {
                return self.on_unit(ability, target, strike);
            }
            let effects = self.view.effects(self.unit, ability).into_iter();
            let effects = effects.filter(|effect| !matches!(effect, Effect::Heal(_)));
            let benefit: Worth = effects.map(|it| effect::benefit(self, it, target)).sum();
            let odds = strike.filter(|_| benefit != 0).map(Strike::odds);
            let benefit = share(benefit, odds.map_or(100, |it| percent(it.hit) - percent(it.fell)));
            let allied = self.view.level().are_allied(self.unit.id.side(), target.id.side());
            if allied { benefit } else { -benefit }
        };
        let shelter = |effect: &Effect| match *effect {
            Effect::Conjure { terrain, rounds } => self.shelter(terrain, rounds, &preview.hexes),
            _ => 0,
        };
        let touched = preview.touched.iter().filter_map(|id| self.view.unit(*id));
        touched.map(on_unit).chain(ability.effects.iter().map(shelter)).sum()
    }

    /// The harm of the parting strikes that a walk invites.
    pub fn parting_strikes(&self, route: &Route) -> Worth {
        let strikers = route.provokes.iter().filter_map(|id| self.view.unit(*id));
        let strikes = strikers.filter_map(|enemy| {
            self.view.strike(enemy, self.view.terms(enemy, Using::Weapon).ok()?.ability, self.unit)
        });
        strikes.map(|strike| wound(self.unit, &strike)).sum()
    }

    fn on_unit(&self, ability: &Ability, target: &Unit, strike: Option<&Strike>) -> Worth {
        let allied = self.view.level().are_allied(self.unit.id.side(), target.id.side());
        let benefit = |effect| effect::benefit(self, effect, target);
        let effects = self.view.effects(self.unit, ability);
        let mut benefit: Worth = effects.into_iter().map(benefit).sum();
        if let Some(strike) = strike {
            let odds = strike.odds();
            benefit = share(benefit, percent(odds.hit) - percent(odds.fell));
            benefit -= if self.temper.cunning || allied {
                wound(target, strike)
            } else {
                self.plain_damage(ability, target)
            };
        }
        match allied {
            true if benefit < 0 => share(benefit, weights::FRIENDLY_FIRE_PERCENT),
            true => benefit,
            false if quest::is_wanted(self.view, target.id) => {
                share(-benefit, weights::WANTED_PERCENT)
            }
            false => -benefit,
        }
    }

    /// The damage as the careless see it: blind to wounds, and to which way the target looks.
    fn plain_damage(&self, ability: &Ability, target: &Unit) -> Worth {
        let facing = Direction::toward(target.hex, self.unit.hex);
        let whole = Unit { facing, health: target.figures.health, ..target.clone() };
        let strike = self.view.strike(self.unit, ability, &whole);
        strike.map_or(0, |strike| injury(&whole, strike.odds().mean_hundredths as i32))
    }

    fn on_place(&self, effect: Effect, aim: Hex, hexes: &[Hex]) -> Worth {
        match effect {
            Effect::Conjure { terrain, rounds } => self.shelter(terrain, rounds, hexes),
            Effect::Reveal { radius, .. } => {
                let is_lit = |hex: Hex| {
                    self.view.lights().iter().any(|it| it.centre.distance(hex) <= it.radius.into())
                };
                let found = |it: &&Unit| it.hex.distance(aim) < radius.into() && !is_lit(it.hex);
                weights::REVEAL * self.lost.iter().filter(found).count() as i32
            }
            _ => 0,
        }
    }

    /// The harm that the team is spared if `hexes` are covered with a terrain.
    fn shelter(&self, terrain: Id, rounds: u8, hexes: &[Hex]) -> Worth {
        let solid = self.view.content().terrains.get(&terrain).is_some_and(|it| it.cost.is_none());
        let conjured = Conjured { terrain, until: self.view.turn().after(rounds) };
        let mut after = self.view.clone();
        for &hex in hexes {
            let taken = solid && self.view.unit_at(hex).is_some();
            if !taken && !self.view.conjured().contains_key(&hex) {
                after.apply(&Event::Conjured { hex, conjured });
            }
        }
        let spared = self.threats.to_team(self.view, self.unit)
            - Threats::to(&after, self.unit, self.lost).to_team(&after, self.unit);
        share(spared, weights::SHELTER_PERCENT)
    }
}

fn wound(target: &Unit, strike: &Strike) -> Worth {
    let odds = strike.odds();
    injury(target, odds.mean_hundredths as i32) + share(weights::FELLING, percent(odds.fell))
}

fn percent(chance: Chance) -> i32 {
    chance.percent().into()
}

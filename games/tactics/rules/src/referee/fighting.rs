//! Attacks, abilities and tools, and what they do to units.

use arena_hex::{Direction, Hex};

use super::Referee;
use crate::outcome::Deeds;
use crate::{
    Ability, Aim, Conjured, Effect, Event, Id, Light, Occasion, Status, Strike, UnitId, Using,
};

impl Referee<'_> {
    pub(super) fn aim(
        &mut self,
        id: UnitId,
        using: Using,
        aim: Hex,
        occasion: Occasion,
    ) -> Option<()> {
        // Everything is worked out first and from the user's view, so that the odds are those that
        // were previewed, whatever comes to light meanwhile.
        let level = self.game.level().clone();
        let (view, user) = (self.view_of(id), self.unit(id)?);
        let terms = view.terms(user, using).ok()?;
        let (ability, from) = (level.content().ability(using)?, user.hex);
        let points = if occasion == Occasion::Order { terms.points } else { 0 };
        let (hexes, effects) = (view.covered(user, ability, aim), view.effects(user, ability));
        let targets: Vec<(UnitId, Option<Strike>)> = (self.truth().touched(user, ability, &hexes))
            .map(|target| (target.id, view.strike(user, ability, target)))
            .collect();

        self.taught = true;
        self.spend(id, using, ability, points);
        if aim != from {
            self.face(id, Direction::toward(from, aim));
        }
        if ability.attack.is_some() {
            self.expose(id, targets.iter().map(|(target, _)| *target));
        }
        let chosen = matches!(ability.aim, Aim::Enemy | Aim::Ally).then_some(aim);
        let subject = chosen.and_then(|hex| self.truth().unit_at(hex)).map_or(id, |it| it.id);
        let used = |aim| Event::Used { unit: id, using, aim, occasion };
        self.show_with(id, subject, used(aim), used(from));
        for effect in &ability.effects {
            self.affect_place(id, *effect, aim, &hexes);
            self.unit(id)?; // A guard may fell it as it leaps.
        }
        for (target, strike) in targets {
            if strike.is_none_or(|strike| self.land(&strike)) {
                effects.iter().for_each(|it| _ = self.affect_unit(id, *it, target, from));
            }
        }
        self.look_afresh();
        // A tool that is used up lightens the load.
        if matches!(using, Using::Item(_)) { self.refit(id, |_| {}) } else { Some(()) }
    }

    fn spend(&mut self, id: UnitId, using: Using, ability: &Ability, points: u8) -> Option<()> {
        let unit = self.unit(id)?;
        let shoots = ability.uses_weapon() && unit.shots(self.truth().content()).is_some();
        let shot_with = unit.worn.weapon.filter(|_| shoots);
        let ready = self.truth().turn().after(ability.cooldown).round;
        self.restock(id, |stock| {
            stock.points = stock.points.saturating_sub(points);
            stock.mana = stock.mana.saturating_sub(ability.mana);
            if let Some(fired) = shot_with.map(|weapon| stock.fired.entry(weapon).or_default()) {
                *fired = fired.saturating_add(1);
            }
            match using {
                Using::Ability(used) if ability.cooldown > 0 => _ = stock.ready.insert(used, ready),
                Using::Item(tool) => crate::take_one(&mut stock.pack, tool),
                Using::Ability(_) | Using::Weapon => {}
            }
        })
    }

    /// Gives an attacker's position away to the alliances that it attacks, until it moves or its
    /// next turn begins.
    fn expose(&mut self, attacker: UnitId, targets: impl Iterator<Item = UnitId>) {
        for target in targets {
            self.game.ledger.exposed.insert((attacker, self.alliance_of(target)));
        }
        self.relieve(attacker, |status| status.fragile);
        self.disclose_unit(attacker, self.vantage_of(attacker), self.watchers(attacker));
    }

    /// Rolls a strike, and says whether it hits.
    fn land(&mut self, strike: &Strike) -> bool {
        let pair @ (attacker, target) = (strike.attacker, strike.target);
        // Each roll has its own seed, so one made in the fog shifts no other.
        let earlier = self.game.ledger.strikes.iter().filter(|it| **it == pair).count() as u64;
        let purpose = ("strike", self.truth().turn().round, attacker, target, earlier);
        let blow = strike.roll(&mut self.game.setup.seed.derive(&purpose).dice());
        self.game.ledger.strikes.push(pair);

        let damage = blow.verdict.damage();
        self.tell(self.watchers(attacker) & self.watchers(target), Event::Struck(blow));
        let Some(damage) = damage else { return false };
        if self.alliance_of(attacker) != self.alliance_of(target) {
            let deeds = self.deeds(attacker);
            deeds.damage = deeds.damage.saturating_add(damage.min(strike.health).into());
            deeds.felled = deeds.felled.saturating_add((damage >= strike.health).into());
        }
        self.hurt(target, damage, None);
        true
    }

    pub(super) fn hurt(&mut self, unit: UnitId, amount: u8, status: Option<Id>) -> Option<()> {
        let health = self.unit(unit)?.health.saturating_sub(amount);
        self.show(unit, Event::Hurt { unit, amount, health, status });
        if health == 0 { self.fell(unit) } else { Some(()) }
    }

    fn affect_place(&mut self, user: UnitId, effect: Effect, aim: Hex, hexes: &[Hex]) {
        let turn = self.truth().turn();
        match effect {
            Effect::Move => _ = self.leap(user, aim),
            Effect::Conjure { terrain, rounds } => {
                let conjured = Conjured { terrain, until: turn.after(rounds) };
                hexes.iter().for_each(|hex| self.conjure(*hex, conjured));
                // All at once, or the order of the hexes would point at the user.
                self.disclose();
            }
            Effect::Reveal { radius, rounds } => {
                let (alliance, until) = (self.alliance_of(user), turn.after(rounds));
                self.confide(user, Event::Lit(Light { alliance, centre: aim, radius, until }));
                self.disclose();
            }
            _ => {}
        }
    }

    /// Nothing is conjured over other conjured terrain, and nothing solid on a unit.
    fn conjure(&mut self, hex: Hex, conjured: Conjured) {
        let truth = self.truth();
        let terrain = truth.content().terrains.get(&conjured.terrain);
        let fits = terrain.is_some_and(|it| it.cost.is_some() || truth.unit_at(hex).is_none());
        if fits && !truth.conjured().contains_key(&hex) {
            self.alter(Event::Conjured { hex, conjured });
        }
    }

    fn affect_unit(&mut self, user: UnitId, effect: Effect, unit: UnitId, from: Hex) -> Option<()> {
        let target = self.unit(unit)?;
        match effect {
            Effect::Heal(most) => {
                let amount = most.min(target.figures.health.saturating_sub(target.health));
                let health = target.health + amount;
                let deeds = self.deeds(user);
                deeds.healing = deeds.healing.saturating_add(amount.into());
                self.show(unit, Event::Healed { unit, amount, health });
            }
            Effect::Mana(amount) => {
                let most = target.figures.mana;
                self.restock(unit, |stock| {
                    stock.mana = stock.mana.saturating_add(amount).min(most)
                });
            }
            Effect::Status { status, rounds } => {
                let until = self.truth().turn().after(rounds);
                let until = target.statuses.get(&status).map_or(until, |had| until.max(*had));
                self.show(unit, Event::Affected { unit, status, until });
                self.look_round(unit);
            }
            Effect::Cleanse => _ = self.relieve(unit, |status| status.harmful),
            Effect::Push(hexes) => _ = self.push(unit, from, hexes),
            Effect::Move | Effect::Conjure { .. } | Effect::Reveal { .. } => {}
        }
        Some(())
    }

    fn relieve(&mut self, unit: UnitId, which: fn(&Status) -> bool) -> Option<()> {
        let conditions = self.unit(unit)?.conditions(self.truth().content());
        let ended: Vec<Id> = conditions.filter(|(_, it)| which(it)).map(|(id, _)| id).collect();
        ended.into_iter().for_each(|status| self.show(unit, Event::Relieved { unit, status }));
        Some(())
    }

    fn deeds(&mut self, unit: UnitId) -> &mut Deeds {
        self.game.ledger.deeds.entry(unit).or_default()
    }
}

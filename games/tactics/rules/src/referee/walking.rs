//! Moving and turning, and the strikes that moving invites.

use arena_hex::{Direction, Hex};

use super::Referee;
use crate::{Event, Gait, Occasion, Route, Stance, Unit, UnitId, Using};

impl Referee<'_> {
    pub(super) fn place(&mut self, unit: UnitId, to: Hex) -> Option<()> {
        let from = self.unit(unit)?.hex;
        let displaced = self.truth().unit_at(to).map(|other| (other.id, from));
        for (unit, to) in [(unit, to)].into_iter().chain(displaced) {
            self.shift(unit, to, self.unit(unit)?.facing, Gait::Placed);
        }
        Some(())
    }

    pub(super) fn face(&mut self, unit: UnitId, facing: Direction) -> Option<()> {
        if self.unit(unit)?.facing != facing {
            self.show(unit, Event::Turned { unit, facing });
        }
        self.look_round(unit)
    }

    /// Follows a route until it ends, an enemy comes into sight, or something unseen interferes.
    pub(super) fn walk(&mut self, unit: UnitId, route: Route) -> Option<()> {
        let known: Vec<UnitId> = self.view_of(unit).units().iter().map(|unit| unit.id).collect();
        let mut spent = 0;
        for step in route.steps {
            // Conjured ground that was out of sight may cost more than the route allowed for.
            let cost = self.truth().terrain(step).cost.filter(|_| self.truth().is_free(step));
            let Some(cost) = cost.filter(|cost| cost.get() <= route.cost - spent) else { break };
            let from = self.unit(unit)?.hex;
            self.invite_strikes(unit);
            if self.unit(unit)?.hex != from {
                break; // A strike has pushed it off its route.
            }
            let facing = Direction::toward(from, step);
            self.shift(unit, step, facing, Gait::Step);
            spent += cost.get();
            let fired_on = self.alert_guards(unit);
            let mut in_sight = self.view_of(unit).units().iter();
            if fired_on || self.is_in_a_zone(unit) || in_sight.any(|unit| !known.contains(&unit.id))
            {
                break;
            }
        }
        self.pay(unit, spent)
    }

    /// Jumps over whatever is between, inviting no strike. A hidden unit there foils it.
    pub(super) fn leap(&mut self, unit: UnitId, to: Hex) -> Option<()> {
        let facing = self.unit(unit)?.facing;
        self.truth().is_free(to).then(|| {
            self.shift(unit, to, facing, Gait::Leap);
            self.alert_guards(unit);
        })
    }

    /// Drives a unit away from a hex, until something is in the way.
    pub(super) fn push(&mut self, unit: UnitId, from: Hex, hexes: u8) -> Option<()> {
        let away = Direction::toward(from, Some(self.unit(unit)?.hex).filter(|it| *it != from)?);
        for _ in 0..hexes {
            let Unit { hex, facing, .. } = *self.unit(unit)?;
            let to = Some(hex.step(away)).filter(|to| self.truth().is_free(*to))?;
            self.shift(unit, to, facing, Gait::Pushed);
        }
        Some(())
    }

    fn shift(&mut self, unit: UnitId, to: Hex, facing: Direction, gait: Gait) {
        if gait != Gait::Pushed {
            self.game.ledger.exposed.retain(|(exposed, _)| *exposed != unit);
        }
        self.show_move(unit, Event::Moved { unit, to, facing, gait });
        self.look_round(unit);
    }

    fn invite_strikes(&mut self, mover: UnitId) {
        self.react(mover, Occasion::Parting, |referee, enemy, mover| {
            referee.truth().threatens(enemy, mover.hex)
        });
    }

    fn alert_guards(&mut self, mover: UnitId) -> bool {
        self.react(mover, Occasion::Guard, |referee, enemy, mover| {
            let view = referee.view_of(enemy.id);
            let in_reach = |terms| view.check_aim(enemy, terms, mover.hex).is_ok();
            enemy.stance == Stance::Guarding
                && view.sees(enemy, mover)
                && view.terms(enemy, Using::Weapon).is_ok_and(in_reach)
        })
    }

    /// Lets each enemy that is `able` attack the mover, while it stands. Says whether any did.
    fn react(
        &mut self,
        mover: UnitId,
        occasion: Occasion,
        able: fn(&Self, &Unit, &Unit) -> bool,
    ) -> bool {
        // Most steps invite nothing.
        let is_able = |enemy| self.unit(mover).is_some_and(|mover| able(self, enemy, mover));
        if !self.truth().enemies_of(mover.side()).any(is_able) {
            return false;
        }
        let enemies: Vec<_> = self.truth().enemies_of(mover.side()).map(|it| it.id).collect();
        let mut reacted = false;
        for enemy in enemies {
            let pair = self.unit(enemy).zip(self.unit(mover));
            if let Some((_, target)) = pair.filter(|(enemy, mover)| able(self, enemy, mover)) {
                self.aim(enemy, Using::Weapon, target.hex, occasion);
                self.stand(enemy, Stance::Spent);
                reacted = true;
            }
        }
        reacted
    }
}

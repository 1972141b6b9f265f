//! Which actions are allowed.

use std::collections::BTreeSet;

use arena_hex::{Direction, Hex};

use super::{Route, View};
use crate::{Action, Character, Id, Refusal, Side, Unit, UnitId, Using, cost};

/// An action that a view allows.
pub(crate) struct Admitted {
    pub action: Action,
    /// Every walk has one. It is dear to find again.
    pub route: Option<Route>,
}

impl View {
    /// Whether this may be done now, and if not, why.
    pub fn check(&self, action: &Action) -> Result<(), Refusal> {
        self.admit(action).map(drop)
    }

    /// [Checks](Self::check) an action, and keeps what that finds out.
    pub(crate) fn admit(&self, &action: &Action) -> Result<Admitted, Refusal> {
        let (deploying, mut route) = (self.turn().is_deployment(), None);
        self.check_standing(self.doer(&action))?;
        match action {
            Action::End | Action::Resign(_) => Ok(()),
            Action::Undo => require(self.field.may_undo, Refusal::NothingToUndo),
            Action::Place { unit, to } => {
                require(deploying, Refusal::AlreadyDeployed)?;
                require(self.commanded(unit)?.hex != to, Refusal::NoChange)?;
                require(self.level.zone(unit.side()).contains(&to), Refusal::OutsideZone)
            }
            Action::Turn { unit, facing } => {
                let unit = self.commanded(unit)?;
                require(unit.facing != facing, Refusal::NoChange)?;
                require(deploying || unit.points() >= cost::TURN, Refusal::NoPoints)
            }
            _ if deploying => Err(Refusal::StillDeploying),
            Action::Walk { unit, to } => self.check_walk(unit, to).map(|it| route = Some(it)),
            Action::Use { unit, using, aim } => {
                let unit = self.commanded(unit)?;
                self.check_aim(unit, self.readiness(unit, using)?, aim)
            }
            Action::Guard { unit } => {
                self.readiness(self.commanded(unit)?, Using::Weapon).map(drop)
            }
            Action::PickUp { unit, item, from } => self.check_pick_up(unit, item, from),
            Action::Drop { unit, item } => {
                require(self.commanded(unit)?.pack().contains(&item), Refusal::NoSuchItem)
            }
            Action::Equip { unit, item } => self.check_equip(unit, item),
        }?;
        Ok(Admitted { action, route })
    }

    /// Every action that [`Self::check`] allows, each once.
    pub fn legal_actions(&self) -> Vec<Action> {
        let standing = self.level.sides().filter(|side| self.check_standing(*side).is_ok());
        let resignations = standing.map(Action::Resign);
        if self.check_standing(self.turn().side).is_err() {
            return resignations.collect();
        }
        let (deploying, mut actions) = (self.turn().is_deployment(), Vec::new());
        for unit in self.units_of(self.turn().side) {
            let simple = self.simple_actions(unit).into_iter();
            actions.extend(simple.filter(|action| self.check(action).is_ok()));
            if !deploying {
                actions
                    .extend(self.routes(unit).goals().map(|to| Action::Walk { unit: unit.id, to }));
                actions.extend(self.aimed_actions(unit));
            }
        }
        actions.extend(self.field.may_undo.then_some(Action::Undo));
        actions.extend([Action::End].into_iter().chain(resignations));
        actions
    }

    /// Every use of a weapon, ability or tool that a unit can make from where it stands.
    pub fn aimed_actions(&self, unit: &Unit) -> Vec<Action> {
        let mut actions = Vec::new();
        for using in self.repertoire(unit) {
            let aims = self.readiness(unit, using).map(|terms| self.aims(unit, terms));
            let aimed = |aim| Action::Use { unit: unit.id, using, aim };
            actions.extend(aims.into_iter().flatten().map(aimed));
        }
        actions
    }

    /// The actions besides walking and aiming that might be allowed.
    fn simple_actions(&self, actor: &Unit) -> BTreeSet<Action> {
        let unit = actor.id;
        let mut actions = BTreeSet::from([Action::Guard { unit }]);
        actions.extend(self.level.zone(unit.side()).iter().map(|&to| Action::Place { unit, to }));
        actions.extend(Direction::ALL.map(|facing| Action::Turn { unit, facing }));
        for &item in actor.pack() {
            actions.extend([Action::Drop { unit, item }, Action::Equip { unit, item }]);
        }
        actions.extend(self.items_near(actor).map(|(from, item)| Action::PickUp {
            unit,
            item,
            from,
        }));
        actions
    }

    /// The side whose action it would be.
    pub fn doer(&self, action: &Action) -> Side {
        if let Action::Resign(side) = action { *side } else { self.turn().side }
    }

    /// Whether a side is still in the match, and the viewer may speak for it.
    fn check_standing(&self, side: Side) -> Result<(), Refusal> {
        require(self.outcome().is_none(), Refusal::MatchOver)?;
        let plays = self.level.sides().any(|it| it == side) && !self.is_defeated(side);
        require(plays && self.is_privy_to(side), Refusal::NotYourTurn)
    }

    fn commanded(&self, id: UnitId) -> Result<&Unit, Refusal> {
        self.unit(id).filter(|_| id.side() == self.turn().side).ok_or(Refusal::NotYourUnit)
    }

    fn check_walk(&self, unit: UnitId, to: Hex) -> Result<Route, Refusal> {
        let unit = self.commanded(unit)?;
        require(unit.hex != to, Refusal::NoChange)?;
        self.route(unit, to).ok_or(Refusal::Unreachable)
    }

    fn check_pick_up(&self, unit: UnitId, item: Id, from: Hex) -> Result<(), Refusal> {
        let unit = self.commanded(unit)?;
        require(unit.hex.distance(from) <= 1, Refusal::OutOfRange)?;
        require(self.pile(from).contains(&item), Refusal::NoSuchItem)?;
        let room = if self.level.is_monster(unit.id) { 0 } else { Character::PACK_SIZE };
        require(unit.pack().len() < room, Refusal::PackFull)?;
        require(unit.points() >= cost::PICK_UP, Refusal::NoPoints)
    }

    fn check_equip(&self, unit: UnitId, item: Id) -> Result<(), Refusal> {
        let unit = self.commanded(unit)?;
        require(unit.pack().contains(&item), Refusal::NoSuchItem)?;
        let wearable = self.content().items.get(&item).is_some_and(|item| item.is_wearable());
        require(wearable, Refusal::NotWearable)?;
        require(unit.worn.items().all(|worn| worn != item), Refusal::NoChange)?;
        require(unit.points() >= cost::EQUIP, Refusal::NoPoints)
    }
}

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}

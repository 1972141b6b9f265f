//! Whose go it is within a turn, and what each unit has done in it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use arena_hex::Hex;
use arena_tactics_rules::{Action, Side, Turn, Unit, UnitId, Using, View};

use crate::judge::fighting_range;

/// What has happened in the turn being played.
#[derive(Clone, Debug, Default)]
pub struct TurnLog {
    turn: Option<Turn>,
    units: BTreeMap<UnitId, UnitLog>,
    /// The unit that acted last. It goes on until it has nothing more to do.
    active: Option<UnitId>,
    /// The units that found nothing to do, since when nothing has changed for them.
    resting: BTreeSet<UnitId>,
    /// The units that were resting when a friend acted. They look again when the rest are done.
    stirred: BTreeSet<UnitId>,
    /// Every enemy seen in this turn.
    met: BTreeSet<UnitId>,
}

/// What one unit has done in this turn.
#[derive(Clone, Debug, Default)]
pub struct UnitLog {
    /// The hexes that it has walked away from.
    pub left: Vec<Hex>,
    /// Where it last walked to, if nothing has happened since that gives it cause to walk on.
    pub arrived: Option<Hex>,
    /// The walks that it has finished, since a new enemy last showed.
    pub walks: i32,
    /// Whether it has changed weapons.
    pub rearmed: bool,
    /// What has slipped its mind, once that is settled.
    pub forgotten: Option<Vec<Using>>,
    /// Whether it feels that it has done enough.
    pub content: bool,
}

impl TurnLog {
    /// Starts afresh with a new turn, and lets everyone move again when a new enemy shows.
    pub fn observe(&mut self, view: &View, side: Side) {
        if self.turn != Some(view.turn()) {
            *self = Self { turn: Some(view.turn()), ..Self::default() };
        }
        for enemy in view.enemies_of(side) {
            if self.met.insert(enemy.id) {
                self.units.values_mut().for_each(|log| (log.arrived, log.walks) = (None, 0));
            }
        }
    }

    pub fn of(&mut self, unit: UnitId) -> &mut UnitLog {
        self.units.entry(unit).or_default()
    }

    /// Notes that a unit has nothing to do as things stand.
    pub fn rest(&mut self, unit: UnitId) {
        self.resting.insert(unit);
        self.active = None;
    }

    /// Notes an action that is about to be taken.
    pub fn note(&mut self, view: &View, action: Action) {
        let Some(unit) = action.unit().and_then(|id| view.unit(id)) else { return };
        let log = self.of(unit.id);
        match action {
            Action::Turn { .. } | Action::Guard { .. } => return,
            Action::Walk { to, .. } => {
                log.left.push(unit.hex);
                log.arrived = Some(to);
            }
            Action::Equip { .. } => log.rearmed = true,
            _ => log.walks += i32::from(log.arrived.take().is_some()),
        }
        self.active = Some(unit.id);
        self.stirred.append(&mut self.resting);
    }

    /// The relic goes first. In a fight, those with the longest range go before friends get in
    /// their way; on the march, those who fight hand to hand lead.
    pub fn next_unit<'a>(&self, view: &'a View, side: Side) -> Option<&'a Unit> {
        let fighting = view.enemies_of(side).next().is_some();
        let able = view.units_of(side).filter(|unit| {
            let content = self.units.get(&unit.id).is_some_and(|log| log.content);
            unit.points() > 0 && !content && !self.resting.contains(&unit.id)
        });
        able.min_by_key(|unit| {
            let range = fighting_range(view, unit) as i32;
            (
                Reverse(self.active == Some(unit.id)),
                self.stirred.contains(&unit.id),
                Reverse(unit.figures.has_relic),
                if fighting { -range } else { range },
            )
        })
    }
}

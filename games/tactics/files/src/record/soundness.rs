//! What must hold of a recording under any rules, so that whoever shows it can trust it.
//!
//! Prices, caps and legality are left to a rerun, since they change with the rules.

use arena_hex::{Hex, MAX_RADIUS};
use arena_tactics_rules::{
    Alliance, BuildError, Character, Event, Layout, Level, Report, Setup, SetupError, Side, Turn,
    UnitId,
};

use super::Step;

/// Far more hexes than any zone or hill has, and few enough to search through at every step.
const MAX_AREA: usize = 128;

pub(super) fn setup(setup: &Setup) -> Result<(), SetupError> {
    setup.stocked().content.check()?;
    let (starts, sides) = (setup.map.starts.len(), setup.seats.len());
    if !(2..=Side::ALL.len()).contains(&(sides + usize::from(setup.map.script.has_monsters()))) {
        return Err(SetupError::Sides);
    }
    if starts < sides {
        return Err(SetupError::Starts { starts, sides });
    }
    for (side, seat) in setup.sides() {
        let team = &seat.team;
        if !(1..=UnitId::PER_SIDE).contains(&team.members.len()) {
            return Err(SetupError::Team(side, BuildError::Size));
        }
        if team.members.iter().map(|it| &it.name).chain([&team.name]).any(|it| is_unfit(it)) {
            return Err(SetupError::Team(side, BuildError::Name));
        }
    }
    Ok(())
}

/// Checks a layout that came from a file or a server, for a match with this many `seats`.
pub fn check_layout(layout: &Layout, seats: usize) -> Result<(), String> {
    if layout.zones.len() != seats {
        return Err("each seat needs one zone".to_owned());
    }
    let mut areas = layout.zones.iter().chain(Some(&layout.hill).filter(|hill| !hill.is_empty()));
    ensure(areas.all(|area| (1..=MAX_AREA).contains(&area.len())), || {
        format!("a zone or the hill has 1 to {MAX_AREA} hexes")
    })
}

/// The units, sides and hexes that a match's events may name.
pub(super) struct Cast<'a> {
    pub setup: &'a Setup,
    pub level: &'a Level,
}

impl Cast<'_> {
    pub fn step(&self, step: &Step) -> Result<(), String> {
        step.action.unit().map_or(Ok(()), |unit| self.unit(unit))?;
        self.reports(&step.reports)
    }

    pub fn reports(&self, reports: &[Report]) -> Result<(), String> {
        reports.iter().try_for_each(|Report(_, event)| self.event(event))
    }

    fn event(&self, event: &Event) -> Result<(), String> {
        match event {
            Event::TurnBegan(Turn { side, .. }) | Event::Defeated(side) => self.side(*side),
            Event::Appeared(unit) | Event::Restored(unit) => {
                ensure(!is_unfit(&unit.name), || BuildError::Name.to_string())?;
                self.unit(unit.id).and(self.hex(unit.hex))
            }
            Event::Moved { unit, to: hex, .. } | Event::Used { unit, aim: hex, .. } => {
                self.unit(*unit).and(self.hex(*hex))
            }
            Event::Lost(unit)
            | Event::Fell(unit)
            | Event::Turned { unit, .. }
            | Event::Hurt { unit, .. }
            | Event::Healed { unit, .. }
            | Event::Affected { unit, .. }
            | Event::Relieved { unit, .. }
            | Event::Stood { unit, .. }
            | Event::Handled { unit, .. }
            | Event::Refitted { unit, .. }
            | Event::Paid { unit, .. }
            | Event::Stocked { unit, .. } => self.unit(*unit),
            Event::Piled { hex, .. } | Event::Conjured { hex, .. } => self.hex(*hex),
            Event::Lit(light) => {
                ensure(light.radius <= MAX_RADIUS, || {
                    format!("light spreads {MAX_RADIUS} at most")
                })?;
                self.alliance(light.alliance).and(self.hex(light.centre))
            }
            Event::Scored { alliance, .. } => self.alliance(*alliance),
            Event::Ended(outcome) => {
                outcome.services.iter().try_for_each(|service| self.unit(service.unit))?;
                outcome.winner.map_or(Ok(()), |winner| self.alliance(winner))
            }
            Event::Struck(blow) => self.unit(blow.attacker).and(self.unit(blow.target)),
            Event::Sprung(trigger) => {
                ensure(*trigger < self.level.map().script.triggers.len(), || {
                    format!("there is no trigger {trigger} on this map")
                })
            }
            Event::UndoOffered(_) => Ok(()),
        }
    }

    fn unit(&self, unit: UnitId) -> Result<(), String> {
        let fielded = self.setup.characters().any(|(id, _)| id == unit);
        ensure(fielded || self.level.monster(unit).is_some(), || {
            format!("there is no unit {unit} in this match")
        })
    }

    fn side(&self, side: Side) -> Result<(), String> {
        let plays = self.level.sides().any(|it| it == side);
        ensure(plays, || format!("there is no side {} in this match", char::from(side)))
    }

    fn alliance(&self, alliance: Alliance) -> Result<(), String> {
        let plays = self.level.alliances().any(|it| it == alliance);
        ensure(plays, || format!("there is no alliance {} in this match", u8::from(alliance)))
    }

    fn hex(&self, hex: Hex) -> Result<(), String> {
        ensure(self.level.map().size().contains(hex), || SetupError::OffMap(hex).to_string())
    }
}

fn is_unfit(name: &str) -> bool {
    name.chars().nth(Character::MAX_NAME).is_some() || name.contains(char::is_control)
}

fn ensure(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

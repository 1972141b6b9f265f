//! Who sees what.

use std::collections::BTreeSet;

use arena_hex::{Bearing, Direction, FieldOfView, Hex, MAX_RADIUS, obstruction};
use serde::{Deserialize, Serialize};

use super::View;
use crate::{Alliance, Unit, Viewer, count};

/// How much shorter sight is to the side.
const SIDE_LOSS: u8 = 2;
/// How far one sees behind, which is also the least that anyone sees.
const BEHIND: u8 = 2;

/// A place to look from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Vantage {
    pub hex: Hex,
    facing: Direction,
    pub radius: u8,
}

/// How well a hex is known from a vantage. A greater one tells all that a lesser one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Clarity {
    /// Not at all.
    Beyond,
    /// Only conjured terrain is noticed there: smoke rises and ice glitters.
    Near,
    /// It is seen, and so is a unit on it with up to this much concealment.
    Seen(u8),
}

impl Vantage {
    fn radius_toward(self, hex: Hex) -> u8 {
        match self.facing.bearing(self.hex, hex) {
            Bearing::Front => self.radius,
            Bearing::Side => self.radius.saturating_sub(SIDE_LOSS).max(BEHIND),
            Bearing::Behind => BEHIND,
        }
    }
}

impl View {
    /// How far a unit sees to its front, from where it stands.
    pub fn sight_radius(&self, unit: &Unit) -> u8 {
        let own = i32::from(unit.figures.sight) + unit.boost(self.content(), |bonus| bonus.sight);
        count(own + i32::from(self.level.terrain(unit.hex).lookout)).clamp(BEHIND, MAX_RADIUS)
    }

    /// How much nearer one must be to see a unit than to see its hex.
    pub fn concealment(&self, unit: &Unit) -> u8 {
        let own = i32::from(unit.figures.stealth) + unit.boost(self.content(), |it| it.stealth);
        count(own + i32::from(self.terrain(unit.hex).concealment))
    }

    /// The terrain in the way between two hexes.
    pub fn obstruction(&self, from: Hex, to: Hex) -> u8 {
        obstruction(from, to, |hex| self.terrain(hex).blocking)
    }

    /// Whether `watcher` sees `other` with its own eyes.
    pub fn sees(&self, watcher: &Unit, other: &Unit) -> bool {
        self.clarity(self.vantage(watcher), other.hex) >= Clarity::Seen(self.concealment(other))
    }

    /// The hexes of the map that a unit sees with its own eyes.
    pub fn hexes_seen_by(&self, unit: &Unit) -> Vec<Hex> {
        let vantage = self.vantage(unit);
        let mut sight = FieldOfView::default();
        sight.look(unit.hex, vantage.radius, |hex| self.terrain(hex).blocking);
        let facing = sight.visible().filter(|(hex, depth)| *depth <= vantage.radius_toward(*hex));
        facing.map(|(hex, _)| hex).filter(|hex| self.level.map().size().contains(*hex)).collect()
    }

    /// The hexes in the viewer's sight, or `None` if nothing is hidden.
    pub fn visible_hexes(&self) -> Option<BTreeSet<Hex>> {
        let Viewer::Alliance(alliance) = self.viewer else { return None };
        if self.outcome().is_some() {
            return None;
        }
        let seen = self.eyes(alliance).flat_map(|unit| self.hexes_seen_by(unit));
        let lights = self.lights().iter().filter(|light| light.alliance == alliance);
        let lit = lights.flat_map(|light| light.centre.area(light.radius.min(MAX_RADIUS)));
        let lit = lit.chain(self.level.hill().iter().copied());
        let shines =
            |hex: &Hex| !self.turn().is_deployment() && self.level.map().size().contains(*hex);
        Some(seen.chain(lit.filter(shines)).collect())
    }

    pub(crate) fn vantage(&self, unit: &Unit) -> Vantage {
        Vantage { hex: unit.hex, facing: unit.facing, radius: self.sight_radius(unit) }
    }

    /// Whether a unit at `new` learns something that no vantage in `had` told `alliance`.
    pub(crate) fn teaches(&self, alliance: Alliance, new: Vantage, had: &[Vantage]) -> bool {
        new.hex.area(new.radius).any(|hex| {
            let clarity = self.clarity(new, hex);
            self.level.map().size().contains(hex)
                && !self.is_lit(alliance, hex)
                && had.iter().all(|old| self.clarity(*old, hex) < clarity)
        })
    }

    /// Whether any unit or light of `alliance` shows it a unit on `hex` with this concealment.
    pub(crate) fn shows(&self, alliance: Alliance, hex: Hex, concealment: u8) -> bool {
        self.is_known(alliance, hex, Clarity::Seen(concealment))
    }

    /// Whether `alliance` would notice conjured terrain on `hex`. It notices all that could change
    /// its sight or its lines of fire, so what it works out from its view is right.
    pub(crate) fn notices(&self, alliance: Alliance, hex: Hex) -> bool {
        self.is_known(alliance, hex, Clarity::Near)
    }

    /// The units that look out for an alliance. Nobody looks until the battle begins.
    pub(crate) fn eyes(&self, alliance: Alliance) -> impl Iterator<Item = &Unit> {
        let units = if self.turn().is_deployment() { &[] } else { self.units() };
        units.iter().filter(move |unit| self.level.alliance(unit.id.side()) == alliance)
    }

    fn is_known(&self, alliance: Alliance, hex: Hex, needed: Clarity) -> bool {
        self.outcome().is_some()
            || self.is_lit(alliance, hex)
            || self.eyes(alliance).any(|unit| self.clarity(self.vantage(unit), hex) >= needed)
    }

    /// Everyone sees the hill, so that there is always one place to find the enemy or to win.
    fn is_lit(&self, alliance: Alliance, hex: Hex) -> bool {
        let own = self.lights().iter().filter(|light| light.alliance == alliance);
        let mut areas = own.map(|light| (light.centre, u32::from(light.radius)));
        !self.turn().is_deployment()
            && (self.level.hill().contains(&hex)
                || areas.any(|(centre, radius)| centre.distance(hex) <= radius))
    }

    fn clarity(&self, vantage: Vantage, hex: Hex) -> Clarity {
        match u8::try_from(vantage.hex.distance(hex)) {
            Ok(0 | 1) => Clarity::Seen(u8::MAX),
            Ok(distance) if distance <= vantage.radius => {
                let spare = vantage.radius_toward(hex).checked_sub(distance);
                let spare = spare.and_then(|it| it.checked_sub(self.obstruction(vantage.hex, hex)));
                spare.map_or(Clarity::Near, Clarity::Seen)
            }
            _ => Clarity::Beyond,
        }
    }
}

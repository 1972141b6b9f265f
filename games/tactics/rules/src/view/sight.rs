//! Who sees what.

use std::collections::BTreeSet;

use arena_hex::{Bearing, Direction, FieldOfView, Hex, MAX_RADIUS, obstruction};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::View;
use crate::{Alliance, Side, Unit, UnitId, Viewer, count};

/// How much shorter sight is to the side.
const SIDE_LOSS: u8 = 2;
/// How far one sees behind, which is also the least that anyone sees.
const BEHIND: u8 = 2;
/// The monsters have no allies, and outnumber all the teams together.
const MOST_EYES: usize = UnitId::MOST;
const _: () = assert!(Side::ALL.len() * UnitId::PER_SIDE <= MOST_EYES);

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

/// An alliance's eyes as they stand, gathered once for many questions.
pub(crate) struct Watch<'a> {
    view: &'a View,
    pub alliance: Alliance,
    vantages: ArrayVec<Vantage, MOST_EYES>,
}

impl Watch<'_> {
    /// Whether any unit or light shows a unit on `hex` with this concealment.
    pub fn shows(&self, hex: Hex, concealment: u8) -> bool {
        self.knows(hex, Clarity::Seen(concealment))
    }

    /// Whether conjured terrain on `hex` would be noticed. An alliance notices all that could change
    /// its sight or its lines of fire, so what it works out from its view is right.
    pub fn notices(&self, hex: Hex) -> bool {
        self.knows(hex, Clarity::Near)
    }

    fn knows(&self, hex: Hex, needed: Clarity) -> bool {
        self.vantages.iter().any(|vantage| self.view.is_as_clear(*vantage, hex, needed))
            || self.view.outcome().is_some()
            || self.view.is_lit(self.alliance, hex)
    }
}

impl Vantage {
    /// Whether a hex is within its full radius, beyond which it tells nothing.
    pub fn reaches(self, hex: Hex) -> bool {
        self.hex.distance(hex) <= self.radius.into()
    }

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
    #[inline]
    pub fn sight_radius(&self, unit: &Unit) -> u8 {
        let mut own = i32::from(unit.figures.sight);
        if self.level.has_sight_statuses {
            own += unit.boost(self.content(), |bonus| bonus.sight);
        }
        count(own + i32::from(self.level.terrain(unit.hex).lookout)).clamp(BEHIND, MAX_RADIUS)
    }

    /// A range, cut down to a unit's [radius](Self::sight_radius).
    pub(super) fn within_sight(&self, unit: &Unit, range: u8) -> u8 {
        if range <= BEHIND { range } else { range.min(self.sight_radius(unit)) }
    }

    /// How much nearer one must be to see a unit than to see its hex.
    pub fn concealment(&self, unit: &Unit) -> u8 {
        let own = i32::from(unit.figures.stealth) + unit.boost(self.content(), |it| it.stealth);
        count(own + i32::from(self.terrain(unit.hex).concealment))
    }

    /// The terrain in the way between two hexes.
    pub fn obstruction(&self, from: Hex, to: Hex) -> u8 {
        if self.conjured().is_empty() {
            return obstruction(from, to, |hex| self.level.terrain(hex).blocking);
        }
        obstruction(from, to, |hex| self.terrain(hex).blocking)
    }

    /// Whether `watcher` sees `other` with its own eyes.
    pub fn sees(&self, watcher: &Unit, other: &Unit) -> bool {
        self.is_as_clear(self.vantage(watcher), other.hex, Clarity::Seen(self.concealment(other)))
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
        // From one hex the lines are the same, so a turn can show more only where it sees further.
        let turned_from = had.iter().rfind(|old| old.hex == new.hex && old.radius >= new.radius);
        let is_no_better =
            |hex| turned_from.is_some_and(|old| old.radius_toward(hex) >= new.radius_toward(hex));
        // A step nearly always shows its new neighbours better, so the nearest hexes come first.
        // The latest vantage is the likeliest to have told as much.
        let is_news = |hex| {
            if is_no_better(hex) || !self.level.map().size().contains(hex) {
                return false;
            }
            let clarity = self.clarity(new, hex);
            !had.iter().rev().any(|old| self.is_as_clear(*old, hex, clarity))
                && !self.is_lit(alliance, hex)
        };
        new.hex.area(new.radius).any(is_news)
    }

    /// What an alliance can perceive just now.
    pub(crate) fn watch(&self, alliance: Alliance) -> Watch<'_> {
        let vantages = self.eyes(alliance).take(MOST_EYES).map(|unit| self.vantage(unit)).collect();
        Watch { view: self, alliance, vantages }
    }

    /// What an alliance would perceive with no eyes but those at `vantage`.
    pub(crate) fn glance(&self, alliance: Alliance, vantage: Vantage) -> Watch<'_> {
        Watch { view: self, alliance, vantages: [vantage].into_iter().collect() }
    }

    /// The units that look out for an alliance. Nobody looks until the battle begins.
    pub(crate) fn eyes(&self, alliance: Alliance) -> impl Iterator<Item = &Unit> {
        let units = if self.turn().is_deployment() { &[] } else { self.units() };
        units.iter().filter(move |unit| self.level.alliance(unit.id.side()) == alliance)
    }

    /// Everyone sees the hill, so that there is always one place to find the enemy or to win.
    fn is_lit(&self, alliance: Alliance, hex: Hex) -> bool {
        let own = self.lights().iter().filter(|light| light.alliance == alliance);
        let mut areas = own.map(|light| (light.centre, u32::from(light.radius)));
        !self.turn().is_deployment()
            && (self.level.hill().contains(&hex)
                || areas.any(|(centre, radius)| centre.distance(hex) <= radius))
    }

    /// Whether the [clarity](Self::clarity) is at least what is `needed`. It traces the line only
    /// if that could matter.
    #[inline]
    fn is_as_clear(&self, vantage: Vantage, hex: Hex, needed: Clarity) -> bool {
        let distance = vantage.hex.distance(hex);
        match needed {
            Clarity::Beyond => true,
            _ if distance <= 1 => true,
            Clarity::Near => distance <= vantage.radius.into(),
            Clarity::Seen(concealment) => {
                let depth = distance + u32::from(concealment);
                let spare = || u32::from(vantage.radius_toward(hex)).checked_sub(depth);
                depth <= vantage.radius.into()
                    && spare().is_some_and(|it| it >= self.obstruction(vantage.hex, hex).into())
            }
        }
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

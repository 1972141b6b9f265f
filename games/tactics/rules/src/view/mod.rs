//! What one viewer knows, and every question that may be asked of it.

mod aiming;
mod apply;
mod approach;
mod combat;
mod legal;
mod patches;
mod routes;
mod sight;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use arena_hex::{Direction, Hex};
use serde::{Deserialize, Serialize};

pub use aiming::{Preview, Terms};
pub use approach::Approach;
pub(crate) use legal::Admitted;
use patches::Patches;
pub use routes::{Route, Routes};
pub(crate) use sight::{Vantage, Watch};

use crate::{
    Alliance, Content, Id, Level, Outcome, Side, Sighting, Terrain, Trigger, Turn, Unit, UnitId,
    Viewer,
};

/// The match as one viewer knows it. It starts empty, and changes only by [`View::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    level: Arc<Level>,
    viewer: Viewer,
    field: Field,
    patches: Patches,
}

/// The part of a view that changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Field {
    turn: Turn,
    /// In order of id.
    units: Vec<Unit>,
    sightings: BTreeMap<UnitId, Sighting>,
    fallen: BTreeMap<UnitId, Sighting>,
    piles: BTreeMap<Hex, Vec<Id>>,
    conjured: BTreeMap<Hex, Conjured>,
    lights: Vec<Light>,
    marks: [u8; 4],
    defeated: BTreeSet<Side>,
    sprung: BTreeSet<usize>,
    may_undo: bool,
    outcome: Option<Outcome>,
}

/// Terrain that covers a hex for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conjured {
    /// Which terrain.
    pub terrain: Id,
    /// The turn at whose start it goes.
    pub until: Turn,
}

/// An area in which an alliance sees everything for a while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Light {
    /// Who sees.
    pub alliance: Alliance,
    /// The centre of the area.
    pub centre: Hex,
    /// Its radius.
    pub radius: u8,
    /// The turn at whose start it goes.
    pub until: Turn,
}

/// All that changes in it. The level is sent, or stored, once and by itself.
impl Serialize for View {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.field.serialize(serializer)
    }
}

impl View {
    /// The view of someone who has been told nothing yet.
    pub fn new(level: Arc<Level>, viewer: Viewer) -> Self {
        let field = Field {
            turn: Turn::FIRST,
            units: Vec::new(),
            sightings: BTreeMap::new(),
            fallen: BTreeMap::new(),
            piles: BTreeMap::new(),
            conjured: BTreeMap::new(),
            lights: Vec::new(),
            marks: [0; 4],
            defeated: BTreeSet::new(),
            sprung: BTreeSet::new(),
            may_undo: false,
            outcome: None,
        };
        Self { level, viewer, field, patches: Patches::default() }
    }

    /// All that changes in it.
    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// Goes on from the [field](Self::field) of a view like it.
    pub(crate) fn restore(&mut self, field: Field) {
        self.field = field;
        self.survey_patches();
    }

    fn survey_patches(&mut self) {
        self.patches = Patches::default();
        for (hex, conjured) in &self.field.conjured {
            self.patches.lay(&self.level, *hex, conjured.terrain);
        }
    }

    /// What never changes.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// What names mean.
    pub fn content(&self) -> &Content {
        self.level.content()
    }

    /// Whose knowledge this is.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// Whether the viewer knows all that `side` does.
    pub fn is_privy_to(&self, side: Side) -> bool {
        [Viewer::Omniscient, Viewer::Alliance(self.level.alliance(side))].contains(&self.viewer)
    }

    /// The turn being played.
    pub fn turn(&self) -> Turn {
        self.field.turn
    }

    /// The viewer's own units and the enemies in sight, in order of id.
    pub fn units(&self) -> &[Unit] {
        &self.field.units
    }

    /// One of [`Self::units`].
    pub fn unit(&self, id: UnitId) -> Option<&Unit> {
        self.units().iter().find(|unit| unit.id == id)
    }

    /// Whoever is known to stand on a hex.
    pub fn unit_at(&self, hex: Hex) -> Option<&Unit> {
        self.units().iter().find(|unit| unit.hex == hex)
    }

    /// The units of a side.
    pub fn units_of(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().iter().filter(move |unit| unit.id.side() == side)
    }

    /// The known units that are not allied with `side`.
    pub fn enemies_of(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().iter().filter(move |unit| !self.level.are_allied(side, unit.id.side()))
    }

    /// The enemies that were seen and are now out of sight, each as it last was.
    pub fn sightings(&self) -> impl Iterator<Item = &Sighting> {
        self.field.sightings.values()
    }

    /// The units that were seen to fall.
    pub fn fallen(&self) -> impl Iterator<Item = &Sighting> {
        self.field.fallen.values()
    }

    /// A unit as it was last known, whether in sight, out of sight or fallen.
    pub fn last_known(&self, id: UnitId) -> Option<&Unit> {
        let remembered = || self.field.fallen.get(&id).or(self.field.sightings.get(&id));
        self.unit(id).or_else(|| Some(&remembered()?.unit))
    }

    /// The items on the ground, as they were last seen.
    pub fn piles(&self) -> impl Iterator<Item = (Hex, &[Id])> {
        self.field.piles.iter().map(|(hex, items)| (*hex, items.as_slice()))
    }

    /// The items on one hex, as they were last seen.
    pub fn pile(&self, hex: Hex) -> &[Id] {
        self.field.piles.get(&hex).map_or(&[], Vec::as_slice)
    }

    /// Where its piles differ from those of `other`. They are in order of hex, so that the order
    /// says nothing of which view holds which.
    pub(crate) fn piles_unlike(&self, other: &Self) -> Vec<Hex> {
        if self.field.piles == other.field.piles {
            return Vec::new();
        }
        let unlike = self.piles().filter(|(hex, items)| other.pile(*hex) != *items);
        let lacking = other.piles().filter(|(hex, _)| !self.field.piles.contains_key(hex));
        let mut hexes: Vec<Hex> = unlike.chain(lacking).map(|(hex, _)| hex).collect();
        hexes.sort_unstable();
        hexes
    }

    /// The items that a unit could reach from where it stands, each with its hex.
    pub fn items_near(&self, unit: &Unit) -> impl Iterator<Item = (Hex, Id)> {
        unit.hex.area(1).flat_map(|hex| self.pile(hex).iter().map(move |item| (hex, *item)))
    }

    /// The conjured terrain that has been noticed.
    pub fn conjured(&self) -> &BTreeMap<Hex, Conjured> {
        &self.field.conjured
    }

    /// The areas that are revealed.
    pub fn lights(&self) -> &[Light] {
        &self.field.lights
    }

    /// The turns for which an alliance has held the hill.
    pub fn marks(&self, alliance: Alliance) -> u8 {
        self.field.marks[alliance.index()]
    }

    /// Whether a side is out of the match.
    pub fn is_defeated(&self, side: Side) -> bool {
        self.field.defeated.contains(&side)
    }

    /// The triggers of the map that are not known to have been set off.
    pub fn unsprung(&self) -> impl Iterator<Item = &Trigger> {
        let triggers = self.level.map().script.triggers.iter().enumerate();
        triggers.filter(|(index, _)| !self.field.sprung.contains(index)).map(|(_, trigger)| trigger)
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.field.outcome.as_ref()
    }

    /// What a hex does, with whatever is conjured on it.
    #[inline]
    pub fn terrain(&self, hex: Hex) -> Terrain {
        self.patches.get(hex).unwrap_or_else(|| self.level.terrain(hex))
    }

    /// Whether a hex can be stood on and nobody is known to.
    pub fn is_free(&self, hex: Hex) -> bool {
        self.terrain(hex).cost.is_some() && self.unit_at(hex).is_none()
    }

    /// This view as it would be if a unit stood elsewhere with other points left, for planning.
    pub fn supposing(&self, id: UnitId, hex: Hex, facing: Direction, points: u8) -> Self {
        let mut view = self.clone();
        view.change(id, |unit| (unit.hex, unit.facing) = (hex, facing));
        view.apply(&crate::Event::Paid { unit: id, points });
        view
    }

    fn change(&mut self, id: UnitId, change: impl FnOnce(&mut Unit)) {
        if let Some(unit) = self.field.units.iter_mut().find(|unit| unit.id == id) {
            change(unit);
        }
    }
}

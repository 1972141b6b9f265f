//! A character on the battlefield.

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_hex::{Direction, Hex};
use serde::{Deserialize, Serialize};

use crate::{Bonus, Character, Colours, Content, Figures, Id, Status, Turn, UnitId, Worn};

/// A character in a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    /// How actions and events name it.
    pub id: UnitId,
    /// The character's name.
    pub name: Arc<str>,
    /// The character's class.
    pub class: Id,
    /// The character's path.
    pub path: Option<Id>,
    /// The character's talents.
    pub talents: Arc<[Id]>,
    /// The character's colours.
    pub colours: Colours,
    /// Where it stands.
    pub hex: Hex,
    /// Where it looks.
    pub facing: Direction,
    /// The health that it has left.
    pub health: u8,
    /// Its equipment in use.
    pub worn: Worn,
    /// Its figures before statuses.
    pub figures: Figures,
    /// Each status, with the turn at whose start it ends.
    pub statuses: BTreeMap<Id, Turn>,
    /// How it reacts during other sides' turns.
    pub stance: Stance,
    /// What only its own alliance knows.
    pub stock: Option<Stock>,
}

/// How a unit reacts during other sides' turns. It has one reaction a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    /// It strikes an enemy that steps away from it.
    Ready,
    /// It also attacks the first enemy that comes into reach.
    Guarding,
    /// It has reacted.
    Spent,
}

/// What a unit has left to spend.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stock {
    /// Its action points.
    pub points: u8,
    /// Its mana.
    pub mana: u8,
    /// The items that it carries and does not wear.
    pub pack: Vec<Id>,
    /// The shots that it has fired from each weapon.
    pub fired: BTreeMap<Id, u8>,
    /// The round from which each ability that it has used is ready again.
    pub ready: BTreeMap<Id, u16>,
}

/// How and where a unit was last seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// The unit as it then was.
    pub unit: Arc<Unit>,
    /// When that was.
    pub turn: Turn,
}

impl Unit {
    pub(crate) fn new(
        id: UnitId,
        character: &Character,
        (hex, facing): (Hex, Direction),
        content: &Content,
    ) -> Self {
        let figures = Figures::of(character, character.worn, &character.pack, content);
        let (points, mana, pack) = (figures.points, figures.mana, character.pack.clone());
        Self {
            id,
            name: character.name.as_str().into(),
            class: character.class,
            path: character.path,
            talents: character.talents.as_slice().into(),
            colours: character.colours,
            hex,
            facing,
            health: figures.health,
            worn: character.worn,
            figures,
            statuses: BTreeMap::new(),
            stance: Stance::Ready,
            stock: Some(Stock { points, mana, pack, ..Stock::default() }),
        }
    }

    /// The unit as its enemies see it.
    pub(crate) fn outward(&self) -> Self {
        Self { stock: None, ..self.clone() }
    }

    /// Its class actions: those of its class and path, and then its talents.
    pub fn abilities(&self, content: &Content) -> impl Iterator<Item = Id> {
        content.abilities_of(self.class, self.path).chain(self.talents.iter().copied())
    }

    /// The action points that it is known to have.
    pub fn points(&self) -> u8 {
        self.stock.as_ref().map_or(0, |stock| stock.points)
    }

    /// The items that it is known to carry and not wear.
    pub fn pack(&self) -> &[Id] {
        self.stock.as_ref().map_or(&[], |stock| &stock.pack)
    }

    /// The shots left for the weapon in hand, if it takes any and they are known.
    pub fn shots(&self, content: &Content) -> Option<u8> {
        let ammunition = content.weapon(self.worn.weapon).ammunition?;
        let fired = self.stock.as_ref()?.fired.get(&self.worn.weapon?).copied().unwrap_or(0);
        Some(ammunition.saturating_sub(fired))
    }

    /// Its statuses, with what each does.
    pub fn conditions<'a>(&self, content: &'a Content) -> impl Iterator<Item = (Id, &'a Status)> {
        self.statuses.keys().filter_map(|id| Some((*id, content.statuses.get(id)?)))
    }

    /// What its statuses add to one figure.
    #[inline]
    pub fn boost(&self, content: &Content, figure: fn(&Bonus) -> i8) -> i32 {
        if self.statuses.is_empty() {
            return 0;
        }
        self.conditions(content).map(|(_, status)| i32::from(figure(&status.bonus))).sum()
    }

    /// The action points that it starts a turn with. Nothing takes away the last few.
    pub fn full_points(&self, content: &Content) -> u8 {
        let points = i32::from(self.figures.points) + self.boost(content, |bonus| bonus.points);
        points.clamp(3, 30) as u8
    }
}

//! What everyone knows about a match, and what never changes in it.

use std::sync::Arc;

use arena_hex::{Hex, WALL};

use crate::{
    Alliance, Content, Id, Layout, Map, Mode, Monster, Setup, SetupError, Side, Terrain, UnitId,
};

/// The public, unchanging part of a match. It holds neither the teams nor the seed.
#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    content: Arc<Content>,
    map: Map,
    mode: Mode,
    /// That of each side, the monsters' last.
    alliances: Vec<Alliance>,
    monsters: Option<Side>,
    layout: Layout,
    /// The terrains of the map's legend.
    terrains: Vec<Terrain>,
    /// Whether any status changes sight. If none does, a unit's need not be looked up to see.
    pub(crate) has_sight_statuses: bool,
}

impl Level {
    /// The level of a set-up that was laid out like this.
    pub fn new(setup: &Setup, layout: Layout) -> Result<Self, SetupError> {
        let alliances = setup.sides().map(|(_, seat)| seat.alliance).collect();
        Self::from_parts(setup.stocked().content, &setup.map, setup.mode, alliances, layout)
    }

    /// A level for someone who knows neither the teams nor the seed. `alliances` has one for each team.
    pub fn from_parts(
        content: Arc<Content>,
        map: &Map,
        mode: Mode,
        mut alliances: Vec<Alliance>,
        layout: Layout,
    ) -> Result<Self, SetupError> {
        let mut map = map.clone();
        let road = Id::new("road").expect("it is a plain name");
        layout.causeway.iter().for_each(|hex| map.set(*hex, road));
        let mut places = layout.zones.iter().flatten().chain(&layout.hill);
        if let Some(hex) = places.find(|hex| !map.size().contains(**hex)) {
            return Err(SetupError::OffMap(*hex));
        }
        let mut monsters = None;
        if map.script.has_monsters() {
            monsters = Some(*Side::ALL.get(alliances.len()).ok_or(SetupError::Sides)?);
            alliances.extend(Alliance::ALL.into_iter().rfind(|it| !alliances.contains(it)));
        }
        let terrains = terrains_of(&map, &content)?;
        let has_sight_statuses = content.statuses.values().any(|status| status.bonus.sight != 0);
        Ok(Self { content, map, mode, alliances, monsters, layout, terrains, has_sight_statuses })
    }

    /// What names mean.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The map, with its causeways.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// How the match is won.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The places that matter.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The sides that field a team.
    pub fn seats(&self) -> impl Iterator<Item = Side> + use<> {
        Side::ALL.into_iter().take(self.alliances.len() - usize::from(self.monsters.is_some()))
    }

    /// The side of the map's monsters, if it has any. It is allied with nobody, and plays last.
    pub fn monsters(&self) -> Option<Side> {
        self.monsters
    }

    /// Whether a unit is one of the map's monsters.
    pub fn is_monster(&self, unit: UnitId) -> bool {
        self.monsters == Some(unit.side())
    }

    /// How the map placed a unit, if it is a monster.
    pub fn monster(&self, unit: UnitId) -> Option<&Monster> {
        self.is_monster(unit).then(|| self.map.script.all_monsters().nth(unit.member()))?
    }

    /// Whether every team is allied against the monsters.
    pub fn is_quest(&self) -> bool {
        self.monsters.is_some() && self.alliances().count() == 2
    }

    /// The sides that play.
    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        Side::ALL.into_iter().take(self.alliances.len())
    }

    /// The alliances that play.
    pub fn alliances(&self) -> impl Iterator<Item = Alliance> + use<> {
        let mut plays = [false; Alliance::ALL.len()];
        self.alliances.iter().for_each(|alliance| plays[alliance.index()] = true);
        Alliance::ALL.into_iter().filter(move |alliance| plays[alliance.index()])
    }

    /// The alliance of a side.
    pub fn alliance(&self, side: Side) -> Alliance {
        self.alliances.get(side.index()).copied().unwrap_or(Alliance::ALL[side.index()])
    }

    /// Whether two sides are the same or allied.
    pub fn are_allied(&self, one: Side, other: Side) -> bool {
        self.alliance(one) == self.alliance(other)
    }

    /// Where a side deploys, and where it takes the relic.
    pub fn zone(&self, side: Side) -> &[Hex] {
        self.layout.zones.get(side.index()).map_or(&[], Vec::as_slice)
    }

    /// The hill; its centre first. A skirmish that is a quest has none.
    pub fn hill(&self) -> &[Hex] {
        &self.layout.hill
    }

    /// The map's own terrain at a hex. Off the map it is a wall.
    #[inline]
    pub fn terrain(&self, hex: Hex) -> Terrain {
        let beyond = Terrain { blocking: WALL, ..Terrain::default() };
        self.map.kind(hex).map_or(beyond, |kind| self.terrains[kind])
    }
}

/// What each entry of a map's legend means.
pub(crate) fn terrains_of(map: &Map, content: &Content) -> Result<Vec<Terrain>, SetupError> {
    let terrain = |id: &Id| content.terrains.get(id).copied().ok_or(SetupError::Terrain(*id));
    map.legend().iter().map(terrain).collect()
}

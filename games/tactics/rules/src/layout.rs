//! Fitting a match on to a map: joining the starts, and finding the zones and the hill.

use std::collections::BTreeSet;
use std::num::NonZeroU8;

use arena_hex::{Board, Hex, Pathfinder};
use serde::{Deserialize, Serialize};

use crate::level::terrains_of;
use crate::{Mode, Setup, SetupError};

/// The hexes that each side may deploy on.
const ZONE_SIZE: usize = 13;
/// The rounds of a match, besides those that the march to the hill takes.
const FIGHTING_ROUNDS: u32 = 18;
/// The same for a quest, which has many fights.
const QUEST_ROUNDS: u32 = 50;
/// The action points that a team spends on marching in a round.
const MARCH: u32 = 8;

/// The places that matter in one match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Layout {
    /// The hexes that become road so that every start can be reached on foot.
    pub causeway: Vec<Hex>,
    /// For each team, where it deploys and where it takes the relic; its start first.
    pub zones: Vec<Vec<Hex>>,
    /// The hill, if there is one; its centre first.
    pub hill: Vec<Hex>,
    /// The round after which points decide.
    pub last_round: u16,
}

/// The cost of stepping into each hex that can be walked on.
type Costs = Board<Option<NonZeroU8>>;

impl Layout {
    /// Checks a set-up and lays it out.
    pub fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let map = &setup.map;
        let terrains = terrains_of(map, &setup.content)?;
        let mut costs = Board::from_fn(map.size(), |hex| terrains[map.kind(hex)?].cost);
        let starts = &map.starts[..setup.seats.len()];
        let mut finder = Pathfinder::new(map.size());

        let sites: Vec<Hex> = starts.iter().copied().chain(map.hill).collect();
        let causeway = join(&sites, &mut costs, &mut finder);
        let zones = zones(starts, &costs);
        if zones.iter().zip(&setup.seats).any(|(zone, seat)| zone.len() < seat.team.members.len()) {
            return Err(SetupError::NoRoom);
        }

        let flood = |start: &Hex| finder.flood(&[*start], |hex| *costs.get(hex)?);
        let marches: Vec<_> = starts.iter().map(flood).collect();
        let centre = map.hill.or_else(|| midpoint(starts, &marches)).ok_or(SetupError::NoRoom)?;
        let has_hill = !setup.is_quest() || setup.mode != Mode::Skirmish;
        let hill = centre.area(1).filter(|hex| has_hill && is_walkable(&costs, *hex)).collect();
        let longest = marches.iter().filter_map(|march| *march.get(centre)?).max().unwrap_or(0);
        // The relic has to be carried back, at half the pace.
        let marches = if setup.mode == Mode::Relic { 3 } else { 1 };
        let fighting = if setup.is_quest() { QUEST_ROUNDS } else { FIGHTING_ROUNDS };
        let usual = (fighting + (marches * longest).div_ceil(MARCH)).min(9_999) as u16;
        let last_round = map.script.rounds.unwrap_or(usual);
        Ok(Self { causeway, zones, hill, last_round })
    }
}

fn is_walkable(costs: &Costs, hex: Hex) -> bool {
    costs.get(hex).is_some_and(Option::is_some)
}

/// Paves as little as lets one walk from the first site to the others, and returns what it paved.
fn join(sites: &[Hex], costs: &mut Costs, finder: &mut Pathfinder) -> Vec<Hex> {
    const PAVING: Option<NonZeroU8> = NonZeroU8::new(40);
    let mut paved = Vec::new();
    for &site in sites {
        let mut way = vec![site];
        if finder.find(sites[0], site, |hex| *costs.get(hex)?).is_none() {
            finder.find(sites[0], site, |hex| costs.get(hex)?.or(PAVING));
            way.extend(finder.way_back(site).skip(1));
        }
        way.retain(|hex| !is_walkable(costs, *hex));
        way.iter().for_each(|hex| costs.set(*hex, Some(NonZeroU8::MIN)));
        paved.extend(way);
    }
    paved
}

/// The sides take turns to claim the free hex nearest to their start, so zones never overlap.
fn zones(starts: &[Hex], costs: &Costs) -> Vec<Vec<Hex>> {
    let enough = ZONE_SIZE * starts.len();
    let nearest: Vec<_> =
        starts.iter().map(|start| surroundings(*start, starts, enough, costs)).collect();
    let mut zones = vec![Vec::new(); starts.len()];
    let mut claimed = BTreeSet::new();
    for _ in 0..ZONE_SIZE {
        for (zone, nearest) in zones.iter_mut().zip(&nearest) {
            zone.extend(nearest.iter().find(|hex| claimed.insert(**hex)));
        }
    }
    zones
}

/// At least `wanted` hexes, if there are so many, in order of the steps from `start`. Among equals
/// the more central come first, so that no direction of the compass is favoured.
fn surroundings(start: Hex, starts: &[Hex], wanted: usize, costs: &Costs) -> Vec<Hex> {
    let (mut found, mut ring) = (Vec::new(), vec![start]);
    while !ring.is_empty() && found.len() < wanted {
        found.extend(&ring);
        ring = ring.into_iter().flat_map(Hex::neighbours).collect();
        ring.retain(|hex| is_walkable(costs, *hex) && !found.contains(hex));
        ring.sort_by_key(|hex| (off_centre(*hex, starts), *hex));
        ring.dedup();
    }
    found
}

/// The sum of the squares of the straight-line distances to the starts. A column is √3 rows wide.
fn off_centre(hex: Hex, starts: &[Hex]) -> i32 {
    starts.iter().map(|start| hex - *start).map(|line| 3 * line.x().pow(2) + line.y().pow(2)).sum()
}

/// The hex that is most nearly the same short march from every start.
fn midpoint(starts: &[Hex], marches: &[Board<Option<u32>>]) -> Option<Hex> {
    let ranked = marches.first()?.size().hexes().filter_map(|hex| {
        let (mut least, mut most) = (u32::MAX, 0);
        for march in marches {
            let cost = (*march.get(hex)?)?;
            (least, most) = (least.min(cost), most.max(cost));
        }
        Some((most + 2 * (most - least), off_centre(hex, starts), hex))
    });
    ranked.min().map(|(_, _, hex)| hex)
}

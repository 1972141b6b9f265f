//! Checks of how a map will play.

mod finding;

use std::num::NonZeroU8;

use arena_hex::{Board, Hex, Pathfinder, Reach};
use arena_tactics_rules::{Content, Layout, Map, Mode, Script, Setup, UnitId, When, ready_teams};

use crate::legend::costs;
pub use finding::{Finding, Severity};

/// Marches are fair if they differ by no more than these action points, or by a fifth.
const FAIR_LEAD: u32 = 4;

/// What is wrong with a map, and how far its teams march. Any map can be surveyed, however
/// unfinished, in time linear in its area.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// The errors, and then the warnings.
    pub findings: Vec<Finding>,
    /// The centre of the hill with every seat taken, if the map can be played and has one.
    pub hill: Option<Hex>,
    /// Each start that can walk to the hill, with the action points that it takes.
    pub marches: Vec<(Hex, u32)>,
}

impl Survey {
    /// Surveys a map under the built-in content.
    pub fn of(map: &Map) -> Self {
        let mut land = Land { map, costs: costs(map), finder: Pathfinder::new(map.size()) };
        let mut findings = land.check_starts();
        findings
            .extend(map.script.check(map.size(), Content::built_in()).err().map(Finding::Script));
        findings.extend(land.check_reach());

        let hill = land.hill();
        let marches = hill.map(|hill| land.marches(hill)).unwrap_or_default();
        if let Some(hill) = hill.filter(|_| is_unfair(&marches)) {
            findings.push(Finding::Unfair { hill, marches: marches.clone() });
        }
        findings.sort_by_key(Finding::severity);
        Self { findings, hill, marches }
    }

    /// Whether the map cannot be played as it is drawn.
    pub fn has_errors(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity() == Severity::Error)
    }
}

fn is_unfair(marches: &[(Hex, u32)]) -> bool {
    let costs = || marches.iter().map(|(_, cost)| *cost);
    let (least, most) = (costs().min().unwrap_or(0), costs().max().unwrap_or(0));
    most - least > FAIR_LEAD.max(least / 5)
}

struct Land<'a> {
    map: &'a Map,
    costs: Board<Option<NonZeroU8>>,
    finder: Pathfinder,
}

impl<'a> Land<'a> {
    /// The starts that a match can use.
    fn starts(&self) -> &'a [Hex] {
        &self.map.starts[..*self.map.seats().end()]
    }

    fn cost(&self, hex: Hex) -> Option<NonZeroU8> {
        *self.costs.get(hex)?
    }

    fn check_starts(&self) -> Vec<Finding> {
        let (starts, needed) = (self.starts(), *self.map.seats().start());
        let too_few = (starts.len() < needed).then_some(Finding::TooFewStarts { needed });
        let faults = starts.iter().enumerate().filter_map(|(index, &start)| {
            if starts[..index].contains(&start) {
                return Some(Finding::SharedStart(start));
            }
            if self.cost(start).is_none() {
                return Some(Finding::BlockedStart(start));
            }
            let room = self.room(start);
            (room < UnitId::PER_SIDE).then_some(Finding::NoRoom { start, room })
        });
        too_few.into_iter().chain(faults).collect()
    }

    /// A start's share of the ground that its team could line up on.
    fn room(&self, start: Hex) -> usize {
        let mut reach = Reach::default();
        let steps = (UnitId::PER_SIDE * self.starts().len()) as u8;
        reach.explore(start, steps, |hex| self.cost(hex).and(Some(NonZeroU8::MIN)));
        let rivals = self.starts().iter().filter(|it| reach.cost(**it).is_some());
        reach.hexes().len() / rivals.count().max(1)
    }

    fn check_reach(&mut self) -> Vec<Finding> {
        let mut starts = self.starts().to_vec();
        starts.retain(|start| self.cost(*start).is_some());
        let Some(&first) = starts.first() else { return Vec::new() };
        let mut flood = |from: &[Hex]| self.finder.flood(from, |hex| *self.costs.get(hex)?);
        let is_in =
            |reached: &Board<Option<u32>>, hex| reached.get(hex).is_some_and(Option::is_some);

        let mut reached = flood(&[first]);
        let apart = starts.iter().filter(|start| !is_in(&reached, **start));
        let mut findings = Vec::from_iter(apart.map(|&start| Finding::Apart { first, start }));
        if !findings.is_empty() {
            reached = flood(&starts);
        }
        let hill = self.map.hill.filter(|hill| !is_in(&reached, *hill));
        findings.extend(hill.map(Finding::UnreachableHill));
        findings.extend(stranded(&self.map.script, |hex| is_in(&reached, hex)));
        findings
    }

    /// A map with monsters is taken for a quest, which has no hill unless its mode needs one.
    fn hill(&self) -> Option<Hex> {
        let script = &self.map.script;
        if script.has_monsters() && script.mode.unwrap_or_default() == Mode::Skirmish {
            return None;
        }
        self.map.hill.or_else(|| {
            let teams = ready_teams().values().cycle().take(self.starts().len()).cloned();
            let setup = Setup::free_for_all(self.map.clone(), teams, 0.into());
            Layout::new(&setup).ok()?.hill.first().copied()
        })
    }

    fn marches(&mut self, hill: Hex) -> Vec<(Hex, u32)> {
        let starts = self.starts().iter().copied();
        let march = |start| {
            self.cost(start).and(self.cost(hill))?;
            Some((start, self.finder.find(start, hill, |hex| *self.costs.get(hex)?)?))
        };
        starts.filter_map(march).collect()
    }
}

/// What a script puts where no player can walk.
fn stranded(script: &Script, is_reached: impl Fn(Hex) -> bool) -> Vec<Finding> {
    // A monster that is put on a wall appears beside it.
    let monsters = script.all_monsters().filter(|it| !it.hex.area(1).any(&is_reached));
    let monsters = monsters.map(|it| Finding::UnreachableMonster { kind: it.kind, hex: it.hex });
    let loot = script.loot.iter().chain(script.triggers.iter().flat_map(|it| &it.loot));
    let loot = loot.filter(|it| !is_reached(it.hex));
    let loot = loot.map(|it| Finding::UnreachableLoot { item: it.item, hex: it.hex });
    let goals = script.triggers.iter().filter_map(|trigger| match trigger.when {
        When::Zone { hex, radius } if trigger.wins && !hex.area(radius).any(&is_reached) => {
            Some(Finding::UnreachableGoal(hex))
        }
        _ => None,
    });
    monsters.chain(loot).chain(goals).collect()
}

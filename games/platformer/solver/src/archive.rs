//! The runs that are kept, sorted by where they end, and the choice of the next to go on with.

use std::collections::{BTreeSet, HashMap};

use arena_sim::Dice;

use crate::sighting::Sighting;
use crate::tree::Node;

/// The most runs that are kept for one region.
const MOST_ENTRIES: usize = 12;
/// An urgent run that saves so many ticks gives its region a fresh start.
const CLEAR_GAIN: i32 = 12;

/// One way of ranking regions. Each try at one ranks it lower, so that dead ends fade.
#[derive(Clone, Copy)]
pub struct Temper {
    /// What a try costs, in ticks of distance.
    pub boredom: u64,
    /// What a lost heart costs.
    pub caution: u64,
    /// What four ticks of the effort so far cost.
    pub haste: u64,
}

/// A run that is kept.
#[derive(Clone, Copy)]
pub struct Entry {
    pub node: Node,
    pub sighting: Sighting,
    tries: u32,
}

/// A cell, in one situation and state of health.
struct Region {
    entries: Vec<Entry>,
    /// For each temper, how often it has been tried and how it ranks.
    ranks: Vec<(u64, u64)>,
}

impl Region {
    fn best(&self) -> usize {
        (0..self.entries.len()).min_by_key(|&it| self.entries[it].sighting.cost).unwrap_or(0)
    }

    /// The entry whose place a run would take, or the end of the list, if it is worth keeping.
    fn slot_for(&self, new: &Sighting) -> Option<usize> {
        let entries = &self.entries;
        if let Some(twin) = entries.iter().position(|it| it.sighting.variant == new.variant) {
            return (new.cost < entries[twin].sighting.cost).then_some(twin);
        }
        if entries.len() < MOST_ENTRIES {
            return Some(entries.len());
        }
        let best = self.best();
        let others = (0..entries.len()).filter(|it| *it != best);
        let stalest = others.max_by_key(|&it| (entries[it].tries, entries[it].sighting.cost))?;
        let Entry { tries, sighting, .. } = entries[stalest];
        (tries > 0 || new.cost < sighting.cost).then_some(stalest)
    }
}

pub struct Archive {
    tempers: &'static [Temper],
    regions: Vec<Region>,
    /// It is never walked, so its order changes nothing.
    by_key: HashMap<u64, usize>,
    /// The regions by rank, for each temper.
    queues: Vec<BTreeSet<(u64, usize)>>,
    turn: usize,
}

impl Archive {
    pub fn new(tempers: &'static [Temper]) -> Self {
        let queues = vec![BTreeSet::new(); tempers.len()];
        Self { tempers, regions: Vec::new(), by_key: HashMap::new(), queues, turn: 0 }
    }

    pub fn len(&self) -> usize {
        self.regions.len()
    }

    /// Keeps a run if it is new or better, and only then asks for its node.
    pub fn offer(&mut self, sighting: Sighting, node: impl FnOnce() -> Node) {
        let index = *self.by_key.entry(sighting.region).or_insert_with(|| {
            let ranks = vec![(0, 0); self.tempers.len()];
            self.regions.push(Region { entries: Vec::new(), ranks });
            self.regions.len() - 1
        });
        let region = &mut self.regions[index];
        let Some(slot) = region.slot_for(&sighting) else { return };
        let record = region.entries.get(region.best()).map(|it| it.sighting.cost);
        let entry = Entry { node: node(), sighting, tries: 0 };
        match region.entries.get_mut(slot) {
            Some(old) => *old = entry,
            None => region.entries.push(entry),
        }
        let gain = record.map_or(i32::MAX, |record| record - sighting.cost);
        let starts_afresh = sighting.is_urgent && gain >= CLEAR_GAIN;
        for temper in (0..self.tempers.len()).filter(|_| gain > 0) {
            let (tries, _) = self.regions[index].ranks[temper];
            self.rank(index, temper, if starts_afresh { 0 } else { tries });
        }
    }

    /// The tempers take turns. Within a region, the best run and the least tried one do.
    pub fn pick(&mut self, dice: &mut Dice) -> Option<Entry> {
        self.turn = (self.turn + 1) % self.tempers.len();
        let &(_, index) = self.queues[self.turn].first()?;
        self.rank(index, self.turn, self.regions[index].ranks[self.turn].0 + 1);
        let region = &mut self.regions[index];
        let best = region.best();
        let entry = match dice.below(4) {
            0 => &mut region.entries[best],
            _ => region.entries.iter_mut().min_by_key(|it| (it.tries, it.sighting.cost))?,
        };
        entry.tries += 1;
        Some(*entry)
    }

    fn rank(&mut self, index: usize, temper: usize, tries: u64) {
        let (region, queue) = (&mut self.regions[index], &mut self.queues[temper]);
        let Temper { boredom, caution, haste } = self.tempers[temper];
        let Sighting { distance, wounds, effort, .. } = region.entries[region.best()].sighting;
        let rank = u64::from(distance)
            + boredom * tries
            + caution * u64::from(wounds)
            + haste * u64::from(effort) / 4;
        queue.remove(&(region.ranks[temper].1, index));
        queue.insert((rank, index));
        region.ranks[temper] = (tries, rank);
    }
}

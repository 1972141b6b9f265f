//! What a stage remembers of elements that are asleep.

use serde::{Deserialize, Serialize};

use crate::Inventory;

/// A set of small numbers, such as the indices of elements.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Marks(Vec<u64>);

impl Marks {
    /// Whether a number is in the set.
    pub fn has(&self, index: u32) -> bool {
        self.0.get(index as usize / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    /// How many are in it.
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Gives whether it is new.
    pub(crate) fn insert(&mut self, index: u32) -> bool {
        let (word, is_new) = (index as usize / 64, !self.has(index));
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (index % 64);
        is_new
    }

    pub(crate) fn remove(&mut self, index: u32) {
        if let Some(word) = self.0.get_mut(index as usize / 64) {
            *word &= !(1 << (index % 64));
        }
    }
}

/// The channels that have ever been switched. The rest are off.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switches(Vec<Switch>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Switch {
    channel: i32,
    is_on: bool,
    ticks_on: i32,
    ticks_left: Option<i32>,
}

impl Switches {
    /// Whether a channel is on.
    pub fn is_on(&self, channel: i32) -> bool {
        self.find(channel).is_some_and(|switch| switch.is_on)
    }

    /// The channels that are on.
    pub fn on(&self) -> impl Iterator<Item = i32> {
        self.0.iter().filter(|switch| switch.is_on).map(|switch| switch.channel)
    }

    /// The ticks until the first timed channel goes off.
    pub fn ticks_left(&self) -> Option<i32> {
        self.0.iter().filter_map(|switch| switch.ticks_left).min()
    }

    /// The ticks for which a channel has been on, in all.
    pub(crate) fn ticks_on(&self, channel: i32) -> i32 {
        self.find(channel).map_or(0, |switch| switch.ticks_on)
    }

    pub(crate) fn set(&mut self, channel: i32, is_on: bool, ticks_left: Option<i32>) {
        let switch = Switch { channel, is_on, ticks_on: self.ticks_on(channel), ticks_left };
        match self.0.binary_search_by_key(&channel, |it| it.channel) {
            Ok(index) => self.0[index] = switch,
            Err(index) => self.0.insert(index, switch),
        }
    }

    pub(crate) fn tick(&mut self) {
        for switch in self.0.iter_mut().filter(|switch| switch.is_on) {
            switch.ticks_on += 1;
            switch.is_on = switch.ticks_left != Some(1);
            switch.ticks_left = switch.ticks_left.map(|ticks| ticks - 1).filter(|ticks| *ticks > 0);
        }
    }

    fn find(&self, channel: i32) -> Option<&Switch> {
        self.0.iter().find(|switch| switch.channel == channel)
    }
}

/// All that a checkpoint saves and a death puts back. It goes together, so that no death leaves a
/// key spent and its door locked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    /// The elements that are beaten, broken, unlocked or used up.
    pub spent: Marks,
    /// The state of every channel.
    pub switches: Switches,
    /// What is carried.
    pub inventory: Inventory,
}

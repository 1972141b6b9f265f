//! The priority queue of the search for paths.

use crate::Hex;

/// More than a priority can rise in one step: its cost, and as much again in the estimate.
const BUCKETS: usize = 512;
const END: u32 = u32::MAX;

/// A bucket queue: searches take hexes in rising order and step costs are small, so a ring of
/// lists does in constant time what a heap does in logarithmic.
#[derive(Clone, Debug)]
pub(crate) struct Frontier {
    heads: [u32; BUCKETS],
    /// Each hex with the position of the next in its bucket.
    links: Vec<(Hex, u32)>,
    lowest: u32,
    waiting: usize,
}

impl Default for Frontier {
    fn default() -> Self {
        Self { heads: [END; BUCKETS], links: Vec::new(), lowest: 0, waiting: 0 }
    }
}

impl Frontier {
    /// Empties the queue, for a search whose priorities start at `lowest`.
    pub(crate) fn restart(&mut self, lowest: u32) {
        if self.waiting > 0 {
            self.heads.fill(END);
        }
        self.links.clear();
        (self.lowest, self.waiting) = (lowest, 0);
    }

    #[inline]
    pub(crate) fn push(&mut self, hex: Hex, priority: u32) {
        let head = &mut self.heads[priority as usize % BUCKETS];
        self.links.push((hex, *head));
        *head = self.links.len() as u32 - 1;
        self.waiting += 1;
    }

    /// The hex of lowest priority; of several, the latest.
    #[inline]
    pub(crate) fn pop(&mut self) -> Option<(Hex, u32)> {
        self.waiting = self.waiting.checked_sub(1)?;
        while self.heads[self.lowest as usize % BUCKETS] == END {
            self.lowest += 1;
        }
        let head = &mut self.heads[self.lowest as usize % BUCKETS];
        let (hex, next) = self.links[*head as usize];
        *head = next;
        Some((hex, self.lowest))
    }
}

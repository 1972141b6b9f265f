//! Events that wait their turn.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// A first-in, first-out queue of events, each addressed to an object.
///
/// ```
/// let mut queue = arena_sim::EventQueue::default();
/// queue.send("door", "open");
/// queue.send("guard", "wake");
/// assert_eq!(queue.waiting().len(), 2);
/// assert_eq!(queue.receive(), Some(("door", "open")));
/// assert_eq!(queue.receive(), Some(("guard", "wake")));
/// assert!(queue.is_empty());
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EventQueue<Address, Event> {
    waiting: VecDeque<(Address, Event)>,
}

impl<Address, Event> Default for EventQueue<Address, Event> {
    fn default() -> Self {
        Self { waiting: VecDeque::new() }
    }
}

impl<Address, Event> EventQueue<Address, Event> {
    /// Queues `event` for `to`, behind everything already waiting.
    pub fn send(&mut self, to: Address, event: Event) {
        self.waiting.push_back((to, event));
    }

    /// Takes the event that has waited longest.
    pub fn receive(&mut self) -> Option<(Address, Event)> {
        self.waiting.pop_front()
    }

    /// The events that wait, starting with the next to be received.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = &(Address, Event)> {
        self.waiting.iter()
    }

    /// Whether nothing is waiting.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }
}

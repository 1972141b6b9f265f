//! Every run that is worth going on with, as moves that share their beginnings.

use std::collections::BTreeMap;

use arena_platformer_rules::{Game, Setup};
use arena_run::{Buttons, Rules, Script};

/// The most actors in the whole states that are kept, each state counting for some more itself.
const MOST_WEIGHT: usize = 400_000;
const STATE_WEIGHT: usize = 8;
/// The moves between the states that are kept on the way to one that is asked for.
const KEPT_EVERY: usize = 32;

/// Some buttons, held for a while.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub held: Buttons,
    pub ticks: u16,
}

/// The end of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u32);

impl Node {
    /// The run of no moves.
    pub const ROOT: Self = Self(0);
}

/// A node takes eight bytes. Its state is played again from the nearest one that is kept.
pub struct Tree {
    setup: Setup,
    links: Vec<(Node, Move)>,
    /// The states that were asked for lately, and those from before the last clear-out.
    recent: BTreeMap<Node, Game>,
    older: BTreeMap<Node, Game>,
    weight: usize,
}

impl Tree {
    pub fn new(setup: Setup) -> Self {
        let (links, (recent, older)) = (vec![(Node::ROOT, Move::default())], Default::default());
        Self { setup, links, recent, older, weight: 0 }
    }

    pub fn len(&self) -> usize {
        self.links.len()
    }

    pub fn grow(&mut self, from: Node, moves: &[Move]) -> Node {
        moves.iter().fold(from, |parent, next| {
            self.links.push((parent, *next));
            Node(self.links.len() as u32 - 1)
        })
    }

    pub fn script(&self, node: Node) -> Script {
        let mut script = Script::default();
        for node in Vec::from_iter(self.ancestry(node)).into_iter().rev() {
            let Move { held, ticks } = self.link(node).1;
            script.push(ticks.into(), held);
        }
        script
    }

    pub fn state(&mut self, node: Node) -> Game {
        let kept = |node: &Node| self.recent.get(node).or_else(|| self.older.get(node));
        let unplayed = Vec::from_iter(self.ancestry(node).take_while(|it| kept(it).is_none()));
        let known = unplayed.last().map_or(node, |first| self.link(*first).0);
        let mut game = kept(&known).cloned().unwrap_or_else(|| Game::start(&self.setup));
        self.keep(known, &game);
        let mut events = Vec::new();
        for (to_go, node) in unplayed.into_iter().enumerate().rev() {
            let Move { held, ticks } = self.link(node).1;
            (0..ticks).for_each(|_| game.tick(&self.setup, held, &mut events));
            if to_go % KEPT_EVERY == 0 {
                self.keep(node, &game);
            }
        }
        game
    }

    fn keep(&mut self, node: Node, game: &Game) {
        if self.weight > MOST_WEIGHT / 2 {
            (self.older, self.weight) = (std::mem::take(&mut self.recent), 0);
        }
        self.recent.entry(node).or_insert_with(|| {
            self.weight += STATE_WEIGHT + game.actors.len();
            game.clone()
        });
    }

    fn link(&self, node: Node) -> (Node, Move) {
        self.links[node.0 as usize]
    }

    /// A node and all before it, but for the root.
    fn ancestry(&self, node: Node) -> impl Iterator<Item = Node> {
        let all = std::iter::successors(Some(node), |node| Some(self.link(*node).0));
        all.take_while(|node| *node != Node::ROOT)
    }
}

//! Going back to a run that was kept, and playing on from it.

use arena_platformer_rules::{Game, Phase};
use arena_run::Script;
use arena_tiles::CELL;

use crate::archive::{Archive, Entry, Temper};
use crate::expedition::Expedition;
use crate::guide::Place;
use crate::pilot::{Outlook, Pilot};
use crate::route::Route;
use crate::sighting::Sighting;
use crate::tree::{Move, Node, Tree};

/// How often a run that is picked is played on, and for how many moves.
const SORTIES: usize = 3;
const MOVES: usize = 10;
/// What is seen within so many ticks before a death is not kept.
const DOOM: u32 = 14;
/// Past either of these a search is given up for a fresh one, which bounds its memory.
const MOST_NODES: usize = 8_000_000;
const MOST_REGIONS: usize = 150_000;

/// From one that follows the guide to one that tries every region alike.
const EXPLORING: &[Temper] = &[
    Temper { boredom: 6, caution: 400, haste: 1 },
    Temper { boredom: 60, caution: 150, haste: 0 },
    Temper { boredom: 1 << 32, caution: 1 << 32, haste: 0 },
];
/// One that takes pains, and one that gets on.
const RETRACING: &[Temper] = &[
    Temper { boredom: 4, caution: 300, haste: 3 },
    Temper { boredom: 12, caution: 300, haste: 3 },
];

pub struct Search {
    tree: Tree,
    archive: Archive,
    /// A way that is known to win, if the search is for a better run along it.
    route: Option<Route>,
    /// The run that has come nearest to the end.
    furthest: (Sighting, Node),
}

impl Search {
    pub fn new(expedition: &mut Expedition, route: Option<Route>) -> Self {
        let tempers = if route.is_some() { RETRACING } else { EXPLORING };
        let (mut tree, mut archive) = (Tree::new(expedition.setup.clone()), Archive::new(tempers));
        let game = tree.state(Node::ROOT);
        let start = Sighting::default().after(Move::default(), &game, &mut expedition.guide);
        let start = route.as_ref().and_then(|route| route.judge(start)).unwrap_or(start);
        archive.offer(start, || Node::ROOT);
        Self { tree, archive, route, furthest: (start, Node::ROOT) }
    }

    pub fn is_full(&self) -> bool {
        self.tree.len() > MOST_NODES || self.archive.len() > MOST_REGIONS
    }

    /// The end of the run that has come nearest to the end.
    pub fn furthest(&self) -> Sighting {
        self.furthest.0
    }

    /// The buttons of that run.
    pub fn furthest_script(&self) -> Script {
        self.tree.script(self.furthest.1)
    }

    /// Plays on from one run. Gives a script that meets the aim, if it comes on one.
    pub fn advance(&mut self, expedition: &mut Expedition) -> Option<Script> {
        let entry = self.archive.pick(&mut expedition.dice)?;
        let game = self.tree.state(entry.node);
        let won = (0..SORTIES).find_map(|_| self.sortie(expedition, entry, game.clone()))?;
        Some(self.tree.script(won))
    }

    fn sortie(&mut self, expedition: &mut Expedition, from: Entry, mut game: Game) -> Option<Node> {
        let mut pilot = Pilot::new(&mut expedition.dice);
        let (mut moves, mut sightings) = (Vec::new(), Vec::new());
        let mut seen = from.sighting;
        expedition.guide.situation(&game);
        for _ in 0..MOVES {
            let heading = match game.boss().filter(|_| seen.is_fighting()) {
                Some(boss) => (boss.rect().centre() - game.hero.rect().centre()).share(1, CELL),
                None => expedition.guide.heading(seen.situation, seen.place as Place),
            };
            let Expedition { setup, dice, .. } = expedition;
            let outlook = Outlook { level: &setup.level, game: &game, held: seen.held, heading };
            let chosen = pilot.choose(&outlook, dice);
            let Some(played) = expedition.play(&mut game, chosen) else {
                sightings.retain(|it: &Sighting| it.ticks + DOOM < seen.ticks);
                break;
            };
            moves.push(played);
            expedition.unreached.retain(|treasure| !game.found.has(*treasure));
            if game.phase == Phase::Won {
                if expedition.is_met(&game) {
                    return Some(self.tree.grow(from.node, &moves));
                }
                break;
            }
            seen = seen.after(played, &game, &mut expedition.guide);
            sightings.push(seen);
        }
        self.keep(from.node, &moves, &sightings);
        None
    }

    /// Offers the end of each move to the archive. Only the moves that lead to what it takes are
    /// added to the tree.
    fn keep(&mut self, mut node: Node, moves: &[Move], sightings: &[Sighting]) {
        let mut grown = 0;
        for (count, &sighting) in (1..).zip(sightings) {
            let judged = self.route.as_ref().map_or(Some(sighting), |it| it.judge(sighting));
            let Some(sighting) = judged else { continue };
            self.archive.offer(sighting, || {
                node = self.tree.grow(node, &moves[std::mem::replace(&mut grown, count)..count]);
                if sighting.distance < self.furthest.0.distance {
                    self.furthest = (sighting, node);
                }
                node
            });
        }
    }
}

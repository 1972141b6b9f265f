//! Everywhere that a budget of movement points can go.

use std::num::NonZeroU8;

use crate::{Direction, Hex};

/// The hexes within a budget of a start, and the cheapest way to each.
/// Its cost depends on the budget, never on the size of the board.
///
/// ```
/// use std::num::NonZeroU8;
/// use arena_hex::{Hex, Reach};
///
/// let mut reach = Reach::default();
/// reach.explore(Hex::ORIGIN, 5, |_| NonZeroU8::new(2));
/// assert_eq!(reach.hexes().len(), 19);
/// assert_eq!(reach.cost(Hex::from_cell(0, 2)), Some(4));
/// ```
#[derive(Clone, Debug)]
pub struct Reach {
    start: Hex,
    /// The window's cells on each side of the start: one more than the budget can walk.
    margin: i32,
    /// The cost of each hex in a window round the start. The margin stands for any that is too much.
    costs: Vec<u16>,
    reached: Vec<(Hex, u8)>,
    /// For each cost, the latest in `found` that has it.
    latest: Vec<u32>,
    /// Each hex that was tried, with the one before it that has the same cost.
    found: Vec<(Hex, u32)>,
}

const UNTRIED: u16 = u16::MAX;
const NONE: u32 = u32::MAX;
/// Enough for the walk of a turn, so that a new `Reach` seldom has to grow.
const ROOM: usize = 80;

impl Default for Reach {
    fn default() -> Self {
        let (costs, latest) = Default::default();
        let (reached, found) = (Vec::with_capacity(ROOM), Vec::with_capacity(ROOM));
        Self { start: Hex::ORIGIN, margin: 0, costs, reached, latest, found }
    }
}

impl Reach {
    /// Explores from `start`. `entry` gives the cost of stepping into a hex, if one can.
    pub fn explore(&mut self, start: Hex, budget: u8, entry: impl Fn(Hex) -> Option<NonZeroU8>) {
        self.spread(start, budget, entry, |_, _, _| true);
    }

    /// Explores only as much as it takes to find the way to `goal`. The [cost](Self::cost) of the
    /// goal, that of its cheapest neighbours if they leave a point to spare, and the
    /// [ways](Self::way_back) to them are what [`Self::explore`] finds.
    /// Those of other hexes may be dearer, or missing.
    pub fn explore_toward(
        &mut self,
        start: Hex,
        goal: Hex,
        budget: u8,
        entry: impl Fn(Hex) -> Option<NonZeroU8>,
    ) {
        let budget = beeline(start, goal, budget, &entry).unwrap_or(budget);
        self.spread(start, budget, entry, |reach, hex, cost| {
            u32::from(cost) + hex.distance(goal) <= budget.into()
                && reach.costs[reach.index(goal)] == UNTRIED
        });
    }

    /// Dijkstra's search, which steps on only from the hexes of which, with their cost, `leads_on` holds.
    #[inline]
    fn spread(
        &mut self,
        start: Hex,
        budget: u8,
        entry: impl Fn(Hex) -> Option<NonZeroU8>,
        leads_on: impl Fn(&Self, Hex, u8) -> bool,
    ) {
        self.restart(start, budget);
        let (too_much, centre) = (u16::from(budget) + 1, self.index(start));
        let strides = start.neighbours().map(|next| self.index(next).wrapping_sub(centre));
        for cost in 0..=budget {
            let mut link = self.latest[usize::from(cost)];
            while let Some(&(hex, before)) = self.found.get(link as usize) {
                link = before;
                self.reached.push((hex, cost));
                if cost == budget || !leads_on(self, hex, cost) {
                    continue;
                }
                // A step costs the same from every side, so the first way in is the cheapest. A mask
                // of the new neighbours spares six branches that no processor could predict.
                let (index, mut untried) = (self.index(hex), 0_u8);
                for (side, stride) in strides.into_iter().enumerate() {
                    untried |= u8::from(self.costs[index.wrapping_add(stride)] == UNTRIED) << side;
                }
                while untried != 0 {
                    let side = untried.trailing_zeros() as usize;
                    untried &= untried - 1;
                    let next = hex.step(Direction::ALL[side]);
                    let step = entry(next).map_or(too_much, |step| step.get().into());
                    self.note(
                        next,
                        index.wrapping_add(strides[side]),
                        too_much.min(u16::from(cost) + step),
                    );
                }
            }
        }
    }

    /// Every hex reached with its cost, cheapest first. The start is among them.
    pub fn hexes(&self) -> &[(Hex, u8)] {
        &self.reached
    }

    /// What it costs to get to `hex`, if that is within the budget.
    #[inline]
    pub fn cost(&self, hex: Hex) -> Option<u8> {
        let inside = hex.distance(self.start) < self.margin as u32;
        let cost = inside.then(|| self.costs[self.index(hex)])?;
        (i32::from(cost) < self.margin).then_some(cost as u8)
    }

    /// A cheapest way to `goal`, from there backwards, without the start; nothing if it is out of
    /// reach. Among equally cheap ways it keeps near the straight line.
    pub fn way_back(&self, goal: Hex) -> impl Iterator<Item = Hex> {
        let line = goal - self.start;
        let previous = move |hex: &Hex| {
            let steps = Direction::ALL.into_iter().map(|direction| hex.step(direction));
            let ranked = steps.filter_map(|step| {
                let offset = step - self.start;
                Some((self.cost(step)?, (line.x * offset.y - line.y * offset.x).abs(), step))
            });
            ranked.min().map(|(_, _, step)| step)
        };
        std::iter::successors(self.cost(goal).map(|_| goal), previous)
            .take_while(|hex| *hex != self.start)
    }

    fn restart(&mut self, start: Hex, budget: u8) {
        (self.start, self.margin) = (start, i32::from(budget) + 1);
        self.costs.clear();
        self.costs.resize((2 * self.margin as usize + 1).pow(2), UNTRIED);
        self.latest.clear();
        self.latest.resize(self.margin as usize + 1, NONE);
        self.reached.clear();
        self.found.clear();
        self.note(start, self.index(start), 0);
    }

    #[inline]
    fn note(&mut self, hex: Hex, index: usize, cost: u16) {
        self.costs[index] = cost;
        let before =
            std::mem::replace(&mut self.latest[usize::from(cost)], self.found.len() as u32);
        self.found.push((hex, before));
    }

    /// The window is sheared, so that each neighbour is a fixed stride away.
    #[inline]
    fn index(&self, hex: Hex) -> usize {
        let Hex { x, y } = hex - self.start;
        ((((y - x) >> 1) + self.margin) * (2 * self.margin + 1) + x + self.margin) as usize
    }
}

/// The cost of always taking the cheapest step that gets nearer, if that arrives within the budget.
/// The best way costs no more.
fn beeline(
    start: Hex,
    goal: Hex,
    budget: u8,
    entry: impl Fn(Hex) -> Option<NonZeroU8>,
) -> Option<u8> {
    let (mut hex, mut left) = (start, budget);
    for distance in (0..start.distance(goal)).rev() {
        let nearer = hex.neighbours().into_iter().filter(|next| next.distance(goal) == distance);
        let (cost, next) = nearer.filter_map(|next| Some((entry(next)?, next))).min()?;
        (hex, left) = (next, left.checked_sub(cost.get())?);
    }
    Some(budget - left)
}

//! The fast routines against plain ones that are written another way.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU8;

use arena_hex::{
    Bearing, Board, Direction, FieldOfView, Hex, MAX_RADIUS, Passage, Pathfinder, Reach, Size,
    WALL, obstruction, trace,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SIDE: usize = 16;

fn hex(text: &str) -> Hex {
    text.parse().expect("a hex")
}

/// Where the segment is inside `hex` or on its border, found by clipping it against the six
/// sides: the start of that stretch, and whether it lies along a side.
fn clip(from: Hex, to: Hex, hex: Hex) -> Option<((i64, i64), bool)> {
    let plane = |offset: Hex| (3 * i64::from(offset.x()), i64::from(offset.y()));
    let (start, line) = (plane(from - hex), plane(to - from));
    let (mut enters, mut leaves, mut along_side) = ((0, 1), (1, 1), false);
    let before = |a: (i64, i64), b: (i64, i64)| a.0 * b.1 < b.0 * a.1;
    for (x, y, limit) in [(0, 1, 1), (0, -1, 1), (1, 1, 2), (1, -1, 2), (-1, 1, 2), (-1, -1, 2)] {
        let (room, speed) = (limit - x * start.0 - y * start.1, x * line.0 + y * line.1);
        match speed {
            0 if room < 0 => return None,
            0 => along_side |= room == 0,
            1.. if before((room, speed), leaves) => leaves = (room, speed),
            ..0 if before(enters, (-room, -speed)) => enters = (-room, -speed),
            _ => {}
        }
    }
    before(enters, leaves).then_some((enters, along_side))
}

fn plain_trace(from: Hex, to: Hex) -> Vec<Passage> {
    let near = from.area(from.distance(to) as u8);
    let mut met: Vec<_> = near.filter_map(|hex| Some((clip(from, to, hex)?, hex))).collect();
    met.sort_by(|((a, _), one), ((b, _), other)| (a.0 * b.1, one).cmp(&(b.0 * a.1, other)));
    let mut met = met.into_iter();
    std::iter::from_fn(|| match met.next()? {
        ((_, false), hex) => Some(Passage::Crossed(hex)),
        ((_, true), hex) => Some(Passage::Edge(hex, met.next()?.1)),
    })
    .collect()
}

fn plain_depth(board: &Board<u8>, from: Hex, to: Hex) -> u32 {
    let values = plain_trace(from, to).into_iter().map(|passage| match passage {
        Passage::Crossed(hex) if hex == from || hex == to => 0,
        Passage::Crossed(hex) => u32::from(board.blocking(hex)),
        Passage::Edge(one, other) => u32::from(board.blocking(one).min(board.blocking(other))),
    });
    from.distance(to) + values.sum::<u32>().min(255)
}

/// Relaxes every hex until nothing improves.
fn plain_costs(board: &Board<u8>, start: Hex) -> BTreeMap<Hex, u32> {
    let mut costs = BTreeMap::from([(start, 0)]);
    loop {
        let before = costs.clone();
        for (hex, cost) in &before {
            for next in hex.neighbours() {
                if let Some(step) = entry(board, next) {
                    let best = costs.entry(next).or_insert(u32::MAX);
                    *best = (*best).min(cost + u32::from(step.get()));
                }
            }
        }
        if costs == before {
            return costs;
        }
    }
}

fn entry(board: &Board<u8>, hex: Hex) -> Option<NonZeroU8> {
    NonZeroU8::new(board.blocking(hex).wrapping_add(1))
}

fn cost_of_way(board: &Board<u8>, start: Hex, way_back: impl Iterator<Item = Hex>) -> u32 {
    let way: Vec<Hex> = way_back.chain([start]).collect();
    assert!(way.windows(2).all(|step| step[0].distance(step[1]) == 1), "{way:?} has a gap");
    way.windows(2).map(|step| u32::from(entry(board, step[0]).expect("walkable").get())).sum()
}

fn seen(origin: Hex, radius: u8, blocking: impl Fn(Hex) -> u8) -> BTreeMap<Hex, u8> {
    let mut sight = FieldOfView::default();
    sight.look(origin, radius, blocking);
    sight.visible().collect()
}

fn any_hex() -> impl Strategy<Value = Hex> {
    (0..SIDE as i32, 0..SIDE as i32).prop_map(|(column, row)| Hex::from_cell(column, row))
}

fn any_board() -> impl Strategy<Value = Board<u8>> {
    let value = prop_oneof![12 => Just(0), 4 => 1..4_u8, 1 => any::<u8>(), 3 => Just(WALL)];
    prop::collection::vec(value, SIDE * SIDE).prop_map(|mut values| {
        Board::from_fn(Size::new(SIDE, SIDE).expect("a size"), |_| values.pop().expect("enough"))
    })
}

#[test]
fn every_line_within_sight_is_the_clipped_segment() {
    let from = hex("-7,3");
    for to in from.area(30) {
        assert_eq!(trace(from, to).collect::<Vec<_>>(), plain_trace(from, to), "to {to}");
    }
}

#[test]
fn a_shallow_line_crosses_four_hexes() {
    let expected = ["0,0", "1,1", "2,0", "3,1"].map(|text| Passage::Crossed(hex(text)));
    assert_eq!(trace(hex("0,0"), hex("3,1")).collect::<Vec<_>>(), expected);
}

#[test]
fn an_area_is_every_hex_within_the_distance() {
    let centre = hex("9,15");
    let everything = Size::new(20, 20).unwrap().hexes();
    let within: BTreeSet<_> = everything.filter(|hex| hex.distance(centre) <= 5).collect();
    assert_eq!(centre.area(5).collect::<BTreeSet<_>>(), within);
    assert_eq!(centre.area(5).count(), 91);
}

#[test]
fn neighbours_are_three_in_front_two_beside_and_one_behind() {
    use Bearing::{Behind, Front, Side};
    for facing in Direction::ALL {
        let bearing = |sixths| facing.bearing(Hex::ORIGIN, facing.turned(sixths).offset().times(4));
        assert_eq!([0, 1, 2, 3, 4, 5].map(bearing), [Front, Front, Side, Behind, Side, Front]);
    }
    assert_eq!(Direction::Up.bearing(Hex::ORIGIN, hex("2,0")), Side);
    assert_eq!(Direction::Up.bearing(Hex::ORIGIN, hex("1,3")), Behind);
}

#[test]
fn text_that_is_not_a_hex_is_refused() {
    for text in ["", "3", "1,2", "a,b", "1,1,1", "99999,1"] {
        assert!(text.parse::<Hex>().is_err(), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn vision_is_the_plain_rule(board in any_board(), origin in any_hex(), radius in 0..13_u8) {
        let expected: BTreeMap<_, _> = (origin.area(radius))
            .map(|hex| (hex, plain_depth(&board, origin, hex)))
            .filter(|(_, depth)| *depth <= radius.into())
            .map(|(hex, depth)| (hex, depth as u8))
            .collect();
        prop_assert_eq!(seen(origin, radius, |hex| board.blocking(hex)), expected);
    }

    #[test]
    fn obstruction_is_the_plain_sum(board in any_board(), from in any_hex(), to in any_hex()) {
        let found = obstruction(from, to, |hex| board.blocking(hex));
        prop_assert_eq!(from.distance(to) + u32::from(found), plain_depth(&board, from, to));
    }

    #[test]
    fn obstruction_is_the_same_sum_at_the_edge_of_sight(board in any_board(), step in 0..180_usize) {
        let haze = |hex: Hex| board.blocking(Hex::from_cell(hex.x() & 15, hex.row() & 15)) % 4;
        for to in [MAX_RADIUS, MAX_RADIUS + 1].map(|it| Hex::ORIGIN.ring(it).nth(step).unwrap()) {
            let sum: u8 = trace(Hex::ORIGIN, to).between().map(|it| it.least(haze)).sum();
            prop_assert_eq!(obstruction(Hex::ORIGIN, to, haze), sum);
        }
    }

    #[test]
    fn sight_is_symmetric(board in any_board(), origin in any_hex(), radius in 0..=30_u8) {
        let look = |from| seen(from, radius, |hex| board.blocking(hex));
        let from_origin = look(origin);
        for other in board.size().hexes() {
            prop_assert_eq!(from_origin.get(&other).copied(), look(other).remove(&origin));
        }
    }

    #[test]
    fn sight_is_the_same_anywhere(board in any_board(), origin in any_hex(), shift in any_hex()) {
        let here = seen(origin, 12, |hex| board.blocking(hex));
        let there = seen(origin - shift, 12, |hex| board.blocking(hex + shift));
        prop_assert!(there.into_iter().map(|(hex, depth)| (hex + shift, depth)).eq(here));
    }

    #[test]
    fn no_line_passes_a_joined_wall(board in any_board(), from in any_hex()) {
        // Whatever walls cut off on foot, they cut off from sight.
        let walls = Board::from_fn(board.size(), |hex| {
            let wall = hex != from && board.blocking(hex) > 0 || hex.distance(from) == 6;
            if wall { WALL } else { 0 }
        });
        let joined = plain_costs(&walls, from);
        for (to, _) in walls.iter().filter(|(hex, wall)| **wall == 0 && !joined.contains_key(hex)) {
            prop_assert_eq!(obstruction(from, to, |hex| walls.blocking(hex)), WALL);
        }
    }

    #[test]
    fn reach_is_the_plain_search(board in any_board(), start in any_hex(), budget in 0..20_u8) {
        let mut reach = Reach::default();
        reach.explore(Hex::ORIGIN, 7, |_| Some(NonZeroU8::MIN));
        reach.explore(start, budget, |hex| entry(&board, hex));
        let mut expected = plain_costs(&board, start);
        expected.retain(|_, cost| *cost <= budget.into());
        prop_assert_eq!(reach.hexes().len(), expected.len());
        for hex in board.size().hexes() {
            prop_assert_eq!(reach.cost(hex).map(u32::from), expected.get(&hex).copied());
        }
        for (hex, cost) in expected {
            prop_assert_eq!(cost_of_way(&board, start, reach.way_back(hex)), cost);
        }
    }

    #[test]
    fn a_reach_toward_a_goal_finds_the_same_way(
        board in any_board(),
        start in any_hex(),
        budget in 0..20_u8,
    ) {
        let (mut whole, mut narrow) = (Reach::default(), Reach::default());
        whole.explore(start, budget, |hex| entry(&board, hex));
        let way = |reach: &Reach, hex| (reach.cost(hex), Vec::from_iter(reach.way_back(hex)));
        for goal in board.size().hexes().filter(|goal| *goal != start) {
            narrow.explore_toward(start, goal, budget, |hex| entry(&board, hex));
            prop_assert_eq!(way(&narrow, goal), way(&whole, goal));
            let way_beside = |reach: &Reach| {
                let costs = goal.neighbours().map(|hex| Some((reach.cost(hex)?, hex)));
                let cheapest = costs.into_iter().flatten().min();
                cheapest.filter(|(cost, _)| *cost < budget).map(|(_, hex)| way(reach, hex))
            };
            prop_assert_eq!(way_beside(&narrow), way_beside(&whole));
        }
    }

    #[test]
    fn paths_are_shortest(board in any_board(), start in any_hex()) {
        let expected = plain_costs(&board, start);
        let mut finder = Pathfinder::new(board.size());
        let flood = finder.flood(&[start], |hex| entry(&board, hex));
        for (goal, flooded) in flood.iter() {
            prop_assert_eq!(*flooded, expected.get(&goal).copied());
            prop_assert_eq!(finder.find(start, goal, |hex| entry(&board, hex)), *flooded);
            let walked = cost_of_way(&board, start, finder.way_back(goal));
            prop_assert_eq!(walked, flooded.unwrap_or(0));
        }
    }
}

//! The shortest path.

use std::ops::RangeInclusive;

use arena_hex::{Hex, Pathfinder};
use hexx::algorithms::a_star;
use pathfinding::prelude::astar;

use super::{Ground, QUESTIONS, from_peer, to_peer};
use crate::figure::Figure;
use crate::timer::{Race, Timer, lead};

const DISTANCES: RangeInclusive<u32> = 10..=60;

pub fn measure(timer: &mut Timer) -> Vec<Figure> {
    let [[walls_hexx, walls], [graded_hexx, graded]] = Ground::both().map(|it| races(timer, it));
    vec![
        lead("path_vs_hexx", 4.0, &[walls_hexx, graded_hexx]),
        lead("path_vs_pathfinding", 2.0, &[walls, graded]),
    ]
}

/// Against hexx, and against pathfinding. Each side gives the whole path in a new vector.
fn races(timer: &mut Timer, mut ground: Ground) -> [Race; 2] {
    let mut finder = Pathfinder::new(ground.costs.size());
    let trips = trips(&mut ground, &mut finder);
    let mut ours = |&[start, goal]: &[Hex; 2]| {
        finder.find(start, goal, |hex| ground.cost(hex))?;
        let mut path = Vec::from_iter(finder.way_back(goal).chain([start]));
        path.reverse();
        Some(path)
    };
    let hexx =
        |trip: &[Hex; 2]| a_star(to_peer(trip[0]), to_peer(trip[1]), |_, to| ground.peer_cost(to));
    let pathfinding = |&[start, goal]: &[Hex; 2]| {
        let step = |hex| Some((hex, u32::from(ground.cost(hex)?.get())));
        let steps = |hex: &Hex| hex.neighbours().into_iter().filter_map(step);
        astar(&start, steps, |hex| hex.distance(goal), |hex| *hex == goal)
    };

    for trip in &trips {
        let cost = |path: Option<Vec<Hex>>| checked_cost(&ground, *trip, &path.expect("a path"));
        let least = cost(pathfinding(trip).map(|(path, _)| path));
        assert_eq!(cost(ours(trip)), least);
        assert_eq!(cost(hexx(trip).map(|path| path.into_iter().map(from_peer).collect())), least);
    }
    let name = ground.name;
    let ours = timer.each(&format!("path, {name}"), &trips, ours);
    let hexx = timer.each(&format!("path, {name}, hexx"), &trips, hexx);
    let pathfinding = timer.each(&format!("path, {name}, pathfinding"), &trips, pathfinding);
    [hexx, pathfinding].map(|peer| Race { ground: name, ours, peer })
}

/// Starts and goals that have a way between them.
fn trips(ground: &mut Ground, finder: &mut Pathfinder) -> Vec<[Hex; 2]> {
    let attempt = || {
        let [start, goal] = [ground.open_hex(), ground.open_hex()];
        let is_fit = DISTANCES.contains(&start.distance(goal))
            && finder.find(start, goal, |hex| ground.cost(hex)).is_some();
        is_fit.then_some([start, goal])
    };
    std::iter::repeat_with(attempt).flatten().take(QUESTIONS / 4).collect()
}

/// The cost of a path, which must lead step by step from the start to the goal.
fn checked_cost(ground: &Ground, trip: [Hex; 2], path: &[Hex]) -> u32 {
    assert_eq!([path[0], path[path.len() - 1]], trip);
    assert!(path.windows(2).all(|step| step[0].distance(step[1]) == 1));
    path[1..].iter().map(|hex| u32::from(ground.cost(*hex).expect("no wall").get())).sum()
}

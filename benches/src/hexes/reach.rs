//! Every hex within some movement points.

use std::collections::HashSet;

use arena_hex::{Hex, Reach};
use hexx::algorithms::field_of_movement;

use super::{Ground, to_peer};
use crate::figure::Figure;
use crate::timer::{Race, Timer, lead};

const POINTS: u8 = 8;

pub fn measure(timer: &mut Timer) -> Vec<Figure> {
    vec![lead("reach_vs_hexx", 20.0, &Ground::both().map(|ground| race(timer, ground)))]
}

fn race(timer: &mut Timer, mut ground: Ground) -> Race {
    let starts = ground.open_hexes();
    let ours = |reach: &mut Reach, start: Hex| reach.explore(start, POINTS, |hex| ground.cost(hex));
    // hexx adds 1 to every cost.
    let extra = |hex| Some(ground.peer_cost(hex)? - 1);
    let peer = |start: &Hex| field_of_movement(to_peer(*start), POINTS.into(), extra);

    let mut reach = Reach::default();
    for start in &starts {
        ours(&mut reach, *start);
        assert_eq!(HashSet::from_iter(reach.hexes().iter().map(|it| to_peer(it.0))), peer(start));
    }
    Race {
        ground: ground.name,
        ours: timer.each(&format!("reach, {}", ground.name), &starts, |start| {
            ours(std::hint::black_box(&mut reach), *start);
        }),
        peer: timer.each(&format!("reach, {}, hexx", ground.name), &starts, peer),
    }
}

//! The field of view.

use std::collections::HashSet;

use arena_hex::{Direction, FieldOfView, Hex, WALL, trace};
use hexx::algorithms::range_fov;

use super::{Ground, from_peer, to_peer};
use crate::figure::Figure;
use crate::timer::{Race, Timer, lead};

const RADIUS: u8 = 10;

pub fn measure(timer: &mut Timer) -> Vec<Figure> {
    vec![lead("vision_vs_hexx", 12.0, &Ground::both().map(|ground| race(timer, ground)))]
}

fn race(timer: &mut Timer, mut ground: Ground) -> Race {
    let eyes = ground.open_hexes();
    let blocking = |hex| ground.blocking.blocking(hex);
    let mut sight = FieldOfView::default();
    let mut ours = |eye: Hex, seen: &mut Vec<Hex>| {
        sight.look(eye, RADIUS, blocking);
        seen.clear();
        seen.extend(sight.visible().map(|(hex, _)| hex));
    };
    // hexx knows no partial cover, so only walls stop it.
    let peer =
        |eye: &Hex| range_fov(to_peer(*eye), RADIUS.into(), |it| blocking(from_peer(it)) == WALL);

    let mut seen = Vec::new();
    for &eye in &eyes {
        ours(eye, &mut seen);
        assert_eq!(seen, plainly_seen(eye, blocking));
        check_peer(eye, &peer(&eye), blocking);
    }
    Race {
        ground: ground.name,
        ours: timer.each(&format!("vision, {}", ground.name), &eyes, |eye| {
            ours(*eye, std::hint::black_box(&mut seen));
        }),
        peer: timer.each(&format!("vision, {}, hexx", ground.name), &eyes, peer),
    }
}

fn plainly_seen(eye: Hex, blocking: impl Fn(Hex) -> u8) -> Vec<Hex> {
    let depth = |hex: Hex| {
        let between = trace(eye, hex).between().map(|it| u32::from(it.least(&blocking)));
        eye.distance(hex) + between.sum::<u32>()
    };
    eye.area(RADIUS).filter(|hex| depth(*hex) <= u32::from(RADIUS)).collect()
}

/// hexx draws its lines by another rule, so this checks what any rule agrees on: it sees nothing
/// too far or inside a wall, and along each of the six straight rows it sees up to the first wall.
fn check_peer(eye: Hex, seen: &HashSet<hexx::Hex>, blocking: impl Fn(Hex) -> u8) {
    let is_open = |hex: &Hex| eye.distance(*hex) <= u32::from(RADIUS) && blocking(*hex) != WALL;
    assert!(seen.iter().all(|hex| is_open(&from_peer(*hex))));
    for direction in Direction::ALL {
        let row = std::iter::successors(Some(eye), |hex| Some(hex.step(direction)));
        assert!(row.take_while(is_open).all(|hex| seen.contains(&to_peer(hex))));
    }
}

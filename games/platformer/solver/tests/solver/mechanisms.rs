//! Each thing that a stage may ask of a player.

use arena_platformer_rules::{Event, Kind, Stance};
use arena_platformer_solver::{Aim, Solver};

use crate::{AMPLE, BRIEF, events_of_win, fair_share, search, setup, stage, without};

fn solve(name: &str) -> Vec<Event> {
    events_of_win(&search(stage(name), Aim::default(), AMPLE))
}

#[test]
fn a_stage_is_solved_with_the_element_that_it_needs_and_not_without() {
    for (name, needed) in [
        ("lift", "lift"),
        ("switched-lift", "button"),
        ("blinkers", "blinker"),
        ("key", "key"),
        ("edges", "whirl"),
        ("timed-gate", "button"),
        ("toggles", "button"),
        ("target", "target"),
        ("keg", "keg"),
        ("fizzpod", "fizzpod"),
        ("buried-target", "fizzpod"),
        ("spring", "spring"),
        ("wind", "wind"),
        ("water", "water"),
        ("stomps", "bee"),
    ] {
        let nodes = fair_share(stage(name));
        assert!(!search(without(stage(name), needed), Aim::default(), nodes).is_solved, "{name}");
    }
}

#[test]
fn each_hero_uses_their_own_moves() {
    assert!(solve("pound").contains(&Event::Began(Stance::Pound)));
    assert!(solve("dash").contains(&Event::Began(Stance::Dash)));
    let events = solve("climb-and-glide");
    assert!(events.contains(&Event::WallJumped));
    assert!(events.iter().filter(|it| matches!(it, Event::Swapped(_))).count() >= 2);
}

#[test]
fn each_boss_is_beaten_unhurt() {
    for name in ["boar", "moth", "yeti", "baron"] {
        let events =
            events_of_win(&search(stage(name), Aim { unhurt: true, collect: false }, AMPLE));
        let boss = Kind::named(name).unwrap();
        assert!(events.iter().any(|it| matches!(it, Event::Ended { kind, .. } if *kind == boss)));
        assert!(!events.contains(&Event::Hurt), "{name}");
    }
}

#[test]
fn climbing_a_wall_that_reaches_the_top_is_no_progress() {
    assert_eq!(Solver::new(setup(stage("tower"))).step(BRIEF).percent, 0);
}

//! What each hero can do, and what they carry.

use HeroKind::{Burr, Pip, Tuft};

use crate::*;

#[test]
fn swap_goes_round_the_heroes_that_the_stage_allows() {
    let mut stage = stage("0|#", "");
    stage.heroes = vec![Burr, Pip];
    let mut trial = Trial::new(stage);
    trial.play("9 swap, 1, 1 swap");
    assert_eq!(trial.events, [Event::Swapped(Pip), Event::Swapped(Burr)]);
}

#[test]
fn a_seed_stops_at_the_first_foe_and_a_flame_goes_on() {
    let legend = "p = 'pepper', s = { kind = 'spitter', period = 3000 }";
    let mut trial = street("0p...sss", legend);
    trial.play("1 action, 60");
    assert_eq!((trial.count("spitter"), trial.game.memory.inventory.seeds), (2, 4));
    trial.play("12 right, 1 item, 60");
    assert_eq!(trial.count("spitter"), 0);
}

#[test]
fn seeds_run_out_and_grow_back() {
    let mut trial = street("0.s", "s = { kind = 'seeds', count = 3 }");
    trial.play(&"1 action, 15,".repeat(6));
    assert_eq!((trial.game.memory.inventory.seeds, trial.times(Event::Lacked)), (0, 1));
    trial.walk_to(2);
    assert_eq!(trial.game.memory.inventory.seeds, 3);
    trial.play("600");
    assert_eq!(trial.game.memory.inventory.seeds, 6);
}

#[test]
fn a_pound_breaks_a_whole_column_of_cracks_and_a_seed_breaks_none() {
    let mut trial = Trial::of_rows(&under(3, "0c|c#|c#|c#|##"), "c = 'crack'");
    trial.play("1 action, 20");
    assert_eq!(trial.count("crack"), 4);
    trial.play("8 jump, 1 down action, 40");
    assert_eq!((trial.hero().bottom(), trial.times(Event::Pounded)), (7 * CELL, 1));
}

#[test]
fn tuft_glides_more_than_twice_as_far_and_flutters_once_a_jump() {
    let leap = |kind| {
        let mut trial = street("0", "").with_hero(kind);
        trial.play("20 right, 1 right jump");
        trial.until("right jump", |game| game.hero.body.is_grounded)
    };
    assert!(leap(Tuft) > 2 * leap(Pip));
    let mut trial = street("0", "").with_hero(Tuft);
    let height = rise(trial.hero(), &trial.play("20 jump, 1 action, 14, 1 action, 20"));
    assert!((5 * CELL..6 * CELL).contains(&height), "{height}");
    assert_eq!(trial.times(Event::Began(Stance::Flutter)), 1);
}

#[test]
fn only_tuft_rides_an_updraft() {
    let trial =
        Trial::of_rows(&format!("w|{}0|#", ".|".repeat(11)), "w = { kind = 'wind', height = 13 }");
    let height = |kind| rise(trial.hero(), &trial.clone().with_hero(kind).play("200 jump"));
    assert!(height(Tuft) > 12 * CELL && height(Pip) < 4 * CELL);
}

#[test]
fn burr_dashes_through_cracks_and_foes_unhurt() {
    let legend = "c = 'crack', s = { kind = 'spitter', period = 3000 }";
    let mut trial = street("0ccs", legend).with_hero(Burr);
    trial.play("1 action, 30");
    assert_eq!((trial.game.actors.len(), trial.health()), (0, 3));
}

#[test]
fn only_burr_climbs_a_shaft_and_nobody_climbs_the_edge() {
    let trial = Trial::of_rows(&format!("{}.#0.#|#####", ".#..#|".repeat(20)), "");
    let zigzag = "16 right jump, 1 right, 16 left jump, 1 left,".repeat(6);
    let height = |kind| rise(trial.hero(), &trial.clone().with_hero(kind).play(&zigzag));
    assert!(height(Burr) > 15 * CELL && height(Pip) < 5 * CELL);
    let mut edge = street("0", "").with_hero(Burr);
    edge.play(&"16 left jump, 1 left,".repeat(6));
    assert_eq!(edge.times(Event::WallJumped), 0);
}

#[test]
fn items_are_chosen_and_used() {
    let mut trial = street("0bh.......x", "b = 'berry', h = 'hourglass', x = 'beetle'");
    trial.walk_to(2);
    let stopped = trial.actor("beetle").rect();
    trial.play("1 down item, 1, 1 down item, 1, 1 item, 200");
    assert!((trial.actor("beetle").rect().x - stopped.x).abs() < 10);
    trial.play("1 item, 1, 1 item");
    assert_eq!((trial.health(), trial.times(Event::Lacked)), (5, 1));
    assert_eq!(trial.times(Event::Chose(Item::Berry)), 1);
}

#[test]
fn a_bubble_takes_one_hit_and_a_heart_may_be_for_one_hero() {
    let mut trial =
        street("0hbu", "h = { kind = 'heart', for = 'tuft' }, b = 'bubble', u = 'urchin'");
    trial.walk_to(5);
    assert_eq!((trial.health(), trial.times(Event::Popped), trial.count("heart")), (3, 1, 1));
    trial.play("1 swap");
    trial.walk_to(0);
    assert_eq!(trial.health(), 4);
}

#[test]
fn a_fizzpod_bursts_harmlessly_breaks_cracks_and_grows_back() {
    let mut trial = street("0f..c", "f = { kind = 'fizzpod', seconds = 2 }, c = 'crack'");
    trial.play("140 right");
    assert_eq!((trial.count("crack"), trial.health()), (0, 3));
    assert_eq!(trial.actor("fizzpod").pose, Pose::Idle);
}

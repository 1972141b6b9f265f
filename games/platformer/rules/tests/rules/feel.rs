//! Running and jumping, which are the same for all three heroes.

use crate::*;

fn each_hero(trial: Trial) -> [Trial; 3] {
    HeroKind::ALL.map(|kind| trial.clone().with_hero(kind))
}

#[test]
fn the_hero_starts_at_rest_on_the_bottom_of_the_entrance() {
    let mut trial = street("..0", "");
    assert_eq!(trial.hero(), Rect::new(72, 328, 16, 24));
    assert_eq!(trial.play("30"), [trial.hero(); 30]);
}

#[test]
fn a_run_is_four_and_a_quarter_pixels_a_tick_and_stops_within_half_a_cell() {
    for mut trial in each_hero(street("0", "")) {
        let path = trial.play("110 right, 20");
        assert_eq!(path[109].x - path[9].x, 425);
        assert!(path[129].x - path[109].x < CELL / 2);
    }
}

#[test]
fn a_tap_hops_under_a_cell_and_a_half_and_a_held_jump_rises_far_more() {
    for trial in each_hero(street("0", "")) {
        let height = |steps| rise(trial.hero(), &trial.clone().play(steps));
        let taps =
            [height("1 jump, 60"), height("2 jump, 60"), height("20 right, 1 right jump, 60")];
        assert!(taps.iter().all(|tap| (16..48).contains(tap)), "{taps:?}");
        // 3.2 and 4.5 cells are the least; 4 and 5 must stay out of reach.
        let (standing, running) = (height("60 jump"), height("20 right, 60 right jump"));
        assert!((103..128).contains(&standing), "{standing}");
        assert!((144..160).contains(&running), "{running}");
    }
}

#[test]
fn a_running_jump_carries_over_six_cells() {
    let mut trial = street("0", "");
    let from = trial.play("20 right")[19];
    trial.play("1 right jump");
    trial.until("right jump", |game| game.hero.body.is_grounded);
    let length = trial.hero().x - from.x;
    assert!((6 * CELL..7 * CELL).contains(&length), "{length}");
}

#[test]
fn a_jump_works_for_six_ticks_after_a_ledge() {
    let mut trial = Trial::of_rows(&format!("0.........|###|{}", ".|".repeat(9)), "");
    trial.until("right", |game| !game.hero.body.is_grounded);
    let jumps_in = |tick: u32| {
        let mut trial = trial.clone();
        trial.play(&format!("{} right, 1 right jump", tick - 1));
        trial.times(Event::Jumped) == 1
    };
    assert_eq!([1, 6, 7].map(jumps_in), [true, true, false]);
}

#[test]
fn a_press_is_kept_for_nine_ticks_before_a_landing() {
    let trial = Trial::of_rows(&format!("0|{}#", ".|".repeat(8)), "");
    let landing = trial.clone().until("", |game| game.hero.body.is_grounded);
    let jumps = |early: i32| {
        let mut trial = trial.clone();
        trial.play(&format!("{}, 30 jump", landing - early - 1));
        trial.times(Event::Jumped) == 1
    };
    assert_eq!([0, 9, 10].map(jumps), [true, true, false]);
}

#[test]
fn a_head_is_nudged_round_the_corner_of_a_ceiling() {
    let height = |x| {
        let mut trial = Trial::of_rows(&under(4, "#|.|..0|###"), "");
        trial.put(Point::new(x + 8, 7 * CELL));
        let from = trial.play("1")[0];
        rise(from, &trial.play("40 jump"))
    };
    assert!(height(25) > 3 * CELL);
    assert_eq!(height(24), 40);
}

#[test]
fn down_and_jump_drops_through_one_floor_only() {
    let mut trial = Trial::of_rows("0|=|=|#", "");
    trial.play("1 down jump, 30");
    assert_eq!(trial.hero().bottom(), 2 * CELL);
}

#[test]
fn ice_slides_sap_slows_and_a_belt_and_a_wind_carry() {
    let distance = |legend: &str, steps| street("x0", legend).play(steps).last().unwrap().x - 40;
    let (plain, zone) = ("x = 'scenery'", |kind| format!("x = {{ kind = '{kind}', width = 50 }}"));
    assert!(distance(&zone("ice"), "60 right, 120") > distance(plain, "60 right, 120") + 3 * CELL);
    assert!(distance(&zone("sap"), "60 right") < distance(plain, "60 right") / 2);
    assert_eq!(distance("x = { kind = 'wind', width = 50, facing = 'right' }", "30"), 60);
    let mut belt = Trial::of_rows(".0...|c", "c = 'conveyor'");
    assert_eq!(belt.play("20")[19], Rect::new(80, 8, 16, 24));
}

#[test]
fn the_hero_sinks_slowly_swims_up_and_leaps_out_of_water() {
    let rows = under(3, "w..#|...#|...#|0..#|####");
    let mut trial = Trial::of_rows(&rows, "w = { kind = 'water', width = 3, height = 4 }");
    let path = trial.play(&"14 jump, 2,".repeat(5));
    assert!(path.iter().any(|rect| rect.bottom() < 2 * CELL), "{path:?}");
    trial.until("", |game| game.hero.is_wet);
    let path = trial.play("20");
    assert!(path[19].y - path[9].y <= 20 && trial.times(Event::Splashed) >= 3);
}

#[test]
fn wind_under_water_is_a_current_and_a_switched_one_starts_still() {
    let climb = |channel: u8| {
        let water = "w = { kind = 'water', width = 3, height = 7 }";
        let wind = format!("{{ kind = 'wind', height = 7, facing = 'up', channel = {channel} }}");
        let mut trial = Trial::of_rows("wx|.|.|.|.|.|.0.|###", &format!("{water}, x = {wind}"));
        rise(trial.hero(), &trial.play("40"))
    };
    assert!(climb(0) > 3 * CELL);
    assert_eq!(climb(1), 0);
}

#[test]
fn a_tap_is_enough_to_kick_off_a_wall() {
    let mut trial = Trial::of_rows(&format!("{}0..#|####", "...#|".repeat(9)), "");
    trial = trial.with_hero(HeroKind::Burr);
    trial.play("30 right, 30 right jump, 2 right");
    assert!(rise(trial.hero(), &trial.play("1 jump, 20")) > 2 * CELL);
}

#[test]
fn a_hero_who_pushes_against_a_wall_stands_still() {
    let mut trial = street("0.#", "");
    trial.play("40 right");
    for _ in 0..6 {
        trial.play("1 right");
        assert_eq!(trial.game.hero.stance, Stance::Idle);
    }
}

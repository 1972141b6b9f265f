//! What players of such games report.

use crate::*;

/// The fastest that the hero falls: Pip's pound.
const POUND: &str = "1 down action, 90";

#[test]
fn no_fall_passes_a_thin_floor() {
    for floor in ["=", "b", "l"] {
        for lift in 0..14 {
            let rows = format!("0|{}{floor}.|.", ".|".repeat(12));
            let mut trial = Trial::of_rows(&rows, "b = 'branch', l = 'lift'");
            trial.put(Point::new(16, 32 - lift));
            trial.play(POUND);
            assert_eq!(trial.hero().bottom(), 13 * CELL);
        }
    }
}

#[test]
fn no_speed_passes_a_hazard() {
    for hazard in ["urchin", "mire", "lava"] {
        for lift in 0..14 {
            let rows = format!("0|{}x|.|.|.|.|#", ".|".repeat(9));
            let mut trial = Trial::of_rows(&rows, &format!("x = '{hazard}'"));
            trial.put(Point::new(16, 32 - lift));
            trial.play(POUND);
            assert!(trial.health() < 3, "{hazard} from {lift}");
        }
    }
    // Faster than anything in the game can throw the hero.
    let mut trial = street("0.x", "x = 'urchin'");
    trial.game.hero.body.velocity.x = 150_i16.into();
    trial.play("1");
    assert!(trial.hero().x > 4 * CELL && trial.health() == 2);
}

#[test]
fn nothing_catches_on_the_seams_of_tiles_ramps_and_blocks() {
    let rows =
        r"..|......../#\..............|0...////###\\..........|##################=#bc#l.####";
    let mut trial =
        Trial::of_rows(rows, "b = { kind = 'branch', width = 1 }, c = 'crack', l = 'lift'");
    trial.play("10 right");
    for (held, end) in [("right", 27), ("left", 1)] {
        trial.play(&format!("12 {held}"));
        while trial.hero().centre().cell().x != end {
            trial.tick(buttons(held));
            let hero = &trial.game.hero;
            assert!(hero.body.is_grounded && hero.moved.x.abs() >= 4, "{hero:?}");
        }
    }
}

#[test]
fn sliding_down_a_wall_catches_on_no_seam() {
    let mut trial = Trial::of_rows("0#|.#|.c|.#|.t|.#|##", "c = 'crack', t = 'thorns'");
    trial.until("right", |game| game.hero.body.is_grounded);
    assert_eq!((trial.hero().bottom(), trial.health()), (6 * CELL, 3));
}

#[test]
fn a_rider_stays_exactly_on_a_lift_at_any_speed_and_is_never_hurt() {
    for speed in [1, 2, 7, 16] {
        for path in ["[0, 9]", "[7, 9], [7, 0]"] {
            let legend =
                format!("l = {{ kind = 'lift', path = [{path}], speed = {speed}, pause = 3 }}");
            let mut trial = Trial::of_rows(&format!("0.........|l|{}", ".|".repeat(11)), &legend);
            trial.play("1");
            trial.events.clear();
            for _ in 0..700 {
                trial.play("1");
                assert_eq!(
                    trial.hero().feet() - trial.actor("lift").rect().corner(),
                    Point::new(16, 0)
                );
                assert_eq!(trial.game.hero.stance, Stance::Idle);
            }
            assert_eq!(trial.events, []);
        }
    }
}

#[test]
fn a_lift_that_goes_through_a_wall_or_a_ceiling_leaves_its_rider_outside_it() {
    for path in ["[5, 0]", "[0, -3]"] {
        let legend = format!("l = {{ kind = 'lift', path = [{path}], speed = 5 }}");
        let mut trial = Trial::of_rows(".|##|...#|0..#|l..#|........|########", &legend);
        trial.play("120");
        assert_eq!((trial.health(), trial.hero().bottom()), (3, 6 * CELL));
    }
}

#[test]
fn a_crusher_kills_whoever_is_under_it_and_pushes_nobody_into_the_floor() {
    let mut trial = Trial::of_rows("C...|.|.|.0|####", "C = 'crusher'");
    let mut at_edge = trial.clone();
    trial.until("", Game::is_dead);
    assert_eq!(trial.hero().bottom(), 4 * CELL);
    at_edge.put(Point::new(68, 4 * CELL));
    at_edge.play("90");
    assert_eq!((at_edge.health(), at_edge.hero().x), (3, 64));
}

#[test]
fn a_gate_waits_for_the_hero_before_it_shuts() {
    let mut trial =
        street("0bg", "b = { kind = 'button', seconds = 1 }, g = { kind = 'gate', height = 1 }");
    trial.walk_to(2);
    trial.play("200");
    assert_eq!((trial.health(), trial.actor("gate").pose), (3, Pose::Off));
    trial.walk_to(4);
    assert_eq!(trial.actor("gate").pose, Pose::Idle);
}

#[test]
fn a_lift_comes_back_however_far_it_or_the_hero_goes() {
    let rows = format!("0.l{}|{}", ".".repeat(200), "#".repeat(120));
    let mut trial = Trial::of_rows(&rows, "l = { kind = 'lift', path = [[190, 0]], speed = 8 }");
    let home = trial.actor("lift").rect();
    let mut stayer = trial.clone();
    stayer.until("", |game| game.actors[0].rect().x > 150 * CELL);
    stayer.until("", |game| game.actors[0].rect() == home);
    trial.walk_to(110);
    trial.walk_to(0);
    trial.until("", |game| game.actors[0].rect() == home);
}

#[test]
fn a_sinker_and_a_crumbler_come_back() {
    for kind in ["sinker", "crumbler"] {
        let mut trial = Trial::of_rows("0....|x|.|.|.|#####", &format!("x = '{kind}'"));
        let start = trial.actor(kind).clone();
        trial.play("100");
        assert!(trial.hero().bottom() > 2 * CELL);
        trial.play("40 right, 300");
        let now = trial.actor(kind);
        assert_eq!((now.rect(), now.firmness), (start.rect(), start.firmness));
    }
}

#[test]
fn a_respawn_finds_foes_back_at_their_posts_and_gives_time_to_move() {
    let mut trial = street("0.c.......w", "c = 'checkpoint', w = 'wisp'");
    let post = trial.actor("wisp").rect();
    trial.walk_to(2);
    trial.game.hero.health = 1;
    trial.until("", Game::is_dead);
    trial.play("30, 1 jump");
    assert_eq!((trial.hero().centre().cell().x, trial.actor("wisp").rect()), (2, post));

    let mut trial = street("0", "");
    let mut stage = trial.setup.level.stage().clone();
    let at = stage.sections[0].entrances[0].at;
    stage.sections[0].elements.push(Element::new(Kind::named("urchin").unwrap(), at));
    trial = Trial::new(stage);
    trial.until("", Game::is_dead);
    trial.play("30, 1 jump, 80");
    assert_eq!(trial.health(), 3);
}

#[test]
fn an_entrance_in_a_wall_puts_the_hero_on_top_of_it() {
    let mut stage = stage("0|#|#|#", "");
    stage.sections[0].entrances[0].at.y = 3;
    assert_eq!(Trial::new(stage).hero().bottom(), CELL);
}

#[test]
fn the_last_heart_is_not_lost_unnoticed_on_the_way_out() {
    let keys = "elements = [{ kind = 'urchin', at = [2, 0] }]";
    let mut trial = Trial::new(sections(&[(keys, "0..D|####")], "D = 'door'"));
    trial.game.hero.health = 1;
    trial.put(Point::new(3 * CELL - 2, CELL));
    trial.play("1 up");
    assert_eq!((trial.game.phase, trial.game.tally.deaths), (Phase::Dead { ticks: 0 }, 1));
}

#[test]
fn a_hero_who_appears_on_a_lift_that_sets_off_at_once_is_carried() {
    for path in ["[0, -3]", "[3, -3]"] {
        let legend = format!("l = {{ kind = 'lift', path = [{path}], speed = 16, pause = 0 }}");
        let mut trial = Trial::of_rows(&under(4, "0.....|l|."), &legend);
        trial.play("50");
        assert_eq!(trial.hero().feet() - trial.actor("lift").rect().corner(), Point::new(16, 0));
    }
}

#[test]
fn a_foe_that_wakes_before_its_floor_does_not_fall_through_it() {
    let legend = "B = 'yeti', c = { kind = 'conveyor', width = 9 }";
    let rows = format!("0{:.>40}.....|{:.<36}c", "B", "#".repeat(30));
    let mut trial = Trial::of_rows(&rows, legend);
    trial.walk_to(16);
    trial.play("60");
    assert_eq!((trial.game.phase, trial.actor("yeti").rect().bottom()), (Phase::Playing, CELL));
}

#[test]
fn a_crusher_comes_down_on_a_solid_block_and_not_through_it() {
    let mut trial = Trial::of_rows("C...|.|.|..0|cc##|.|####", "C = 'crusher', c = 'crack'");
    trial.until("", |game| game.actors[0].pose == Pose::Move);
    assert_eq!(trial.actor("crusher").rect().bottom(), 4 * CELL);
}

#[test]
fn a_lift_carries_a_foe_too() {
    let legend = "b = 'beetle', l = { kind = 'lift', width = 3, path = [[4, -4]] }";
    let mut trial = Trial::of_rows(&under(5, "0...b......|#..l|."), legend);
    trial.play("400");
    assert_eq!(trial.actor("beetle").rect().bottom(), trial.actor("lift").rect().y);
}

#[test]
fn channel_0_joins_nothing() {
    let legend = "b = { kind = 'button', channel = 0 }, g = { kind = 'gate', channel = 0 }";
    let mut trial = street("0b..g", legend);
    trial.walk_to(2);
    assert_eq!(trial.actor("gate").pose, Pose::Idle);
}

#[test]
fn walking_into_a_foe_does_not_beat_it() {
    let mut trial = street("0......b", "b = 'beetle'");
    trial.play("90 right");
    assert_eq!((trial.health(), trial.count("beetle")), (2, 1));
}

#[test]
fn a_wall_that_reaches_the_top_is_not_climbed_over() {
    let mut trial = Trial::of_rows("..#...|..#...|0.#...|######", "");
    trial.game.hero.kind = arena_platformer_rules::HeroKind::Burr;
    let mut highest = 0;
    for _ in 0..20 {
        trial.play("20 right jump, 10 right");
        highest = highest.min(trial.hero().bottom());
    }
    assert!(highest < -CELL && trial.hero().right() <= 2 * CELL, "{highest}, {:?}", trial.hero());
}

#[test]
fn an_entrance_in_a_ceiling_puts_the_hero_under_it() {
    let mut stage = stage("#|#|0|#", "");
    stage.sections[0].entrances[0].at.y = 0;
    assert_eq!(Trial::new(stage).hero().bottom(), 3 * CELL);
}

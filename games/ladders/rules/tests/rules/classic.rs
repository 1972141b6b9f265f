//! Each figure and each step of Classic.

use arena_ladders_rules::{Ending, Event, Mishap, Phase, Point, Rect, Screen, Setup};
use arena_run::Rules;

use crate::Game;

fn classic() -> Game {
    Game::new(Setup::classic())
}

fn unopposed() -> Game {
    let mut game = classic();
    game.state.stage.enemies.clear();
    game
}

/// With the lowest enemy, which moves right, put at `x`.
fn with_enemy_at(x: i32) -> Game {
    let mut game = classic();
    game.state.stage.enemies[4].centre.x = x;
    game
}

fn hits(game: &Game) -> usize {
    game.count(Event::Mishap(Mishap::Hit))
}

fn screen() -> Screen {
    Setup::classic().screen(0).clone()
}

#[test]
fn five_platforms_are_560_by_15() {
    let corners = Vec::from_iter(screen().girders.iter().map(|it| it.corners()));
    let expected = [120, 200, 280, 360, 440]
        .map(|y| [[40, y], [600, y], [600, y + 15], [40, y + 15]].map(Point::from));
    assert_eq!(corners, expected);
}

#[test]
fn four_ladders_go_from_the_lowest_platform_to_the_highest() {
    let ladders = screen().ladders;
    assert_eq!(Vec::from_iter(ladders.iter().map(|it| it.x)), [60, 180, 440, 560]);
    for ladder in ladders {
        let at = |y| Point::new(ladder.x, y);
        assert!(ladder.pieces().eq([Rect::new(at(120), 20, 320)]));
        assert!(ladder.rungs().eq((0..32).map(|rung| Rect::new(at(120 + 10 * rung), 20, 2))));
    }
}

#[test]
fn the_hero_starts_at_100_400_and_stays_in_bounds() {
    let mut game = unopposed();
    assert_eq!(game.state.stage.hero.rect(), Rect::new(Point::new(100, 400), 20, 40));
    assert_eq!(game.play("99 left").hero(), [40, 400]);
    assert_eq!(game.play("10 right, 9 down").hero(), [60, 400]);
    assert_eq!(game.play("200 up").hero(), [60, 80]);
    assert_eq!(game.play("200 down, 300 right, 30 right jump").hero(), [580, 375]);
}

#[test]
fn five_enemies_set_off_to_the_right() {
    let mut game = classic();
    assert!(game.state.stage.enemies.iter().all(|enemy| enemy.circle().radius == 10));
    assert_eq!(game.enemies(), [[100, 110], [200, 190], [300, 270], [400, 350], [500, 430]]);
    let moved = [[101, 110], [201, 190], [301, 270], [401, 350], [501, 430]];
    assert_eq!(game.wait(1).enemies(), moved);
}

#[test]
fn the_captive_is_at_310_80_and_the_kidnapper_is_scenery() {
    assert_eq!(screen().captive_rect(), Rect::new(Point::new(310, 80), 20, 40));
    let mut game = unopposed();
    game.put(440, 80).play("45 left");
    assert!(game.state.stage.hero.rect().overlaps(screen().kidnapper_rect()));
    assert_eq!((game.hero(), game.state.phase), ([350, 80], Phase::Playing));
}

#[test]
fn the_timer_drops_by_100_on_every_120th_tick() {
    let mut game = classic();
    let timers = [119, 1, 119, 1].map(|ticks| game.wait(ticks).state.stage.timer);
    assert_eq!(timers, [5000, 4900, 4900, 4800]);
}

#[test]
fn opposite_directions_cancel() {
    assert_eq!(classic().play("9 left right").hero(), [100, 400]);
    assert_eq!(classic().play("20 left, 10 up, 9 up down").hero(), [60, 380]);
    assert_eq!(classic().put(60, 400).play("1 up down right").hero(), [62, 400]);
}

#[test]
fn a_jump_is_25_high_for_50_ticks_with_its_first() {
    let mut game = classic();
    assert_eq!(["1 jump", "49", "1"].map(|step| game.play(step).hero()[1]), [375, 375, 400]);
}

#[test]
fn a_jump_needs_a_fresh_press_and_a_platform() {
    assert_eq!(classic().play("60 jump").hero(), [100, 400]);
    assert_eq!(classic().play("1 jump, 20, 30 jump").hero(), [100, 400]);
    assert_eq!(classic().play("20 left, 5 up, 1 jump").hero(), [60, 390]);
    assert_eq!(classic().play("20 left, 40 up, 1 jump").hero(), [60, 295]);
}

#[test]
fn landing_comes_before_jumping_and_jumping_before_climbing() {
    assert_eq!(classic().play("1 jump, 49, 1 jump, 49").hero(), [100, 375]);
    assert_eq!(classic().put(60, 400).play("50 jump up").hero(), [60, 375]);
    assert_eq!(classic().put(60, 400).play("51 jump up").hero(), [60, 398]);
}

#[test]
fn a_ladder_is_taken_from_within_5() {
    let climbed = [174, 175, 185, 186].map(|x| classic().put(x, 400).play("1 up").hero());
    assert_eq!(climbed, [[174, 400], [180, 398], [180, 398], [186, 400]]);
}

#[test]
fn a_ladder_is_not_taken_without_room() {
    assert_eq!(classic().put(184, 400).play("1 down").hero(), [184, 400]);
    assert_eq!(classic().put(184, 80).play("1 up right").hero(), [186, 80]);
}

#[test]
fn the_hero_walks_on_a_platform_or_in_a_jump_and_never_while_climbing() {
    assert_eq!(classic().play("3 right, 4 right jump, 1 left").hero(), [112, 375]);
    assert_eq!(classic().put(60, 400).play("40 up right").hero(), [60, 320]);
    assert_eq!(classic().put(60, 400).play("39 up, 9 right").hero(), [60, 322]);
    assert_eq!(classic().put(60, 400).play("40 up, 9 right").hero(), [78, 320]);
}

#[test]
fn enemies_turn_round_at_580_and_60() {
    let mut game = classic();
    game.play("20 left, 15 up");
    let places = [45, 1, 519, 1].map(|ticks| game.wait(ticks).enemies()[4][0]);
    assert_eq!(places, [580, 579, 60, 61]);
}

#[test]
fn a_hit_is_a_box_with_its_edges_and_comes_after_the_enemies_move() {
    for (dx, dy) in (-33..=13).flat_map(|dx| (-53..=13).map(move |dy| (dx, dy))) {
        let mut game = classic();
        game.state.stage.enemies[4].centre = Point::new(100 - dx - 1, 400 - dy);
        let is_hit = (-30..=10).contains(&dx) && (-50..=10).contains(&dy);
        assert_eq!(hits(game.wait(1)), usize::from(is_hit), "{dx}, {dy}");
    }
}

#[test]
fn only_the_timer_runs_for_the_180_ticks_of_the_card() {
    let mut game = with_enemy_at(89);
    let enemies = game.wait(1).enemies();
    assert!(matches!(game.play("179 right").state.phase, Phase::Card(Mishap::Hit, _)));
    assert_eq!(game.play("1 right").state.phase, Phase::Playing);
    assert_eq!((game.hero(), game.enemies(), game.state.stage.timer), ([100, 400], enemies, 4900));
    assert_eq!((game.play("1 right").hero(), game.enemies()[4]), ([102, 400], [91, 430]));
}

#[test]
fn a_press_behind_the_card_is_not_fresh_after_it() {
    assert_eq!(with_enemy_at(89).play("180, 2 jump").hero(), [100, 400]);
    assert_eq!(with_enemy_at(89).play("180, 1, 1 jump").hero(), [100, 375]);
}

#[test]
fn an_enemy_that_hit_is_harmless_until_the_two_part() {
    assert_eq!(hits(with_enemy_at(89).play("181, 41")), 1);
    assert_eq!(hits(with_enemy_at(89).play("181, 40, 1 right")), 1);
    assert_eq!(hits(with_enemy_at(89).play("181, 41, 1 right")), 2);
}

#[test]
fn overlapping_the_captive_wins_the_timer() {
    for (x, step) in [(288, "1 right"), (332, "1 left")] {
        let mut game = unopposed();
        assert_eq!(game.wait(200).put(x, 80).play(step).state.outcome(), None);
        assert_eq!((game.play(step).state.outcome(), game.state.score), (Some("won"), 4900));
    }
}

#[test]
fn a_hit_comes_before_a_win_and_a_win_before_the_timer() {
    let mut game = classic();
    game.state.stage.enemies[0].centre.x = 300;
    assert_eq!(game.put(290, 80).play("1 right, 180").state.outcome(), None);
    assert_eq!(game.wait(1).state.outcome(), Some("won"));

    let mut game = unopposed();
    game.wait(5999).put(290, 80).play("1 right");
    assert_eq!((game.state.outcome(), game.state.stage.timer), (Some("won"), 100));
}

#[test]
fn the_game_is_over_when_the_timer_is_0_even_behind_a_card() {
    let mut game = classic();
    game.play("20 left, 15 up, 5963");
    let enemy = game.state.stage.enemies[4].centre;
    assert_eq!(hits(game.put(enemy.x, 400).wait(1)), 1);
    assert_eq!(game.state.outcome(), None);
    assert_eq!(game.wait(1).state.phase, Phase::Over(Ending::OutOfTime));
    assert_eq!(game.state.stage.timer, 0);
}

#[test]
fn crossing_a_platform_takes_four_and_a_half_seconds() {
    let mut game = unopposed();
    assert_eq!(game.put(40, 400).play("269 right").hero(), [578, 400]);
    assert_eq!(game.play("1 right").hero(), [580, 400]);
}

#[test]
fn a_standing_jump_clears_an_enemy_with_9_ticks_to_spare() {
    let clears = |wait: &u32| hits(with_enemy_at(60).wait(*wait).play("1 jump, 99")) == 0;
    // The enemy would touch on ticks 30 to 70, so a jump may begin on any from 21 to 30.
    assert_eq!(Vec::from_iter((0..60).filter(clears)), Vec::from_iter(20..=29));
}

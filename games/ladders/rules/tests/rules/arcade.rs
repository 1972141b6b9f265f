//! Arcade's phases, lives, score and pace.

use arena_ladders_rules::{Ending, Event, Mishap, Phase, Screen, Setup};
use arena_run::Rules;

use crate::Game;

fn arcade() -> Game {
    Game::begun(Setup::arcade(0))
}

fn rescue(game: &mut Game) {
    let captive = game.state.screen(&game.setup).captive;
    game.state.stage.enemies.clear();
    game.put(captive.x, captive.y).wait(1);
}

#[test]
fn nothing_moves_until_the_player_has_had_time_to_get_ready() {
    let mut game = Game::new(Setup::arcade(0));
    let laid_out = game.state.stage.clone();
    game.play("120 right");
    assert_eq!((&game.state.stage, &game.events[..]), (&laid_out, &[Event::Ready, Event::Go][..]));
    assert_eq!(game.play("1 right").hero(), [102, 400]);
}

#[test]
fn a_hit_costs_a_life_and_lays_the_screen_out_again() {
    let mut game = arcade();
    let laid_out = game.state.stage.clone();
    for lives in [2, 1] {
        game.wait(530);
        assert_eq!((game.state.phase, game.state.lives), (Phase::Card(Mishap::Hit, 100), lives));
        game.wait(220);
        assert_eq!((&game.state.stage, game.state.phase), (&laid_out, Phase::Playing));
    }
    assert_eq!(game.wait(630).state.outcome(), Some("out_of_lives"));
    assert_eq!(game.events.last(), Some(&Event::Ended(Ending::OutOfLives)));
}

#[test]
fn running_out_of_time_costs_a_life_after_a_warning() {
    let mut game = arcade();
    game.state.stage.enemies.clear();
    assert_eq!([4799, 1].map(|ticks| game.wait(ticks).count(Event::Hurry)), [0, 1]);
    game.wait(1200);
    assert_eq!((game.state.phase, game.state.lives), (Phase::Card(Mishap::OutOfTime, 100), 2));
}

#[test]
fn each_enemy_scores_once_for_being_jumped() {
    let mut game = arcade();
    assert_eq!(game.play("1 jump, 524").state.score, 0);
    assert_eq!(game.play("1 jump, 50").state.score, 100);
    game.play("48, 1 jump, 60");
    assert_eq!((game.state.score, game.state.lives), (100, 3));
    assert!(game.enemies()[4][0] > 130, "it has passed underneath again");
}

#[test]
fn a_rescue_scores_the_timer_and_leads_to_the_next_screen() {
    let mut game = arcade();
    rescue(game.wait(130));
    assert_eq!((game.state.score, game.state.hero().area), (4900, 0));
    game.wait(Phase::RESCUED_TICKS);
    assert_eq!(
        (game.state.screen(&game.setup), game.state.hero().area),
        (&Screen::built_in()[1], 1)
    );
    assert_eq!((game.state.stage.timer, game.state.phase), (5000, Phase::Ready(120)));
}

#[test]
fn fifteen_rescues_win_and_every_10_000_points_give_a_life_up_to_six() {
    let mut game = arcade();
    for round in 0..15 {
        assert_eq!((game.state.hero().area, game.state.outcome()), (round, None));
        rescue(&mut game);
        game.wait(Phase::RESCUED_TICKS + Phase::READY_TICKS);
    }
    assert_eq!((game.state.outcome(), game.state.score), (Some("won"), 75_000));
    assert_eq!((game.state.lives, game.count(Event::ExtraLife)), (9, 6));
}

#[test]
fn enemies_are_faster_on_each_screen_and_more_so_on_each_loop() {
    let setup = Setup::arcade(0);
    assert_eq!([0, 1, 4, 5, 14].map(|round| setup.pace(round)), [100, 105, 120, 145, 210]);
    let mut game = arcade();
    game.state.round = 5;
    assert_eq!(game.wait(100).enemies()[0], [245, 110]);
}

#[test]
fn no_screen_harms_a_hero_who_waits_four_seconds_at_any_pace() {
    for round in 0..15 {
        let setup = Setup::arcade(0);
        let mut game = Game::begun(Setup::single(setup.screen(round).clone(), 0));
        (game.setup, game.state.round) = (setup, round);
        assert_eq!(game.wait(240).state.lives, 3, "round {round}");
    }
}

#[test]
fn every_move_of_the_hero_can_be_heard() {
    use Event::{Climbed, Jumped, Landed, Stepped};
    let mut game = Game::begun(Setup::single(Screen::classic(), 0));
    game.events.clear();
    game.play("20 left, 1 jump, 50, 20 up, 9");
    assert_eq!(game.events, [Stepped, Stepped, Jumped, Landed, Climbed]);
}

//! The game, tested with no window.

use arena_kit::documents::Source;

use super::*;

fn recorded() -> Replay<Game> {
    Replay::parse(&Source::new("won.toml", include_str!("won.toml"))).unwrap()
}

#[test]
fn the_recorded_run_still_wins() {
    let run = recorded().rerun().unwrap();
    assert_eq!(run.state().outcome(), Some("won"));
    assert_eq!(run.state().cut_scene, Some((7, 200)));
}

#[test]
fn the_game_is_deterministic() {
    check_determinism::<Game>(&(), &recorded().script).unwrap();
}

#[test]
fn the_first_crate_holds_ten_rounds() {
    let run = Run::<Game>::of_script((), &"40 up right\n20 # Wait for the queue.".parse().unwrap());
    assert_eq!(run.state().rounds, 60);
}

/// The news of some ticks in which no button is held.
fn wait(game: &mut Game, ticks: u32) -> Vec<News> {
    let mut news = Vec::new();
    (0..ticks).for_each(|_| game.tick(&(), Buttons::NONE, &mut news));
    news
}

#[test]
fn events_are_handled_in_order_of_arrival() {
    let mut game = Game::start(&());
    assert_eq!((game.lives, game.energy, game.rounds), (5, 99, 50));
    let events = [HealthKit, Shot, Ammunition, ExtraLife, TriggerZone];
    events.into_iter().for_each(|event| game.queue.send(SOLDIER, event));
    assert_eq!(wait(&mut game, 60), events.map(|event| Ok((SOLDIER, event))));
    assert_eq!((game.lives, game.energy, game.rounds), (5 + 3, 99 + 15 - 10, 50 + 10));
    assert_eq!(game.cut_scene, Some((7, 1)));
}

#[test]
fn the_codes_are_one_to_five_and_any_other_is_reported() {
    let known = [Shot, ExtraLife, Ammunition, HealthKit, TriggerZone].map(Some);
    assert_eq!([1, 2, 3, 4, 5].map(decode), known);
    let mut game = Game { crates: vec![(9, [40, 170])], ..Game::start(&()) };
    assert_eq!(wait(&mut game, 30), [Err(9)]);
}

#[test]
fn a_robot_that_is_shot_is_told_so_plays_its_death_and_goes() {
    let mut game = Game::start(&());
    wait(&mut game, 1);
    game.bullets.push(Bullet { place: game.robots[&3].place, speed: 1 });
    assert_eq!(wait(&mut game, 30), [Ok((3, Shot))]);
    assert_eq!(Vec::from_iter(game.robots.values().map(|robot| robot.dying)), [0, 0, 20, 0, 0]);
    wait(&mut game, 20);
    assert_eq!(Vec::from_iter(game.robots.into_keys()), [1, 2, 4, 5]);
}

#[test]
fn a_timer_brings_ammunition_every_ten_seconds() {
    let mut game = Game::start(&());
    game.robots.clear();
    assert_eq!(wait(&mut game, 599), []);
    assert_eq!(wait(&mut game, 620), [Ok((SOLDIER, Ammunition)); 2]);
}

#[test]
fn ten_shots_cost_a_life_and_the_last_life_ends_the_game() {
    let mut game = Game::start(&());
    (0..10).for_each(|_| game.handle(SOLDIER, Shot));
    assert_eq!((game.lives, game.energy, game.outcome()), (4, 99, None));
    (0..40).for_each(|_| game.handle(SOLDIER, Shot));
    assert_eq!(game.outcome(), Some("lost"));
}

#[test]
fn every_message_is_in_both_languages() {
    let (english, portuguese) = (include_str!("en.ftl"), include_str!("pt-BR.ftl"));
    let files = [(Language::English, english), (Language::Portuguese, portuguese)];
    assert_eq!(arena_kit::screen::translation_gaps(&files), [""; 0]);
}

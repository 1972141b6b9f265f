//! Slopes, gaps, broken ladders, lifts, barrels and the hammer.

use arena_ladders_rules::{Event, Gait, Heading, Hero, Mishap, Phase, Screen, Setup, Stance};

use crate::Game;

const FLOOR: &str = "girders = [{ left = 40, right = 600, top = 440 }]";

/// A slope from the kidnapper down to the right, over one that leads back, and a ladder between.
fn ramps(ladder_chance: u32) -> Game {
    let mut game = Game::on(&format!(
        "girders = [{{ left = 40, right = 400, top = 360, drop = 9 }},
                    {{ left = 200, right = 600, top = 460, drop = -10 }},
                    {{ left = 40, right = 120, top = 440 }}]
        ladders = [{{ x = 270, top = 366, bottom = 458 }}]
        barrels = {{ headings = ['right'], every = 200, ladder_chance = {ladder_chance} }}"
    ));
    game.put(60, 400);
    game
}

fn ladders_taken(game: &Game) -> usize {
    game.events.iter().filter(|it| matches!(it, Event::TookLadder(_))).count()
}

/// The first barrel's gaits and headings, each once, until it is gone.
fn journey(mut game: Game) -> Vec<(Gait, Heading)> {
    game.wait(45);
    let first = || game.wait(1).state.stage.enemies.iter().find(|it| it.id == 0).copied();
    let mut legs = Vec::from_iter(std::iter::from_fn(first).map(|it| (it.gait, it.heading)));
    legs.dedup();
    legs
}

#[test]
fn the_hero_follows_a_slope_on_foot_and_in_a_jump() {
    let mut game = Game::on("girders = [{ left = 110, right = 510, top = 440, drop = -40 }]");
    assert_eq!(game.play("50 right").hero(), [200, 390]);
    assert_eq!(game.play("50 right jump").hero(), [300, 380 - 25]);
    assert_eq!(game.wait(1).hero(), [300, 380]);
}

#[test]
fn a_gap_is_jumped_or_fallen_into() {
    let gap = "girders = [{ left = 40, right = 120, top = 440 },
                          { left = 180, right = 300, top = 420 }]";
    assert_eq!(Game::on(gap).play("51 right jump").hero(), [202, 380]);
    let mut game = Game::on(gap);
    assert_eq!(game.play("29 right").hero(), [118, 480]);
    assert_eq!((game.count(Event::Mishap(Mishap::Fell)), game.state.lives), (1, 2));
}

#[test]
fn a_fall_on_to_a_girder_does_no_harm() {
    let mut game = Game::on(FLOOR);
    assert_eq!(game.put(100, 101).wait(99).hero(), [100, 400]);
    assert_eq!((game.count(Event::Landed), game.state.phase), (1, Phase::Playing));
}

#[test]
fn a_broken_ladder_stops_the_hero_from_either_end() {
    let mut game = Game::on(
        "girders = [{ left = 40, right = 600, top = 440 }, { left = 40, right = 600, top = 350 }]
        ladders = [{ x = 100, top = 350, bottom = 440, broken = true }]",
    );
    assert_eq!(game.play("99 up").hero(), [100, 370]);
    assert_eq!(game.play("99 down").put(100, 310).play("99 down").hero(), [100, 340]);
}

#[test]
fn every_built_in_ladder_joins_two_girders_and_never_holds_a_walker_back() {
    for screen in Screen::built_in() {
        for ladder in screen.ladders.iter().filter(|it| !it.broken) {
            for side in ["left", "right"] {
                let calm = Screen { patrols: vec![], barrels: None, ..screen.clone() };
                let mut game = Game::begun(Setup::single(calm, 0));
                let ticks = (ladder.bottom - ladder.top + 1) / 2 + 4;
                game.put(ladder.x, ladder.bottom - 40).wait(1).play(&format!("{ticks} up {side}"));
                let hero = game.state.stage.hero;
                assert_eq!(hero.stance, Stance::Standing, "{}: {ladder:?}", screen.name);
                assert_eq!(hero.at.x.abs_diff(ladder.x), 8, "{}: {ladder:?}", screen.name);
            }
        }
    }
}

#[test]
fn a_lift_rests_and_carries_even_under_a_jump() {
    for (to, end) in [("[180, 440]", [200, 400]), ("[80, 340]", [100, 300])] {
        let lift = format!("girders = []\nlifts = [{{ from = [80, 440], to = {to}, width = 60 }}]");
        let mut game = Game::on(&lift);
        assert_eq!(game.wait(60).hero(), [100, 400]);
        assert_eq!(game.play("20, 1 jump, 79").hero(), end);
        assert_eq!(game.wait(60).hero(), end);
        assert_eq!(game.play("20, 1 jump, 79").hero(), [100, 400]);
    }
}

#[test]
fn a_lift_leaves_behind_a_hero_who_is_also_on_a_girder() {
    let lift = "lifts = [{ from = [80, 440], to = [80, 340], width = 60 }]";
    assert_eq!(Game::on(&format!("{FLOOR}\n{lift}")).wait(150).hero(), [100, 400]);
}

#[test]
fn the_kidnapper_winds_up_before_each_throw() {
    let mut game = ramps(0);
    let seen = [44, 1, 154, 1, 45].map(|ticks| {
        game.wait(ticks);
        (game.state.stage.wind_up(game.setup.screen(0)).is_some(), game.count(Event::Thrown))
    });
    assert_eq!(seen, [(true, 0), (false, 1), (false, 1), (true, 1), (false, 2)]);
}

#[test]
fn a_barrel_rolls_downhill_and_drops_off_an_end_or_takes_a_ladder() {
    use {Gait::*, Heading::*};
    let by = |way| [(Rolling, Right), (way, Right), (Rolling, Left), (Falling, Left)];
    assert_eq!(journey(ramps(0)), by(Falling));
    assert_eq!(journey(ramps(100)), by(Descending));
}

#[test]
fn the_seed_decides_which_barrels_take_a_ladder() {
    let events = |seed: u64| {
        let mut game = ramps(25);
        game.setup.seed = seed.into();
        game.wait(5900);
        assert!((1..15).contains(&ladders_taken(&game)));
        game.events
    };
    assert_eq!(events(1), events(1));
    assert_ne!(events(1), events(2));
}

#[test]
fn barrels_spare_a_climber_only_in_the_first_loop() {
    for (round, taken) in [(0, 0), (1, 1)] {
        let mut game = ramps(100);
        game.state.round = round;
        assert_eq!(ladders_taken(game.put(270, 418).play("15 up, 160")), taken);
    }
}

#[test]
fn a_hammer_is_jumped_for_and_smashes_what_is_ahead_until_it_is_spent() {
    let armed = |x, heading| {
        let patrol = format!("{{ at = [{x}, 430], left = 0, right = 640, heading = '{heading}' }}");
        let mut game = Game::on(&format!("{FLOOR}\nhammers = [[102, 380]]\npatrols = [{patrol}]"));
        assert_eq!(game.wait(5).count(Event::HammerTaken), 0);
        assert_eq!(game.play("1 jump").state.stage.hammers().count(), 0);
        game.wait(Hero::HAMMER_TICKS);
        (game.state.score, game.state.lives < 3, game.count(Event::HammerSpent))
    };
    assert_eq!(armed(300, "left"), (300, false, 1));
    assert_eq!(armed(10, "right"), (0, true, 0));
    assert_eq!(armed(640, "left"), (0, false, 1));
}

#[test]
fn a_hammer_is_not_swung_on_a_ladder() {
    let ladder = "ladders = [{ x = 100, top = 300, bottom = 440 }]";
    let mut game = Game::on(&format!("{FLOOR}\nhammers = [[100, 400]]\n{ladder}"));
    let swung = ["1", "5 up", "6 down"].map(|it| game.play(it).state.stage.hero.hammer_rect());
    assert_eq!(swung.map(|rect| rect.is_some()), [true, false, true]);
}

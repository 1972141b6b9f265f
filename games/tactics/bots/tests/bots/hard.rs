//! What the hard bot is known for, each in a small scene, and what it may not know.

use arena_hex::{Bearing, Direction};
use arena_tactics_bots::Difficulty::{Hard, Normal};
use arena_tactics_bots::{Bot, Doctrine};
use arena_tactics_files::{built_in_campaign, built_in_maps};
use arena_tactics_rules::Mode::Skirmish;
use arena_tactics_rules::{
    Action, Event, Match, Setup, Side, Stance, Turn, Unit, Using, ready_teams,
};

use crate::matches::{contest, play, setup, winner};
use crate::scene::{Scene, hex, stock};

const BLUE: Side = Side::ALL[0];
const RED: Side = Side::ALL[1];

#[test]
fn it_walks_round_a_shield_to_strike_from_the_flank() {
    let mut scene = Scene::new(Skirmish, &[("rogue", "8,8")], &[("warrior", "10,10")])
        .change("b1", |unit| unit.figures.block = Some(10));
    let foe = scene.unit("b1").clone();
    let bearing = |unit: &Unit| foe.facing.bearing(foe.hex, unit.hex);
    assert_eq!(bearing(scene.unit("a1")), Bearing::Front);
    assert!(matches!(scene.first_deed_of(Hard), Action::Use { .. }));
    assert_ne!(bearing(scene.unit("a1")), Bearing::Front);
}

#[test]
fn it_hides_and_stands_guard_where_a_lost_enemy_will_come() {
    for bush in ["7,11", "9,11"] {
        let sides: [&[_]; 2] = [&[("archer", "8,8")], &[("archer", "8,26")]];
        let mut scene = Scene::on(&[(bush, "bush")], Skirmish, sides);
        let foe = scene.unit("b1").clone();
        scene.view.apply(&Event::TurnBegan(Turn { round: 1, side: RED }));
        scene.view.apply(&Event::Lost(foe.id));
        scene.view.apply(&Event::TurnBegan(Turn { round: 2, side: BLUE }));
        let actions = scene.play_turn(Hard);

        let (archer, come) = (scene.unit("a1"), Unit { hex: hex("8,24"), ..foe });
        assert_eq!(archer.stance, Stance::Guarding, "{actions:?}");
        assert!(scene.view.sees(archer, &come) && !scene.view.sees(&come, archer), "{actions:?}");
    }
}

#[test]
fn it_shoots_from_cover_on_whichever_side_that_is() {
    for cover in ["9,11", "11,11"] {
        let sides: [&[_]; 2] = [&[("archer", "10,10")], &[("archer", "10,20")]];
        let scene = Scene::on(&[(cover, "castle")], Skirmish, sides);
        let shot = scene.view.terms(scene.unit("a1"), Using::Weapon).unwrap().points;
        let mut scene = scene.change("a1", |unit| stock(unit).points = shot + 2);
        let actions = scene.play_turn(Hard);
        assert!(actions.iter().any(|it| matches!(it, Action::Use { .. })), "{actions:?}");
        assert_eq!(scene.unit("a1").hex, hex(cover), "{actions:?}");
    }
}

#[test]
fn it_stands_between_the_enemy_and_a_wounded_friend_who_cannot_move() {
    for (place, between) in [("10,10", ["10,12", "10,14"]), ("13,13", ["12,14", "11,15"])] {
        let red = [("archer", "10,16"), ("archer", "38,20")];
        let mut scene = Scene::new(Skirmish, &[("mage", place), ("warrior", "11,11")], &red)
            .change("a1", |unit| (unit.health, stock(unit).points) = (8, 0))
            .change("a2", |unit| stock(unit).pack.clear())
            .change("b1", |unit| unit.facing = Direction::toward(unit.hex, hex(place)));
        scene.view.apply(&Event::Fell(scene.unit("b2").id));
        let actions = scene.play_turn(Hard);
        assert!(between.map(hex).contains(&scene.unit("a2").hex), "{actions:?}");
    }
}

/// Red fields another team and stands elsewhere, but blue cannot tell until it sees them.
#[test]
fn what_the_fog_hides_changes_none_of_its_choices() {
    let mut games = [("company", 11), ("shadows", 12)].map(|(red, place)| {
        let teams = ["wolves", red].map(|name| ready_teams()[name].clone());
        let setup = Setup::free_for_all(built_in_maps()[0].1.clone(), teams, 1.into());
        let (mut game, _) = Match::new(setup).unwrap();
        let unit = game.view(RED).units()[0].id;
        let to = game.level().zone(RED)[place];
        game.act(BLUE, &Action::End).unwrap();
        game.act(RED, &Action::Place { unit, to }).unwrap();
        game.act(RED, &Action::Turn { unit, facing: Direction::Up }).unwrap();
        (game, Bot::new(Hard, BLUE, 1.into()))
    });
    assert_ne!(games[0].0.view(RED).units(), games[1].0.view(RED).units());
    let mut blind = 0;
    while games.iter().all(|(game, _)| game.view(BLUE).enemies_of(BLUE).next().is_none()) {
        let [one, other] = games.each_mut().map(|(game, bot)| {
            let side = game.turn().side;
            let action = if side == BLUE { bot.choose(game.view(BLUE)) } else { Action::End };
            game.act(side, &action).unwrap();
            action
        });
        assert_eq!(one, other);
        blind += u32::from(one != Action::End);
    }
    assert!(blind >= 8, "{blind}");
}

#[test]
fn it_wins_the_first_battle_of_the_campaign() {
    let mut setup = setup(0, 2);
    setup.seats.pop();
    setup.map = built_in_campaign().chapters[0].map.clone();
    assert_eq!(winner(&contest(setup, [Hard, Normal]).0), Some(0));
}

#[test]
fn with_no_nodes_it_plays_as_the_normal_bot_does() {
    let doctrine = Doctrine { nodes: 0, ..Doctrine::default() };
    let mut bots = Side::ALL.map(|side| Bot::with_doctrine(doctrine, side, 5.into()));
    let (_, actions) = play(setup(0, 2), |side, view| bots[side.index()].choose(view));
    assert_eq!(actions, contest(setup(0, 2), [Normal; 2]).1);
}

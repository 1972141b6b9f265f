//! Turns, the ways to win, and experience.

use arena_tactics_rules::{Ending, MARKS_TO_WIN, Mode, POINTS_PER_MARK, Refusal};

use crate::battle::{A, B, Battle};
use crate::scene::Scene;

/// The number of the winning alliance, and how it won.
fn result(battle: &Battle) -> Option<(Option<u8>, Ending)> {
    battle.game.outcome().map(|outcome| (outcome.winner.map(u8::from), outcome.ending))
}

fn wait_for_the_end(battle: &mut Battle) -> &mut Battle {
    while battle.game.outcome().is_none() {
        battle.play("end");
    }
    battle
}

#[test]
fn the_last_alliance_standing_wins_and_nothing_more_can_be_done() {
    let battle = Scene::of("a1 4,0 3; b1 4,4 0; c1 12,30 0").allied().hitting("cast a1 slay 4,4");
    assert_eq!(result(&battle), Some((Some(1), Ending::LastStanding)));
    assert_eq!(battle.refusal("end"), Some(Refusal::MatchOver));
    assert_eq!(battle.view().legal_actions(), []);
}

#[test]
fn a_side_that_resigns_is_passed_over_and_its_ally_fights_on() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,30 0; c1 12,0 0").allied().begin();
    assert_eq!(battle.play("resign a").told(B), "a defeated; turn 1b");
    assert_eq!(battle.play("end; end").told(B), "turn 1c; turn 2b");
    assert_eq!(result(battle.play("resign b")), Some((Some(1), Ending::LastStanding)));
}

#[test]
fn a_side_that_poison_finishes_loses_its_turn() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,4 0; c1 12,30 0").begin();
    (0..7).for_each(|_| _ = battle.play("cast a1 blight 4,4; end; end; end"));
    assert!(battle.told(A).contains("turn 7b; b1 -3; b1 falls; b defeated; turn 7c"));
}

#[test]
fn holding_the_hill_wins_only_a_hill_match() {
    let scene = Scene::of("a1 20,20 0; b1 4,0 0");
    let mut battle = scene.clone().mode(Mode::Hill).begin();
    assert_eq!(result(wait_for_the_end(&mut battle)), Some((Some(1), Ending::Hill)));
    assert_eq!(battle.game.turn().round, MARKS_TO_WIN.into());

    let mut battle = scene.begin();
    assert_eq!(result(wait_for_the_end(&mut battle)), Some((Some(1), Ending::Points)));
    let marks = battle.game.level().layout().last_round;
    assert_eq!(battle.game.outcome().unwrap().points, [100 + marks * POINTS_PER_MARK, 100, 0, 0]);
}

#[test]
fn a_contested_hill_earns_nothing_and_equal_points_draw() {
    let mut battle = Scene::of("a1 20,18 0; b1 20,22 0").mode(Mode::Hill).begin();
    assert_eq!(result(wait_for_the_end(&mut battle)), Some((None, Ending::Points)));
}

#[test]
fn after_the_last_round_the_healthier_side_wins() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,4 0").hitting("end; cast b1 bolt 4,0");
    assert_eq!(result(wait_for_the_end(&mut battle)), Some((Some(2), Ending::Points)));
    assert_eq!(battle.game.outcome().unwrap().points, [75, 100, 0, 0]);
    let turn = battle.game.turn();
    assert_eq!((turn.round, turn.side), (battle.game.level().layout().last_round, B));
}

#[test]
fn the_relic_slows_and_shows_its_bearer_and_wins_only_at_home() {
    let mut battle = Scene::of("a1 20,18 0; b1 4,0 0").mode(Mode::Relic).begin();
    assert_eq!(battle.play("pick-up a1 relic 20,20").unit("a1").points(), 6);
    assert!(battle.play("walk a1 20,26").sees(B, "a1"));
    assert_eq!(result(battle.play("end; end; walk a1 28,34")), None);
    battle.play("end; end; walk a1 28,20; end; end; walk a1 28,6");
    assert_eq!(result(&battle), Some((Some(1), Ending::Relic)));
}

#[test]
fn everyone_earns_experience_and_winners_more() {
    let script = "end; cast b1 slay 4,2; end; cast a1 blast 4,4";
    let mut battle = Scene::of("a1 4,0 3; a2 4,2 3; a3 5,3 3; b1 4,4 0").hitting(script);
    let services = &battle.play("cast a1 mend 5,3; end; resign b").game.outcome().unwrap().services;
    let deeds: Vec<_> = services
        .iter()
        .map(|it| (it.damage, it.healing, it.felled, it.survived, it.experience))
        .collect();
    let expected =
        [(5, 3, 0, true, 20), (0, 0, 0, false, 20), (0, 0, 0, true, 20), (20, 0, 1, false, 13)];
    assert_eq!(deeds, expected);
}

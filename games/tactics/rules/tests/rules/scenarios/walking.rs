//! Routes, what interrupts them, reactions and undo.

use arena_tactics_rules::{Refusal, Route, Using};

use crate::battle::{A, B, Battle, hex, hexes};
use crate::scene::Scene;

fn route(battle: &Battle, goal: &str) -> Route {
    battle.view().routes(battle.unit("a1")).to(hex(goal)).unwrap()
}

#[test]
fn a_walk_pays_for_its_ground_and_faces_the_way_it_goes() {
    let scene = Scene::of("a1 4,0 0; a2 5,1 0; b1 12,30 3");
    let mut battle = scene.with("bog", "4,2").with("water", "3,1").begin();
    assert_eq!(battle.refusal("walk a1 4,18"), Some(Refusal::Unreachable));
    assert_eq!(battle.refusal("walk a1 3,1"), Some(Refusal::Unreachable));
    assert_eq!(battle.refusal("walk a1 5,1"), Some(Refusal::Unreachable));
    assert_eq!(battle.play("walk a1 4,4").told(A), "a1 step 4,2; a1 step 4,4; a1 has 6");
    assert_eq!(u8::from(battle.unit("a1").facing), 3);
}

#[test]
fn a_walk_stops_at_the_step_that_shows_an_enemy() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,16 3").begin();
    assert_eq!(
        battle.play("walk a1 4,10").told(A),
        "a1 step 4,2; a1 step 4,4; b1 appears 4,16; a1 has 8"
    );
}

#[test]
fn a_route_does_not_bend_round_a_hidden_unit_nor_refuse_its_hex() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,8 0 sword").with("grass", "4,8").begin();
    let straight = route(&battle, "4,12");
    assert_eq!((straight.steps, straight.provokes), (hexes("4,2 4,4 4,6 4,8 4,10 4,12"), vec![]));
    assert_eq!(battle.play("walk a1 4,8").told(A), "a1 step 4,2; b1 appears 4,8; a1 has 9");
}

#[test]
fn unseen_ice_stops_a_walk_and_unseen_mud_adds_nothing_to_its_cost() {
    let scene = Scene::of("a1 4,0 3; b1 4,30 0");
    let mut battle = scene.begin();
    battle.play("end; cast b1 mire 4,18; walk b1 12,30; end; walk a1 4,16");
    assert_eq!((battle.unit("a1").hex, battle.unit("a1").points()), (hex("4,14"), 3));
    let mut battle = scene.begin();
    battle.play("end; cast b1 ice 4,18; end; walk a1 4,20");
    assert_eq!(battle.unit("a1").hex, hex("4,16"));
}

#[test]
fn stepping_away_invites_one_strike_a_round() {
    let mut battle = Scene::of("a1 4,4 3; a2 5,5 3; b1 4,6 0 sword").hitting("walk a1 4,2");
    assert_eq!(
        battle.told(A),
        "b1 parting 4,4; b1 strikes a1; a1 -4; b1 spent; a1 step 4,2; a1 has 9"
    );
    assert_eq!(battle.play("walk a2 5,3").blows().count(), 0);
    assert_eq!(battle.play("walk a2 5,5; end; end; walk a2 5,3").blows().count(), 1);
}

#[test]
fn no_parting_strike_comes_from_behind_or_a_bow_or_follows_a_leap() {
    let strikes = |enemy: &str, line: &str| {
        Scene::of(&format!("a1 4,4 3; b1 4,6 {enemy}")).begin().play(line).blows().count()
    };
    assert_eq!(strikes("2 sword", "walk a1 4,2"), 1);
    assert_eq!(strikes("3 sword", "walk a1 4,2"), 0);
    assert_eq!(strikes("0 bow", "walk a1 4,2"), 0);
    assert_eq!(strikes("0 sword", "cast a1 leap 4,0"), 0);
}

#[test]
fn a_route_goes_round_a_threat_if_it_can_afford_to() {
    let mut battle = Scene::of("a1 4,0 3; b1 5,5 5 sword").begin();
    let wary = route(&battle, "4,10");
    assert_eq!((wary.cost, wary.provokes.len()), (6, 0));
    battle.play("turn a1 2; turn a1 3; turn a1 2; turn a1 3; turn a1 2");
    let rash = route(&battle, "4,10");
    assert_eq!((rash.cost, rash.provokes.len()), (5, 1));
}

#[test]
fn an_approach_walks_into_reach_with_points_left_to_attack() {
    let battle = Scene::of("a1 4,0 3 sword; b1 4,10 0").begin();
    let approach = battle.view().approach(battle.unit("a1"), Using::Weapon, hex("4,10")).unwrap();
    assert_eq!(approach.route.steps, hexes("4,2 4,4 4,6 4,8"));
    assert_eq!(approach.preview, battle.clone().play("walk a1 4,8").preview("attack a1 4,10"));
}

#[test]
fn a_guard_attacks_the_first_enemy_in_reach_and_stops_it() {
    let scene = Scene::of("a1 4,0 3 bow; b1 4,14 0; b2 5,13 0").with("grass", "4,0");
    let mut battle = scene.hitting("guard a1; end; walk b1 4,8");
    assert_eq!(
        battle.told(B),
        "turn 1b; b1 step 4,12; b1 step 4,10; a1 appears 4,0; a1 guard 4,10; a1 strikes b1; \
         b1 -3; a1 spent; b1 has 8"
    );
    assert_eq!((battle.unit("a1").points(), battle.play("walk b2 5,7").blows().count()), (0, 0));
}

#[test]
fn a_guard_defends_better_but_ignores_what_it_does_not_see_itself() {
    let mut battle = Scene::of("a1 4,10 3 bow; a2 5,9 0; b1 4,0 3; b2 4,20 0").begin();
    battle.play("guard a1; end");
    assert_eq!(battle.strike("cast b2 bolt 4,10").defence.unwrap().need(), 9);
    assert_eq!(battle.play("walk b1 4,4").blows().count(), 0);
    assert_eq!(battle.play("walk b1 4,6").blows().count(), 1);
}

#[test]
fn undo_takes_back_several_actions_but_no_scouting() {
    let mut battle = Scene::of("a1 4,10 3 sword potion; b1 12,30 3").begin();
    let before = battle.unit("a1").clone();
    assert_eq!(battle.play("drop a1 potion; guard a1; undo; undo").unit("a1"), &before);
    assert_eq!(battle.refusal("undo"), Some(Refusal::NothingToUndo));
    assert_eq!(
        battle.play("drop a1 potion; walk a1 4,12").refusal("undo"),
        Some(Refusal::NothingToUndo)
    );
    assert_eq!(battle.play("turn a1 0").refusal("undo"), Some(Refusal::NothingToUndo));
    assert_eq!(battle.play("turn a1 3").refusal("undo"), None);
}

#[test]
fn undo_does_not_show_for_free_what_changed_in_the_fog() {
    let mut battle = Scene::of("a1 4,10 3; b1 4,20 3").begin();
    battle.play("turn a1 0; cast a1 blight 4,0; turn a1 3");
    assert_eq!(battle.refusal("undo"), Some(Refusal::NothingToUndo));
}

//! Who sees whom.

use std::sync::Arc;

use crate::battle::{A, B, C, hex, id};
use crate::scene::Scene;

/// The furthest that a1, on 4,0 with this facing, sees an enemy down the column.
fn furthest_seen(facing: u8, terrain: &str, places: &str) -> Option<u32> {
    (1..12).rfind(|distance| {
        let scene = Scene::of(&format!("a1 4,0 {facing}; b1 4,{} 3", 2 * distance));
        scene.with(terrain, places).begin().sees(A, "b1")
    })
}

#[test]
fn sight_is_full_ahead_shorter_to_the_side_and_short_behind() {
    assert_eq!(
        [3, 2, 1, 0].map(|facing| furthest_seen(facing, "open", "")),
        [6, 6, 4, 2].map(Some)
    );
}

#[test]
fn terrain_shortens_stops_or_lengthens_sight() {
    assert_eq!(furthest_seen(3, "thicket", "4,2"), Some(4));
    assert_eq!(furthest_seen(3, "tower", "4,0"), Some(8));
    let battle = Scene::of("a1 4,0 3; b1 4,6 0").with("wall", "4,4").begin();
    assert!(!battle.sees(A, "b1") && !battle.sees(B, "a1"));
    assert!(battle.view().visible_hexes().unwrap().contains(&hex("4,4")));
}

#[test]
fn concealment_hides_a_unit_on_a_hex_that_is_seen_but_never_an_adjacent_one() {
    assert_eq!(furthest_seen(3, "grass", "4,2 4,4 4,6 4,8 4,10 4,12"), Some(3));
    assert_eq!(furthest_seen(0, "grass", "4,2 4,4"), Some(1));
}

#[test]
fn turning_costs_a_point_and_changes_what_is_seen() {
    let mut battle = Scene::of("a1 4,0 0; b1 4,10 3").begin();
    assert_eq!(battle.play("turn a1 3").told(A), "a1 has 9; a1 faces 3; b1 appears 4,10");
    assert_eq!(battle.told(B), "");
}

#[test]
fn a_status_lengthens_sight_while_it_lasts() {
    let mut scene = Scene::of("a1 4,0 3; b1 4,16 3");
    let statuses = &mut Arc::make_mut(&mut scene.setup.content).statuses;
    statuses.get_mut(&id("blessed")).unwrap().bonus.sight = 2;
    let mut battle = scene.begin();
    assert!(!battle.sees(A, "b1"));
    assert!(battle.play("cast a1 bless 4,0").sees(A, "b1"));
    assert!(!battle.play("end; end; end; end").sees(A, "b1"));
}

#[test]
fn allies_share_sight_and_others_do_not() {
    let scene = Scene::of("a1 12,0 0; b1 4,10 3; c1 4,0 3");
    assert!(scene.begin().sees(C, "b1") && !scene.begin().sees(A, "b1"));
    assert!(scene.allied().begin().sees(A, "b1"));
}

#[test]
fn everyone_sees_the_hill() {
    let battle = Scene::of("a1 4,0 0; b1 20,22 3; b2 20,24 3").with("grass", "20,22").begin();
    assert!(battle.sees(A, "b1") && !battle.sees(A, "b2"));
}

#[test]
fn an_enemy_that_leaves_sight_stays_marked_where_it_was_last_seen() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,10 3").begin();
    assert_eq!(battle.play("end").play("walk b1 4,18").told(A), "b1 step 4,12; b1 lost");
    let marks: Vec<_> = battle.game.view(A).sightings().map(|it| it.unit.hex).collect();
    assert_eq!(marks, [hex("4,12")]);
    battle.play("end; walk a1 4,6");
    assert!(battle.sees(A, "b1") && battle.view().sightings().next().is_none());
}

#[test]
fn attacking_gives_a_unit_away_to_its_target_until_it_moves() {
    let scene = Scene::of("a1 4,0 3 bow; b1 4,10 3; c1 4,12 3");
    let mut battle = scene.hitting("attack a1 4,10");
    assert_eq!(battle.told(B), "a1 appears 4,0; a1 order 4,10; a1 strikes b1; b1 -3");
    assert_eq!(battle.told(C), "b1 -3");
    assert_eq!(battle.play("walk a1 4,2").told(B), "a1 lost");
}

#[test]
fn an_attacker_that_stays_is_lost_when_its_next_turn_begins() {
    let mut battle = Scene::of("a1 4,0 3 bow; b1 4,10 3").begin();
    assert!(battle.play("attack a1 4,10; end").sees(B, "a1"));
    assert_eq!(battle.play("end").told(B), "turn 2a; a1 lost");
}

#[test]
fn the_end_of_the_match_lifts_the_fog() {
    let mut battle = Scene::of("a1 4,0 0; b1 4,20 3 potion").begin();
    battle.play("end; drop b1 potion; end; resign a");
    assert!(battle.told(A).ends_with("ended laststanding; b1 appears 4,20; [potion] at 4,20"));
}

//! Pairs of scenes that differ only in what a side does not see, and so must look alike to it.

use arena_tactics_rules::{Event, Mode, Side};

use crate::battle::{A, B, Battle, C};
use crate::scene::Scene;

fn events(battle: &Battle, side: Side) -> Vec<Event> {
    battle.events(side).into_iter().cloned().collect()
}

#[test]
fn a_roll_in_the_fog_shifts_no_later_one() {
    let scene = Scene::of("a1 4,0 3 sword; b1 4,2 0; b2 4,30 3 sword; c1 4,32 0 sword");
    let told = |hidden: &str| {
        events(scene.begin().play(&format!("end; {hidden} end; end; attack a1 4,2")), A)
    };
    assert_eq!(told(""), told("attack b2 4,32; attack b2 4,32;"));

    let scene = Scene::of("a1 4,0 3 sword; a2 4,30 3 sword; b1 4,2 0; c1 4,32 0");
    let told = |hidden: &str| events(scene.begin().play(&format!("{hidden} attack a1 4,2")), B);
    assert_eq!(told(""), told("attack a2 4,32;"));
}

#[test]
fn a_hidden_unit_is_no_crowd_and_a_blast_does_not_tell_of_it() {
    let scenes = ["4,8", "12,30"]
        .map(|hex| Scene::of(&format!("a1 4,0 3 bow; b1 4,10 0; b2 {hex} 0")).with("grass", "4,8"));
    let [near, far] = scenes.each_ref().map(Scene::begin);
    assert_eq!(near.preview("attack a1 4,10"), far.preview("attack a1 4,10"));
    assert_eq!(near.preview("cast a1 blast 4,10"), far.preview("cast a1 blast 4,10"));
    let [near, far] = scenes.map(|scene| scene.hitting("cast a1 blast 4,6"));
    assert_eq!(near.unit("b2").health, 15);
    assert_eq!(events(&near, A), events(&far, A));
}

#[test]
fn undo_is_offered_whether_or_not_an_enemy_watches() {
    let [watched, alone] = ["4,20", "12,40"].map(|hex| {
        let mut battle = Scene::of(&format!("a1 4,10 3; b1 {hex} 0")).with("grass", "4,20").begin();
        battle.play("turn a1 0; turn a1 3; undo");
        battle
    });
    assert_eq!(watched.told(B), "a1 faces 0; a1 faces 3; a1 restored");
    assert_eq!(events(&watched, A), events(&alone, A));
}

#[test]
fn the_order_of_conjured_hexes_does_not_point_at_an_unseen_caster() {
    let told = |script: &str| {
        let mut battle = Scene::of("a1 4,0 0; b1 4,22 0").begin();
        events(battle.play(script), A).into_iter().filter_map(|event| match event {
            Event::Conjured { hex, .. } => Some(hex),
            _ => None,
        })
    };
    let hexes: Vec<_> = told("end; cast b1 smoke 4,10").collect();
    assert!(hexes.len() > 1 && hexes.is_sorted());
}

#[test]
fn the_order_of_victims_does_not_point_at_an_unseen_aim() {
    let scene = Scene::of("a1 4,10 0; a2 4,12 0; b1 4,22 0");
    let told = |aim| events(scene.begin().play(&format!("end; cast b1 blight {aim}")), A);
    assert_eq!(told("4,10"), told("4,12"));
}

#[test]
fn an_onlooker_sees_the_wound_but_not_the_unseen_attacker() {
    let battle = Scene::of("a1 4,0 3 bow; b1 4,10 0; c1 4,16 0").hitting("attack a1 4,10");
    assert_eq!(battle.told(C), "b1 -3");
}

#[test]
fn aiming_at_a_hidden_unit_does_not_give_away_its_hex() {
    let mut battle = Scene::of("a1 4,12 0; a2 4,16 0; b1 4,0 3").begin();
    assert!(battle.play("cast a1 mend 4,16").told(A).contains("a1 order 4,16"));
    assert_eq!(battle.told(B), "a1 faces 3; a1 order 4,12");
}

#[test]
fn everyone_knows_where_the_relic_lies_but_not_what_lies_with_it() {
    let mut battle = Scene::of("a1 20,18 0 potion; b1 4,0 0").mode(Mode::Relic).begin();
    battle.play("pick-up a1 relic 20,20; walk a1 20,12");
    assert_eq!(
        battle.play("drop a1 relic").told(B),
        "a1 drop relic; [relic] at 20,12; a1 refitted; a1 lost"
    );
    assert_eq!(battle.play("drop a1 potion").told(B), "");
}

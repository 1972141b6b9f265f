//! Shapes, effects, and the time that they last.

use arena_tactics_rules::{Refusal, Verdict};

use crate::battle::{A, B, hex, hexes, id};
use crate::scene::Scene;

#[test]
fn each_shape_covers_its_hexes() {
    let battle = Scene::of("a1 4,4 0; b1 12,30 3").begin();
    let shapes = [
        ("beam 4,10", "4,6 4,8 4,10"),
        ("beam 6,4", "5,3 5,5 6,4"),
        ("ice 4,10", "3,9 4,10 5,9"),
        ("blast 4,10", "3,9 3,11 4,8 4,10 4,12 5,9 5,11"),
        ("breath 4,6", "2,6 3,5 3,7 4,6 4,8 5,5 5,7 6,6"),
        ("leap 4,8", "4,8"),
    ];
    for (cast, expected) in shapes {
        let mut covered = battle.preview(&format!("cast a1 {cast}")).hexes;
        covered.sort();
        assert_eq!(covered, hexes(expected), "{cast}");
    }
}

#[test]
fn a_shape_stops_at_walls_and_the_edge_of_the_map() {
    let battle = Scene::of("a1 0,0 3; b1 12,30 3").with("wall", "1,1").begin();
    assert_eq!(battle.preview("cast a1 breath 0,2").hexes, hexes("0,2 1,3 0,4"));
    assert_eq!(battle.refusal("cast a1 blast 1,1"), Some(Refusal::BadAim));
    assert_eq!(battle.refusal("cast a1 flare 0,-2"), Some(Refusal::BadAim));
}

#[test]
fn a_blast_hits_friend_and_foe_but_not_its_user_and_a_beam_only_foes() {
    let scene = Scene::of("a1 4,0 3; a2 4,2 3; b1 4,4 0");
    let healths = |line| ["a1", "a2", "b1"].map(|unit| scene.hitting(line).unit(unit).health);
    assert_eq!(healths("cast a1 blast 4,2"), [20, 15, 15]);
    assert_eq!(healths("cast a1 beam 4,6"), [20, 20, 15]);
}

#[test]
fn spells_cost_mana_which_comes_back_slowly() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,4 0").begin();
    battle.play("cast a1 bolt 4,4; cast a1 bolt 4,4; end; end");
    assert_eq!(battle.refusal("cast a1 bolt 4,4"), Some(Refusal::NoMana));
    assert_eq!(battle.play("end; end").refusal("cast a1 bolt 4,4"), None);
}

#[test]
fn healing_and_mana_stop_at_the_most_and_cleansing_spares_blessings() {
    let script =
        "cast a1 bless 4,0; cast a1 bolt 4,4; end; cast b1 blight 4,0; cast b1 bolt 4,0; end";
    let mut battle = Scene::of("a1 4,0 3; b1 4,4 0").hitting(script);
    assert_eq!(battle.unit("a1").health, 12);
    assert_eq!(battle.play("cast a1 mend 4,0").told(B), "a1 order 4,0; a1 +3; a1 not poisoned");
    let healed = battle.play("cast a1 mend 4,0; cast a1 mend 4,0").unit("a1");
    assert_eq!((healed.health, healed.stock.as_ref().unwrap().mana), (20, 10));
    assert!(healed.statuses.keys().eq([&id("blessed")]));
}

#[test]
fn a_push_goes_straight_until_something_is_in_the_way() {
    let scene = Scene::of("a1 4,0 3 sword; b1 4,2 0");
    let pushed_to = |scene: Scene| scene.hitting("cast a1 shove 4,2").unit("b1").hex;
    assert_eq!(pushed_to(scene.clone()), hex("4,6"));
    assert_eq!(pushed_to(scene.with("water", "4,6")), hex("4,4"));
    assert_eq!(pushed_to(Scene::of("a1 4,0 3 sword; b1 4,2 0; b2 4,4 0")), hex("4,2"));
}

#[test]
fn nobody_is_pushed_away_from_themselves() {
    let mut battle = Scene::of("a1 4,4 3; b1 4,6 0").begin();
    assert_eq!(battle.play("cast a1 gust 4,4").told(B), "a1 order 4,4; b1 pushed 4,8");
}

#[test]
fn a_leap_crosses_water_and_is_foiled_by_a_hidden_unit() {
    let scene = Scene::of("a1 4,0 3; b1 4,6 3").with("water", "4,2").with("thicket", "4,4");
    let battle = scene.with("grass", "4,6").begin();
    assert_eq!(battle.refusal("cast a1 leap 4,2"), Some(Refusal::BadAim));
    assert_eq!(battle.clone().play("cast a1 leap 4,4").unit("a1").hex, hex("4,4"));
    assert_eq!(battle.clone().play("cast a1 leap 4,6").told(A), "a1 has 9; a1 order 4,6");
}

#[test]
fn a_unit_that_is_felled_as_it_leaps_does_no_more() {
    let wound = "end; cast b1 beam 4,0; cast b1 beam 4,0; cast b1 beam 4,0; guard b1; end";
    let scene = Scene::of("a1 4,0 3; a2 0,0 0; b1 4,8 0 pike");
    let script = format!("{wound}; cast a1 pounce 4,6");
    let battle =
        scene.rolling(&script, |it| matches!(it, Verdict::Hit(5..) | Verdict::Critical(_)));
    assert!(battle.told(A).ends_with("a1 falls; b1 spent"), "{}", battle.told(A));
}

#[test]
fn a_light_shows_everything_in_it_for_its_rounds() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,14 3").with("wall", "4,2").begin();
    assert_eq!(
        battle.play("cast a1 flare 4,10").told(A),
        "a1 has 9; a1 order 4,10; light at 4,10; b1 appears 4,14"
    );
    assert_eq!(battle.told(B), "");
    assert!(battle.play("end").sees(A, "b1") && !battle.play("end").sees(A, "b1"));
}

#[test]
fn a_light_shows_no_hex_off_the_map() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,14 3").begin();
    assert!(
        !battle.play("cast a1 flare 0,0").view().visible_hexes().unwrap().contains(&hex("-1,1"))
    );
}

#[test]
fn smoke_hides_what_is_in_and_behind_it_until_it_clears() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,6 0; b2 4,12 0").begin();
    battle.play("cast a1 smoke 4,6; end");
    assert!(!battle.sees(A, "b1") && !battle.sees(A, "b2") && !battle.sees(B, "a1"));
    assert_eq!(battle.play("end").told(A), "turn 2a; b1 appears 4,6; b2 appears 4,12; a1 has 10");
}

#[test]
fn ice_stops_sight_and_feet_and_leaves_a_gap_for_a_unit() {
    let mut battle = Scene::of("a1 4,0 3; a2 5,3 0; b1 4,8 0").begin();
    assert_eq!(
        battle.play("cast a1 ice 4,4").told(B),
        "a1 order 4,4; ice at 3,3; ice at 4,4; a1 lost"
    );
    assert_eq!(battle.play("end").refusal("walk b1 4,4"), Some(Refusal::Unreachable));
    assert_eq!(battle.play("end").refusal("walk a1 4,4"), None);
}

#[test]
fn a_status_and_a_cooldown_end_as_the_users_turn_begins() {
    let mut battle = Scene::of("a1 4,0 3 sword; b1 4,2 0").begin();
    let strike = battle.play("cast a1 bless 4,0").strike("attack a1 4,2");
    assert_eq!((strike.need(), strike.damage.total()), (14, 5));
    let strike = battle.play("end").strike("cast b1 beam 4,0");
    assert_eq!((strike.defence.unwrap().need(), strike.damage.total()), (9, 4));

    assert_eq!(battle.play("end").unit("a1").points(), 12);
    assert_eq!(battle.refusal("cast a1 bless 4,0"), Some(Refusal::CoolingDown));
    assert_eq!(battle.play("end").unit("a1").statuses.len(), 1);
    assert!(battle.play("end").unit("a1").statuses.is_empty());
    assert_eq!((battle.unit("a1").points(), battle.refusal("cast a1 bless 4,0")), (10, None));
}

#[test]
fn poison_drains_once_for_each_of_its_rounds_whoever_goes_first() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,4 0").begin();
    battle.play("cast a1 blight 4,4; end; cast b1 blight 4,0; end; end; end; end; end; end");
    assert_eq!((battle.unit("a1").health, battle.unit("b1").health), (14, 14));
}

//! Picking up, dropping, equipping and using.

use arena_tactics_rules::Refusal;

use crate::battle::{A, B, hex, id};
use crate::scene::Scene;

#[test]
fn dropping_is_free_and_a_neighbour_pays_to_pick_up() {
    let mut battle = Scene::of("a1 4,0 3 potion; a2 4,2 0; a3 4,4 0; b1 4,10 0").begin();
    assert_eq!(battle.play("drop a1 potion").told(B), "a1 drop potion; [potion] at 4,0");
    assert_eq!(battle.refusal("pick-up a3 potion 4,0"), Some(Refusal::OutOfRange));
    assert_eq!(battle.play("pick-up a2 potion 4,0").told(B), "a2 pickup potion; [] at 4,0");
    assert_eq!((battle.unit("a1").points(), battle.unit("a2").points()), (10, 8));
    assert_eq!(
        (battle.unit("a1").pack(), battle.unit("a2").pack()),
        (&[][..], &[id("potion")][..])
    );
}

#[test]
fn a_full_pack_takes_no_more() {
    let full = "potion ".repeat(arena_tactics_rules::Character::PACK_SIZE);
    let mut battle = Scene::of(&format!("a1 4,0 3 {full}; a2 4,2 0 charm; b1 4,20 0")).begin();
    assert_eq!(
        battle.play("drop a2 charm").refusal("pick-up a1 charm 4,2"),
        Some(Refusal::PackFull)
    );
}

#[test]
fn equipping_swaps_with_what_is_worn() {
    let mut battle = Scene::of("a1 4,0 3 sword bow potion; b1 4,8 0").begin();
    assert_eq!(battle.refusal("equip a1 potion"), Some(Refusal::NotWearable));
    assert_eq!(battle.play("equip a1 bow").told(B), "a1 equip bow; a1 refitted");
    assert_eq!(
        (battle.unit("a1").pack(), battle.unit("a1").points()),
        (&["potion", "sword"].map(id)[..], 8)
    );
    assert_eq!(battle.refusal("attack a1 4,8"), None);
}

#[test]
fn a_tool_is_used_up() {
    let scene = Scene::of("a1 4,0 3; b1 4,4 0 potion");
    let battle = scene.hitting("cast a1 bolt 4,4; end; use b1 potion 4,4");
    assert!(battle.told(A).ends_with("b1 order 4,4; b1 +5"));
    assert_eq!(battle.refusal("use b1 potion 4,4"), Some(Refusal::NoSuchItem));
}

#[test]
fn the_fallen_leave_all_that_they_carried() {
    let scene = Scene::of("a1 4,0 3; b1 4,2 0 sword mail potion; b2 12,30 0");
    let mut battle = scene.hitting("cast a1 slay 4,2");
    assert!(battle.told(A).ends_with("b1 falls; [sword, mail, potion] at 4,2"));
    assert_eq!(
        battle.play("pick-up a1 mail 4,2; equip a1 mail; walk a1 4,2").unit("a1").figures.armour,
        2
    );
}

#[test]
fn a_pile_out_of_sight_is_remembered_as_it_was() {
    let mut battle = Scene::of("a1 4,0 3; b1 4,10 0 potion").begin();
    battle.play("end; drop b1 potion; end; turn a1 0; end; pick-up b1 potion 4,10; end");
    assert_eq!(battle.view().pile(hex("4,10")), [id("potion")]);
    assert!(battle.play("turn a1 3").view().pile(hex("4,10")).is_empty());
}

#[test]
fn a_load_slows_at_once_and_dropping_it_gives_nothing_back() {
    let mut battle = Scene::of("a1 4,0 3; a2 4,2 0 anvil; b1 4,20 0").begin();
    let burden = battle.unit("a2").figures.burden;
    assert!(burden > 0);
    assert_eq!(battle.play("drop a2 anvil").unit("a2").points(), 10 - burden);
    assert_eq!(battle.play("pick-up a1 anvil 4,2").unit("a1").points(), 8 - burden);
}

#[test]
fn a_trinket_counts_once_and_only_while_it_is_carried() {
    let mut battle = Scene::of("a1 4,0 3 charm charm; b1 4,20 0").begin();
    assert_eq!(battle.play("drop a1 charm").unit("a1").health, 24);
    assert_eq!(battle.play("drop a1 charm").unit("a1").health, 20);
}

//! What a weapon does besides damage.

use std::sync::Arc;

use arena_tactics_rules::{Effect, ItemKind};

use crate::battle::{hex, id};
use crate::scene::Scene;

/// A scene in which every sword has an effect.
fn scene(units: &str, effect: Effect) -> Scene {
    let mut scene = Scene::of(units);
    let sword = Arc::make_mut(&mut scene.setup.content).items.get_mut("sword").unwrap();
    let ItemKind::Weapon(weapon) = &mut sword.kind else { panic!("a sword is a weapon") };
    weapon.effect = Some(effect);
    scene
}

#[test]
fn an_effect_lands_with_a_hit_of_the_weapon_and_with_nothing_else() {
    let scene =
        scene("a1 4,4 3 sword; b1 4,6 0", Effect::Status { status: id("poisoned"), rounds: 1 });
    let battles = [
        scene.hitting("attack a1 4,6"),
        scene.rolling("attack a1 4,6", |verdict| verdict.damage().is_none()),
        scene.hitting("cast a1 bolt 4,6"),
    ];
    let poisoned = battles.map(|battle| battle.unit("b1").statuses.contains_key("poisoned"));
    assert_eq!(poisoned, [true, false, false]);
}

#[test]
fn a_push_on_a_parting_strike_stops_the_walk() {
    let scene = scene("a1 4,4 3; b1 4,6 0 sword", Effect::Push(1));
    let pushed = scene.hitting("walk a1 1,3");
    assert_eq!((pushed.unit("a1").hex, pushed.unit("a1").points()), (hex("4,2"), 10));
    let missed = scene.rolling("walk a1 1,3", |verdict| verdict.damage().is_none());
    assert_eq!((missed.blows().count(), missed.unit("a1").hex), (1, hex("1,3")));
}

//! Teams with more members than the cap has room for.

use std::sync::Arc;

use arena_tactics_rules::{Cap, Team};

use crate::scene::Scene;

/// A team of `size` against one, where each member too many takes a quarter of everyone's health.
fn crowd(size: usize, cap: Cap) -> Scene {
    let members = (1..=size).map(|number| format!("a{number} 4,{} 3 sword bow; ", 2 * number));
    let mut scene = Scene::of(&format!("{}b1 14,40 0", String::from_iter(members)));
    Arc::make_mut(&mut scene.setup.content).opening.crowding = 25;
    scene.setup.cap = cap.points();
    scene
}

#[test]
fn a_cap_has_room_for_four_or_for_as_many_as_can_spend_it() {
    let caps = [0, 320, 460, 461, 575, 576, 690, u32::MAX];
    assert_eq!(caps.map(Team::room), [4, 4, 4, 5, 5, 6, 6, 6]);
}

#[test]
fn each_member_too_many_takes_health_from_all_of_their_own_team() {
    let teams = [(4, Cap::Recruit), (5, Cap::Recruit), (6, Cap::Veteran), (6, Cap::Open)];
    let health = teams.map(|(size, cap)| {
        let battle = crowd(size, cap).begin();
        ["a1", "b1"].map(|unit| battle.unit(unit).health)
    });
    assert_eq!(health, [[20, 20], [15, 20], [10, 20], [20, 20]]);
}

#[test]
fn a_change_of_equipment_gives_none_back_and_takes_no_more() {
    let mut battle = crowd(5, Cap::Recruit).begin();
    assert_eq!(battle.play("equip a1 bow").unit("a1").figures.health, 15);
}

#[test]
fn a_quest_has_room_for_everyone() {
    let mut scene = crowd(6, Cap::Recruit).script(r#"monsters = [{ kind = "imp", hex = "20,2" }]"#);
    scene.setup.seats[1].alliance = scene.setup.seats[0].alliance;
    assert_eq!(scene.begin().unit("a1").health, 20);
}

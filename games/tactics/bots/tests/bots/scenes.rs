//! Scenes with one right answer.

use arena_hex::Direction;
use arena_tactics_rules::Mode::{Hill, Relic, Skirmish};
use arena_tactics_rules::{Action, Content, Event, Side, Using};

use crate::scene::{Scene, hex, id, stock};

fn aim(action: Action) -> String {
    let Action::Use { aim, .. } = action else { panic!("{action} aims at nothing") };
    aim.to_string()
}

#[test]
fn it_finishes_the_wounded() {
    for (wounded, place) in [("b1", "9,11"), ("b2", "11,11")] {
        let red = [("archer", "9,11"), ("archer", "11,11")];
        let mut scene = Scene::new(Skirmish, &[("warrior", "10,10")], &red)
            .change(wounded, |unit| unit.health = 4)
            .change("a1", |unit| stock(unit).points = 4)
            .change("a1", |unit| _ = stock(unit).ready.insert(id("cleave"), 9));
        assert_eq!(aim(scene.first_deed()), place);
    }
}

#[test]
fn it_heals_the_wounded_and_not_the_healthy() {
    let scene =
        || Scene::new(Skirmish, &[("cleric", "20,20"), ("mage", "20,22")], &[("mage", "38,2")]);
    assert!(!matches!(scene().first_deed(), Action::Use { .. }));
    let mut scene = scene().change("a2", |unit| (unit.health, stock(unit).points) = (5, 0));
    assert_eq!(scene.first_deed().to_string(), "cast a1 heal 20,22");
}

#[test]
fn it_judges_a_tool_by_its_effects_and_not_its_name() {
    let mut content = Content::clone(Content::built_in());
    content.items.insert(id("odd-flask"), content.items["healing-potion"].clone());
    let mut scene = Scene::with(content, Skirmish, [&[("rogue", "20,20")], &[("mage", "38,2")]])
        .change("a1", |unit| (unit.health, stock(unit).pack) = (5, vec![id("odd-flask")]));
    assert!(scene.first_deed().to_string().starts_with("use a1 odd-flask"));
}

#[test]
fn it_takes_the_hill() {
    let mut scene = Scene::new(Hill, &[("warrior", "16,20")], &[("mage", "38,2")]);
    scene.first_deed();
    assert!(scene.view.level().hill().contains(&scene.unit("a1").hex));
}

#[test]
fn it_picks_up_the_relic_even_with_a_full_pack() {
    let scene = || {
        let mut scene = Scene::new(Relic, &[("rogue", "18,20")], &[("mage", "38,2")]);
        scene.view.apply(&Event::Piled { hex: hex("20,20"), items: vec![id("relic")] });
        scene
    };
    assert_eq!(scene().first_deed().to_string(), "pick-up a1 relic 20,20");
    let mut laden = scene().change("a1", |unit| stock(unit).pack = vec![id("smoke-pot"); 4]);
    assert_eq!(laden.first_deed().to_string(), "drop a1 smoke-pot");
}

#[test]
fn it_carries_the_relic_home_rather_than_fight() {
    let mut scene = Scene::new(Relic, &[("warrior", "7,19")], &[("mage", "9,19")])
        .change("a1", |unit| (unit.figures.has_relic, stock(unit).pack) = (true, vec![id("relic")]))
        .change("a1", |unit| stock(unit).points = 7);
    scene.first_deed();
    assert!(scene.view.level().zone(Side::ALL[0]).contains(&scene.unit("a1").hex));
}

#[test]
fn an_escort_steps_out_of_the_relic_s_way() {
    let blue = [("warrior", "5,19"), ("cleric", "4,20")];
    let mut scene = Scene::new(Relic, &blue, &[("mage", "38,2")])
        .change("a1", |unit| (unit.figures.has_relic, stock(unit).points) = (true, 0));
    let home = scene.view.level().zone(Side::ALL[0]).to_vec();
    let doors: Vec<_> =
        hex("5,19").neighbours().into_iter().filter(|it| home.contains(it)).collect();
    scene.view.apply(&Event::Lost(scene.unit("b1").id));
    scene = scene.change("a2", |unit| unit.hex = *doors.iter().min().unwrap());
    let door = scene.unit("a2").hex;
    scene.first_deed();
    assert_ne!(scene.unit("a2").hex, door);
}

#[test]
fn it_fireballs_a_crowd_but_not_its_friends() {
    let red = [("archer", "10,12"), ("archer", "10,14")];
    let mut alone =
        Scene::new(Skirmish, &[("mage", "10,4")], &red).change("a1", |unit| unit.path = None);
    assert!(alone.first_deed().to_string().starts_with("cast a1 fireball"));

    let blue = [("mage", "10,4"), ("cleric", "9,13"), ("cleric", "11,13")];
    let mut melee = Scene::new(Skirmish, &blue, &red);
    let Action::Use { using, aim, .. } = melee.first_deed() else { panic!("the mage holds back") };
    let touched = melee.view.preview(melee.unit("a1"), using, aim).unwrap().touched;
    assert!(touched.iter().all(|unit| unit.side() == Side::ALL[1]), "{touched:?}");
}

#[test]
fn it_goes_round_a_shield_to_strike_from_behind() {
    let mut scene = Scene::new(Skirmish, &[("rogue", "12,14")], &[("warrior", "10,12")]);
    assert_eq!(aim(scene.first_deed()), "10,12");
    assert_eq!(scene.unit("a1").hex, hex("10,14"));
}

#[test]
fn the_doomed_fight_rather_than_run_into_parting_strikes() {
    let red = [("warrior", "10,12"), ("rogue", "11,11")];
    let mut scene = Scene::new(Skirmish, &[("mage", "10,10")], &red)
        .change("a1", |unit| (unit.health, stock(unit).pack) = (2, Vec::new()));
    assert!(matches!(scene.first_deed(), Action::Use { .. }));
    assert_eq!(scene.unit("a1").hex, hex("10,10"));
}

#[test]
fn an_archer_keeps_away_and_draws_a_blade_when_out_of_shots() {
    let scene = || Scene::new(Skirmish, &[("archer", "10,2")], &[("warrior", "10,14")]);
    let mut armed = scene();
    assert_eq!(aim(armed.first_deed()), "10,14");
    assert!(armed.unit("a1").hex.distance(hex("10,14")) > 3);

    let mut spent = scene()
        .change("a1", |unit| stock(unit).pack = vec![id("dagger")])
        .change("a1", |unit| _ = stock(unit).fired.insert(id("longbow"), 99));
    assert_eq!(spent.first_deed().to_string(), "equip a1 dagger");
}

#[test]
fn it_turns_to_face_danger_and_guards_with_spare_points() {
    let scene = |points, facing| {
        Scene::new(Hill, &[("rogue", "20,22")], &[("warrior", "20,38")]).change("a1", |unit| {
            (unit.facing, stock(unit).points) = (facing, points);
        })
    };
    assert_eq!(scene(1, Direction::Up).first_deed().to_string(), "turn a1 3");
    assert_eq!(scene(3, Direction::Down).first_deed().to_string(), "guard a1");
}

#[test]
fn it_lights_the_place_where_an_enemy_was_lost() {
    let mut scene = Scene::new(Skirmish, &[("archer", "10,2")], &[("rogue", "10,14")]);
    scene.view.apply(&Event::Lost(scene.unit("b1").id));
    let action = scene.first_deed();
    assert!(matches!(action, Action::Use { using, .. } if using != Using::Weapon));
    assert_eq!(aim(action), "10,14");
}

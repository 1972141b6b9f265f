//! The numbers of an attack, and what its dice do.

use arena_tactics_rules::{DefenceKind, Reason, Refusal, Rolls, Skill, Tally, Undefended, Verdict};

use crate::battle::A;
use crate::scene::Scene;

/// A tally's parts besides the unit's own figure.
fn modifiers(tally: &Tally) -> Vec<(Reason, i32)> {
    let parts = tally.modifiers().iter().map(|it| (it.reason, it.amount));
    parts.filter(|(reason, _)| *reason != Reason::Skill).collect()
}

#[test]
fn an_attack_turns_the_attacker_costs_its_points_and_hurts() {
    let battle = Scene::of("a1 4,0 0 sword; b1 4,2 0").hitting("attack a1 4,2");
    assert_eq!(battle.told(A), "a1 has 7; a1 faces 3; a1 order 4,2; a1 strikes b1; b1 -4");
    assert_eq!(battle.unit("b1").health, 16);
}

#[test]
fn a_missed_or_defended_attack_does_nothing() {
    let scene = Scene::of("a1 4,0 3 sword; b1 4,2 0");
    for wanted in [|it| it == Verdict::Missed, |it| it == Verdict::Defended] {
        let battle = scene.rolling("cast a1 shove 4,2", wanted);
        assert_eq!(battle.told(A), "a1 has 7; a1 order 4,2; a1 strikes b1");
    }
}

#[test]
fn the_dice_decide_at_or_under() {
    let strike = Scene::of("a1 4,0 3 pike; b1 4,2 0").begin().strike("attack a1 4,2");
    let verdict = |attack, defence| strike.verdict(&Rolls { attack, defence, damage: vec![2] });
    assert_eq!(verdict([4, 4, 4], [3, 3, 3]), Verdict::Hit(2));
    assert_eq!(verdict([4, 4, 5], [3, 3, 3]), Verdict::Missed);
    assert_eq!(verdict([2, 2, 2], [3, 3, 2]), Verdict::Defended);
    assert_eq!(verdict([2, 2, 1], [1, 1, 1]), Verdict::Critical(6));
    assert_eq!(verdict([255; 3], [255; 3]), Verdict::Missed);
}

#[test]
fn the_flank_is_harder_to_defend_and_the_rear_impossible() {
    let defence = |facing: u8| {
        let battle = Scene::of(&format!("a1 4,0 3 sword; b1 4,2 {facing}")).begin();
        battle.strike("attack a1 4,2").defence.map(|it| it.need())
    };
    assert_eq!([0, 1, 2, 3].map(defence), [Ok(8), Ok(8), Ok(6), Err(Undefended::Behind)]);
}

#[test]
fn an_attacker_outside_the_targets_own_sight_meets_no_defence() {
    let battle = Scene::of("a1 4,0 3 bow; b1 4,8 0; b2 5,1 5").with("grass", "4,0").begin();
    assert_eq!(battle.strike("attack a1 4,8").defence, Err(Undefended::Unseen));
}

#[test]
fn an_ambush_adds_damage_and_ends_hiding() {
    let damage = |facing: u8| {
        let battle = Scene::of(&format!("a1 4,0 3 dagger; b1 4,2 {facing}")).begin();
        battle.strike("attack a1 4,2").damage.total()
    };
    assert_eq!([0, 3].map(damage), [1, 4]);

    let mut battle = Scene::of("a1 4,0 3 bow; b1 4,6 0").begin();
    let first = battle.play("cast a1 vanish 4,0").strike("attack a1 4,6");
    assert_eq!(first.defence, Err(Undefended::Unseen));
    assert!(battle.play("attack a1 4,6").strike("attack a1 4,6").defence.is_ok());
}

#[test]
fn each_defence_meets_only_what_it_can() {
    use DefenceKind::{Block, Dodge, Parry};
    let kinds = |gear: &str| {
        let mut scene = Scene::of(&format!("a1 4,0 3 sword; b1 4,2 0 {gear}"));
        let skills = &mut scene.setup.seats[1].team.members[0].skills;
        skills.extend([(Skill::Blades, 3), (Skill::Polearms, 3)]);
        let attacks = ["attack a1 4,2", "cast a1 bolt 4,2", "cast a1 beam 4,2"];
        attacks.map(|line| scene.begin().strike(line).defence.unwrap().kind)
    };
    assert_eq!(kinds("bow"), [Dodge, Dodge, Dodge]);
    assert_eq!(kinds("sword"), [Parry, Dodge, Dodge]);
    assert_eq!(kinds("shield"), [Block, Block, Dodge]);
    assert_eq!(kinds("pike shield"), [Parry, Dodge, Dodge]);
}

#[test]
fn distance_obstruction_crowd_and_cover_make_a_shot_harder_and_only_two_a_blast() {
    let scene = Scene::of("a1 4,0 3 bow; a2 4,2 3; b1 4,8 0");
    let battle = scene.with("thicket", "4,4").with("rocks", "4,8").begin();
    let shot = battle.strike("attack a1 4,8");
    let (distance, cover) = ((Reason::Distance, -1), (Reason::Cover, -2));
    assert_eq!(
        modifiers(&shot.skill),
        [distance, (Reason::Obstruction, -1), (Reason::Crowd, -2), cover]
    );
    assert_eq!(shot.need(), 6);
    assert_eq!(modifiers(&battle.strike("cast a1 blast 4,8").skill), [distance, cover]);
}

#[test]
fn an_enemy_alongside_harries_a_shot_but_not_a_spell() {
    let battle = Scene::of("a1 4,0 3 bow; b1 4,2 0").begin();
    assert_eq!(modifiers(&battle.strike("attack a1 4,2").skill), [(Reason::Harried, -3)]);
    assert_eq!(modifiers(&battle.strike("cast a1 bolt 4,2").skill), []);
}

#[test]
fn armour_is_subtracted_less_piercing_but_a_hit_always_hurts() {
    let scene = Scene::of("a1 4,0 3 sword; a2 5,1 4 dagger; b1 4,2 0 mail");
    let health = |script| scene.hitting(script).unit("b1").health;
    assert_eq!(["attack a1 4,2", "cast a1 bolt 4,2", "attack a2 4,2"].map(health), [18, 16, 19]);
}

#[test]
fn an_attack_needs_a_seen_enemy_in_range_with_no_wall_between() {
    let scene =
        Scene::of("a1 4,0 3 bow; a2 5,11 5 sword; a3 0,0 3 pike; b1 4,8 0; b2 0,4 0; b3 4,12 0");
    let battle = scene.with("wall", "4,4").begin();
    assert_eq!(battle.refusal("attack a1 4,8"), Some(Refusal::NoLineOfFire));
    assert_eq!(battle.refusal("attack a1 4,12"), Some(Refusal::OutOfRange));
    assert_eq!(battle.refusal("attack a1 0,0"), Some(Refusal::NoEnemy));
    assert_eq!(battle.refusal("attack a2 4,8"), Some(Refusal::OutOfRange));
    assert_eq!(battle.refusal("attack a3 0,4"), None);
    assert_eq!(battle.refusal("cast a2 snipe 4,12"), Some(Refusal::NeedsMissile));
    assert_eq!(battle.refusal("cast a1 shove 0,4"), Some(Refusal::NeedsMelee));
}

#[test]
fn ammunition_runs_out_for_good() {
    let mut battle = Scene::of("a1 4,0 3 bow; b1 4,8 0").begin();
    battle.play("attack a1 4,8; cast a1 snipe 4,8; end; end");
    for line in ["attack a1 4,8", "cast a1 snipe 4,8", "guard a1"] {
        assert_eq!(battle.refusal(line), Some(Refusal::NoAmmunition));
    }
    assert_eq!(battle.refusal("cast a1 bolt 4,8"), None);
}

#[test]
fn every_attack_has_dice_of_its_own() {
    let mut battle = Scene::of("a1 4,0 3 dagger; a2 5,1 4 dagger; b1 4,2 0").begin();
    battle.play("attack a1 4,2; attack a1 4,2; attack a2 4,2; end; end; attack a1 4,2");
    let rolls: Vec<_> = battle.blows().map(|blow| &blow.rolls).collect();
    assert!(rolls.len() == 4 && (1..4).all(|it| !rolls[..it].contains(&rolls[it])));
}

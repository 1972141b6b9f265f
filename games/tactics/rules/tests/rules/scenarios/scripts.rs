//! Monsters, loot and triggers, and the ways in which a quest ends.

use arena_hex::Direction;
use arena_tactics_rules::{
    BuildError, Ending, Event, MARKS_TO_WIN, Match, Mode, Refusal, SetupError, Side,
};

use crate::battle::{A, B, Battle, C, hex, id};
use crate::scene::Scene;

const NEAR: &str = r#"monsters = [{ kind = "imp", hex = "4,4" }]"#;
const FAR: &str = r#"monsters = [{ kind = "imp", hex = "14,40" }]"#;
const SLAY: &str = "cast a1 slay 4,4";

/// One adept, with these monsters and these triggers.
fn quest(monsters: &str, triggers: &str) -> Scene {
    Scene::of("a1 4,0 3").script(&format!("{monsters}\ntriggers = [{triggers}]"))
}

/// Whether side a won, and how the match ended.
fn result(battle: &Battle) -> Option<(bool, Ending)> {
    let band = battle.game.level().alliance(A);
    battle.game.outcome().map(|it| (it.winner.expect("somebody wins") == band, it.ending))
}

/// The triggers that a side has just been told of.
fn heard(battle: &Battle, side: Side) -> Vec<usize> {
    let trigger = |event: &Event| if let Event::Sprung(it) = event { Some(*it) } else { None };
    battle.events(side).into_iter().filter_map(trigger).collect()
}

#[test]
fn monsters_take_the_field_after_deployment_and_play_last() {
    let mut battle = Battle::new(quest(FAR, "").setup);
    assert_eq!(battle.truth.units_of(B).count(), 0);
    assert_eq!(battle.play("end").told(A), "turn 1a");
    assert_eq!((battle.unit("b1").hex, battle.sees(A, "b1")), (hex("14,40"), false));
    assert_eq!(battle.unit("a1").points(), 10, "a quest has no opening handicap");
    assert_eq!(battle.play("end").game.turn().side, B);
    assert_eq!(battle.unit("b1").points(), 10);
}

#[test]
fn a_monster_whose_hex_is_taken_appears_beside_it() {
    let battle = quest(r#"monsters = [{ kind = "imp", hex = "4,0", facing = 0 }]"#, "").begin();
    let imp = battle.unit("b1");
    assert_eq!((imp.hex.distance(hex("4,0")), imp.facing), (1, Direction::Up));
}

#[test]
fn a_lurker_waits_until_it_sees_an_enemy_and_never_lurks_again() {
    let lurker = r#"monsters = [{ kind = "imp", hex = "4,16", facing = 0, lurks = true }]"#;
    let mut battle = quest(lurker, "").begin();
    assert_eq!(battle.play("end").unit("b1").points(), 0);
    assert_eq!(battle.play("end; walk a1 4,4; end").unit("b1").points(), 10);
    assert_eq!(battle.play("end; walk a1 4,0; end").unit("b1").points(), 10);
}

#[test]
fn a_lurker_can_be_crept_up_on_but_wakes_when_hurt() {
    let lurker = r#"monsters = [{ kind = "imp", hex = "4,8", facing = 3, lurks = true }]"#;
    assert_eq!(quest(lurker, "").begin().play("end").unit("b1").points(), 0);
    let script = "cast a1 blight 4,8; walk a1 10,0; end; end; end";
    assert_eq!(quest(lurker, "").begin().play(script).unit("b1").points(), 10);
}

#[test]
fn a_monster_leaves_only_its_loot_and_picks_nothing_up() {
    let script = r#"loot = [{ item = "bow", hex = "4,6" }]
        monsters = [{ kind = "imp", hex = "4,4", drops = "potion" }, { kind = "imp", hex = "4,8" }]"#;
    let mut battle = quest(script, "").hitting("cast a1 slay 4,4; end");
    assert_eq!(battle.truth.pile(hex("4,4")), [id("potion")]);
    assert_eq!(battle.refusal("pick-up b2 bow 4,6"), Some(Refusal::PackFull));
    assert_eq!(battle.play("resign b").truth.pile(hex("4,8")), []);
}

#[test]
fn a_round_trigger_is_heard_by_all_once_and_brings_monsters_and_loot() {
    let triggers = r#"{ when = { round = 0 } }, { when = { round = 2 },
        monsters = [{ kind = "imp", hex = "4,4" }], loot = [{ item = "bow", hex = "4,2" }] }"#;
    let scene = quest(FAR, &triggers.replace('\n', ""));
    assert_eq!(heard(&Battle::new(scene.setup.clone()), A), [0]);
    let mut battle = scene.begin();
    assert_eq!(heard(battle.play("end"), A), []);
    assert_eq!([heard(battle.play("end"), A), heard(&battle, B)], [[1], [1]]);
    assert!(battle.sees(A, "b2"));
    assert_eq!(battle.view().pile(hex("4,2")), [id("bow")]);
    assert_eq!(heard(battle.play("end; end"), A), []);
}

#[test]
fn a_walk_stops_in_a_zone_and_cannot_be_undone() {
    let zone = r#"{ when = { zone = { hex = "4,10", radius = 2 } } }"#;
    let mut battle = quest(FAR, zone).begin();
    assert_eq!(heard(battle.play("walk a1 4,16"), A), [0]);
    assert_eq!((battle.unit("a1").hex, battle.unit("a1").points()), (hex("4,6"), 7));
    assert_eq!(battle.refusal("undo"), Some(Refusal::NothingToUndo));
    assert_eq!(battle.play("walk a1 4,16").unit("a1").hex, hex("4,16"));
}

#[test]
fn a_zone_costs_the_undo_of_a_step_that_teaches_nothing_else() {
    let undo_after_a_step = |triggers: &str| {
        let scene = Scene::of("a1 4,4 0; a2 4,0 3").with("wall", "3,1 3,3 3,5 5,1 5,3 5,5 4,6");
        let scene = scene.script(&format!("{FAR}\ntriggers = [{triggers}]"));
        scene.begin().play("walk a1 4,2").refusal("undo")
    };
    assert_eq!(undo_after_a_step(""), None);
    let zone = r#"{ when = { zone = { hex = "4,2", radius = 0 } } }"#;
    assert_eq!(undo_after_a_step(zone), Some(Refusal::NothingToUndo));
}

#[test]
fn only_the_alliance_that_enters_a_zone_hears_of_it_and_monsters_set_off_none() {
    let script = r#"monsters = [{ kind = "imp", hex = "4,20" }]
        triggers = [{ when = { zone = { hex = "4,20", radius = 8 } } }]"#;
    let mut battle = Scene::of("a1 4,0 3; b1 20,0 3").script(script).begin();
    assert_eq!(battle.truth.unsprung().count(), 1);
    battle.play("walk a1 4,4");
    assert_eq!([A, B, C].map(|side| heard(&battle, side)), [vec![0], vec![], vec![]]);
}

#[test]
fn clearing_the_field_wins_and_is_celebrated() {
    let battle = quest(NEAR, r#"{ when = "won" }"#).hitting(SLAY);
    assert_eq!((result(&battle), heard(&battle, A)), (Some((true, Ending::LastStanding)), vec![0]));
}

#[test]
fn each_clearing_brings_one_wave_and_none_is_waited_for() {
    let wave = |when| format!(r#"{{ when = {when}, {NEAR} }}"#);
    let waves = ["{ round = 9 }", r#""cleared""#, r#""cleared""#].map(wave).join(", ");
    for (slain, expected) in [(1, vec![1]), (2, vec![1, 2]), (3, vec![1, 2, 0])] {
        let battle = quest(NEAR, &waves).hitting(&vec![SLAY; slain].join(";"));
        assert_eq!((heard(&battle, A), result(&battle)), (expected, None));
    }
    let battle = quest(NEAR, &waves).hitting(&[SLAY; 4].join(";"));
    assert_eq!(result(&battle), Some((true, Ending::LastStanding)));
}

#[test]
fn a_wave_that_comes_in_the_monsters_turn_waits_for_their_next() {
    let mut battle = quest(NEAR, &format!(r#"{{ when = "cleared", {FAR} }}"#)).begin();
    battle.play("cast a1 blight 4,4; end");
    while battle.truth.fallen().count() == 0 {
        battle.play("end; cast a1 blight 4,4; end");
    }
    assert_eq!((battle.game.turn().side, battle.unit("b2").points()), (B, 0));
}

#[test]
fn a_quest_with_a_goal_goes_on_after_the_field_is_cleared() {
    let zone = r#"{ when = { zone = { hex = "4,10", radius = 0 } }, wins = true }"#;
    let mut battle = quest(NEAR, zone).hitting(SLAY);
    assert_eq!(result(battle.play("end; end")), None);
    assert_eq!(result(battle.play("walk a1 4,10")), Some((true, Ending::Quest)));
}

#[test]
fn holding_out_wins_as_the_round_begins() {
    let mut battle = quest(FAR, "{ when = { round = 2 }, wins = true }").begin();
    assert_eq!(result(battle.play("end")), None);
    assert_eq!(result(battle.play("end")), Some((true, Ending::Quest)));
}

#[test]
fn every_leader_must_fall_and_nobody_else() {
    let monsters = r#"monsters = [{ kind = "imp", hex = "4,4", leader = true },
        { kind = "imp", hex = "5,3" }]"#;
    let triggers = r#"{ when = "leaders-fall", wins = true },
        { when = { round = 2 }, monsters = [{ kind = "imp", hex = "4,4", leader = true }] }"#;
    assert_eq!(result(&quest(monsters, triggers).hitting(SLAY)), None);
    let battle = quest(monsters, triggers).hitting(&format!("{SLAY}; end; end; {SLAY}"));
    assert_eq!(result(&battle), Some((true, Ending::Quest)));
}

#[test]
fn a_hill_quest_is_won_by_the_hill_alone_and_monsters_only_deny_it() {
    let imp = r#"monsters = [{ kind = "imp", hex = "20,22" }]"#;
    let scene = Scene::of("a1 20,18 3").script(imp).mode(Mode::Hill);
    let mut battle = scene.begin();
    battle.play("end; end; walk a1 20,16; end; end");
    assert_eq!(battle.game.level().alliances().map(|it| battle.truth.marks(it)).max(), Some(1));

    let mut battle = scene.hitting("cast a1 slay 20,22");
    assert_eq!(result(&battle), None);
    (1..MARKS_TO_WIN).for_each(|_| _ = battle.play("end"));
    assert_eq!(result(&battle), Some((true, Ending::Hill)));
}

#[test]
fn a_relic_quest_is_won_by_bringing_it_home() {
    let mut battle = Scene::of("a1 21,19 0").script(FAR).mode(Mode::Relic).begin();
    assert_eq!(result(battle.play("pick-up a1 relic 20,20; walk a1 25,15; end; end")), None);
    assert_eq!(result(battle.play("walk a1 28,6")), Some((true, Ending::Relic)));
}

#[test]
fn a_quest_is_lost_after_its_last_round_however_healthy_the_band() {
    let scene = quest(&format!("rounds = 1\n{NEAR}"), r#"{ when = "won" }"#);
    let battle = scene.hitting("cast a1 bolt 4,4; end; end");
    assert_eq!((result(&battle), heard(&battle, A)), (Some((false, Ending::Points)), vec![]));
}

#[test]
fn a_band_that_falls_or_resigns_loses_in_every_mode() {
    for mode in [Mode::Skirmish, Mode::Hill, Mode::Relic] {
        for script in ["end; cast b1 slay 4,0", "resign a"] {
            let battle = quest(NEAR, "").mode(mode).hitting(script);
            assert_eq!(result(&battle), Some((false, Ending::LastStanding)), "{mode:?} {script}");
        }
    }
}

#[test]
fn a_band_that_falls_as_its_goal_comes_has_lost() {
    let mut battle = quest(NEAR, "{ when = { round = 8 }, wins = true }").begin();
    (0..7).for_each(|_| _ = battle.play("end; cast b1 blight 4,0; end"));
    assert_eq!(battle.game.turn().round, 8);
    assert_eq!((result(&battle), heard(&battle, A)), (Some((false, Ending::LastStanding)), vec![]));
}

#[test]
fn between_rivals_monsters_are_a_hazard_that_decides_nothing() {
    let scene = Scene::of("a1 4,0 3; b1 20,0 3").script(NEAR);
    let mut battle = scene.hitting(SLAY);
    assert_eq!(battle.play("end; end").told(A), "turn 1b; turn 2a; a1 has 10");
    assert_eq!(result(scene.begin().play("resign b")), Some((true, Ending::LastStanding)));
}

#[test]
fn between_rivals_monsters_come_in_their_round_to_an_empty_field() {
    let script = format!("triggers = [{{ when = {{ round = 2 }}, {NEAR} }}]");
    let mut battle = Scene::of("a1 4,0 3; b1 20,0 3").script(&script).begin();
    assert!(!battle.sees(A, "c1"));
    assert!(battle.play("end; end; end").sees(A, "c1"));
}

#[test]
fn spoils_may_be_brought_only_on_a_quest() {
    let start = |units| {
        let mut setup = Scene::of(units).script(NEAR).setup;
        setup.seats[0].team.members[0].spoils.push(id("sword"));
        Match::new(setup).err()
    };
    assert_eq!(start("a1 4,0 3 sword"), None);
    assert_eq!(start("a1 4,0 3 sword; b1 9,1 3"), Some(SetupError::Team(A, BuildError::Spoils)));
}

#[test]
fn a_resumed_quest_remembers_who_lurks_and_what_has_been_set_off() {
    let lurker = r#"monsters = [{ kind = "imp", hex = "14,40", lurks = true }]"#;
    let scene = quest(lurker, &format!("{{ when = {{ round = 1 }}, {NEAR} }}"));
    let mut battle = scene.begin();
    let saved = toml::from_str(&toml::to_string(&battle.game.snapshot()).unwrap()).unwrap();
    battle.game = Match::resume(scene.setup, battle.game.level().layout().clone(), saved).unwrap();
    assert_eq!(heard(battle.play("end"), A), []);
    assert_eq!(battle.truth.units_of(B).map(|it| it.points()).collect::<Vec<_>>(), [0, 10]);
}

//! Switches, platforms and hazards.

use crate::*;

#[test]
fn the_table_has_enough_kinds_each_with_a_name_of_its_own() {
    let names =
        std::collections::BTreeSet::from_iter(KINDS.iter().chain(SPAWNED).map(|it| it.name));
    assert!(KINDS.len() >= 45 && names.len() == KINDS.len() + SPAWNED.len());
    assert_eq!(Kind::named("door").unwrap().looks()[1..], KEY_COLOURS);
}

#[test]
fn every_kind_runs_at_the_ends_of_all_its_ranges() {
    for (kind, is_most) in KINDS.iter().flat_map(|kind| [(kind, false), (kind, true)]) {
        let mut stage = street("0", "").setup.level.stage().clone();
        let mut element = Element::new(kind, arena_tiles::Cell::new(2, 10));
        for spec in kind.params {
            let far = arena_tiles::Cell::new(Form::FURTHEST_POINT, -Form::FURTHEST_POINT);
            let value = match spec.form {
                Form::Number { least, most, .. } => {
                    Value::Number(if is_most { most } else { least })
                }
                Form::Flag => Value::Flag(is_most),
                Form::Choice(words) => words[if is_most { words.len() - 1 } else { 0 }].into(),
                Form::Path => Value::Path(vec![far; if is_most { Form::LONGEST_PATH } else { 0 }]),
                Form::Text | Form::Entrance { .. } | Form::Channel { .. } => continue,
            };
            element.args.set(spec.name, value);
        }
        stage.sections[0].elements.push(element);
        let steps = "200\n1 action\n20 right\n30 jump\n1 up\n200 right jump\n200 left\n200";
        let setup = Trial::new(stage).setup;
        assert_eq!(arena_run::check_determinism::<Game>(&setup, &steps.parse().unwrap()), Ok(()));
    }
}

#[test]
fn a_button_a_target_and_a_trigger_each_open_a_gate() {
    for (switch, steps) in [("button", "12 right"), ("target", "1 action"), ("trigger", "12 right")]
    {
        let legend = format!(
            "s = {{ kind = '{switch}', channel = 7 }}, g = {{ kind = 'gate', channel = 7 }}"
        );
        let mut trial = street("0s....g", &legend);
        trial.play("1");
        assert!(trial.actor("gate").firmness.is_some());
        trial.play(&format!("{steps}, 20"));
        assert_eq!(trial.actor("gate").firmness, None, "{switch}");
    }
}

#[test]
fn a_lift_on_a_channel_moves_only_while_that_is_on() {
    let legend = "b = { kind = 'button', seconds = 1 }, l = { kind = 'lift', path = [[20, 0]], channel = 1, pause = 0 }";
    let mut trial = street("0b...l", legend);
    trial.play("50");
    assert_eq!(trial.actor("lift").rect().x, 5 * CELL);
    trial.play("20 right, 200");
    assert_eq!(trial.actor("lift").rect().x, 5 * CELL + 120);
}

#[test]
fn a_lift_returns_straight_or_by_its_points() {
    let visits = |retrace: bool| {
        let legend = format!(
            "l = {{ kind = 'lift', path = [[2, 0], [2, -2]], pause = 0, retrace = {retrace} }}"
        );
        let mut trial = street("0.l", &legend);
        let corner = trial.actor("lift").rect().x + 2 * CELL;
        let at_corner = |_: &i32| {
            trial.play("1");
            trial.actor("lift").rect().corner() == Point::new(corner, 10 * CELL)
        };
        (0..105).filter(at_corner).count()
    };
    assert_eq!([false, true].map(visits), [1, 2]);
}

#[test]
fn blinkers_take_turns() {
    let mut trial = street("0.ab", "a = 'blinker', b = { kind = 'blinker', late = true }");
    let there = [30, 60, 60].map(|ticks| {
        trial.play(&ticks.to_string());
        Vec::from_iter(trial.game.actors.iter().map(|it| it.firmness.is_some()))
    });
    assert_eq!(there, [[true, false], [false, true], [true, false]]);
}

#[test]
fn a_spring_throws_the_hero_as_high_as_it_says() {
    for cells in [2, 7, 20] {
        let mut trial = street("0s", &format!("s = {{ kind = 'spring', height = {cells} }}"));
        let height = rise(trial.hero(), &trial.play("10 right, 60"));
        assert!((cells * CELL..(cells + 1) * CELL).contains(&height), "{height}");
    }
    let mut trial = street("s0", "s = { kind = 'spring', facing = 'right' }");
    trial.play("12 left, 60");
    assert!(trial.hero().x > 5 * CELL);
}

#[test]
fn thorns_hurt_on_their_pointed_face_only() {
    for (facing, health) in [("left", 2), ("up", 3), ("right", 3)] {
        let mut trial = street("0.t", &format!("t = {{ kind = 'thorns', facing = '{facing}' }}"));
        trial.play("40 right");
        assert_eq!(trial.health(), health, "{facing}");
    }
}

#[test]
fn a_trap_hurts_only_while_it_is_out() {
    let mut trial = street("0t", "t = 'trap'");
    trial.walk_to(1);
    trial.play("100");
    assert_eq!(trial.health(), 3);
    trial.play("50");
    assert_eq!(trial.health(), 2);
}

#[test]
fn spores_cost_a_heart_for_each_three_seconds_unbroken() {
    let mut trial = street("0s", "s = 'spores'");
    trial.play("179");
    assert_eq!(trial.health(), 3);
    trial.play("1");
    assert_eq!(trial.health(), 2);
}

#[test]
fn a_shot_lights_a_keg_which_breaks_cracks_and_lights_the_next() {
    let mut trial = street("0....kk.c", "k = { kind = 'keg', radius = 70 }, c = 'crack'");
    trial.play("1 action, 200");
    assert_eq!([trial.count("keg"), trial.count("crack")], [1, 1]);
    trial.play("100");
    assert_eq!((trial.game.actors.len(), trial.health()), (0, 3));
}

#[test]
fn a_train_of_kegs_burns_on_however_far_it_leads_from_the_hero() {
    let row = format!("0....{}c", "k.".repeat(20));
    let mut trial = street(&row, "k = { kind = 'keg', fuse = 5 }, c = 'crack'");
    trial.play("1 action, 200");
    trial.walk_to(48);
    assert_eq!(trial.game.actors.len(), 0);
}

#[test]
fn what_falls_swings_or_leaps_hurts_a_hero_who_waits_for_it() {
    let above = [
        "'stalactite'",
        "'drip'",
        "{ kind = 'mace', radius = 3 }",
        "{ kind = 'saw', path = [[0, 3]] }",
    ];
    for hazard in above {
        let mut trial = Trial::of_rows("x...|.|.|0|####", &format!("x = {hazard}"));
        assert!(trial.until("", |game| game.hero.health < 3) > 20, "{hazard}");
    }
    let mut trial = Trial::of_rows("0|=|.|x", "x = 'ember'");
    assert!(trial.until("", |game| game.hero.health < 3) > 10);
}

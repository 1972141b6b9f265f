//! Set-ups from files: each is refused, or else is safe to play.

use arena_ladders_rules::{Ladders, Setup};
use arena_run::{Rules, Run};
use arena_sim::Seed;
use toml::Value;

use crate::{Game, random_script};

fn refusal(spoil: impl FnOnce(&mut Setup)) -> String {
    let mut setup = Setup::arcade(0);
    spoil(&mut setup);
    Ladders::flaw(&setup).unwrap()
}

#[test]
fn the_built_in_set_ups_have_no_flaw() {
    assert_eq!([Setup::classic(), Setup::arcade(0)].map(|it| Ladders::flaw(&it)), [None, None]);
}

#[test]
fn a_refusal_names_the_place_and_the_limit() {
    assert_eq!(
        refusal(|it| it.screens[1].girders[2].right = 100),
        "screen 2: girder 3: right is 100, and must be from 101 to 640"
    );
    assert!(refusal(|it| it.screens.clear()).contains("number of screens is 0"));
    assert!(refusal(|it| it.rounds = 0).contains("rounds is 0"));
    assert!(refusal(|it| it.screens[0].name = "../up".into()).contains("hyphens"));
    assert!(
        refusal(|it| it.screens[2].lifts = it.screens[2].lifts.repeat(9)).contains("lifts is 27")
    );
    let no_headings = |it: &mut Setup| it.screens[1].barrels.as_mut().unwrap().headings.clear();
    assert!(refusal(no_headings).contains("headings is 0"));
}

fn numbers(value: &mut Value) -> Vec<&mut i64> {
    match value {
        Value::Integer(number) => vec![number],
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Table(table) => table.iter_mut().flat_map(|(_, item)| numbers(item)).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_set_up_with_any_number_changed_is_refused_or_plays_safely() {
    let extremes = [i32::MIN.into(), -1, 0, 1, 480, 640, i32::MAX.into(), u32::MAX.into()];
    let (mut dice, mut played, mut refused) = (Seed::from(0).dice(), 0, 0);
    for screen in Setup::arcade(0).screens {
        let mut sound = Value::try_from(Setup::single(screen, 0)).unwrap();
        for index in 0..numbers(&mut sound).len() {
            for number in extremes {
                let mut changed = sound.clone();
                *numbers(&mut changed)[index] = number;
                let Some(setup) = changed.try_into().ok().filter(|it| Ladders::flaw(it).is_none())
                else {
                    refused += 1;
                    continue;
                };
                let script = random_script(dice.below(1000).into(), 600);
                let run = Run::<Ladders>::of_script(setup, &script);
                let hero = run.state().hero();
                assert!((0..=640).contains(&hero.x) && (-100..600).contains(&hero.y), "{hero:?}");
                played += 1;
            }
        }
    }
    assert!(played > 500 && refused > 500, "{played} played, {refused} refused");
}

#[test]
fn the_kidnapper_throws_nothing_while_there_are_48_enemies() {
    let mut game = Game::on(
        "girders = [{ left = 40, right = 600, top = 360 }, { left = 40, right = 600, top = 440 }]
        barrels = { headings = ['right'], every = 60, ladder_chance = 0 }",
    );
    let barrel = game.wait(45).state.stage.enemies[0];
    game.state.stage.enemies = vec![barrel; 48];
    assert_eq!(game.wait(200).enemies().len(), 48);
}

#[test]
fn the_screen_in_the_manual_has_no_flaw() {
    let manual = include_str!("../../../../../docs/ladders.md");
    let (_, section) = manual.split_once("## The screen format").unwrap();
    let example = section.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(Ladders::flaw(&Setup::single(toml::from_str(example).unwrap(), 0)), None);
}

//! Nothing that can be read from a file makes the rules panic.

use arena_hex::Hex;
use arena_sim::{Dice, Game, Seed};
use arena_tactics_rules::{Action, Event, Match, Report, Setup, View, Viewer};
use serde::{Serialize, de::DeserializeOwned};
use toml::Value;

use crate::playout::{Census, choose, each_step};

/// Replaces one number, name or list somewhere in `value` by an extreme one.
fn mangle_one(value: &mut Value, dice: &mut Dice) {
    let mut children: Vec<&mut Value> = match value {
        Value::Table(table) => table.iter_mut().map(|(_, child)| child).collect(),
        Value::Array(items) => {
            match dice.below(30) {
                0 => items.clear(),
                1 => items.extend(items.clone()),
                _ => {}
            }
            items.iter_mut().collect()
        }
        Value::Integer(number) => {
            return *number = *dice.pick(&[-128, 0, 1, 127, 254, 255, 255, 65_535]).unwrap();
        }
        Value::Boolean(truth) => return *truth = !*truth,
        Value::String(text) => {
            let choices: &[&str] = match text.parse::<Hex>() {
                Ok(_) => &["32767,32767", "-32768,-32768", "0,0", "3,3"],
                Err(_) if text.contains("d6") => &["4d6+127", "4d6-128", "+0"],
                Err(_) => &["d6", "a1", "d", "nothing", "relic", "wall"],
            };
            return *text = dice.pick(choices).unwrap().to_string();
        }
        _ => return,
    };
    if !children.is_empty() {
        let index = dice.below(children.len() as u32) as usize;
        mangle_one(children[index], dice);
    }
}

/// `original` with as many of some extreme changes as still parse and are `sound`.
fn mangled<T>(original: &T, changes: u32, sound: impl Fn(T) -> bool, dice: &mut Dice) -> T
where
    T: Serialize + DeserializeOwned,
{
    let mut value = Value::try_from(original).unwrap();
    for _ in 0..changes {
        let mut changed = value.clone();
        mangle_one(&mut changed, dice);
        if changed.clone().try_into().is_ok_and(&sound) {
            value = changed;
        }
    }
    value.try_into().unwrap()
}

/// Asks what a screen or a bot would.
fn question(view: &View) {
    view.visible_hexes();
    for unit in view.units().iter().take(2) {
        let routes = view.routes(unit);
        assert!(routes.goals().all(|goal| routes.to(goal).unwrap().cost <= unit.points()));
        for action in view.aimed_actions(unit).into_iter().step_by(9) {
            let Action::Use { using, aim, .. } = action else { unreachable!() };
            for strike in view.preview(unit, using, aim).unwrap().strikes {
                assert!(strike.odds().fell.percent() <= strike.odds().hit.percent());
            }
        }
    }
}

fn play_on(mut game: Match, dice: &mut Dice) {
    question(game.view(game.turn().side));
    for _ in 0..25 {
        let Some(action) = choose(game.view(game.turn().side), dice) else { return };
        game.step(&action).unwrap();
    }
}

#[test]
fn extreme_content_layouts_and_snapshots_are_refused_or_played() {
    let (dice, mut census) = (&mut Seed::from(6).dice(), Census::default());
    each_step(|step| {
        if step.number != 60 {
            return;
        }
        let (layout, snapshot) = (step.after.game.level().layout(), step.after.game.snapshot());
        let content = mangled(&step.setup.content, 40, |it| it.check().is_ok(), dice);
        let extreme = Setup { content, ..step.setup.clone() };
        let resume =
            |setup: &Setup, layout, snapshot| Match::resume(setup.clone(), layout, snapshot);
        let resumes = |it| resume(step.setup, layout.clone(), it).is_ok();
        let games = [
            ("new content", Match::new(extreme.clone()).map(|(game, _)| game)),
            ("content", resume(&extreme, layout.clone(), snapshot.clone())),
            ("layout", resume(step.setup, mangled(layout, 4, |_| true, dice), snapshot.clone())),
            ("snapshot", resume(step.setup, layout.clone(), mangled(&snapshot, 20, resumes, dice))),
        ];
        for (kind, game) in games {
            census.count(kind, game.map(|game| play_on(game, dice)).is_ok());
        }
    });
    census.expect(4, 3);
}

#[test]
fn extreme_events_leave_a_view_that_answers() {
    let dice = &mut Seed::from(7).dice();
    let mut view: Option<View> = None;
    each_step(|step| {
        if step.number == 0 {
            view = Some(step.before.truth.clone());
        }
        let view = view.as_mut().unwrap();
        for event in step.after.all_events() {
            let report = Report(Viewer::Omniscient.into(), event.clone());
            let event: Event = mangled(&report, (dice.below(8) == 0).into(), |_| true, dice).1;
            view.apply(&event);
        }
        if step.number % 50 == 49 {
            question(view);
            assert!(view.legal_actions().iter().all(|action| view.check(action).is_ok()));
        }
    });
}

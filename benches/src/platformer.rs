//! Windfall's rules, and its files.

use arena_documents::Source;
use arena_platformer_files::Parcel;
use arena_platformer_rules::Game;
use arena_run::{Button, Buttons, Replay, Rules, Run};
use arena_sim::TICKS_PER_SECOND;

use crate::course::{self, COLUMNS};
use crate::figure::{Figure, Goal, time};
use crate::timer::{Timer, growth};

/// The ticks of the shorter replay: a minute.
const MINUTE: u32 = 60 * TICKS_PER_SECOND;

pub fn measure_ticks(timer: &mut Timer) -> Vec<Figure> {
    let [(small, awake), (large, _)] = [COLUMNS, 10 * COLUMNS].map(|it| tick(timer, it));
    let speed = 1.0 / (small * f64::from(TICKS_PER_SECOND));
    let detail = format!("{} a tick, with {awake} actors awake on average", time(small));
    vec![
        Goal::AtLeast(1000.0).figure("platformer_times_real_time", speed, detail),
        growth("tick_ten_times_larger", 1.2, "a tick", [small, large]),
    ]
}

pub fn measure_files(timer: &mut Timer) -> Vec<Figure> {
    let stages = [COLUMNS, 10 * COLUMNS].map(|columns| load_stage(timer, columns));
    let mut runs = [MINUTE, 10 * MINUTE].map(pacing_run);
    let replays = runs.each_ref().map(|run| check_replay(timer, run));
    let rewinds = runs.each_mut().map(|run| rewind(timer, run));
    vec![
        growth("load_ten_times_larger", 12.0, "reading and indexing the stage", stages),
        growth("replay_ten_times_longer", 12.0, "reading it and running it again", replays),
        growth("rewind_ten_times_longer", 1.2, "going back one tick", rewinds),
    ]
}

/// The mean seconds of a tick over a whole run, and the mean number of actors.
fn tick(timer: &mut Timer, columns: i32) -> (f64, usize) {
    let run = course::winning_run(columns);
    let (setup, script) = (run.setup(), Vec::from_iter(run.script().buttons()));
    let play = || {
        let (mut game, mut events, mut actors) = (Game::start(setup), Vec::new(), 0);
        for &held in &script {
            events.clear();
            game.tick(setup, held, &mut events);
            actors += game.actors.len();
        }
        (game, actors)
    };
    let (end, actors) = play();
    assert_eq!(&end, run.state());
    let seconds = timer.seconds(&format!("run through {columns} columns"), play);
    (seconds / script.len() as f64, actors / script.len())
}

fn load_stage(timer: &mut Timer, columns: i32) -> f64 {
    let parcel = Parcel::new(course::stage(columns)).expect("a sound stage");
    let source = Source::new("course", parcel.to_text().expect("its text"));
    let load = || Parcel::parse(&source).expect("a stage");
    assert!(load().stage() == parcel.stage());
    timer.seconds(&format!("load {columns} columns"), load)
}

/// The hero goes to and fro near the start, for so many ticks.
fn pacing_run(ticks: u32) -> Run<Game> {
    let mut run = Run::new(course::setup(COLUMNS));
    for tick in 0..ticks {
        let way = if tick % 360 < 180 { Button::Right } else { Button::Left };
        run.tick(course::buttons(way, tick));
    }
    assert_eq!(run.ticks(), ticks);
    run
}

fn check_replay(timer: &mut Timer, run: &Run<Game>) -> f64 {
    let source = Source::new("replay", Replay::of(run).text().expect("its text"));
    let check = || Replay::<Game>::parse(&source).expect("a replay").rerun().expect("the same run");
    assert_eq!(check().hash(), run.hash());
    timer.seconds(&format!("check {} ticks", run.ticks()), check)
}

/// The mean seconds of going back one tick, at the end of a run.
fn rewind(timer: &mut Timer, run: &mut Run<Game>) -> f64 {
    const TICKS: u32 = 128;
    let (end, hash) = (run.ticks(), run.hash());
    let seconds = timer.seconds(&format!("rewind after {end} ticks"), || {
        (0..TICKS).for_each(|_| _ = run.tick(Buttons::NONE));
        (0..TICKS).rev().for_each(|tick| run.rewind_to(end + tick));
    });
    assert_eq!(run.hash(), hash);
    seconds / f64::from(TICKS)
}

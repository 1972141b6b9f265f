use arena_documents::Source;
use arena_run::{Replay, RerunError, Run, game_of};

use super::*;

const FIXTURE: &str = include_str!("fixtures/replay-1.toml");

fn parse(text: &str) -> Result<Replay<Maze>, String> {
    Replay::parse(&Source::new("run.toml", text)).map_err(|error| error.to_string())
}

#[track_caller]
fn edited(from: &str, to: &str) -> Result<Replay<Maze>, String> {
    assert!(FIXTURE.contains(from));
    parse(&FIXTURE.replace(from, to))
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_replay_survives_its_file(script in scripts()) {
        let run = Run::<Maze>::of_script(EXIT, &script);
        let again = parse(&Replay::of(&run).text()?).unwrap().rerun()?;
        prop_assert_eq!(
            (again.hash(), again.script(), again.trail()),
            (run.hash(), run.script(), run.trail())
        );
    }
}

#[test]
fn the_first_format_is_still_read_and_written() {
    let replay = parse(FIXTURE).unwrap();
    let run = replay.rerun().unwrap();
    assert_eq!((run.ticks(), run.state().outcome()), (101, Some("won")));
    assert_eq!(replay.text().unwrap(), FIXTURE);
    assert_eq!(game_of(&Source::new("", FIXTURE)).unwrap(), "maze");
}

#[test]
fn a_replay_reads_the_same_from_another_editor() {
    let text = FIXTURE.replace("right", "Right").replace("maze", "MAZE").replace('\n', "\r\n");
    assert_eq!(parse(&format!("\u{feff}{text}")).unwrap().text().unwrap(), FIXTURE);
}

#[test]
fn a_replay_that_has_been_tampered_with_does_not_rerun() {
    let hash = parse(FIXTURE).unwrap().hash.to_string();
    for (from, to) in [
        ("10 down", "9 down"),
        ("60 right", "61 right"),
        ("\"won\"", "\"lost\""),
        ("31 0 0 0 1 0", "31 0 0 1 1 0"),
        (&hash, &"0".repeat(64)),
    ] {
        assert_eq!(edited(from, to).unwrap().rerun().err(), Some(RerunError::Diverged), "{to}");
    }
}

#[test]
fn under_other_rules_the_trail_is_still_there() {
    let replay = edited("rules = 1", "rules = 2").unwrap();
    assert_eq!(replay.rerun().err(), Some(RerunError::OtherRules));
    assert_eq!(replay.trail.after(101), Some(Spot { area: 1, x: 90, y: 10 }));
}

#[test]
fn a_faulty_file_is_refused_with_the_cause() {
    for (from, to, cause) in [
        ("maze", "race", "`game`: this is not a replay of maze"),
        ("10 down", "10 dive", "`input`: its line 2: `dive` is not a button"),
        ("31 0 0 0 1 0", "31 0 0", "`path`: its line 1: a stretch is six numbers"),
        ("31 0 0 0 1 0", "31 0 0 0 -2147483648 0", "a path stays within"),
        ("31 0 0 0 1 0", "2000000000 0 0 0 1 0", "`path`: its line 1"),
        ("x = 90", "x = -1", "`setup`: the exit is outside the maze"),
        ("[setup]\nx = 90", "", "missing field `setup`"),
    ] {
        let error = edited(from, to).err().unwrap();
        assert!(error.starts_with("run.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_replay_of_millions_of_values_tells_its_game_but_is_not_parsed() {
    let text =
        format!("{FIXTURE}\n[more]\na = [{}]", "{},".repeat(arena_documents::MAX_VALUES / 2));
    assert_eq!(game_of(&Source::new("", &text)).unwrap(), "maze");
    assert!(parse(&text).err().unwrap().contains("more than 2000000 keys and values"));
}

//! `run ladders`, and `check` of its replays.

use std::fs::File;

use serde_json::{Value, json};

use crate::Desk;

const RUN: &str = "run ladders --input script.txt";
/// Up the second ladder and along the top, over the enemy there.
const WIN: &str = "40 right\n160 up\n44 right\n20 right jump\n";

fn desk_with(script: &str) -> Desk {
    let desk = Desk::new();
    desk.put("script.txt", script);
    desk
}

fn ticks(desk: &Desk, options: &str) -> Vec<Value> {
    let ran = desk.run(&format!("{RUN} --json {options}"));
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_tick_is_a_line_that_tells_the_state_after_it() {
    let desk = desk_with("40 right\n1 right jump\n10");
    let lines = ticks(&desk, "");
    let enemies = [[101, 110], [201, 190], [301, 270], [401, 350], [501, 430]];
    let first = json!({
        "tick": 1, "hero": [102, 400], "enemies": enemies, "timer": 5000, "status": "playing",
    });
    assert_eq!((lines.len(), &lines[0], &lines[40]["hero"]), (51, &first, &json!([182, 375])));
    assert_eq!(ticks(&desk, "--last"), lines[50..]);
    assert_eq!(
        desk.run(&format!("{RUN} --last")).out,
        "tick 51  hero 182,375  enemies 151,110 251,190 351,270 451,350 551,430  timer 5000  playing\n"
    );
}

#[test]
fn a_lost_game_stops_at_its_end_with_status_0() {
    let lines = ticks(&desk_with("9999"), "");
    let statuses = [529, 530, 709, 710, 6000].map(|tick| &lines[tick - 1]["status"]);
    assert_eq!(statuses, ["playing", "hit", "hit", "playing", "out_of_time"]);
    assert_eq!((lines.len(), &lines[5999]["timer"]), (6000, &json!(0)));
}

#[test]
fn an_empty_script_prints_nothing() {
    let desk = desk_with("# Nothing yet.\n\n");
    assert!(ticks(&desk, "").is_empty() && ticks(&desk, "--last --record run.toml").is_empty());
    let checked = desk.json("check run.toml");
    assert_eq!((&checked["steps"], &checked["outcome"]), (&json!(0), &json!("unfinished")));
}

#[test]
fn a_script_reads_alike_from_standard_input_and_as_windows_saves_it() {
    let expected = ticks(&desk_with(WIN), "--last");
    assert_eq!(ticks(&desk_with(&WIN.replace('\n', "\r")), "--last"), expected);
    let desk = desk_with(&format!("\u{feff}{}", WIN.to_uppercase().replace('\n', "\r\n\r\n")));
    assert_eq!(ticks(&desk, "--last"), expected);
    let mut piped = desk.command("run ladders --input - --last --json");
    let output = piped.stdin(File::open(desk.path("script.txt")).unwrap()).output().unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap(), expected[0]);
}

#[test]
fn a_bad_line_is_refused_with_its_place_and_the_buttons() {
    for line in ["5 rigth", "right", "-5 left", "1.5"] {
        let desk = desk_with(&format!("10 right\n\n{line}"));
        desk.fails(RUN, 1, &["script.txt, line 3", "left right up down jump action"]);
    }
    Desk::new().fails(RUN, 1, &["script.txt"]);
    Desk::new().fails("run ladders", 2, &["--input"]);
}

#[test]
fn a_recorded_win_is_verified_and_replaced_only_by_force() {
    let desk = desk_with(WIN);
    let last = desk.json(&format!("{RUN} --last --record win.toml"));
    assert_eq!((&last["tick"], &last["status"]), (&json!(256), &json!("won")));
    let checked = desk.json("check win.toml");
    let keys = ["kind", "game", "steps", "outcome", "score", "verified"].map(|key| &checked[key]);
    assert_eq!(json!(keys), json!(["replay", "ladders", 256, "won", 4800, true]));
    assert!(desk.read("win.toml").contains(checked["hash"].as_str().unwrap()));

    desk.put("script.txt", "7");
    desk.fails(&format!("{RUN} --record win.toml"), 1, &["win.toml", "--force"]);
    assert_eq!(desk.json("check win.toml"), checked);
    ticks(&desk, "--record win.toml --force");
    assert_eq!(desk.json("check win.toml")["steps"], 7);
}

#[test]
fn a_replay_that_was_changed_is_refused() {
    let desk = desk_with(WIN);
    ticks(&desk, "--record win.toml");
    let replay = desk.read("win.toml");
    for (from, to, words) in [
        ("160 up", "150 up", "does not end as recorded"),
        ("\"won\"", "\"out_of_time\"", "does not end as recorded"),
        ("ladders\"", "laders\"", "`tactics`, `platformer` and `ladders`"),
        ("160 up", "160 op", "`op` is not a button"),
        ("right = 600", "right = 40", "girder 1: right is 40"),
    ] {
        desk.put("changed.toml", replay.replacen(from, to, 1));
        desk.fails("check changed.toml", 1, &["changed.toml", words]);
    }
    desk.put("other.toml", replay.replace("rules = 1", "rules = 99"));
    let ran = desk.run("check other.toml --json");
    assert!(ran.status == 0 && ran.err.contains("other rules"), "{}", ran.err);
    assert!(ran.out.contains("\"verified\":false"));
}

#[test]
fn a_wrong_mode_or_replay_is_refused_before_a_window_opens() {
    let desk = desk_with(WIN);
    desk.fails("play ladders hard", 1, &["`hard`", "`arcade` or `classic`"]);
    ticks(&desk, "--record win.toml");
    desk.put("changed.toml", desk.read("win.toml").replacen("160 up", "160 op", 1));
    desk.fails("watch changed.toml", 1, &["changed.toml", "`op` is not a button"]);
}

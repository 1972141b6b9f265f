//! `simulate`, and `check` of what it records.

use arena_tactics_files::{Player, RecordedMatch, Recording, find_map};
use arena_tactics_rules::{Mode, RULES_VERSION, Setup, ready_teams};
use serde_json::{Value, json};

use crate::Desk;

fn recording(desk: &Desk, number: u8) -> Recording {
    Recording::load(&desk.path(&format!("out/match-000{number}.toml"))).unwrap()
}

#[test]
fn results_follow_from_the_seed_whatever_the_threads() {
    let desk = Desk::new();
    let hashes = |seed: u8, threads| {
        let mut command = desk.command(&format!("simulate --matches 4 --seed {seed} --json"));
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["hashes"].take()
    };
    let alone = hashes(1, "1");
    assert_eq!(alone.as_array().unwrap().len(), 4);
    assert_eq!(hashes(1, "3"), alone);
    assert_ne!(hashes(2, "3"), alone);
}

#[test]
fn the_summary_is_that_of_the_recorded_matches() {
    let desk = Desk::new();
    let summary = desk.json("simulate --bots random,normal --matches 3 --mode hill --record out");
    let (mut wins, mut first_seat_wins, mut rounds) = ([0, 0], 0, 0.);
    for index in 0..3 {
        let replay = desk.json(&format!("check out/match-000{}.toml", index + 1));
        assert_eq!(
            [&replay["kind"], &replay["game"], &replay["mode"]],
            ["replay", "tactics", "hill"]
        );
        assert_eq!(
            (&replay["hash"], &replay["verified"]),
            (&summary["hashes"][index], &json!(true))
        );
        let seat = replay["winner"].as_u64().unwrap() as usize - 1;
        wins[usize::from(replay["players"][seat] == "normal")] += 1;
        first_seat_wins += u8::from(seat == 0);
        rounds += replay["rounds"].as_f64().unwrap();
    }
    assert_eq!((&summary["matches"], &summary["draws"]), (&json!(3), &json!(0)));
    assert_eq!(summary["wins"], json!(wins));
    assert_eq!(summary["first_seat_wins"], first_seat_wins);
    assert!((summary["mean_rounds"].as_f64().unwrap() - rounds / 3.).abs() < 1e-9);
    assert!(summary["slowest_turn_ms"].is_number());
}

#[test]
fn teams_are_mirrored_and_seats_swap() {
    let desk = Desk::new();
    desk.json("simulate --bots easy,Normal --matches 3 --record out");
    let [first, second, third] = [1, 2, 3].map(|number| recording(&desk, number));
    let teams = |it: &Recording| [0, 1].map(|seat| it.setup().seats[seat].team.name.clone());
    assert_eq!(teams(&first)[0], teams(&first)[1]);
    assert_eq!(teams(&first), teams(&second));
    assert_ne!(teams(&first), teams(&third));
    assert_eq!(first.players(), [second.players()[1], second.players()[0]]);
    assert_eq!(first.players(), third.players());

    let again = "simulate --teams wolves,company --mode relic --matches 2 --record out";
    desk.fails(again, 1, &["match-0001.toml", "--force"]);
    assert_eq!(recording(&desk, 1), first);
    desk.json(&format!("{again} --force"));
    let name = |id: &str| ready_teams()[id].name.clone();
    assert_eq!(teams(&recording(&desk, 1)), ["wolves", "company"].map(name));
    assert_eq!(teams(&recording(&desk, 2)), ["company", "wolves"].map(name));
    assert_eq!(recording(&desk, 2).setup().mode, Mode::Relic);
}

#[test]
fn a_replay_must_run_again_unless_its_rules_are_gone() {
    let desk = Desk::new();
    let replay = desk.replay();
    desk.put("forged.toml", replay.replacen("action = \"end\"", "action = \"resign a\"", 1));
    desk.fails("check forged.toml", 1, &["forged.toml", "does not go as recorded"]);

    desk.put("old.toml", replay.replace(&format!("rules = {RULES_VERSION}\n"), "rules = 999\n"));
    let ran = desk.run("check old.toml --json");
    assert!(ran.err.starts_with("warning: old.toml: it cannot be run again"), "{}", ran.err);
    assert!(ran.status == 0 && ran.out.contains("\"verified\":false"));
}

#[test]
fn a_saved_match_checks() {
    let desk = Desk::new();
    let teams = ready_teams().values().take(2).cloned();
    let setup = Setup::free_for_all(find_map("mirewood".as_ref()).unwrap(), teams, 1.into());
    let played = RecordedMatch::start(setup, vec![Player::Human; 2]).unwrap();
    desk.put("saved.toml", played.text().unwrap());
    let saved = desk.json("check saved.toml");
    assert_eq!([&saved["kind"], &saved["outcome"]], ["match", "unfinished"]);
    assert_eq!(saved["hash"], played.recording().hash().to_string());
}

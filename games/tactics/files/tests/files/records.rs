//! Replays and saved matches.

use arena_documents::{Error, Source};
use arena_sim::{Divergence, Seed};
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{Player, RecordedMatch, Recording, RerunError, built_in_maps};
use arena_tactics_rules::{
    Action, Alliance, Mode, RULES_VERSION, Refusal, Setup, Side, Team, Viewer, ready_teams,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{edited, fixture, fixture_text};

/// Each number has another mix of map, mode and teams.
fn start(number: usize) -> RecordedMatch {
    let (_, map) = &built_in_maps()[number % built_in_maps().len()];
    let teams = ready_teams().values().cycle().skip(number).take(map.starts.len()).cloned();
    let mut setup = Setup::free_for_all(map.clone(), teams, (number as u64).into());
    setup.mode = [Mode::Skirmish, Mode::Hill, Mode::Relic][number % 3];
    let mut players = vec![Player::Bot(Difficulty::Easy); map.starts.len()];
    players[0] = Player::Human;
    RecordedMatch::start(setup, players).unwrap()
}

/// Plays up to so many actions, which depend only on how the match stands.
pub fn play(played: &mut RecordedMatch, difficulty: Difficulty, actions: usize) {
    let seed = Seed::from(played.recording().steps().len() as u64);
    let mut bots = Side::ALL.map(|side| Bot::new(difficulty, side, seed));
    for _ in 0..actions {
        if played.game().outcome().is_none() {
            let side = played.game().turn().side;
            let action = bots[side.index()].choose(played.game().view(side));
            played.act(side, &action).unwrap();
        }
    }
}

fn saved(text: impl Into<String>) -> Result<RecordedMatch, Error> {
    RecordedMatch::parse(&Source::new("f", text))
}

fn replay(text: impl Into<String>) -> Result<Recording, Error> {
    Recording::parse(&Source::new("f", text))
}

fn standard_cap() -> String {
    format!("cap = {}", Team::STANDARD_CAP)
}

fn under_other_rules(text: &str) -> String {
    edited(text, &format!("rules = {RULES_VERSION}\n"), "rules = 9999\n")
}

#[test]
fn saving_and_loading_in_mid_match_changes_nothing() {
    for number in 0..4 {
        let (mut straight, mut interrupted) = (start(number), start(number));
        for difficulty in [Difficulty::Normal, Difficulty::Random, Difficulty::Normal] {
            play(&mut straight, difficulty, 37);
            play(&mut interrupted, difficulty, 37);
            let text = interrupted.text().unwrap();
            assert_eq!(straight.text().unwrap(), text);
            interrupted = saved(text).unwrap();
            assert_eq!(interrupted.game(), straight.game());
            assert_eq!(interrupted.recording(), straight.recording());
        }
    }
}

#[test]
fn a_whole_match_loads_and_runs_again() {
    for number in 0..6 {
        let mut played = start(number);
        play(&mut played, Difficulty::Normal, 10_000);
        let text = played.recording().text().unwrap();
        let loaded = replay(&text).unwrap();
        assert_eq!(&loaded, played.recording());
        assert_eq!(loaded.outcome(), Some(played.game().outcome().unwrap()));
        assert_eq!(loaded.rerun(), Ok(()));
        let lines = text.lines().filter(|line| line.starts_with("  { action = "));
        assert_eq!(lines.count(), loaded.steps().len());
        assert_eq!(saved(played.text().unwrap()).unwrap().game(), played.game());
    }
}

#[test]
fn a_refused_action_is_not_recorded() {
    let mut played = start(0);
    let before = played.text().unwrap();
    assert_eq!(played.act(Side::ALL[1], &Action::End), Err(Refusal::NotYourTurn));
    assert_eq!(played.text().unwrap(), before);
}

#[test]
fn a_match_needs_a_player_for_each_seat() {
    let setup = start(0).recording().setup().clone();
    assert!(RecordedMatch::start(setup, vec![Player::Human]).is_err());
}

#[test]
fn a_rerun_finds_what_was_changed() {
    let mut played = start(0);
    played.act(Side::ALL[0], &Action::End).unwrap();
    let text = played.recording().text().unwrap();
    let rerun =
        |old: &str, new: &str| replay(edited(&text, old, new)).unwrap().rerun().unwrap_err();
    let hash = played.recording().hash().to_string();
    assert_eq!(rerun(&hash, &"0".repeat(64)), Divergence::Ending.into());
    assert_eq!(rerun("\"end\"", "\"resign a\""), Divergence::Events { step: 1 }.into());
    assert_eq!(rerun("last-round = ", "last-round = 1"), RerunError::Opening);
    assert!(matches!(rerun(&standard_cap(), "cap = 4"), RerunError::Setup(_)));
}

#[test]
fn other_rules_can_watch_and_go_on_but_not_run_again() {
    let mut played = start(1);
    play(&mut played, Difficulty::Normal, 40);
    // Under today's prices, these teams would be over the cap.
    let aged = |text: String| edited(&under_other_rules(&text), &standard_cap(), "cap = 4");

    let old = replay(aged(played.recording().text().unwrap())).unwrap();
    assert_eq!(old.rerun(), Err(RerunError::OtherRules(9999)));
    let view = old.final_view(Viewer::Alliance(Alliance::ALL[0]));
    assert_eq!(&view, played.game().view(Side::ALL[0]));

    let mut resumed = saved(aged(played.text().unwrap())).unwrap();
    play(&mut resumed, Difficulty::Normal, 1);
    let again = saved(resumed.text().unwrap()).unwrap();
    assert_eq!(again.recording().rerun(), Err(RerunError::OtherRules(0)));
}

#[test]
fn version_1_of_a_replay_can_be_watched() {
    let replay = Recording::load(&fixture("replay-1.toml")).unwrap();
    assert_eq!(replay.players(), [Player::Bot(Difficulty::Normal); 2]);
    assert_eq!((replay.setup().map.name.as_str(), replay.steps().len()), ("São Brás", 40));
    let end = replay.final_view(Viewer::Omniscient);
    assert_eq!(end.outcome(), Some(replay.outcome().unwrap()));
}

#[test]
fn version_1_of_a_saved_match_goes_on_to_its_end() {
    let mut played = RecordedMatch::load(&fixture("match-1.toml")).unwrap();
    assert_eq!(played.recording().players(), [Player::Human, Player::Bot(Difficulty::Easy)]);
    assert_eq!((played.recording().steps().len(), played.game().outcome()), (24, None));
    play(&mut played, Difficulty::Normal, 10_000);
    assert!(played.game().outcome().is_some());
}

#[test]
fn a_file_that_contradicts_itself_is_refused() {
    let text = start(0).text().unwrap();
    let (before, snapshot) = text.split_once("snapshot = ").unwrap();
    let in_snapshot = |old, new| format!("{before}snapshot = {}", snapshot.replace(old, new));
    for (text, expected) in [
        (edited(&text, "\"human\", ", ""), "line 8: each seat needs one player"),
        (edited(&text, "\"human\"", "\"eesy\""), "did you mean `easy`?"),
        (edited(&text, "zones = [", "zones = [[], "), "each seat needs one zone"),
        (edited(&text, "id = \"b1\"", "id = \"d1\""), "there is no unit d1"),
        (edited(&text, "side = \"a\"", "side = \"c\""), "there is no side c"),
        (edited(&text, "hex = \"", "hex = \"200"), "is off the map"),
        (
            in_snapshot("strikes = []", "strikes = [[\"a1\", \"b1\"]]"),
            "the snapshot is not the state",
        ),
        (
            under_other_rules(&in_snapshot("round = 0", "round = 5")),
            "the snapshot is not the state",
        ),
        (before.to_owned(), "may have been cut short"),
    ] {
        let message = saved(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    let text = edited(&fixture_text("replay-1.toml"), "points = [", "points = [1");
    assert!(replay(text).unwrap_err().to_string().contains("`result` is not how"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_match_with_any_number_edited_is_refused_or_plays_on(
        place: Index,
        number in select(&["0", "1", "5", "99", "127", "255", "-128", "32767", "65535"][..]),
    ) {
        // Under other rules the hash is not compared, so more edits get through.
        let mut text = edited(&fixture_text("match-1.toml"), "rules = 1\n", "rules = 9999\n");
        let is_digit = |letter: char| letter.is_ascii_digit();
        let digits = Vec::from_iter(text.match_indices(is_digit).map(|(offset, _)| offset));
        let start = text[..*place.get(&digits)].trim_end_matches(is_digit).len();
        let end = text.len() - text[start..].trim_start_matches(is_digit).len();
        text.replace_range(start..end, number);
        if let Ok(mut played) = saved(text) {
            play(&mut played, Difficulty::Normal, 12);
            prop_assert!(played.recording().steps().len() > 24);
        }
    }
}

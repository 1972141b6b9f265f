//! The bots in whole matches, and in small scenes with one right answer.

mod duels;
#[path = "../../examples/campaign/expedition.rs"]
#[expect(dead_code, reason = "the example reads more of a trial than the tests do")]
mod expedition;
mod hard;
mod matches;
mod quests;
mod scene;
mod scenes;

use arena_tactics_bots::Difficulty;

#[test]
fn a_difficulty_reads_back_from_its_name_in_any_case() {
    assert_eq!(Difficulty::ALL.map(|it| it.to_string()), ["random", "easy", "normal", "hard"]);
    for difficulty in Difficulty::ALL {
        assert_eq!(difficulty.to_string().to_uppercase().parse(), Ok(difficulty));
    }
    let refusal = "clever".parse::<Difficulty>().unwrap_err();
    assert_eq!(refusal.to_string(), "a bot is one of random, easy, normal, hard");
}

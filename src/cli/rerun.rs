//! `arena check`, for the replays of real-time games.

use std::path::Path;

use arena_documents::Source;
use arena_ladders_rules::Ladders;
use arena_run::{Replay, RerunError, Rules, game_of};
use serde_json::json;

use super::Failure;
use super::output::{Answer, complain};

/// Checks a file, if it is such a replay. Any other, readable or not, is left to the caller.
pub fn check(file: &Path) -> Option<Result<Answer, Failure>> {
    // A pipe could not be read a second time.
    let source = file.is_file().then(|| Source::read(file))?.ok()?;
    match game_of(&source).ok()?.as_str() {
        "tactics" => None,
        Ladders::NAME => Some(check_ladders(&source)),
        _ => Some(Err(source.error_in("game", "the games are `tactics` and `ladders`").into())),
    }
}

fn check_ladders(source: &Source) -> Result<Answer, Failure> {
    let replay = Replay::<Ladders>::parse(source)?;
    let score = match replay.rerun() {
        Ok(run) => Some(run.state().score),
        Err(why @ RerunError::OtherRules) => {
            complain("warning", source.error(why));
            None
        }
        Err(why) => return Err(source.error(why).into()),
    };
    let Replay { rules, setup, script, outcome, hash, .. } = replay;
    let (steps, outcome) = (script.ticks(), outcome.as_deref().unwrap_or("unfinished"));
    let text = format!(
        "A replay of Ladders, {:?}: {steps} ticks\nresult: {}\nhash: {hash}\n{}",
        setup.mode,
        outcome.replace('_', " ").escape_debug(),
        score.map_or("It was not run again.".to_owned(), |score| format!(
            "Run again, it ends as recorded, with a score of {score}."
        )),
    );
    let json = json!({
        "kind": "replay",
        "game": Ladders::NAME,
        "mode": setup.mode,
        "rules": rules,
        "steps": steps,
        "outcome": outcome,
        "score": score,
        "hash": hash,
        "verified": score.is_some(),
    });
    Ok(Answer { text, json })
}

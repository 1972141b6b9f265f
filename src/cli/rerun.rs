//! `arena check`, for the replays of real-time games.

use arena_documents::Source;
use arena_ladders_rules::Ladders;
use arena_platformer_rules::Game;
use arena_run::{Replay, RerunError, Rules, Run, game_of};
use serde_json::{Value, json};

use super::Failure;
use super::output::{Answer, complain, counted};

/// Checks a file, if it is such a replay. Any other, readable or not, is left to the caller.
pub fn check(source: &Source) -> Option<Result<Answer, Failure>> {
    let games = "the games are `tactics`, `platformer` and `ladders`";
    match game_of(source).ok()?.as_str() {
        "tactics" => None,
        Ladders::NAME => Some(check_ladders(source)),
        Game::NAME => Some(check_platformer(source)),
        _ => Some(Err(source.error_in("game", games).into())),
    }
}

fn check_ladders(source: &Source) -> Result<Answer, Failure> {
    let (replay, run) = rerun::<Ladders>(source)?;
    let (mode, score) = (replay.setup.mode, run.map(|run| run.state().score));
    let gains = score.map(|score| format!("a score of {score}"));
    Ok(describe(
        &replay,
        &format!("Ladders, {mode:?}"),
        gains,
        json!({ "mode": mode, "score": score }),
    ))
}

fn check_platformer(source: &Source) -> Result<Answer, Failure> {
    let (replay, run) = rerun::<Game>(source)?;
    let (stage, tally) = (&replay.setup.level.stage().name, run.map(|run| run.state().tally));
    let gains = tally.map(|it| {
        format!("{} and {}", counted(it.dewdrops, "dewdrop"), counted(it.deaths, "death"))
    });
    let json = json!({
        "stage": stage,
        "dewdrops": tally.map(|it| it.dewdrops),
        "deaths": tally.map(|it| it.deaths),
    });
    Ok(describe(&replay, &format!("Windfall, {stage}"), gains, json))
}

/// A replay, and the same run again, unless it was played under other rules.
fn rerun<R: Rules>(source: &Source) -> Result<(Replay<R>, Option<Run<R>>), Failure> {
    let replay = Replay::<R>::parse(source)?;
    match replay.rerun() {
        Ok(run) => Ok((replay, Some(run))),
        Err(why @ RerunError::OtherRules) => {
            complain("warning", source.error(why));
            Ok((replay, None))
        }
        Err(why) => Err(source.error(why).into()),
    }
}

/// Adds what every replay has to a game's own keys. `gains` is known only of one that was run again.
fn describe<R: Rules>(
    replay: &Replay<R>,
    title: &str,
    gains: Option<String>,
    mut json: Value,
) -> Answer {
    let Replay { rules, script, outcome, hash, .. } = replay;
    let (steps, outcome) = (script.ticks(), outcome.as_deref().unwrap_or("unfinished"));
    json["kind"] = "replay".into();
    json["game"] = R::NAME.into();
    json["rules"] = (*rules).into();
    json["steps"] = steps.into();
    json["outcome"] = outcome.into();
    json["hash"] = hash.to_string().into();
    json["verified"] = gains.is_some().into();
    let text = format!(
        "A replay of {title}: {steps} ticks\nresult: {}\nhash: {hash}\n{}",
        outcome.replace('_', " ").escape_debug(),
        gains.map_or("It was not run again.".to_owned(), |gains| format!(
            "Run again, it ends as recorded, with {gains}."
        )),
    );
    Answer { text, json }
}

//! Adding up the results of many matches.

use std::time::Duration;

use arena_sim::StateHash;
use arena_tactics_bots::Difficulty;
use serde_json::json;

use super::bout::Bout;
use crate::cli::output::Answer;

/// What is kept of one match.
pub struct Score {
    winning_seat: Option<usize>,
    /// The winner's place in `--bots`.
    winning_bot: Option<usize>,
    rounds: u16,
    slowest_turn: Duration,
    hash: StateHash,
}

impl Score {
    /// `seating` gives, for each seat, its bot's place in `--bots`.
    pub fn of(bout: &Bout, seating: [usize; 2]) -> Self {
        let game = bout.played.game();
        let winning_seat = game.outcome().and_then(|outcome| Some(outcome.winner?.index()));
        Self {
            winning_seat,
            winning_bot: winning_seat.map(|seat| seating[seat]),
            rounds: game.turn().round,
            slowest_turn: bout.slowest_turn,
            hash: bout.played.recording().hash(),
        }
    }
}

pub fn summary(bots: [Difficulty; 2], scores: &[Score]) -> Answer {
    let matches = scores.len();
    let wins = [0, 1].map(|bot| scores.iter().filter(|it| it.winning_bot == Some(bot)).count());
    let draws = matches - wins[0] - wins[1];
    let first_seat_wins = scores.iter().filter(|it| it.winning_seat == Some(0)).count();
    let mean_rounds = scores.iter().map(|it| f64::from(it.rounds)).sum::<f64>() / matches as f64;
    let slowest_turn = scores.iter().map(|it| it.slowest_turn).max().unwrap_or_default();
    let slowest_turn_ms = slowest_turn.as_micros() as f64 / 1000.;

    let share = |count: usize| format!("{count} ({:.0}%)", 100. * count as f64 / matches as f64);
    let lines = [
        format!("matches: {matches}"),
        format!("wins for A, {}: {}", bots[0], share(wins[0])),
        format!("wins for B, {}: {}", bots[1], share(wins[1])),
        format!("draws: {}", share(draws)),
        format!("wins from the first seat: {}", share(first_seat_wins)),
        format!("mean rounds: {mean_rounds:.1}"),
        format!("slowest turn: {slowest_turn_ms:.1} ms"),
    ];
    let json = json!({
        "matches": matches,
        "wins": wins,
        "draws": draws,
        "first_seat_wins": first_seat_wins,
        "mean_rounds": mean_rounds,
        "slowest_turn_ms": slowest_turn_ms,
        "hashes": Vec::from_iter(scores.iter().map(|score| score.hash)),
    });
    Answer { text: lines.join("\n"), json }
}

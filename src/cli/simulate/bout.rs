//! One match between two bots.

use std::time::{Duration, Instant};

use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{Player, RecordedMatch};
use arena_tactics_rules::{Setup, Side};

use crate::cli::Failure;

/// A match that was played to its end.
pub struct Bout {
    pub played: RecordedMatch,
    /// The longest that a bot took over all the actions of one turn.
    pub slowest_turn: Duration,
}

impl Bout {
    pub fn play(setup: Setup, bots: [Difficulty; 2], seed: Seed) -> Result<Self, Failure> {
        let mut played = RecordedMatch::start(setup, bots.map(Player::Bot).into())?;
        let mut bots = [0, 1].map(|seat| {
            let side = Side::ALL[seat];
            Bot::new(bots[seat], side, seed.derive(&side))
        });
        let mut slowest_turn = Duration::ZERO;
        while played.game().outcome().is_none() {
            let began = Instant::now();
            let bot = &mut bots[played.game().turn().side.index()];
            play_turn(&mut played, bot)?;
            slowest_turn = slowest_turn.max(began.elapsed());
        }
        Ok(Self { played, slowest_turn })
    }
}

fn play_turn(played: &mut RecordedMatch, bot: &mut Bot) -> Result<(), Failure> {
    let turn = played.game().turn();
    while played.game().turn() == turn && played.game().outcome().is_none() {
        let action = bot.choose(played.game().view(turn.side));
        played.act(turn.side, &action).map_err(|why| format!("a bot chose `{action}`: {why}"))?;
    }
    Ok(())
}

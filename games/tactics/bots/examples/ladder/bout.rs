//! One match, with the processor time that the measured bot takes.

use std::fmt;
use std::time::Duration;

use arena_tactics_bots::{Bot, NODES_PER_FRAME};
use arena_tactics_rules::{Action, Match, Mode, Outcome, Setup, Turn, Unit};
use cpu_time::ThreadTime;

use crate::Fallible;

pub struct Bout {
    pub kind: &'static str,
    pub mode: Mode,
    /// That of the measured bot.
    pub seat: usize,
    /// How long each of its turns took, and in how many slices.
    pub turns: Vec<(Duration, u32)>,
    /// How long each slice took.
    pub slices: Vec<Duration>,
    map: String,
    team: String,
    outcome: Outcome,
}

impl Bout {
    pub fn play(
        setup: Setup,
        kind: &'static str,
        seat: usize,
        mut bots: [Bot; 4],
        tells: bool,
    ) -> Fallible<Self> {
        let (map, mode) = (setup.map.name.clone(), setup.mode);
        let team = setup.seats[seat].team.name.clone();
        let (mut game, _) = Match::new(setup)?;
        let (mut turns, mut slices, mut turn) = (Vec::new(), Vec::new(), (Duration::ZERO, 0));
        loop {
            if let Some(outcome) = game.outcome().cloned() {
                turns.extend((turn.1 > 0).then_some(turn));
                return Ok(Self { kind, mode, seat, turns, slices, map, team, outcome });
            }
            let (now, start) = (game.turn(), ThreadTime::now());
            let action = bots[now.side.index()].step(game.view(now.side), NODES_PER_FRAME);
            if now.side.index() == seat && !now.is_deployment() {
                let time = start.elapsed();
                slices.push(time);
                turn = (turn.0 + time, turn.1 + 1);
                turns.extend((action == Some(Action::End)).then(|| std::mem::take(&mut turn)));
            }
            if let Some(action) = action {
                game.act(now.side, &action)?;
                if tells {
                    tell(&game, now, action);
                }
            }
        }
    }

    /// Whether the measured bot won, unless it is a draw.
    pub fn is_won(&self) -> Option<bool> {
        self.outcome.winner.map(|winner| winner.index() == self.seat)
    }
}

/// Prints an action and, when it ends a turn, everyone. A star marks those that their enemy sees.
fn tell(game: &Match, turn: Turn, action: Action) {
    print!("{action}; ");
    if action != Action::End {
        return;
    }
    print!("\n  after round {} of {}:", turn.round, turn.side);
    for side in game.level().seats() {
        for Unit { id, class, hex, health, .. } in game.view(side).units_of(side) {
            let is_seen = game.level().seats().all(|it| game.view(it).unit(*id).is_some());
            print!("  {id}{} {class} {hex} ({health})", if is_seen { "*" } else { "" });
        }
    }
    println!();
}

impl fmt::Display for Bout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let result = self.is_won().map_or("drawn", |won| if won { "won" } else { "lost" });
        let Self { mode, map, team, seat, outcome: Outcome { ending, points, .. }, .. } = self;
        let (own, theirs, turns) = (points[*seat], points[1 - seat], self.turns.len());
        write!(f, "{result}\t{own}\t{theirs}\t{mode:?}\t{ending:?}\t{turns} turns\t{map}\t{team}")
    }
}

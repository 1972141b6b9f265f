//! Many short matches between two bots, to compare what their teams carry.

mod matchup;

use arena_tactics_rules::{Match, Setup, SetupError, Side};

pub use matchup::Matchup;

use crate::{Bot, Difficulty};

/// About as many nodes as carrying out an action takes.
const NODES_PER_STEP: u32 = 200;

/// A series of matches between the two teams of a set-up, who swap seats each time.
///
/// ```
/// use arena_tactics_bots::{Duels, Matchup};
/// use arena_tactics_rules::{Content, Item};
///
/// let axe = Content::built_in().items["hand-axe"].clone();
/// let axe = Item { name: Some("Splitter".into()), ..axe };
/// let matchup = Matchup::new(&axe, Matchup::rivals(&axe)[0], 1.into())?;
/// let mut duels = Duels::new(matchup.setup, 4)?;
/// while !duels.is_over() {
///     duels.advance(1_000);
/// }
/// assert_eq!(duels.score().played(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Duels {
    setup: Setup,
    count: u32,
    score: Score,
    bout: Option<Box<Bout>>,
}

#[derive(Clone, Debug)]
struct Bout {
    game: Match,
    bots: [Bot; 2],
}

/// How the first team has fared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// What a [`Score`] shows about the first team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// It wins more often than luck explains.
    Stronger,
    /// Luck could explain the difference.
    Close,
    /// It loses more often than luck explains.
    Weaker,
}

impl Duels {
    /// `count` matches. Each pair has a seed that follows from the set-up's, so the teams share
    /// their luck.
    pub fn new(setup: Setup, count: u32) -> Result<Self, SetupError> {
        if setup.seats.len() != 2 || setup.map.script.has_monsters() {
            return Err(SetupError::Sides);
        }
        let bout = Some(Bout::new(&setup, 0)?).filter(|_| count > 0);
        Ok(Self { setup, count, score: Score::default(), bout })
    }

    /// Plays on for about `nodes` of [thought](Bot::step). How it is sliced never changes the score.
    pub fn advance(&mut self, nodes: u32) {
        for _ in 0..nodes.div_ceil(NODES_PER_STEP) {
            let Some(bout) = &mut self.bout else { return };
            bout.step();
            let Some(outcome) = bout.game.outcome() else { continue };
            let own = self.setup.seats[self.score.played() as usize % 2].alliance;
            match outcome.winner {
                Some(winner) if winner == own => self.score.wins += 1,
                Some(_) => self.score.losses += 1,
                None => self.score.draws += 1,
            }
            let next = Some(self.score.played()).filter(|next| *next < self.count);
            self.bout = next.and_then(|number| Bout::new(&self.setup, number).ok());
        }
    }

    /// The results so far.
    pub fn score(&self) -> Score {
        self.score
    }

    /// How many matches there are in all.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// Whether the last match has ended.
    pub fn is_over(&self) -> bool {
        self.bout.is_none()
    }
}

impl Bout {
    fn new(setup: &Setup, number: u32) -> Result<Box<Self>, SetupError> {
        let seed = setup.seed.derive(&("duel", number / 2));
        let mut seats = setup.seats.clone();
        seats[0].team = setup.seats[number as usize % 2].team.clone();
        seats[1].team = setup.seats[1 - number as usize % 2].team.clone();
        let (game, _) = Match::new(Setup { seats, seed, ..setup.clone() })?;
        let bots = [0, 1].map(|seat| Bot::new(Difficulty::Normal, Side::ALL[seat], seed));
        Ok(Box::new(Self { game, bots }))
    }

    fn step(&mut self) {
        let side = self.game.turn().side;
        let action = self.bots[side.index()].step(self.game.view(side), NODES_PER_STEP);
        // A bot ends its turn after so many actions, be they refused.
        _ = action.map(|action| self.game.act(side, &action));
    }
}

impl Score {
    /// How many matches have ended.
    pub fn played(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The lead that equal teams stay within about 19 times in 20: two standard deviations.
    pub fn margin(self) -> u32 {
        (4 * (self.wins + self.losses)).isqrt()
    }

    /// What it shows, given how few matches there were.
    pub fn finding(self) -> Finding {
        match self.wins.abs_diff(self.losses) > self.margin() {
            true if self.wins > self.losses => Finding::Stronger,
            true => Finding::Weaker,
            false => Finding::Close,
        }
    }
}

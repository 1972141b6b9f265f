//! Holding the server to what it promised and showed.

use arena_sim::StateHash;
use arena_tactics_files::{Player, Recording};
use arena_tactics_rules::{Content, Event, View};
use serde::{Deserialize, Serialize};

use crate::{Commitment, Key, Lobby, Reveal};

/// What a client remembers of one match in order to check it, small enough to keep on disk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Witness {
    /// Which of its room's matches it is.
    #[serde(rename = "match")]
    pub number: u32,
    /// The commitment, as it stood before this client gave its contribution.
    commitment: Commitment,
    /// That contribution, if it was made on this device.
    contribution: Option<Key>,
    /// The most events that have ever been shown here.
    pub events: usize,
    /// A hash that runs through them.
    digest: StateHash,
}

/// How a replay fails the check.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Doubt {
    #[error("the server's secret is not the one that it committed to")]
    Commitment,
    #[error("the dice were not made from the secret and the number that this device gave")]
    Seed,
    #[error("the actions and the dice do not give the recorded match")]
    Rerun,
    #[error("the replay is not the match that was shown")]
    Shown,
    #[error("the match was played, at least in part, under other rules or content")]
    OtherRules,
}

impl Witness {
    pub(super) fn new(lobby: &Lobby) -> Self {
        let Lobby { number, commitment, .. } = *lobby;
        Self { number, commitment, contribution: None, events: 0, digest: digest(&[]) }
    }

    /// The contribution to this match: `fresh` the first time, and the same ever after. So it does
    /// not matter which `#ready` counted, and a server gets no other dice by asking again.
    pub(super) fn contribute(&mut self, fresh: Key) -> Key {
        *self.contribution.get_or_insert(fresh)
    }

    pub(super) fn has_contributed(&self) -> bool {
        self.contribution.is_some()
    }

    /// Takes note of an event, unless one of that number was noted on an earlier day.
    pub(super) fn see(&mut self, number: usize, event: &Event) {
        if number == self.events + 1 {
            (self.events, self.digest) = (number, StateHash::of(&(self.digest, event)));
        }
    }

    pub(super) fn verify(
        &self,
        reveal: &Reveal,
        record: &Recording,
        lobby: &Lobby,
        view: &View,
        shown: &[Event],
    ) -> Result<(), Doubt> {
        let require = |holds: bool, doubt| if holds { Ok(()) } else { Err(doubt) };
        require(Commitment::to(reveal.secret) == self.commitment, Doubt::Commitment)?;
        require(
            self.is_counted(reveal, lobby) && reveal.seed() == record.setup().seed,
            Doubt::Seed,
        )?;

        let recorded = record.events(view.viewer(), 0..record.chapters());
        require(record.level() == view.level() && recorded.eq(shown), Doubt::Shown)?;
        require(record.outcome().is_some(), Doubt::Shown)?;
        let is_current = record.rules() == arena_tactics_rules::RULES_VERSION;
        require(is_current && record.setup().content == *Content::built_in(), Doubt::OtherRules)?;
        require(shown.get(..self.events).map(digest) == Some(self.digest), Doubt::Shown)?;
        record.rerun().map_err(|_| Doubt::Rerun)
    }

    /// One contribution for each person, and this one in its place. A server that could add one of
    /// its own, or order them as it liked, could try seeds until one suited it.
    fn is_counted(&self, reveal: &Reveal, lobby: &Lobby) -> bool {
        let people = || lobby.settings.sides().filter(|(_, place)| place.player == Player::Human);
        let place = people().take_while(|(side, _)| *side != lobby.side).count();
        reveal.contributions.len() == people().count()
            && self.contribution.is_none_or(|own| reveal.contributions.get(place) == Some(&own))
    }
}

fn digest(events: &[Event]) -> StateHash {
    events.iter().fold(StateHash::of(&()), |digest, event| StateHash::of(&(digest, event)))
}

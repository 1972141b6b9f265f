//! All of a room that is stored, but for its map and its match.

use arena_documents::Document;
use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::{Player, Receipt};
use arena_tactics_rules::{Action, Side, Team};
use serde::{Deserialize, Serialize};

use crate::{Chat, Credentials, Fault, Key, Name, Reveal, Scope, Secret, Settings, Words};

/// The lines that are kept for each speaker and scope. Were there one limit for all, a line that
/// dropped out would betray lines that one was not to hear.
const CHAT_KEPT: usize = 25;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Charter {
    pub secret: Seed,
    /// Which match this is, from 1.
    pub number: u32,
    /// When the turn ends by itself.
    pub deadline: Option<u64>,
    /// When the match ended.
    pub ended: Option<u64>,
    /// How many people have been sent away. Each time, the invitation changes.
    pub kicks: u32,
    /// What the players added to the seed of the match that has begun.
    pub contributions: Vec<Key>,
    pub settings: Settings,
    /// The host first. With none, the room is closed.
    pub members: Vec<Member>,
    pub chat: Vec<Said>,
    /// The latest of what is due to people who were sent away after a match.
    pub debts: Vec<Debt>,
}

/// Receipts that wait for the holder of a token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Debt {
    pub token: Key,
    /// It is kept even then, since what is sent may not arrive.
    pub is_sent: bool,
    pub receipts: Vec<Receipt>,
}

impl Document for Charter {
    const KIND: &'static str = "room";
    const VERSION: u32 = 1;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Member {
    pub token: Key,
    pub name: Name,
    pub side: Side,
    /// Their part of the seed, once they are ready.
    pub random: Option<Key>,
    pub wants_rematch: bool,
    pub stand_in: Option<Difficulty>,
    /// The number of their next action. It goes on through rematches, and also goes up when the
    /// server plays for them, so an action that arrives late can never be taken for a new one.
    pub next: u32,
    /// The last action of theirs that was played, for knowing it if it comes again.
    pub last: Option<(u32, Action)>,
    /// What their actions take in the record of this match.
    pub bytes: usize,
    /// Whether they have said that the end of the match has reached them.
    pub has_result: bool,
    pub team: Option<Team>,
    pub credentials: Option<Credentials>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Said {
    /// Counts every line of the room, so it is never sent.
    pub number: u64,
    /// The tokens of those who may hear it, if not everyone may.
    pub hearers: Option<Vec<Key>>,
    pub chat: Chat,
}

impl Member {
    pub fn new(token: Key, name: Name, side: Side) -> Self {
        let (random, wants_rematch, stand_in, last, bytes, has_result, team, credentials) =
            Default::default();
        Self {
            token,
            name,
            side,
            random,
            wants_rematch,
            stand_in,
            next: 1,
            last,
            bytes,
            has_result,
            team,
            credentials,
        }
    }
}

impl Charter {
    pub fn new(secret: Seed, host: Key, name: Name) -> Self {
        Self {
            secret,
            number: 1,
            deadline: None,
            ended: None,
            kicks: 0,
            contributions: Vec::new(),
            settings: Settings::default(),
            members: vec![Member::new(host, name, Side::ALL[0])],
            chat: Vec::new(),
            debts: Vec::new(),
        }
    }

    pub fn invitation(&self) -> Key {
        self.secret.derive(&("invite", self.kicks)).into()
    }

    pub fn watch_key(&self, member: &Member) -> Key {
        self.secret.derive(&("watch", member.token)).into()
    }

    pub fn dice_secret(&self) -> Secret<32> {
        self.secret.derive(&("dice", self.number)).into()
    }

    pub fn reveal(&self) -> Reveal {
        Reveal { secret: self.dice_secret(), contributions: self.contributions.clone() }
    }

    pub fn holder(&self, token: Key) -> Option<&Member> {
        self.members.iter().find(|member| member.token == token)
    }

    pub fn member(&self, side: Side) -> Result<&Member, Fault> {
        self.members.iter().find(|member| member.side == side).ok_or(Fault::NobodyThere)
    }

    pub fn member_mut(&mut self, side: Side) -> Result<&mut Member, Fault> {
        self.members.iter_mut().find(|member| member.side == side).ok_or(Fault::NobodyThere)
    }

    pub fn require_host(&self, side: Side) -> Result<(), Fault> {
        self.members.first().filter(|host| host.side == side).map(drop).ok_or(Fault::NotHost)
    }

    /// The seats that are for people and have nobody.
    pub fn free_seats(&self) -> impl Iterator<Item = Side> {
        let for_people = self.settings.sides().filter(|(_, place)| place.player == Player::Human);
        for_people.map(|(side, _)| side).filter(|side| self.member(*side).is_err())
    }

    pub fn say(&mut self, side: Side, to: Scope, text: Words<300>) {
        let Ok(speaker) = self.member(side) else { return };
        let alliance = |side| self.settings.place(side).map(|place| place.alliance);
        let allies = self.members.iter().filter(|member| alliance(member.side) == alliance(side));
        let hearers = (to == Scope::Allies).then(|| allies.map(|member| member.token).collect());
        let number = self.chat.last().map_or(1, |said| said.number + 1);
        self.chat.push(Said {
            number,
            hearers,
            chat: Chat { side, name: speaker.name.clone(), to, text },
        });

        let alike = self.chat.iter().rev().filter(|it| (it.chat.side, it.chat.to) == (side, to));
        let oldest = alike.map(|said| said.number).nth(CHAT_KEPT);
        self.chat.retain(|said| Some(said.number) != oldest);
    }
}

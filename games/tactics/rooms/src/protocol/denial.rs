//! Why the server says no.

use std::fmt;

use arena_tactics_rules::{Id, Refusal};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::Words;

/// A refusal as it is sent: a name for programs, and a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Denial {
    /// The name of a [`Fault`], or of one of the rules' refusals.
    pub name: Id,
    /// What it means here.
    pub why: Words<400>,
}

/// What a server refuses for, besides the rules.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, EnumIter, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Fault {
    #[error("that is not a request of this protocol")]
    Garbled,
    #[error("the two ends run different versions of Arena")]
    WrongVersion,
    #[error("begin with #hello, and then #create, #join or #peek")]
    NotJoined,
    #[error("this connection is in a room already")]
    AlreadyJoined,
    #[error("the message is too large")]
    TooLarge,
    #[error("messages are coming too fast")]
    TooFast,
    #[error("the connection was silent for too long")]
    Silent,
    #[error("the server has as many connections as it takes")]
    Busy,
    #[error("the server has as many rooms as it takes, for now")]
    TooManyRooms,
    #[error("only its host makes rooms on this server")]
    Private,
    #[error("there is no such room on this server")]
    NoSuchRoom,
    #[error("a room of that name exists")]
    RoomExists,
    #[error("that key does not open this room")]
    WrongKey,
    #[error("the room has no free seat")]
    RoomFull,
    #[error("the seat has been taken up on another connection")]
    Replaced,
    #[error("the seat has been given up, or the host has taken it away")]
    Unseated,
    #[error("the host has closed the room")]
    Closed,
    #[error("a spectator can only watch")]
    Spectator,
    #[error("only the host may do that")]
    NotHost,
    #[error("that cannot be done at this stage of the match")]
    WrongPhase,
    #[error("that seat is not free")]
    SeatTaken,
    #[error("nobody else has that seat")]
    NobodyThere,
    #[error("that player is connected")]
    PlayerPresent,
    #[error("a match cannot be played like that")]
    BadSettings,
    #[error("the map cannot be read")]
    BadMap,
    #[error("the team is not allowed")]
    BadTeam,
    #[error("a character's receipts do not pay for their level here")]
    Unearned,
    #[error("pick a team first")]
    NoTeam,
    #[error("that is not the number of the seat's next action")]
    OutOfOrder,
    #[error("the turn or the match has had as many actions as it takes; end the turn")]
    TurnTooLong,
    #[error("the server's disk or database is full, so nothing was changed")]
    DiskFull,
    #[error("the server could not use its database, so nothing was changed")]
    Storage,
}

impl Fault {
    /// The refusal, with something more particular to say.
    pub fn because(self, why: impl ToString) -> Denial {
        Denial::new(self.into(), why)
    }

    /// Whether connecting again would only meet the same refusal, or undo what someone meant.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::WrongVersion
                | Self::TooManyRooms
                | Self::Private
                | Self::NoSuchRoom
                | Self::RoomExists
                | Self::WrongKey
                | Self::RoomFull
                | Self::Replaced
                | Self::Unseated
                | Self::Closed
        )
    }

    /// Whether it is the server's last word on a connection, rather than the answer to a request.
    pub fn ends_connection(self) -> bool {
        self.is_final() || matches!(self, Self::TooFast | Self::Silent | Self::NotJoined)
    }
}

impl Denial {
    fn new(name: &str, why: impl ToString) -> Self {
        Self {
            name: Id::new(name).expect("a variant's name"),
            why: Words::scrubbed(&why.to_string()),
        }
    }

    /// The fault that it names, if it names one.
    pub fn fault(&self) -> Option<Fault> {
        self.name.parse().ok()
    }

    /// The refusal of the rules that it names, if it names one.
    pub fn refusal(&self) -> Option<Refusal> {
        Refusal::iter().find(|refusal| <&str>::from(refusal) == self.name.as_str())
    }
}

impl From<Fault> for Denial {
    fn from(fault: Fault) -> Self {
        fault.because(fault)
    }
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.into(), refusal)
    }
}

impl fmt::Display for Denial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.why, self.name)
    }
}

impl std::error::Error for Denial {}

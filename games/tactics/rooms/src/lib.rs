//! Online Arena with no I/O: the protocol, and the two ends that speak it.
//!
//! A [`Room`] is the server's end. It takes [`Request`]s, says what must be written to disk, and
//! gives each visitor the [`Message`]s that they may see. A [`Session`] is a client's end. Neither
//! touches a socket, a clock or a source of randomness, so a test can wire them together directly.

mod credentials;
mod dice;
mod drafting;
mod link;
mod lobby;
mod protocol;
mod room;
mod secret;
mod session;

pub use credentials::{Credentials, Standing, Veteran};
pub use dice::{Commitment, Reveal};
pub use drafting::{draft, draft_for_bot, season};
pub use link::{Address, DEFAULT_PORT, Link, LinkError};
pub use lobby::{Chat, Keys, Lobby, Name, Person, Phase, Place, Scope, Settings, Words};
pub use protocol::{
    Briefing, Denial, EDITION, Entry, Fault, MAX_MESSAGE, MAX_TEAM, MAX_UPLOAD, Message, Request,
    VERSION,
};
pub use room::{Archive, GameUpdate, MAX_ACTIONS_A_TURN, Room, Update, Visitor, Work};
pub use secret::{Key, Secret};
pub use session::{Doubt, Ending, Game, Session, Ticket, Witness};

/// Stores a type as the text that it prints as and parses from.
macro_rules! stored_as_text {
    ($type:ty $(, const $size:ident)?) => {
        impl$(<const $size: usize>)? serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de $(, const $size: usize)?> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
use stored_as_text;

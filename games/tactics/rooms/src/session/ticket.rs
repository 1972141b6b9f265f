//! What a player keeps in order to come back to a room.

use arena_documents::Document;
use arena_sim::Seed;
use arena_tactics_rules::Id;
use serde::{Deserialize, Serialize};

use super::Witness;
use crate::{Address, Key, Link, Name, Secret};

/// A claim on a seat. It holds nothing of the match but a hash, so it can give nothing away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ticket {
    /// Where the server was last found.
    pub address: Address,
    /// The room.
    pub room: Id,
    /// What to show at the door; `None` for a room that is still to be made.
    pub key: Option<Key>,
    /// The seat's token. The client chooses it, so that a lost answer loses no seat.
    pub token: Key,
    /// The player's name.
    pub name: Name,
    /// What the match will be checked against.
    pub witness: Option<Witness>,
}

impl Document for Ticket {
    const KIND: &'static str = "ticket";
    const VERSION: u32 = 1;
}

impl Ticket {
    /// For following a link. `randomness` must be unguessable, and new each time.
    pub fn joining(Link { address, room, key }: Link, name: Name, randomness: Seed) -> Self {
        let token = randomness.derive(&"token").into();
        Self { address, room, key: Some(key), token, name, witness: None }
    }

    /// For making a room with a name of its own. `randomness` must be unguessable, and new each time.
    pub fn founding(address: Address, name: Name, randomness: Seed) -> Self {
        let room = Secret::<5>::from(randomness.derive(&"room")).to_string();
        let room = Id::new(&room).expect("ten hexadecimal digits");
        Self {
            address,
            room,
            key: None,
            token: randomness.derive(&"token").into(),
            name,
            witness: None,
        }
    }

    /// The link to this room that holds `key`.
    pub fn link(&self, key: Key) -> Link {
        Link { address: self.address.clone(), room: self.room, key }
    }
}

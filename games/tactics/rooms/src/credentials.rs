//! What a lobby is told of a team: not who is in it, but what it rests on that could be doubted.

use std::collections::BTreeSet;

use arena_tactics_files::{Muster, Signer};
use arena_tactics_rules::{Content, Item, Rank};
use serde::{Deserialize, Serialize};

use crate::{Denial, Fault, Name, Settings};

/// The veterans and the forged items of one team.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Credentials {
    /// The key that its player says is their own game's.
    pub owner: Option<Signer>,
    /// Its characters above the first level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub veterans: Vec<Veteran>,
    /// In a strict room, who else has signed for its characters, so that the host may trust them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub uncounted: Vec<Signer>,
    /// Its forged items, in order of name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forged: Vec<Item>,
}

/// A character whose level rests on receipts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Veteran {
    /// Their name.
    pub name: Name,
    /// The level that they are fielded at.
    pub level: Rank,
    /// Who signed for their experience: their own player if so, and then whoever signed for most.
    pub signers: Vec<Signer>,
}

/// What a signer is to whoever looks at a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// The game of the veteran's own player.
    SelfSigned,
    /// The server of this room.
    ThisServer,
    /// Someone whom the onlooker trusts.
    Trusted,
    /// Nobody that the onlooker knows.
    Unknown,
}

impl Credentials {
    /// The most signers that are named for one veteran, so that a lobby stays small.
    const SIGNERS: usize = 32;

    /// Checks a team's builds, prices and levels for a room.
    pub(crate) fn examine(muster: &Muster, settings: &Settings) -> Result<Self, Denial> {
        let team = &muster.team;
        team.check(Content::built_in(), settings.cap).map_err(|why| Fault::BadTeam.because(why))?;
        let mut veterans = Vec::new();
        for member in team.members.iter().filter(|member| member.level > Rank::FIRST) {
            let (name, level) = (Name::scrubbed(&member.name), member.level);
            let audit = muster.audit(member, settings.trusted.as_deref());
            if audit.level() < level {
                let (needed, shown) = (level.experience(), audit.experience());
                return Err(Fault::Unearned.because(format!(
                    "{name}: level {level} takes {needed} experience, and the receipts that count here come to {shown}"
                )));
            }
            let mut signers = Vec::from_iter(audit.signers.keys().copied());
            // The player's own key is never among those that are cut off.
            signers.sort_by_key(|it| {
                (Some(*it) != muster.owner, std::cmp::Reverse(audit.signers[it]))
            });
            signers.truncate(Self::SIGNERS);
            veterans.push(Veteran { name, level, signers });
        }
        veterans.sort_by(|one, other| one.name.as_str().cmp(other.name.as_str()));
        let forged =
            arena_tactics_rules::forged_items(&team.members).into_iter().cloned().collect();
        Ok(Self {
            owner: muster.owner,
            veterans,
            uncounted: Self::uncounted(muster, settings),
            forged,
        })
    }

    fn uncounted(muster: &Muster, settings: &Settings) -> Vec<Signer> {
        let Some(trusted) = &settings.trusted else { return Vec::new() };
        let signers =
            muster.team.members.iter().flat_map(|it| muster.audit(it, None).signers.into_keys());
        let others = BTreeSet::from_iter(signers.filter(|signer| !trusted.contains(signer)));
        others.into_iter().take(Self::SIGNERS).collect()
    }

    /// Whether it would be examined otherwise if other keys were trusted.
    pub fn rests_on_receipts(&self) -> bool {
        !(self.veterans.is_empty() && self.uncounted.is_empty())
    }

    /// What a signer of this team is, on the server with that key, to someone who trusts these.
    pub fn standing(&self, signer: Signer, server: Signer, trusted: &[Signer]) -> Standing {
        match signer {
            _ if Some(signer) == self.owner => Standing::SelfSigned,
            _ if signer == server => Standing::ThisServer,
            _ if trusted.contains(&signer) => Standing::Trusted,
            _ => Standing::Unknown,
        }
    }
}

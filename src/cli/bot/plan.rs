//! What a bot does next.
//!
//! It goes by the room's state and never by what it has sent, so a request that was lost in a cut,
//! or undone by the host, is simply made again.

use std::sync::Arc;
use std::time::Duration;

use arena_sim::Seed;
use arena_tactics_bots::Difficulty;
use arena_tactics_files::Muster;
use arena_tactics_rooms::{Link, Lobby, Phase, Request, Session, draft};
use arena_tactics_rules::{Map, Side, View};

/// What the bot was asked for.
pub struct Plan {
    /// Whether it makes the room.
    pub is_founder: bool,
    pub map: Option<Arc<Map>>,
    /// With none, it drafts one.
    pub team: Option<Muster>,
    pub level: Difficulty,
    pub delay: Duration,
    pub seed: Seed,
}

/// One thing to do.
pub enum Step {
    Request(Request),
    /// Give out the invitation.
    Invite(Link),
    Ready,
    /// Choose an action, in the view that so many events have made.
    Act(Side, Box<View>, usize),
}

impl Plan {
    /// `None` while there is only waiting to do.
    pub fn next(&self, session: &Session, has_invited: bool) -> Option<Step> {
        let lobby = session.lobby().filter(|_| session.is_settled())?;
        if lobby.phase != Phase::Gathering {
            let (side, game) = session.commander().zip(session.game())?;
            return Some(Step::Act(side, game.view().clone().into(), game.events().len()));
        }
        let team = self.team(lobby);
        if let Some(map) = self.map.as_ref().filter(|map| session.map() != Some(map)) {
            Some(Step::Request(Request::Map(map.clone())))
        } else if session.team() != Some(&team.team) {
            Some(Step::Request(Request::Team(team)))
        } else if self.is_founder && !has_invited {
            Some(Step::Invite(session.ticket().link(lobby.keys?.invite)))
        } else {
            (!lobby.you()?.ready).then_some(Step::Ready)
        }
    }

    /// The team to field in a room as it is now.
    pub fn team(&self, lobby: &Lobby) -> Muster {
        let index = self.seed.derive(&"team").dice().below(u32::MAX) as usize;
        self.team.clone().unwrap_or_else(|| draft(index, lobby.settings.cap).into())
    }
}

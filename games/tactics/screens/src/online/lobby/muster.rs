//! Picking a team, and keeping the server's copy of it up to date.

use std::path::Path;

use arena_screen::Cx;
use arena_tactics_files::{Audit, Lineup, Muster, Pick, Roster, Signer};
use arena_tactics_rooms::{Lobby, Request, Session, draft};
use arena_tactics_rules::{Content, Rank, Team};
use egui::Ui;

use crate::TeamPicker;

/// The player's pick for one match of a room.
pub struct TeamForm {
    /// Which match. The roster is read again for the next, since this one pays it.
    pub number: u32,
    roster: Roster,
    owner: Option<Signer>,
    lineup: Lineup,
    /// The cap and the trusted keys that the line-up was last fitted to.
    terms: Option<(u32, Option<Vec<Signer>>)>,
    /// The team that was last sent, so that a refused one is not sent for ever.
    offered: Option<Team>,
}

impl TeamForm {
    /// Starts from the team that the server holds, or else from the player's own heroes.
    pub fn new(home: &Path, owner: Option<Signer>, lobby: &Lobby, held: Option<&Team>) -> Self {
        let roster = Roster::load(home);
        let lineup = held.map(TeamPicker::lineup_of).or(roster.lineups.first().cloned());
        let lineup = lineup.filter(|lineup| !roster.team(lineup).members.is_empty());
        let lineup = lineup.unwrap_or_else(|| {
            let mut lineup =
                TeamPicker::lineup_of(&draft(lobby.side.index() + 1, lobby.settings.cap));
            let own = roster.members.iter().filter_map(|member| member.hero.character.id);
            for (pick, id) in lineup.picks.iter_mut().zip(own) {
                *pick = Pick::Own { id, level: Rank::TOP };
            }
            lineup
        });
        Self { number: lobby.number, roster, owner, lineup, terms: None, offered: None }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, lobby: &Lobby, height: f32) {
        let picker = TeamPicker::new(&self.roster, &mut self.lineup, lobby.settings.cap);
        let shown = ui.add_enabled_ui(lobby.you().is_some_and(|you| !you.ready), |ui| {
            picker.side(lobby.side).height(height).show(ui, cx)
        });
        shown.response.on_disabled_hover_text(say!(cx, "lobby-team-is-final"));
    }

    /// Sends the team if it is legal and new, so that Ready is all that a player needs to press.
    pub fn offer(&mut self, session: &mut Session, lobby: &Lobby) {
        let terms = Some((lobby.settings.cap, lobby.settings.trusted.clone()));
        if self.terms != terms {
            (self.terms, self.offered) = (terms, None);
            self.fit(lobby);
        }
        let team = self.roster.team(&self.lineup);
        if !session.is_in() || session.team() == Some(&team) {
            self.offered = None;
        } else if session.is_settled()
            && self.offered.as_ref() != Some(&team)
            && team.check(Content::built_in(), lobby.settings.cap).is_ok()
        {
            self.offered = Some(team.clone());
            session
                .request(Request::Team(Muster { owner: self.owner, ..self.roster.muster(team) }));
        }
    }

    /// Whether the server holds the team that is shown.
    pub fn is_accepted(&self, session: &Session) -> bool {
        session.team() == Some(&self.roster.team(&self.lineup))
    }

    /// Counts each hero's receipts as the room will, so no level that it would refuse is on offer.
    fn fit(&mut self, lobby: &Lobby) {
        for member in &mut self.roster.members {
            let (hero, trusted) = (&member.hero, lobby.settings.trusted.as_deref());
            member.audit = Audit::of(hero.character.id, &hero.receipts, trusted);
        }
        TeamPicker::fit(&self.roster, &mut self.lineup, lobby.settings.cap);
    }
}

//! Picking a team, and keeping the server's copy of it up to date.

use std::path::Path;

use arena_screen::Cx;
use arena_screen::palette::SAND;
use arena_screen::widgets::Button;
use arena_tactics_files::{Audit, Lineup, Member, Muster, Pick, Roster, Signer};
use arena_tactics_rooms::{Lobby, Request, Session, draft};
use arena_tactics_rules::{Character, Content, Rank, Team};
use egui::{Label, Ui};

use crate::TeamPicker;
use crate::hud::small;

/// The player's pick for one match of a room.
pub struct TeamForm {
    /// Which match. The roster is read again for the next, since this one pays it.
    pub number: u32,
    /// Whom the player last chose, if they have. Lower terms cut the team down, but not this.
    pub wish: Option<Lineup>,
    /// With each hero's receipts counted as this room counts them.
    roster: Roster,
    owner: Option<Signer>,
    lineup: Lineup,
    /// The cap and the trusted keys that the line-up was last fitted to.
    terms: Option<(u32, Option<Vec<Signer>>)>,
    /// The team that was last sent, so that a refused one is not sent for ever.
    offered: Option<Team>,
}

impl TeamForm {
    pub fn new(home: &Path, owner: Option<Signer>, lobby: &Lobby, wish: Option<Lineup>) -> Self {
        let (roster, lineup) =
            (Roster::load(home), Lineup { name: String::new(), picks: Vec::new() });
        Self { number: lobby.number, wish, roster, owner, lineup, terms: None, offered: None }
    }

    /// Goes beside the heading: a level to take, or why someone comes below their own.
    pub fn show_remark(&mut self, ui: &mut Ui, cx: &mut Cx, lobby: &Lobby) {
        let team = self.roster.team(&self.lineup);
        let own = || team.members.iter().filter_map(|it| Some((it, self.roster.member(it.id?)?)));
        let may_change = lobby.you().is_some_and(|you| !you.ready);
        if let Some((hero, member)) = own().find(|(_, member)| may_change && member.can_level_up())
        {
            let button =
                Button::new(say!(cx, "lobby-promote", name = hero.name.as_str())).small().primary();
            if button.show(ui, cx).on_hover_text(say!(cx, "lobby-promote.about")).clicked() {
                member.promote().unwrap_or_else(|fault| cx.notify(fault.to_string()));
                (self.roster, self.terms) = (Roster::load(cx.home()), None);
            }
        } else if let Some(remark) =
            own().find_map(|(hero, member)| why_lowered(cx, hero, member, lobby))
        {
            ui.add(Label::new(small(remark).color(SAND)).truncate());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, lobby: &Lobby, height: f32) {
        let picker = TeamPicker::new(&self.roster, &mut self.lineup, lobby.settings.cap);
        let shown = ui.add_enabled_ui(lobby.you().is_some_and(|you| !you.ready), |ui| {
            picker.side(lobby.side).height(height).show(ui, cx)
        });
        shown.response.on_disabled_hover_text(say!(cx, "lobby-team-is-final"));
        if shown.inner {
            self.wish = Some(self.lineup.clone());
        }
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
            let muster = self.roster.muster(team, lobby.settings.trusted.is_some());
            session.request(Request::Team(Muster { owner: self.owner, ..muster }));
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
        let mut chosen = self.wish.iter().chain(&self.roster.lineups);
        let chosen = chosen.find(|lineup| !self.roster.team(lineup).members.is_empty());
        self.lineup = chosen.cloned().unwrap_or_else(|| self.own_heroes_first(lobby));
        TeamPicker::fit(&self.roster, &mut self.lineup, lobby.settings.cap);
    }

    fn own_heroes_first(&self, lobby: &Lobby) -> Lineup {
        let mut lineup = TeamPicker::lineup_of(&draft(lobby.side.index() + 1, lobby.settings.cap));
        let own = self.roster.members.iter().filter_map(|member| member.hero.character.id);
        for (pick, id) in lineup.picks.iter_mut().zip(own) {
            *pick = Pick::Own { id, level: Rank::TOP };
        }
        lineup
    }
}

fn why_lowered(cx: &Cx, fielded: &Character, member: &Member, lobby: &Lobby) -> Option<String> {
    let is_doubted = lobby.settings.trusted.is_some() && fielded.level == member.audit.level();
    let why = if is_doubted { "lobby-lowered-by-trust" } else { "lobby-lowered-by-cap" };
    let is_lowered = fielded.level < member.hero.character.level;
    is_lowered.then(|| say!(cx, why, name = fielded.name.as_str(), level = u8::from(fielded.level)))
}

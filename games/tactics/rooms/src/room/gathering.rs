//! Before a match and between matches: settings, seats, teams and readiness.

use std::sync::Arc;

use arena_tactics_files::{Muster, Player, RecordedMatch};
use arena_tactics_rules::{Content, Map, Seat, Setup, SetupError, Side, Team};

use super::Room;
use crate::{Credentials, Denial, Fault, Key, Phase, Settings, draft_for_bot};

impl Room {
    /// Changes what will be played. Whoever was ready for something else no longer is.
    pub(super) fn arrange(
        &mut self,
        side: Side,
        settings: Settings,
        map: Arc<Map>,
    ) -> Result<(), Denial> {
        self.charter.require_host(side)?;
        self.require(Phase::Gathering)?;
        if let Some(flaw) = settings.flaw(&map) {
            return Err(Fault::BadSettings.because(flaw));
        }
        let stays = |side| settings.place(side).is_some_and(|place| place.player == Player::Human);
        if !self.charter.members.iter().all(|member| stays(member.side)) {
            return Err(Fault::SeatTaken.into());
        }
        if settings != self.charter.settings || map != self.map {
            // Receipts are not kept, so under other trust a veteran must be brought again.
            let is_trust_new = settings.trusted != self.charter.settings.trusted;
            for member in &mut self.charter.members {
                member.random = None;
                let has_veterans =
                    member.credentials.as_ref().is_some_and(Credentials::rests_on_receipts);
                let is_too_dear = |team: &Team| team.cost(Content::built_in()) > settings.cap;
                if is_trust_new && has_veterans || member.team.as_ref().is_some_and(is_too_dear) {
                    (member.team, member.credentials) = (None, None);
                }
            }
            self.charter.settings = settings;
            self.map = map;
        }
        Ok(())
    }

    pub(super) fn change_map(&mut self, side: Side, map: Arc<Map>) -> Result<(), Denial> {
        let settings = self.charter.settings.clone();
        self.arrange(side, if map == self.map { settings } else { settings.fitted_to(&map) }, map)
    }

    /// The others agreed to play against the veterans and forged items that they were shown, so
    /// if those change, nobody is ready any longer.
    pub(super) fn field(&mut self, side: Side, muster: Muster) -> Result<(), Denial> {
        self.require(Phase::Gathering)?;
        let credentials = Credentials::examine(&muster, &self.charter.settings)?;
        let member = self.charter.member_mut(side)?;
        let shown = member.credentials.replace(credentials.clone());
        member.team = Some(muster.team);
        let is_plain = credentials.veterans.is_empty() && credentials.forged.is_empty();
        if !is_plain && shown.is_some_and(|shown| shown != credentials) {
            self.charter.members.iter_mut().for_each(|member| member.random = None);
        }
        Ok(())
    }

    pub(super) fn move_seat(&mut self, side: Side, to: Side) -> Result<(), Fault> {
        self.require(Phase::Gathering)?;
        self.charter.free_seats().find(|free| *free == to).ok_or(Fault::SeatTaken)?;
        let member = self.charter.member_mut(side)?;
        (member.side, member.random) = (to, None);
        Ok(())
    }

    /// Frees a seat, and changes the invitation so that its holder cannot simply come back.
    pub(super) fn kick(&mut self, side: Side, other: Side) -> Result<(), Fault> {
        self.charter.require_host(side)?;
        let member =
            self.charter.member(other).ok().filter(|_| other != side).ok_or(Fault::NobodyThere)?;
        match self.phase() {
            Phase::Gathering => {}
            Phase::Playing => return Err(Fault::WrongPhase),
            Phase::Over if self.is_present(member) => return Err(Fault::PlayerPresent),
            Phase::Over => self.put_by(member.token, other),
        }
        self.charter.members.retain(|member| member.side != other);
        self.charter.kicks = self.charter.kicks.wrapping_add(1);
        self.regather();
        Ok(())
    }

    /// The match starts when the last seat is ready.
    pub(super) fn ready(&mut self, side: Side, random: Key, now: u64) -> Result<(), Denial> {
        self.require(Phase::Gathering)?;
        let member = self.charter.member_mut(side)?;
        member.team.as_ref().ok_or(Fault::NoTeam)?;
        member.random = Some(random);
        let is_full = self.charter.free_seats().next().is_none();
        if is_full
            && self.charter.members.iter().all(|member| member.random.is_some())
            && let Err(why) = self.start(now)
        {
            self.charter.member_mut(side)?.random = None;
            self.charter.contributions.clear();
            return Err(Fault::BadSettings.because(why));
        }
        Ok(())
    }

    pub(super) fn unready(&mut self, side: Side) -> Result<(), Fault> {
        self.require(Phase::Gathering)?;
        self.charter.member_mut(side)?.random = None;
        Ok(())
    }

    pub(super) fn ask_for_rematch(&mut self, side: Side) -> Result<(), Fault> {
        self.require(Phase::Over)?;
        self.charter.member_mut(side)?.wants_rematch = true;
        self.regather();
        Ok(())
    }

    /// A host who leaves a lobby closes it. After a match, the others keep the room and its replay.
    pub(super) fn leave(&mut self, side: Side) -> Result<(), Fault> {
        match self.phase() {
            Phase::Playing => return Err(Fault::WrongPhase),
            Phase::Gathering if self.charter.require_host(side).is_ok() => {
                self.charter.members.clear()
            }
            Phase::Gathering | Phase::Over => {
                self.charter.members.retain(|member| member.side != side)
            }
        }
        self.regather();
        Ok(())
    }

    /// Goes back to the lobby once all who are left want to, so nobody misses the result.
    fn regather(&mut self) {
        let charter = &mut self.charter;
        if self.game.is_some() && charter.members.iter().all(|member| member.wants_rematch) {
            for member in &mut charter.members {
                (member.random, member.wants_rematch, member.stand_in) = (None, false, None);
                (member.bytes, member.has_result) = (0, false);
            }
            charter.number = charter.number.saturating_add(1);
            charter.contributions.clear();
            self.game = None;
        }
    }

    fn start(&mut self, now: u64) -> Result<(), SetupError> {
        let charter = &mut self.charter;
        let in_order = Side::ALL.into_iter().filter_map(|side| charter.member(side).ok()?.random);
        charter.contributions = in_order.collect();
        let (seed, Settings { mode, cap, .. }) =
            (charter.reveal().seed(), charter.settings.clone());
        let team = |side| match charter.member(side).ok().and_then(|member| member.team.clone()) {
            Some(team) => team,
            None => {
                draft_for_bot(seed.derive(&("team", side)).dice().below(u32::MAX) as usize, cap)
            }
        };
        let sides = charter.settings.sides();
        let seats = sides
            .map(|(side, place)| Seat { alliance: place.alliance, team: team(side) })
            .collect();
        let setup = Setup {
            content: Content::built_in().clone(),
            map: self.map.clone(),
            mode,
            seats,
            cap,
            seed,
        };
        let players = charter.settings.seats.iter().map(|place| place.player).collect();
        self.game = Some(RecordedMatch::start(setup, players)?);
        self.wind_clock(now);
        Ok(())
    }
}

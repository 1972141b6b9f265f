//! Coming and going.

use super::charter::Member;
use super::news::{Role, Visit};
use super::{Room, Visitor};
use crate::{Denial, Entry, Fault, Key, Lobby, Phase};
use arena_tactics_rules::Side;

/// The most spectators of one side.
const SPECTATORS: usize = 16;

impl Room {
    /// Lets a visitor in. `have` is the match and the number of its events that they hold already.
    /// Of two connections to one seat, the older loses it.
    pub fn enter(
        &mut self,
        visitor: Visitor,
        entry: Entry,
        have: Option<(u32, usize)>,
    ) -> Result<(), Denial> {
        self.require_open()?;
        let role = match self.role_of(entry.key) {
            Some(role) => role,
            None => self.admit(entry)?,
        };
        // The last words of a connection that was cut may come after its successor has entered.
        if role.is_player && self.visits.range(visitor..).any(|(_, newer)| newer.role == role) {
            return Err(Fault::Replaced.into());
        }
        let alike = self.visits.values_mut().filter(|visit| visit.role == role);
        if role.is_player {
            alike.for_each(|visit| visit.is_replaced = true);
            let own = self.charter.members.iter_mut().filter(|member| member.token == role.token);
            own.for_each(|member| member.stand_in = None);
        } else if alike.count() >= SPECTATORS {
            return Err(Fault::RoomFull.because("the side has as many spectators as it takes"));
        }
        self.visits.insert(visitor, Visit::new(role, have));
        Ok(())
    }

    /// Takes note that a connection has ended. Its seat stays.
    pub fn exit(&mut self, visitor: Visitor) {
        self.visits.remove(&visitor);
    }

    /// The lobby as the holder of a seat's or a spectator's key would see it.
    pub fn peek(&self, key: Key) -> Result<Lobby, Fault> {
        if self.charter.debts.iter().any(|debt| debt.token == key) {
            return Err(Fault::Unseated);
        }
        self.require_open()?;
        self.lobby_for(self.role_of(key).ok_or(Fault::WrongKey)?)
    }

    /// Whether everyone has left it for good.
    pub fn is_closed(&self) -> bool {
        self.charter.members.is_empty()
    }

    /// Whether a token is the host's.
    pub fn is_hosted_by(&self, token: Key) -> bool {
        self.charter.members.first().is_some_and(|host| host.token == token)
    }

    /// The side that a visitor plays or watches, unless they have lost their right to.
    pub(super) fn side_of(&self, visitor: Visitor) -> Result<Side, Fault> {
        self.require_open()?;
        match self.visits.get(&visitor) {
            None => Err(Fault::NotJoined),
            Some(visit) if visit.is_replaced => Err(Fault::Replaced),
            Some(visit) => {
                self.charter.holder(visit.role.token).map(|it| it.side).ok_or(Fault::Unseated)
            }
        }
    }

    pub(super) fn is_present(&self, member: &Member) -> bool {
        let role = Role { token: member.token, is_player: true };
        self.visits.values().any(|visit| visit.role == role && !visit.is_replaced)
    }

    fn require_open(&self) -> Result<(), Fault> {
        if self.is_closed() { Err(Fault::Closed) } else { Ok(()) }
    }

    fn role_of(&self, key: Key) -> Option<Role> {
        self.charter.members.iter().find_map(|member| {
            let is_player = key == member.token;
            (is_player || key == self.charter.watch_key(member))
                .then_some(Role { token: member.token, is_player })
        })
    }

    /// Seats someone who is invited. Their token makes it safe to ask twice.
    fn admit(&mut self, Entry { key, newcomer }: Entry) -> Result<Role, Denial> {
        let known = newcomer.as_ref().and_then(|(token, _)| self.role_of(*token));
        if let Some(role) = known.filter(|role| role.is_player) {
            return Ok(role);
        }
        if key != self.charter.invitation() {
            return Err(Fault::WrongKey.into());
        }
        let unfit = || {
            Fault::Garbled
                .because("to take a seat, send #join KEY TOKEN NAME with a token of your own")
        };
        let (token, name) =
            newcomer.filter(|(token, _)| known.is_none() && *token != key).ok_or_else(unfit)?;
        let free = self.charter.free_seats().next().filter(|_| self.phase() == Phase::Gathering);
        self.charter.members.push(Member::new(token, name, free.ok_or(Fault::RoomFull)?));
        Ok(Role { token, is_player: true })
    }
}

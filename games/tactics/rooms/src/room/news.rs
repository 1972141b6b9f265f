//! What each visitor is sent.
//!
//! Nothing is queued for anyone. A visit only remembers how far it has been told, and the news is
//! made from the room when its connection is ready for more. So a slow client costs no memory and
//! holds nobody up, and catching up after a cut is the same code as following along.

use std::sync::Arc;

use arena_tactics_files::Recording;
use arena_tactics_rules::{Map, Side, Team, Viewer};

use super::{Room, Visitor};
use crate::{Briefing, Commitment, Fault, Key, Keys, Lobby, Message, Person, Phase};

/// About the most events that are made ready at a time.
const BATCH: usize = 128;

/// What a key allows: playing the seat that has this token, or watching it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Role {
    pub token: Key,
    pub is_player: bool,
}

/// One connection, and what it has been told.
pub(super) struct Visit {
    pub role: Role,
    pub is_replaced: bool,
    have: Option<(u32, usize)>,
    is_welcomed: bool,
    lobby: Option<Lobby>,
    map: Option<Arc<Map>>,
    team: Option<Team>,
    chat: u64,
    game: Option<Progress>,
    answers: Vec<Message>,
}

/// How much of one match a visitor has been told.
#[derive(Default)]
struct Progress {
    number: u32,
    chapters: usize,
    /// The visitor's events in those chapters.
    events: usize,
    /// The events that they held already.
    skipped: usize,
    deadline: Option<u64>,
    /// The events and the action number of the last `go`.
    go: Option<(usize, u32)>,
    has_replay: bool,
}

impl Visit {
    pub fn new(role: Role, have: Option<(u32, usize)>) -> Self {
        let (lobby, map, team, game, answers) = Default::default();
        Self {
            role,
            is_replaced: false,
            have,
            is_welcomed: false,
            lobby,
            map,
            team,
            chat: 0,
            game,
            answers,
        }
    }
}

impl Room {
    /// Has an answer follow whatever news its request made.
    pub fn answer(&mut self, visitor: Visitor, answer: Message) {
        self.visits.entry(visitor).and_modify(|visit| visit.answers.push(answer));
    }

    /// The next messages for a visitor: none if they are up to date, and a fault if they must go.
    pub fn news(&mut self, visitor: Visitor, now: u64) -> Result<Vec<Message>, Fault> {
        let side = self.side_of(visitor)?;
        let lobby = self.lobby_for(self.visits[&visitor].role)?;
        let mut visit = self.visits.remove(&visitor).ok_or(Fault::NotJoined)?;
        let mut news = Vec::new();
        self.welcome(&mut visit, side, &mut news);
        self.lobby_news(&mut visit, lobby, &mut news);
        if self.match_news(&mut visit, side, &mut news) {
            news.append(&mut visit.answers);
            self.prompts(&mut visit, side, now, &mut news);
        }
        self.visits.insert(visitor, visit);
        Ok(news)
    }

    pub(super) fn lobby_for(&self, role: Role) -> Result<Lobby, Fault> {
        let (charter, phase) = (&self.charter, self.phase());
        let own = charter.holder(role.token).ok_or(Fault::Unseated)?;
        let people = charter.members.iter().enumerate().map(|(index, member)| Person {
            side: member.side,
            name: member.name.clone(),
            host: index == 0,
            present: self.is_present(member),
            ready: if phase == Phase::Over {
                member.wants_rematch
            } else {
                member.random.is_some()
            },
            stand_in: member.stand_in,
            credentials: member.credentials.clone(),
        });
        let keys = || Keys {
            invite: charter.invitation(),
            seat: own.token,
            watch: charter.watch_key(own),
        };
        Ok(Lobby {
            number: charter.number,
            phase,
            map: self.map.name.clone(),
            side: own.side,
            commitment: Commitment::to(charter.dice_secret()),
            signer: self.seal.signer(),
            turn: self.turn(),
            winner: self.game.as_ref().and_then(|game| game.game().outcome()?.winner),
            is_result_waiting: phase == Phase::Over && !own.has_result,
            keys: role.is_player.then(keys),
            settings: charter.settings.clone(),
            people: people.collect(),
        })
    }

    /// The record of the match, and whose events in it are a side's.
    fn record(&self, side: Side) -> Option<(&Recording, Viewer)> {
        self.game.as_ref().map(|game| (game.recording(), game.game().view(side).viewer()))
    }

    fn welcome(&self, visit: &mut Visit, side: Side, news: &mut Vec<Message>) {
        if std::mem::replace(&mut visit.is_welcomed, true) {
            return;
        }
        let total = self
            .record(side)
            .map(|(record, viewer)| record.events(viewer, 0..record.chapters()).count());
        news.push(Message::Welcome(total.unwrap_or(0)));
        let is_true = |(number, events): &(u32, usize)| {
            *number == self.charter.number && Some(*events) <= total
        };
        if let Some((number, skipped)) = visit.have.filter(is_true) {
            visit.game = Some(Progress { number, skipped, ..Progress::default() });
            visit.map = Some(self.map.clone());
        }
    }

    fn lobby_news(&self, visit: &mut Visit, lobby: Lobby, news: &mut Vec<Message>) {
        if visit.map.as_ref() != Some(&self.map) {
            news.push(Message::Map(visit.map.insert(self.map.clone()).clone()));
        }
        if visit.lobby.as_ref() != Some(&lobby) {
            news.push(Message::Lobby(visit.lobby.insert(lobby).clone().into()));
        }
        let Role { token, is_player } = visit.role;
        let team =
            self.charter.holder(token).filter(|_| is_player).and_then(|own| own.team.as_ref());
        if visit.team.as_ref() != team {
            visit.team = team.cloned();
            news.extend(visit.team.clone().map(Message::Team));
        }
        for said in &self.charter.chat {
            let hears =
                said.hearers.as_ref().is_none_or(|hearers| is_player && hearers.contains(&token));
            if hears && said.number > visit.chat {
                visit.chat = said.number;
                news.push(Message::Chat(said.chat.clone()));
            }
        }
    }

    /// Says whether the visitor now has every event.
    fn match_news(&self, visit: &mut Visit, side: Side, news: &mut Vec<Message>) -> bool {
        let number = self.charter.number;
        visit.game.take_if(|progress| progress.number != number);
        let Some((record, viewer)) = self.record(side) else { return true };
        let progress = visit.game.get_or_insert_with(|| {
            news.push(Message::Match(number, briefing(record).into()));
            Progress { number, ..Progress::default() }
        });
        while progress.chapters < record.chapters() && news.len() < BATCH {
            for event in record.events(viewer, progress.chapters..progress.chapters + 1) {
                progress.events += 1;
                if progress.events > progress.skipped {
                    news.push(Message::Event(progress.events, event.clone()));
                }
            }
            progress.chapters += 1;
        }
        progress.chapters == record.chapters()
    }

    /// What follows the last event: the clock, the call to act, or the replay.
    fn prompts(&self, visit: &mut Visit, side: Side, now: u64, news: &mut Vec<Message>) {
        let (Some(progress), Some((record, _))) = (&mut visit.game, self.record(side)) else {
            return;
        };
        if std::mem::replace(&mut progress.deadline, self.charter.deadline) != self.charter.deadline
        {
            news.extend(self.charter.deadline.map(|it| Message::Clock(it.saturating_sub(now))));
        }
        let is_to_act = visit.role.is_player && self.turn().is_some_and(|turn| turn.side == side);
        let go = self
            .charter
            .member(side)
            .ok()
            .filter(|_| is_to_act)
            .map(|it| (progress.events, it.next));
        if std::mem::replace(&mut progress.go, go) != go {
            news.extend(go.map(|(_, next)| Message::Go(next)));
        }
        if self.phase() == Phase::Over && !std::mem::replace(&mut progress.has_replay, true) {
            let receipts = self.receipts(side);
            news.extend(
                (visit.role.is_player && !receipts.is_empty())
                    .then_some(Message::Receipts(receipts)),
            );
            news.push(match record.text() {
                Ok(text) => Message::Replay(self.charter.reveal(), text),
                Err(why) => Message::Refused(Fault::TooLarge.because(why)),
            });
        }
    }
}

fn briefing(record: &Recording) -> Briefing {
    let level = record.level();
    Briefing {
        mode: level.mode(),
        alliances: level.seats().map(|side| level.alliance(side)).collect(),
        layout: level.layout().clone(),
        content: level.content().clone(),
    }
}

//! A match in progress: players' actions, bots and the clock.

use arena_tactics_bots::{Bot, Difficulty, NODES_PER_FRAME};
use arena_tactics_files::{Player, Step};
use arena_tactics_rules::{Action, Event, Side, Turn, View};

use super::Room;
use crate::{Denial, Fault, Message, Phase};

/// The most actions before a turn must end. Some cost nothing, and a record cannot grow for ever.
pub const MAX_ACTIONS_A_TURN: usize = 500;

/// The most bytes that one person's actions add to a record, which must stay small enough to load.
const MAX_BYTES_A_SEAT: usize = 5 << 20;

/// What a room needs besides requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Nothing.
    None,
    /// A bot is thinking: call [`Room::work`] as often as there is time for.
    Thinking,
    /// A turn runs out at this time: call [`Room::work`] then.
    Due(u64),
}

impl Room {
    /// What it needs besides requests.
    pub fn pending(&self) -> Work {
        match (self.turn().and_then(|turn| self.bot_for(turn.side)), self.charter.deadline) {
            (Some(_), _) => Work::Thinking,
            (None, Some(deadline)) => Work::Due(deadline),
            (None, None) => Work::None,
        }
    }

    /// Gives a bot a moment's thought, or ends a turn that has run out.
    pub fn work(&mut self, now: u64) {
        let Some(Turn { side, .. }) = self.turn() else { return };
        let action = match self.pending() {
            Work::Thinking => self.think(side),
            Work::Due(deadline) if deadline <= now => Some(Action::End),
            Work::Due(_) | Work::None => None,
        };
        if let Some(action) = action {
            // A bot asks only for what is legal; were it ever wrong, the match must still go on.
            _ = self.play(side, action, now).or_else(|_| self.play(side, Action::End, now));
            if let Ok(member) = self.charter.member_mut(side) {
                member.next = member.next.wrapping_add(1);
            }
        }
    }

    /// Starts the timer afresh, so that nobody loses a turn to the time that the server was down.
    /// This needs no write itself, since it is done again whenever the room is read.
    pub fn allow_for_downtime(&mut self, now: u64) {
        self.wind_clock(now);
        self.written.excuse_deadline(self.charter.deadline);
    }

    /// The turn being played, if one is.
    pub(super) fn turn(&self) -> Option<Turn> {
        self.game.as_ref().filter(|_| self.phase() == Phase::Playing).map(|game| game.game().turn())
    }

    /// Plays a player's action, unless it is the last one come again.
    pub(super) fn act(
        &mut self,
        side: Side,
        number: Option<u32>,
        action: Action,
        now: u64,
    ) -> Result<Message, Denial> {
        let member = self.charter.member(side)?;
        let number = number.unwrap_or(member.next);
        if member.last != Some((number, action)) {
            if number != member.next {
                return Err(
                    Fault::OutOfOrder.because(format!("the next action is number {}", member.next))
                );
            }
            let is_spent = member.bytes > MAX_BYTES_A_SEAT || self.is_turn_spent(side);
            if is_spent && !matches!(action, Action::End | Action::Resign(_)) {
                return Err(Fault::TurnTooLong.into());
            }
            self.play(side, action, now)?;
            let step = self.game.as_ref().and_then(|game| game.recording().steps().last());
            let member = self.charter.member_mut(side)?;
            member.bytes += step.map_or(0, Step::size);
            (member.next, member.last) = (number.wrapping_add(1), Some((number, action)));
        }
        Ok(Message::Ok(Some(number)))
    }

    pub(super) fn play(&mut self, side: Side, action: Action, now: u64) -> Result<(), Denial> {
        let before = self.turn();
        self.game.as_mut().ok_or(Fault::WrongPhase)?.act(side, &action)?;
        // A bot's thinking holds only while its view stays the same.
        self.bots
            .retain(|thinker, _| *thinker == side || before.is_some_and(|it| it.side != *thinker));
        if self.turn() != before {
            self.wind_clock(now);
        }
        if self.turn().is_none() {
            self.bots.clear();
            self.charter.ended = Some(now);
        }
        Ok(())
    }

    pub(super) fn wind_clock(&mut self, now: u64) {
        let timer = self.turn().and(self.charter.settings.timer);
        self.charter.deadline = timer.map(|seconds| now + u64::from(seconds));
    }

    pub(super) fn replace(
        &mut self,
        side: Side,
        other: Side,
        bot: Difficulty,
    ) -> Result<(), Fault> {
        self.charter.require_host(side)?;
        self.require(Phase::Playing)?;
        if self.is_present(self.charter.member(other)?) {
            return Err(Fault::PlayerPresent);
        }
        self.charter.member_mut(other)?.stand_in = Some(bot);
        self.bots.remove(&other);
        Ok(())
    }

    pub(super) fn describe(&self, side: Side) -> Result<Message, Denial> {
        let text = toml::to_string(self.view(side)?).map_err(|why| Fault::Storage.because(why))?;
        Ok(Message::View(text))
    }

    /// A view also allows what an ally could do, which this visitor cannot.
    pub(super) fn list_actions(&self, side: Side, is_player: bool) -> Result<Message, Denial> {
        let view = self.view(side)?;
        let mut actions = view.legal_actions();
        actions.retain(|action| is_player && view.doer(action) == side);
        Ok(Message::Legal(actions))
    }

    /// Only the side whose turn it is may learn how many actions that has had.
    fn is_turn_spent(&self, side: Side) -> bool {
        let steps = self.game.iter().flat_map(|game| game.recording().steps()).rev();
        let mut of_turn = steps
            .take_while(|step| !step.reports.iter().any(|it| matches!(it.1, Event::TurnBegan(_))));
        self.turn().is_some_and(|turn| turn.side == side)
            && of_turn.nth(MAX_ACTIONS_A_TURN - 1).is_some()
    }

    fn view(&self, side: Side) -> Result<&View, Fault> {
        Ok(self.game.as_ref().ok_or(Fault::WrongPhase)?.game().view(side))
    }

    fn bot_for(&self, side: Side) -> Option<Difficulty> {
        let mut players = self.game.as_ref()?.recording().sides();
        match players.find(|(it, _)| *it == side)?.1 {
            Player::Bot(difficulty) => Some(difficulty),
            Player::Human => self.charter.member(side).ok()?.stand_in,
        }
    }

    fn think(&mut self, side: Side) -> Option<Action> {
        let (difficulty, seed) =
            (self.bot_for(side)?, self.charter.reveal().seed().derive(&("bot", side)));
        let bot = self.bots.entry(side).or_insert_with(|| Bot::new(difficulty, side, seed));
        bot.step(self.game.as_ref()?.game().view(side), NODES_PER_FRAME)
    }
}

//! A bot in a room, from the door to the replay.

use std::thread::sleep;
use std::time::{Duration, Instant};

use arena_tactics_bots::Bot;
use arena_tactics_client::{Client, State, Status, Trouble};
use arena_tactics_files::Receipt;
use arena_tactics_rooms::{Denial, Ending, Fault, Key, Link, Phase, Request, Ticket};
use arena_tactics_rules::{Refusal, Side, Team, View};

use super::pace::Pace;
use super::plan::{Plan, Step};
use crate::cli::Failure;
use crate::cli::output::complain;

/// How long to try a server that has never let the bot in.
const FIRST_CONTACT: Duration = Duration::from_secs(15);
/// How long to wait for a server that cannot write, and for the answer to a goodbye.
const PAUSE: Duration = Duration::from_secs(2);

pub struct Seat {
    client: Client,
    plan: Plan,
    /// The key in the link, if there was one.
    given: Option<Key>,
    pace: Pace,
    bot: Option<Bot>,
    /// The team that was last sent.
    offered: Option<Team>,
    has_invited: bool,
    /// The connection as the user was last told of it.
    told: Status,
}

/// A match that has ended, and how it went for this seat.
pub struct Played {
    pub ending: Ending,
    pub receipts: Vec<Receipt>,
    pub side: Side,
    pub reconnects: u32,
    pub acknowledged: u32,
}

/// What ends a wait.
enum News {
    Status(Status),
    Refused(Denial),
    Step(Step),
    Over(Box<Played>),
}

impl Seat {
    /// Gets into the room.
    pub fn take(ticket: Ticket, plan: Plan) -> Result<Self, Failure> {
        let (given, address) = (ticket.key, ticket.address.clone());
        let client = Client::start(ticket, |_| {})?;
        let entered = client.wait_for(FIRST_CONTACT, |state| match &state.status {
            Status::Stopped(why) => Some(Err(why.clone())),
            _ => state.session.lobby().map(|lobby| Ok(lobby.keys.is_some())),
        });
        let Some(is_player) = entered.transpose()? else {
            let trouble = match &client.lock().status {
                Status::Retrying(trouble) => trouble.clone(),
                _ => Trouble::NoAnswer,
            };
            return Err(format!("{address}: {trouble}").into());
        };
        if !is_player {
            return Err("that link is a spectator's, and a bot needs an invitation".into());
        }
        let (pace, told) = (Pace::new(Instant::now()), Status::Online);
        Ok(Self { client, plan, given, pace, bot: None, offered: None, has_invited: false, told })
    }

    /// Plays to the end, however long that takes. A founder's invitation goes to `invite`.
    pub fn play(
        &mut self,
        invite: impl Fn(Link) -> Result<(), Failure>,
    ) -> Result<Played, Failure> {
        loop {
            match self.client.wait_for(Duration::from_secs(60), |it| self.news(it)) {
                None => {}
                Some(News::Status(status)) => self.tell(status)?,
                Some(News::Refused(why)) => self.weigh(why)?,
                Some(News::Step(step)) => self.take_step(step, &invite)?,
                Some(News::Over(played)) => return Ok(*played),
            }
        }
    }

    fn news(&self, state: &mut State) -> Option<News> {
        if let Some(why) = state.session.take_refusal() {
            return Some(News::Refused(why));
        }
        // After a cut, the replay can come before the answer to the last action.
        let State { session, status, reconnects, .. } = &*state;
        if let Some(ending) = session.game().and_then(|game| game.ending())
            && (session.is_settled() || matches!(status, Status::Stopped(_)))
        {
            let (side, acknowledged) = (session.lobby()?.side, session.acknowledged());
            let (ending, reconnects) = (ending.clone(), *reconnects);
            let receipts = session.receipts().to_vec();
            return Some(News::Over(
                Played { ending, receipts, side, reconnects, acknowledged }.into(),
            ));
        }
        if *status != self.told {
            return Some(News::Status(status.clone()));
        }
        self.plan.next(session, self.has_invited).map(News::Step)
    }

    fn tell(&mut self, status: Status) -> Result<(), Failure> {
        match &status {
            Status::Stopped(why) => return Err(why.clone().into()),
            Status::Retrying(trouble) => complain("warning", format!("{trouble}; trying again")),
            Status::Online | Status::Connecting => complain("note", "connected again"),
        }
        self.told = status;
        Ok(())
    }

    /// Goes on if the room had moved on before the request arrived, or if the server may recover.
    fn weigh(&self, why: Denial) -> Result<(), Failure> {
        let wanted = self.client.lock().session.lobby().map(|lobby| self.plan.team(lobby).team);
        match (why.fault(), why.refusal()) {
            (Some(Fault::WrongPhase | Fault::NoTeam | Fault::OutOfOrder), _)
            | (_, Some(Refusal::NotYourTurn | Refusal::MatchOver)) => {}
            (Some(Fault::BadTeam), _) if wanted != self.offered => {}
            (Some(Fault::DiskFull | Fault::Storage | Fault::TooFast | Fault::Silent), _) => {
                complain("warning", format!("{why}; trying again"));
                sleep(PAUSE);
            }
            _ => return Err(format!("the server refused: {why}").into()),
        }
        Ok(())
    }

    fn take_step(
        &mut self,
        step: Step,
        invite: impl Fn(Link) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        sleep(self.pace.wait(Instant::now()));
        match step {
            Step::Request(request) => {
                if let Request::Team(team) = &request {
                    self.offered = Some(team.team.clone());
                }
                self.client.lock().session.request(request);
            }
            Step::Invite(link) => {
                self.has_invited = true;
                invite(link)?;
            }
            Step::Ready => self.client.lock().session.ready(),
            Step::Act(side, view, events) => self.act(side, &view, events)?,
        }
        Ok(())
    }

    /// Thinks with the client unlocked, so the turn may have gone by the time that it has chosen.
    fn act(&mut self, side: Side, view: &View, events: usize) -> Result<(), Failure> {
        let bot = self.bot.get_or_insert_with(|| {
            complain("note", format!("playing side {side}"));
            Bot::new(self.plan.level, side, self.plan.seed)
        });
        sleep(self.plan.delay);
        let action = bot.choose(view);
        let session = &mut self.client.lock().session;
        let is_current = session.game().is_some_and(|game| game.events().len() == events);
        if is_current && session.commander().is_some() {
            session.act(action).map_err(|why| format!("the bot chose `{action}`: {why}"))?;
        }
        Ok(())
    }

    /// Frees the seat, so that nobody waits for the bot to be ready or to want a rematch. A seat
    /// that was lent by its private link stays its owner's.
    pub fn leave(&self) {
        {
            let session = &mut self.client.lock().session;
            let is_playing = session.lobby().is_some_and(|lobby| lobby.phase == Phase::Playing);
            if is_playing || session.ticket().key == self.given {
                return;
            }
            session.request(Request::Leave);
        }
        let is_done = |it: &mut State| it.session.is_settled() || !it.session.is_in();
        self.client.wait_for(PAUSE, |state| is_done(state).then_some(()));
    }
}

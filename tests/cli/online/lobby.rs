//! A bot in the room of a host who is not one.

use std::time::Duration;

use arena_tactics_client::{Client, randomness};
use arena_tactics_rooms::{Key, Keys, Lobby, Phase, Request, Session, Settings, Ticket, draft};
use arena_tactics_rules::Side;

use super::process::{Process, Server};
use crate::{Desk, TEAM};

struct Host(Client);

impl Host {
    fn new(server: &Server) -> Self {
        let (address, name) = (server.address.parse().unwrap(), "Host".parse().unwrap());
        let ticket = Ticket::founding(address, name, randomness().unwrap());
        Self(Client::start(ticket, |_| {}).unwrap())
    }

    /// Does something once all is answered and the lobby is as wanted.
    fn when<T>(&self, holds: impl Fn(&Lobby) -> bool, deed: impl Fn(&mut Session) -> T) -> T {
        let done = self.0.wait_for(Duration::from_secs(120), |state| {
            let session = &mut state.session;
            (session.is_settled() && session.lobby().is_some_and(&holds)).then(|| deed(session))
        });
        done.unwrap()
    }

    fn link(&self, key: fn(Keys) -> Key) -> String {
        let link = |it: &mut Session| it.ticket().link(key(it.lobby().unwrap().keys.unwrap()));
        self.when(|_| true, link).to_string()
    }

    fn set_cap(&self, cap: u32) {
        self.when(|_| true, |it| it.request(Request::Settings(Settings { cap, ..<_>::default() })));
    }
}

fn is_guest_ready(lobby: &Lobby) -> bool {
    lobby.person(Side::ALL[1]).is_some_and(|guest| guest.ready)
}

#[test]
fn a_bot_gets_ready_again_for_new_settings_and_frees_its_seat_at_the_end() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let host = Host::new(&server);
    let mut bot = Process::arena(&desk, "bot", &format!("bot {}", host.link(|keys| keys.invite)));
    host.when(is_guest_ready, |_| ());
    host.set_cap(160);
    host.when(is_guest_ready, |it| it.request(Request::Team(draft(0, 160).into())));
    host.when(is_guest_ready, Session::ready);
    host.when(|lobby| lobby.phase == Phase::Playing, |it| it.request(Request::Resign));

    assert_eq!(bot.result()["winner"], 2);
    host.when(|lobby| lobby.people.len() == 1, |_| ());
}

#[test]
fn a_bot_that_cannot_play_says_why() {
    let desk = Desk::new();
    desk.put("team.toml", TEAM);
    let server = Server::start(&desk, "");
    let host = Host::new(&server);
    host.set_cap(80);
    let invitation = host.link(|keys| keys.invite);
    desk.fails(&format!("bot {}", host.link(|keys| keys.watch)), 1, &["spectator"]);
    desk.fails(&format!("bot {invitation} --team team.toml"), 1, &["bad-team", "limit is 80"]);

    let mut bot = Process::arena(&desk, "bot", &format!("bot {invitation}"));
    host.when(is_guest_ready, |_| ());
    desk.fails(&format!("bot {invitation}"), 1, &["room-full"]);
    host.when(|_| true, |it| it.request(Request::Kick(Side::ALL[1])));
    let ran = bot.end();
    assert!(ran.status == 1 && ran.err.contains("unseated"), "{}", ran.err);
}

//! Matches whose server is killed again and again.

use std::thread;
use std::time::Duration;

use arena_sim::Seed;

use super::process::{Process, Server};
use super::{assert_agree, assert_holds_no_key};
use crate::Desk;

const MATCHES: u64 = 20;
const KILLS_IN_LOBBY: usize = 2;
const KILLS_IN_MATCH: usize = 4;

#[test]
fn no_acknowledged_action_is_lost_or_doubled() {
    // All have their ports before any is killed, so that none is given another's.
    let desks = Vec::from_iter((0..MATCHES).map(|_| Desk::new()));
    let servers = Vec::from_iter(desks.iter().map(|desk| Server::start(desk, "")));
    thread::scope(|scope| {
        for (seed, (desk, server)) in (0..).zip(desks.iter().zip(servers)) {
            scope.spawn(move || play_through_crashes(desk, server, seed));
        }
    });
}

/// The seed fixes the bots and the times of the kills. The dice are the server's own.
fn play_through_crashes(desk: &Desk, mut server: Server, seed: u64) {
    let mut dice = Seed::from(seed).dice();
    let mut pause = |most| thread::sleep(Duration::from_millis(dice.below(most).into()));
    let options = |seed| format!("--level easy --delay 30 --seed {seed}");

    let (mut host, link) = server.host(desk, &format!("{} --record match.toml", options(seed)));
    let mut guest = Process::arena(desk, "guest", &format!("bot {link} {}", options(!seed)));
    for _ in 0..KILLS_IN_LOBBY {
        pause(100);
        server = server.crash(desk);
    }
    guest.says("playing side b");
    for _ in 0..KILLS_IN_MATCH {
        pause(600);
        server = server.crash(desk);
    }

    let results = [host.result(), guest.result()];
    assert_agree(desk, &results);
    for (bot, result) in [host, guest].iter().zip(&results) {
        let told = bot.err();
        let (_, in_match) = told.split_once("playing side").unwrap();
        assert!(in_match.contains("connected again") && result["reconnects"] != 0, "{told}");
    }
    assert_holds_no_key(&server.process.err());
}

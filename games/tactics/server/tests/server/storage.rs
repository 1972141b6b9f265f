//! Restarts, a full disk, and databases from other days.

use std::time::Duration;

use arena_tactics_rooms::{Fault, Phase, Request};
use arena_tactics_rules::Action;
use arena_tactics_server::{Error, Limits, Server, awaited_rooms};

use crate::players::{finish, meadow, pair};
use crate::proxy::Proxy;
use crate::site::{Raw, Site, key};

const AGAINST_A_BOT: &str = r#"#settings
seats = [{ player = "human", alliance = 1 }, { player = "normal", alliance = 2 }]"#;

fn seconds_left(raw: &mut Raw) -> u64 {
    raw.until("clock")["clock ".len()..].parse().unwrap()
}

#[test]
fn clients_play_on_through_restarts() {
    let mut site = Site::new();
    let proxy = Proxy::new(site.address(), Vec::new());
    let mut players = pair([proxy.address; 2], 0);
    for seat in [0, 1] {
        players[seat].play_until(|orders| orders.contains(&Action::End));
        proxy.lead_to(None);
        site.stop();
        assert_eq!(awaited_rooms(&site.config.data).unwrap(), 1);
        site.start();
        proxy.lead_to(Some(site.address()));
    }
    finish(&mut players);
    assert!(players.iter().all(|player| player.client.lock().reconnects > 0));
}

#[test]
fn bots_play_on_after_a_restart_with_nobody_connected() {
    let mut site = Site::new();
    let mut host = site.host("room");
    host.must("#map crossroads");
    host.must(&AGAINST_A_BOT.replace(']', r#", { player = "easy", alliance = 3 }]"#));
    host.ready("company");
    host.must("#resign");
    site.stop();
    assert_eq!(awaited_rooms(&site.config.data).unwrap(), 1);

    // A look starts no bot.
    site.start();
    let is_over = |_| {
        let mut look = site.knock("room", &[&format!("#peek {}", key(1))]);
        look.until("lobby");
        look.lobby().phase == Phase::Over
    };
    assert!((0..20_000).any(is_over));
}

#[test]
fn a_lobby_and_a_timer_survive_a_restart_and_downtime_costs_no_turn() {
    let mut site = Site::new();
    site.host("lobby").must("#say back soon");
    let [mut a, _b] = site.duel("timed", &["#settings\ntimer = 3600"]);
    a.must("turn a1 0");
    let before = a.view();
    site.stop();
    // As if the server had been down for years.
    let overdue = "UPDATE rooms SET charter = replace(charter, 'deadline = ', 'deadline = 1 # ')";
    site.database().execute(overdue, []).unwrap();
    site.start();

    let mut a = site.back("timed", 1);
    assert!((3500..=3600).contains(&seconds_left(&mut a)));
    assert_eq!(a.until("go"), "go 2");
    assert_eq!(a.view(), before);
    assert!(site.back("lobby", 1).until("chat").contains("back soon"));
}

#[test]
fn a_timer_runs_out_after_a_restart() {
    let mut site = Site::new();
    site.duel("timed", &["#settings\ntimer = 60"]);
    site.stop();
    // Shorter than a lobby allows.
    let hurry = "UPDATE rooms SET charter =
        replace(replace(charter, 'timer = 60', 'timer = 1'), 'deadline = ', 'deadline = 1 # ')";
    site.database().execute(hurry, []).unwrap();
    site.start();
    site.back("timed", 2).until("go");
}

#[test]
fn a_full_disk_refuses_the_action_and_the_match_goes_on_once_there_is_room() {
    let site = Site::limited(Limits { bytes: 200 << 10, ..Limits::default() });
    let mut ballast = site.host("ballast");
    ballast.must(&Request::Map(meadow(300, 300)).to_string());
    let mut players = pair([site.address(); 2], 0);
    let turn = |count: usize| format!("turn a1 {}", [0, 3][count % 2]).parse().unwrap();

    let host = &mut players[0];
    let mut orders = Vec::new();
    let refusal = host.until(|state| {
        let refusal = state.session.take_refusal();
        if refusal.is_none() && state.session.commander().is_some() {
            orders.push(turn(orders.len()));
            state.session.act(*orders.last()?).unwrap();
        }
        refusal
    });
    assert_eq!(refusal.fault(), Some(Fault::DiskFull));
    orders.pop();
    host.orders = orders;
    // It is in the room, has nothing to send again, and may try what it likes.
    let state = host.client.lock();
    assert!(state.session.is_settled() && state.session.commander().is_some());
    assert_eq!(state.reconnects, 0);
    drop(state);

    ballast.must("#leave");
    finish(&mut players);
}

#[test]
fn a_room_that_cannot_be_written_is_not_made() {
    let site = Site::limited(Limits { bytes: 0, ..Limits::default() });
    let create = |number| {
        let mut raw = site.knock(&format!("room-{number}"), &[&format!("#create {} Ann", key(1))]);
        raw.ask("#unready")
    };
    let refused = (0..100).find(|number| create(*number) == "disk-full").unwrap();
    assert_eq!(site.back(&format!("room-{refused}"), 1).answer(), "no-such-room");
    assert_eq!(site.server().open_rooms(), refused);
}

#[test]
fn a_database_in_use_or_from_a_newer_version_is_refused() {
    let mut site = Site::new();
    assert!(matches!(Server::start(site.config.clone()), Err(Error::Locked(_))));
    site.host("room");
    site.stop();
    site.database().pragma_update(None, "user_version", 99).unwrap();
    let why = Server::start(site.config.clone()).err().unwrap().to_string();
    assert!(
        why.ends_with("rooms.sqlite: the database is from a newer version of Arena (schema 99)")
    );
}

#[test]
fn stale_rooms_are_cleared_and_a_match_is_kept_for_longer() {
    let mut site = Site::new();
    site.duel("match", &[]);
    site.host("lobby");
    for (idle_match, left) in [(Limits::default().idle_match, 1), (Duration::ZERO, 0)] {
        site.stop();
        site.config.limits = Limits { idle_room: Duration::ZERO, idle_match, ..Limits::default() };
        site.start();
        let is_swept = |_| {
            site.knock("nowhere", &["end"]).answer();
            site.server().open_rooms() == left
        };
        assert!((0..20_000).any(is_swept));
        let mut back = site.back("match", 1);
        assert_eq!(back.ask("#view"), ["no-such-room", "ok"][left]);
        assert_eq!(site.back("lobby", 1).answer(), "no-such-room");
    }
    site.stop();
    let count = "SELECT (SELECT count(*) FROM maps) + (SELECT count(*) FROM chapters)";
    assert_eq!(site.database().query_row(count, [], |row| row.get(0)), Ok(0));
}

#[test]
fn a_database_of_schema_1_opens_and_its_match_plays_on() {
    let mut site = Site::new();
    site.stop();
    std::fs::remove_file(site.config.data.join("rooms.sqlite")).unwrap();
    site.database().execute_batch(include_str!("fixtures/schema-1.sql")).unwrap();
    site.config.limits.idle_match = Duration::MAX;
    site.start();

    let (mut a, mut b) = (site.back("old", 1), site.back("old", 2));
    assert_eq!(a.until("go"), "go 3");
    assert!(b.until("chat").contains("good luck"));
    a.must("2 turn a1 0");
    a.must("3 end");
    b.must("#resign");
    a.until("replay");
}

#[test]
fn a_finished_room_is_awaited_until_every_player_has_had_its_result() {
    let mut site = Site::new();
    site.duel("room", &[]);
    site.stop();
    for (seat, awaited) in [(1, 1), (2, 0)] {
        site.start();
        let mut player = site.back("room", seat);
        player.ask("#resign");
        player.must("#done 1");
        assert_eq!(site.server().open_rooms(), 0);
        site.stop();
        assert_eq!(awaited_rooms(&site.config.data).unwrap(), awaited);
    }
}

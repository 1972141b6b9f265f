//! Too much, too many and too little.

use std::io::Read;
use std::time::Duration;

use arena_tactics_client::Status;
use arena_tactics_rooms::Request;
use arena_tactics_server::Limits;

use crate::players::{Player, finish, meadow, pair};
use crate::refusals::beside_a_match;
use crate::site::{Site, key};

#[test]
fn a_flood_is_refused() {
    let site = Site::limited(Limits { rate: 1, burst: 20, ..Limits::default() });
    beside_a_match(&site, || {
        let mut host = site.host("room");
        (0..2000).for_each(|_| host.send("#unready"));
        assert!(host.until("refused").starts_with("refused too-fast"));
    });
}

#[test]
fn a_client_that_is_too_fast_loses_no_action() {
    let site = Site::limited(Limits { rate: 1, burst: 9, ..Limits::default() });
    let mut players = pair([site.address(); 2], 0);
    finish(&mut players);
    assert!(players.iter().any(|player| player.client.lock().reconnects > 0));
}

#[test]
fn silence_is_refused_but_a_client_with_nothing_to_say_stays() {
    let brief = Duration::from_secs(4);
    let site = Site::limited(Limits { handshake: brief, silence: brief, ..Limits::default() });
    let mut players = pair([site.address(); 2], 0);

    let (mut no_request, mut no_hello) = (site.tcp(), site.open("room"));
    let mut host = site.host("room");
    // Reading would answer the pings, so the guest is the one to see the host go.
    let mut guest = site.guest("room", &host, 2);
    while guest.lobby().people[0].present {
        guest.until("lobby");
    }
    let mut unread = Vec::new();
    host.socket.get_mut().read_to_end(&mut unread).unwrap();
    assert!(String::from_utf8_lossy(&unread).contains("refused silent"));
    assert_eq!(no_hello.answer(), "silent");
    assert_eq!(no_request.read(&mut [0]).unwrap(), 0);

    finish(&mut players);
    assert!(players.iter().all(|player| player.client.lock().reconnects == 0));
}

#[test]
fn a_connection_too_many_is_refused_until_another_ends() {
    let site = Site::limited(Limits { connections: 3, ..Limits::default() });
    beside_a_match(&site, || {
        let last = site.host("room");
        assert_eq!(site.knock("room", &[]).answer(), "busy");

        let waiting = Player::host(site.address(), 0);
        waiting.until(|state| matches!(state.status, Status::Retrying(_)).then_some(()));
        drop(last);
        waiting.until(|state| (state.status == Status::Online).then_some(()));
    });
}

#[test]
fn a_room_too_many_is_refused_until_another_closes() {
    let site = Site::limited(Limits { rooms: 2, ..Limits::default() });
    beside_a_match(&site, || {
        let mut last = site.host("room");
        let create = format!("#create {} Eve", key(7));
        assert_eq!(site.knock("more", &[&create]).answer(), "too-many-rooms");
        last.must("#leave");
        site.host("more");
    });
}

#[test]
fn a_client_that_never_reads_holds_nobody_up() {
    let patient = Duration::from_secs(3600);
    let site = Site::limited(Limits { burst: 100_000, silence: patient, ..Limits::default() });
    let mut host = site.host("room");
    host.must(&Request::Map(meadow(200, 200)).to_string());
    let watch = host.lobby().keys.unwrap().watch;
    let mut guest = site.guest("room", &host, 2);
    [&mut host, &mut guest].into_iter().for_each(|raw| raw.ready("company"));

    // It asks until the server, stuck on answering, has stopped reading.
    let mut deaf = site.knock("room", &[&format!("#join {watch}")]);
    deaf.socket.get_ref().set_write_timeout(Some(Duration::from_secs(1))).unwrap();
    let request = format!("#view{}", " ".repeat(4000));
    assert!((0..50_000).any(|_| deaf.socket.send(request.as_str().into()).is_err()));

    for _ in 0..3 {
        host.must("end");
        guest.must("end");
    }
    guest.must("#resign");
    host.until("replay");
}

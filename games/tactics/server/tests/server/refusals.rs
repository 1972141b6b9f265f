//! Whatever is wrong with a request gets a name, and harms nobody else.

use arena_tactics_rooms::{MAX_MESSAGE, MAX_UPLOAD, Request, draft};
use tokio_tungstenite::tungstenite::protocol::frame::{Frame as Part, coding};
use tokio_tungstenite::tungstenite::{self, Message as Frame, client::IntoClientRequest};

use crate::site::{Site, key};

/// Runs `mischief` in the middle of a match in another room, which must then go on.
pub fn beside_a_match(site: &Site, mischief: impl FnOnce()) {
    let [mut a, mut b] = site.duel("other", &[]);
    a.must("end");
    mischief();
    b.must("end");
    a.until("go 2");
    a.must("2 end");
}

#[test]
fn a_seat_acts_only_for_itself_and_in_its_turn() {
    let site = Site::new();
    beside_a_match(&site, || {
        let [mut a, mut b] = site.duel("room", &[]);
        let before = [a.view(), b.view()];
        assert_eq!(b.ask("end"), "not-your-turn");
        assert_eq!(b.ask("turn a1 0"), "not-your-turn");
        assert_eq!(b.ask("resign a"), "not-your-turn");
        assert_eq!(a.ask("turn b1 0"), "not-your-unit");
        assert_eq!(a.ask("7 end"), "out-of-order");
        assert_eq!([a.view(), b.view()], before);
    });
}

#[test]
fn the_door_names_what_is_wrong() {
    let site = Site::new();
    beside_a_match(&site, || {
        let stranger = key(77);
        let refusal = |room, line: &str| site.knock(room, &[line]).answer();
        assert_eq!(refusal("other", &format!("#join {stranger} {} Eve", key(78))), "wrong-key");
        assert_eq!(refusal("other", &format!("#peek {stranger}")), "wrong-key");
        assert_eq!(refusal("other", &format!("#create {stranger} Eve")), "room-exists");
        assert_eq!(refusal("nowhere", &format!("#join {}", key(1))), "no-such-room");
        assert_eq!(refusal("other", "end"), "not-joined");
        assert_eq!(refusal("other", "#join me"), "garbled");
        assert_eq!(site.open("other").ask("#hello 2"), "wrong-version");
        // Version 0.1.0 of the program cannot read today's content, and leaves at any other answer.
        assert_eq!(site.knock("other", &[]).until("hello"), "hello 1 2");
        assert_eq!(site.open("other").ask("#view"), "not-joined");
    });
}

#[test]
fn an_illegal_team_and_garbage_are_refused_and_the_talk_goes_on() {
    let site = Site::new();
    beside_a_match(&site, || {
        let mut host = site.host("room");
        assert_eq!(host.ask(&Request::Team(draft(0, 480).into()).to_string()), "bad-team");
        assert_eq!(host.ask("#team\nname = 3"), "bad-team");
        assert_eq!(host.ask("#map ../maps/greenford.toml"), "garbled");
        for garbage in ["", "\0", "#", "walk a9 x", "#say one\n#leave", "99999999999 end"] {
            assert_eq!(host.ask(garbage), "garbled", "{garbage:?}");
        }
        host.socket.send(Frame::binary(vec![0xff; 100])).unwrap();
        assert_eq!(host.answer(), "garbled");
        host.must("#team company");

        let text = coding::OpCode::Data(coding::Data::Text);
        host.socket.send(Frame::Frame(Part::message(vec![0xff; 9], text, true))).unwrap();
        assert_eq!(host.answer(), "garbled");
    });
}

#[test]
fn an_oversized_message_is_refused_in_a_way_that_its_sender_can_read() {
    let site = Site::new();
    beside_a_match(&site, || {
        let mut host = site.host("room");
        let padded = |line: &str, bytes| line.to_owned() + &" ".repeat(bytes - line.len());
        host.must(&padded("#unready", MAX_MESSAGE));
        assert_eq!(host.ask(&padded("#unready", MAX_MESSAGE + 1)), "too-large");
        host.must(&padded("#map mirewood", MAX_UPLOAD));
        // More than the sockets' buffers hold, so the sender is still writing when it is refused.
        assert_eq!(host.ask(&padded("#map greenford", 3 * MAX_UPLOAD)), "too-large");

        let mut host = site.back("room", 1);
        assert_eq!(host.ask(&padded("#map greenford", MAX_UPLOAD + 1)), "too-large");
        assert_eq!(host.lobby().map, "Mirewood");
    });
}

#[test]
fn a_private_server_makes_only_the_rooms_that_its_host_permits() {
    let site = Site::with(|config| config.is_private = true);
    let create = |room| site.knock(room, &[&format!("#create {} Eve", key(7))]).answer();
    site.server().permit("other".parse().unwrap());
    beside_a_match(&site, || assert_eq!(create("room"), "private"));

    site.server().permit("room".parse().unwrap());
    site.host("room").must("#leave");
    assert_eq!(create("room"), "private");
}

#[test]
fn a_page_of_another_site_may_not_connect() {
    let site = Site::new();
    let connect = |origin: &str| {
        let mut request = format!("ws://{}/other", site.address()).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        match tungstenite::client(request, site.tcp()) {
            Ok(_) => 101,
            Err(tungstenite::HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                assert!(response.body().as_ref().unwrap().starts_with(b"refused other-site "));
                response.status().as_u16()
            }
            Err(why) => panic!("{why}"),
        }
    };
    beside_a_match(&site, || {
        assert_eq!(["https://elsewhere.example", "null"].map(connect), [403; 2]);
        assert_eq!(connect(&format!("http://{}", site.address())), 101);
    });
}

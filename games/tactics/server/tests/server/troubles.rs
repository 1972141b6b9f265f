//! What a client says of a failure to connect, and when it gives up.

use std::io::{Read, Write};
use std::net::TcpListener;

use arena_tactics_client::{Lookout, Status, Trouble};
use arena_tactics_rooms::{Fault, Key, Lobby, Ticket};

use crate::players::{Player, finish, pair};
use crate::site::{Site, key};

fn ticket(address: &str) -> Ticket {
    Ticket::founding(address.parse().unwrap(), "Ann".parse().unwrap(), 0.into())
}

/// The trouble with something that answers like this.
fn trouble_with(scheme: &str, answer: &'static str) -> Trouble {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let ticket = ticket(&format!("{scheme}://{}", listener.local_addr().unwrap()));
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        _ = stream.read(&mut [0; 4096]);
        _ = stream.write_all(answer.as_bytes());
        _ = stream.read(&mut [0; 4096]);
    });
    peek(&ticket, key(1)).unwrap_err()
}

#[test]
fn a_failure_to_connect_says_which_step_failed() {
    let gateway = "HTTP/1.1 502 Bad Gateway\r\n\r\n";
    assert_eq!(trouble_with("http", gateway), Trouble::NotArena);
    assert_eq!(trouble_with("http", "220 another service\r\n"), Trouble::NotArena);
    assert_eq!(trouble_with("https", gateway), Trouble::Insecure);

    // Bound, so that nothing else has the port, but not listening.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let ticket = ticket(&closed.local_addr().unwrap().to_string());
    assert_eq!(peek(&ticket, key(1)), Err(Trouble::NotListening));
}

#[test]
fn a_look_disturbs_nobody_and_another_device_takes_the_seat_for_good() {
    let site = Site::new();
    let [first, guest] = pair([site.address(); 2], 0);
    let ticket = first.client.lock().session.ticket().clone();
    assert!(peek(&ticket, ticket.token).unwrap().is_your_turn());
    assert_eq!(peek(&ticket, key(7)), Err(Trouble::Refused(Fault::WrongKey.into())));
    assert_eq!(first.client.lock().status, Status::Online);

    let second = Player::new(Ticket::joining(ticket.link(ticket.token), ticket.name, 5.into()));
    first.until(|state| (state.status == Status::Stopped(Fault::Replaced.into())).then_some(()));
    finish(&mut [second, guest]);
}

fn peek(ticket: &Ticket, key: Key) -> Result<Lobby, Trouble> {
    let (report, seen) = std::sync::mpsc::channel();
    let _lookout = Lookout::start(ticket.clone(), key, move |it| _ = report.send(it)).unwrap();
    seen.recv().unwrap()
}

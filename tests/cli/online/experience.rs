//! Character files that go through matches.

use serde_json::Value;

use super::process::{Process, Server};
use crate::{CHARACTER, Desk};

#[test]
fn simultaneous_matches_on_two_servers_add_up_and_an_edited_receipt_counts_for_nothing() {
    let desk = Desk::new();
    desk.put("hero.toml", format!("# My archer\n{CHARACTER}"));
    let servers = ["--data north", "--data south"].map(|data| Server::start(&desk, data));
    let hosts = servers.each_ref().map(|server| server.host(&desk, ""));
    let mut guests = [0, 1].map(|index| {
        let line = format!("bot {} --team hero.toml", hosts[index].1);
        Process::arena(&desk, &format!("guest-{index}"), &line)
    });
    let earned = guests.each_mut().map(|guest| guest.result()["experience"].as_u64().unwrap());
    assert!(earned.iter().all(|amount| *amount >= 10), "{earned:?}");

    let standing = |checked: Value| {
        (checked["experience"].as_u64().unwrap(), checked["signers"].as_array().unwrap().len())
    };
    assert_eq!(standing(desk.json("check hero.toml")), (earned[0] + earned[1], 2));
    let honest = desk.read("hero.toml");
    assert!(honest.starts_with("# My archer"));

    let (_, last) = honest.rsplit_once("[[receipts]]").unwrap();
    desk.put("hero.toml", format!("{honest}\n[[receipts]]{last}"));
    assert!(
        desk.run("check hero.toml")
            .err
            .contains("receipt 3 counts for nothing: that match has paid")
    );
    desk.put("hero.toml", honest.replace("amount = ", "amount = 9"));
    let edited = desk.run("check hero.toml --json");
    assert_eq!(standing(serde_json::from_str(&edited.out).unwrap()), (0, 0));
    assert!(edited.status == 0 && edited.err.contains("changed since it was signed"));
}

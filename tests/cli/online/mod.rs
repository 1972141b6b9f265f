//! `arena serve`, `arena bot` and the example bot, over real sockets on loopback.

mod crashes;
mod experience;
mod lobby;
mod process;

use std::process::Command;

use arena_tactics_files::Recording;
use arena_tactics_rules::Match;
use serde_json::Value;

use crate::{CHARACTER, Desk, TEAM};
use process::{Process, Server};

const KEY: &str = "0123456789abcdef0123456789abcdef";

/// Asserts that two bots and the replay `match.toml` tell the same story.
fn assert_agree(desk: &Desk, results: &[Value; 2]) {
    let checked = desk.json("check match.toml");
    assert_eq!(checked["verified"], true);
    let record = Recording::load(&desk.path("match.toml")).unwrap();
    let (mut game, _) = Match::new(record.setup().clone()).unwrap();
    let mut actions = [0; 2];
    for step in record.steps() {
        let side = game.turn().side;
        game.act(side, &step.action).unwrap();
        actions[side.index()] += 1;
    }
    for (result, actions) in results.iter().zip(actions) {
        assert_eq!(result["acknowledged"], actions);
        for key in ["hash", "winner", "rounds", "verified"] {
            assert_eq!(result[key], checked[key], "{key}");
        }
    }
}

/// Every key and token is 32 hexadecimal digits.
fn assert_holds_no_key(text: &str) {
    let mut runs = text.split(|letter: char| !letter.is_ascii_hexdigit());
    assert!(runs.all(|run| run.len() < 24), "{text}");
}

#[test]
fn two_bots_play_a_match_and_the_log_tells_no_secret() {
    let desk = Desk::new();
    desk.put("team.toml", TEAM);
    desk.put("hero.toml", CHARACTER);
    desk.put("match.toml", "old");
    let server = Server::start(&desk, "");
    let (mut host, link) = server.host(&desk, "--map old-keep --record match.toml --force");
    let (room, _) = link.split_once('#').unwrap();
    desk.fails(&format!("bot {room}#{KEY}"), 1, &["wrong-key"]);

    let line = format!("bot {link} --level easy --name Quillon --team team.toml hero.toml");
    let (guest, host) = (Process::arena(&desk, "guest", &line).result(), host.result());
    assert_eq!([&host["reconnects"], &guest["reconnects"]], [0, 0]);
    assert_agree(&desk, &[host, guest]);
    let record = Recording::load(&desk.path("match.toml")).unwrap();
    let setup = record.setup();
    assert_eq!((setup.map.name.as_str(), setup.seats[1].team.members.len()), ("Old Keep", 3));

    let log = server.process.err();
    assert!(log.contains("entered") && log.contains("wrong-key"), "{log}");
    assert!(["Quillon", "Ferrymen", "beyond loopback"].iter().all(|it| !log.contains(it)), "{log}");
    assert_holds_no_key(&log);
    assert!(desk.path("home/server").is_dir());
}

#[test]
fn the_example_bot_plays_to_the_end() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let (mut host, link) = server.host(&desk, "--level random --record match.toml");
    let mut python = Command::new(if cfg!(windows) { "python" } else { "python3" });
    python.args([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bot.py"), &link]);
    let ran = Process::spawn(&desk, "python", python).end();
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));

    let winner = host.result()["winner"].as_u64().map_or("None".to_owned(), |it| it.to_string());
    assert_eq!(ran.out.trim(), format!("side b; winning alliance: {winner}"));
    assert!(desk.read("match.toml").contains("action = \"walk b"));
    assert!(include_str!("../../../examples/bot.py").lines().count() < 100);
}

#[test]
fn a_server_keeps_its_port_its_data_and_its_limit() {
    let desk = Desk::new();
    let server = Server::start(&desk, "--data rooms --max-rooms 1");
    let address = &server.address;
    desk.fails(&format!("serve --listen {address}"), 1, &["cannot listen", address]);
    desk.fails("serve --listen 127.0.0.1:0 --data rooms", 1, &["another server"]);
    desk.fails(&format!("bot http://{address}/absent#{KEY}"), 1, &["no-such-room"]);
    let _host = server.host(&desk, "");
    desk.fails(&format!("bot ws://{address} --create"), 1, &["too-many-rooms"]);
}

#[test]
fn bad_links_and_files_are_refused_before_anything_is_tried() {
    let desk = Desk::new();
    let server = Server::start(&desk, "");
    let (address, cut) = (&server.address, &KEY[..30]);
    for command in ["join", "bot"] {
        for (link, word) in [
            (format!("http://{address}/room#{cut}"), "cut short"),
            (format!("http://{address}/room"), "key"),
            (format!("http://{address}#{KEY}"), "no room"),
            (format!("ftp://{address}/room#{KEY}"), "an address is"),
        ] {
            let line = format!("{command} {link}");
            desk.fails(&line, 1, &[word]);
            assert_holds_no_key(&desk.run(&line).err);
        }
    }
    desk.put("old.toml", "old");
    for (options, word) in [
        ("", "add --create"),
        ("--create --map greenfrod", "did you mean"),
        ("--create --team absent.toml", "absent.toml"),
        ("--create --record old.toml", "--force"),
        ("--create --record absent/new.toml", "folder"),
        ("--create --record home --force", "folder"),
    ] {
        desk.fails(&format!("bot ws://{address} {options}"), 1, &[word]);
    }
    assert!(!server.process.err().contains("entered"));
}

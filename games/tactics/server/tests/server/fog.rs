//! What a side is sent depends on nothing that it cannot see.

use arena_tactics_rooms::Request;

use crate::players::meadow;
use crate::site::{Raw, Site, key};

const SETTINGS: &str = r#"#settings
seats = [
    { player = "human", alliance = 1 },
    { player = "human", alliance = 2 },
    { player = "human", alliance = 2 },
]"#;

/// What side b does, far from side a and with c for an ally.
struct Story {
    team: &'static str,
    deployment: &'static [&'static str],
    first_turn: &'static [&'static str],
}

const IDLE: Story = Story { team: "company", deployment: &[], first_turn: &[] };

/// Sees that a connection has been sent all that there is, so that no two changes merge into one.
fn catch_up(raws: &mut [Raw; 2]) {
    for raw in raws {
        assert_eq!(raw.ask("#anything"), "garbled");
        // Whether this answer comes before a `go` or after it is a matter of timing.
        raw.heard.pop();
    }
}

/// Every message sent to side a, and to its spectator, on each of their connections.
fn sent_to_a(story: &Story) -> Vec<Vec<String>> {
    let mut site = Site::new();
    let mut map = (*meadow(70, 9)).clone();
    map.starts.push(arena_hex::Hex::from_cell(68, 7));
    let mut host = site.host("fog");
    host.must(&Request::Map(map.into()).to_string());
    host.must(SETTINGS);
    let watch = format!("#join {}", host.lobby().keys.unwrap().watch);
    let mut watched = [host, site.knock("fog", &[&watch])];
    catch_up(&mut watched);
    let mut enemies = [2, 3].map(|number| {
        let enemy = site.guest("fog", &watched[0], number);
        catch_up(&mut watched);
        enemy
    });

    let ready = format!("#ready {}", key(9));
    let team = format!("#team {}", story.team);
    let b = |lines: &[&'static str]| lines.iter().map(|line| (1, *line)).collect::<Vec<_>>();
    let script = [
        vec![(0, "#team circle"), (1, &team), (2, "#team wolves")],
        vec![(0, &ready), (1, &ready), (2, &ready), (0, "end")],
        b(story.deployment),
        vec![(1, "end"), (2, "end"), (0, "turn a1 0"), (0, "end")],
        b(story.first_turn),
        vec![(1, "end"), (2, "end"), (0, "#view"), (0, "#legal"), (0, "end")],
    ];
    for (seat, line) in script.concat() {
        if seat == 0 { &mut watched[0] } else { &mut enemies[seat - 1] }.must(line);
        if seat != 1 || ["end", &ready, &team].contains(&line) {
            catch_up(&mut watched);
        }
    }

    let events = watched[0].heard.iter().filter(|text| text.starts_with("event")).count();
    assert!(events > 10);
    let mut sent = watched.each_ref().map(|raw| raw.heard.clone()).to_vec();
    for have in [0, events / 2, events, events + 1] {
        if have == events {
            site.stop();
            site.start();
        }
        let mut back =
            site.knock("fog", &[&format!("#have 1 {have}"), &format!("#join {}", key(1))]);
        back.view();
        sent.push(back.heard);
    }
    sent
}

#[test]
fn matches_that_differ_only_in_the_fog_send_the_same_bytes() {
    let idle = sent_to_a(&IDLE);
    let stories = [
        Story { team: "shadows", ..IDLE },
        Story { deployment: &["turn b1 0", "place b2 68,0", "#tell go round the north"], ..IDLE },
        Story { first_turn: &["turn b1 0", "walk b2 66,4", "guard b3", "#view"], ..IDLE },
        Story { first_turn: &["#tell wait"; 30], ..IDLE },
    ];
    for story in stories {
        let sent = sent_to_a(&story);
        let messages = sent.iter().flatten().zip(idle.iter().flatten());
        messages.for_each(|(sent, idle)| assert_eq!(sent, idle));
        assert!(sent == idle);
    }
}

#[test]
fn a_difference_in_the_open_shows_on_every_connection() {
    let [one, other] = [&["#say north"], &["#say south"]];
    let [one, other] = [one, other].map(|first_turn| sent_to_a(&Story { first_turn, ..IDLE }));
    assert!(one.iter().zip(&other).all(|(one, other)| one != other));
}

//! Who hears what, and that it stays text.

use arena_tactics_rooms::{Name, Request, Ticket, Words};

use crate::table::{A, B, C, Table};

const SEATS: [(&str, u8); 3] = [("human", 1), ("human", 2), ("human", 2)];

fn lines(table: &Table, client: usize) -> Vec<&str> {
    table.session(client).chat().iter().map(|chat| chat.text.as_str()).collect()
}

#[test]
fn allies_talk_with_no_sign_of_it_to_anyone_else() {
    let [quiet, talkative] = [0, 60].map(|whispers| {
        let mut table = Table::begun("cap = 80", &SEATS);
        table.follow(table.keys(B).watch);
        table.must(B, "#say before");
        (0..whispers).for_each(|_| table.must(B, "#tell north"));
        table.must(C, "#say after");
        table.restart();
        table
    });
    for outsider in [A, 3] {
        assert_eq!(lines(&talkative, outsider), ["before", "after"]);
        assert_eq!(talkative.clients[outsider].heard, quiet.clients[outsider].heard);
    }
    assert_eq!(lines(&talkative, C), [&["before"][..], &["north"; 25], &["after"]].concat());
}

#[test]
fn whoever_takes_an_allys_seat_does_not_hear_what_was_told_before() {
    let mut table = Table::gathered("", &SEATS);
    table.must(B, "#tell north");
    table.must(C, "#leave");
    let newcomer = table.follow(table.keys(A).invite);
    assert!(lines(&table, newcomer).is_empty());
}

#[test]
fn a_line_is_counted_once_however_often_it_is_sent() {
    let mut table = Table::duel("");
    (0..30).for_each(|number| table.must(A, &format!("#say {number}")));
    table.connect(B);
    table.download(B, 8);
    assert_eq!(table.session(B).lines_heard(), 30);
    table.cut(B);
    table.must(A, "#say new");
    table.connect(B);
    table.settle();
    assert_eq!((table.session(B).lines_heard(), lines(&table, B).len()), (31, 25));
}

#[test]
fn names_and_lines_stay_text() {
    let odd = [
        r#"" host = true # '''"#,
        r#"\n\u001b """ \"#,
        "'); DROP TABLE rooms;--",
        "#leave",
        "竜 🐉",
    ];
    for text in odd {
        let mut table = Table::new();
        let link = table.session(A).ticket().link(table.keys(A).invite);
        table.add(Ticket::joining(link, text.parse().unwrap(), 1.into()));
        table.must(B, &format!("#say {text}"));
        table.restart();
        let (person, chat) = (&table.lobby(A).people[1], &table.session(A).chat()[0]);
        assert_eq!([person.name.as_str(), chat.name.as_str(), chat.text.as_str()], [text; 3]);
        assert!(!person.host);
    }
}

#[test]
fn what_could_break_a_line_or_a_terminal_is_refused_or_scrubbed() {
    let key = "0".repeat(32);
    for letter in ['\n', '\r', '\0', '\t', '\u{1b}', '\u{7f}', '\u{9b}', '\u{2028}', '\u{202e}'] {
        let text = format!("one{letter}two");
        assert!(format!("#say {text}").parse::<Request>().is_err());
        assert!(format!("#create {key} {text}").parse::<Request>().is_err());
        assert_eq!(Name::scrubbed(&text).as_str(), "one two");
    }
    assert!("é".repeat(300).parse::<Words<300>>().is_ok());
    assert!("é".repeat(301).parse::<Words<300>>().is_err());
    assert_eq!(Name::scrubbed(" \u{1b} ").as_str(), "?");
}

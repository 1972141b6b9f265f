//! Requests and messages as text.

use std::collections::BTreeSet;

use arena_tactics_rooms::*;
use strum::IntoEnumIterator;

use crate::table::{A, B, Table, meadow, settings};

/// The text as other programs and people would send it.
fn variants(text: &str) -> [String; 4] {
    let (verb, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    let crlf = text.trim_end().replace('\n', "\r\n") + "\r\n";
    [text.to_owned(), crlf, format!("\u{feff}\n {text}"), verb.to_uppercase() + rest]
}

#[test]
fn every_request_reads_back_from_its_text() {
    let key = "00ff".repeat(8);
    let lines = format!(
        "#hello 1;#have 2 30;#create {key} Zoë da Silva;#join {key};#join {key} {key} #leave 2;\
         #peek {key};#map mirewood;#team wolves;#seat c;#kick b;#ready {key};#unready;#say a  b;\
         #tell 7 end;#view;#legal;#resign;#replace b easy;#rematch;#leave;end;12 walk a1 3,5"
    );
    let documents = [settings("timer = 60", &[("human", 1), ("easy", 2)]), meadow().to_string()];
    for line in lines.split(';').map(str::to_owned).chain(documents) {
        let request: Request = line.parse().unwrap();
        let text = request.to_string();
        assert!(text == line || text.contains('\n'), "{text}");
        for variant in variants(&text) {
            assert_eq!(variant.parse().as_ref(), Ok(&request), "{variant}");
        }
        if !line.contains('\n')
            && !matches!(request, Request::Chat(..) | Request::Create(..) | Request::Join(_))
        {
            assert_eq!(line.to_uppercase().parse(), Ok(request));
        }
    }
}

#[test]
fn a_file_is_sent_as_it_was_saved() {
    let text = meadow().to_string();
    assert_eq!(text.replacen('\n', "\n\u{feff}", 1).replace('\n', "\r\n").parse(), Ok(meadow()));
}

#[test]
fn every_message_of_a_match_reads_back_from_its_text() {
    let mut table = Table::duel("timer = 60");
    for line in ["#say hello", "#view", "#legal", "#kick b"] {
        table.ask(A, line);
    }
    table.play_out();

    let mut verbs = BTreeSet::new();
    let more = [Message::Hello(1, 2).to_string()];
    for text in [A, B].iter().flat_map(|it| &table.clients[*it].heard).chain(&more) {
        verbs.insert(text.split_whitespace().next().unwrap());
        for variant in variants(text) {
            let again = variant.parse::<Message>().unwrap().to_string();
            assert_eq!(again.replace('\r', "").trim_end(), text.trim_end());
        }
    }
    let all = "chat clock event go hello legal lobby map match ok refused replay team view welcome";
    assert_eq!(verbs, all.split(' ').collect());
    assert_eq!("weather fine\nwind = 3".parse(), Ok(Message::Unknown));
}

#[test]
fn every_refusal_keeps_its_name() {
    let again = |why: Denial| match Message::Refused(why).to_string().parse() {
        Ok(Message::Refused(why)) => (why.fault(), why.refusal()),
        other => panic!("{other:?}"),
    };
    for fault in Fault::iter() {
        assert_eq!(again(fault.into()), (Some(fault), None));
        assert_eq!(again(fault.because("\u{1b}[2J\nok")), (Some(fault), None));
        assert_eq!(again(fault.because("")), (Some(fault), None));
    }
    for refusal in arena_tactics_rules::Refusal::iter() {
        assert_eq!(again(refusal.into()), (None, Some(refusal)));
    }
}

#[test]
fn what_is_not_a_request_is_named() {
    let fault = |text: &str| text.parse::<Request>().unwrap_err().fault().unwrap();
    for text in ["", "#dance", "#hello", "#hello 1 2", "#ready 12", "#seat e", "end\nend", "3"] {
        assert_eq!(fault(text), Fault::Garbled, "{text}");
    }
    assert_eq!(fault("#settings\ncolour = 3"), Fault::Garbled);
    assert_eq!([fault("#map atlantis"), fault("#map\nx")], [Fault::BadMap; 2]);
    assert_eq!([fault("#team nobody"), fault("#team")], [Fault::BadTeam; 2]);
    assert_eq!(fault(&format!("#settings\n{}", " ".repeat(MAX_MESSAGE))), Fault::TooLarge);
    assert_eq!(fault(&format!("#team\n{}", " ".repeat(MAX_TEAM))), Fault::TooLarge);
    assert_eq!(fault(&format!("#map\n{}", " ".repeat(MAX_UPLOAD))), Fault::TooLarge);
}

#[test]
fn a_document_of_countless_tiny_tables_is_refused_unparsed() {
    for verb in ["#map", "#team"] {
        let tables = "{a.a.a=1},".repeat(20_000);
        let text = format!("{verb}\nformat = 'arena-{}/1'\nx = [{tables}]", &verb[1..]);
        let why = text.parse::<Request>().unwrap_err().why;
        assert!(why.as_str().contains("more than 30000 keys and values"), "{why}");
    }
}

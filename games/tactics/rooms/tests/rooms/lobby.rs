//! Before a match.

use arena_tactics_rooms::{Fault, Phase, Request, draft, draft_for_bot, season};
use arena_tactics_rules::{Content, Rank, Side};

use crate::table::{A, B, C, Table, settings};

const TWO: [(&str, u8); 2] = [("human", 1), ("human", 2)];
const THREE: [(&str, u8); 3] = [("human", 1), ("human", 2), ("human", 3)];

fn readiness(table: &Table) -> Vec<bool> {
    table.lobby(A).people.iter().map(|person| person.ready).collect()
}

#[test]
fn people_and_bots_play_out_a_match_in_any_line_up() {
    let allied = [("human", 1), ("random", 2), ("human", 2), ("easy", 1)];
    for seats in [&[("human", 1), ("normal", 2)], &THREE[..], &allied] {
        let mut table = Table::begun("cap = 80\nmode = 'hill'", seats);
        table.play_out();
        for client in 0..table.clients.len() {
            assert_eq!(table.verdict(client), Ok(()));
            let record = &table.game(client).ending().unwrap().record;
            let alliances = record.setup().seats.iter().map(|seat| u8::from(seat.alliance));
            assert!(alliances.eq(seats.iter().map(|(_, alliance)| *alliance)));
            assert_eq!(table.lobby(client).winner, record.outcome().unwrap().winner);
        }
    }
}

#[test]
fn only_the_host_arranges_and_only_what_can_be_played() {
    let mut table = Table::gathered("", &THREE);
    for line in ["#settings\ncap = 100", "#map crossroads", "#kick a", "#replace a easy"] {
        assert_eq!(table.ask(B, line), "not-host");
    }
    for flawed in [
        settings("cap = 79", &THREE),
        settings("cap = 691", &THREE),
        settings("timer = 59", &THREE),
        settings("", &[("human", 1); 3]),
        settings("", &[THREE, THREE].concat()),
        settings("", &[]),
    ] {
        assert_eq!(table.ask(A, &flawed), "bad-settings");
    }
    assert_eq!(
        [settings("", &TWO), "#map greenford".into()].map(|it| table.ask(A, &it)),
        ["seat-taken"; 2]
    );
    for line in ["end", "#resign", "#view", "#rematch"] {
        assert_eq!(table.ask(A, line), "wrong-phase");
    }
    assert_eq!(table.session(C).map().unwrap().name, "Meadow");
    table.must(A, "#map crossroads");
    assert_eq!(table.session(C).map().unwrap().name, "Crossroads");
}

#[test]
fn a_change_of_terms_or_of_seat_undoes_readiness() {
    let mut table = Table::gathered("", &TWO);
    for change in [settings("", &THREE), "#map crossroads".to_owned()] {
        table.ready(B);
        table.must(A, &change);
        assert_eq!(readiness(&table), [false, false]);
    }
    [A, B].into_iter().for_each(|client| table.ready(client));
    table.must(A, "#map crossroads");
    assert_eq!((readiness(&table), table.room.phase()), (vec![true, true], Phase::Gathering));

    assert_eq!([table.ask(B, "#seat a"), table.ask(B, "#seat d")], ["seat-taken"; 2]);
    table.must(B, "#seat c");
    assert_eq!((readiness(&table), table.lobby(B).side), (vec![true, false], Side::ALL[2]));
    table.must(A, "#unready");
    assert_eq!(readiness(&table), [false, false]);

    table.follow(table.keys(A).invite);
    [C, B, A].into_iter().for_each(|client| table.ready(client));
    table.must(A, "#resign");
    table.must(B, "#resign");
    assert_eq!([A, B, C].map(|client| table.verdict(client)), [Ok(()); 3]);
}

#[test]
fn a_team_is_checked_and_dropped_when_the_cap_falls_below_it() {
    let mut table = Table::gathered("", &TWO);
    let mut cheat = draft(0, 80);
    cheat.members[0].attributes.strength = 99;
    for team in [cheat, draft(0, 480), draft(0, 0)] {
        assert_eq!(table.ask(B, &Request::Team(team.into()).to_string()), "bad-team");
    }
    table.must(B, "#team wolves");
    table.must(A, "#settings\ncap = 100");
    assert_eq!(table.session(B).team(), None);
    assert_eq!(table.ask(B, &Request::Ready(table.keys(B).watch).to_string()), "no-team");

    for (index, cap) in (0..4).flat_map(|index| [80, 150, 320, 480].map(|cap| (index, cap))) {
        assert_eq!(draft(index, cap).check(Content::built_in(), cap), Ok(()));
    }
}

#[test]
fn a_team_that_was_dropped_while_its_player_was_away_is_forgotten() {
    let mut table = Table::gathered("", &TWO);
    table.must(B, "#team wolves");
    table.cut(B);
    table.must(A, "#settings\ncap = 100");
    table.must(A, "#settings\ncap = 320");
    table.connect(B);
    table.settle();
    assert_eq!(table.session(B).team(), None);
}

#[test]
fn nobody_is_sent_another_seats_team_or_keys() {
    let mut table = Table::gathered("", &TWO);
    table.must(A, "#map greenford");
    let watcher = table.follow(table.keys(A).watch);
    [A, B].into_iter().for_each(|client| table.ready(client));
    table.restart();
    let (team, keys) = (table.session(B).team().unwrap(), table.keys(B));
    let names = team.members.iter().map(|member| member.name.clone()).chain([team.name.clone()]);
    for secret in names.chain([keys.seat, keys.watch].map(|key| key.to_string())) {
        assert_eq!([A, B, watcher].map(|it| table.has_heard(it, &secret)), [false, true, false]);
    }
}

#[test]
fn someone_who_is_sent_away_needs_a_new_invitation() {
    let mut table = Table::gathered("", &TWO);
    let (old, watcher) = (table.keys(A).invite, table.follow(table.keys(B).watch));
    let surplus = table.follow(old);
    assert_eq!(table.clients[surplus].ended, Some(Fault::RoomFull));
    assert_eq!([table.ask(A, "#kick a"), table.ask(A, "#kick c")], ["nobody-there"; 2]);

    table.must(A, "#kick b");
    assert_eq!([B, watcher].map(|it| table.clients[it].ended), [Some(Fault::Unseated); 2]);
    [B, surplus].into_iter().for_each(|client| table.connect(client));
    assert_eq!([B, surplus].map(|it| table.clients[it].ended), [Some(Fault::WrongKey); 2]);
    let newcomer = table.follow(table.keys(A).invite);
    assert_eq!(table.lobby(newcomer).side, Side::ALL[1]);
}

#[test]
fn a_guest_who_leaves_frees_a_seat_and_a_host_closes_the_room_for_good() {
    let mut table = Table::gathered("", &THREE);
    let invite = table.keys(A).invite;
    table.must(B, "#leave");
    assert_eq!(table.lobby(A).people.len(), 2);
    table.must(A, "#leave");
    let late = table.follow(invite);
    assert_eq!([C, late].map(|it| table.clients[it].ended), [Some(Fault::Closed); 2]);
}

#[test]
fn bots_spend_any_cap_but_a_newcomer_is_offered_the_first_level() {
    let content = Content::built_in();
    for (index, cap) in (0..4).flat_map(|it| [80, 100, 320, 400, 480, 690].map(|cap| (it, cap))) {
        let team = draft_for_bot(index, cap);
        assert_eq!(team.check(content, cap), Ok(()));
        assert!(team.cost(content) * 100 >= cap * 93, "{} of {cap}", team.cost(content));
        assert!(draft(index, cap).members.iter().all(|it| it.level == Rank::FIRST));
        assert_eq!(draft(index, cap).crowding(content, cap), 0);
    }
    assert_eq!(season(draft(0, 160), 320), draft(0, 160), "a team left weak on purpose");

    let mut table = Table::begun("cap = 100", &[("human", 1), ("normal", 2)]);
    table.play_out();
    let setup = table.game(A).ending().unwrap().record.setup();
    assert_eq!(Vec::from_iter(setup.characters().map(|(_, it)| u8::from(it.level))), [1, 5]);
}

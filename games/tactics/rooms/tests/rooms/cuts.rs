//! Messages that are lost, doubled or late.

use arena_tactics_rooms::{Entry, Fault, Message, Ticket};
use arena_tactics_rules::Side;

use crate::table::{A, B, Table};

fn steps_in_the_end(mut table: Table) -> Vec<String> {
    table.must(B, "#resign");
    assert_eq!([table.verdict(A), table.verdict(B)], [Ok(()); 2]);
    let steps = table.game(A).ending().unwrap().record.steps();
    steps.iter().map(|step| step.action.to_string()).collect()
}

#[test]
fn an_action_is_played_once_wherever_the_cut_falls_and_the_next_is_called_for() {
    for (arrives, messages) in [(false, 0), (true, 0), (true, 1), (true, 2), (true, 3), (true, 9)] {
        let mut table = Table::duel("");
        table.order(A, "turn a1 0");
        if arrives {
            table.upload(A);
        }
        table.download(A, messages);
        table.connect(A);
        table.settle();
        assert_eq!(table.session(A).acknowledged(), 1);
        table.order(A, "end");
        assert_eq!(steps_in_the_end(table), ["turn a1 0", "end", "resign b"]);
    }
}

#[test]
fn an_action_sent_twice_is_played_once_even_across_a_restart() {
    let mut table = Table::duel("");
    table.must(A, "1 end");
    table.must(B, "1 end");
    table.must(A, "1 end");
    table.restart();
    table.must(A, "1 end");
    assert_eq!(table.ask(A, "1 turn a1 0"), "out-of-order");
    assert_eq!(steps_in_the_end(table), ["end", "end", "resign b"]);
}

#[test]
fn an_action_that_missed_its_turn_is_not_played_in_the_next() {
    let mut table = Table::duel("timer = 60");
    table.order(A, "end");
    table.cut(A);
    table.now += 60;
    table.work();
    table.must(B, "end");
    table.connect(A);
    table.settle();
    assert_eq!(table.clients[A].session.take_refusal().unwrap().fault(), Some(Fault::OutOfOrder));
    assert_eq!(table.session(A).commander(), Some(Side::ALL[A]));
    assert_eq!(table.session(A).acknowledged(), 0);
}

#[test]
fn the_servers_last_word_is_not_taken_for_the_answer_to_an_action() {
    for fault in [Fault::TooFast, Fault::Silent] {
        let mut table = Table::duel("");
        table.order(A, "end");
        assert!(table.clients[A].session.receive(Message::Refused(fault.into())).is_err());
        table.connect(A);
        assert_eq!(steps_in_the_end(table), ["end", "resign b"]);
    }
}

#[test]
fn a_join_whose_answer_is_lost_takes_one_seat_and_waits_for_a_fresh_lobby() {
    let mut table = Table::new();
    let link = table.session(A).ticket().link(table.keys(A).invite);
    let ticket = Ticket::joining(link, "Bo".parse().unwrap(), 1.into());
    table.add(ticket.clone());
    table.cut(B);
    let again = table.add(ticket);
    assert_eq!((table.lobby(again).side, table.lobby(A).people.len()), (Side::ALL[B], 2));

    table.connect(again);
    table.download(again, 1);
    assert!(table.session(again).is_in() && !table.session(again).is_settled());
}

#[test]
fn a_seat_moves_to_another_device_and_the_old_connection_can_do_no_more() {
    let mut table = Table::duel("");
    let (old, seat) = (table.clients[A].visitor.unwrap(), table.keys(A).seat);
    let device = table.follow(seat);
    assert_eq!(table.clients[A].ended, Some(Fault::Replaced));
    assert_eq!(table.game(device).events(), table.game(A).events());

    let late = table.room.enter(old, Entry { key: seat, newcomer: None }, None);
    assert_eq!(late, Err(Fault::Replaced.into()));
    assert!(table.room.handle(old, "end".parse().unwrap(), table.now).is_err());
    table.play_out();
    assert_eq!(table.verdict(device), Ok(()));
}

#[test]
fn a_failed_write_leaves_no_trace() {
    let mut table = Table::duel("");
    let (visitor, heard) = (table.clients[A].visitor.unwrap(), table.clients[B].heard.len());
    table.room.handle(visitor, "end".parse().unwrap(), table.now).unwrap();
    table.room.take_update().unwrap().unwrap();
    table.room.rewind(&table.disk).unwrap();
    table.settle();
    assert_eq!(table.clients[B].heard.len(), heard);
    table.must(A, "1 turn a1 0");
    table.restart();
    assert_eq!(steps_in_the_end(table), ["turn a1 0", "resign b"]);
}

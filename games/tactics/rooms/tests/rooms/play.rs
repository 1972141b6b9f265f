//! During and after a match.

use arena_tactics_rooms::{Fault, MAX_ACTIONS_A_TURN, Phase, Request, Work};
use arena_tactics_rules::{Action, Refusal, Side, Viewer};

use crate::table::{A, B, C, Table};

#[test]
fn a_turn_ends_when_its_time_is_up_and_acting_buys_no_more() {
    let mut table = Table::duel("timer = 60");
    assert!(table.has_heard(B, "clock 60"));
    table.now += 59;
    table.must(A, "turn a1 0");
    table.work();
    assert_eq!((table.mover(), table.room.pending()), (Side::ALL[A], Work::Due(1060)));
    table.now += 1;
    table.work();
    assert_eq!((table.mover(), table.room.pending()), (Side::ALL[B], Work::Due(1120)));
    table.must(A, "#resign");
    assert_eq!(table.room.pending(), Work::None);
}

#[test]
fn downtime_costs_no_turn_and_no_write() {
    for (timer, down) in [(60, 9999), (86_400, 99_999), (86_400, 86_000)] {
        let mut table = Table::duel(&format!("timer = {timer}"));
        let disk = table.disk.clone();
        table.now += down;
        table.restart();
        table.work();
        assert_eq!(
            (table.mover(), table.room.pending()),
            (Side::ALL[A], Work::Due(table.now + timer))
        );
        assert!(table.has_heard(A, &format!("clock {timer}")));
        assert_eq!(table.disk, disk);
    }
}

#[test]
fn a_side_resigns_out_of_turn_and_only_for_itself() {
    let mut table = Table::begun("cap = 80", &[("human", 1), ("human", 2), ("human", 2)]);
    let for_ally = table.clients[B].session.act(Action::Resign(Side::ALL[C]));
    assert_eq!(for_ally, Err(Refusal::NotYourTurn));
    assert_eq!(table.ask(B, "resign c"), "not-your-turn");
    assert_eq!(table.ask(B, "#leave"), "wrong-phase");

    table.order(B, "resign b");
    table.settle();
    assert_eq!(table.session(A).commander(), Some(Side::ALL[A]));
    table.must(C, "#resign");
    assert_eq!(table.lobby(B).winner.map(u8::from), Some(1));
    assert_eq!(table.ask(A, "end"), "match-over");
}

#[test]
fn a_bot_stands_in_until_the_player_is_back() {
    let mut table = Table::duel("");
    assert_eq!(table.ask(A, "#replace b easy"), "player-present");
    table.cut(B);
    table.must(A, "#replace b easy");
    table.must(A, "end");
    table.work();
    assert_eq!(table.mover(), Side::ALL[A]);
    table.must(A, "end");
    assert_eq!(table.room.pending(), Work::Thinking);

    table.connect(B);
    table.work();
    assert_eq!(table.lobby(A).people[B].stand_in, None);
    assert_eq!(table.session(B).commander(), Some(Side::ALL[B]));
    assert_eq!(table.ask(B, "1 end"), "out-of-order");
    table.play_out();
    assert_eq!(table.verdict(B), Ok(()));
}

#[test]
fn a_rematch_waits_for_everyone_and_has_new_dice() {
    let mut table = Table::duel("");
    table.play_out();
    let first = table.lobby(A).commitment;
    table.must(A, "#rematch");
    assert_eq!(table.room.phase(), Phase::Over);
    table.must(B, "#rematch");
    assert!(table.session(A).game().is_none() && table.disk.game.is_none());
    assert_ne!(table.lobby(A).commitment, first);

    [A, B].into_iter().for_each(|client| table.ready(client));
    table.restart();
    table.play_out();
    assert_eq!([A, B].map(|it| (table.game(it).number(), table.verdict(it))), [(2, Ok(())); 2]);
}

#[test]
fn a_spectator_who_misses_the_lobby_between_two_matches_sees_the_second() {
    let mut table = Table::duel("");
    table.play_out();
    let watcher = table.follow(table.keys(A).watch);
    let stalled = table.clients[watcher].visitor.take();
    [A, B].into_iter().for_each(|client| table.must(client, "#rematch"));
    [A, B].into_iter().for_each(|client| table.ready(client));
    table.clients[watcher].visitor = stalled;
    table.settle();
    assert_eq!(table.game(watcher).events(), table.game(A).events());
}

#[test]
fn a_spectator_has_the_sides_events_and_neither_keys_nor_a_say() {
    let mut table = Table::duel("");
    let early = table.follow(table.keys(B).watch);
    (0..6).for_each(|_| assert!(table.step()));
    let late = table.follow(table.keys(B).watch);
    for line in ["end", "#resign", "#say hello", "#leave"] {
        assert_eq!(table.ask(late, line), "spectator");
    }
    table.must(late, "#legal");
    assert_eq!(table.clients[late].heard.last().unwrap(), "legal");
    table.play_out();

    let record = &table.game(A).ending().unwrap().record;
    let viewer = Viewer::Alliance(record.level().alliance(Side::ALL[B]));
    assert_ne!(table.game(A).events(), table.game(B).events());
    for watcher in [early, late] {
        assert!(record.events(viewer, 0..record.chapters()).eq(table.game(watcher).events()));
        assert_eq!(table.verdict(watcher), Ok(()));
        let keys = table.keys(B);
        for key in [keys.seat, keys.invite, table.keys(A).watch] {
            assert!(!table.has_heard(watcher, &key.to_string()));
        }
    }
}

#[test]
fn a_side_takes_only_so_many_spectators() {
    let mut table = Table::new();
    let watchers = [(); 17].map(|()| table.follow(table.keys(A).watch));
    assert_eq!([15, 16].map(|it| table.clients[watchers[it]].ended), [None, Some(Fault::RoomFull)]);
}

#[test]
fn a_turn_of_free_actions_cannot_go_on_for_ever_and_the_enemy_cannot_tell() {
    let mut table = Table::duel("");
    let visitor = table.clients[A].visitor.unwrap();
    for count in 0..MAX_ACTIONS_A_TURN {
        let request: Request = format!("turn a1 {}", [0, 3][count % 2]).parse().unwrap();
        table.room.handle(visitor, request, table.now).unwrap();
    }
    table.work();
    assert_eq!(table.ask(A, "turn a1 1"), "turn-too-long");
    assert_eq!(table.ask(B, "turn b1 3"), "not-your-turn");
    table.must(A, "end");
    table.must(B, "turn b1 3");
}

#[test]
fn a_seat_that_has_filled_its_share_of_the_record_can_only_finish() {
    let mut table = Table::duel("");
    table.disk.charter = table.disk.charter.replacen("bytes = 0", "bytes = 5242880", 1);
    table.restart();
    table.must(A, "turn a1 0");
    assert_eq!(table.ask(A, "turn a1 3"), "turn-too-long");
    table.must(A, "end");
    table.must(B, "turn b1 3");
}

//! Servers that cheat, and are found out.

use arena_documents::Source;
use arena_tactics_rooms::{Doubt, Key, Message, Reveal, Room, Ticket};

use crate::table::{A, B, Table};

const TWO: [(&str, u8); 2] = [("human", 1), ("human", 2)];

/// What side a makes of the finished match, when it comes back to a server that says this.
fn verdict_on(table: &mut Table, forge: impl Fn(String) -> String + 'static) -> Result<(), Doubt> {
    table.clients[A].forge = Box::new(forge);
    table.connect(A);
    table.settle();
    table.verdict(A)
}

/// A server that changes what the seed is made of, and gives the seed that follows from that.
fn reseeding(change: fn(&mut Reveal)) -> impl Fn(String) -> String {
    move |text| {
        let Ok(Message::Replay(mut reveal, replay)) = text.parse() else { return text };
        let written = |reveal: &Reveal| toml::Value::try_from(reveal.seed()).unwrap().to_string();
        let honest = written(&reveal);
        assert!(replay.contains(&honest));
        change(&mut reveal);
        let replay = replay.replace(&honest, &written(&reveal));
        Message::Replay(reveal, replay).to_string()
    }
}

/// The player quits, and starts again from the ticket's file.
fn restarted(table: &mut Table, client: usize) -> usize {
    let text = arena_documents::to_text(table.session(client).ticket()).unwrap();
    table.cut(client);
    table.add(Source::new("ticket", text).parse::<Ticket>().unwrap())
}

#[test]
fn an_honest_server_passes_through_restarts_of_both_ends() {
    let mut table = Table::duel("");
    (0..5).for_each(|_| assert!(table.step()));
    table.restart();
    let again = restarted(&mut table, A);
    table.play_out();
    assert_eq!([table.verdict(again), table.verdict(B)], [Ok(()); 2]);
}

#[test]
fn a_second_ready_that_is_lost_casts_no_doubt() {
    let mut table = Table::gathered("", &TWO);
    table.ready(A);
    table.clients[A].session.ready();
    table.connect(A);
    table.ready(B);
    table.must(B, "#resign");
    assert_eq!(table.verdict(A), Ok(()));
}

#[test]
fn a_seed_that_the_server_had_a_hand_in_is_found_out() {
    let mut table = Table::duel("");
    table.play_out();
    let mut verdict = |change| verdict_on(&mut table, reseeding(change));
    assert_eq!(verdict(|_| {}), Ok(()));
    assert_eq!(verdict(|it| it.secret = arena_sim::Seed::from(7).into()), Err(Doubt::Commitment));
    assert_eq!(verdict(|it| _ = it.contributions.remove(0)), Err(Doubt::Seed));
    assert_eq!(verdict(|it| it.contributions[0] = it.contributions[1]), Err(Doubt::Seed));
    assert_eq!(verdict(|it| it.contributions.reverse()), Err(Doubt::Seed));
    assert_eq!(verdict(|it| it.contributions.push(Key::from(it.seed()))), Err(Doubt::Seed));
}

#[test]
fn a_secret_chosen_after_the_contribution_is_found_out() {
    let mut table = Table::gathered("", &TWO);
    table.ready(A);
    let (_, rest) = table.disk.charter.split_once("secret = \"").unwrap();
    table.disk.charter = table.disk.charter.replace(&rest[..64], &"7".repeat(64));
    table.restart();
    table.ready(B);
    table.must(B, "#resign");
    assert_eq!(table.verdict(A), Err(Doubt::Commitment));
}

/// Turns the first die of every attack into another.
fn load_dice(text: String) -> String {
    let mut pieces = text.split("attack = [");
    let head = pieces.next().unwrap().to_owned();
    pieces.fold(head, |done, piece| {
        format!("{done}attack = [{}{}", if piece.starts_with('6') { 5 } else { 6 }, &piece[1..])
    })
}

#[test]
fn altered_dice_are_found_out_whether_or_not_the_replay_owns_up_to_them() {
    let mut table = Table::duel("");
    table.clients[A].forge = Box::new(load_dice);
    table.play_out();
    assert_eq!([table.verdict(A), table.verdict(B)], [Err(Doubt::Rerun), Ok(())]);
    assert_eq!(verdict_on(&mut table, |text| text), Err(Doubt::Shown));
}

#[test]
fn a_history_that_is_taken_back_is_found_out_even_by_a_client_that_was_restarted() {
    for is_restarted in [false, true] {
        let mut table = Table::duel("");
        let earlier = table.disk.clone();
        table.must(A, "turn a1 0");
        [A, B].into_iter().for_each(|client| table.cut(client));
        table.room = Room::restore(&earlier, crate::table::seal()).unwrap();
        table.connect(B);
        let client = if is_restarted { restarted(&mut table, A) } else { A };
        table.connect(client);
        table.settle();
        table.must(client, "turn a1 3");
        table.must(B, "#resign");
        assert_eq!([table.verdict(client), table.verdict(B)], [Err(Doubt::Shown), Ok(())]);
    }
}

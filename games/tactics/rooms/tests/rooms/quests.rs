//! Rooms whose map has monsters.

use arena_hex::{Hex, Size};
use arena_tactics_rooms::Request;
use arena_tactics_rules::{Id, Map, Monster};

use crate::table::{A, B, Table};

fn den(starts: usize) -> String {
    let mut map = Map::filled("Den", Size::new(12, 6).unwrap(), Id::new("open").unwrap());
    map.starts = [(1, 1), (1, 4)].map(|(x, row)| Hex::from_cell(x, row))[..starts].to_vec();
    let (kind, hex) = (Id::new("goblin").unwrap(), Hex::from_cell(10, 3));
    map.script.monsters =
        vec![Monster { kind, hex, facing: None, lurks: false, leader: false, drops: None }];
    Request::Map(map.into()).to_string()
}

#[test]
fn friends_take_on_a_maps_monsters_together() {
    let mut table = Table::gathered("", &[("human", 1), ("human", 2)]);
    table.must(A, &den(2));
    [A, B].into_iter().for_each(|client| table.ready(client));
    table.restart();
    assert!(table.game(B).view().level().is_quest());
    table.play_out();
    assert_eq!(table.lobby(B).winner.map(u8::from), Some(1));
    assert_eq!([A, B].map(|client| table.verdict(client)), [Ok(()); 2]);
}

#[test]
fn the_seats_follow_the_map() {
    let mut table = Table::new();
    let mut alliances_on = |map: &str| {
        table.must(A, map);
        table.lobby(A).settings.seats.iter().map(|it| u8::from(it.alliance)).collect::<Vec<_>>()
    };
    assert_eq!(alliances_on(&den(1)), [1]);
    assert_eq!(alliances_on(&den(2)), [1, 1]);
    assert_eq!(alliances_on("#map greenford"), [1, 2]);
}

#[test]
fn a_map_that_is_won_before_it_begins_is_refused() {
    let won_in =
        |round| format!("{}\n[[script.triggers]]\nwhen.round = {round}\nwins = true", den(1));
    assert_eq!([0, 1].map(|round| won_in(round).parse::<Request>().is_ok()), [false, true]);
}

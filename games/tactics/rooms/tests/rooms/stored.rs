//! Files that earlier versions wrote.

use arena_documents::Source;
use arena_tactics_rooms::{Archive, Room, Ticket};

use crate::table::{A, B, Table, meadow};

const ROOM: &str = include_str!("fixtures/room-1.toml");
const TICKET: &str = include_str!("fixtures/ticket-1.toml");

#[test]
fn a_ticket_of_version_1_goes_back_to_a_room_of_version_1() {
    for ending in ["\n", "\r\n"] {
        let saved =
            |text: &str| format!("\u{feff}{}", text.lines().collect::<Vec<_>>().join(ending));
        let map = meadow().to_string().replacen("#map\n", "", 1);
        let archive = Archive { charter: saved(ROOM), map, game: None };
        let mut table = Table::of(Room::restore(&archive, crate::table::seal()).unwrap());
        table.add(Source::new("ticket", saved(TICKET)).parse::<Ticket>().unwrap());

        let lobby = table.lobby(A);
        assert_eq!((lobby.number, lobby.settings.timer), (2, Some(86_400)));
        assert!(lobby.you().unwrap().ready && lobby.people[B].name.as_str() == "Guest");
        assert_eq!(table.session(A).chat().len(), 2);

        table.must(A, "#kick b");
        table.follow(table.keys(A).invite);
        table.ready(B);
        table.must(A, "2 end");
        table.must(B, "#resign");
        assert_eq!(table.verdict(A), Ok(()));
    }
}

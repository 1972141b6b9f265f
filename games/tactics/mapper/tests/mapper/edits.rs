//! Single edits, and what keeps a map from being saved.

use arena_hex::{Direction, Size};
use arena_tactics_files::Campaign;
use arena_tactics_mapper::edit::{self, Edge, Full, Symmetry, Thing, Wave};
use arena_tactics_mapper::{Obstacle, Trial};
use arena_tactics_rules::{Content, Match, Script, When, ready_teams};

use crate::{cell, id};

#[test]
fn a_twin_is_exact_and_only_the_last_column_or_half_row_lacks_one() {
    for size in [(7, 5), (8, 5), (7, 4), (8, 4)].map(|it| Size::new(it.0, it.1).unwrap()) {
        for symmetry in [Symmetry::HalfTurn, Symmetry::LeftRight, Symmetry::TopBottom] {
            let twin = |hex| symmetry.images(size, hex).nth(1);
            let pairs = Vec::from_iter(size.hexes().filter_map(|hex| Some((hex, twin(hex)?))));
            for (hex, image) in &pairs {
                assert_eq!(twin(*image), Some(*hex));
                assert!(pairs.iter().all(|it| it.0.distance(*hex) == it.1.distance(*image)));
            }
            // Besides those, an axis is its own twin.
            assert!(pairs.len() >= size.area() - 2 * size.width().max(size.height()));
        }
    }
}

#[test]
fn starts_follow_the_symmetry_and_never_meet() {
    let mut map = edit::meadow("Meadow");
    edit::place_start(&mut map, 1, cell(16, 2), Symmetry::HalfTurn);
    assert_eq!(map.starts, [cell(4, 10), cell(16, 2)]);
    edit::place_start(&mut map, 0, cell(2, 1), Symmetry::FourWay);
    let corners = [cell(2, 1), cell(18, 11), cell(18, 1), cell(2, 11)];
    assert_eq!(map.starts, corners);
    edit::place_start(&mut map, 0, cell(18, 1), Symmetry::None);
    assert_eq!(map.starts, corners);
}

#[test]
fn a_twin_faces_the_mirrored_way() {
    let (size, hex) = (Size::new(9, 9).unwrap(), cell(2, 2));
    let twins = Symmetry::FourWay.images(size, hex);
    let ways = twins.map(|image| edit::mirrored(Direction::UpRight, hex, image));
    let expected =
        [Direction::UpRight, Direction::DownLeft, Direction::UpLeft, Direction::DownRight];
    assert_eq!(Vec::from_iter(ways), expected);
}

#[test]
fn cutting_an_edge_drops_monsters_but_keeps_starts_and_zones() {
    let mut map = edit::ambush("Ambush");
    map.starts.push(cell(20, 0));
    edit::add_trigger(&mut map.script, When::Zone { hex: cell(20, 8), radius: 2 }).unwrap();
    edit::resize(&mut map, Edge::Right, -10);
    assert_eq!(
        (&map.starts[..], &map.script.monsters[..]),
        (&[cell(2, 6), cell(10, 0)][..], &[][..])
    );
    assert_eq!(map.script.triggers[0].when, When::Zone { hex: cell(10, 8), radius: 2 });
    assert_eq!(edit::resize(&mut map, Edge::Right, -11), None);
    assert_eq!(edit::resize(&mut map, Edge::Top, i16::MAX), None);
}

#[test]
fn a_script_takes_no_more_monsters_than_it_may_hold() {
    let mut map = edit::meadow("Meadow");
    let wolves = map.size().hexes().map(|hex| edit::monster(id("wolf"), hex));
    let added =
        { wolves }.try_for_each(|it| edit::add_monster(&mut map.script, Wave::Opening, it, None));
    assert_eq!((added, map.script.monsters.len()), (Err(Full(40)), Script::MOST_MONSTERS));
}

#[test]
fn each_obstacle_is_found() {
    let mut map = edit::meadow("Meadow");
    assert_eq!((Obstacle::of(&map), Obstacle::of_battle(&map)), (None, Some(Obstacle::NoMonsters)));
    map.starts = vec![cell(5, 5), cell(5, 6)];
    let everywhere = map.size().hexes();
    edit::paint(&mut map, everywhere, id("wall"), Symmetry::None);
    assert_eq!(Obstacle::of(&map), Some(Obstacle::NoRoom(0)));
    edit::add_trigger(&mut map.script, When::LeadersFall).unwrap();
    assert_eq!(Obstacle::of(&map).unwrap().thing(), Some(Thing::Trigger(0)));
    map.starts.pop();
    assert_eq!(Obstacle::of(&map), Some(Obstacle::Starts));
    map.name = " ".into();
    assert_eq!(Obstacle::of(&map), Some(Obstacle::Name));
}

#[test]
fn a_battle_is_play_tested_by_a_legal_team_that_grows_with_the_cap() {
    for team in 0..ready_teams().len() {
        let cost = |cap| {
            let trial = Trial { cap: Some(cap), team, sides: None };
            let setup = trial.setup(edit::ambush("Ambush").into(), 1.into());
            let cost = setup.seats[0].team.cost(Content::built_in());
            Match::new(setup).map(|_| cost).unwrap()
        };
        let costs = [*Campaign::CAPS.start(), 239, 320, 400, *Campaign::CAPS.end()].map(cost);
        assert!(costs.is_sorted_by(|less, more| less < more), "{costs:?}");
    }
}

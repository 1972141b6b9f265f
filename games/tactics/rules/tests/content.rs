//! The built-in content is whole and within the rules.

use arena_hex::{Hex, Size};
use arena_tactics_rules::{Action, Content, Map, Match, Setup, Team, ready_teams};

#[test]
fn every_name_is_defined() {
    assert_eq!(Content::built_in().check(), Ok(()));
}

#[test]
fn every_class_has_three_abilities_and_two_paths() {
    let classes = &Content::built_in().classes;
    assert_eq!(classes.len(), 5);
    assert!(classes.values().all(|class| class.abilities.len() >= 3 && class.paths.len() == 2));
}

#[test]
fn every_ready_team_is_within_the_standard_cap() {
    for (id, team) in ready_teams() {
        assert_eq!(team.check(Content::built_in(), Team::STANDARD_CAP), Ok(()), "{id}");
    }
}

#[test]
fn only_the_first_sides_first_turn_is_short() {
    let mut map = Map::filled("Meadow", Size::new(30, 5).unwrap(), "open".parse().unwrap());
    map.starts = vec![Hex::from_cell(1, 2), Hex::from_cell(28, 2)];
    let teams = ready_teams().values().take(2).cloned();
    let (mut game, _) = Match::new(Setup::free_for_all(map, teams, 1.into())).unwrap();
    let mut lacking = Vec::new();
    for _ in 0..4 {
        game.act(game.turn().side, &Action::End).unwrap();
        let view = game.view(game.turn().side);
        lacking.push(view.units()[0].figures.points - view.units()[0].points());
    }
    assert_eq!(lacking, [0, 6, 0, 0]);
}

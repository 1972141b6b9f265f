//! The built-in content is whole and within the rules.

use arena_tactics_rules::{Content, Team, ready_teams};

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

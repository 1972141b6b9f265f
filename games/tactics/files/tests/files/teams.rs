//! Team and character files.

use arena_documents::Source;
use arena_tactics_files::{Stored, load_team, parse_team, team_text};
use arena_tactics_rules::Skill;

use crate::fixture;

#[test]
fn the_first_team_format_loads_and_is_written_back() {
    let Stored::Team(team) = Stored::find(&fixture("team-1.toml")).unwrap() else { panic!() };
    let [bento, wren] = &team.members[..] else { panic!("{team:?}") };
    assert_eq!((team.name.as_str(), bento.name.as_str()), ("The Ferrymen", "Bento"));
    assert_eq!((bento.skill(Skill::Blades), bento.worn.items().count()), (2, 3));
    assert_eq!((wren.class.as_str(), wren.path, wren.pack.len()), ("mage", None, 0));
    assert_eq!(parse_team(&Source::new("team", team_text(&team).unwrap())).unwrap(), team);
}

#[test]
fn the_first_character_format_loads() {
    let Stored::Character(it) = Stored::find(&fixture("character-1.toml")).unwrap() else {
        panic!()
    };
    assert_eq!((it.name.as_str(), it.class.as_str()), ("Inês", "archer"));
    assert_eq!((it.attributes.all(), it.skill(Skill::Bows)), ([10, 13, 8, 11], 2));
}

#[test]
fn files_join_into_one_team_of_at_most_six() {
    let team = load_team(&["team-1.toml", "character-1.toml"].map(fixture)).unwrap();
    let names = Vec::from_iter(team.members.iter().map(|member| member.name.as_str()));
    assert_eq!((team.name.as_str(), names), ("The Ferrymen", vec!["Bento", "Wren", "Inês"]));

    let crowd = load_team(&["character-1.toml"; 7].map(fixture)).unwrap_err();
    assert!(crowd.to_string().contains("1 to 6 members"), "{crowd}");
}

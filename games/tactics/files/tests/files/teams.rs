//! Team and character files.

use arena_documents::Source;
use arena_tactics_files::{Hero, Muster, Stored};
use arena_tactics_rules::{Character, Content, Rank, Skill};

use crate::{edited, fixture, fixture_text};

#[test]
fn the_first_team_format_loads_and_is_written_back() {
    let Stored::Team(muster) = Stored::find(&fixture("team-1.toml")).unwrap() else { panic!() };
    let team = &muster.team;
    let [bento, wren] = &team.members[..] else { panic!("{team:?}") };
    assert_eq!((team.name.as_str(), bento.name.as_str()), ("The Ferrymen", "Bento"));
    assert_eq!((bento.skill(Skill::Blades), bento.worn.items().count()), (2, 3));
    assert_eq!((wren.class.as_str(), wren.path, wren.pack.len()), ("mage", None, 0));
    assert_eq!(Muster::parse(&Source::new("team", muster.text().unwrap())).unwrap(), muster);
}

#[test]
fn the_first_character_format_loads() {
    let Stored::Character(it) = Stored::find(&fixture("character-1.toml")).unwrap() else {
        panic!()
    };
    let it = it.character;
    assert_eq!((it.name.as_str(), it.class.as_str()), ("Inês", "archer"));
    assert_eq!((it.attributes.all(), it.skill(Skill::Bows)), ([10, 13, 8, 11], 2));
}

#[test]
fn files_join_into_one_team_of_at_most_six() {
    let team = Muster::load_all(&["team-1.toml", "character-1.toml"].map(fixture)).unwrap().team;
    let names = Vec::from_iter(team.members.iter().map(|member| member.name.as_str()));
    assert_eq!((team.name.as_str(), names), ("The Ferrymen", vec!["Bento", "Wren", "Inês"]));

    let crowd = Muster::load_all(&["character-1.toml"; 7].map(fixture)).unwrap_err();
    assert!(crowd.to_string().contains("1 to 6 members"), "{crowd}");
}

#[test]
fn a_slip_in_a_character_is_refused_by_field_and_line() {
    let text = fixture_text("character-1.toml");
    for (old, new, complaint) in [
        ("mind = 8", "mind = 17", "`attributes.mind`: mind is from 8 to 16"),
        ("mind = 8", "mind = 99999999999", "from 8 to 16"),
        ("mind = 8", "mind = 99999999999999999999999", "`attributes.mind`: "),
        ("mind = 8", "mnid = 8", "did you mean `mind`?"),
        ("bows = 2", "bows = 6", "`skills.bows`: a skill is from 0 to 5"),
        ("bows = 2", "bows = -1", "`skills.bows`: a skill is a whole number from 0 to 5"),
        ("mind = 8", "mind = -1", "`attributes.mind`: an attribute is a whole number from 8 to 16"),
        ("path = \"ranger\"", "level = 300", "`level`: a level is a whole number from 1 to 8"),
        ("bows = 2", "bwos = 2", "did you mean `bows`?"),
        (
            "class = \"archer\"",
            "class = \"acher\"",
            "`class`: there is no class called `acher`; did you mean `archer`?",
        ),
        (
            "path = \"ranger\"",
            "path = \"rangr\"",
            "`path`: there is no path of this class called `rangr`; did you mean `ranger`?",
        ),
        ("path = \"ranger\"", "level = 9", "`level`: a level is from 1 to 8"),
        (
            "path = \"ranger\"",
            "talents = [\"tumble\"]",
            "`talents`: `tumble` is learnt once, from level 2",
        ),
        (
            "path = \"ranger\"",
            "spoils = [\"longbow\"]",
            "`spoils`: spoils are allowed only on a quest",
        ),
        (
            "weapon = \"longbow\"",
            "weapon = \"lognbow\"",
            "`worn.weapon`: there is no item called `lognbow`; did you mean `longbow`?",
        ),
        ("weapon = \"longbow\"", "weapon = \"claws\"", "`worn.weapon`: `claws` cannot be worn"),
    ] {
        let line = 1 + text.lines().position(|line| line == old).unwrap();
        let error = Hero::parse_legal(&Source::new("it", edited(&text, old, new))).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
        assert_eq!(error.line(), Some(line), "{error}");
    }
}

#[test]
fn a_build_that_is_over_its_points_blames_no_line_and_says_where_they_went() {
    let dear = edited(&fixture_text("character-1.toml"), "bows = 2", "bows = 5\naxes = 5");
    let source = Source::new("it", dear);
    let error = Hero::parse_legal(&source).unwrap_err();
    let skills = Hero::parse(&source).unwrap().character.costs(Content::built_in())[1].1;
    let parts =
        format!("the limit is 80 (attributes 24, skills {skills}, path 5, talents 0, equip");
    assert!(error.to_string().contains(&parts) && skills >= 60, "{error}");
    assert_eq!(error.line(), None);
}

#[test]
fn a_character_who_has_become_too_dear_opens_and_is_fielded_within_the_pool() {
    let dear = edited(&fixture_text("character-1.toml"), "mind = 8", "mind = 16");
    let source = Source::new("it", edited(&dear, "strength = 10", "strength = 16"));
    assert!(Hero::parse_legal(&source).unwrap_err().to_string().contains("the limit is 80"));
    let fielded = Hero::parse(&source).unwrap().at_level(Rank::TOP);
    assert_eq!((fielded.check(Content::built_in()), fielded.level), (Ok(()), Rank::FIRST));
}

#[test]
fn a_veteran_is_fielded_at_an_earlier_level_as_they_then_were() {
    let mut hero = Hero::load(&fixture("character-1.toml")).unwrap();
    let recruit = hero.character.clone();
    hero.level_up();
    let talents = vec!["tumble".parse().unwrap()];
    hero.rebuild(Character {
        name: "Dona \"Inês\" a/b".into(), talents, ..hero.character.clone()
    });
    let hero = Hero::parse_legal(&Source::new("it", hero.text().unwrap())).unwrap();
    assert_eq!(hero.at_level(Rank::TOP), hero.character);
    assert_eq!(
        hero.at_level(Rank::FIRST),
        Character { name: hero.character.name.clone(), ..recruit }
    );
}

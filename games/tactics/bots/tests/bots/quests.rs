//! Scripted maps: each goal pursued from the view alone, and the built-in campaign.

use arena_hex::Size;
use arena_tactics_bots::Difficulty::{self, Normal};
use arena_tactics_bots::{Bot, NODES_PER_FRAME};
use arena_tactics_files::{Player, RecordedMatch, Recording, built_in_campaign};
use arena_tactics_rules::{
    Action, Content, Ending, Map, Match, Mode, Rank, Setup, Side, Turn, ready_teams,
};

use crate::expedition::{Trial, band, fixed, growing, mean};
use crate::matches::{contest, play, winner};
use crate::scene::{Scene, hex, id};

/// The Free Company at the west end of a long wood, in which little can be seen.
fn quest(script: &str) -> Setup {
    let mut map = Map::filled("Wood", Size::new(25, 13).expect("it is small"), id("bush"));
    (map.starts, map.hill) = (vec![hex("2,12")], Some(hex("12,12")));
    map.script = toml::from_str(script).expect("the script is sound");
    Setup::free_for_all(map, [ready_teams()["company"].clone()], 1.into())
}

fn won(setup: Setup) -> (Match, Vec<Action>) {
    let (game, actions) = contest(setup, [Normal; 2]);
    assert_eq!(winner(&game), Some(0), "{:?}", game.outcome());
    (game, actions)
}

const CORNERS: &str = r#"rounds = 20
    monsters = [
        { kind = "wolf", hex = "24,0", lurks = true, leader = true },
        { kind = "wolf", hex = "24,24", lurks = true },
    ]"#;

#[test]
fn a_band_finds_monsters_that_lurk_in_far_corners() {
    assert_eq!(won(quest(CORNERS)).0.outcome().unwrap().ending, Ending::LastStanding);
}

#[test]
fn a_band_goes_for_its_goal_and_leaves_other_monsters_be() {
    let goals = [
        (Mode::Skirmish, r#"{ when = "leaders-fall", wins = true }"#, Ending::Quest),
        (
            Mode::Skirmish,
            r#"{ when.zone = { hex = "12,0", radius = 0 }, wins = true }"#,
            Ending::Quest,
        ),
        (Mode::Skirmish, "{ when.round = 15, wins = true }", Ending::Quest),
        (Mode::Hill, "", Ending::Hill),
        (Mode::Relic, "", Ending::Relic),
    ];
    for (mode, goal, ending) in goals {
        let (game, _) = won(Setup { mode, ..quest(&format!("{CORNERS}\ntriggers = [{goal}]")) });
        assert_eq!(game.outcome().unwrap().ending, ending, "{goal}");
        assert!(game.view(Side::ALL[0]).unit("b2".parse().unwrap()).is_some(), "{mode:?} {goal}");
    }
}

#[test]
fn a_band_enters_the_zone_that_brings_the_leader() {
    let script = r#"rounds = 12
        [[triggers]]
        when = "leaders-fall"
        wins = true
        [[triggers]]
        when.zone = { hex = "24,24", radius = 0 }
        monsters = [{ kind = "wolf", hex = "20,24", leader = true }]"#;
    won(quest(script));
}

#[test]
fn a_band_steps_aside_for_loot() {
    let loot = r#"loot = [{ item = "amulet", hex = "4,16" }]"#;
    let (_, actions) = won(quest(&format!("{CORNERS}\n{loot}")));
    assert!(
        actions.iter().any(|it| matches!(it, Action::PickUp { item, .. } if *item == id("amulet")))
    );
}

#[test]
fn monsters_hunt_a_band_down_while_others_lurk_at_little_cost() {
    let lurkers = r#"{ kind = "goblin", hex = "22,22", lurks = true },"#.repeat(17);
    let hunters = r#"{ kind = "ogre", hex = "24,0" },"#.repeat(3);
    let setup = quest(&format!("rounds = 20\nmonsters = [{lurkers}{hunters}]"));
    let (mut horde, mut frames) = (Bot::new(Normal, Side::ALL[1], 1.into()), 0);
    let (game, actions) = play(setup, |side, view| match side.index() {
        0 => Action::End,
        _ => std::iter::repeat_with(|| {
            frames += 1;
            horde.step(view, NODES_PER_FRAME)
        })
        .find_map(|action| action)
        .unwrap(),
    });
    assert_eq!(game.outcome().unwrap().ending, Ending::LastStanding);
    assert!(frames <= 2 * actions.len(), "{frames} frames for {} actions", actions.len());
}

#[test]
fn every_bot_plays_every_battle_legally_and_its_record_reruns() {
    let levels = Difficulty::ALL.into_iter().cycle();
    for (chapter, level) in built_in_campaign().chapters.iter().zip(levels) {
        let team = ready_teams()["circle"].clone();
        let setup = Setup::free_for_all(chapter.map.clone(), [team], 3.into());
        let setup = Setup { mode: chapter.map.script.mode.unwrap_or_default(), ..setup };
        let (_, actions) = contest(setup.clone(), [level, Normal]);

        let mut played = RecordedMatch::start(setup, vec![Player::Bot(level)]).unwrap();
        for (number, action) in actions.iter().enumerate() {
            if number == actions.len() / 2 {
                let save = arena_documents::Source::new("save", played.text().unwrap());
                played = RecordedMatch::parse(&save).unwrap();
            }
            played.act(played.game().turn().side, action).unwrap();
        }
        let replay = arena_documents::Source::new("replay", played.recording().text().unwrap());
        Recording::parse(&replay).unwrap().rerun().unwrap();
    }
}

#[test]
fn every_text_of_the_campaign_is_in_both_languages() {
    let campaign = built_in_campaign();
    let texts = campaign.chapters.iter().flat_map(|chapter| {
        let script = &chapter.map.script;
        let lines = script.triggers.iter().flat_map(|it| &it.lines).map(|line| &line.text);
        lines.chain([&chapter.title, &chapter.story, &script.objective])
    });
    for text in texts.chain([&campaign.about]) {
        assert!(!text.en.is_empty() && !text.pt.is_empty(), "{text:?}");
    }
}

/// The first three battles are all won, and each later stretch costs more health.
fn assert_harder_and_harder(battles: &[Vec<Trial>]) {
    let [early, middle, late] = [0..3, 3..7, 7..10].map(|stretch| battles[stretch].concat());
    let lost = [&early, &middle, &late].map(|trials| mean(trials, |it| it.health_lost));
    assert!(early.iter().all(|it| it.won) && late.iter().any(|it| !it.won));
    assert!(lost[0] + 5 < lost[1] && lost[1] + 5 < lost[2], "{lost:?}");
}

#[test]
fn growing_bands_finish_the_campaign_and_find_it_harder_and_harder() {
    let mut firsts = vec![Vec::new(); built_in_campaign().chapters.len()];
    for number in 0..8 {
        let (members, seed) = (band(number, Rank::FIRST), (number as u64).into());
        let battles = growing(built_in_campaign(), members, Normal, seed).unwrap();
        assert!(battles.iter().all(|tries| tries.last().is_some_and(|it| it.won)), "{battles:?}");
        assert!(u8::from(battles[9][0].level) >= 6);
        firsts.iter_mut().zip(battles).for_each(|(firsts, tries)| firsts.push(tries[0]));
    }
    assert_harder_and_harder(&firsts);
}

#[test]
fn fixed_bands_find_the_campaign_harder_and_harder() {
    let bands: Vec<_> = (0..4).map(|number| band(number, 4.try_into().unwrap())).collect();
    let trials = |battle| {
        let trial =
            |members: &Vec<_>| fixed(built_in_campaign(), battle, members.clone(), 1.into());
        bands.iter().map(trial).collect::<Result<_, _>>().unwrap()
    };
    assert_harder_and_harder(&(0..10).map(trials).collect::<Vec<_>>());
}

#[test]
fn a_poisoned_blade_goes_to_whoever_is_not_poisoned_yet() {
    for (poisoned, other) in [("b1", "11,21"), ("b2", "9,21")] {
        let mut content = Content::clone(Content::built_in());
        content.classes.values_mut().for_each(|class| class.abilities.clear());
        let sides: [&[_]; 2] = [&[("warrior", "10,20")], &[("mage", "9,21"), ("mage", "11,21")]];
        let until = Turn::FIRST.after(3);
        let mut scene = Scene::with(content, Mode::Skirmish, sides)
            .change("a1", |it| (it.path, it.worn.weapon) = (None, Some(id("viper-fang"))))
            .change(poisoned, |it| _ = it.statuses.insert(id("poisoned"), until));
        assert_eq!(scene.first_deed().to_string(), format!("attack a1 {other}"));
    }
}

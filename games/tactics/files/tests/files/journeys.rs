//! A band's progress through a campaign.

use std::path::Path;
use std::sync::Arc;

use arena_documents::{Source, write_new};
use arena_tactics_files::{
    Campaign, Hero, Hindrance, Journey, Lineup, Pick, Player, Receipt, RecordedMatch, Recording,
    Roster, Shelf, built_in_campaign,
};
use arena_tactics_rules::{Character, Content, Id, Loot, Rank, Skill, Team, ready_teams};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::{edited, fixture, fixture_text, hex};

/// Deploying, and then two rounds.
const WIN: [&str; 3] = ["end"; 3];

fn id(name: &str) -> Id {
    name.parse().unwrap()
}

fn campaign() -> Campaign {
    Campaign::parse(&Source::read(&fixture("short-campaign.toml")).unwrap()).unwrap()
}

/// The Free Company, each with one potion and at a level that they have earned and spent. Its
/// warrior is a swordsman.
fn set_out(level: u8) -> (TempDir, Journey) {
    let (home, level) = (tempfile::tempdir().unwrap(), Rank::try_from(level).unwrap());
    let enlist = |character: &Character| {
        let mut character = Character { pack: vec![id("healing-potion")], ..character.clone() };
        if character.class == id("warrior") {
            character.skills = [(Skill::Blades, 2)].into();
            character.worn.weapon = Some(id("short-sword"));
        }
        let mut hero = Hero::new(character.trimmed_to(Rank::FIRST, Content::built_in())).unwrap();
        while hero.character.level < level {
            hero.level_up();
            let untrained = (hero.character.attributes.all_mut().into_iter()).min().unwrap();
            *untrained += 1;
        }
        let own = hero.character.id.unwrap();
        hero.receipts.push(Roster::seal(home.path()).unwrap().endorse(Receipt {
            character: own.to_string(),
            game: "before".into(),
            amount: level.experience().into(),
            result: "victory".into(),
            ..Receipt::default()
        }));
        write_new(&Shelf::Characters.folder(home.path()), "hero", &hero.text().unwrap()).unwrap();
        Pick::Own { id: own, level: Rank::FIRST }
    };
    let picks = ready_teams()["company"].members.iter().map(enlist).collect();
    (home, Journey::new(&campaign(), Lineup { name: "Água/\"Fria\"".into(), picks }))
}

/// The band's actions. The monsters stand still.
fn fight(
    journey: &mut Journey,
    home: &Path,
    battle: usize,
    seed: u64,
    deeds: &[&str],
) -> Recording {
    let setup = journey.embark(battle, &Roster::load(home), seed.into()).unwrap();
    let mut game = RecordedMatch::start(setup, vec![Player::Human]).unwrap();
    for deed in deeds {
        game.act(Journey::SIDE, &deed.parse().unwrap()).unwrap();
        while game.game().outcome().is_none() && game.game().turn().side != Journey::SIDE {
            game.act(game.game().turn().side, &"end".parse().unwrap()).unwrap();
        }
    }
    game.recording().clone()
}

fn play(journey: &mut Journey, home: &Path, battle: usize, seed: u64, deeds: &[&str]) {
    let record = fight(journey, home, battle, seed, deeds);
    journey.settle(&record);
}

fn spoils(journey: &Journey) -> Vec<&str> {
    journey.spoils().iter().map(|spoil| spoil.item.as_str()).collect()
}

fn hero(journey: &Journey, place: usize) -> Option<Id> {
    let Pick::Own { id, .. } = journey.band.picks[place] else { return None };
    Some(id)
}

#[test]
fn a_victory_opens_the_next_battle_and_yields_the_loot_in_sight_once() {
    let (home, mut journey) = set_out(1);
    let roster = Roster::load(home.path());
    assert_eq!(journey.setup(1, &roster, 0.into()), Err(Hindrance::Locked));

    let record = fight(&mut journey, home.path(), 0, 1, &WIN);
    journey.settle(&record);
    assert_eq!((journey.won(), journey.midway()), (1, None));
    assert_eq!(spoils(&journey), ["healing-potion", "old-faithful"], "the amulet is in the fog");
    let news = journey.news.take().unwrap();
    assert_eq!((news.victory, news.finale, news.found), (true, false, 2));
    assert_eq!(Vec::from_iter(news.experience.into_values()), [20; 4]);

    let settled = journey.clone();
    journey.settle(&record);
    assert_eq!(journey, settled);
    play(&mut journey, home.path(), 0, 2, &WIN);
    assert_eq!((journey.won(), journey.spoils()), (1, settled.spoils()));

    for (seed, is_finale) in [(3, true), (4, false)] {
        play(&mut journey, home.path(), 1, seed, &WIN);
        assert_eq!(journey.news.take().unwrap().finale, is_finale);
    }
    assert!(journey.is_over());
}

#[test]
fn a_defeat_yields_only_experience_and_another_match_nothing() {
    let (home, mut journey) = set_out(1);
    let stale = fight(&mut journey, home.path(), 0, 1, &WIN);
    let unfinished = fight(&mut journey, home.path(), 0, 2, &["end"]);
    journey.settle(&stale);
    journey.settle(&unfinished);
    assert_eq!((journey.won(), journey.midway(), &journey.news), (0, Some(0), &None));

    play(&mut journey, home.path(), 0, 3, &["end", "resign a"]);
    assert_eq!((journey.won(), spoils(&journey)), (0, vec![]));
    assert!(!journey.news.unwrap().victory);
}

/// The flares that are won on a map with one, by a band whose first hero brings `own` of them.
fn flares_won(own: usize, lying_at: &str, deeds: &[&str]) -> usize {
    let (home, journey) = set_out(1);
    let mut first = Roster::load(home.path()).member(hero(&journey, 0).unwrap()).unwrap().clone();
    first.hero.character.pack = vec![id("flare"); own];
    std::fs::write(&first.path, first.hero.text().unwrap()).unwrap();
    let mut campaign = campaign();
    let loot = Loot { item: id("flare"), hex: hex(lying_at) };
    Arc::make_mut(&mut campaign.chapters[0].map).script.loot = vec![loot];
    let mut journey = Journey::new(&campaign, journey.band);
    play(&mut journey, home.path(), 0, 1, &[&["place a1 0,4", "end"], deeds, &["end"; 2]].concat());
    journey.spoils().len()
}

#[test]
fn loot_that_is_used_up_is_not_kept_but_the_bands_own_goes_first() {
    let (take, light) = ("pick-up a1 flare 1,3", "use a1 flare 3,3");
    assert_eq!(flares_won(0, "1,3", &[take]), 1);
    assert_eq!(flares_won(0, "1,3", &[take, light]), 0);
    assert_eq!(flares_won(1, "1,3", &[take, light]), 1);
}

#[test]
fn what_the_band_brought_is_not_mistaken_for_loot() {
    assert_eq!(flares_won(1, "22,0", &[]), 0);
    assert_eq!(flares_won(1, "22,0", &["drop a1 flare"]), 0);
}

#[test]
fn spoils_are_worn_in_place_of_what_was_bought_and_cost_nothing() {
    let (home, mut journey) = set_out(1);
    let (roster, content) = (Roster::load(home.path()), Content::built_in());
    play(&mut journey, home.path(), 0, 1, &WIN);
    let warrior = |journey: &Journey| {
        journey.setup(1, &roster, 0.into()).unwrap().seats[0].team.members[0].clone()
    };
    let before = warrior(&journey);
    let mut shared = journey.clone();
    shared.share_out(&roster, 320);
    assert_eq!(shared.spoils()[1].bearer, before.id, "only he has learnt to use a sword");
    assert_eq!(shared.advice(&shared.companions(&roster, 320)), []);

    (0..2).for_each(|index| journey.give(index, before.id));
    let after = warrior(&journey);
    let sword = after.item(after.worn.weapon.unwrap(), content).unwrap();
    assert_eq!((sword.name.as_deref(), after.pack.len()), (Some("Old Faithful"), 2));
    let bought = content.items[&before.worn.weapon.unwrap()].cost(content);
    assert_eq!(after.cost(content), before.cost(content) - bought);

    (0..2).for_each(|index| journey.give(index, None));
    assert_eq!(warrior(&journey), before);
}

#[test]
fn a_band_that_cannot_fight_says_why() {
    let (home, mut journey) = set_out(1);
    let mut roster = Roster::load(home.path());
    journey.band.picks.push(Pick::Ready("Nix".into()));
    let refused = journey.setup(0, &roster, 0.into());
    assert!(matches!(refused, Err(Hindrance::OverCap { cost: 321.., cap: 320 })), "{refused:?}");
    roster.members.pop();
    assert_eq!(journey.embark(0, &roster, 0.into()), Err(Hindrance::Absent));
    assert_eq!(journey.midway(), None);
}

#[test]
fn the_fixture_loads_with_its_own_campaign() {
    let journey = Journey::load(&fixture("journey-1.toml")).unwrap();
    assert_eq!((journey.won(), journey.midway()), (1, Some(1)));
    assert_eq!(journey.campaign(), &campaign());
    assert_eq!(spoils(&journey), ["healing-potion", "old-faithful"]);
    assert_eq!(journey.spoils()[1].bearer, hero(&journey, 0));
}

#[test]
fn progress_outlasts_a_built_in_campaign_that_has_changed() {
    let text = Journey::new(built_in_campaign(), set_out(1).1.band).text().unwrap();
    assert!(!text.contains("campaign"));
    let gone = "won = 50\nspoils = [{ battle = 49, item = 'retired-item' }]";
    let journey = Journey::parse(&Source::new("j", edited(&text, "won = 0", gone))).unwrap();
    assert!(journey.is_over() && journey.spoils()[0].item().is_none());
    let again = journey.text().unwrap();
    assert!(again.contains("won = 50") && again.contains("retired-item"));
}

#[test]
fn a_damaged_journey_is_refused_by_field_and_never_written_over() {
    let (text, home) = (fixture_text("journey-1.toml"), tempfile::tempdir().unwrap());
    let path = home.path().join("j.toml");
    for (old, new, cause) in [
        ("won = 1", "won = -1", "line 3: `won`"),
        ("won = 1", "won = 51", "line 3: `won`: it is from 0 to 50"),
        ("won = 1", "wun = 1", "did you mean `won`?"),
        ("cap = 330", "cap = 3", "`campaign`: its copy, line"),
    ] {
        let damaged = edited(&text, old, new);
        std::fs::write(&path, &damaged).unwrap();
        let fault = Journey::change(&path, Journey::withdraw).unwrap_err().to_string();
        assert!(fault.contains(cause), "{fault}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), damaged);
    }
}

#[test]
fn veterans_fit_any_cap_evenly_whoever_has_the_spoils() {
    let (home, first) = set_out(4);
    let roster = Roster::load(home.path());
    let mut won = first.clone();
    play(&mut won, home.path(), 0, 1, &WIN);
    let gifts = prop::collection::vec((0..2_usize, 0..4_usize), 0..6);
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    let result = runner.run(&(320..400_u32, gifts), |(cap, gifts)| {
        let mut journey = won.clone();
        gifts.into_iter().for_each(|(spoil, place)| journey.give(spoil, hero(&won, place)));
        let members = journey.companions(&roster, cap).into_iter().map(|it| it.unwrap().character);
        let team = Team { name: "Band".into(), members: members.collect() };
        prop_assert_eq!(team.check_for_quest(Content::built_in(), cap), Ok(()));
        let levels = || team.members.iter().map(|it| u8::from(it.level));
        prop_assert!(levels().max().unwrap() - levels().min().unwrap() <= 1);
        prop_assert!(cap < 380 || levels().all(|level| level == 4));
        Ok(())
    });
    result.unwrap();
}

#[test]
fn defeats_raise_the_cap_and_bring_volunteers_until_the_battle_is_won() {
    const LOSE: [&str; 4] = ["end", "end", "end", "resign a"];
    let (home, veterans) = set_out(4);
    let longer = fixture_text("short-campaign.toml").replace("round = 3", "round = 4");
    let longer = Campaign::parse(&Source::new("longer", longer)).unwrap();
    let (mut journey, roster) = (Journey::new(&longer, veterans.band), Roster::load(home.path()));
    let team = |it: &Journey| it.setup(0, &roster, 0.into()).unwrap().seats.remove(0).team;
    let unaided = team(&journey);
    play(&mut journey, home.path(), 0, 0, &["end", "resign a"]);
    assert_eq!(journey.cap(0), 320, "it was not fought");

    for (defeats, size) in (1..).zip([4, 4, 5, 5, 5, 6, 6, 6, 6]) {
        play(&mut journey, home.path(), 0, defeats.into(), &LOSE);
        journey = Journey::parse(&Source::new("j", journey.text().unwrap())).unwrap();
        assert_eq!((journey.cap(0), journey.cap(1)), (320 + 20 * defeats, 330));
        assert_eq!(team(&journey).members.len(), size);
    }
    assert!(team(&journey).members.iter().all(|it| u8::from(it.level) == 4));
    play(&mut journey, home.path(), 0, 10, &["end"; 4]);
    play(&mut journey, home.path(), 0, 11, &LOSE);
    assert_eq!((journey.won(), journey.cap(1), team(&journey)), (1, 330, unaided));
}

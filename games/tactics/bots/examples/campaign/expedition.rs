//! A band that the normal bot leads through a campaign, by the same journey as a player's.

use std::error::Error;

use arena_sim::Seed;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::{
    Audit, Campaign, Hero, Journey, Lineup, Member, Pick, Player, Receipt, RecordedMatch, Roster,
    Seal,
};
use arena_tactics_rules::{
    Action, Character, Content, Id, Match, Rank, Setup, Side, Team, ready_teams,
};

pub type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The tries at one battle after which a band gives up.
const MOST_TRIES: usize = 20;

/// How one battle went.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub won: bool,
    /// The percentage of the band's health that it lacked at the end.
    pub health_lost: u16,
    pub rounds: u16,
    /// The lowest level in the band.
    pub level: Rank,
}

/// Four suggested characters with the classes and paths of a ready team, which the number picks.
pub fn band(number: usize, level: Rank) -> Vec<Character> {
    let models = ready_teams().values().cycle().nth(number).into_iter().flat_map(|it| &it.members);
    models.map(|it| Character::suggested(it.class, it.path, level, Content::built_in())).collect()
}

/// One battle for a band that neither grows nor keeps loot.
pub fn fixed(
    campaign: &Campaign,
    battle: usize,
    members: Vec<Character>,
    seed: Seed,
) -> Fallible<Trial> {
    let map = campaign.chapters[battle].map.clone();
    let (mode, team) = (map.script.mode, Team { name: "Band".into(), members });
    let setup = Setup::free_for_all(map, [team], seed);
    let setup = Setup { mode: mode.unwrap_or_default(), cap: u32::MAX, ..setup };
    Ok(fight(&setup, Difficulty::Normal)?.0)
}

/// Every try at each battle, for a band that spends all its experience and shares out its spoils.
/// It stops at a battle that the band gives up.
pub fn growing(
    campaign: &Campaign,
    members: Vec<Character>,
    leader: Difficulty,
    seed: Seed,
) -> Fallible<Vec<Vec<Trial>>> {
    let members = members.into_iter().enumerate().map(enlist).collect::<Fallible<_>>()?;
    let mut roster = Roster { members, ..Roster::default() };
    let ids = roster.members.iter().filter_map(|member| member.hero.character.id);
    let picks = ids.map(|id| Pick::Own { id, level: Rank::TOP }).collect();
    let mut journey = Journey::new(campaign, Lineup { name: "Band".into(), picks });

    let mut tries = vec![Vec::new(); campaign.chapters.len()];
    while !journey.is_over() && tries[journey.won()].len() < MOST_TRIES {
        let battle = journey.won();
        let attempt = (battle, tries[battle].len());
        journey.share_out(&roster, journey.cap(battle));
        let setup = journey.embark(battle, &roster, seed.derive(&attempt))?;
        let (trial, actions) = fight(&setup, leader)?;
        tries[battle].push(trial);

        let mut record = RecordedMatch::start(setup, vec![Player::Bot(leader)])?;
        actions
            .iter()
            .try_for_each(|action| record.act(record.game().turn().side, action).map(drop))?;
        journey.settle(record.recording());
        let receipts = Seal::from([0; 32]).receipts(record.recording(), Journey::SIDE, 0);
        roster.members.iter_mut().for_each(|member| train(member, &receipts));
    }
    Ok(tries)
}

fn enlist((place, character): (usize, Character)) -> Fallible<Member> {
    let character = Character { id: Some(Id::new(&format!("hero-{place}"))?), ..character };
    let hero = Hero { character, earlier: Vec::new(), receipts: Vec::new() };
    Ok(Member { path: Default::default(), hero, audit: Audit::default() })
}

/// Pays for a battle, and takes each level that is due as the game suggests.
fn train(member: &mut Member, receipts: &[Receipt]) {
    let Character { class, path, .. } = member.hero.character;
    member.hero.collect(receipts);
    member.audit = member.hero.audit();
    while member.can_level_up() {
        member.hero.level_up();
        let level = member.hero.character.level;
        member.hero.rebuild(Character::suggested(class, path, level, Content::built_in()));
    }
}

fn fight(setup: &Setup, leader: Difficulty) -> Fallible<(Trial, Vec<Action>)> {
    let (mut game, mut actions) = (Match::new(setup.clone())?.0, Vec::new());
    let level = |side| if side == Journey::SIDE { leader } else { Difficulty::Normal };
    let mut bots = Side::ALL.map(|side| Bot::new(level(side), side, setup.seed));
    while game.outcome().is_none() {
        let side = game.turn().side;
        let action = bots[side.index()].choose(game.view(side));
        game.act(side, &action)?;
        actions.push(action);
    }
    let view = game.view(Journey::SIDE);
    let band = || setup.characters().filter_map(|(unit, _)| view.last_known(unit));
    let full: u16 = band().map(|unit| u16::from(unit.figures.health)).sum();
    let left: u16 = view.units_of(Journey::SIDE).map(|unit| u16::from(unit.health)).sum();
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    let trial = Trial {
        won: winner == Some(game.level().alliance(Journey::SIDE)),
        health_lost: 100 - 100 * left / full,
        rounds: game.turn().round,
        level: setup.characters().map(|(_, it)| it.level).min().unwrap_or_default(),
    };
    Ok((trial, actions))
}

/// The mean of some figure over trials, to the nearest whole number.
pub fn mean(trials: &[Trial], figure: impl Fn(&Trial) -> u16) -> usize {
    let sum: usize = trials.iter().map(|trial| usize::from(figure(trial))).sum();
    (sum + trials.len() / 2).checked_div(trials.len()).unwrap_or(0)
}

//! Random matches on random small maps.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use arena_hex::{Hex, Size};
use arena_sim::{Dice, Seed};
use arena_tactics_rules::{
    Action, Content, Id, Loot, Map, Mode, Monster, Script, Setup, Team, Trigger, Using, View, When,
    ready_teams,
};

use crate::battle::Battle;
use crate::scene::{CONTENT, adept_with};

const PLAIN_MATCHES: u32 = 36;
const MATCHES: u32 = PLAIN_MATCHES + 12;
const MOST_ACTIONS: usize = 300;

pub struct Playout {
    pub setup: Setup,
    pub actions: Vec<Action>,
}

pub static PLAYOUTS: LazyLock<Vec<Playout>> = LazyLock::new(|| (0..MATCHES).map(play).collect());

/// One action of a playout.
pub struct Step<'a> {
    pub setup: &'a Setup,
    /// How many actions came before it.
    pub number: usize,
    pub action: Action,
    pub before: &'a Battle,
    pub after: &'a Battle,
}

/// Shows `check` every action of every playout, in order.
pub fn each_step(mut check: impl FnMut(Step)) {
    for Playout { setup, actions } in PLAYOUTS.iter() {
        let mut battle = Battle::new(setup.clone());
        for (number, &action) in actions.iter().enumerate() {
            let before = battle.clone();
            battle.act(action);
            check(Step { setup, number, action, before: &before, after: &battle });
        }
    }
}

/// Counts the paths that a test takes, so that it cannot pass by taking none.
#[derive(Debug, Default)]
pub struct Census(BTreeMap<String, u32>);

impl Census {
    pub fn count(&mut self, path: &str, taken: bool) {
        *self.0.entry(path.to_owned()).or_default() += u32::from(taken);
    }

    #[track_caller]
    pub fn expect(&self, paths: usize, least: u32) {
        assert!(self.0.len() >= paths && self.0.values().all(|it| *it >= least), "{self:?}");
    }
}

fn play(number: u32) -> Playout {
    let dice = &mut Seed::from(u64::from(number)).derive(&"playout").dice();
    let setup = setup(number, dice);
    let (mut battle, mut actions) = (Battle::new(setup.clone()), Vec::new());
    while let Some(action) = choose(battle.view(), dice) {
        let action = if actions.len() < MOST_ACTIONS {
            action
        } else {
            Action::Resign(battle.view().turn().side)
        };
        battle.act(action);
        actions.push(action);
    }
    Playout { setup, actions }
}

/// Goes through every mode with two, three and four sides. Every fourth match has the scenes'
/// content, which has effects that the game's own lacks. The last have scripts, and one or two teams.
fn setup(number: u32, dice: &mut Dice) -> Setup {
    let is_scripted = number >= PLAIN_MATCHES;
    let sides = if is_scripted { 1 + number as usize / 3 % 2 } else { 2 + number as usize / 3 % 3 };
    let (content, teams): (_, Vec<Team>) = if number % 4 == 3 {
        (&*CONTENT, (0..sides).map(|_| adepts(dice)).collect())
    } else {
        let ready = ready_teams().values().cycle().skip(number as usize / 4);
        (Content::built_in(), ready.take(sides).cloned().collect())
    };
    let mut setup = Setup::free_for_all(map(content, dice), teams, u64::from(number).into());
    (setup.content, setup.cap) = (Arc::clone(content), u32::MAX);
    setup.mode = [Mode::Skirmish, Mode::Hill, Mode::Relic][number as usize % 3];
    if number % 2 == 1 {
        (2..sides).for_each(|side| setup.seats[side].alliance = setup.seats[side - 2].alliance);
    }
    if is_scripted {
        let map = Arc::make_mut(&mut setup.map);
        map.script = script(map.size(), content, dice);
    }
    setup
}

/// One trigger of each kind, any of which may win.
fn script(size: Size, content: &Content, dice: &mut Dice) -> Script {
    let hexes: Vec<Hex> = size.hexes().collect();
    let kinds: Vec<Id> = content.monsters.keys().copied().collect();
    let wares: Vec<Id> = content.wares().map(|(id, _)| id).collect();
    let loot = |dice: &mut Dice| Loot {
        item: *dice.pick(&wares).unwrap(),
        hex: *dice.pick(&hexes).unwrap(),
    };
    let monster = |dice: &mut Dice, leader| {
        let (Loot { item, hex }, kind) = (loot(dice), *dice.pick(&kinds).unwrap());
        Monster { kind, hex, facing: None, lurks: dice.below(2) == 0, leader, drops: Some(item) }
    };
    let zone = When::Zone { hex: loot(dice).hex, radius: 2 };
    let whens = [When::Round(2), zone, When::Cleared, When::LeadersFall, When::Won];
    let triggers = whens.map(|when| Trigger {
        wins: dice.below(6) == 0,
        monsters: vec![monster(dice, false)],
        loot: vec![loot(dice)],
        ..Trigger::new(when)
    });
    let monsters = vec![monster(dice, true), monster(dice, false)];
    Script { monsters, loot: vec![loot(dice)], triggers: triggers.into(), ..Script::default() }
}

fn adepts(dice: &mut Dice) -> Team {
    let items: Vec<&str> =
        CONTENT.items.keys().map(Id::as_str).filter(|it| *it != "relic").collect();
    let size = 1 + dice.below(6);
    let mut member = |_| adept_with([(); 3].map(|()| *dice.pick(&items).unwrap()));
    let mut members: Vec<_> = (0..size).map(&mut member).collect();
    members[0].path = "echo".parse().ok();
    Team { name: "Adepts".into(), members }
}

fn map(content: &Content, dice: &mut Dice) -> Map {
    let natural = content.terrains.iter().filter(|(_, terrain)| !terrain.conjured);
    let terrains: Vec<Id> = natural.map(|(id, _)| *id).collect();
    let (right, bottom) = (8 + dice.below(8) as i32, 6 + dice.below(6) as i32);
    let size = Size::new(right as usize + 1, bottom as usize + 1).unwrap();
    let mut map = Map::filled("Random", size, "open".parse().unwrap());
    for hex in size.hexes() {
        if dice.below(5) < 2 {
            map.set(hex, *dice.pick(&terrains).unwrap());
        }
    }
    let corners = [(1, 1), (right - 1, bottom - 1), (right - 1, 1), (1, bottom - 1)];
    map.starts = corners.map(|(column, row)| Hex::from_cell(column, row)).into();
    map
}

/// A legal action: first a kind, by weight, and then one of that kind. Each ability has the same
/// chance, however many hexes it can be aimed at.
pub fn choose(view: &View, dice: &mut Dice) -> Option<Action> {
    let mut kinds: BTreeMap<(u8, u32), BTreeMap<Option<Using>, Vec<Action>>> = BTreeMap::new();
    for action in view.legal_actions() {
        let using = if let Action::Use { using, .. } = action { Some(using) } else { None };
        kinds.entry(kind_and_weight(action)).or_default().entry(using).or_default().push(action);
    }
    let mut ticket = dice.below(kinds.keys().map(|(_, weight)| weight).sum());
    let (_, kind) = kinds
        .iter()
        .find(|((_, weight), _)| ticket.checked_sub(*weight).map(|left| ticket = left).is_none())?;
    let actions = kind.values().nth(dice.below(kind.len() as u32) as usize)?;
    // The best of three walks leads toward the hill, where the sides meet.
    let from_hill = |action: &Action| match action {
        Action::Walk { to, .. } => view.level().hill().first().map(|hill| hill.distance(*to)),
        _ => None,
    };
    (0..3).filter_map(|_| dice.pick(actions).copied()).min_by_key(from_hill)
}

pub fn kind_and_weight(action: Action) -> (u8, u32) {
    match action {
        Action::Place { .. } => (0, 100),
        Action::Walk { .. } => (1, 300),
        Action::Turn { .. } => (2, 40),
        Action::Use { using: Using::Weapon, .. } => (3, 900),
        Action::Use { using: Using::Ability(_), .. } => (4, 220),
        Action::Use { using: Using::Item(_), .. } => (5, 15),
        Action::Guard { .. } => (6, 110),
        Action::PickUp { .. } => (7, 100),
        Action::Drop { .. } => (8, 15),
        Action::Equip { .. } => (9, 20),
        Action::Undo => (10, 100),
        Action::End => (11, 90),
        Action::Resign(_) => (12, 1),
    }
}

//! The actions of whole matches between bots, applied again without the bots.

use std::sync::Arc;

use arena_hex::Size;
use arena_tactics_bots::{Bot, Difficulty};
use arena_tactics_files::built_in_maps;
use arena_tactics_rules::{Action, Id, Map, Match, Setup, Side, ready_teams};

use crate::figure::{Figure, Goal};
use crate::timer::{Timer, growth};

/// A match at its start, and every action up to its outcome.
struct Played {
    start: Match,
    actions: Vec<(Side, Action)>,
}

pub fn measure(timer: &mut Timer) -> Vec<Figure> {
    let maps = built_in_maps().iter().map(|(_, map)| map);
    let maps = maps.filter(|map| map.seats().contains(&2));
    let (usual, larger): (Vec<_>, Vec<_>) = (0..).zip(maps).map(|(n, map)| twins(map, n)).unzip();
    let count: usize = usual.iter().map(|it| it.actions.len()).sum();
    let detail =
        format!("the mean of {count} actions, in matches on {} built-in maps", usual.len());
    let seconds = [("actions", usual), ("actions, larger maps", larger)].map(|(name, matches)| {
        assert!(matches.iter().all(|it| it.apply().outcome().is_some()));
        timer.each(name, &matches, Played::apply) * matches.len() as f64 / count as f64
    });
    vec![
        Goal::AtMost(5.0).figure("action_us", seconds[0] * 1e6, detail),
        growth("action_ten_times_larger", 1.2, "an action", seconds),
    ]
}

/// Two ready teams on a map. Each number gives other teams and other dice.
pub fn setup(map: &Arc<Map>, number: u64) -> Setup {
    let teams = ready_teams().values().cycle().skip(number as usize).take(2).cloned();
    Setup::free_for_all(map.clone(), teams, number.into())
}

/// A match, and the same match on the same map with enough wall round it for ten times the area.
fn twins(map: &Arc<Map>, number: u64) -> (Played, Played) {
    let (start, _) = Match::new(setup(map, number)).expect("a match");
    let (size, wall) = (map.size(), Id::new("wall").expect("a plain name"));
    let area = Size::new(5 * size.width(), 2 * size.height()).expect("a size within the limits");
    let mut large = Map::filled(&map.name, area, wall);
    (large.starts, large.hill, large.script) = (map.starts.clone(), map.hill, map.script.clone());
    size.hexes().for_each(|hex| large.set(hex, *map.terrain(hex).expect("a hex of the map")));
    let layout = start.level().layout().clone();
    let twin = Match::resume(setup(&large.into(), number), layout, start.snapshot());

    let actions = actions_of_bots(start.clone());
    (Played { start, actions: actions.clone() }, Played { start: twin.expect("a match"), actions })
}

fn actions_of_bots(mut game: Match) -> Vec<(Side, Action)> {
    let mut bots = Side::ALL.map(|side| Bot::new(Difficulty::Normal, side, 1.into()));
    let mut actions = Vec::new();
    while game.outcome().is_none() {
        let side = game.turn().side;
        let action = bots[side.index()].choose(game.view(side));
        game.act(side, &action).expect("a legal action");
        actions.push((side, action));
    }
    actions
}

impl Played {
    fn apply(&self) -> Match {
        let mut game = self.start.clone();
        for (side, action) in &self.actions {
            game.act(*side, action).expect("a legal action");
        }
        game
    }
}

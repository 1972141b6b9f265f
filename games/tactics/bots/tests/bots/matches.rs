//! Whole matches.

use std::collections::BTreeSet;
use std::sync::Arc;

use arena_hex::{Hex, Size};
use arena_tactics_bots::Difficulty::{self, Easy, Hard, Normal, Random};
use arena_tactics_bots::{Bot, Doctrine, NODES_PER_FRAME};
use arena_tactics_files::{built_in_campaign, built_in_maps};
use arena_tactics_rules::{
    Action, Alliance, Character, Content, Ending, Id, Map, Match, Mode, Rank, Setup, Side, Using,
    View, ready_teams,
};

const MODES: [Mode; 3] = [Mode::Skirmish, Mode::Hill, Mode::Relic];

/// Each number gives another mode, map and choice of teams.
pub fn setup(number: usize, sides: usize) -> Setup {
    let maps = built_in_maps().iter().map(|(_, map)| map).filter(|map| map.starts.len() >= sides);
    let map = maps.cycle().nth(number).expect("a built-in map seats four");
    Setup { mode: MODES[number % 3], ..on(map.clone(), number, sides) }
}

fn on(map: Arc<Map>, number: usize, sides: usize) -> Setup {
    let teams = ready_teams().values().cycle().skip(number / 4 + number).take(sides);
    Setup::free_for_all(map, teams.cloned(), (number as u64).into())
}

/// Plays to the end, checking that every choice is allowed.
pub fn play(setup: Setup, mut choose: impl FnMut(Side, &View) -> Action) -> (Match, Vec<Action>) {
    let (mut game, _) = Match::new(setup).expect("the set-up is sound");
    let mut actions = Vec::new();
    while game.outcome().is_none() {
        let side = game.turn().side;
        let action = choose(side, game.view(side));
        assert!(!matches!(action, Action::Undo | Action::Resign(_)));
        game.act(side, &action).unwrap_or_else(|why| panic!("{action}: {why}"));
        actions.push(action);
    }
    (game, actions)
}

fn bots(levels: [Difficulty; 2]) -> [Bot; 4] {
    // Small enough to be quick, and to run out now and then.
    let hasty = Doctrine { nodes: 20_000, guesses: 2, breadth: 2, ..Doctrine::default() };
    Side::ALL.map(|side| match levels[side.index() % 2] {
        Hard => Bot::with_doctrine(hasty, side, 5.into()),
        level => Bot::new(level, side, 5.into()),
    })
}

pub fn contest(setup: Setup, levels: [Difficulty; 2]) -> (Match, Vec<Action>) {
    let mut bots = bots(levels);
    play(setup, |side, view| bots[side.index()].choose(view))
}

pub fn winner(game: &Match) -> Option<usize> {
    game.outcome()?.winner.map(Alliance::index)
}

fn wins_of_24(one: Difficulty, other: Difficulty) -> usize {
    let won = |number: &usize| {
        let seat = number / 12;
        let levels = if seat == 0 { [one, other] } else { [other, one] };
        winner(&contest(setup(*number, 2), levels).0) == Some(seat)
    };
    (0..24).filter(won).count()
}

#[test]
fn every_choice_is_legal_and_turns_are_short_in_every_kind_of_match() {
    for level in Difficulty::ALL {
        let kinds = [(2, 2), (3, 3), (4, 4), (4, 2)].repeat(if level == Hard { 1 } else { 3 });
        for (number, (sides, alliances)) in kinds.into_iter().enumerate() {
            let mut setup = setup(number, sides);
            for (index, seat) in setup.seats.iter_mut().enumerate() {
                seat.alliance = Alliance::ALL[index % alliances];
            }
            let (_, actions) = contest(setup, [level; 2]);
            let longest = actions.split(|it| *it == Action::End).map(<[_]>::len).max();
            assert!(longest < Some(if level == Random { 200 } else { 40 }), "{level}: {longest:?}");
        }
    }
}

#[test]
fn slicing_changes_no_choice() {
    for (number, level) in Difficulty::ALL.into_iter().chain([Normal; 2]).enumerate() {
        let (_, whole) = contest(setup(number, 2), [level; 2]);
        let (mut bots, mut slices) = (bots([level; 2]), [1, 0, 37, 400, 5].into_iter().cycle());
        let (_, sliced) = play(setup(number, 2), |side, view| {
            slices.find_map(|nodes| bots[side.index()].step(view, nodes)).unwrap()
        });
        assert_eq!(sliced, whole);
    }
}

#[test]
fn a_bot_can_join_a_match_at_any_action() {
    for number in 0..3 {
        let (game, _) = play(setup(number, 2), |side, view| {
            Bot::new(if side.index() == 0 { Normal } else { Easy }, side, 1.into()).choose(view)
        });
        assert_ne!(game.outcome().unwrap().ending, Ending::Points);
    }
}

#[test]
fn a_thought_about_another_view_is_dropped() {
    let [one, other] = [0, 1].map(|number| Match::new(setup(number, 2)).unwrap().0);
    let [mut interrupted, ..] = bots([Normal; 2]);
    let mut fresh = interrupted.clone();
    assert_eq!(interrupted.step(one.view(Side::ALL[0]), 1), None);
    assert_eq!(
        interrupted.choose(other.view(Side::ALL[0])),
        fresh.choose(other.view(Side::ALL[0]))
    );
}

#[test]
fn each_level_beats_the_one_below() {
    assert!(wins_of_24(Normal, Random) >= 23);
    assert!(wins_of_24(Easy, Random) >= 21);
    assert!(wins_of_24(Normal, Easy) >= 18);
}

#[test]
fn under_one_in_twenty_even_matches_is_drawn() {
    let drawn = |number: &usize| winner(&contest(setup(*number, 2), [Normal; 2]).0).is_none();
    assert!((0..48).filter(drawn).count() <= 2);
}

#[test]
fn the_normal_bot_uses_every_class_action() {
    let content = Content::built_in();
    let mut unused: BTreeSet<Id> = content.abilities.keys().copied().collect();
    for number in 0..200 {
        // Veterans know every talent, and the campaign has every monster.
        let mut setup = Setup { cap: u32::MAX, ..setup(number, 2) };
        for it in setup.seats.iter_mut().flat_map(|seat| &mut seat.team.members) {
            *it = Character::suggested(it.class, it.path, Rank::TOP, content);
        }
        if let Some(chapter) = built_in_campaign().chapters.get(number) {
            setup.seats.pop();
            setup.map = chapter.map.clone();
        }
        for action in contest(setup, [Normal; 2]).1 {
            if let Action::Use { using: Using::Ability(id), .. } = action {
                unused.remove(&id);
            }
        }
        if unused.is_empty() {
            return;
        }
    }
    panic!("never used: {unused:?}");
}

#[test]
fn nobody_walks_back_to_a_hex_within_a_turn() {
    for number in 0..6 {
        let (mut bots, mut left) = (bots([Normal, Easy]), BTreeSet::new());
        play(setup(number, 2), |side, view| {
            let action = bots[side.index()].choose(view);
            if let Action::Walk { unit, to } = action {
                assert!(!left.contains(&(view.turn(), unit, to)), "{action}");
                left.insert((view.turn(), unit, view.unit(unit).unwrap().hex));
            }
            action
        });
    }
}

/// One long corridor that winds up and down.
fn maze(columns: i32, rows: i32) -> Arc<Map> {
    let [open, wall] = ["open", "wall"].map(|name| Id::new(name).expect("it is a plain name"));
    let size = Size::new(columns as usize, rows as usize).expect("it is within the limits");
    let mut map = Map::filled("Maze", size, open);
    for column in (3..columns - 3).step_by(4) {
        let gap = if column % 8 == 3 { rows - 1 } else { 0 };
        let solid = (0..rows).filter(|row| *row != gap);
        solid.for_each(|row| map.set(Hex::from_cell(column, row), wall));
    }
    map.starts = vec![Hex::from_cell(1, 1), Hex::from_cell(columns - 2, 1)];
    map.into()
}

#[test]
fn the_way_through_a_maze_is_found_in_every_mode() {
    let endings = [Ending::LastStanding, Ending::Hill, Ending::Relic];
    for (mode, ending) in MODES.into_iter().zip(endings) {
        let [mut bot, ..] = bots([Normal; 2]);
        let setup = Setup { mode, ..on(maze(19, 10), 0, 2) };
        let (game, _) = play(setup, |side, view| match side.index() {
            0 => bot.choose(view),
            _ => Action::End,
        });
        assert_eq!((winner(&game), game.outcome().unwrap().ending), (Some(0), ending));
    }
}

#[test]
fn a_large_map_is_searched_in_slices() {
    let (game, _) = Match::new(on(maze(400, 400), 0, 2)).unwrap();
    let [mut bot, ..] = bots([Normal; 2]);
    let choice = |_: &u32| bot.step(game.view(Side::ALL[0]), NODES_PER_FRAME).is_some();
    assert!(matches!((1..1_000).find(choice), Some(3..)));
}

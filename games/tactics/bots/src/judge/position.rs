//! What it is worth to end a turn on a hex, danger aside.

use arena_hex::Hex;
use arena_tactics_rules::{MARKS_TO_WIN, Mode, Unit, View};

use super::{Worth, fighting_range, friends, weights};
use crate::goal::{Goal, is_hill_held};
use crate::march::March;
use crate::quest::{self, Zone};

/// The action points of a step over open ground.
const STRIDE: i32 = 2;
/// The obstruction through which it is still worth shooting.
const THIN_SCREEN: u8 = 3;
/// More progress than any walk makes. It keeps the sums in range on the largest maps.
const FAR: i32 = 100_000;
/// The hexes ahead of the relic that its escort keeps off.
const KEPT_CLEAR: usize = 8;

/// What draws one unit to some hexes more than others.
#[derive(Clone, Debug)]
pub struct Bearings {
    pub goal: Goal,
    range: u32,
    pull: Worth,
    /// How far the unit is from the goal before it moves.
    start: i32,
    /// Nearer to the goal than this, the unit would leave its team behind.
    pace: i32,
    hill: Worth,
    /// Where the unit would win the match.
    prize: Option<Zone>,
    wary: bool,
    /// The next hexes on the way of the relic that the unit escorts, the furthest first.
    keep_clear: Vec<Hex>,
}

impl Bearings {
    /// The bearings of a unit on its `march` to `goal`. It is `wary` with enemies about.
    pub fn new(view: &View, unit: &Unit, goal: Goal, march: &March, wary: bool) -> Self {
        let pull = match goal {
            Goal::Home(_) | Goal::Dash(_) => weights::BEARER_PULL,
            Goal::Relic(_) => weights::URGENT_PULL,
            _ if view.level().is_monster(unit.id) => weights::URGENT_PULL,
            Goal::Hill if view.level().mode() == Mode::Hill => weights::URGENT_PULL,
            _ => weights::PULL,
        };
        let in_support = goal == Goal::Hill && is_hill_held(view, unit);
        let pace = pace(view, unit, goal, march).max(if in_support { weights::SUPPORT } else { 0 });
        let range = fighting_range(view, unit);
        let escorted = |it: &&Unit| it.figures.has_relic && matches!(goal, Goal::Escort(_));
        let ahead = friends(view, unit).filter(escorted).flat_map(|bearer| march.way(bearer.hex));
        let mut keep_clear: Vec<Hex> = ahead.take(KEPT_CLEAR).collect();
        keep_clear.reverse();
        let (start, hill) = (march.from(unit.hex), hill_worth(view, unit));
        let prize =
            quest::winning_zone(view, unit.hex).filter(|_| !view.level().is_monster(unit.id));
        Self { goal, range, pull, start, pace, hill, prize, wary, keep_clear }
    }

    /// The same for one who weighs the hill for the whole team at once.
    pub fn without_hill(self) -> Self {
        Self { hill: 0, ..self }
    }

    /// The worth of the hex that `unit` stands on.
    pub fn worth(&self, view: &View, unit: &Unit, march: &March) -> Worth {
        let left = self.way_left(view, unit.hex, march);
        let mut worth = self.pull * (self.start - left.max(self.pace)).clamp(-FAR, FAR);
        let is_home = left == 0 && matches!(self.goal, Goal::Home(_));
        if is_home || self.prize.is_some_and(|zone| zone.gap(unit.hex) == 0) {
            worth += weights::VICTORY;
        }
        if let Some(nearness) = self.keep_clear.iter().position(|hex| *hex == unit.hex) {
            worth -= weights::IN_THE_WAY * (1 + nearness as i32);
        }
        if view.level().hill().contains(&unit.hex) {
            worth += self.hill;
        }
        if self.wary || left <= self.pace {
            worth += ground_worth(view, unit.hex);
        }
        if self.wary {
            let nearest = friends(view, unit).map(|it| it.hex.distance(unit.hex)).min();
            let astray = nearest.unwrap_or(0).saturating_sub(weights::IN_TOUCH).min(5) as i32;
            worth -= weights::STRAYING * astray;
        }
        worth
    }

    /// Those who fight from afar have arrived once they have a clear shot.
    fn way_left(&self, view: &View, hex: Hex, march: &March) -> i32 {
        let way = march.from(hex);
        match self.goal {
            Goal::Fight(enemy) if self.range > 1 => {
                let clear = hex.distance(enemy) <= self.range
                    && view.obstruction(hex, enemy) <= THIN_SCREEN;
                let beyond = (way - STRIDE * self.range as i32).max(0);
                if clear { 0 } else { beyond + STRIDE + (way - beyond) / 2 }
            }
            _ => way,
        }
    }
}

/// How near the goal the middle of the team, or the relic, will get this turn, less a small lead.
fn pace(view: &View, unit: &Unit, goal: Goal, march: &March) -> i32 {
    let sets_pace = |friend: &&Unit| match goal {
        // Monsters start far apart, and those that lurk would hold the others back for ever.
        _ if view.level().is_monster(unit.id) => false,
        Goal::Relic(_) => view.level().is_quest(),
        Goal::Hill if view.level().mode() == Mode::Hill => false,
        Goal::Hill | Goal::Scout(_) | Goal::Enter(_) => friend.id.side() == unit.id.side(),
        Goal::Escort(_) => friend.figures.has_relic,
        Goal::Fight(_) | Goal::Home(_) | Goal::Dash(_) | Goal::Loot(_) => false,
    };
    let arrival = |friend: &Unit| march.from(friend.hex) - i32::from(friend.points());
    let mut ways: Vec<i32> = friends(view, unit).filter(sets_pace).map(arrival).collect();
    ways.sort_unstable();
    ways.get(ways.len() / 2).map_or(0, |way| (way - weights::LEAD).max(0))
}

/// What a hex is worth for its cover, and for hiding in or looking out from.
pub fn ground_worth(view: &View, hex: Hex) -> Worth {
    let terrain = view.terrain(hex);
    weights::COVER * i32::from(terrain.cover)
        + weights::CONCEALMENT * i32::from(terrain.concealment.max(terrain.lookout))
}

/// What a mark is worth to either side just now.
pub fn mark_worth(view: &View) -> Worth {
    let level = view.level();
    let most = level.alliances().map(|it| view.marks(it)).max().unwrap_or(0);
    match level.mode() {
        Mode::Hill if most + 1 >= MARKS_TO_WIN => 10 * weights::WINNING_MARK,
        Mode::Hill => weights::WINNING_MARK * (1 + i32::from(most)),
        Mode::Skirmish | Mode::Relic => weights::MARK,
    }
}

/// One unit on the hill is enough; a second only insures against losing the first, and stands in
/// plain sight to do so.
fn hill_worth(view: &View, unit: &Unit) -> Worth {
    let holders = friends(view, unit).filter(|it| view.level().hill().contains(&it.hex));
    match holders.filter(|it| it.id.side() == unit.id.side()).count() {
        0 => mark_worth(view),
        1 => mark_worth(view) / 6 - weights::IN_PLAIN_SIGHT,
        _ => -weights::IN_PLAIN_SIGHT,
    }
}

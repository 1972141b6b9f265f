//! Where each unit is heading, and why.

use arena_hex::Hex;
use arena_tactics_rules::{Id, Mode, Side, Unit, View};

use crate::judge::friends;
use crate::march::Course;
use crate::memory::Memory;

/// The lead in marks at which a team leaves the hill to hunt.
const SAFE_LEAD: u8 = 2;

/// Where a unit is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To stand on the hill.
    Hill,
    /// To get an enemy in sight within range.
    Fight(Hex),
    /// To see what is there.
    Scout(Hex),
    /// To the relic, on the ground or in an enemy's hands.
    Relic(Hex),
    /// To carry the relic to this side's zone.
    Home(Side),
    /// To go with a friend who carries the relic to this side's zone.
    Escort(Side),
}

impl Goal {
    /// The goal that the mode and the enemies set a unit.
    pub fn of(view: &View, unit: &Unit, memory: &mut Memory) -> Self {
        let side = unit.id.side();
        let fight = quarry(view, unit).map(Self::Fight);
        match view.level().mode() {
            Mode::Relic => relic_goal(view, unit, fight),
            Mode::Hill if is_hill_held(view, unit) => fight,
            Mode::Hill => None,
            Mode::Skirmish => fight.or_else(|| hunt(view, side, memory).map(Self::Scout)),
        }
        .unwrap_or(Self::Hill)
    }

    /// The course that takes a unit there.
    pub fn course(self, view: &View, unit: &Unit) -> Course {
        let level = view.level();
        let goals = match self {
            Self::Hill => level.hill().to_vec(),
            Self::Fight(hex) | Self::Scout(hex) | Self::Relic(hex) => vec![hex],
            Self::Home(side) | Self::Escort(side) => level.zone(side).to_vec(),
        };
        Course::new(level, goals, unit.full_points(view.content()))
    }
}

/// The relic and its hex, while it lies on the ground.
pub fn loose_relic(view: &View) -> Option<(Id, Hex)> {
    view.piles().find_map(|(hex, items)| {
        Some((*items.iter().find(|item| view.content().is_relic(**item))?, hex))
    })
}

/// The nearest enemy, or a weaker one that is not much further.
fn quarry(view: &View, unit: &Unit) -> Option<Hex> {
    let effort = |enemy: &&Unit| 6 * enemy.hex.distance(unit.hex) + u32::from(enemy.health);
    view.enemies_of(unit.id.side()).min_by_key(effort).map(|enemy| enemy.hex)
}

/// Whether a unit's side earns a mark without it.
pub fn is_hill_held(view: &View, unit: &Unit) -> bool {
    let on_hill = |unit: &Unit| view.level().hill().contains(&unit.hex);
    friends(view, unit).any(|friend| friend.id.side() == unit.id.side() && on_hill(friend))
        && !view.enemies_of(unit.id.side()).any(on_hill)
}

fn relic_goal(view: &View, unit: &Unit, fight: Option<Goal>) -> Option<Goal> {
    let Some(bearer) = view.units().iter().find(|it| it.figures.has_relic) else {
        return loose_relic(view).map(|(_, hex)| Goal::Relic(hex)).or(fight);
    };
    let side = bearer.id.side();
    if bearer.id == unit.id {
        Some(Goal::Home(side))
    } else if view.level().are_allied(side, unit.id.side()) {
        quarry(view, bearer).map(Goal::Fight).or(Some(Goal::Escort(side)))
    } else {
        Some(Goal::Relic(bearer.hex))
    }
}

/// Follows the freshest trail. With none, marks come first: they decide a match with no battle.
fn hunt(view: &View, side: Side, memory: &mut Memory) -> Option<Hex> {
    let leader = view.units_of(side).next()?.hex;
    let trail = memory.trails(view).max_by_key(|it| it.turn).map(|it| it.unit.hex);
    let own = view.level().alliance(side);
    let mut rivals = view.level().alliances().filter(|it| *it != own);
    let ahead = rivals.all(|rival| view.marks(own).saturating_sub(view.marks(rival)) >= SAFE_LEAD);
    trail.or_else(|| ahead.then(|| memory.errand(view, side, leader))?)
}

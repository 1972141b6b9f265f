//! Where each unit is heading, and why.

use arena_hex::Hex;
use arena_tactics_rules::{Id, Mode, Side, Unit, View};

use crate::judge::friends;
use crate::loot;
use crate::march::Course;
use crate::memory::Memory;
use crate::quest::{self, Zone};

/// The lead in marks at which a team leaves the hill to hunt.
const SAFE_LEAD: u8 = 2;
/// What a hex of the way to an enemy counts as, in their health.
const HEALTH_PER_HEX: u32 = 6;
/// The most health that counts against going for a monster whose fall wins.
const WANTED_HEALTH: u8 = 6;

/// Where a unit is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To stand on the hill or, on a map with none, to stay.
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
    /// To get into a zone, with the team.
    Enter(Zone),
    /// To get into a zone at once.
    Dash(Zone),
    /// To pick something up.
    Loot(Hex),
}

impl Goal {
    /// The goal that the mode, the script and the enemies set a unit.
    pub fn of(view: &View, unit: &Unit, memory: &mut Memory) -> Self {
        let (level, side) = (view.level(), unit.id.side());
        let fight = quarry(view, unit).map(Self::Fight);
        if level.is_monster(unit.id) {
            return monster_goal(view, unit, fight, memory).unwrap_or(Self::Hill);
        }
        if let Some(goal) = scripted_goal(view, unit, fight, memory) {
            return goal;
        }
        match level.mode() {
            Mode::Relic => relic_goal(view, unit, fight),
            Mode::Hill if is_hill_held(view, unit) => fight,
            Mode::Hill => None,
            Mode::Skirmish if level.is_quest() => fight.or_else(|| track(view, side, memory)),
            Mode::Skirmish => fight.or_else(|| hunt(view, side, memory).map(Self::Scout)),
        }
        .unwrap_or(Self::Hill)
    }

    /// The course that takes a unit there.
    pub fn course(self, view: &View, unit: &Unit) -> Course {
        let level = view.level();
        let goals = match self {
            Self::Hill => level.hill().to_vec(),
            Self::Fight(hex) | Self::Scout(hex) | Self::Relic(hex) | Self::Loot(hex) => vec![hex],
            Self::Enter(zone) | Self::Dash(zone) => {
                let area = zone.centre.area(zone.radius);
                area.filter(|hex| level.terrain(*hex).cost.is_some()).collect()
            }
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
    let effort = |enemy: &&Unit| {
        let most = if quest::is_wanted(view, enemy.id) { WANTED_HEALTH } else { u8::MAX };
        HEALTH_PER_HEX * enemy.hex.distance(unit.hex) + u32::from(enemy.health.min(most))
    };
    view.enemies_of(unit.id.side()).min_by_key(effort).map(|enemy| enemy.hex)
}

/// Whether a unit's side earns a mark without it.
pub fn is_hill_held(view: &View, unit: &Unit) -> bool {
    let on_hill = |unit: &Unit| view.level().hill().contains(&unit.hex);
    friends(view, unit).any(|friend| friend.id.side() == unit.id.side() && on_hill(friend))
        && !view.enemies_of(unit.id.side()).any(on_hill)
}

/// Monsters win nothing by the hill or the relic, but must keep the teams from them.
fn monster_goal(
    view: &View,
    unit: &Unit,
    fight: Option<Goal>,
    memory: &mut Memory,
) -> Option<Goal> {
    let side = unit.id.side();
    if view.level().mode() == Mode::Hill {
        return fight.filter(|_| is_hill_held(view, unit));
    }
    let bearer = view.enemies_of(side).find(|it| it.figures.has_relic);
    bearer.map(|it| Goal::Fight(it.hex)).or(fight).or_else(|| {
        let trail = memory.freshest_trail(view);
        trail.or_else(|| memory.errand(view, side, unit.hex)).map(Goal::Scout)
    })
}

/// What the script's zones and loot make of a unit's goal, in any mode.
fn scripted_goal(view: &View, unit: &Unit, fight: Option<Goal>, memory: &Memory) -> Option<Goal> {
    let zone = quest::winning_zone(view, unit.hex);
    if let Some(zone) = zone.filter(|zone| zone.is_urgent(view, unit.hex)) {
        return Some(Goal::Dash(zone));
    }
    let loot = memory.is_calm(view, unit.id.side()).then(|| loot::nearby(view, unit)).flatten();
    loot.map(Goal::Loot).or(zone.map(|zone| fight.unwrap_or(Goal::Enter(zone))))
}

/// Finds the monsters that have to fall: where they were seen or put, or where they will come.
fn track(view: &View, side: Side, memory: &mut Memory) -> Option<Goal> {
    if quest::is_siege(view) {
        return view.level().zone(side).first().copied().map(Goal::Scout);
    }
    let from = view.units_of(side).next()?.hex;
    let known = memory.haunts(view).filter(|(monster, _)| !quest::may_be_spared(view, *monster));
    let nearest = known.map(|(_, hex)| hex).min_by_key(|hex| hex.distance(from));
    (nearest.map(Goal::Scout))
        .or_else(|| quest::trap(view, from).map(Goal::Enter))
        .or_else(|| memory.errand(view, side, from).map(Goal::Scout))
}

fn relic_goal(view: &View, unit: &Unit, fight: Option<Goal>) -> Option<Goal> {
    let Some(bearer) = view.units().iter().find(|it| it.figures.has_relic) else {
        // Monsters will not run off with it, so its guards can be fought first.
        let fetch = loose_relic(view).map(|(_, hex)| Goal::Relic(hex));
        return if view.level().is_quest() { fight.or(fetch) } else { fetch.or(fight) };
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
    let trail = memory.freshest_trail(view);
    let own = view.level().alliance(side);
    let mut rivals = view.level().alliances().filter(|it| *it != own);
    let ahead = rivals.all(|rival| view.marks(own).saturating_sub(view.marks(rival)) >= SAFE_LEAD);
    trail.or_else(|| ahead.then(|| memory.errand(view, side, leader))?)
}

//! Where a unit can walk, and by which way.

use arena_hex::{Bearing, Direction, Hex, Reach};

use super::View;
use crate::{Stance, Unit, UnitId};

/// How far ahead a march is planned, in action points, so that a map's size does not slow it.
const MARCH_HORIZON: u8 = 90;

/// Every walk that one unit can make this turn.
#[derive(Clone, Debug)]
pub struct Routes<'a> {
    view: &'a View,
    unit: &'a Unit,
    points: u8,
    /// The hexes that cannot be left without inviting a strike, with who would strike.
    threats: Vec<(Hex, UnitId)>,
    shortest: Reach,
    /// The ways that keep off the threatened hexes, if there are any.
    wary: Option<Reach>,
}

/// One walk: the cheapest that invites no needless strike or, if that is too long, the cheapest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// The hexes stepped into, in order.
    pub steps: Vec<Hex>,
    /// Its action points.
    pub cost: u8,
    /// Where the unit looks at the end.
    pub facing: Direction,
    /// The enemies in sight that it invites to strike.
    pub provokes: Vec<UnitId>,
}

impl View {
    /// The walks that a unit can make with the points that it has left.
    pub fn routes<'a>(&'a self, unit: &'a Unit) -> Routes<'a> {
        self.routes_within(unit, unit.points())
    }

    /// The walks that a unit could make with `points`.
    pub fn routes_within<'a>(&'a self, unit: &'a Unit, points: u8) -> Routes<'a> {
        self.routes_toward(unit, points, None)
    }

    /// One of [`Self::routes`], found without the hexes that are too far out of its way.
    pub(crate) fn route(&self, unit: &Unit, goal: Hex) -> Option<Route> {
        self.routes_toward(unit, unit.points(), Some(goal)).to(goal)
    }

    fn routes_toward<'a>(&'a self, unit: &'a Unit, points: u8, goal: Option<Hex>) -> Routes<'a> {
        let threats: Vec<_> = (self.enemies_of(unit.id.side()))
            .filter(|enemy| enemy.hex.distance(unit.hex) <= u32::from(points) + 1)
            .filter(|enemy| self.may_strike(enemy))
            .flat_map(|enemy| enemy.hex.neighbours().map(|hex| (hex, enemy)))
            .filter(|(hex, enemy)| is_at_hand(enemy, *hex))
            .map(|(hex, enemy)| (hex, enemy.id))
            .collect();
        let explore = |avoided: &[(Hex, UnitId)]| {
            let open = |hex| self.unit_at(hex).is_none() && avoided.iter().all(|it| it.0 != hex);
            let entry = |hex| self.terrain(hex).cost.filter(|_| open(hex));
            let mut reach = Reach::default();
            match goal {
                Some(goal) => reach.explore_toward(unit.hex, goal, points, entry),
                None => reach.explore(unit.hex, points, entry),
            }
            reach
        };
        let wary = (!threats.is_empty()).then(|| explore(&threats));
        Routes { view: self, unit, points, shortest: explore(&[]), wary, threats }
    }

    /// This turn's part of a march to a hex that is too far for one turn.
    pub fn march(&self, unit: &Unit, goal: Hex) -> Option<Route> {
        let mut far = Reach::default();
        far.explore(unit.hex, MARCH_HORIZON, |hex| self.terrain(hex).cost);
        let (nearest, _) = far.hexes().iter().min_by_key(|(hex, _)| hex.distance(goal))?;
        let routes = self.routes(unit);
        far.way_back(*nearest).find_map(|hex| routes.to(hex))
    }

    /// Whether `unit` would strike an enemy that steps off `hex`.
    pub fn threatens(&self, unit: &Unit, hex: Hex) -> bool {
        is_at_hand(unit, hex) && self.may_strike(unit)
    }

    fn may_strike(&self, unit: &Unit) -> bool {
        unit.stance != Stance::Spent && !self.content().weapon(unit.worn.weapon).is_missile()
    }
}

/// Whether a hex is next to a unit, and not behind it.
fn is_at_hand(unit: &Unit, hex: Hex) -> bool {
    unit.hex.distance(hex) == 1 && unit.facing.bearing(unit.hex, hex) != Bearing::Behind
}

impl Routes<'_> {
    /// The other hexes that the unit can get to, nearest first.
    pub fn goals(&self) -> impl Iterator<Item = Hex> {
        self.shortest.hexes().iter().skip(1).map(|(hex, _)| *hex)
    }

    /// The way to `goal`, if it is one of [`Self::goals`].
    pub fn to(&self, goal: Hex) -> Option<Route> {
        self.shortest.cost(goal).filter(|_| goal != self.unit.hex)?;
        let mut steps = self.wary_way_back(goal);
        if steps.is_empty() {
            steps.extend(self.shortest.way_back(goal));
        }
        let left = || steps.iter().skip(1).chain([&self.unit.hex]);
        let facing = Direction::toward(*left().next()?, goal);
        let strikers = self.threats.iter().filter(|(hex, _)| left().any(|it| it == hex));
        let mut provokes: Vec<_> = strikers.map(|(_, enemy)| *enemy).collect();
        provokes.dedup();
        steps.reverse();
        let cost = steps.iter().map(|hex| self.entry(*hex)).sum();
        Some(Route { steps, cost, facing, provokes })
    }

    /// The goal itself may be threatened: it is leaving a hex that invites the strike.
    fn wary_way_back(&self, goal: Hex) -> Vec<Hex> {
        let Some(wary) = &self.wary else { return Vec::new() };
        if wary.cost(goal).is_some() {
            return wary.way_back(goal).collect();
        }
        let beside = goal.neighbours().into_iter().filter_map(|hex| Some((wary.cost(hex)?, hex)));
        match beside.min().filter(|(cost, _)| self.entry(goal) <= self.points - cost) {
            Some((_, last)) => [goal].into_iter().chain(wary.way_back(last)).collect(),
            None => Vec::new(),
        }
    }

    fn entry(&self, hex: Hex) -> u8 {
        self.view.terrain(hex).cost.map_or(0, u8::from)
    }
}

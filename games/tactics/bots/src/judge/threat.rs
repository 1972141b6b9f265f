//! What the known enemies could do on their next turn.

use arena_hex::{Bearing, Direction, Hex, Reach, WALL};
use arena_tactics_rules::{Unit, View};

use super::arms::Arm;
use super::{Worth, friends, injury, share, weights};

/// How many of an enemy's firing places are tried for a clear line.
const LINES_TRIED: usize = 5;
/// How much further an enemy shoots than it sees, with its friends' eyes.
const SPOTTING: u32 = 2;

/// The dangers to one unit.
#[derive(Clone, Debug)]
pub struct Threats(Vec<Threat>);

#[derive(Clone, Debug)]
struct Threat {
    hex: Hex,
    /// How much it counts.
    percent: i32,
    points: u8,
    sight: u32,
    arms: Vec<Arm>,
    /// Where it can walk and still attack, cheapest first.
    reach: Vec<(Hex, u8)>,
    /// The most that it could do to one of the unit's friends instead.
    elsewhere: i32,
}

/// The harm that a unit may expect on one hex, from each enemy's hex.
#[derive(Clone, Debug)]
pub struct Exposure {
    hex: Hex,
    blows: Vec<(Hex, Worth)>,
}

impl Threats {
    /// The threats to `unit` from the enemies in sight, and from those `lost` from it just now.
    pub fn to(view: &View, unit: &Unit, lost: &[Unit]) -> Self {
        let seen = view.enemies_of(unit.id.side()).map(|enemy| (enemy, 100));
        let enemies = seen.chain(lost.iter().map(|enemy| (enemy, weights::UNSEEN_PERCENT)));
        Self(enemies.map(|(enemy, percent)| Threat::new(view, enemy, percent, unit)).collect())
    }

    /// Whether no enemy is known.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The hex of the enemy nearest to `hex`.
    pub fn nearest(&self, hex: Hex) -> Option<Hex> {
        self.0.iter().map(|threat| threat.hex).min_by_key(|it| it.distance(hex))
    }

    /// What `unit` may expect where it stands.
    pub fn exposure(&self, view: &View, unit: &Unit) -> Exposure {
        let blow = |threat: &Threat| {
            let harm = threat.harm(view, unit);
            let own = harm - share(harm.min(threat.elsewhere), weights::SHARED_PERCENT);
            (threat.hex, injury(unit, share(own, threat.percent)))
        };
        let mut exposure = Exposure { hex: unit.hex, blows: self.0.iter().map(blow).collect() };
        // A unit falls only once. Without this, the doomed would run through any parting strike.
        let (total, most) = (exposure.total(), injury(unit, 100 * i32::from(unit.health)));
        if total > most {
            let percent = 100 * most / total;
            let percent = percent + share(100 - percent, weights::OVERKILL_PERCENT);
            exposure.blows.iter_mut().for_each(|(_, harm)| *harm = share(*harm, percent));
        }
        exposure
    }

    /// The hundredths of health that `unit` and its friends may expect to lose between them.
    pub fn to_team(&self, view: &View, unit: &Unit) -> Worth {
        let worst = |it: &Threat| share(it.harm(view, unit).max(it.elsewhere), it.percent);
        self.0.iter().map(worst).sum()
    }
}

impl Threat {
    fn new(view: &View, enemy: &Unit, percent: i32, unit: &Unit) -> Self {
        let (arms, points) = (Arm::all(view, enemy), enemy.full_points(view.content()));
        let cheapest = arms.iter().map(|arm| arm.points).min().unwrap_or(points);
        let is_open = |hex| view.unit_at(hex).is_none_or(|it| it.id == unit.id);
        let mut reach = Reach::default();
        reach.explore(enemy.hex, points.saturating_sub(cheapest), |hex| {
            view.terrain(hex).cost.filter(|_| is_open(hex))
        });
        let (sight, reach) = (view.sight_radius(enemy).into(), reach.hexes().to_vec());
        let threat = Self { hex: enemy.hex, percent, points, sight, arms, reach, elsewhere: 0 };
        let elsewhere = friends(view, unit).map(|friend| threat.harm(view, friend)).max();
        Self { elsewhere: elsewhere.unwrap_or(0), ..threat }
    }

    fn harm(&self, view: &View, victim: &Unit) -> i32 {
        self.arms.iter().filter_map(|arm| self.harm_with(view, arm, victim)).max().unwrap_or(0)
    }

    fn harm_with(&self, view: &View, arm: &Arm, victim: &Unit) -> Option<i32> {
        let spare = self.points.checked_sub(arm.points)?;
        if self.hex.distance(victim.hex) > arm.range + u32::from(spare) {
            return None;
        }
        let affordable = self.reach.iter().take_while(|(_, cost)| *cost <= spare);
        let in_range =
            affordable.filter(|(hex, _)| (1..=arm.range).contains(&hex.distance(victim.hex)));
        in_range.take(LINES_TRIED).find_map(|&(hex, cost)| {
            let (distance, screen) = (hex.distance(victim.hex), view.obstruction(hex, victim.hex));
            let depth = distance + u32::from(screen) + u32::from(view.concealment(victim));
            let clear = distance == 1 || (screen != WALL && depth <= self.sight + SPOTTING);
            let uses = if arm.repeats { (self.points - cost) / arm.points } else { 1 };
            let cover = i32::from(view.terrain(victim.hex).cover) + i32::from(screen / 2);
            clear.then(|| i32::from(uses) * arm.harm(view, victim, cover + distance as i32 / 3))
        })
    }
}

impl Exposure {
    /// The harm, if it all came from the front.
    pub fn total(&self) -> Worth {
        self.blows.iter().map(|(_, harm)| harm).sum()
    }

    /// What facing this way adds to it.
    pub fn opening(&self, facing: Direction) -> Worth {
        let extra = |&(from, harm): &(Hex, Worth)| match facing.bearing(self.hex, from) {
            Bearing::Front => 0,
            Bearing::Side => share(harm, weights::FLANKED_PERCENT),
            Bearing::Behind => share(harm, weights::BACKSTABBED_PERCENT),
        };
        self.blows.iter().map(extra).sum()
    }
}

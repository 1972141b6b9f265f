//! What a map's script asks of a team. The script is public, so reading it is no cheating.

use arena_hex::Hex;
use arena_tactics_rules::{Monster, Side, Trigger, UnitId, View, When};

/// The hexes that a team covers in a round without a fight, on poor ground.
const HEXES_PER_ROUND: u32 = 3;

/// A place that sets off a trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone {
    pub centre: Hex,
    pub radius: u8,
}

impl Zone {
    fn of(trigger: &Trigger) -> Option<Self> {
        let When::Zone { hex, radius } = trigger.when else { return None };
        Some(Self { centre: hex, radius })
    }

    /// The steps from `hex` to its edge, as the crow flies.
    pub fn gap(self, hex: Hex) -> u32 {
        self.centre.distance(hex).saturating_sub(self.radius.into())
    }

    /// Whether there is no time left for anything but getting there from `hex`.
    pub fn is_urgent(self, view: &View, hex: Hex) -> bool {
        let rounds_left = view.level().layout().last_round.saturating_sub(view.turn().round);
        self.gap(hex).div_ceil(HEXES_PER_ROUND) >= rounds_left.into()
    }
}

/// The nearest zone that wins the match.
pub fn winning_zone(view: &View, from: Hex) -> Option<Zone> {
    view.unsprung().filter(|it| it.wins).filter_map(Zone::of).min_by_key(|it| it.gap(from))
}

/// The nearest zone that brings on monsters.
pub fn trap(view: &View, from: Hex) -> Option<Zone> {
    let traps = view.unsprung().filter(|it| !it.monsters.is_empty());
    traps.filter_map(Zone::of).min_by_key(|it| it.gap(from))
}

/// Whether it is enough to last until some round.
pub fn is_siege(view: &View) -> bool {
    view.unsprung().any(|it| it.wins && matches!(it.when, When::Round(_)))
}

/// Whether a unit is among the monsters whose fall wins the match.
pub fn is_wanted(view: &View, unit: UnitId) -> bool {
    is_manhunt(view) && view.level().monster(unit).is_some_and(|monster| monster.leader)
}

fn is_manhunt(view: &View) -> bool {
    view.unsprung().any(|it| it.wins && it.when == When::LeadersFall)
}

/// Where the script put each monster that has arrived and has never been seen.
pub fn lairs(view: &View) -> impl Iterator<Item = (UnitId, Hex)> {
    let (level, script) = (view.level(), &view.level().map().script);
    let to_come = view.unsprung().flat_map(|trigger| &trigger.monsters);
    let to_come: Vec<&Monster> = to_come.collect();
    let ids = level.monsters().into_iter().flat_map(UnitId::of);
    let placed = ids.zip(script.all_monsters()).filter(move |(id, monster)| {
        !to_come.iter().any(|it| std::ptr::eq(*it, *monster))
            && view.last_known(*id).is_none()
            && level.terrain(monster.hex).cost.is_some()
    });
    placed.map(|(id, monster)| (id, monster.hex))
}

/// Whether a team need not find this monster to win.
pub fn may_be_spared(view: &View, unit: UnitId) -> bool {
    is_manhunt(view) && !is_wanted(view, unit)
}

/// What a side should face as it deploys. In a siege that is nothing: it closes ranks.
pub fn front(view: &View, side: Side) -> Vec<Hex> {
    let level = view.level();
    let Some(&start) = level.zone(side).first() else { return Vec::new() };
    if !level.hill().is_empty() || is_siege(view) {
        return level.hill().to_vec();
    }
    let lair = || lairs(view).map(|(_, hex)| hex).min_by_key(|hex| hex.distance(start));
    winning_zone(view, start).map(|zone| zone.centre).or_else(lair).into_iter().collect()
}

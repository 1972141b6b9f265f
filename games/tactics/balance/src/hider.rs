//! A side that keeps out of the way, and hopes that the rounds run out.

use arena_tactics_rules::{Action, Unit, View};

/// What a point of concealment is worth, in hexes between a hiding place and the enemy.
const CONCEALMENT: u32 = 3;

/// How a side hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hiding {
    /// It runs from whoever comes, and guards when there is nowhere better to go.
    Always,
    /// It fights as the bot does whenever one of its units sees an enemy.
    UntilFound,
}

impl Hiding {
    /// The next action of the side whose turn it is, or `None` to leave it to the bot.
    pub fn choose(self, view: &View) -> Option<Action> {
        let side = view.turn().side;
        let sees_enemy = |unit| view.enemies_of(side).any(|enemy| view.sees(unit, enemy));
        let fights = self == Self::UntilFound && view.units_of(side).any(sees_enemy);
        if view.turn().is_deployment() || fights {
            return None;
        }
        let guard = |unit: &Unit| {
            Some(Action::Guard { unit: unit.id }).filter(|action| view.check(action).is_ok())
        };
        let mut actions =
            view.units_of(side).filter_map(|it| retreat(view, it).or_else(|| guard(it)));
        Some(actions.next().unwrap_or(Action::End))
    }
}

/// The walk to a hex that is better hidden, or further from the hill and the enemies in sight.
fn retreat(view: &View, unit: &Unit) -> Option<Action> {
    let safety = |hex| {
        let enemies = view.enemies_of(unit.id.side()).map(|enemy| enemy.hex);
        let dangers = enemies.chain(view.level().hill().first().copied());
        let gap = dangers.map(|danger| danger.distance(hex)).min().unwrap_or(0);
        gap + CONCEALMENT * u32::from(view.terrain(hex).concealment)
    };
    let to = view.routes(unit).goals().max_by_key(|hex| safety(*hex))?;
    (safety(to) > safety(unit.hex)).then_some(Action::Walk { unit: unit.id, to })
}

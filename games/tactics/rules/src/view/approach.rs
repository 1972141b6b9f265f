//! Walking up to something in order to aim at it.

use std::cmp::Reverse;

use arena_hex::Hex;

use super::{Preview, Route, View};
use crate::{Refusal, Unit, Using};

/// A walk, and what an aimed action would do at the end of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Approach {
    /// The walk.
    pub route: Route,
    /// What the action would then do.
    pub preview: Preview,
}

impl View {
    /// What aiming at `aim` would do after walking `route`.
    pub fn preview_after(
        &self,
        unit: &Unit,
        route: &Route,
        using: Using,
        aim: Hex,
    ) -> Result<Preview, Refusal> {
        let goal = route.steps.last().copied().unwrap_or(unit.hex);
        let left = unit.points().saturating_sub(route.cost);
        let there = self.supposing(unit.id, goal, route.facing, left);
        there.preview(there.unit(unit.id).ok_or(Refusal::NotYourUnit)?, using, aim)
    }

    /// The walk that lets a unit aim at `aim` this turn: the safest, then the one that leaves the
    /// most uses, then the one with the best odds, then the cheapest.
    pub fn approach(&self, unit: &Unit, using: Using, aim: Hex) -> Option<Approach> {
        let terms = self.readiness(unit, using).ok()?;
        let routes = self.routes(unit);
        let approaches = routes.goals().filter_map(|goal| {
            let route = routes.to(goal).filter(|it| it.cost <= unit.points() - terms.points)?;
            Some(Approach { preview: self.preview_after(unit, &route, using, aim).ok()?, route })
        });
        approaches.min_by_key(|Approach { route, preview }| {
            let uses = (unit.points() - route.cost) / terms.points;
            let harm: u32 = preview.strikes.iter().map(|it| it.odds().mean_hundredths).sum();
            (route.provokes.len(), Reverse(uses), Reverse(harm), route.cost)
        })
    }
}

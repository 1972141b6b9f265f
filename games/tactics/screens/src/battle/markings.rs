//! What the board shows before a click: reach, path, line of fire and odds.

use arena_hex::Hex;
use arena_screen::palette::{LIME, MIST, ORANGE, RED, SKY, WHITE};
use arena_screen::{Batch, Camera, Cx};
use arena_tactics_rules::{Action, Aim, Refusal, Route, Strike, Terms, Unit, Using, View};
use egui::{Color32, Painter, vec2};

use super::intent::{Intent, Tool, everyday_attacks, most_harmful};
use crate::board::{centre, marks};
use crate::hud::forecast;
use crate::words;

/// With more targets than this, full tags would hide them, so most show only their chance.
const FULL_TAGS: usize = 2;

const WITHIN_ATTACK: Color32 = Color32::from_rgb(60, 175, 255);

/// An order that is being thought about.
pub struct Plan<'a> {
    pub unit: &'a Unit,
    pub tool: Tool,
    /// The hex that is pointed at, and what a click there would mean.
    pub pointed: Option<(Hex, Intent)>,
}

impl Plan<'_> {
    /// Draws what lies under the figures.
    pub fn draw_ground(&self, batch: &mut Batch, view: &View) {
        match self.tool {
            Tool::Hand if view.turn().is_deployment() => {}
            Tool::Hand => self.draw_reach(batch, view),
            Tool::Aim(using) => {
                view.terms(self.unit, using)
                    .into_iter()
                    .for_each(|it| self.draw_range(batch, view, it));
            }
            Tool::Face => {}
        }
        marks::spotlight(batch, self.unit.hex);
        let Some((hex, intent)) = &self.pointed else { return };
        match intent {
            Intent::Walk(route) => self.draw_route(batch, route),
            Intent::Use { aim, route, preview, .. } => {
                let colour = if preview.strikes.is_empty() { SKY } else { RED };
                marks::region(batch, preview.hexes.iter().copied(), colour, 0.35);
                route.iter().for_each(|route| self.draw_route(batch, route));
                let from = route.as_ref().and_then(|route| route.steps.last());
                marks::line_of_fire(batch, *from.unwrap_or(&self.unit.hex), *aim, colour);
            }
            Intent::Do(Action::Turn { facing, .. }) => {
                let turned = Unit { facing: *facing, ..self.unit.clone() };
                marks::region(batch, view.hexes_seen_by(&turned), SKY, 0.16);
                marks::path(batch, [turned.hex, turned.hex.step(*facing)], WHITE);
            }
            Intent::Refused(_) => marks::ring(batch, *hex, MIST),
            Intent::Select(_) | Intent::StartFacing | Intent::Do(_) => {
                marks::ring(batch, *hex, WHITE)
            }
        }
    }

    /// Where the unit can walk: brighter where it would have the points left to attack.
    fn draw_reach(&self, batch: &mut Batch, view: &View) {
        let (routes, own) = (view.routes(self.unit), self.unit.hex);
        marks::region(batch, routes.goals().chain([own]), WHITE.gamma_multiply(0.7), 0.09);
        let attack = everyday_attacks(view, self.unit)
            .into_iter()
            .find_map(|it| view.readiness(self.unit, it).ok());
        if let Some(attack) = attack {
            let spare = self.unit.points().saturating_sub(attack.points);
            let near =
                routes.goals().filter(|hex| routes.to(*hex).is_some_and(|it| it.cost <= spare));
            marks::region(batch, near.chain([own]), WITHIN_ATTACK, 0.17);
        }
    }

    fn draw_range(&self, batch: &mut Batch, view: &View, terms: Terms) {
        let own = self.unit.hex;
        if terms.ability.aim == Aim::User {
            return marks::region(batch, view.covered(self.unit, terms.ability, own), SKY, 0.3);
        }
        let at_units = matches!(terms.ability.aim, Aim::Enemy | Aim::Ally);
        let aims = view.aims(self.unit, terms);
        if at_units {
            marks::region(batch, view.line_of_fire(self.unit, terms.range), ORANGE, 0.14);
            let colour = if terms.ability.aim == Aim::Ally { LIME } else { RED };
            aims.into_iter().for_each(|hex| marks::ring(batch, hex, colour));
        } else {
            marks::region(batch, aims.into_iter().chain([own]), ORANGE, 0.14);
        }
    }

    fn draw_route(&self, batch: &mut Batch, route: &Route) {
        let colour = if route.provokes.is_empty() { WHITE } else { ORANGE };
        marks::path(batch, [self.unit.hex].into_iter().chain(route.steps.iter().copied()), colour);
    }

    /// Writes what goes over the figures.
    pub fn draw_tags(&self, painter: &Painter, cx: &Cx, camera: &Camera, view: &View) {
        let tag = |hex, rise: f32, icon, text, colour| {
            let at =
                camera.to_screen(centre(hex) - vec2(0.0, rise)) - vec2(0.0, 12.0 * rise.signum());
            marks::tag(painter, cx, at, icon, text, colour);
        };
        marks::chevron(painter, camera.to_screen(centre(self.unit.hex) - vec2(0.0, 84.0)));
        let (route, strikes) = match &self.pointed {
            Some((_, Intent::Walk(route))) => (Some(route), self.strikes_after(view, Some(route))),
            Some((_, Intent::Use { route, preview, .. })) => {
                (route.as_ref(), preview.strikes.clone())
            }
            _ => (None, self.strikes_after(view, None)),
        };
        let (is_crowd, pointed) = (strikes.len() > FULL_TAGS, self.pointed.as_ref().map(|it| it.0));
        for strike in strikes {
            let (odds, friend) = (strike.odds(), view.is_privy_to(strike.target.side()));
            let (icon, colour) =
                if friend { ("icon/skull", RED) } else { ("icon/attack", forecast::colour(odds)) };
            let hex = view.unit(strike.target).map_or(self.unit.hex, |target| target.hex);
            if is_crowd && !friend && pointed != Some(hex) {
                tag(hex, 84.0, None, format!("{}%", odds.hit.percent()), colour);
            } else {
                tag(hex, 84.0, Some(icon), forecast::summary(odds), colour);
            }
        }
        if let Some((route, goal)) = route.and_then(|route| Some((route, *route.steps.last()?))) {
            tag(goal, -18.0, Some("icon/action-points"), route.cost.to_string(), WHITE);
            let strikers = route.provokes.iter().filter_map(|enemy| view.unit(*enemy));
            if let Some(lowest) = strikers.max_by_key(|enemy| enemy.hex.row()) {
                let warning = say!(cx, "parting-strikes", count = route.provokes.len());
                tag(lowest.hex, -56.0, None, warning, ORANGE);
            }
        }
        if let Some((hex, Intent::Refused(why))) = self.pointed {
            // The mouse spends most of its time over ground that is simply too far.
            if !matches!(why, Refusal::Unreachable | Refusal::OutsideZone | Refusal::NoChange) {
                tag(hex, 84.0, None, words::refusal(cx, why), MIST);
            }
        }
    }

    /// The best plain strike at each enemy, from where the unit stands or from the end of a walk.
    fn strikes_after(&self, view: &View, route: Option<&Route>) -> Vec<Strike> {
        let choices: Vec<Using> = match self.tool {
            Tool::Hand => everyday_attacks(view, self.unit),
            Tool::Aim(using) => vec![using],
            Tool::Face => Vec::new(),
        };
        let best_at = |enemy: &Unit| {
            let (_, preview) = most_harmful(view, self.unit, route, &choices, enemy.hex)?;
            preview.strikes.into_iter().find(|strike| strike.target == enemy.id)
        };
        view.enemies_of(self.unit.id.side()).filter_map(best_at).collect()
    }
}

//! What a click on a hex would mean.

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{Action, Aim, Preview, Refusal, Route, Unit, UnitId, Using, View};

/// What the next click on the board is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Choosing a unit, walking, and plain attacks.
    #[default]
    Hand,
    /// Aiming something from the action bar.
    Aim(Using),
    /// Turning to face the hex.
    Face,
}

pub enum Intent {
    Select(UnitId),
    /// Taking up [`Tool::Face`].
    StartFacing,
    /// An action that needs no more showing than its hex.
    Do(Action),
    Walk(Route),
    /// Aiming something, after a walk if it takes one.
    Use {
        using: Using,
        aim: Hex,
        route: Option<Route>,
        preview: Preview,
    },
    Refused(Refusal),
}

impl Intent {
    pub fn of(view: &View, unit: &Unit, tool: Tool, hex: Hex) -> Self {
        let checked =
            |action| view.check(&action).map_or_else(Self::Refused, |()| Self::Do(action));
        match (tool, view.unit_at(hex)) {
            (Tool::Face, _) if hex == unit.hex => Self::Refused(Refusal::NoChange),
            (Tool::Face, _) => {
                checked(Action::Turn { unit: unit.id, facing: Direction::toward(unit.hex, hex) })
            }
            (Tool::Aim(using), _) => Self::aim(view, unit, &[using], hex),
            (Tool::Hand, Some(other)) if other.id == unit.id => Self::StartFacing,
            (Tool::Hand, Some(other)) if other.id.side() == unit.id.side() => {
                Self::Select(other.id)
            }
            (Tool::Hand, _) if view.turn().is_deployment() => {
                checked(Action::Place { unit: unit.id, to: hex })
            }
            (Tool::Hand, Some(_)) => Self::aim(view, unit, &everyday_attacks(view, unit), hex),
            (Tool::Hand, None) => {
                // With an enemy about, a stray click must not send anyone marching.
                let is_calm = view.enemies_of(unit.id.side()).next().is_none();
                let may_march = is_calm && view.terrain(hex).cost.is_some();
                let route = view
                    .routes(unit)
                    .to(hex)
                    .or_else(|| may_march.then(|| view.march(unit, hex))?);
                route.map_or(Self::Refused(Refusal::Unreachable), Self::Walk)
            }
        }
    }

    /// The most harmful of `choices` that can be aimed from here, or else the first that can after
    /// a walk.
    fn aim(view: &View, unit: &Unit, choices: &[Using], aim: Hex) -> Self {
        if let Some((using, preview)) = most_harmful(view, unit, None, choices, aim) {
            return Self::Use { using, aim, route: None, preview };
        }

        let walked = choices.iter().find_map(|&using| {
            let approach = view.approach(unit, using, aim)?;
            Some(Self::Use { using, aim, route: Some(approach.route), preview: approach.preview })
        });
        let refusal = choices.iter().find_map(|using| view.preview(unit, *using, aim).err());
        walked.unwrap_or(Self::Refused(refusal.unwrap_or(Refusal::BadAim)))
    }

    /// The actions that carry it out, in order.
    pub fn actions(&self, unit: UnitId) -> Vec<Action> {
        let walk = |route: &Route| route.steps.last().map(|&to| Action::Walk { unit, to });
        match self {
            Self::Do(action) => vec![*action],
            Self::Walk(route) => walk(route).into_iter().collect(),
            Self::Use { using, aim, route, .. } => {
                let aimed = Action::Use { unit, using: *using, aim: *aim };
                route.iter().filter_map(walk).chain([aimed]).collect()
            }
            Self::Select(_) | Self::StartFacing | Self::Refused(_) => Vec::new(),
        }
    }
}

/// Which of `choices` would do most if aimed at a hex, from here or from the end of a route.
pub fn most_harmful(
    view: &View,
    unit: &Unit,
    route: Option<&Route>,
    choices: &[Using],
    aim: Hex,
) -> Option<(Using, Preview)> {
    let preview = |using| match route {
        Some(route) => view.preview_after(unit, route, using, aim),
        None => view.preview(unit, using, aim),
    };
    let possible = choices.iter().filter_map(|using| Some((*using, preview(*using).ok()?)));
    possible
        .max_by_key(|(_, it)| it.strikes.iter().map(|it| it.odds().mean_hundredths).sum::<u32>())
}

/// What a plain click on an enemy may use: the weapon, and spells that can be cast again and again
/// and that the unit is much better at. The furthest-reaching come first, so that a mage does not charge.
pub fn everyday_attacks(view: &View, unit: &Unit) -> Vec<Using> {
    let is_caster = unit.figures.magic > unit.figures.accuracy.saturating_add(2);
    let mut attacks = view.repertoire(unit);
    attacks.retain(|using| match (using, view.content().ability(*using)) {
        (Using::Ability(_), Some(it)) => {
            is_caster && it.attack.is_some() && it.aim == Aim::Enemy && it.cooldown == 0
        }
        _ => *using == Using::Weapon,
    });
    attacks
        .sort_by_key(|using| std::cmp::Reverse(view.terms(unit, *using).map_or(0, |it| it.range)));
    attacks
}

/// Whether a unit could still attack someone this turn, from where it stands or after a walk.
pub fn could_attack(view: &View, unit: &Unit) -> bool {
    let attacks = everyday_attacks(view, unit);
    let mut enemies = view.enemies_of(unit.id.side());
    enemies.any(|enemy| matches!(Intent::aim(view, unit, &attacks, enemy.hex), Intent::Use { .. }))
}

//! What one unit could do from one hex: for each target, the best deeds at each price in points.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arena_hex::{Direction, Hex};
use arena_tactics_rules::{Ability, Action, Effect, Strike, Unit, Using, View, cost};

use super::situation::{MOST_BODIES, Situation};
use super::stake::{Harm, Stake, urgency};
use crate::judge::{Judge, Worth, share, weights};
use crate::plan::{Timing, aims, fetch_relic};

/// The most deeds that are tried together: of those on one target, and of those on none.
const MOST_ATTACKS: usize = 4;
const MOST_AIDS: usize = 3;
/// The most deeds in one go.
const MOST_DEEDS: usize = 4;

/// One use of a weapon, ability or tool.
#[derive(Clone, Debug)]
pub struct Deed {
    pub action: Action,
    pub timing: Timing,
    /// The known enemy that it harms most, by its place among the bodies.
    target: Option<usize>,
    /// The harm to each body that it touches.
    harms: Vec<(usize, Harm)>,
    /// Its worth besides that harm.
    worth: Worth,
    points: u8,
    mana: u8,
    repeats: bool,
    /// Whether it only makes its user hit harder, and so is wasted unless an attack follows.
    is_prelude: bool,
    /// The way that the unit must first turn, to see its target.
    look: Option<Direction>,
}

/// Some deeds that can all be paid for. It may be none.
#[derive(Clone, Debug, Default)]
pub struct Sortie {
    /// In the order that they are best done in.
    pub actions: Vec<(Timing, Action)>,
    pub target: Option<usize>,
    pub harms: Vec<(usize, Harm)>,
    /// Its worth besides that harm.
    pub worth: Worth,
    /// Its worth with that harm, if no friend did anything.
    pub alone: Worth,
    pub points: u8,
}

impl Deed {
    /// Every deed worth doing for the judge's unit with `points`, and the aims that were weighed.
    /// `sight_of` says whether an enemy is seen: `Some(Some(_))` if that takes a turn that way.
    pub fn all(
        situation: &Situation,
        judge: &Judge,
        points: u8,
        mut sight_of: impl FnMut(usize) -> Option<Option<Direction>>,
    ) -> (Vec<Self>, u32) {
        let (view, unit, doctrine) = (judge.view, judge.unit, &situation.doctrine);
        let (mut deeds, mut weighed) = (Vec::new(), 0);
        for using in view.repertoire(unit) {
            let Ok(terms) = view.readiness(unit, using) else { continue };
            let (ability, conjures) = (terms.ability, aims::conjures(terms.ability));
            let is_skipped =
                ability.effects.contains(&Effect::Move) || (conjures && unit.hex != judge.origin);
            if is_skipped || terms.points > points {
                continue;
            }
            let mut aims = aims::promising(view, unit, ability, terms.range, &[]);
            if light_radius(ability).is_some() && unit.hex == judge.origin {
                aims.extend(situation.ghosts());
            }
            for aim in aims {
                weighed += if conjures { 16 } else { 1 };
                let Some(mut deed) = Self::weigh(situation, judge, using, aim) else { continue };
                let Some(look) = deed.target.map_or(Some(None), &mut sight_of) else { continue };
                deed.look = look;
                deeds.push(deed);
            }
        }
        deeds.extend(fetch_relic(view, unit).map(|action| Self {
            action,
            timing: Timing::Closing,
            target: None,
            harms: Vec::new(),
            worth: share(doctrine.relic, urgency(view, unit, unit.figures.points / 2, doctrine)),
            points: cost::PICK_UP,
            mana: 0,
            repeats: false,
            is_prelude: false,
            look: None,
        }));
        deeds.sort_by_cached_key(|deed| Reverse(deed.worth + gain(situation, &deed.harms)));
        (deeds, weighed)
    }

    fn weigh(situation: &Situation, judge: &Judge, using: Using, aim: Hex) -> Option<Self> {
        let (view, unit, doctrine) = (judge.view, judge.unit, &situation.doctrine);
        let (terms, preview) =
            (view.terms(unit, using).ok()?, view.preview(unit, using, aim).ok()?);
        let (ability, is_tool) = (terms.ability, matches!(using, Using::Item(_)));
        let effects = judge.beside_health(ability, &preview, |id| situation.body(id).is_some());
        let percent = if aims::conjures(ability) { doctrine.shelter } else { doctrine.effects };
        let mut worth = share(effects, percent)
            - doctrine.mana * i32::from(ability.mana)
            - if is_tool { doctrine.tool } else { 0 };

        if let Some(radius) = light_radius(ability) {
            let found = situation.ghosts().filter(|hex| hex.distance(aim) <= radius.into()).count();
            worth += share(doctrine.reveal, (100 + 2 * situation.freshness) / 3) * found as i32
                / situation.worlds.len() as i32;
        }

        worth +=
            preview.strikes.iter().map(|it| hobbling(situation, judge, ability, it)).sum::<Worth>();

        let mut harms = Vec::new();
        for effect in &ability.effects {
            let Effect::Heal(most) = *effect else { continue };
            for (body, patient) in
                preview.touched.iter().filter_map(|id| situation.body(*id).zip(view.unit(*id)))
            {
                let amount = most.min(patient.figures.health.saturating_sub(patient.health));
                harms.push((body, Harm::healing(amount)));
                let wasted = if preview.touched.len() == 1 { most - amount } else { 0 };
                worth -= weights::HEALING_WASTED * i32::from(wasted);
            }
        }
        let struck = preview.strikes.into_iter();
        harms.extend(
            struck.filter_map(|it| Some((situation.body(it.target)?, Harm::of_strike(it)))),
        );
        let foes = harms.iter().filter(|(body, _)| *body >= situation.own);
        (worth + gain(situation, &harms) > weights::BOTHER).then(|| Self {
            action: Action::Use { unit: unit.id, using, aim },
            timing: Timing::of(view, unit, ability),
            target: foes.max_by_key(|(_, harm)| harm.mean).map(|(body, _)| *body),
            harms: harms.clone(),
            worth,
            points: terms.points,
            mana: ability.mana,
            repeats: ability.attack.is_some() && ability.cooldown == 0 && !is_tool,
            is_prelude: preview.touched == [unit.id] && adds_damage(view, ability),
            look: None,
        })
    }

    fn using(&self) -> Option<Using> {
        if let Action::Use { using, .. } = self.action { Some(using) } else { None }
    }
}

impl Sortie {
    /// The best sorties from `deeds`, which come best first. Each costs more and is worth more than
    /// the one before on its target.
    pub fn best(situation: &Situation, unit: &Unit, deeds: &[Deed], points: u8) -> Vec<Self> {
        let mana = unit.stock.as_ref().map_or(0, |stock| stock.mana);
        let mut by_target: BTreeMap<Option<usize>, Vec<&Deed>> = BTreeMap::new();
        for deed in deeds {
            let kept = by_target.entry(deed.target).or_default();
            let most = if deed.target.is_some() { MOST_ATTACKS } else { MOST_AIDS };
            if kept.len() < most && kept.iter().all(|it| it.using() != deed.using()) {
                kept.push(deed);
            }
        }
        let aids = by_target.get(&None).cloned().unwrap_or_default();
        let mut sorties = vec![Self::default()];
        for (target, mut choices) in by_target {
            let look = choices.first().and_then(|deed| deed.look);
            let turning = look.map_or(0, |_| cost::TURN);
            choices.extend(aids.iter().filter(|_| target.is_some()));
            let mut by_price: BTreeMap<u8, (Worth, Vec<&Deed>)> = BTreeMap::new();
            let left = (points.saturating_sub(turning), mana);
            combine(&choices, &mut Vec::new(), left, &mut |chosen| {
                if chosen[0].target != target
                    || (target.is_none() && chosen.iter().any(|it| it.is_prelude))
                {
                    return;
                }
                let harms = chosen.iter().flat_map(|deed| &deed.harms);
                let alone =
                    chosen.iter().map(|it| it.worth).sum::<Worth>() + gain(situation, harms);
                let best = by_price.entry(chosen.iter().map(|it| it.points).sum()).or_default();
                if alone > best.0 {
                    *best = (alone, chosen.to_vec());
                }
            });
            let mut to_beat = 0;
            for (price, (alone, mut chosen)) in by_price {
                if alone <= to_beat {
                    continue;
                }
                to_beat = alone;
                chosen.sort_by_key(|deed| deed.timing);
                let turn =
                    look.map(|facing| (Timing::Main, Action::Turn { unit: unit.id, facing }));
                sorties.push(Self {
                    actions: turn
                        .into_iter()
                        .chain(chosen.iter().map(|it| (it.timing, it.action)))
                        .collect(),
                    target,
                    harms: chosen.iter().flat_map(|deed| deed.harms.iter().copied()).collect(),
                    worth: chosen.iter().map(|deed| deed.worth).sum(),
                    alone,
                    points: price + turning,
                });
            }
        }
        sorties
    }

    /// Whether it takes up the relic, which only one unit can, and which slows that one at once.
    pub fn fetches(&self) -> bool {
        self.actions.iter().any(|(_, it)| matches!(it, Action::PickUp { .. } | Action::Drop { .. }))
    }

    /// The way that a unit looks when it has done this on `hex`, unless that has not changed.
    pub fn facing(&self, hex: Hex) -> Option<Direction> {
        self.actions.iter().rev().find_map(|(_, action)| match *action {
            Action::Use { aim, .. } if aim != hex => Some(Direction::toward(hex, aim)),
            _ => None,
        })
    }
}

/// The worth of a strike's holding up an enemy who carries the relic.
fn hobbling(situation: &Situation, judge: &Judge, ability: &Ability, strike: &Strike) -> Worth {
    let (view, doctrine, side) = (judge.view, &situation.doctrine, judge.unit.id.side());
    let bearer = view.enemies_of(side).find(|it| it.id == strike.target && it.figures.has_relic);
    let Some(bearer) = bearer else { return 0 };
    let delay = |effect| match effect {
        Effect::Status { status, .. } if !bearer.statuses.contains_key(&status) => {
            view.content().statuses.get(&status).map_or(0, |it| -i32::from(it.bonus.points))
        }
        _ => 0,
    };
    let points = bearer.full_points(view.content());
    let lost = view.effects(judge.unit, ability).into_iter().map(delay).sum::<i32>();
    let worth = share(doctrine.hobbling * lost, urgency(view, bearer, points, doctrine));
    share(worth, strike.odds().hit.percent().into())
}

fn adds_damage(view: &View, ability: &Ability) -> bool {
    ability.effects.iter().any(|effect| match effect {
        Effect::Status { status, .. } => {
            view.content().statuses.get(status).is_some_and(|it| it.bonus.damage > 0)
        }
        _ => false,
    })
}

pub fn light_radius(ability: &Ability) -> Option<u8> {
    ability.effects.iter().find_map(|effect| match effect {
        Effect::Reveal { radius, .. } => Some(*radius),
        _ => None,
    })
}

/// Shows `found` every choice of deeds that the points and mana `left` pay for.
fn combine<'a>(
    choices: &[&'a Deed],
    chosen: &mut Vec<&'a Deed>,
    left: (u8, u8),
    found: &mut impl FnMut(&[&'a Deed]),
) {
    for (index, deed) in choices.iter().enumerate() {
        let left = left.0.checked_sub(deed.points).zip(left.1.checked_sub(deed.mana));
        let Some(left) = left.filter(|_| chosen.len() < MOST_DEEDS) else { continue };
        chosen.push(deed);
        found(chosen);
        combine(&choices[index + usize::from(!deed.repeats)..], chosen, left, found);
        chosen.pop();
    }
}

/// What some harms are worth to the side.
pub fn gain<'a>(
    situation: &Situation,
    harms: impl IntoIterator<Item = &'a (usize, Harm)>,
) -> Worth {
    let mut totals = [Harm::default(); MOST_BODIES];
    harms.into_iter().for_each(|(body, harm)| totals[*body] += *harm);
    let stakes = situation.bodies.iter().zip(totals).enumerate();
    let touched = stakes.filter(|(_, (_, harm))| *harm != Harm::default());
    let signed = |(body, ((_, stake), harm)): (usize, (&(_, Stake), Harm))| {
        if body < situation.own { -stake.loss(harm) } else { stake.loss(harm) }
    };
    touched.map(signed).sum()
}

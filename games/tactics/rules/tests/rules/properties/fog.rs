//! Views against a plain statement of the sight rule.

use std::collections::BTreeSet;

use arena_hex::{Bearing, Hex, obstruction};
use arena_tactics_rules::{Action, Alliance, Event, Gait, Id, Side, Unit, UnitId, View};

use crate::playout::{Census, Step, each_step};

pub fn radius(truth: &View, unit: &Unit) -> i32 {
    let lookout = truth.level().terrain(unit.hex).lookout;
    let boost = unit.boost(truth.content(), |bonus| bonus.sight);
    (i32::from(unit.figures.sight) + i32::from(lookout) + boost).clamp(2, 30)
}

fn friends(truth: &View, side: Side) -> impl Iterator<Item = &Unit> {
    truth.units().iter().filter(move |unit| truth.level().are_allied(side, unit.id.side()))
}

/// The most concealment that a side sees through on a hex; negative if it does not see the hex.
pub fn keenness(truth: &View, side: Side, hex: Hex) -> i32 {
    let level = truth.level();
    let mut lights = truth.lights().iter().filter(|it| it.alliance == level.alliance(side));
    let lit = lights.any(|light| light.centre.distance(hex) <= light.radius.into());
    let of_unit = |unit: &Unit| {
        let (distance, ahead) = (unit.hex.distance(hex) as i32, radius(truth, unit));
        let radius = match unit.facing.bearing(unit.hex, hex) {
            Bearing::Front => ahead,
            Bearing::Side => (ahead - 2).max(2),
            Bearing::Behind => 2,
        };
        let in_the_way = || obstruction(unit.hex, hex, |hex| truth.terrain(hex).blocking);
        match distance {
            0 | 1 => i32::MAX,
            _ if distance > radius => -1,
            _ => (radius - distance - i32::from(in_the_way())).max(-1),
        }
    };
    match () {
        () if truth.outcome().is_some() => i32::MAX,
        () if truth.turn().is_deployment() => -1,
        () if lit || level.hill().contains(&hex) => i32::MAX,
        () => friends(truth, side).map(of_unit).max().unwrap_or(-1),
    }
}

fn in_sight(truth: &View, side: Side, unit: &Unit) -> bool {
    let stealth = i32::from(unit.figures.stealth) + unit.boost(truth.content(), |it| it.stealth);
    let concealment = stealth + i32::from(truth.terrain(unit.hex).concealment);
    unit.figures.has_relic || keenness(truth, side, unit.hex) >= concealment.max(0)
}

/// Who has given themselves away to whom, before each action that has not been undone and now.
#[derive(Default)]
struct Exposures(Vec<BTreeSet<(UnitId, Alliance)>>);

impl Exposures {
    fn follow(&mut self, step: &Step) {
        if step.number == 0 {
            self.0 = vec![BTreeSet::new()];
        }
        if step.action == Action::Undo {
            self.0.pop();
            return;
        }
        let (mut now, mut leapt) = (self.0.last().unwrap().clone(), None);
        for event in step.after.all_events() {
            match *event {
                Event::Struck(ref blow) if leapt != Some(blow.attacker) => {
                    now.insert((
                        blow.attacker,
                        step.after.game.level().alliance(blow.target.side()),
                    ));
                }
                Event::Moved { unit, gait, .. } if gait != Gait::Pushed => {
                    now.retain(|it| it.0 != unit);
                    leapt = Some(unit);
                }
                Event::TurnBegan(turn) => now.retain(|it| it.0.side() != turn.side),
                _ => {}
            }
        }
        self.0.push(now);
    }

    fn hold(&self, unit: UnitId, alliance: Alliance) -> bool {
        self.0.last().unwrap().contains(&(unit, alliance))
    }
}

#[test]
fn a_view_holds_exactly_the_enemies_that_the_sight_rule_says() {
    let (mut exposures, mut census) = (Exposures::default(), Census::default());
    each_step(|step| {
        exposures.follow(&step);
        let (truth, level) = (&step.after.truth, step.after.game.level());
        for side in level.sides() {
            let view = step.after.game.view(side);
            for enemy in truth.enemies_of(side) {
                let seen = in_sight(truth, side, enemy);
                let exposed = exposures.hold(enemy.id, level.alliance(side));
                assert_eq!(view.unit(enemy.id).is_some(), seen || exposed, "{}", step.action);
                census.count("seen", seen);
                census.count("only exposed", exposed && !seen);
                census.count("concealed", !seen && keenness(truth, side, enemy.hex) >= 0);
            }
        }
    });
    census.expect(3, 50);
}

#[test]
fn the_visible_hexes_and_their_piles_are_those_that_the_sight_rule_says() {
    each_step(|step| {
        let (truth, side) = (&step.after.truth, step.after.game.turn().side);
        let view = step.after.view();
        if step.number % 5 == 0 || truth.outcome().is_some() {
            let hexes = truth.level().map().size().hexes();
            let seen: BTreeSet<Hex> = hexes.filter(|it| keenness(truth, side, *it) >= 0).collect();
            assert!(seen.iter().all(|hex| view.pile(*hex) == truth.pile(*hex)));
            assert!(seen.iter().all(|hex| view.terrain(*hex) == truth.terrain(*hex)));
            assert_eq!(view.visible_hexes(), truth.outcome().is_none().then_some(seen));
        }
    });
}

#[test]
fn no_enemy_stock_reaches_a_side() {
    let mut census = Census::default();
    each_step(|step| {
        for side in step.after.game.level().sides() {
            let view = step.after.game.view(side);
            let is_enemy = |unit: UnitId| !view.is_privy_to(unit.side());
            let remembered = view.sightings().chain(view.fallen()).map(|it| &*it.unit);
            for unit in view.units().iter().chain(remembered) {
                assert_eq!(unit.stock.is_none(), is_enemy(unit.id));
            }
            for event in step.after.events(side) {
                match event {
                    Event::Appeared(unit) | Event::Restored(unit) => {
                        assert_eq!(unit.stock.is_none(), is_enemy(unit.id));
                        let restored = matches!(event, Event::Restored(_));
                        census.count("enemy restored", restored && is_enemy(unit.id));
                    }
                    Event::Paid { unit, .. } | Event::Stocked { unit, .. } => {
                        assert!(!is_enemy(*unit));
                    }
                    _ => {}
                }
            }
        }
    });
    census.expect(1, 20);
}

/// All that a side perceives of the field, by the sight rule.
#[derive(PartialEq)]
struct Perception {
    units: Vec<Unit>,
    piles: Vec<(Hex, Vec<Id>)>,
    conjured: Vec<Hex>,
}

fn perception(truth: &View, side: Side) -> Perception {
    let known = |unit: &&Unit| {
        truth.level().are_allied(side, unit.id.side()) || in_sight(truth, side, unit)
    };
    let piles = truth.piles().map(|(hex, items)| {
        let seen = keenness(truth, side, hex) >= 0;
        (hex, items.iter().copied().filter(|it| seen || truth.content().is_relic(*it)).collect())
    });
    let noticed = |hex: &Hex| {
        let near = |unit: &Unit| unit.hex.distance(*hex) as i32 <= radius(truth, unit);
        keenness(truth, side, *hex) >= 0 || friends(truth, side).any(near)
    };
    Perception {
        units: truth.units().iter().filter(known).cloned().collect(),
        piles: piles.filter(|(_, items): &(_, Vec<Id>)| !items.is_empty()).collect(),
        conjured: truth.conjured().keys().copied().filter(noticed).collect(),
    }
}

#[test]
fn an_action_that_a_side_does_not_perceive_sends_it_nothing() {
    let mut census = Census::default();
    each_step(|step| {
        let Some(actor) = step.action.unit() else { return };
        let level = step.after.game.level();
        for side in level.sides().filter(|side| !level.are_allied(*side, actor.side())) {
            let held = |unit| step.before.game.view(side).unit(unit).is_some();
            let (mut truth, start) =
                (step.before.truth.clone(), perception(&step.before.truth, side));
            let unperceived = !held(actor)
                && step.after.blows().all(|blow| !held(blow.attacker) && !held(blow.target))
                && step.after.all_events().all(|event| {
                    truth.apply(event);
                    let public = match event {
                        Event::Defeated(_) | Event::Ended(_) => true,
                        Event::Affected { unit, .. }
                        | Event::Healed { unit, .. }
                        | Event::Relieved { unit, .. }
                        | Event::Moved { unit, .. } => held(*unit),
                        _ => false,
                    };
                    !public && perception(&truth, side) == start
                });
            if unperceived {
                assert_eq!(step.after.told(side), "", "{}", step.action);
            }
            census.count("hidden", unperceived);
            census.count("hidden dice", unperceived && step.after.blows().count() > 0);
        }
    });
    census.expect(2, 10);
}

#[test]
fn no_event_names_a_unit_that_the_side_does_not_see_at_that_moment() {
    each_step(|step| {
        for side in step.after.game.level().sides() {
            let mut view = step.before.game.view(side).clone();
            for event in step.after.events(side) {
                let named = match *event {
                    Event::Struck(ref blow) => vec![blow.attacker, blow.target],
                    Event::Lost(unit)
                    | Event::Fell(unit)
                    | Event::Moved { unit, .. }
                    | Event::Turned { unit, .. }
                    | Event::Used { unit, .. }
                    | Event::Hurt { unit, .. }
                    | Event::Healed { unit, .. }
                    | Event::Affected { unit, .. }
                    | Event::Relieved { unit, .. }
                    | Event::Stood { unit, .. }
                    | Event::Handled { unit, .. }
                    | Event::Refitted { unit, .. } => vec![unit],
                    _ => Vec::new(),
                };
                assert!(named.iter().all(|unit| view.unit(*unit).is_some()), "{event:?}");
                view.apply(event);
            }
        }
    });
}

//! What is previewed is what happens.

use arena_tactics_rules::{Action, Event, Gait, Occasion, Rolls, Strike, Verdict};

use crate::playout::{Census, Step, each_step};

fn previewed_strikes(step: &Step) -> Vec<Strike> {
    match step.action {
        Action::Use { .. } => step.before.preview(&step.action.to_string()).strikes,
        _ => Vec::new(),
    }
}

/// Every roll of some dice, as one roll of each sum and the number that have that sum.
fn rolls_of(count: u8) -> Vec<(Vec<u8>, u64)> {
    let mut sums = std::collections::BTreeMap::new();
    for number in 0..6_u32.pow(count.into()) {
        let dice: Vec<u8> =
            (0..count).map(|it| (number / 6_u32.pow(it.into()) % 6) as u8 + 1).collect();
        sums.entry(dice.iter().sum::<u8>()).or_insert((dice, 0)).1 += 1;
    }
    sums.into_values().collect()
}

fn check_odds(strike: &Strike) {
    let (three, damages) = (rolls_of(3), rolls_of(strike.dice));
    let (mut all, mut hit, mut fell, mut lost, mut least, mut most) = (0, 0, 0, 0, u8::MAX, 0);
    for (attack, attacks) in &three {
        for (defence, defences) in &three {
            for (damage, ways) in &damages {
                let [attack, defence] = [attack, defence].map(|it| it[..].try_into().unwrap());
                let verdict = strike.verdict(&Rolls { attack, defence, damage: damage.clone() });
                let ways = attacks * defences * ways;
                all += ways;
                if let Some(damage) = verdict.damage() {
                    hit += ways;
                    fell += if damage >= strike.health { ways } else { 0 };
                    lost += ways * u64::from(damage.min(strike.health));
                    (least, most) = (least.min(damage), most.max(damage));
                }
            }
        }
    }
    let odds = strike.odds();
    assert_eq!((odds.hit.ways, odds.hit.of, odds.fell.ways, odds.fell.of), (hit, all, fell, all));
    assert_eq!((odds.least, odds.most), (least, most), "{strike:?}");
    assert_eq!(u64::from(odds.mean_hundredths), 100 * lost / all);
}

#[test]
fn the_previewed_odds_are_those_found_by_going_through_every_roll() {
    let mut census = Census::default();
    each_step(|step| {
        for strike in previewed_strikes(&step) {
            check_odds(&strike);
            census.count("defended", strike.defence.is_ok());
            census.count("undefended", strike.defence.is_err());
            census.count("lethal", strike.odds().fell.ways > 0);
        }
    });
    census.expect(3, 30);
}

#[test]
fn a_blow_has_the_numbers_that_were_previewed() {
    let mut census = Census::default();
    each_step(|step| {
        for strike in previewed_strikes(&step) {
            let pair = (strike.attacker, strike.target);
            let Some(blow) = step.after.blows().find(|it| (it.attacker, it.target) == pair) else {
                assert!(step.after.truth.unit(strike.attacker).is_none(), "it was not rolled");
                continue;
            };
            let defence = strike.defence.as_ref().ok().map(|it| (it.kind, it.need()));
            assert_eq!((blow.need, blow.defence), (strike.need(), defence));
            assert_eq!(
                (blow.rolls.damage.len(), blow.plus),
                (strike.dice.into(), strike.damage.total())
            );
            assert_eq!(blow.verdict, strike.verdict(&blow.rolls));
            let left = step.after.truth.unit(strike.target).map_or(0, |unit| unit.health);
            assert_eq!(left, strike.health.saturating_sub(blow.verdict.damage().unwrap_or(0)));
            census.count("missed", blow.verdict == Verdict::Missed);
            census.count("defended", blow.verdict == Verdict::Defended);
            census.count("critical", matches!(blow.verdict, Verdict::Critical(_)));
            census.count("felled", left == 0);
        }
    });
    census.expect(4, 10);
}

#[test]
fn a_walk_keeps_to_its_previewed_route_and_never_costs_more() {
    let mut census = Census::default();
    each_step(|step| {
        let Action::Walk { unit, to } = step.action else { return };
        let (view, walker) = (step.before.view(), step.before.view().unit(unit).unwrap());
        let route = view.routes(walker).to(to).unwrap();
        let (mut steps, mut strikers) = (Vec::new(), Vec::new());
        for event in step.after.all_events() {
            match *event {
                Event::Moved { to, gait: Gait::Step, .. } => steps.push(to),
                Event::Used { unit, occasion: Occasion::Parting, .. } => strikers.push(unit),
                _ => {}
            }
        }
        assert!(route.steps.starts_with(&steps));
        assert!(strikers.iter().all(|it| route.provokes.contains(it)));
        let Some(walked) = step.after.truth.unit(unit) else { return };
        assert!(walker.points() - walked.points() <= route.cost);
        if walked.hex == to {
            assert_eq!(
                (walker.points() - walked.points(), walked.facing),
                (route.cost, route.facing)
            );
        }
        census.count("whole", walked.hex == to);
        census.count("cut short", walked.hex != to);
        census.count("struck", !strikers.is_empty());
    });
    census.expect(3, 30);
}

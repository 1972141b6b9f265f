//! Snapshots and events are all that it takes to go on with a match, or to watch one.

use std::collections::BTreeSet;

use arena_sim::Game;
use arena_tactics_rules::{Match, Report, Unit, View, Viewer};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::battle::feed;
use crate::playout::{PLAYOUTS, each_step};

fn through_toml<T: Serialize + DeserializeOwned>(value: &T) -> T {
    toml::from_str(&toml::to_string(value).unwrap()).unwrap()
}

#[test]
fn saving_and_loading_in_mid_match_changes_nothing() {
    for playout in PLAYOUTS.iter() {
        let (mut game, _) = Match::new(playout.setup.clone()).unwrap();
        let mut loaded = game.clone();
        for (number, action) in (1..).zip(&playout.actions) {
            assert_eq!(loaded.step(action), game.step(action));
            if number % 60 == 0 || number == playout.actions.len() {
                let mut setup = playout.setup.clone();
                setup.content = through_toml(&setup.content);
                let layout = through_toml(loaded.level().layout());
                loaded = Match::resume(setup, layout, through_toml(&loaded.snapshot())).unwrap();
                assert_eq!(loaded, game);
                assert_eq!(loaded.hash(), game.hash());
            }
        }
    }
}

#[test]
fn reports_read_back_as_they_were_written() {
    #[derive(Serialize, Deserialize)]
    struct Record {
        reports: Vec<Report>,
    }
    each_step(|step| {
        if step.number % 5 == 0 || step.after.game.outcome().is_some() {
            let record = Record { reports: step.after.reports.clone() };
            assert_eq!(through_toml(&record).reports, record.reports);
        }
    });
}

#[test]
fn a_view_follows_from_its_own_events_alone() {
    let mut views: Vec<View> = Vec::new();
    each_step(|step| {
        let (game, level) = (&step.after.game, step.after.game.level());
        if step.number == 0 {
            let fresh = |side| View::new(level.clone(), Viewer::Alliance(level.alliance(side)));
            views = level.sides().map(fresh).collect();
            views.iter_mut().for_each(|view| feed(view, &step.before.reports));
        }
        for (side, view) in level.sides().zip(&mut views) {
            feed(view, &step.after.reports);
            assert_eq!(view, game.view(side));
        }
    });
}

#[test]
fn the_omniscient_view_agrees_with_every_other() {
    each_step(|step| {
        let (truth, level) = (&step.after.truth, step.after.game.level());
        for side in level.sides() {
            let view = step.after.game.view(side);
            assert!(view.units_of(side).eq(truth.units_of(side)));
            for enemy in view.enemies_of(side) {
                assert_eq!(*enemy, Unit { stock: None, ..truth.unit(enemy.id).unwrap().clone() });
            }
            assert!(view.conjured().iter().all(|(hex, it)| truth.conjured().get(hex) == Some(it)));
            let alliance = level.alliance(side);
            assert!(
                view.lights().iter().eq(truth.lights().iter().filter(|it| it.alliance == alliance))
            );
            assert_eq!((view.turn(), view.outcome()), (truth.turn(), truth.outcome()));
            assert!(level.alliances().all(|it| view.marks(it) == truth.marks(it)));
            assert!(level.sides().all(|it| view.is_defeated(it) == truth.is_defeated(it)));
        }
    });
}

#[test]
fn every_unit_stands_alone_on_firm_ground_and_within_its_figures() {
    each_step(|step| {
        let (truth, mut taken) = (&step.after.truth, BTreeSet::new());
        for unit in truth.units() {
            assert!(taken.insert(unit.hex) && truth.terrain(unit.hex).cost.is_some());
            assert!((1..=unit.figures.health).contains(&unit.health), "{unit:?}");
            assert!(unit.stock.as_ref().unwrap().mana <= unit.figures.mana);
        }
    });
}

//! Undo takes back everything, and is offered only where it teaches nothing.

use arena_tactics_rules::{Action, Event, View};

use super::fog::keenness;
use crate::playout::{Census, Step, each_step, kind_and_weight};

fn is_undoable(step: &Step) -> bool {
    step.action != Action::Undo && step.after.view().check(&Action::Undo).is_ok()
}

#[test]
fn undo_restores_the_state() {
    let mut census = Census::default();
    each_step(|step| {
        if !is_undoable(&step) {
            return;
        }
        let mut undone = step.after.clone();
        undone.act(Action::Undo);
        assert_eq!(undone.truth, step.before.truth, "{}", step.action);
        assert_eq!(undone.view().legal_actions(), step.before.view().legal_actions());
        for side in undone.game.level().sides() {
            assert_eq!(undone.game.view(side).units(), step.before.game.view(side).units());
        }
        census.count(&format!("action {}", kind_and_weight(step.action).0), true);
    });
    census.expect(6, 10);
}

fn keenness_everywhere(truth: &View) -> impl Iterator<Item = i32> {
    truth.level().map().size().hexes().map(|hex| keenness(truth, truth.turn().side, hex))
}

#[test]
fn undo_is_never_offered_after_dice_or_better_sight() {
    let (mut best, mut census) = (Vec::<i32>::new(), Census::default());
    each_step(|step| {
        if step.number == 0 || step.after.game.turn() != step.before.game.turn() {
            best = keenness_everywhere(&step.after.truth).collect();
            assert!(!is_undoable(&step));
            return;
        }
        let (mut truth, mut better) = (step.before.truth.clone(), false);
        for event in step.after.all_events() {
            truth.apply(event);
            if matches!(event, Event::Moved { .. }) {
                better |= improve(&mut best, &truth);
            }
        }
        better |= improve(&mut best, &truth);
        let rolled = step.after.blows().count() > 0;
        assert!(!(is_undoable(&step) && (rolled || better)), "{}", step.action);
        census.count("dice", rolled);
        census.count("better sight", better && !rolled);
        census.count("offered", is_undoable(&step));
    });
    census.expect(3, 100);
}

/// Raises the best sight that each hex has had to what it has now, and says whether any rose.
fn improve(best: &mut [i32], truth: &View) -> bool {
    let pairs = best.iter_mut().zip(keenness_everywhere(truth));
    pairs.fold(false, |rose, (best, now)| rose | (std::mem::replace(best, now.max(*best)) < now))
}

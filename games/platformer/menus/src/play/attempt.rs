//! One go at a stage, and what is kept of it.

use arena_kit::{Cx, Play, Run, Scene, Trail, keys};
use arena_platformer_rules::{Game, Phase};
use arena_platformer_screens::View;
use arena_screen::Backdrop;
use egui::Ui;

use super::Leg;
use crate::pages::{GameOver, Results};
use crate::progress::{Deed, Record};
use crate::saves::{Ghosts, Standing};
use crate::words::complain;

/// A stage in play. Each lost life is saved in the tick that loses it, so that no way of leaving
/// gives it back.
pub struct Attempt {
    play: Play<View>,
    leg: Leg,
    ghost: Option<Trail>,
    /// The deaths that have been saved.
    deaths: u32,
    /// Whether Jump has been up, since it may be the very key that chose the stage.
    is_armed: bool,
}

impl Attempt {
    pub(crate) fn at(leg: Leg, cx: &Cx) -> Self {
        let setup = leg.setup();
        let (ghost, is_classic, ending) =
            (leg.ghost(&setup, cx), setup.lives.is_some(), leg.clone());
        let play = Play::new(View::default(), setup)
            .ghost(ghost.clone())
            .on_finish(move |run, cx| finish(&ending, run, cx));
        Self {
            play: if is_classic { play.without_rewind() } else { play },
            leg,
            ghost,
            deaths: 0,
            is_armed: false,
        }
    }

    /// The run so far.
    pub fn run(&self) -> &Run<Game> {
        self.play.run()
    }

    /// The path of the run that is raced, if any.
    pub fn ghost(&self) -> Option<&Trail> {
        self.ghost.as_ref()
    }

    fn count_lives(&mut self, cx: &mut Cx) {
        let game = self.play.run().state();
        let (Leg::Adventure(party, place), Some(lives)) = (&self.leg, game.lives) else { return };
        if game.tally.deaths > self.deaths {
            self.deaths = game.tally.deaths;
            party.note(Deed::Died(*place, lives), cx);
        } else if game.tally.deaths < self.deaths {
            // It has been restarted, with the lives that it first had.
            *self = Self { is_armed: true, ..Self::at(self.leg.clone(), cx) };
        }
    }
}

fn finish(leg: &Leg, run: &Run<Game>, cx: &mut Cx) {
    match (run.state().phase, leg) {
        (Phase::Won, _) => {
            let standing = keep(leg, run, cx);
            cx.replace(Results::of(leg.clone(), run, standing));
        }
        (Phase::Lost, Leg::Adventure(_, place)) => cx.replace(GameOver::at(*place)),
        _ => {}
    }
}

/// Saves a win. In an adventure, its time is measured against the slot's.
fn keep(leg: &Leg, run: &Run<Game>, cx: &mut Cx) -> Standing {
    let mut in_slot = None;
    if let Leg::Adventure(party, place) = leg {
        in_slot =
            Some(Standing::of(run.ticks(), party.adventure().record(*place).map(|it| it.ticks)));
        party.note(Deed::Won(*place, Record::of(run), run.state().lives), cx);
    }
    let offered =
        Ghosts::of(cx.home()).offer(run).inspect_err(|it| complain(cx, "run-unsaved", it));
    in_slot.or(offered.ok()).unwrap_or(Standing::First)
}

impl Scene for Attempt {
    fn tick(&mut self, cx: &mut Cx) {
        self.is_armed |= !cx.controls.held(keys::JUMP);
        if self.is_armed {
            self.play.tick(cx);
            self.count_lives(cx);
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.play.show(ui, cx);
        self.count_lives(cx);
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating()
    }

    fn may_close(&mut self, cx: &mut Cx) -> bool {
        self.play.may_close(cx)
    }

    fn tune(&self) -> Option<&str> {
        self.play.tune()
    }

    fn backdrop(&self) -> Backdrop {
        self.play.backdrop()
    }

    fn is_menu(&self) -> bool {
        self.play.is_menu()
    }
}

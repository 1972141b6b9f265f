//! A play-test.

use std::cell::Cell;
use std::rc::Rc;

use arena_kit::{Buttons, Play, Replay, Run};
use arena_platformer_rules::{Game, Setup};
use arena_platformer_screens::View;
use arena_screen::widgets::Button;
use arena_screen::{Backdrop, Control, Controls, Cx, Scene, icons, say};
use egui::{Align2, Area, Ui, vec2};

use crate::keys;

/// Where a play-test leaves its run, for the editor beneath it.
pub type Played = Rc<Cell<Option<Replay<Game>>>>;

/// The game as it is played, but nothing is saved, and one key goes straight back to the editor.
pub struct Trial {
    play: Play<View>,
    played: Played,
}

impl Trial {
    pub(crate) fn new(setup: Setup, played: &Played) -> Self {
        let (finished, abandoned) = (Rc::clone(played), Rc::clone(played));
        let play = Play::new(View::default(), setup)
            .without_pause_key()
            .on_abandon(move |run, _| keep(&abandoned, run))
            .on_finish(move |run, cx| {
                keep(&finished, run);
                cx.pop();
            });
        Self { play, played: Rc::clone(played) }
    }

    /// The run so far.
    pub fn run(&self) -> &Run<Game> {
        self.play.run()
    }
}

fn keep(played: &Played, run: &Run<Game>) {
    if run.ticks() > 0 {
        played.set(Some(Replay::of(run)));
    }
}

/// A key that begins a play-test ends it too, unless the player has given it to the hero.
fn ends_play(control: Control, controls: &Controls) -> bool {
    let mut theirs = Buttons::ALL.iter().flat_map(|it| controls.keys(arena_kit::keys::of(it)));
    controls.pressed(control) && !theirs.any(|key| controls.keys(control).contains(key))
}

impl Scene for Trial {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let way_back =
            Area::new(ui.scope_id().with("back")).anchor(Align2::CENTER_TOP, vec2(0.0, 10.0));
        let label = say!(cx, "windfall-edit-return", key = cx.key_name(arena_kit::keys::PAUSE));
        let button = Button::new(label).small().icon(icons::BACK);
        let is_clicked = way_back.show(ui.ctx(), |ui| button.show(ui, cx).clicked()).inner;
        let is_struck = [keys::TRY, keys::PLAY].into_iter().any(|key| ends_play(key, &cx.controls));
        if is_clicked || is_struck || cx.controls.pressed(arena_kit::keys::PAUSE) {
            keep(&self.played, self.run());
            return cx.pop();
        }
        self.play.show(ui, cx);
    }

    fn tick(&mut self, cx: &mut Cx) {
        self.play.tick(cx);
    }

    fn is_animating(&self) -> bool {
        self.play.is_animating()
    }

    fn tune(&self) -> Option<&str> {
        self.play.tune()
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Hidden
    }

    fn is_menu(&self) -> bool {
        false
    }
}

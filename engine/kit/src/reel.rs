//! A run with its screen, which is what playing and watching share.

use arena_run::{Buttons, Rules, Run, Script};
use arena_screen::Cx;
use egui::{Rect, Ui, UiBuilder};

use crate::{Canvas, Ghost, Moment, Screen};

/// How many ticks go by for each one that rewind is held.
pub(crate) const REWIND_SPEED: u32 = 2;
/// The ticks for which an ending stays in view, with its effects moving, and can still be rewound.
pub(crate) const LINGER: u32 = 90;

pub(crate) struct Reel<S: Screen> {
    pub screen: S,
    pub run: Run<S::Rules>,
    before: S::Rules,
}

impl<S: Screen> Reel<S> {
    pub fn new(mut screen: S, setup: <S::Rules as Rules>::Setup) -> Self {
        let run = Run::<S::Rules>::new(setup);
        screen.follow(&run);
        Self { screen, before: run.state().clone(), run }
    }

    /// Plays a tick. Once the game is over, only the screen's effects move.
    pub fn advance(&mut self, held: Buttons, cx: &mut Cx) {
        self.settle();
        self.run.tick(held);
        self.screen.follow(&self.run);
        self.screen.tick(self.run.state(), cx);
        for event in self.run.events() {
            self.screen.react(event, self.run.state(), cx);
        }
    }

    pub fn rewind_to(&mut self, ticks: u32) {
        self.settle();
        self.run.rewind_to(ticks);
        self.screen.forget();
        self.screen.follow(&self.run);
    }

    /// Goes back or on to the moment after so many ticks of a script, with no effects on the way.
    pub fn seek(&mut self, ticks: u32, script: &Script) {
        self.run.rewind_to(ticks);
        for tick in self.run.ticks()..ticks {
            self.run.tick(script.after(tick).unwrap_or_default());
        }
        self.settle();
        self.screen.forget();
        self.screen.follow(&self.run);
    }

    /// Leaves no motion to be drawn between ticks.
    pub fn settle(&mut self) {
        self.before.clone_from(self.run.state());
    }

    pub fn tune(&self) -> Option<&str> {
        self.screen.tune(self.run.state())
    }

    /// Draws the game as large as fits in `room`, and gives the place that it took.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        room: Rect,
        fraction: f32,
        ghost: Option<Ghost>,
    ) -> Rect {
        let (setup, now, ticks) = (self.run.setup(), self.run.state(), self.run.ticks());
        let moment = Moment { setup, now, before: &self.before, fraction, ticks, ghost };
        let picture = {
            let mut canvas = Canvas::new(ui.painter(), cx, S::SIZE, room);
            self.screen.draw(&mut canvas, &moment);
            canvas.picture()
        };
        self.screen.overlay(&mut ui.new_child(UiBuilder::new().max_rect(picture)), cx, &moment);
        picture
    }
}

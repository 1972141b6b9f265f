//! One screen of a program.

use std::any::Any;

use egui::{Ui, Vec2};

use crate::Cx;

/// One screen of a program. Scenes form a stack, and only the top one runs.
#[allow(unused_variables, reason = "the names of the parameters are documentation")]
pub trait Scene: Any {
    /// Draws the scene and answers the mouse, once a frame. `ui` fills the window.
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// Advances by a sixtieth of a second. Ticks stop when the scene is not
    /// [animating](Self::is_animating) and there is no input.
    fn tick(&mut self, cx: &mut Cx) {}

    /// Whether anything moves by itself. If not, the program sleeps until there is input.
    fn is_animating(&self) -> bool {
        false
    }

    /// Runs when the scene comes to the top: at first, and whenever the one above it is popped.
    fn enter(&mut self, cx: &mut Cx) {}

    /// Runs for every scene on the stack when the user closes the window. Save here, or return
    /// `false` to keep the window open, ask, and then [quit](Cx::quit).
    fn may_close(&mut self, cx: &mut Cx) -> bool {
        true
    }

    /// The tune to loop, or `None` for that of the scene beneath.
    fn tune(&self) -> Option<&str> {
        None
    }

    /// What is drawn behind the scene.
    fn backdrop(&self) -> Backdrop {
        Backdrop::Dimmed
    }

    /// The least room, in points, that it fits in. While it is on top, the player's interface scale
    /// zooms no further than leaves that. A scene whose layout neither shrinks nor scrolls gives
    /// [`LAYOUT_SIZE`](crate::LAYOUT_SIZE).
    fn least_room(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Whether Tab and the [`menu`](crate::menu) controls move between widgets and press them.
    /// They always do in a [dialog](crate::widgets::dialog).
    fn is_menu(&self) -> bool {
        true
    }
}

/// How the program's [backdrop](crate::Config::backdrop) shows behind a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Darkened, so that text stands out.
    Dimmed,
    /// As it was painted.
    Bright,
    /// Not at all. Such a scene fills the window, so it fades in and does not slide.
    Hidden,
}

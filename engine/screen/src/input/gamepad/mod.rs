//! Gamepads. Every one that is plugged in works the same controls.

#[cfg(target_os = "linux")]
#[path = "linux.rs"]
mod system;
#[cfg(not(target_os = "linux"))]
#[path = "others.rs"]
mod system;

use std::collections::BTreeSet;

use egui::Context;

use super::Keyboard;

/// How far a stick must lean to count as a press, and come back to count as a release, in percent.
const LEAN: [i64; 2] = [50, 35];

/// A button of a gamepad, named for its place. The left stick works the four directions too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pad {
    /// Left on the D-pad.
    Left,
    /// Right on the D-pad.
    Right,
    /// Up on the D-pad.
    Up,
    /// Down on the D-pad.
    Down,
    /// The bottom one of the four face buttons.
    South,
    /// The right face button.
    East,
    /// The left face button.
    West,
    /// The top face button.
    North,
    /// A button on the top edge.
    Shoulder,
    /// The button that pauses.
    Start,
}

/// Reports the system's gamepads to a window from now on. With none, or no right to read them,
/// nothing happens.
pub(crate) fn listen(window: Context) {
    let report = move |pad, is_down| report(&window, pad, is_down);
    #[cfg(not(target_family = "wasm"))]
    std::thread::spawn(move || system::listen(report));
    #[cfg(target_family = "wasm")]
    wasm_bindgen_futures::spawn_local(system::poll(report));
}

pub(crate) fn report(window: &Context, pad: Pad, is_down: bool) {
    window.with_plugin(|keyboard: &mut Keyboard| keyboard.pads.push((pad, is_down)));
    window.request_repaint();
}

/// What one gamepad holds down, by button and by stick, since a direction may be held by both.
#[derive(Clone, Default)]
struct Grip {
    buttons: BTreeSet<Pad>,
    stick: BTreeSet<Pad>,
}

impl Grip {
    fn press(&mut self, pad: Pad, is_down: bool) {
        _ = if is_down { self.buttons.insert(pad) } else { self.buttons.remove(&pad) };
    }

    /// `percent` runs from -100, toward the first of `ends`, to 100.
    fn lean(&mut self, ends: [Pad; 2], percent: i64) {
        for (pad, lean) in ends.into_iter().zip([-percent, percent]) {
            let is_down = lean >= LEAN[usize::from(self.stick.contains(&pad))];
            _ = if is_down { self.stick.insert(pad) } else { self.stick.remove(&pad) };
        }
    }

    /// Makes a change, and reports what goes up and then what goes down by it.
    fn change(&mut self, change: impl FnOnce(&mut Self), report: &impl Fn(Pad, bool)) {
        let before = &self.buttons | &self.stick;
        change(self);
        let after = &self.buttons | &self.stick;
        before.difference(&after).for_each(|pad| report(*pad, false));
        after.difference(&before).for_each(|pad| report(*pad, true));
    }
}

//! Gamepads through gilrs, on every system but Linux, where it would need udev's headers.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, Event, EventType, Gilrs};

use super::{Grip, Pad};

/// Returns only if the system has no way to read gamepads.
#[cfg(not(target_family = "wasm"))]
pub fn listen(report: impl Fn(Pad, bool)) {
    let Ok(mut system) = Gilrs::new() else { return };
    let mut grips = Grips::new();
    loop {
        system
            .next_event_blocking(None)
            .into_iter()
            .for_each(|it| pass_on(it, &mut grips, &report));
    }
}

/// A browser sends no events for buttons, and has to be asked.
#[cfg(target_family = "wasm")]
pub async fn poll(report: impl Fn(Pad, bool)) {
    let Ok(mut system) = Gilrs::new() else { return };
    let mut grips = Grips::new();
    loop {
        std::iter::from_fn(|| system.next_event()).for_each(|it| pass_on(it, &mut grips, &report));
        let milliseconds = if system.gamepads().next().is_some() { 8 } else { 500 };
        gloo_timers::future::TimeoutFuture::new(milliseconds).await;
    }
}

type Grips = BTreeMap<usize, Grip>;

fn pass_on(event: Event, grips: &mut Grips, report: &impl Fn(Pad, bool)) {
    grips.entry(event.id.into()).or_default().change(|it| take_in(it, event.event), report);
}

fn take_in(grip: &mut Grip, event: EventType) {
    let percent = |value: f32| (value * 100.0) as i64;
    match event {
        EventType::ButtonPressed(it, _) => {
            button(it).into_iter().for_each(|it| grip.press(it, true))
        }
        EventType::ButtonReleased(it, _) => {
            button(it).into_iter().for_each(|it| grip.press(it, false))
        }
        EventType::AxisChanged(Axis::LeftStickX, value, _) => {
            grip.lean([Pad::Left, Pad::Right], percent(value))
        }
        EventType::AxisChanged(Axis::LeftStickY, value, _) => {
            grip.lean([Pad::Down, Pad::Up], percent(value))
        }
        EventType::Disconnected => *grip = Grip::default(),
        _ => {}
    }
}

fn button(button: Button) -> Option<Pad> {
    Some(match button {
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::Shoulder,
        Button::Start => Pad::Start,
        _ => return None,
    })
}

//! Gamepads through evdev, which needs no library to build or to run.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io, thread};

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};

use super::{Grip, Pad};

/// Sony and Nintendo, whose drivers name the four buttons by their places.
const BY_PLACE: [u16; 2] = [0x054c, 0x057e];
const LOOK_EVERY: Duration = Duration::from_secs(2);

/// Never returns. Each gamepad is read on a thread of its own until it is unplugged.
pub fn listen(report: impl Fn(Pad, bool) + Clone + Send + 'static) {
    let mut known = BTreeSet::new();
    loop {
        let entries = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let devices =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("event"));
        // A path is used again for the next device, but not the time at which it was made.
        let present: BTreeSet<(PathBuf, _)> = devices
            .map(|entry| (entry.path(), entry.metadata().and_then(|it| it.modified()).ok()))
            .collect();
        known.retain(|device| present.contains(device));
        for new in &present - &known {
            // The right to read one may come a moment after it does, so a failure is tried again.
            let Ok(device) = Device::open(&new.0) else { continue };
            known.insert(new);
            if is_gamepad(&device) {
                let report = report.clone();
                thread::spawn(move || follow(device, &report));
            }
        }
        thread::sleep(LOOK_EVERY);
    }
}

fn is_gamepad(device: &Device) -> bool {
    let first_buttons = [KeyCode::BTN_SOUTH, KeyCode::BTN_TRIGGER];
    device.supported_keys().is_some_and(|keys| first_buttons.iter().any(|key| keys.contains(*key)))
}

fn follow(mut device: Device, report: &impl Fn(Pad, bool)) {
    let mut grip = Grip::default();
    let is_by_letter = !BY_PLACE.contains(&device.input_id().vendor());
    let report =
        |pad, is_down| report(if is_by_letter { as_on_an_xbox(pad) } else { pad }, is_down);
    let report = &report;
    let mut read = || -> io::Result<()> {
        let axes = device.get_absinfo()?.map(|(axis, it)| (axis, it.minimum()..=it.maximum()));
        let axes = Vec::from_iter(axes);
        loop {
            for event in device.fetch_events()? {
                grip.change(|grip| take_in(grip, event, &axes), report);
            }
        }
    };
    _ = read();
    grip.change(|grip| *grip = Grip::default(), report);
}

fn take_in(grip: &mut Grip, event: InputEvent, axes: &[(Axis, RangeInclusive<i32>)]) {
    const ACROSS: [Pad; 2] = [Pad::Left, Pad::Right];
    const ALONG: [Pad; 2] = [Pad::Up, Pad::Down];
    match event.destructure() {
        EventSummary::Key(_, key, value) => {
            button(key).into_iter().for_each(|it| grip.press(it, value != 0))
        }
        EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_HAT0X | Axis::ABS_HAT0Y), value) => {
            let [less, more] = if axis == Axis::ABS_HAT0X { ACROSS } else { ALONG };
            grip.press(less, value < 0);
            grip.press(more, value > 0);
        }
        EventSummary::AbsoluteAxis(_, axis @ (Axis::ABS_X | Axis::ABS_Y), value) => {
            let Some((_, range)) = axes.iter().find(|(known, _)| *known == axis) else { return };
            let [least, most, value] = [*range.start(), *range.end(), value].map(i64::from);
            let percent = (100 * (2 * value - least - most)).checked_div(most - least).unwrap_or(0);
            grip.lean(if axis == Axis::ABS_X { ACROSS } else { ALONG }, percent);
        }
        _ => {}
    }
}

/// Other drivers name them by letter. `BTN_X` has the number of `BTN_NORTH`, and X is on the left.
fn as_on_an_xbox(pad: Pad) -> Pad {
    match pad {
        Pad::North => Pad::West,
        Pad::West => Pad::North,
        other => other,
    }
}

/// Cheap pads call themselves joysticks, and number their buttons clockwise from the top, which is Y.
fn button(key: KeyCode) -> Option<Pad> {
    Some(match key {
        KeyCode::BTN_DPAD_LEFT => Pad::Left,
        KeyCode::BTN_DPAD_RIGHT => Pad::Right,
        KeyCode::BTN_DPAD_UP => Pad::Up,
        KeyCode::BTN_DPAD_DOWN => Pad::Down,
        KeyCode::BTN_SOUTH | KeyCode::BTN_THUMB2 => Pad::South,
        KeyCode::BTN_EAST | KeyCode::BTN_THUMB => Pad::East,
        KeyCode::BTN_WEST | KeyCode::BTN_TRIGGER => Pad::West,
        KeyCode::BTN_NORTH | KeyCode::BTN_TOP => Pad::North,
        KeyCode::BTN_TL | KeyCode::BTN_TOP2 => Pad::Shoulder,
        KeyCode::BTN_START | KeyCode::BTN_BASE4 => Pad::Start,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use evdev::EventType;

    use super::*;

    /// What is reported of some events from a pad whose stick runs from 0 to 255.
    fn reported(events: &[(EventType, u16, i32)]) -> Vec<(Pad, bool)> {
        let (mut grip, reports) = (Grip::default(), RefCell::new(Vec::new()));
        for &(kind, code, value) in events {
            let event = InputEvent::new(kind.0, code, value);
            let report = |pad, is_down| reports.borrow_mut().push((pad, is_down));
            grip.change(|grip| take_in(grip, event, &[(Axis::ABS_X, 0..=255)]), &report);
        }
        reports.into_inner()
    }

    fn stick(value: i32) -> (EventType, u16, i32) {
        (EventType::ABSOLUTE, Axis::ABS_X.0, value)
    }

    #[test]
    fn a_stick_that_trembles_at_the_threshold_presses_once() {
        assert_eq!(reported(&[128, 150, 110].map(stick)), []);
        let expected = [(Pad::Right, true), (Pad::Right, false), (Pad::Left, true)];
        assert_eq!(reported(&[195, 188, 195, 185, 0].map(stick)), expected);
    }

    #[test]
    fn a_direction_is_held_while_either_the_hat_or_the_stick_holds_it() {
        let hat = |value| (EventType::ABSOLUTE, Axis::ABS_HAT0X.0, value);
        let south = |value| (EventType::KEY, KeyCode::BTN_SOUTH.0, value);
        assert_eq!(
            reported(&[hat(-1), stick(0), hat(0), south(1), south(2), stick(128), south(0)]),
            [(Pad::Left, true), (Pad::South, true), (Pad::Left, false), (Pad::South, false)]
        );
    }
}

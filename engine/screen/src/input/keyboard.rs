//! Stands between the keyboard or a gamepad and egui, whose own keys for menus are fixed.

use std::collections::BTreeSet;

use egui::{Context, Event, Key, Modifiers, Plugin, Popup, RawInput};

use super::{Pad, menu};

/// A change in the keys, which are named for their physical position, or in a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Down(Key),
    Up(Key),
    Pad(Pad, bool),
    AllUp,
}

/// What the top scene wants of the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Keys move between widgets.
    #[default]
    Menu,
    /// Keys are for the scene alone.
    Play,
}

/// Collects strokes for the controls, and shows egui the player's menu keys as its own.
#[derive(Default)]
pub(crate) struct Keyboard {
    mode: Mode,
    pub menu_keys: Vec<(Key, Key)>,
    pub strokes: Vec<Stroke>,
    /// What gamepads have done since the last frame.
    pub pads: Vec<(Pad, bool)>,
    /// Whether a key, and not the mouse, last worked a menu.
    pub is_navigating: bool,
    /// Whether a scene that is no menu has lent the keys to its widgets.
    pub is_lent: bool,
    /// The number of the top scene. A loan ends when another comes to the top.
    scene: u64,
    /// Whether the last frame took Ctrl and a letter as a shortcut, and so not as a control.
    pub has_shortcuts: bool,
    down: BTreeSet<Key>,
}

/// What was on the screen when the keys were struck.
struct Situation {
    typing: bool,
    covered: bool,
    focused: bool,
}

impl Plugin for Keyboard {
    fn debug_name(&self) -> &'static str {
        "Keyboard"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let situation = Situation {
            typing: ctx.text_edit_focused(),
            covered: ctx.memory(|it| it.top_modal_layer().is_some()) || Popup::is_any_open(ctx),
            focused: ctx.memory(|it| it.focused().is_some()),
        };
        if situation.typing || situation.covered || self.is_lent {
            self.strokes.push(Stroke::AllUp);
        }
        input.events.retain_mut(|event| self.pass_on(event, &situation));
        self.has_shortcuts = false;
        // Unlike keys, a gamepad's buttons reach every window.
        for (pad, is_down) in std::mem::take(&mut self.pads) {
            let is_down = is_down && input.focused;
            let seen = self.pad(pad, is_down, &situation);
            input.events.extend(seen.into_iter().flat_map(tap));
        }
    }
}

impl Keyboard {
    /// Tells it which scene the next keys are for.
    pub fn serve(&mut self, scene: u64, mode: Mode) {
        self.is_lent &= mode == Mode::Play && scene == self.scene;
        (self.scene, self.mode) = (scene, mode);
    }

    /// Notes an event, rewrites it for egui, and returns whether egui should have it.
    fn pass_on(&mut self, event: &mut Event, situation: &Situation) -> bool {
        match event {
            Event::Key { key, modifiers, pressed: true, .. }
                if self.has_shortcuts && modifiers.command && (Key::A..=Key::Z).contains(key) =>
            {
                true
            }
            Event::Key { key, physical_key, pressed: true, .. } => {
                let position = physical_key.unwrap_or(*key);
                self.press(position, *key, situation).map(|seen| *key = seen).is_some()
            }
            Event::Key { key, physical_key, pressed: false, .. } => {
                let position = physical_key.unwrap_or(*key);
                self.down.remove(&position);
                self.strokes.push(Stroke::Up(position));
                *key = self.menu_key(position).unwrap_or(*key);
                true
            }
            Event::WindowFocused(false) => {
                self.down.clear();
                self.strokes.push(Stroke::AllUp);
                true
            }
            Event::PointerButton { .. } => {
                (self.is_navigating, self.is_lent) = (false, false);
                true
            }
            _ => true,
        }
    }

    /// Returns the key that egui should see, if any.
    fn press(&mut self, position: Key, meaning: Key, situation: &Situation) -> Option<Key> {
        let repeats = !self.down.insert(position);
        if situation.typing {
            self.is_navigating = false;
            return Some(meaning);
        }
        let is_for_widgets = situation.covered || self.is_lent;
        if !repeats && !is_for_widgets {
            self.strokes.push(Stroke::Down(position));
        }
        if !repeats && !situation.covered && self.menu_key(position) == Some(Key::Escape) {
            self.is_lent = false;
        }
        if self.mode == Mode::Play && !is_for_widgets {
            return (!works_widgets(meaning)).then_some(meaning);
        }
        let Some(seen) = self.menu_key(position).or((meaning == Key::Tab).then_some(Key::Tab))
        else {
            return (!works_widgets(meaning)).then_some(meaning);
        };
        self.is_navigating = true;
        match seen {
            // One long press must not run through several screens.
            Key::Enter | Key::Escape if repeats => None,
            // The first press only shows where the focus is.
            Key::Enter if !situation.focused => None,
            _ => Some(seen),
        }
    }

    /// Notes a change in a gamepad, and returns the key that egui should see tapped, if any.
    fn pad(&mut self, pad: Pad, is_down: bool, situation: &Situation) -> Option<Key> {
        let is_for_widgets = situation.typing || situation.covered;
        self.strokes.push(Stroke::Pad(pad, is_down && !is_for_widgets));
        let is_heard = is_down && (is_for_widgets || self.mode == Mode::Menu);
        let (_, seen) = menu::ALL.into_iter().find(|(it, _)| is_heard && it.pads.contains(&pad))?;
        self.is_navigating = true;
        (seen != Key::Enter || situation.focused).then_some(seen)
    }

    fn menu_key(&self, position: Key) -> Option<Key> {
        self.menu_keys.iter().find(|(key, _)| *key == position).map(|&(_, known_as)| known_as)
    }
}

fn tap(key: Key) -> [Event; 2] {
    let (physical_key, modifiers) = (None, Modifiers::NONE);
    [true, false].map(|pressed| Event::Key { key, physical_key, pressed, repeat: false, modifiers })
}

fn works_widgets(key: Key) -> bool {
    matches!(key, Key::Tab | Key::Space) || menu::ALL.iter().any(|&(_, known_as)| known_as == key)
}

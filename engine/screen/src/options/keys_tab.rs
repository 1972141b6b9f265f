//! The part of the options screen that rebinds one group of controls.

use egui::{Key, RichText, Ui};

use super::scene::{COLUMN, row};
use crate::{Control, Cx, input::KEYS_PER_CONTROL, widgets::Button};

const SLOT_NAMES: [&str; KEYS_PER_CONTROL] = ["options-first-key", "options-second-key"];

#[derive(Default)]
pub(super) struct KeysTab {
    /// The control that the next key is for, and which of its keys that will be.
    waiting: Option<(Control, usize)>,
}

impl KeysTab {
    /// Binds the key that is waited for, before anything else can act on it.
    pub fn listen(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some((control, slot)) = self.waiting else { return };
        if let Some(key) = cx.controls.captured() {
            cx.controls.forget_presses();
            if key != Key::Escape || control.defaults.contains(&key) {
                bind(cx, control, slot, key);
            }
            self.waiting = None;
        } else if ui.input(|input| input.pointer.any_pressed()) {
            self.waiting = None;
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, group: usize) {
        let controls = cx.controls.groups[group].controls.clone();
        ui.label(RichText::new(cx.text.get("options-rebind-help")).weak());
        for &control in &controls {
            row(ui, &cx.text.get(&control.message()), |ui| {
                (0..KEYS_PER_CONTROL).for_each(|slot| self.key_button(ui, cx, control, slot));
            });
        }
        row(ui, "", |ui| reset_button(ui, cx, &controls));
        cx.controls.capturing = self.waiting.is_some();
    }

    fn key_button(&mut self, ui: &mut Ui, cx: &mut Cx, control: Control, slot: usize) {
        let button = match cx.controls.keys(control).get(slot) {
            _ if self.waiting == Some((control, slot)) => {
                Button::new(cx.text.get("options-press-key")).primary()
            }
            Some(&key) => Button::new(cx.text.key_name(key)),
            None => Button::new("–"),
        };
        let purpose = cx.text.get(&control.message());
        let name = cx.text.with(SLOT_NAMES[slot], &[("control", purpose.into())]);
        let width = (COLUMN - ui.spacing().item_spacing.x) / 2.0;
        if button.small().width(width).show(ui, cx).accessible_name(name).clicked() {
            self.waiting = Some((control, slot));
        }
    }
}

fn bind(cx: &mut Cx, control: Control, slot: usize, key: Key) {
    match cx.controls.rebound(control, slot, key) {
        Ok(bindings) => {
            let other = |name: &&String| *name != control.name;
            let names = bindings.keys().chain(cx.options.keys.keys()).filter(other);
            if let Some(name) =
                names.into_iter().find(|it| bindings.get(*it) != cx.options.keys.get(*it))
            {
                let (key, owner) = (cx.text.key_name(key), cx.text.get(&format!("control-{name}")));
                let arguments = [("key", key.into()), ("control", owner.into())];
                cx.notify(cx.text.with("options-key-taken", &arguments));
            }
            cx.options.keys = bindings;
        }
        Err(owner) => {
            let (key, owner) = (cx.text.key_name(key), cx.text.get(&owner.message()));
            let arguments = [("key", key.into()), ("control", owner.into())];
            cx.notify(cx.text.with("options-key-needed", &arguments));
        }
    }
}

fn reset_button(ui: &mut Ui, cx: &mut Cx, controls: &[Control]) {
    let mut reset = cx.options.keys.clone();
    reset.retain(|name, _| controls.iter().all(|control| control.name != name));
    let pointless = (reset == cx.options.keys).then(|| cx.text.get("options-keys-are-default"));
    let button = Button::new(cx.text.get("options-reset-keys")).disabled_because(pointless);
    if button.small().width(COLUMN).show(ui, cx).clicked() {
        cx.options.keys = reset;
    }
}

//! Copying, cutting, pasting and deleting.

use arena_screen::widgets::IconButton;
use arena_screen::{Cx, Desk, forms, say};
use egui::{Context, Event, Key, Modifiers, Ui};

use super::stuff::Stuff;
use super::{Bench, Selection};
use crate::edit::{self, Clip};
use crate::{Work, keys};

/// What is held with a letter to copy, cut or paste.
pub const COMMAND: &str = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };

impl Bench {
    pub(super) fn answer_clipboard_keys(&mut self, ctx: &Context, cx: &Cx, desk: &mut Desk<Work>) {
        // A window reports these chords as events of their own.
        let is_struck = |key, is_it: fn(&Event) -> bool| {
            ctx.input_mut(|it| {
                it.consume_key(Modifiers::COMMAND, key) || it.events.iter().any(is_it)
            })
        };
        let is_cut = is_struck(Key::X, |it| *it == Event::Cut);
        if is_cut || is_struck(Key::C, |it| *it == Event::Copy) {
            self.copy(ctx, cx, desk);
        }
        if is_cut || cx.controls.pressed(keys::DELETE) {
            self.delete(desk);
        }
        if is_struck(Key::V, |it| matches!(it, Event::Paste(_))) {
            self.paste();
        }
    }

    fn copy(&mut self, ctx: &Context, cx: &Cx, desk: &Desk<Work>) {
        self.clipboard = match self.selection {
            Some(Selection::Thing(thing)) => Clip::of_thing(self.section(desk), thing),
            Some(Selection::Area(area)) => Clip::of_area(self.section(desk), area),
            None => return,
        };
        // A window reports no paste while the system's clipboard is empty.
        ctx.copy_text(say!(cx, "windfall-edit-stuff-clip"));
    }

    fn delete(&mut self, desk: &mut Desk<Work>) {
        self.errand = None;
        match self.selection.take() {
            Some(Selection::Thing(thing)) if !thing.is_start(self.section(desk)) => {
                thing.remove(self.change_section(desk));
            }
            Some(Selection::Area(area)) => edit::clear(self.change_section(desk), area),
            _ => {}
        }
    }

    /// Takes the clip in hand, to be stamped where the maker clicks.
    pub(super) fn paste(&mut self) {
        if let Some(clip) = self.clipboard.clone() {
            self.hold(Stuff::Clip(clip.into()));
        }
    }

    pub(super) fn show_clipboard_buttons(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        desk: &mut Desk<Work>,
    ) {
        let is_start = self.selected_thing().is_some_and(|it| it.is_start(self.section(desk)));
        let refusal = is_start.then(|| say!(cx, "windfall-edit-one-start"));
        let keys = [format!("{COMMAND}+C"), format!("{COMMAND}+X"), cx.key_name(keys::DELETE)];
        ui.horizontal(|ui| {
            for (deed, key) in ["copy", "cut", "delete"].into_iter().zip(keys) {
                let label = say!(cx, &format!("windfall-edit-{deed}"));
                let button = IconButton::new(format!("windfall-edit/{deed}"), label).size(38.0);
                let button = button.details(vec![forms::small(key)]);
                if button.disabled_because(refusal.clone()).show(ui, cx).clicked() {
                    if deed != "delete" {
                        self.copy(ui.ctx(), cx, desk);
                    }
                    if deed != "copy" {
                        self.delete(desk);
                    }
                }
            }
        });
    }
}

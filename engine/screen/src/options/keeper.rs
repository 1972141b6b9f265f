//! Loads the options, and applies and saves every change to them.

use std::path::{Path, PathBuf};

use egui::{Context, ViewportCommand};

use super::Options;
use crate::{Cx, Language};

const FILE: &str = "options.toml";

pub(crate) struct Keeper {
    /// `None` if a faulty file is in the way and cannot be moved.
    path: Option<PathBuf>,
    system_language: Language,
    applied: Options,
    saved: Options,
    full_screen: bool,
}

impl Keeper {
    pub fn load(cx: &mut Cx) -> Self {
        let path = cx.home().join(FILE);
        let may_save = match arena_documents::load(&path) {
            Ok(options) => {
                cx.options = options;
                true
            }
            Err(error) => error.is_not_found() || set_aside(&path, &error, cx),
        };
        let mut keeper = Self {
            path: may_save.then_some(path),
            system_language: cx.text.language(),
            applied: cx.options.clone(),
            saved: cx.options.clone(),
            full_screen: false,
        };
        keeper.apply(cx);
        keeper
    }

    pub fn keep(&mut self, ctx: &Context, cx: &mut Cx) {
        if cx.options != self.applied {
            self.apply(cx);
            ctx.request_repaint();
        }
        if cx.options.full_screen != self.full_screen {
            self.full_screen = cx.options.full_screen;
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.full_screen));
        }
        // A slider is saved when it is let go, not at every step of the way.
        if cx.options != self.saved && !ctx.input(|input| input.pointer.any_down()) {
            self.save(cx);
        }
    }

    fn apply(&mut self, cx: &mut Cx) {
        self.applied = cx.options.clone();
        let share = |percent| f32::from(percent) / 100.0;
        cx.sound.set_volumes(share(cx.options.music_volume), share(cx.options.effects_volume));
        cx.text.language = cx.options.language.unwrap_or(self.system_language);
        cx.controls.bind(cx.options.keys.clone());
    }

    fn save(&mut self, cx: &mut Cx) {
        self.saved = cx.options.clone();
        let Some(path) = &self.path else { return };
        // The file may have been spoilt since it was loaded.
        let fault = arena_documents::load::<Options>(path).err().filter(|it| !it.is_not_found());
        if fault.is_some_and(|fault| !set_aside(path, &fault, cx)) {
            self.path = None;
        } else if let Err(error) = arena_documents::save(path, &cx.options) {
            cx.notify(cx.text.with("options-unsaved", &[("cause", error.to_string().into())]));
        }
    }
}

/// Moves a faulty file out of the way, tells the player, and returns whether its name is free.
fn set_aside(path: &Path, fault: &arena_documents::Error, cx: &mut Cx) -> bool {
    let cause = ("cause", fault.to_string().into());
    let aside = arena_documents::set_aside(path);
    cx.notify(match &aside {
        Ok(aside) => {
            let file = aside.file_name().unwrap_or_default().to_string_lossy();
            cx.text.with("options-set-aside", &[cause, ("file", file.into())])
        }
        Err(_) => cx.text.with("options-unreadable", &[cause]),
    });
    aside.is_ok()
}

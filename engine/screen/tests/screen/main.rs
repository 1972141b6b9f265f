//! The crate, driven as a game and a player would drive it.
#![cfg(test)]

mod camera;
mod desk;
mod input;
mod menus;
mod options;
mod scenes;
mod sprites;
mod text;

use std::path::Path;

use arena_screen::{Config, Control, Cx, LAYOUT_SIZE, Language, Pad, Scene, Stage};
use egui::{Key, Ui, Vec2};
use egui_kittest::Harness;

type Window = Harness<'static, Stage>;

const JUMP: Control = Control::new("jump", &[Key::Space]).on_pad(&[Pad::South]);

/// A window at 60 frames a second, whose home is `home`.
fn open_in(home: &Path, scene: impl Scene) -> Window {
    open_with(home, LAYOUT_SIZE, 60.0, scene)
}

fn open_with(home: &Path, size: Vec2, hertz: f32, scene: impl Scene) -> Window {
    let config = Config::new("Test", home).controls("run", &[JUMP]);
    let stage = Stage::headless(config, Language::English, scene).unwrap();
    let builder = Harness::builder().with_size(size).with_step_dt(1.0 / hertz).with_max_steps(200);
    builder.build_ui_state(|ui, stage| stage.show(ui), stage)
}

/// A window for a test that saves nothing.
fn open(scene: impl Scene) -> Window {
    open_in(tempfile::tempdir().unwrap().path(), scene)
}

fn press(window: &mut Window, keys: &[Key]) {
    for &key in keys {
        window.key_press(key);
        window.run();
    }
}

/// A menu made of some state and a function that shows it.
struct Menu<T>(T, fn(&mut T, &mut Ui, &mut Cx));

impl<T: 'static> Scene for Menu<T> {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.1(&mut self.0, ui, cx);
    }
}

fn state<T: 'static>(window: &Window) -> &T {
    &window.state().scene::<Menu<T>>().unwrap().0
}

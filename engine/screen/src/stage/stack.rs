//! The stack of scenes, and the slide from one to the next.

use std::mem;

use super::focus::Focus;
use crate::{Cx, Scene, approach, cx::Request};

pub(super) struct Stack {
    top: Entry,
    beneath: Vec<Entry>,
    scenes_made: u64,
    /// Where the top scene is: from 1 (off to the right) or -1 (to the left) to 0 (in place).
    slide: f32,
    tune: Option<String>,
    pub has_quit: bool,
}

pub(super) struct Entry {
    pub scene: Box<dyn Scene>,
    /// Keeps the state of one scene's widgets apart from another's.
    pub number: u64,
    pub focus: Focus,
}

impl Stack {
    pub fn new(first: Box<dyn Scene>, cx: &mut Cx) -> Self {
        let top = Entry { scene: first, number: 0, focus: Focus::default() };
        let mut stack = Self {
            top,
            beneath: Vec::new(),
            scenes_made: 0,
            slide: 0.0,
            tune: None,
            has_quit: false,
        };
        stack.enter(1.0, cx);
        stack
    }

    pub fn top(&self) -> &dyn Scene {
        self.top.scene.as_ref()
    }

    pub fn top_mut(&mut self) -> &mut Entry {
        &mut self.top
    }

    pub fn tick(&mut self) {
        self.slide = approach(self.slide, 0.0);
    }

    pub fn slide(&self, tick_fraction: f32) -> f32 {
        egui::lerp(self.slide..=approach(self.slide, 0.0), tick_fraction)
    }

    pub fn is_sliding(&self) -> bool {
        self.slide != 0.0
    }

    pub fn may_close(&mut self, cx: &mut Cx) -> bool {
        let mut entries = self.beneath.iter_mut().chain([&mut self.top]).rev();
        if self.has_quit {
            return true;
        }
        let Some(depth) = entries.position(|entry| !entry.scene.may_close(cx)) else { return true };
        if mem::take(&mut cx.objector_needs_top) {
            (0..depth).for_each(|_| cx.pop());
        }
        false
    }

    /// Carries out what the scenes have asked for, and plays the tune that results.
    pub fn obey(&mut self, cx: &mut Cx) {
        while !cx.requests.is_empty() {
            let requests = mem::take(&mut cx.requests).into_iter();
            let sides: Vec<f32> = requests.filter_map(|request| self.change(request)).collect();
            if let Some(&side) = sides.last() {
                self.enter(side, cx);
            }
        }
        let tune =
            self.beneath.iter().chain([&self.top]).rev().find_map(|entry| entry.scene.tune());
        if let Some(tune) = tune.filter(|&tune| Some(tune) != self.tune.as_deref()) {
            cx.sound.play_tune(tune);
            self.tune = Some(tune.to_owned());
        }
    }

    /// Returns the side that the new top scene comes in from, if there is one.
    fn change(&mut self, request: Request) -> Option<f32> {
        match request {
            Request::Push(scene) => {
                let covered = self.swap_top(scene);
                self.beneath.push(covered);
                Some(1.0)
            }
            Request::Replace(scene) => {
                self.swap_top(scene);
                Some(1.0)
            }
            Request::Pop => {
                self.has_quit |= self.beneath.is_empty();
                self.top = self.beneath.pop()?;
                Some(-1.0)
            }
            Request::PopToFirst => {
                self.top = self.beneath.drain(..).next()?;
                Some(-1.0)
            }
            Request::Quit => {
                self.has_quit = true;
                None
            }
        }
    }

    fn swap_top(&mut self, scene: Box<dyn Scene>) -> Entry {
        self.scenes_made += 1;
        mem::replace(
            &mut self.top,
            Entry { scene, number: self.scenes_made, focus: Focus::default() },
        )
    }

    fn enter(&mut self, side: f32, cx: &mut Cx) {
        self.slide = side;
        cx.controls.forget_presses();
        self.top.scene.enter(cx);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Config, Language, OptionsScene, Sound};

    struct Unsaved;

    impl Scene for Unsaved {
        fn show(&mut self, _: &mut egui::Ui, _: &mut Cx) {}

        fn may_close(&mut self, _: &mut Cx) -> bool {
            false
        }

        fn tune(&self) -> Option<&str> {
            Some("editing")
        }
    }

    #[test]
    fn a_covered_scene_keeps_its_tune_and_its_say_in_closing() {
        let cx = &mut Cx::new(Config::new("", ""), Sound::silent(), Language::English).unwrap();
        let mut stack = Stack::new(Box::new(OptionsScene::default()), cx);
        assert!(stack.may_close(cx));
        cx.push(Unsaved);
        cx.push(OptionsScene::default());
        stack.obey(cx);
        assert_eq!((stack.may_close(cx), stack.tune.as_deref()), (false, Some("editing")));
        cx.quit();
        stack.obey(cx);
        assert!(stack.may_close(cx));
    }
}

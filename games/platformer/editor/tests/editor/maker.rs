//! Someone who uses the editor.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use arena_driver::Driver;
use arena_platformer_editor::{Editor, Work};
use arena_platformer_rules::{Element, Section, Stage};
use arena_screen::{Config, Language};
use egui::{PointerButton, Pos2};

use crate::cell;

pub struct Maker(pub Driver);

impl Maker {
    pub fn of(stage: Stage, home: &Path) -> Self {
        Self::start(Language::English, Editor::copy_of(stage), home)
    }

    pub fn start(language: Language, editor: Editor, home: &Path) -> Self {
        let config =
            arena_platformer_screens::install(arena_kit::install(Config::new("Test", home)));
        Self(Driver::speaking(language, arena_platformer_editor::install(config), editor))
    }

    pub fn editor(&self) -> &Editor {
        self.scene()
    }

    pub fn work(&self) -> &Work {
        self.editor().work().unwrap()
    }

    pub fn stage(&self) -> &Stage {
        self.work().stage()
    }

    pub fn section(&self) -> &Section {
        &self.stage().sections[self.editor().section()]
    }

    /// The first of a kind.
    pub fn the(&self, kind: &str) -> &Element {
        self.stage().elements().find(|it| it.kind.name == kind).unwrap()
    }

    pub fn point(&self, x: i32, y: i32) -> Pos2 {
        self.editor().point_of(cell(x, y))
    }

    pub fn click(&mut self, x: i32, y: i32) {
        let point = self.point(x, y);
        self.click_at(point);
    }

    pub fn stroke(&mut self, cells: &[(i32, i32)]) {
        let way = Vec::from_iter(cells.iter().map(|&(x, y)| self.point(x, y)));
        self.pull(&way);
    }

    pub fn pull(&mut self, way: &[Pos2]) {
        self.point_at(way[0]);
        self.drag(PointerButton::Primary, way);
    }
}

impl Deref for Maker {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.0
    }
}

impl DerefMut for Maker {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.0
    }
}

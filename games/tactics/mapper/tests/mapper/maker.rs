//! Someone at the map and campaign builders.

use std::path::Path;

use arena_driver::Driver;
use arena_hex::Hex;
use arena_screen::{Config, Scene};
use arena_tactics_files::Campaign;
use arena_tactics_mapper::{CampaignBuilder, MapBuilder, install};
use arena_tactics_rules::Map;
use egui::{PointerButton, Pos2};

pub fn open(home: &Path, scene: impl Scene) -> Driver {
    Driver::new(install(arena_tactics_screens::install(Config::new("Test", home))), scene)
}

pub trait Maker {
    fn map(&self) -> &Map;
    fn campaign(&self) -> &Campaign;
    fn point_of(&self, hex: Hex) -> Pos2;
    /// Jumps from each hex to the next with a button held.
    fn stroke(&mut self, button: PointerButton, way: &[Hex]);

    fn click(&mut self, hex: Hex) {
        self.stroke(PointerButton::Primary, &[hex]);
    }
}

impl Maker for Driver {
    fn map(&self) -> &Map {
        self.scene::<MapBuilder>().map().unwrap()
    }

    fn campaign(&self) -> &Campaign {
        self.scene::<CampaignBuilder>().campaign().unwrap()
    }

    fn point_of(&self, hex: Hex) -> Pos2 {
        let builder = self.try_scene::<MapBuilder>();
        builder.map_or_else(|| self.scene::<CampaignBuilder>().point_of(hex), |it| it.point_of(hex))
    }

    fn stroke(&mut self, button: PointerButton, way: &[Hex]) {
        self.drag(button, &Vec::from_iter(way.iter().map(|hex| self.point_of(*hex))));
    }
}

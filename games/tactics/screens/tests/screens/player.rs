//! Someone at the game's screens.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use arena_driver::Driver;
use arena_hex::{Hex, Size};
use arena_screen::{Config, Scene};
use arena_tactics_files::{Player, RecordedMatch};
use arena_tactics_rules::{Id, Map, Setup, Side, View, ready_teams};
use arena_tactics_screens::{Battle, RoomScene, install};
use egui::{Event, Modifiers, PointerButton, epaint::Primitive};

pub const BLUE: Side = Side::ALL[0];
pub const RED: Side = Side::ALL[1];

/// A match on a meadow of `columns`. With 8 or fewer, every hex is clear of the panels.
pub fn meadow(columns: i32, players: [Player; 2]) -> RecordedMatch {
    let size = Size::new(columns as usize, 5).unwrap();
    let mut map = Map::filled("Meadow", size, Id::new("open").unwrap());
    map.starts = vec![Hex::from_cell(0, 2), Hex::from_cell(columns - 1, 2)];
    let teams = ["company", "wolves"].map(|id| ready_teams()[id].clone());
    RecordedMatch::start(Setup::free_for_all(map, teams, 1.into()), players.into()).unwrap()
}

/// The files in one folder of `home`.
pub fn files(home: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(home.join(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

pub fn open(home: &Path, scene: impl Scene) -> Driver {
    Driver::new(install(Config::new("Test", home)), scene)
}

pub fn fight(home: &Path, game: RecordedMatch) -> Driver {
    open(home, Battle::new(game, None, home))
}

pub trait AtTheBoard {
    /// The battle on the screen, whether on this machine or in a room.
    fn shown_battle(&self) -> Option<&Battle>;
    fn view(&self) -> &View;
    fn point_at_hex(&mut self, hex: Hex);
    fn click(&mut self, hex: Hex);
    /// Clicks, and does not wait.
    fn press_on(&mut self, hex: Hex);
    /// The place and colour of every corner of everything in the last frame.
    fn outline(&self) -> BTreeSet<(u32, u32, [u8; 4])>;
}

impl AtTheBoard for Driver {
    fn shown_battle(&self) -> Option<&Battle> {
        self.try_scene().or_else(|| self.try_scene::<RoomScene>()?.battle())
    }

    fn view(&self) -> &View {
        self.shown_battle().unwrap().view()
    }

    fn point_at_hex(&mut self, hex: Hex) {
        self.point_at(self.shown_battle().unwrap().point_of(hex));
    }

    fn click(&mut self, hex: Hex) {
        self.point_at_hex(hex);
        self.press_on(hex);
        self.0.run();
    }

    fn press_on(&mut self, hex: Hex) {
        let (pos, button) = (self.shown_battle().unwrap().point_of(hex), PointerButton::Primary);
        for pressed in [true, false] {
            self.0.event(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
        }
    }

    fn outline(&self) -> BTreeSet<(u32, u32, [u8; 4])> {
        let output = self.0.output();
        let meshes = self.0.ctx.tessellate(output.shapes.clone(), output.pixels_per_point);
        let corners = meshes.into_iter().flat_map(|clipped| match clipped.primitive {
            Primitive::Mesh(mesh) => mesh.vertices,
            _ => Vec::new(),
        });
        corners.map(|it| (it.pos.x.to_bits(), it.pos.y.to_bits(), it.color.to_array())).collect()
    }
}

//! Choosing a map, from the built-in ones and the player's own.

use std::sync::Arc;

use arena_screen::Cx;
use arena_tactics_files::{Shelf, built_in_maps, load_map};
use arena_tactics_rules::Map;
use egui::{Ui, Vec2};

use super::MapPreview;
use crate::{hud, words};

#[derive(Default)]
pub struct MapPicker {
    /// The player's own and then the built-in ones, read when first shown.
    entries: Option<Vec<Entry>>,
    preview: Option<MapPreview>,
}

struct Entry {
    name: String,
    /// A file that cannot be played is listed too, so that picking it can say why.
    map: Result<Arc<Map>, String>,
}

impl MapPicker {
    /// Gives the map that the player picks in place of `current`.
    pub fn show_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        current: &Arc<Map>,
        width: f32,
    ) -> Option<Arc<Map>> {
        let entries = self.entries.get_or_insert_with(|| entries(cx));
        let name = |choice: Option<usize>| match choice {
            None => words::map_named(cx, &current.name),
            Some(index) => entries[index].name.clone(),
        };
        let mut choice = None;
        hud::pick(
            ui,
            say!(cx, "setup-map"),
            width,
            &mut choice,
            (0..entries.len()).map(Some),
            name,
        );
        entries[choice?].map.clone().map_err(|fault| cx.notify(fault)).ok()
    }

    /// Shows a map, with the starts of the first `sides`.
    pub fn show_preview(&mut self, ui: &mut Ui, cx: &Cx, map: &Arc<Map>, sides: usize, size: Vec2) {
        self.preview.take_if(|shown| !Arc::ptr_eq(shown.map(), map));
        self.preview.get_or_insert_with(|| MapPreview::new(map.clone())).show(ui, cx, sides, size);
    }
}

fn entries(cx: &Cx) -> Vec<Entry> {
    let own = Shelf::Maps.files(cx.home()).into_iter().map(|(_, path)| {
        let map = load_map(&path);
        let file = || path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = map.as_ref().map_or_else(|_| file(), |map| map.name.clone());
        let name = say!(cx, "setup-own-map", name = name);
        Entry { name, map: map.map(Arc::new).map_err(|fault| fault.to_string()) }
    });
    let built_in = built_in_maps()
        .iter()
        .map(|(_, map)| Entry { name: words::map_named(cx, &map.name), map: Ok(map.clone()) });
    own.chain(built_in).collect()
}

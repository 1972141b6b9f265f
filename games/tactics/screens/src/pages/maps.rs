//! Choosing a map, from the built-in ones and the player's own.

use std::path::PathBuf;
use std::sync::Arc;

use arena_screen::Cx;
use arena_tactics_files::{built_in_maps, load_map};
use arena_tactics_rules::Map;
use egui::{Ui, Vec2};

use super::preview::Preview;
use crate::{hud, words};
use arena_tactics_files::Shelf;

#[derive(Default)]
pub struct MapPicker {
    /// Listed when first shown.
    own: Option<Vec<PathBuf>>,
    preview: Option<(Arc<Map>, Preview)>,
}

#[derive(Clone, PartialEq)]
enum Choice<'a> {
    Current,
    BuiltIn(&'a Arc<Map>),
    File(&'a PathBuf),
}

impl MapPicker {
    /// Gives the map that the player picks in place of `current`. A file is read only then.
    pub fn show_list(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        current: &Arc<Map>,
        width: f32,
    ) -> Option<Arc<Map>> {
        let own = self.own.get_or_insert_with(|| {
            let mut paths: Vec<_> =
                Shelf::Maps.files(cx.home()).into_iter().map(|(_, path)| path).collect();
            paths.sort();
            paths
        });
        let name = |choice| match choice {
            Choice::Current => words::map_named(cx, &current.name),
            Choice::BuiltIn(map) => words::map_named(cx, &map.name),
            Choice::File(path) => {
                path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
            }
        };
        let choices = built_in_maps()
            .iter()
            .map(|(_, map)| Choice::BuiltIn(map))
            .chain(own.iter().map(Choice::File));
        let mut choice = Choice::Current;
        hud::pick(ui, say!(cx, "setup-map"), width, &mut choice, choices, name);
        match choice {
            Choice::Current => None,
            Choice::BuiltIn(map) => Some(map.clone()),
            Choice::File(path) => {
                load_map(path).map_err(|fault| cx.notify(fault.to_string())).ok().map(Arc::new)
            }
        }
    }

    /// Shows a map, with the starts of the first `sides`.
    pub fn show_preview(&mut self, ui: &mut Ui, cx: &Cx, map: &Arc<Map>, sides: usize, size: Vec2) {
        self.preview.take_if(|(shown, _)| !Arc::ptr_eq(shown, map));
        let (_, preview) = self.preview.get_or_insert_with(|| (map.clone(), Preview::default()));
        preview.show(ui, cx, map, sides, size);
    }
}

//! Keeping the host's map.

use std::sync::Arc;

use arena_documents::{Error, write_new};
use arena_screen::Cx;
use arena_screen::widgets::Button;
use arena_tactics_files::{Shelf, built_in_maps, map_text, parse_map};
use arena_tactics_rules::Map;
use egui::Ui;

/// The room's map, and whether the player has one like it.
#[derive(Default)]
pub struct Keepsake(Option<(Arc<Map>, bool)>);

impl Keepsake {
    /// A button, while the map is one that the player does not have.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx, map: &Arc<Map>, width: f32) {
        self.0.take_if(|(known, _)| !Arc::ptr_eq(known, map));
        let (_, is_owned) = self.0.get_or_insert_with(|| (map.clone(), is_owned(cx, map)));
        let button = Button::new(say!(cx, "keep-map")).small().width(width);
        if !*is_owned && button.show(ui, cx).clicked() {
            let kept = keep(cx, map);
            *is_owned = kept.is_ok();
            cx.notify(kept.map_or_else(|fault| fault.to_string(), |()| say!(cx, "keep-map.done")));
        }
    }
}

fn is_owned(cx: &Cx, map: &Arc<Map>) -> bool {
    built_in_maps().iter().any(|(_, own)| own == map)
        || Shelf::Maps.read(cx.home(), parse_map).0.iter().any(|own| own.value == **map)
}

fn keep(cx: &Cx, map: &Map) -> Result<(), Error> {
    write_new(&Shelf::Maps.folder(cx.home()), &map.name, &map_text(map)?).map(drop)
}

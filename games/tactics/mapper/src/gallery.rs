//! A dialog of maps to start from.

use std::path::PathBuf;
use std::sync::Arc;

use arena_screen::palette::{GOLD, WHITE};
use arena_screen::widgets::{self, Button};
use arena_screen::{Cx, icons};
use arena_tactics_files::{Shelf, built_in_campaign, built_in_maps, parse_map};
use arena_tactics_rules::Map;
use arena_tactics_screens::{MapPreview, hud, say, words};
use egui::{Label, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::forms;

const COLUMNS: usize = 4;

/// A blank map, the player's own, and those that come with the game.
pub struct Gallery {
    /// Each with the id of its heading.
    shelves: Vec<(&'static str, Vec<Exhibit>)>,
}

struct Exhibit {
    origin: Origin,
    preview: MapPreview,
}

enum Origin {
    Blank,
    BuiltIn,
    File(PathBuf),
}

/// How a [`Gallery`] ended.
pub enum Picked {
    Blank(Map),
    /// A map that comes with the game, under its name in the player's language.
    Copy(Map),
    File(PathBuf),
    /// The player wants a file from elsewhere.
    Browse,
    Nothing,
}

impl Gallery {
    pub fn new(blank: Map, cx: &mut Cx) -> Self {
        let exhibit = |map: Arc<Map>, origin| Exhibit { origin, preview: MapPreview::new(map) };
        let (own, faults) = Shelf::Maps.read(cx.home(), parse_map);
        faults.iter().take(1).for_each(|fault| cx.notify(fault.to_string()));
        let own = own.into_iter().map(|it| exhibit(it.value.into(), Origin::File(it.path)));
        let own = [exhibit(blank.into(), Origin::Blank)].into_iter().chain(own).collect();
        let skirmishes =
            built_in_maps().iter().map(|(_, map)| exhibit(map.clone(), Origin::BuiltIn));
        let battles =
            built_in_campaign().chapters.iter().map(|it| exhibit(it.map.clone(), Origin::BuiltIn));
        let shelves = vec![
            ("mapper-gallery-own", own),
            ("mapper-gallery-built-in", skirmishes.collect()),
            ("mapper-gallery-campaign", battles.collect()),
        ];
        Self { shelves }
    }

    /// `None` is no answer yet.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx, title: &str) -> Option<Picked> {
        let shown = widgets::wide_dialog(ui, cx, title, 960.0, |ui, cx| {
            let mut picked = None;
            let height = ui.ctx().content_rect().height() - 230.0;
            forms::scrolling(ui, "gallery", height, |ui| {
                for (heading, exhibits) in &mut self.shelves {
                    forms::title(ui, say!(cx, heading));
                    let clicked =
                        forms::grid(ui, COLUMNS, 0..exhibits.len(), |ui, index, width| {
                            exhibits[*index].show(ui, cx, width)
                        });
                    picked = picked.take().or(clicked.map(|index| exhibits[index].picked(cx)));
                }
            });
            ui.horizontal(|ui| {
                let browse = Button::new(say!(cx, "mapper-browse")).icon(icons::OPEN).show(ui, cx);
                let cancel = Button::new(say!(cx, "desk-cancel")).show(ui, cx);
                let other = browse.clicked().then_some(Picked::Browse);
                picked.or(other).or(cancel.clicked().then_some(Picked::Nothing))
            })
        });
        shown.inner.inner.or(shown.back.then_some(Picked::Nothing))
    }
}

impl Exhibit {
    fn name(&self, cx: &Cx) -> String {
        let name = &self.preview.map().name;
        match self.origin {
            Origin::Blank => say!(cx, "mapper-blank-map"),
            Origin::BuiltIn => words::map_named(cx, name),
            Origin::File(_) => name.clone(),
        }
    }

    fn picked(&self, cx: &Cx) -> Picked {
        let mut map = Map::clone(self.preview.map());
        match &self.origin {
            Origin::Blank => Picked::Blank(map),
            Origin::BuiltIn => {
                map.name = self.name(cx);
                Picked::Copy(map)
            }
            Origin::File(path) => Picked::File(path.clone()),
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &Cx, width: f32) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 156.0), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name(cx)));
        if ui.is_rect_visible(rect) {
            let inside = egui::UiBuilder::new().max_rect(rect.shrink(4.0));
            let ui = &mut ui.new_child(inside.layout(egui::Layout::top_down(egui::Align::Center)));
            ui.spacing_mut().item_spacing.y = 2.0;
            let sides = self.preview.map().starts.len();
            self.preview.show(ui, cx, sides, vec2(width - 8.0, 124.0));
            ui.add(Label::new(hud::strong(self.name(cx), 15.0, WHITE)).truncate());
        }
        if response.contains_pointer() || response.has_focus() {
            ui.painter().rect_stroke(rect, 12, (2.0, GOLD), StrokeKind::Inside);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }
}

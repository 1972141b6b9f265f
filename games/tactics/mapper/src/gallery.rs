//! A dialog of maps to start from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use arena_documents::{Draft, Error};
use arena_screen::palette::{GOLD, WHITE};
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button, IconButton};
use arena_screen::{Cx, icons};
use arena_system::fs;
use arena_tactics_files::{Shelf, built_in_campaign, built_in_maps, parse_map};
use arena_tactics_rules::{Character, Map};
use arena_tactics_screens::{MapPreview, say, words};
use egui::{Label, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use crate::{MapWork, forms};

const COLUMNS: usize = 4;

/// A blank map, the player's own, and those that come with the game.
pub struct Gallery {
    /// Each with the id of its heading.
    shelves: Vec<(&'static str, Vec<Exhibit>)>,
    /// The name and file of the map whose deletion is being asked about.
    doomed: Option<(String, PathBuf)>,
}

/// What can be done to one of the player's own maps without opening it.
enum Errand {
    Duplicate(PathBuf),
    Delete(String, PathBuf),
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
        Self { shelves, doomed: None }
    }

    /// Reads the player's maps again after a change to them, and tells of any trouble.
    fn restock(&mut self, change: Result<(), impl ToString>, cx: &mut Cx) {
        change.unwrap_or_else(|fault| cx.notify(fault.to_string()));
        let blank = Map::clone(self.shelves[0].1[0].preview.map());
        *self = Self::new(blank, cx);
    }

    fn confirm_deletion(&mut self, ui: &Ui, cx: &mut Cx, name: String, path: PathBuf) {
        let title = say!(cx, "mapper-delete-question", name = name.as_str());
        let answers = [(false, say!(cx, "mapper-keep")), (true, say!(cx, "delete"))];
        let shown = widgets::question(ui, cx, &title, &say!(cx, "delete-warning"), answers);
        match shown.inner {
            Some(true) => self.restock(fs::remove_file(path), cx),
            None if !shown.back => self.doomed = Some((name, path)),
            _ => {}
        }
    }

    /// `None` is no answer yet.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx, title: &str) -> Option<Picked> {
        if let Some((name, path)) = self.doomed.take() {
            self.confirm_deletion(ui, cx, name, path);
            return None;
        }
        let mut errand = None;
        let shown = widgets::wide_dialog(ui, cx, title, 960.0, |ui, cx| {
            let mut picked = None;
            let height = ui.ctx().content_rect().height() - 230.0;
            forms::scrolling(ui, "gallery", height, |ui| {
                for (heading, exhibits) in &mut self.shelves {
                    forms::title(ui, say!(cx, heading));
                    let clicked =
                        forms::grid(ui, COLUMNS, 0..exhibits.len(), |ui, index, width| {
                            exhibits[*index].show(ui, cx, width, &mut errand)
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
        match errand {
            Some(Errand::Duplicate(path)) => self.restock(duplicate(&path, cx), cx),
            Some(Errand::Delete(name, path)) => self.doomed = Some((name, path)),
            None => {}
        }
        shown.inner.inner.or(shown.back.then_some(Picked::Nothing))
    }
}

/// What a copy of something is called. The end of a long name makes way.
pub fn copy_name(cx: &Cx, name: &str) -> String {
    let named = |name: String| say!(cx, "mapper-copy-of", name = name);
    let room = Character::MAX_NAME.saturating_sub(named(String::new()).chars().count());
    named(name.chars().take(room).collect())
}

fn duplicate(path: &Path, cx: &Cx) -> Result<(), Error> {
    let mut draft = Draft::<MapWork>::open(cx.home(), path)?;
    draft.edit().0.name = copy_name(cx, &draft.value().0.name);
    draft.save_copy().map(drop)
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

    /// The buttons at the corner of one of the player's own.
    fn show_errands(&self, ui: &mut Ui, cx: &mut Cx, rect: egui::Rect) -> Option<Errand> {
        let Origin::File(path) = &self.origin else { return None };
        let corner = egui::UiBuilder::new().max_rect(rect.shrink(8.0));
        let ui = &mut ui.new_child(corner.layout(egui::Layout::right_to_left(egui::Align::Min)));
        ui.spacing_mut().item_spacing.x = 2.0;
        let (name, mut asked) = (self.name(cx), None);
        for (errand, icon, message) in [
            (Errand::Delete(name.clone(), path.clone()), "icon/trash", "mapper-discard"),
            (Errand::Duplicate(path.clone()), "icon/copy", "mapper-duplicate"),
        ] {
            let button = IconButton::new(icon, say!(cx, message, name = name.as_str())).size(32.0);
            asked = button.show(ui, cx).clicked().then_some(errand).or(asked);
        }
        asked
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        width: f32,
        errand: &mut Option<Errand>,
    ) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 156.0), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.name(cx)));
        if ui.is_rect_visible(rect) {
            let inside = egui::UiBuilder::new().max_rect(rect.shrink(4.0));
            let ui = &mut ui.new_child(inside.layout(egui::Layout::top_down(egui::Align::Center)));
            ui.spacing_mut().item_spacing.y = 2.0;
            let sides = self.preview.map().starts.len();
            self.preview.show(ui, cx, sides, vec2(width - 8.0, 124.0));
            ui.add(Label::new(strong(self.name(cx), 15.0, WHITE)).truncate());
        }
        *errand = self.show_errands(ui, cx, rect).or(errand.take());
        if response.contains_pointer() || response.has_focus() {
            ui.painter().rect_stroke(rect, 12, (2.0, GOLD), StrokeKind::Inside);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }
}

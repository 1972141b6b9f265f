//! Draws the file dialog.

use std::path::{Path, PathBuf};

use arena_system::{IN_BROWSER, page};
use egui::{
    Align2, Color32, Frame, Key, Label, Margin, Rect, Response, RichText, Role, ScrollArea, Sense,
    TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::{
    FileAnswer, FileDialog,
    listing::{self, MOST_ENTRIES},
};
use crate::{
    Cx, icons,
    palette::{GOLD, INK, MIST, NIGHT, SLATE, WHITE},
    theme,
    widgets::{Button, IconButton},
};

pub(super) const WIDTH: f32 = 780.0;
const PLACES_WIDTH: f32 = 190.0;
const BUTTON_WIDTH: f32 = 120.0;
const ROW: f32 = 32.0;
const LONGEST_PATH_SHOWN: usize = 80;

impl FileDialog {
    pub(super) fn view(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<FileAnswer> {
        let height = (ui.ctx().content_rect().height() - 320.0).clamp(3.0 * ROW, 11.0 * ROW);
        self.whereabouts(ui, cx);
        let picked = ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(PLACES_WIDTH, height), |ui| ui.vertical(|ui| self.places(ui, cx)));
            let well = Frame::new().fill(INK).corner_radius(theme::RADIUS).inner_margin(6);
            let list = |ui: &mut Ui| {
                ui.set_width(ui.available_width());
                ui.set_height(height);
                self.entries(ui, cx)
            };
            well.show(ui, |ui| ui.vertical(list).inner).inner
        });
        self.remark(ui, cx);
        let answer = ui.horizontal(|ui| self.footer(ui, cx)).inner;
        answer.or_else(|| self.choose(picked.inner?, &cx.text))
    }

    fn whereabouts(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.horizontal(|ui| {
            let parent = self.folder.parent().map(Path::to_owned);
            let up = IconButton::new(icons::UP, cx.text.get("files-up"))
                .size(36.0)
                .disabled_because(parent.is_none().then(|| cx.text.get("files-at-top")));
            if let (true, Some(parent)) = (up.show(ui, cx).clicked(), parent) {
                self.go_to(parent);
            }
            ui.add(Label::new(RichText::new(tail(&self.folder)).color(MIST)).truncate());
        });
    }

    fn places(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (id, folder) in self.places.clone() {
            if row(ui, cx, icons::FOLDER, &cx.text.get(id), folder == self.folder).clicked() {
                self.go_to(folder);
            }
        }
        if IN_BROWSER {
            ui.add_space(12.0);
            let upload = Button::new(cx.text.get("files-upload")).small().icon(icons::OPEN);
            if upload.primary().width(PLACES_WIDTH).show(ui, cx).clicked() {
                page::ask_for_uploads();
            }
        }
    }

    /// Returns a file that has been picked a second time.
    fn entries(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<PathBuf> {
        let entries = match &self.listing {
            Ok(listing) if !listing.entries.is_empty() => &listing.entries,
            other => {
                let id = if other.is_ok() { "files-none" } else { "files-unreadable" };
                ui.centered_and_justified(|ui| ui.weak(cx.text.get(id)));
                return None;
            }
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut clicked = None;
        let area = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
        area.show_rows(ui, ROW, entries.len(), |ui, rows| {
            for entry in entries.get(rows).unwrap_or_default() {
                let name = entry.name.to_string_lossy();
                let icon = if entry.is_folder { icons::FOLDER } else { icons::FILE };
                let response = row(ui, cx, icon, &name, name == self.typed);
                // The second click of a double click on a folder lands on whatever is inside it.
                if response.clicked() && (!response.double_clicked() || name == self.typed) {
                    clicked = Some((self.folder.join(&entry.name), entry.is_folder));
                }
            }
        });
        let (path, is_folder) = clicked?;
        if is_folder {
            self.go_to(path);
            return None;
        }
        self.complaint = None;
        let before = std::mem::replace(&mut self.typed, super::file_name(&path));
        (before == self.typed).then_some(path)
    }

    fn remark(&self, ui: &mut Ui, cx: &Cx) {
        let remark = match (&self.complaint, &self.listing) {
            (Some(complaint), _) => RichText::new(complaint).color(ui.visuals().warn_fg_color),
            (None, Ok(listing)) if listing.is_cut_short => {
                cx.text.with("files-too-many", &[("most", MOST_ENTRIES.into())]).into()
            }
            _ => {
                let kinds = self.extensions.iter().filter(|it| !it.is_empty());
                let kinds: Vec<_> = kinds.map(|it| format!("*.{it}")).collect();
                RichText::new(kinds.join("  ")).color(MIST)
            }
        };
        ui.add(Label::new(remark.size(14.0)).truncate());
    }

    fn footer(&mut self, ui: &mut Ui, cx: &mut Cx) -> Option<FileAnswer> {
        let label = cx.text.get("files-name");
        let width = ui.available_width() - 2.0 * (BUTTON_WIDTH + ui.spacing().item_spacing.x);
        let field = TextEdit::singleline(&mut self.typed).hint_text(&label).char_limit(4096);
        let field = ui.add_sized([width, 38.0], field.margin(Margin::symmetric(10, 8)));
        let field = field.accessible_name(label);
        let was_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.changed() {
            self.complaint = None;
        }

        let is_blank = self.typed.trim().is_empty();
        let button = |cx: &Cx, id| Button::new(cx.text.get(id)).small().width(BUTTON_WIDTH);
        let accept = button(cx, if self.is_saving { "files-save" } else { "files-open" })
            .primary()
            .disabled_because(is_blank.then(|| cx.text.get("files-no-name")));
        let is_accepted = accept.show(ui, cx).clicked() || (was_entered && !is_blank);
        if button(cx, "desk-cancel").show(ui, cx).clicked() {
            return Some(FileAnswer::Cancelled);
        }
        let path = is_accepted.then(|| listing::resolve(&self.typed, &self.folder))?;
        self.choose(path, &cx.text)
    }
}

fn row(ui: &mut Ui, cx: &Cx, icon: &str, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    let painter = ui.painter_at(rect);
    if is_chosen || response.hovered() {
        painter.rect_filled(
            rect,
            6,
            if is_chosen { SLATE } else { NIGHT.lerp_to_gamma(SLATE, 0.4) },
        );
    }
    let picture = Rect::from_center_size(rect.left_center() + vec2(18.0, 0.0), Vec2::splat(24.0));
    cx.atlas.paint(&painter, icon, picture, Color32::WHITE);
    let (start, colour) =
        (rect.left_center() + vec2(38.0, 0.0), if is_chosen { GOLD } else { WHITE });
    painter.text(start, Align2::LEFT_CENTER, name, theme::regular(16.0), colour);
    if response.gained_focus() {
        ui.scroll_to_rect(rect.expand(ROW), None);
    }
    response
}

/// The end of a long path, which says more than its start.
fn tail(path: &Path) -> String {
    let whole = path.display().to_string();
    match whole.char_indices().nth_back(LONGEST_PATH_SHOWN) {
        Some((start, _)) => format!("…{}", &whole[start..]),
        None => whole,
    }
}

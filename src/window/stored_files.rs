//! The page that does in a browser what a file manager does on a desktop.

use std::path::{Path, PathBuf};

use arena_documents::{Overwrite, Source};
use arena_screen::forms::small;
use arena_screen::widgets::{Button, Page};
use arena_screen::{Cx, Scene, say};
use arena_system::{fs, page};
use arena_tactics_screens::hud;
use egui::{Align, Label, Layout, ScrollArea, Ui};

const ROW: f32 = 40.0;

/// Everything that the browser keeps, to download or delete.
#[derive(Default)]
pub struct StoredFiles {
    /// With their sizes in bytes.
    files: Vec<(PathBuf, u64)>,
    /// The file that the player is being asked about deleting.
    doomed: Option<PathBuf>,
}

impl StoredFiles {
    fn show_files(&mut self, ui: &mut Ui, cx: &mut Cx) {
        ui.label(say!(cx, "files.about", address = page::origin().unwrap_or_default()));
        if self.files.is_empty() {
            ui.add_sized([ui.available_width(), 120.0], Label::new(say!(cx, "files-empty")));
        }
        ScrollArea::vertical().max_height(420.0).show_rows(
            ui,
            ROW,
            self.files.len(),
            |ui, rows| {
                for (path, bytes) in &self.files[rows] {
                    if ui.horizontal(|ui| show_file(ui, cx, path, *bytes)).inner {
                        self.doomed = Some(path.clone());
                    }
                }
            },
        );
    }

    fn ask_about_deleting(&mut self, ui: &Ui, cx: &mut Cx) {
        let Some(path) = self.doomed.take() else { return };
        match hud::ask(ui, cx, "delete", say!(cx, "files-delete", file = name(&path, cx))) {
            Some(true) => {
                fs::remove_file(path).unwrap_or_else(|fault| cx.notify(fault.to_string()));
                self.enter(cx);
            }
            Some(false) => {}
            None => self.doomed = Some(path),
        }
    }
}

/// Says whether Delete was pressed.
fn show_file(ui: &mut Ui, cx: &mut Cx, path: &Path, bytes: u64) -> bool {
    ui.set_height(ROW);
    let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let deletes = Button::new(say!(cx, "delete")).small().show(ui, cx).clicked();
        if Button::new(say!(cx, "files-download")).small().show(ui, cx).clicked() {
            download(path).unwrap_or_else(|fault| cx.notify(fault.to_string()));
        }
        ui.label(small(format!("{} kB", bytes.div_ceil(1000))));
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(name(path, cx)).truncate());
        });
        deletes
    });
    row.inner
}

fn name(path: &Path, cx: &Cx) -> String {
    path.strip_prefix(cx.home()).unwrap_or(path).display().to_string()
}

fn download(path: &Path) -> Result<(), arena_documents::Error> {
    let copy = Path::new(fs::DOWNLOADS).join(path.file_name().unwrap_or_default());
    arena_documents::write(&copy, Source::read(path)?.text(), Overwrite::Allow)
}

impl Scene for StoredFiles {
    fn enter(&mut self, cx: &mut Cx) {
        let sized = |path: PathBuf| fs::metadata(&path).ok().map(|it| (path, it.len()));
        self.files = fs::files_under(cx.home()).into_iter().filter_map(sized).collect();
        self.files.sort();
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if Page::new(say!(cx, "files"))
            .width(900.0)
            .show(ui, cx, |ui, cx| self.show_files(ui, cx))
            .back
        {
            cx.pop();
        }
        self.ask_about_deleting(ui, cx);
    }
}

//! The questions that the shelf asks, and its reports.

use std::path::{Path, PathBuf};

use arena_documents::{Source, slug, write};
use arena_kit::Cx;
use arena_kit::palette::{LIME, MIST, ORANGE, SAND};
use arena_platformer_editor::note_in_words;
use arena_screen::theme::strong;
use arena_screen::widgets::{self, Button};
use arena_screen::{FileAnswer, FileDialog, forms, say};
use egui::{Label, RichText, Ui};

use super::card::WARNING;
use super::receive::Receipt;
use super::store::{Store, cause};
use crate::words::complain;

pub enum Dialog {
    Import(FileDialog),
    /// Where to copy this file to.
    Export(FileDialog, PathBuf),
    /// Where this file is.
    Place(PathBuf),
    Delete {
        path: PathBuf,
        name: String,
    },
    Report(Vec<Receipt>),
    /// Whether to give up the world in the making.
    Abandon {
        quits: bool,
    },
}

/// What is left for the page to do when a dialog closes.
pub enum Answer {
    Nothing,
    Receive(PathBuf),
    Delete(PathBuf),
    Abandon,
}

impl Dialog {
    /// It lists every file, as those of Super Bombinhas have no extension.
    pub fn import(cx: &Cx) -> Self {
        let (title, folder) =
            (cx.text.get("windfall-shelf-import-title"), Store::of(cx.home()).own());
        Self::Import(FileDialog::open(title, &folder, &[]).starting_in_documents())
    }

    pub fn export(cx: &Cx, path: &Path, name: &str) -> Self {
        let (title, file) = (cx.text.get("desk-export-title"), format!("{}.toml", slug(name)));
        let dialog = FileDialog::save_as(title, cx.home(), &file).starting_in_documents();
        Self::Export(dialog, path.to_owned())
    }

    /// `None` is no answer yet.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> Option<Answer> {
        match self {
            Self::Import(dialog) => Some(match dialog.show(ui, cx)? {
                FileAnswer::Chosen { path, .. } => Answer::Receive(path),
                FileAnswer::Cancelled => Answer::Nothing,
            }),
            Self::Export(dialog, from) => {
                export(from, dialog.show(ui, cx)?, cx);
                Some(Answer::Nothing)
            }
            Self::Place(path) => {
                let (title, place) = (cx.text.get("windfall-shelf-where"), path.to_string_lossy());
                if confirm(ui, cx, title, &place, ["desk-close", "windfall-shelf-copy-path"])? {
                    ui.ctx().copy_text(place.into_owned());
                }
                Some(Answer::Nothing)
            }
            Self::Delete { path, name } => {
                let (title, trash) =
                    (cx.text.get("windfall-delete"), Store::of(cx.home()).trash_for(path));
                let (name, folder) = (name.as_str(), trash.to_string_lossy());
                let message = say!(cx, "windfall-shelf-delete", name = name, folder = folder);
                let is_sure =
                    confirm(ui, cx, title, &message, ["windfall-keep", "windfall-shelf-to-trash"])?;
                Some(if is_sure { Answer::Delete(path.clone()) } else { Answer::Nothing })
            }
            Self::Report(receipts) => report(ui, cx, receipts).then_some(Answer::Nothing),
            Self::Abandon { quits } => {
                let title = cx.text.get("windfall-shelf-new-world");
                let message = cx.text.get("windfall-shelf-abandon");
                let answers = ["windfall-shelf-carry-on", "windfall-shelf-give-up"];
                let is_sure = confirm(ui, cx, title, &message, answers)?;
                if is_sure && *quits {
                    cx.quit();
                }
                Some(if is_sure { Answer::Abandon } else { Answer::Nothing })
            }
        }
    }
}

/// Gives whether the second answer is chosen. Going back is the first.
fn confirm(
    ui: &Ui,
    cx: &mut Cx,
    title: String,
    message: &str,
    [no, yes]: [&str; 2],
) -> Option<bool> {
    let answers = [(false, cx.text.get(no)), (true, cx.text.get(yes))];
    let shown = widgets::question(ui, cx, &title, message, answers);
    shown.inner.or(shown.back.then_some(false))
}

fn export(from: &Path, answer: FileAnswer, cx: &mut Cx) {
    let FileAnswer::Chosen { path, overwrite } = answer else { return };
    match Source::read(from).and_then(|source| write(&path, source.text(), overwrite)) {
        Ok(()) => cx.notify(say!(cx, "desk-exported", file = path.to_string_lossy())),
        Err(fault) => complain(cx, "windfall-shelf-unsaved", &fault),
    }
}

/// Gives whether it has been closed.
fn report(ui: &Ui, cx: &mut Cx, receipts: &[Receipt]) -> bool {
    let title = cx.text.get("windfall-shelf-report");
    let shown = widgets::wide_dialog(ui, cx, &title, 640.0, |ui, cx| {
        forms::scrolling(ui, "receipts", 420.0, |ui| {
            receipts.iter().for_each(|it| receipt(ui, cx, it))
        });
        let close = Button::new(cx.text.get("desk-close")).primary().width(300.0);
        ui.vertical_centered(|ui| close.show(ui, cx)).inner.clicked()
    });
    shown.inner || shown.back
}

/// One line for what became of a file.
pub fn headline(cx: &Cx, receipt: &Receipt) -> String {
    match receipt {
        Receipt::Kept(kept) => {
            let message = if kept.is_new { "windfall-shelf-kept" } else { "windfall-shelf-had" };
            say!(cx, message, name = kept.item.title(cx))
        }
        Receipt::Refused(..) => cx.text.get("windfall-shelf-refused"),
    }
}

fn receipt(ui: &mut Ui, cx: &Cx, receipt: &Receipt) {
    let (sprite, colour, notes) = match receipt {
        Receipt::Kept(kept) => {
            let notes = kept.notes.iter().map(|note| note_in_words(note, &cx.text)).collect();
            ("windfall/pip-face-0", if kept.is_new { LIME } else { SAND }, notes)
        }
        Receipt::Refused(fault, path) => {
            (WARNING, ORANGE, vec![cause(&cx.text.fault(fault), path)])
        }
    };
    ui.horizontal_top(|ui| {
        widgets::icon(ui, cx, sprite, 40.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.add(Label::new(strong(headline(cx, receipt), 18.0, colour)).wrap());
            for note in notes {
                ui.add(Label::new(RichText::new(note).size(15.0).color(MIST)).wrap());
            }
        });
    });
}

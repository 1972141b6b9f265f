//! Bringing characters and profiles in, and taking the profile out.

use std::path::{Path, PathBuf};

use arena_documents::{Error, Overwrite, Source};
use arena_screen::{Cx, FileAnswer, FileDialog, widgets};
use arena_tactics_files::{Arrival, KeyFate, Merger, Profile, Roster, Shelf};
use arena_tactics_screens::say;
use egui::Ui;

/// The dialog that is open.
#[derive(Default)]
pub enum Transfer {
    #[default]
    Idle,
    Importing(FileDialog),
    /// That the profile is private.
    Warning,
    Exporting(FileDialog),
    /// The id of a title, and what was done.
    Report(&'static str, Vec<String>),
}

impl Transfer {
    pub fn browse(cx: &Cx) -> Self {
        let folder = Shelf::Characters.folder(cx.home());
        Self::Importing(FileDialog::open(say!(cx, "import-title"), &folder, &["toml"]))
    }

    /// Shows the dialog and takes dropped files, and says whether anything may have come in.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> bool {
        let mut files: Vec<PathBuf> = std::mem::take(&mut cx.dropped_files);
        match self {
            Self::Idle => {}
            Self::Importing(dialog) => match dialog.show(ui, cx) {
                Some(FileAnswer::Chosen { path, .. }) => files.push(path),
                Some(FileAnswer::Cancelled) => *self = Self::Idle,
                None => {}
            },
            Self::Warning => self.warn(ui, cx),
            Self::Exporting(dialog) => match dialog.show(ui, cx) {
                Some(FileAnswer::Chosen { path, overwrite }) => {
                    *self = Self::Report("roster-export", export(cx, &path, overwrite));
                }
                Some(FileAnswer::Cancelled) => *self = Self::Idle,
                None => {}
            },
            Self::Report(title, lines) => {
                let close = [((), say!(cx, "desk-close"))];
                let shown = widgets::question(ui, cx, &say!(cx, title), &lines.join("\n"), close);
                if shown.back || shown.inner.is_some() {
                    *self = Self::Idle;
                }
            }
        }
        if !files.is_empty() {
            let import =
                |path: &PathBuf| import(cx, path).unwrap_or_else(|it| vec![failure(cx, &it)]);
            *self = Self::Report("roster-import", files.iter().flat_map(import).collect());
            ui.ctx().request_repaint();
        }
        !files.is_empty()
    }

    fn warn(&mut self, ui: &Ui, cx: &mut Cx) {
        let title = say!(cx, "roster-export");
        let go = if arena_system::IN_BROWSER { "export-download" } else { "export-choose" };
        let answers = [(true, say!(cx, go)), (false, say!(cx, "desk-cancel"))];
        let shown = widgets::question(ui, cx, &title, &say!(cx, "export-warning"), answers);
        if shown.inner == Some(true) {
            let dialog = FileDialog::save_as(title, cx.home(), "arena-profile.toml");
            *self = Self::Exporting(dialog.starting_in_documents());
        } else if shown.back || shown.inner.is_some() {
            *self = Self::Idle;
        }
    }
}

fn export(cx: &Cx, path: &Path, overwrite: Overwrite) -> Vec<String> {
    let (profile, left_out) = Profile::gather(cx.home());
    if let Err(fault) = profile.save(path, overwrite) {
        return vec![say!(cx, "export-failed", cause = fault.to_string())];
    }
    let left_out = left_out.iter().map(|it| say!(cx, "export-left-out", cause = it.to_string()));
    [say!(cx, "export-done", file = path.display().to_string())]
        .into_iter()
        .chain(left_out)
        .collect()
}

/// Takes in a profile or a character, and says what came of it.
fn import(cx: &Cx, path: &Path) -> Result<Vec<String>, Error> {
    let source = Source::read(path)?;
    let merger = if source.kind()? == Profile::KIND {
        source.parse::<Profile>()?.merge_into(cx.home())
    } else {
        Merger { characters: vec![Roster::enrol(cx.home(), &source)?], ..Merger::default() }
    };
    Ok(if merger.is_idle() { vec![say!(cx, "import-nothing")] } else { account(cx, &merger) })
}

fn account(cx: &Cx, merger: &Merger) -> Vec<String> {
    let count = |arrival| merger.characters.iter().filter(|it| **it == arrival).count();
    let shelved = merger.shelved.iter().map(|(shelf, count)| (<&str>::from(shelf), *count));
    let counts = [
        ("joined", count(Arrival::Joined)),
        ("merged", count(Arrival::Merged)),
        ("set-aside", count(Arrival::SetAside)),
        ("teams", merger.teams),
    ];
    let counts = counts.into_iter().chain(shelved).chain([("trusted", merger.trusted)]);
    let counts = counts.filter(|(_, count)| *count > 0);
    let key = merger.key.map(|fate| match fate {
        KeyFate::Adopted => say!(cx, "import-key-adopted"),
        KeyFate::KeptBeside => say!(cx, "import-key-kept"),
    });
    (counts.map(|(what, count)| say!(cx, &format!("import-{what}"), count = count)))
        .chain(key)
        .chain(merger.faults.iter().map(|fault| failure(cx, fault)))
        .collect()
}

fn failure(cx: &Cx, fault: &Error) -> String {
    say!(cx, "import-failed", cause = cx.text.fault(fault))
}

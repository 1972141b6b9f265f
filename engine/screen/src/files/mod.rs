//! A dialog for choosing a file.

mod listing;
mod view;

use std::{
    io,
    path::{self, Path, PathBuf},
};

use arena_documents::Overwrite;
use arena_system::{IN_BROWSER, fs};
use directories::UserDirs;
use egui::Ui;

pub(crate) use listing::has_extension;

use crate::{Cx, Text, widgets};
use listing::Listing;

/// A dialog for choosing a file to open, or where to save one. Keep it, and show it every frame
/// until it answers. In a browser, the file to open may be an upload, and one that is saved is
/// downloaded with no question.
///
/// ```
/// use arena_screen::{Cx, FileAnswer, FileDialog};
///
/// fn show(dialog: &mut Option<FileDialog>, ui: &egui::Ui, cx: &mut Cx) {
///     let Some(answer) = dialog.as_mut().and_then(|dialog| dialog.show(ui, cx)) else { return };
///     *dialog = None;
///     if let FileAnswer::Chosen { path, .. } = answer {
///         cx.notify(path.display().to_string());
///     }
/// }
/// ```
pub struct FileDialog {
    title: String,
    is_saving: bool,
    extensions: Vec<String>,
    /// The id of each place's message, and its folder.
    places: Vec<(&'static str, PathBuf)>,
    folder: PathBuf,
    listing: io::Result<Listing>,
    typed: String,
    wants_focus: bool,
    complaint: Option<String>,
    /// The file that the user is being asked whether to replace.
    in_the_way: Option<PathBuf>,
}

/// How a [`FileDialog`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileAnswer {
    /// The user chose a file.
    Chosen {
        /// The file.
        path: PathBuf,
        /// Whether the user agreed to replace it. Pass this to [`arena_documents::write`].
        overwrite: Overwrite,
    },
    /// The user chose none.
    Cancelled,
}

impl FileDialog {
    /// Asks for a file that exists, starting in the program's own `folder`, which is created if
    /// need be. It lists the files with one of `extensions` (such as `toml`), or all if none.
    pub fn open(title: impl Into<String>, folder: &Path, extensions: &[&str]) -> Self {
        // If this fails, the listing says that the folder cannot be read.
        let _ = fs::create_dir_all(folder);
        let folder = fs::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let extensions: Vec<_> = extensions.iter().map(|&it| it.to_owned()).collect();
        Self {
            title: title.into(),
            is_saving: false,
            places: places(&folder),
            listing: Listing::read(&folder, &extensions),
            extensions,
            folder,
            typed: String::new(),
            wants_focus: true,
            complaint: None,
            in_the_way: None,
        }
    }

    /// Asks where to save, suggesting `file_name`, whose extension is added to a name without it.
    /// It asks before it answers with a file that exists.
    pub fn save_as(title: impl Into<String>, folder: &Path, file_name: &str) -> Self {
        let extension = Path::new(file_name).extension().and_then(|it| it.to_str());
        let dialog = Self::open(title, folder, extension.as_slice());
        Self { is_saving: true, typed: file_name.to_owned(), ..dialog }
    }

    /// Starts in the user's Documents folder, or else their home folder, if there is one.
    #[must_use]
    pub fn starting_in_documents(mut self) -> Self {
        let find = |id| self.places.iter().find(|place| place.0 == id);
        if let Some((_, folder)) = find("files-documents").or(find("files-home")).cloned() {
            self.go_to(folder);
        }
        self
    }

    /// Draws it. `None` is no answer yet.
    pub fn show(&mut self, ui: &Ui, cx: &mut Cx) -> Option<FileAnswer> {
        if let Some(path) = self.foregone(cx) {
            return Some(FileAnswer::Chosen { path, overwrite: Overwrite::Refuse });
        }
        if let Some(path) = self.in_the_way.clone() {
            return self.ask_to_replace(ui, cx, path);
        }
        let title = self.title.clone();
        let shown = widgets::wide_dialog(ui, cx, &title, view::WIDTH, |ui, cx| self.view(ui, cx));
        shown.inner.or(shown.back.then_some(FileAnswer::Cancelled))
    }

    /// The file, if the user has no need of the dialog to choose it.
    fn foregone(&self, cx: &mut Cx) -> Option<PathBuf> {
        if self.is_saving {
            return IN_BROWSER.then(|| Path::new(fs::DOWNLOADS).join(&self.typed));
        }
        cx.is_choosing_a_file = true;
        let uploads = std::mem::take(&mut cx.uploads);
        let is_wanted = |it: &&PathBuf| has_extension(it, &self.extensions);
        // Among all kinds, a map of Tiled is wanted before its tilesets.
        let rank = |it: &&PathBuf| (!is_wanted(it), !has_extension(it, &["tmx".to_owned()]));
        uploads.iter().min_by_key(rank).cloned()
    }

    fn ask_to_replace(&mut self, ui: &Ui, cx: &mut Cx, path: PathBuf) -> Option<FileAnswer> {
        let title = cx.text.get("files-replace-title");
        let message = cx.text.with("files-replace-question", &[("file", file_name(&path).into())]);
        let answers = [(false, "files-other-name"), (true, "files-replace")];
        let answers = answers.map(|(replaces, id)| (replaces, cx.text.get(id)));
        let shown = widgets::question(ui, cx, &title, &message, answers);
        let replaces = shown.inner.or(shown.back.then_some(false))?;
        (self.in_the_way, self.wants_focus) = (None, true);
        replaces.then_some(FileAnswer::Chosen { path, overwrite: Overwrite::Allow })
    }

    fn go_to(&mut self, folder: PathBuf) {
        let has_dots = folder.components().any(|part| part == path::Component::ParentDir);
        self.folder = if has_dots { fs::canonicalize(&folder).unwrap_or(folder) } else { folder };
        self.listing = Listing::read(&self.folder, &self.extensions);
        self.complaint = None;
        if !self.is_saving {
            self.typed.clear();
        }
    }

    /// Enters a folder, answers with a file, or says what is wrong with it.
    fn choose(&mut self, mut path: PathBuf, text: &Text) -> Option<FileAnswer> {
        self.wants_focus = true;
        if fs::is_dir(&path) {
            self.typed.clear();
            self.go_to(path);
            return None;
        }
        if self.is_saving && !has_extension(&path, &self.extensions) {
            path.add_extension(self.extensions.first()?);
        }
        let complaint = match (self.is_saving, fs::is_file(&path)) {
            (true, true) => {
                self.in_the_way = Some(path);
                return None;
            }
            (true, false) if !path.parent().is_some_and(fs::is_dir) => "files-no-folder",
            (false, false) => "files-no-file",
            _ => return Some(FileAnswer::Chosen { path, overwrite: Overwrite::Refuse }),
        };
        self.complaint = Some(text.get(complaint));
        None
    }
}

fn places(own: &Path) -> Vec<(&'static str, PathBuf)> {
    let mut places = vec![("files-own", own.to_owned())];
    if let Some(user) = UserDirs::new() {
        let usual = [
            ("files-home", Some(user.home_dir()), ""),
            ("files-desktop", user.desktop_dir(), "Desktop"),
            ("files-documents", user.document_dir(), "Documents"),
            ("files-downloads", user.download_dir(), "Downloads"),
        ];
        for (id, known, name) in usual {
            let folder = known.map_or_else(|| user.home_dir().join(name), Path::to_owned);
            if fs::is_dir(&folder) && places.iter().all(|place| place.1 != folder) {
                places.push((id, folder));
            }
        }
    }
    places
}

/// The last part of a path, for messages.
pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

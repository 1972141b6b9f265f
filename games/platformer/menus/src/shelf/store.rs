//! The folders that the shelf shows. Nothing here replaces a file.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use arena_documents::{Editable, Source};
use arena_platformer_editor::Work;
use arena_platformer_files::stage_ids;
use arena_system::{fs, time::SystemTime};

use crate::saves;

/// A part of the shelf.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rack {
    #[default]
    Own,
    Received,
    BuiltIn,
}

/// Where the contents of a card come from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    File(PathBuf),
    BuiltIn(&'static str),
}

/// The stages in a home folder.
#[derive(Clone)]
pub struct Store(PathBuf);

impl Store {
    pub fn of(home: &Path) -> Self {
        Self(home.to_owned())
    }

    /// The folder that the editor saves to.
    pub fn own(&self) -> PathBuf {
        self.0.join(Work::FOLDER)
    }

    pub fn received(&self) -> PathBuf {
        saves::folder(&self.0).join("received")
    }

    /// Where a file goes when it is deleted. Those of each rack are kept apart, to go back to it.
    pub fn trash_for(&self, path: &Path) -> PathBuf {
        if self.rack_of(path) == Rack::Own { self.trash() } else { self.trash().join("received") }
    }

    /// Where a file goes when it is imported.
    pub fn folder_for(&self, path: &Path) -> PathBuf {
        let whole = |folder: &Path| fs::absolute(folder).ok();
        let was_own =
            path.parent().and_then(whole).is_some_and(|it| Some(it) == whole(&self.trash()));
        if was_own { self.own() } else { self.received() }
    }

    fn trash(&self) -> PathBuf {
        saves::folder(&self.0).join("trash")
    }

    /// The newest file first. None is opened.
    pub fn list(&self, rack: Rack) -> Vec<Spot> {
        let folder = match rack {
            Rack::Own => self.own(),
            Rack::Received => self.received(),
            Rack::BuiltIn => return stage_ids().map(Spot::BuiltIn).collect(),
        };
        files(&folder).into_iter().map(|(_, path)| Spot::File(path)).collect()
    }

    /// The player's own file that was saved last, and when.
    pub fn latest(&self) -> Option<(SystemTime, PathBuf)> {
        files(&self.own()).into_iter().next()
    }

    pub fn rack_of(&self, path: &Path) -> Rack {
        if path.starts_with(self.own()) { Rack::Own } else { Rack::Received }
    }

    /// A file on either rack that has this text, whatever it is called.
    pub fn twin_of(&self, text: &str) -> Option<PathBuf> {
        let all = [self.received(), self.own()].into_iter().flat_map(|folder| files(&folder));
        all.map(|(_, path)| path).find(|path| Source::read(path).is_ok_and(|it| it.text() == text))
    }
}

fn files(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let is_ours = |path: &PathBuf| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"))
            && !file_name(path).starts_with('.')
            // Reading a pipe may never end.
            && fs::metadata(path).ok().is_none_or(|it| it.is_file())
    };
    let dated = |path: PathBuf| (fs::modified(&path).unwrap_or(SystemTime::UNIX_EPOCH), path);
    let mut files = Vec::from_iter(fs::contents(folder).filter(is_ours).map(dated));
    files.sort_by_cached_key(|(time, path)| (Reverse(*time), path.clone()));
    files
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// The words of a fault, with only the last part of the path that is at fault.
pub fn cause(fault: &str, path: &Path) -> String {
    fault.replace(&*path.to_string_lossy(), &file_name(path))
}

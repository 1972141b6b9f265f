//! Files and folders.

use std::io;
use std::path::{Path, PathBuf};

pub use crate::platform::fs::*;
use crate::time::SystemTime;

/// In a browser, the folder of what the user has uploaded. It is empty at each start, and cannot
/// be written to.
pub const UPLOADS: &str = "/uploads";
/// In a browser, the folder in which whatever is written is downloaded.
pub const DOWNLOADS: &str = "/Downloads";

/// What [`write_whole`] does when the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Replace it.
    Allow,
    /// Fail, even if it appears during the write.
    Refuse,
}

/// Who may read a file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Those who could read the one that it replaces, or any new one.
    Usual,
    /// Its owner alone.
    Owner,
}

/// Whether there is anything at `path`.
pub fn exists(path: &Path) -> bool {
    metadata(path).is_ok()
}

/// Whether there is an ordinary file at `path`, and not a folder, a pipe or a device.
pub fn is_file(path: &Path) -> bool {
    metadata(path).is_ok_and(|it| it.is_file())
}

/// Whether there is a folder at `path`.
pub fn is_dir(path: &Path) -> bool {
    metadata(path).is_ok_and(|it| it.is_dir())
}

/// Whether `path` is in [`UPLOADS`].
pub fn is_upload(path: &Path) -> bool {
    crate::IN_BROWSER && path.starts_with(UPLOADS)
}

/// When a file was last written.
pub fn modified(path: &Path) -> io::Result<SystemTime> {
    metadata(path)?.modified()
}

/// What a folder holds, in no order. One that cannot be read holds nothing.
pub fn contents(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    list(folder).into_iter().flatten()
}

/// The folder that `path` is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

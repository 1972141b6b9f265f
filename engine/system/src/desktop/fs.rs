//! The disk.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

pub use std::fs::{Metadata, canonicalize, create_dir_all, metadata, remove_file};
pub use std::path::absolute;

use tempfile::NamedTempFile;

use crate::fs::{Overwrite, Readers, folder_of};

/// What Windows answers when the old file, or the new one, is open elsewhere.
const ACCESS_DENIED: i32 = 5;
const SHARING_VIOLATION: i32 = 32;
const TRIES_AT_A_FILE_IN_USE: u32 = 100;
const PAUSE: Duration = Duration::from_millis(10);

/// The folder for the user's own files: `ARENA_HOME`, or else the platform's data folder.
pub fn home() -> Option<PathBuf> {
    let platform = || Some(directories::ProjectDirs::from("", "", "Arena")?.data_dir().to_owned());
    let chosen = env::var_os("ARENA_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(platform)
}

/// The paths of what a folder holds, in no order.
pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()))
}

/// A file's bytes, to be read as far as they are wanted.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    File::open(path)
}

/// Writes beside `path`, flushes and renames, so that a crash leaves the old file or the new one.
pub fn write_whole(
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
    readers: Readers,
) -> io::Result<()> {
    // Saving through a link changes the file that it points to, and keeps the link.
    let target = canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut draft = match readers {
        Readers::Usual => draft_like(&target)?,
        Readers::Owner => NamedTempFile::new_in(folder_of(&target))?,
    };
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    put_in_place(draft, &target, overwrite)
}

/// Windows will not rename while another window or a virus scanner is reading either file.
fn put_in_place(mut draft: NamedTempFile, target: &Path, overwrite: Overwrite) -> io::Result<()> {
    let persist = |draft: NamedTempFile| match overwrite {
        Overwrite::Allow => draft.persist(target).map(drop),
        Overwrite::Refuse => draft.persist_noclobber(target).map(drop),
    };
    let is_in_use = |why: &io::Error| {
        cfg!(windows) && matches!(why.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 0..TRIES_AT_A_FILE_IN_USE {
        match persist(draft) {
            Err(refusal) if is_in_use(&refusal.error) => draft = refusal.file,
            done => return Ok(done?),
        }
        thread::sleep(PAUSE);
    }
    Ok(persist(draft)?)
}

/// An empty file with the permissions of the one that it replaces, or the usual ones.
fn draft_like(old: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new().make_in(folder_of(old), |path| File::create_new(path))?;
    if let Ok(old) = metadata(old) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

/// Whether a new file could not have this name. Even a broken link takes one.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Moves a file over `to`, which may be on another disk.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).or_else(|_| fs::copy(from, to).and_then(|_| remove_file(from)))
}

/// Makes a folder that only its owner can look into, within ordinary ones.
pub fn create_private_dir(folder: &Path) -> io::Result<()> {
    create_dir_all(folder_of(folder))?;
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The sole right to a name, among all processes. It ends when dropped, or however the program does.
#[derive(Debug)]
pub struct Lock(File);

impl Lock {
    /// Waits until `path` is free. A file is made there.
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = File::create(path)?;
        file.lock().map(|()| Self(file))
    }

    /// Takes `path`, unless another has it.
    pub fn try_for(path: &Path) -> Option<Self> {
        let file = File::create(path).ok()?;
        file.try_lock().ok().map(|()| Self(file))
    }

    /// Takes a new name in `folder` that ends in `.lock`.
    pub fn fresh(folder: &Path) -> io::Result<(Self, PathBuf)> {
        let mut names = tempfile::Builder::new();
        let (file, path) =
            names.prefix("").rand_bytes(12).suffix(".lock").tempfile_in(folder)?.keep()?;
        file.lock().map(|()| (Self(file), path))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the file.
        _ = self.0.unlock();
    }
}

//! Bounded reads and atomic writes.

use std::{
    env,
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::{Error, MAX_BYTES, error::Cause, naming::create_folder};

/// What [`write()`] does when the file exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Replace it.
    Allow,
    /// Fail, even if it appears during the write.
    Refuse,
}

/// The folder for the user's own files: `ARENA_HOME`, or else the platform's data folder.
/// It may not exist yet.
pub fn home() -> Result<PathBuf, Error> {
    let platform = || Some(directories::ProjectDirs::from("", "", "Arena")?.data_dir().to_owned());
    let chosen = env::var_os("ARENA_HOME").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(platform).ok_or_else(|| Error::unplaced(Cause::NoHome))
}

/// Writes beside `path`, flushes and renames, so that a crash leaves the old file or the new one.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>, overwrite: Overwrite) -> Result<(), Error> {
    write_by(draft, path, bytes.as_ref(), overwrite)
}

/// Like [`write()`], for a secret: only its owner can read the file, even one that it replaces.
pub fn write_private(
    path: &Path,
    bytes: impl AsRef<[u8]>,
    overwrite: Overwrite,
) -> Result<(), Error> {
    write_by(|folder, _| NamedTempFile::new_in(folder), path, bytes.as_ref(), overwrite)
}

fn write_by(
    draft: fn(&Path, Option<fs::Metadata>) -> io::Result<NamedTempFile>,
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
) -> Result<(), Error> {
    let fail = |cause| Error::new(path.display(), cause);
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(fail(Cause::Folder)),
        Some(old) if !old.is_file() => return Err(fail(Cause::Special)),
        _ => {}
    }
    // Saving through a link changes the file that it points to, and keeps the link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let written = draft(folder_of(&target), old).and_then(|mut draft| {
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        match overwrite {
            Overwrite::Allow => Ok(draft.persist(&target)?),
            Overwrite::Refuse => Ok(draft.persist_noclobber(&target)?),
        }
    });
    written.map(drop).map_err(|io| match io.kind() {
        ErrorKind::AlreadyExists => fail(Cause::AlreadyExists),
        ErrorKind::NotFound => fail(Cause::NoFolder),
        _ => fail(Cause::Unwritable(io)),
    })
}

/// Like [`write_private`], for a new file. It makes the folder, and never replaces another file.
pub fn create_private(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    create_folder(folder_of(path))?;
    write_private(path, bytes, Overwrite::Refuse)
}

/// Keeps other callers, in any process, waiting until the result is dropped, so that a file can be
/// read, changed and written. A save replaces the file, so the lock is on a hidden one beside it.
pub fn lock(path: &Path) -> Result<File, Error> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let locked = || {
        let file = File::create(folder_of(&target).join(".arena-lock"))?;
        file.lock().map(|()| file)
    };
    locked().map_err(|io| Error::new(path.display(), Cause::Unwritable(io)))
}

/// An empty file with the permissions of the one that it replaces, or the usual ones.
fn draft(folder: &Path, old: Option<fs::Metadata>) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

/// Renames a file that failed to load to `NAME.broken-N`, so that no save overwrites it, and
/// returns the new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let fail = |cause| Error::new(path.display(), cause);
    if fs::metadata(path).map_err(unreadable).map_err(fail)?.is_dir() {
        return Err(fail(Cause::Folder));
    }
    let aside = reserve_name(path).map_err(|io| fail(Cause::Unwritable(io)))?;
    fs::rename(path, &aside).map_err(|io| {
        // At worst an empty file stays behind; the failed rename is what to report.
        let _ = fs::remove_file(&aside);
        fail(Cause::Unwritable(io))
    })?;
    Ok(aside)
}

/// Claims a free name by creating an empty file, so that no other process can take it.
fn reserve_name(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let name = path.with_added_extension(format!("broken-{number}"));
        match File::create_new(&name) {
            Err(io) if io.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|_| name),
        }
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let metadata = fs::metadata(path).map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    // A pipe states no length and may never end.
    let mut file = File::open(path).map_err(unreadable)?.take(MAX_BYTES + 1);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    if file.limit() == 0 { Err(Cause::TooLarge) } else { Ok(bytes) }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unreadable(io: io::Error) -> Cause {
    if io.kind() == ErrorKind::NotFound { Cause::NotFound } else { Cause::Unreadable(io) }
}

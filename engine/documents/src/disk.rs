//! Bounded reads and atomic writes.

use std::{
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use arena_system::fs::{self, Lock, Overwrite, Readers, folder_of};

use crate::{Error, MAX_BYTES, error::Cause, naming::create_folder};

/// The folder for the user's own files: `ARENA_HOME`, or else the platform's data folder.
/// It may not exist yet.
pub fn home() -> Result<PathBuf, Error> {
    fs::home().ok_or_else(|| Error::unplaced(Cause::NoHome))
}

/// Writes beside `path`, flushes and renames, so that a crash leaves the old file or the new one.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>, overwrite: Overwrite) -> Result<(), Error> {
    write_for(Readers::Usual, path, bytes.as_ref(), overwrite)
}

/// Like [`write()`], for a secret: only its owner can read the file, even one that it replaces.
pub fn write_private(
    path: &Path,
    bytes: impl AsRef<[u8]>,
    overwrite: Overwrite,
) -> Result<(), Error> {
    write_for(Readers::Owner, path, bytes.as_ref(), overwrite)
}

fn write_for(
    readers: Readers,
    path: &Path,
    bytes: &[u8],
    overwrite: Overwrite,
) -> Result<(), Error> {
    let fail = |cause| Error::new(path.display(), cause);
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(fail(Cause::Folder)),
        Ok(old) if !old.is_file() => return Err(fail(Cause::Special)),
        _ => {}
    }
    fs::write_whole(path, bytes, overwrite, readers).map_err(|io| match io.kind() {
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
/// The folder is made if need be.
pub fn lock(path: &Path) -> Result<Lock, Error> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    create_folder(folder_of(&target))?;
    let locked = Lock::wait_for(&folder_of(&target).join(".arena-lock"));
    locked.map_err(|io| Error::new(path.display(), Cause::Unwritable(io)))
}

/// Renames a file that failed to load to `NAME.broken-N`, so that no save overwrites it, and
/// returns the new path.
pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let fail = |cause| Error::new(path.display(), cause);
    if fs::metadata(path).map_err(unreadable).map_err(fail)?.is_dir() {
        return Err(fail(Cause::Folder));
    }
    let aside = reserve_name(path).map_err(|io| fail(Cause::Unwritable(io)))?;
    move_over(path, aside)
}

/// Moves a file to a name that an empty one has been holding for it.
pub(crate) fn move_over(path: &Path, reserved: PathBuf) -> Result<PathBuf, Error> {
    if let Err(io) = fs::rename(path, &reserved) {
        // At worst an empty file stays behind; the failed move is what to report.
        _ = fs::remove_file(&reserved);
        return Err(Error::new(path.display(), Cause::Unwritable(io)));
    }
    Ok(reserved)
}

/// Claims a free name by creating an empty file, so that no other process can take it.
fn reserve_name(path: &Path) -> io::Result<PathBuf> {
    let mut number = 1_u64;
    loop {
        let name = path.with_added_extension(format!("broken-{number}"));
        match fs::write_whole(&name, &[], Overwrite::Refuse, Readers::Usual) {
            Err(io) if io.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|()| name),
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
    let mut file = fs::open(path).map_err(unreadable)?.take(MAX_BYTES + 1);
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes).map_err(unreadable)?;
    if file.limit() == 0 { Err(Cause::TooLarge) } else { Ok(bytes) }
}

fn unreadable(io: io::Error) -> Cause {
    if io.kind() == ErrorKind::NotFound { Cause::NotFound } else { Cause::Unreadable(io) }
}

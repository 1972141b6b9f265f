//! A tree of files over browser storage, uploads and downloads. A folder is only the start of its
//! files' paths, so every folder exists, and an empty one cannot be told from none.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::page;
use super::store::{self, Stored};
use crate::fs::{DOWNLOADS, Overwrite, Readers, UPLOADS, exists, is_upload};
use crate::time::SystemTime;

const HOME: &str = "/arena";

thread_local! {
    static UPLOADED: RefCell<BTreeMap<PathBuf, Rc<[u8]>>> = RefCell::default();
    static LOCKED: RefCell<BTreeSet<PathBuf>> = RefCell::default();
}

/// What is known of a file or a folder.
pub struct Metadata {
    /// `None` for a folder.
    length: Option<u64>,
    modified: SystemTime,
}

#[expect(missing_docs, clippy::len_without_is_empty, reason = "they are as in `std`")]
impl Metadata {
    pub fn is_file(&self) -> bool {
        self.length.is_some()
    }

    pub fn is_dir(&self) -> bool {
        self.length.is_none()
    }

    pub fn len(&self) -> u64 {
        self.length.unwrap_or(0)
    }

    pub fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.modified)
    }
}

/// The folder for the user's own files.
pub fn home() -> Option<PathBuf> {
    Some(HOME.into())
}

/// Puts a file in [`UPLOADS`], over any of that name, and gives its path.
pub fn receive(name: &str, bytes: Vec<u8>) -> PathBuf {
    let path = Path::new(UPLOADS).join(Path::new(name).file_name().unwrap_or("upload".as_ref()));
    UPLOADED.with_borrow_mut(|files| files.insert(path.clone(), bytes.into()));
    path
}

/// The one spelling of a path: from the root, and with no dots.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain
}

fn key(path: &Path) -> String {
    plain(path).to_string_lossy().into_owned()
}

fn uploaded(path: &Path) -> Option<Rc<[u8]>> {
    UPLOADED.with_borrow(|files| files.get(&plain(path)).cloned())
}

/// Every file under a folder, however deep.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let folder = plain(folder);
    // Other programs at this address may have keys of their own.
    let stored = store::keys().into_iter().map(PathBuf::from).filter(|it| it.starts_with(HOME));
    let all = stored.chain(UPLOADED.with_borrow(|files| Vec::from_iter(files.keys().cloned())));
    all.filter(|path| path.starts_with(&folder) && *path != folder).collect()
}

/// What is at `path`.
pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let modified = SystemTime::now();
    if let Some(bytes) = uploaded(path) {
        return Ok(Metadata { length: Some(bytes.len() as u64), modified });
    }
    match Stored::at(&key(path)) {
        Ok(file) => Ok(Metadata { length: Some(file.length), modified: file.modified }),
        Err(_) if !files_under(path).is_empty() => Ok(Metadata { length: None, modified }),
        Err(error) => Err(error),
    }
}

/// The paths of what a folder holds, in no order.
pub fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let depth = plain(folder).components().count();
    let child = |file: PathBuf| Some(folder.join(file.components().nth(depth)?));
    Ok(BTreeSet::from_iter(files_under(folder).into_iter().filter_map(child)).into_iter())
}

/// A file's bytes, to be read as far as they are wanted.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(match uploaded(path) {
        Some(bytes) => Box::new(Cursor::new(bytes)),
        None => Box::new(Stored::at(&key(path))?.bytes()?),
    })
}

/// Writes all of a file or none of it. Only pages of this address can read it.
pub fn write_whole(path: &Path, bytes: &[u8], overwrite: Overwrite, _: Readers) -> io::Result<()> {
    let path = plain(path);
    if let Ok(name) = path.strip_prefix(DOWNLOADS) {
        page::download(&name.to_string_lossy(), bytes);
        Ok(())
    } else if overwrite == Overwrite::Refuse && exists(&path) {
        Err(ErrorKind::AlreadyExists.into())
    } else if path.starts_with(HOME) {
        Stored::of(bytes)?.put(&key(&path))
    } else {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }
}

/// Whether a new file could not have this name.
pub fn is_taken(path: &Path) -> bool {
    exists(path)
}

/// Moves a stored file over `to`.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let file = Stored::at(&key(from))?;
    // Removing it first makes room for it, even in a full store.
    store::remove(&key(from));
    file.put(&key(to)).inspect_err(|_| _ = file.put(&key(from)))
}

/// Deletes a stored file.
pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    let path = path.as_ref();
    if is_upload(path) {
        return Err(ErrorKind::ReadOnlyFilesystem.into());
    }
    let key = key(path);
    store::keys().contains(&key).then(|| store::remove(&key)).ok_or(ErrorKind::NotFound.into())
}

/// There is nothing to make.
pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

/// There is nothing to make.
pub fn create_private_dir(_: &Path) -> io::Result<()> {
    Ok(())
}

/// The one spelling of a path.
pub fn absolute(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    Ok(plain(path.as_ref()))
}

/// The one spelling of a path that exists.
pub fn canonicalize(path: impl AsRef<Path>) -> io::Result<PathBuf> {
    metadata(path.as_ref()).and_then(|_| absolute(path))
}

/// The sole right to a name, within this tab. Locks between tabs need a secure context.
#[derive(Debug)]
pub struct Lock(Option<PathBuf>);

impl Lock {
    /// With one thread, nothing else can run while the caller reads and writes.
    pub fn wait_for(_: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    /// Takes `path`, unless another has it.
    pub fn try_for(path: &Path) -> Option<Self> {
        let is_free = LOCKED.with_borrow_mut(|locked| locked.insert(path.to_owned()));
        is_free.then(|| Self(Some(path.to_owned())))
    }

    /// Takes a new name in `folder` that ends in `.lock`.
    pub fn fresh(folder: &Path) -> io::Result<(Self, PathBuf)> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros();
        let mut paths = (now..).map(|number| folder.join(format!("{number}.lock")));
        paths.find_map(|path| Some((Self::try_for(&path)?, path))).ok_or(ErrorKind::Other.into())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        LOCKED.with_borrow_mut(|locked| self.0.as_ref().map(|path| locked.remove(path)));
    }
}

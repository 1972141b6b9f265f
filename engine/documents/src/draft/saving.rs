//! Saves a draft without losing what is on disk.

use std::path::{Path, PathBuf};

use arena_system::fs;

use super::{Draft, Origin};
use crate::{
    Editable, Error, Overwrite, Source, comments::with_opening_of, lock, rewrite, set_aside, write,
    write_new,
};

/// Why a [`Draft`] was not saved.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    /// Something else has changed its file. Ask, and then [save over](Draft::save_over) it or
    /// [save a copy](Draft::save_copy).
    #[error("the file has changed since it was opened")]
    Conflict,
    /// It is unfinished, or the file cannot be written.
    #[error(transparent)]
    Failed(#[from] Error),
}

impl<T: Editable> Draft<T> {
    /// Saves to its file, or to a fresh one in its [folder](Self::folder), and returns the path.
    pub fn save(&mut self) -> Result<PathBuf, SaveError> {
        let Some(origin) = self.origin.clone() else { return Ok(self.save_copy()?) };
        let _lock = lock(&origin.path)?;
        match Source::read(&origin.path) {
            Err(error) if error.is_not_found() => {}
            Ok(now) if is_compatible::<T>(&origin, &now) => {}
            _ => return Err(SaveError::Conflict),
        }
        Ok(self.replace_file(origin.path)?)
    }

    /// The name that its file has for it, if [saving](Self::save) would replace that with another.
    /// The user may have meant to make a second thing.
    pub fn former_name(&self) -> Option<String> {
        let origin =
            self.origin.as_ref().filter(|it| T::IS_KNOWN_BY_NAME && fs::exists(&it.path))?;
        let name = T::parse(&Source::new("", &*origin.text)).ok()?.name();
        (name.trim() != self.value().name().trim()).then_some(name)
    }

    /// Where a save has [kept](rewrite) the old text for its comments, if one has since this was
    /// last asked.
    pub fn take_old_copy(&mut self) -> Option<PathBuf> {
        self.old_copy.take()
    }

    /// Saves to its file even if that has changed. One that no longer loads is
    /// [set aside](set_aside).
    pub fn save_over(&mut self) -> Result<PathBuf, Error> {
        let Some(path) = self.path().map(Path::to_owned) else { return self.save_copy() };
        let _lock = lock(&path)?;
        self.replace_file(path)
    }

    /// Saves to a fresh file in its [folder](Self::folder), which becomes its file.
    pub fn save_copy(&mut self) -> Result<PathBuf, Error> {
        let (value, text) = self.prepare(self.on_disk().and_then(Result::ok))?;
        let path = write_new(&self.folder(), &value.name(), &text)?;
        let path = self.accept(value, path, text);
        self.value().supersede(&self.home, &path).map(|()| path)
    }

    /// Writes a copy to `path`. That does not count as saving, unless it is the draft's own file.
    pub fn export(&mut self, path: &Path, overwrite: Overwrite) -> Result<(), Error> {
        let own = self.path().and_then(|own| fs::canonicalize(own).ok());
        if overwrite == Overwrite::Allow && own.is_some() && own == fs::canonicalize(path).ok() {
            return self.save_over().map(drop);
        }
        let (_, text) = self.prepare(self.on_disk().and_then(Result::ok))?;
        write(path, text, overwrite)
    }

    fn replace_file(&mut self, path: PathBuf) -> Result<PathBuf, Error> {
        let on_disk = self.on_disk();
        let is_broken = matches!(&on_disk, Some(Err(error)) if !error.is_not_found());
        let (value, text) = self.prepare(on_disk.and_then(Result::ok))?;
        if is_broken {
            set_aside(&path)?;
        }
        self.old_copy = rewrite(&path, &text)?;
        Ok(self.accept(value, path, text))
    }

    fn on_disk(&self) -> Option<Result<T, Error>> {
        Some(Source::read(self.path()?).and_then(|source| T::parse(&source)))
    }

    /// What is to be saved, and its text.
    fn prepare(&self, on_disk: Option<T>) -> Result<(T, String), Error> {
        let mut value = self.value().clone();
        if let Some(on_disk) = on_disk {
            value.absorb(&on_disk);
        }
        let mut text = value.to_text()?;
        if let Some(origin) = &self.origin {
            let now = Source::read(&origin.path);
            text = with_opening_of(now.as_ref().map_or(&*origin.text, Source::text), &text);
        }
        // What could not be opened again must not replace what can.
        T::parse(&Source::new(value.name(), text.as_str()))?;
        Ok((value, text))
    }

    fn accept(&mut self, value: T, path: PathBuf, text: String) -> PathBuf {
        *self.history.edit() = value;
        self.history.finish_step();
        self.origin = Some(Origin::new(&path, &Source::new("", text)));
        self.saved = Some(self.revision());
        self.autosave.delete();
        path
    }
}

/// Whether a file is as it was, but for what [`Editable::absorb`] takes in.
fn is_compatible<T: Editable>(origin: &Origin, now: &Source) -> bool {
    if *origin.text == *now.text() {
        return true;
    }
    let (Ok(mut then), Ok(now)) = (T::parse(&Source::new("", &*origin.text)), T::parse(now)) else {
        return false;
    };
    // A change that the value does not show, such as a new comment, would be lost too.
    let is_explained = then != now;
    then.absorb(&now);
    is_explained && then == now
}

//! Where matches and replays are kept, and the writing of them.

use std::iter;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use arena_documents::Overwrite;
use arena_system::fs;
use arena_system::thread::{self, JoinHandle};
use arena_tactics_files::Shelf;

/// A path on a shelf that no file has, named for the present moment.
pub fn fresh_path(shelf: Shelf, home: &Path) -> PathBuf {
    let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let numbered = (2..).map(|number| format!("{stamp}-{number}"));
    let names = iter::once(stamp.clone()).chain(numbered);
    let mut paths = names.map(|name| shelf.folder(home).join(name + ".toml"));
    paths.find(|path| !fs::exists(path)).unwrap_or_default()
}

/// The unfinished match that was played last.
pub fn latest_save(home: &Path) -> Option<PathBuf> {
    Shelf::Matches.files(home).into_iter().next().map(|(_, path)| path)
}

/// A file to write, and one that it makes needless.
pub struct Job {
    pub path: PathBuf,
    pub text: String,
    pub replaces: Option<PathBuf>,
}

/// How a write went. `None` if there was nothing to write.
type Outcome = Option<Result<(), String>>;

/// Writes files in the background, as waiting for the disk would stall a frame. Dropping it waits
/// for the last write.
#[derive(Default)]
pub struct Scribe {
    /// Each job holds all that the ones before it did, so one that is still waiting gives way.
    next: Arc<Mutex<Option<Job>>>,
    writer: Option<JoinHandle<Outcome>>,
    fault: Option<String>,
}

impl Scribe {
    /// Starts a job, or takes note of why there could be none.
    pub fn write(&mut self, job: Result<Job, arena_documents::Error>) {
        let job = match job {
            Ok(job) => job,
            Err(fault) => return self.fault = Some(fault.to_string()),
        };
        swap(&self.next, Some(job));
        let (earlier, next) = (self.writer.take(), self.next.clone());
        self.writer = Some(thread::spawn(move || {
            let earlier = earlier.and_then(|writer| writer.join().ok()?);
            swap(&next, None).map(|job| job.run().map_err(|fault| fault.to_string())).or(earlier)
        }));
    }

    /// Takes in the result of the writes, if they have ended.
    pub fn poll(&mut self) {
        if self.writer.as_ref().is_some_and(JoinHandle::is_finished) {
            self.wait();
        }
    }

    /// Waits for every write to end.
    pub fn wait(&mut self) {
        if let Some(result) = self.writer.take().and_then(|writer| writer.join().ok()?) {
            self.fault = result.err();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.writer.is_some()
    }

    /// Why the last write failed, if it did.
    pub fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.wait();
    }
}

fn swap(slot: &Mutex<Option<Job>>, job: Option<Job>) -> Option<Job> {
    std::mem::replace(&mut *slot.lock().ok()?, job)
}

impl Job {
    fn run(self) -> Result<(), Box<dyn std::error::Error>> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        arena_documents::write(&self.path, self.text, Overwrite::Allow)?;
        Ok(self.replaces.filter(|old| fs::exists(old)).map_or(Ok(()), fs::remove_file)?)
    }
}

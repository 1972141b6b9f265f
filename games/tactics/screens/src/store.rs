//! Where matches and replays are kept, and the writing of them.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::{fs, iter};

use arena_documents::Overwrite;
use arena_tactics_files::Shelf;

/// A path on a shelf that no file has, named for the present moment.
pub fn fresh_path(shelf: Shelf, home: &Path) -> PathBuf {
    let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let numbered = (2..).map(|number| format!("{stamp}-{number}"));
    let names = iter::once(stamp.clone()).chain(numbered);
    let mut paths = names.map(|name| shelf.folder(home).join(name + ".toml"));
    paths.find(|path| !path.exists()).unwrap_or_default()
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

/// Writes files on a thread of its own, as waiting for the disk would stall a frame. Dropping it
/// waits for the last write.
pub struct Scribe {
    work: Option<(Sender<Job>, JoinHandle<()>)>,
    /// For each write: how many jobs it saw to, and how it went.
    results: Receiver<(usize, Result<(), String>)>,
    pending: usize,
    last: Result<(), String>,
}

impl Scribe {
    pub fn new() -> Self {
        let ((jobs, inbox), (report, results)) = (channel::<Job>(), channel());
        let thread = std::thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                // Each job holds all that the ones before it did, so only the last is run.
                let (count, job) = (2..).zip(inbox.try_iter()).last().unwrap_or((1, first));
                _ = report.send((count, job.run().map_err(|fault| fault.to_string())));
            }
        });
        Self { work: Some((jobs, thread)), results, pending: 0, last: Ok(()) }
    }

    /// Starts a job, or takes note of why there could be none.
    pub fn write(&mut self, job: Result<Job, arena_documents::Error>) {
        match (job, &self.work) {
            (Ok(job), Some((jobs, _))) => self.pending += usize::from(jobs.send(job).is_ok()),
            (job, _) => self.last = job.map(drop).map_err(|fault| fault.to_string()),
        }
    }

    /// Takes in the results of the writes that have ended.
    pub fn poll(&mut self) {
        for (jobs, result) in self.results.try_iter() {
            (self.pending, self.last) = (self.pending - jobs, result);
        }
    }

    /// Waits for every write to end.
    pub fn wait(&mut self) {
        while let Some(Ok((jobs, result))) = self.is_busy().then(|| self.results.recv()) {
            (self.pending, self.last) = (self.pending - jobs, result);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.pending > 0
    }

    /// Why the last write failed, if it did.
    pub fn fault(&self) -> Option<&str> {
        self.last.as_ref().err().map(String::as_str)
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.work.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

impl Job {
    fn run(self) -> Result<(), Box<dyn std::error::Error>> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        arena_documents::write(&self.path, self.text, Overwrite::Allow)?;
        Ok(self.replaces.filter(|old| old.exists()).map_or(Ok(()), fs::remove_file)?)
    }
}

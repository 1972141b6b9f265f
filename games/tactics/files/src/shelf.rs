//! The folders of a player's home.

use std::path::{Path, PathBuf};

use arena_documents::{Error, Source};
use arena_system::{fs, time::SystemTime};

/// A folder of the player's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Shelf {
    Matches,
    Replays,
    Seats,
    Characters,
    Items,
    Maps,
    Campaigns,
    /// How far each band has got in its campaign.
    Journeys,
}

/// What a file holds, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filed<T> {
    /// The file.
    pub path: PathBuf,
    /// What it holds.
    pub value: T,
}

impl Shelf {
    /// Where it is. It may not exist yet.
    pub fn folder(self, home: &Path) -> PathBuf {
        home.join(<&str>::from(self))
    }

    /// Its TOML files, the last changed first. A folder that is not there holds none.
    pub fn files(self, home: &Path) -> Vec<(SystemTime, PathBuf)> {
        let is_toml =
            |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml"));
        let dated = |path: PathBuf| Some((fs::modified(&path).ok()?, path));
        let mut files: Vec<_> =
            fs::contents(&self.folder(home)).filter(is_toml).filter_map(dated).collect();
        files.sort_by(|one, other| other.cmp(one));
        files
    }

    /// What its files hold, in order of their names, and why the others cannot be read.
    pub fn read<T>(
        self,
        home: &Path,
        parse: impl Fn(&Source) -> Result<T, Error>,
    ) -> (Vec<Filed<T>>, Vec<Error>) {
        let mut paths: Vec<_> = self.files(home).into_iter().map(|(_, path)| path).collect();
        paths.sort();
        let (mut read, mut faults) = (Vec::new(), Vec::new());
        for path in paths {
            match Source::read(&path).and_then(|source| parse(&source)) {
                Ok(value) => read.push(Filed { path, value }),
                Err(fault) => faults.push(fault),
            }
        }
        (read, faults)
    }
}

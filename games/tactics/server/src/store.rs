//! The database, on a thread of its own. Writes that arrive together share one flush to disk.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;

use arena_tactics_rooms::{Archive, Fault, GameUpdate, Update};
use arena_tactics_rules::Id;
use rusqlite::{Connection, ErrorCode, OptionalExtension, params};
use tokio::sync::oneshot;

use crate::{Error, Limits, now};

const FILE: &str = "rooms.sqlite";

/// Each takes the schema from its index to the next. `user_version` counts those that have run.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        phase TEXT NOT NULL,
        active INTEGER NOT NULL,
        touched INTEGER NOT NULL,
        charter TEXT NOT NULL,
        head TEXT,
        tail TEXT
    ) STRICT;
    CREATE TABLE maps (
        room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
        text TEXT NOT NULL
    ) STRICT;
    CREATE TABLE chapters (
        number INTEGER PRIMARY KEY,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        text TEXT NOT NULL
    ) STRICT;
    CREATE INDEX chapters_by_room ON chapters (room, number);
"];

pub(crate) struct Store {
    database: Arc<Mutex<Connection>>,
    writer: Option<(Sender<Write>, JoinHandle<()>)>,
}

struct Write {
    room: Id,
    update: Update,
    done: oneshot::Sender<Result<(), Fault>>,
}

impl Store {
    pub fn exists(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    pub fn open(folder: &Path, limits: Limits) -> Result<Self, Error> {
        private_folder(folder).map_err(|io| Error::Folder(folder.to_owned(), io))?;
        let path = folder.join(FILE);
        let failed = |error: rusqlite::Error| match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => Error::Locked(path.clone()),
            _ => Error::Database(path.clone(), error),
        };
        let mut database = Connection::open(&path).map_err(failed)?;
        let version = lock_and_configure(&database).map_err(failed)?;
        let missing = MIGRATIONS
            .get(version as usize..)
            .ok_or_else(|| Error::Newer(path.clone(), version))?;
        migrate(&mut database, missing, limits.bytes).map_err(failed)?;

        let database = Arc::new(Mutex::new(database));
        let ((writes, inbox), shared) = (channel(), database.clone());
        let thread = std::thread::Builder::new().name("database".to_owned());
        let thread =
            thread.spawn(move || write_for_ever(&shared, &inbox)).map_err(Error::Threads)?;
        Ok(Self { database, writer: Some((writes, thread)) })
    }

    /// Returns once the update is on disk, or is known not to be.
    pub async fn write(&self, room: Id, update: Update) -> Result<(), Fault> {
        let (done, result) = oneshot::channel();
        if let Some((writes, _)) = &self.writer {
            _ = writes.send(Write { room, update, done });
        }
        result.await.unwrap_or(Err(Fault::Storage))
    }

    pub fn read(&self, room: Id) -> Result<Option<Archive>, Fault> {
        read(&lock(&self.database), &room).map_err(fault)
    }

    pub fn rooms(&self) -> Result<usize, Fault> {
        self.count("SELECT count(*) FROM rooms").map_err(fault)
    }

    pub fn open_rooms(&self) -> usize {
        self.count("SELECT count(*) FROM rooms WHERE phase NOT IN ('over', 'owing')")
            .map_err(fault)
            .unwrap_or(0)
    }

    pub fn awaited_rooms(&self) -> usize {
        self.count("SELECT count(*) FROM rooms WHERE phase != 'over'").map_err(fault).unwrap_or(0)
    }

    /// The rooms that have a bot to move or a timer running.
    pub fn active_rooms(&self) -> Vec<Id> {
        self.ids("SELECT id FROM rooms WHERE active", [])
    }

    /// The rooms that have been left untouched for longer than they are kept.
    pub fn stale_rooms(&self, limits: &Limits) -> Vec<Id> {
        let before = [limits.idle_match, limits.idle_room]
            .map(|idle| now().saturating_sub(idle.as_secs()) as i64);
        self.ids(
            "SELECT id FROM rooms WHERE touched <= iif(phase IN ('playing', 'owing'), ?1, ?2)",
            before,
        )
    }

    fn count(&self, query: &str) -> rusqlite::Result<usize> {
        lock(&self.database)
            .query_row(query, [], |row| row.get::<_, u32>(0))
            .map(|count| count as usize)
    }

    fn ids(&self, query: &str, parameters: impl rusqlite::Params) -> Vec<Id> {
        let names = || {
            lock(&self.database).prepare(query)?.query_map(parameters, |row| row.get(0))?.collect()
        };
        let names: rusqlite::Result<Vec<String>> = names();
        names.map_err(fault).into_iter().flatten().filter_map(|name| name.parse().ok()).collect()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((writes, thread)) = self.writer.take() {
            drop(writes);
            _ = thread.join();
        }
    }
}

/// The database holds every key and seed, so other users of the machine are kept out.
fn private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let mut file = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    // Closing a file drops the locks that the process holds on it, so one that exists is not opened.
    match file.write(true).create_new(true).open(folder.join(FILE)) {
        Err(io) if io.kind() != std::io::ErrorKind::AlreadyExists => Err(io),
        _ => Ok(()),
    }
}

/// Gives the schema's version. With `synchronous = FULL`, a commit has reached the disk when it returns.
fn lock_and_configure(database: &Connection) -> rusqlite::Result<u32> {
    database.busy_timeout(std::time::Duration::from_millis(500))?;
    database.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; BEGIN EXCLUSIVE; COMMIT;",
    )?;
    database.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn migrate(database: &mut Connection, missing: &[&str], most_bytes: u64) -> rusqlite::Result<()> {
    if !missing.is_empty() {
        let transaction = database.transaction()?;
        missing.iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        transaction.commit()?;
    }
    let page: u32 = database.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let pages = (most_bytes / u64::from(page)).clamp(1, i32::MAX as u64);
    database.pragma_update(None, "max_page_count", pages as u32)
}

fn write_for_ever(database: &Mutex<Connection>, inbox: &Receiver<Write>) {
    while let Ok(first) = inbox.recv() {
        let batch: Vec<Write> = [first].into_iter().chain(inbox.try_iter()).collect();
        let mut database = lock(database);
        let together = commit(&mut database, &batch).map_err(fault);
        let is_alone = batch.len() == 1;
        for write in batch {
            // One room's failure must not be another's.
            let retry = |why| {
                if is_alone {
                    Err(why)
                } else {
                    commit(&mut database, std::slice::from_ref(&write)).map_err(fault)
                }
            };
            let result = together.or_else(retry);
            _ = write.done.send(result);
        }
    }
}

fn commit(database: &mut Connection, writes: &[Write]) -> rusqlite::Result<()> {
    let transaction = database.transaction()?;
    writes.iter().try_for_each(|write| apply(&transaction, &write.room, &write.update))?;
    transaction.commit()
}

fn apply(database: &Connection, room: &str, update: &Update) -> rusqlite::Result<()> {
    let run = |sql, parameters: &[&dyn rusqlite::ToSql]| {
        database.prepare_cached(sql)?.execute(parameters).map(drop)
    };
    let Update::Store { charter, map, game, phase, is_owing, is_active } = update else {
        return run("DELETE FROM rooms WHERE id = ?1", params![room]);
    };
    let (head, tail) = match game {
        GameUpdate::Grow(pieces) => (Some(&pieces.head), Some(&pieces.tail)),
        GameUpdate::Keep | GameUpdate::Clear => (None, None),
    };
    // In one statement, as each one writes the whole row again.
    run(
        "INSERT INTO rooms (id, phase, active, touched, charter, head, tail)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
         ON CONFLICT DO UPDATE SET phase = ?2, active = ?3, touched = ?4, charter = ?5,
             head = iif(?8, head, ?6), tail = iif(?8, tail, ?7)",
        params![
            room,
            if *is_owing { "owing" } else { phase.into() },
            is_active,
            now() as i64,
            charter,
            head,
            tail,
            *game == GameUpdate::Keep
        ],
    )?;
    if let Some(map) = map {
        run("INSERT OR REPLACE INTO maps VALUES (?1, ?2)", params![room, map])?;
    }
    match game {
        GameUpdate::Keep => Ok(()),
        GameUpdate::Clear => run("DELETE FROM chapters WHERE room = ?1", params![room]),
        GameUpdate::Grow(pieces) => {
            run("INSERT INTO chapters (room, text) VALUES (?1, ?2)", params![room, pieces.more])
        }
    }
}

fn read(database: &Connection, room: &str) -> rusqlite::Result<Option<Archive>> {
    let query = "
        SELECT charter, maps.text,
            head || (SELECT group_concat(text, '' ORDER BY number) FROM chapters WHERE room = ?1) || tail
        FROM rooms JOIN maps ON maps.room = id WHERE id = ?1";
    let archive = |row: &rusqlite::Row| {
        Ok(Archive { charter: row.get(0)?, map: row.get(1)?, game: row.get(2)? })
    };
    database.prepare_cached(query)?.query_row([room], archive).optional()
}

fn lock(database: &Mutex<Connection>) -> MutexGuard<'_, Connection> {
    database.lock().unwrap_or_else(PoisonError::into_inner)
}

fn fault(error: rusqlite::Error) -> Fault {
    tracing::error!(%error, "the database failed");
    if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
        Fault::DiskFull
    } else {
        Fault::Storage
    }
}

//! The match server: rooms behind WebSockets, kept in SQLite.
//!
//! ```
//! use arena_tactics_server::{Config, Server};
//!
//! # let data = tempfile::tempdir()?;
//! let server = Server::start(Config::new("127.0.0.1:0".parse()?, data.path()))?;
//! assert_ne!(server.address().port(), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod connection;
mod hall;
mod http;
mod limits;
mod linger;
mod site;
mod slot;
mod store;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use arena_sim::Seed;
use arena_tactics_files::{Seal, Signer};
use arena_tactics_rules::Id;
use tokio::runtime::Runtime;

pub use limits::Limits;
pub use site::find_site;

use hall::Hall;
use site::Site;
use store::Store;

/// How to run a server.
#[derive(Clone, Debug)]
pub struct Config {
    /// Where to listen. Port 0 takes any that is free.
    pub listen: SocketAddr,
    /// The folder of the database.
    pub data: PathBuf,
    /// The file of the key that receipts are signed with. It is made if there is none.
    pub key: PathBuf,
    /// The folder of the browser build, which is served at every link.
    pub site: Option<PathBuf>,
    /// Whether rooms can be made only after [`Server::permit`].
    pub is_private: bool,
    /// How much it takes on.
    pub limits: Limits,
    /// Makes every room's keys and dice follow from its name. For tests alone.
    pub fixed_seed: Option<Seed>,
}

/// A running server, on threads of its own. Dropping it stops it.
pub struct Server {
    // First, so that every task has ended before the database closes.
    runtime: Runtime,
    hall: Arc<Hall>,
    address: SocketAddr,
}

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Error {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    #[error("{0}: another server is using this database")]
    Locked(PathBuf),
    #[error("{0}: the database is from a newer version of Arena (schema {1})")]
    Newer(PathBuf, u32),
    #[error("{0}: {1}")]
    Database(PathBuf, rusqlite::Error),
    #[error("{0}: {1}")]
    Folder(PathBuf, std::io::Error),
    #[error(transparent)]
    Key(#[from] arena_documents::Error),
    #[error("{0}: this is not the folder of a browser build: {1}")]
    Site(PathBuf, std::io::Error),
    #[error("cannot start the server's threads: {0}")]
    Threads(std::io::Error),
}

impl Config {
    /// A server on which anyone who can reach it may make rooms, with the usual limits.
    pub fn new(listen: SocketAddr, data: &Path) -> Self {
        let (data, limits) = (data.to_owned(), Limits::default());
        Self {
            listen,
            key: data.join(Seal::FILE),
            data,
            site: None,
            is_private: false,
            limits,
            fixed_seed: None,
        }
    }
}

impl Server {
    /// Opens the database, goes on with the rooms in it, and listens.
    pub fn start(config: Config) -> Result<Self, Error> {
        allow_sockets(config.limits.connections);
        let site = Site::of(&config)?;
        let store = Store::open(&config.data, config.limits)?;
        let seal = Seal::at(&config.key)?;
        let runtime = Runtime::new().map_err(Error::Threads)?;
        let listen = config.listen;
        let listener =
            runtime.block_on(http::bind(listen)).map_err(|io| Error::Listen(listen, io))?;
        let address = listener.local_addr().map_err(|io| Error::Listen(listen, io))?;
        let hall = Hall::new(config, store, seal);
        runtime.spawn(hall.until_stopped(hall.clone().keep_house()));
        runtime.spawn(http::serve(listener, hall.clone(), site));
        Ok(Self { runtime, hall, address })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Whom its receipts are from.
    pub fn signer(&self) -> Signer {
        self.hall.seal.signer()
    }

    /// Lets a room of this name be made on a private server.
    pub fn permit(&self, room: Id) {
        self.hall.permit(room);
    }

    /// The rooms whose match has not ended.
    pub fn open_rooms(&self) -> usize {
        self.hall.store.open_rooms()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime.block_on(self.hall.stop());
    }
}

/// The rooms in the database in `data` whose match has not ended, or whose result a player has still
/// to fetch. No server may be using it.
pub fn awaited_rooms(data: &Path) -> Result<usize, Error> {
    if !Store::exists(data) {
        return Ok(0);
    }
    Ok(Store::open(data, Limits::default())?.awaited_rooms())
}

/// Many systems allow a program 1,024 open files until it asks for more.
fn allow_sockets(connections: usize) {
    const OTHER_FILES: u64 = 256;
    let wanted = (connections as u64).saturating_add(OTHER_FILES);
    match rlimit::increase_nofile_limit(wanted) {
        Ok(files) if files < wanted => {
            tracing::warn!(files, "too few open files are allowed for a full server")
        }
        Ok(_) => {}
        Err(error) => tracing::warn!(%error, "the limit on open files cannot be raised"),
    }
}

/// Seconds since the Unix epoch.
fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_secs())
}

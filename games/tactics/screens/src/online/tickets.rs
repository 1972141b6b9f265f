//! The files that get a player back into their seats.

use std::path::{Path, PathBuf};

use arena_documents::Error;
use arena_tactics_rooms::Ticket;

use arena_tactics_files::Shelf;

/// A ticket and its file.
#[derive(Clone)]
pub struct Filed {
    pub path: PathBuf,
    pub ticket: Ticket,
}

/// Every ticket, the last used first, or the path of one that cannot be read and why.
pub fn all(home: &Path) -> Vec<Result<Filed, (PathBuf, Error)>> {
    let read = |(_, path): (_, PathBuf)| match arena_documents::load(&path) {
        Ok(ticket) => Ok(Filed { path, ticket }),
        Err(fault) => Err((path, fault)),
    };
    Shelf::Seats.files(home).into_iter().map(read).collect()
}

/// Files a new ticket. Its token must be on disk before the server hears it, or a crash would
/// leave a seat that nobody can take.
pub fn file(ticket: Ticket, home: &Path) -> Result<Filed, Box<dyn std::error::Error>> {
    // Whoever can read a ticket can take its seat.
    arena_system::fs::create_private_dir(&Shelf::Seats.folder(home))?;
    let path = crate::store::fresh_path(Shelf::Seats, home);
    arena_documents::save(&path, &ticket)?;
    Ok(Filed { path, ticket })
}

//! A room as text for the disk: the same documents as the files, written a piece at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use arena_documents::{Error, Source};
use arena_tactics_files::{Pieces, RecordedMatch, Seal, map_text, parse_map};
use arena_tactics_rules::Map;

use super::{Charter, Room, Work};
use crate::Phase;

/// All that is stored of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// An `arena-room` document.
    pub charter: String,
    /// An `arena-map` document.
    pub map: String,
    /// An `arena-match` document, once the match has begun.
    pub game: Option<String>,
}

/// What must be written, all or nothing, before anyone hears of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    /// The room is gone.
    Close,
    /// The room is new or has changed.
    Store {
        /// Replaces [`Archive::charter`].
        charter: String,
        /// Replaces [`Archive::map`].
        map: Option<String>,
        /// What becomes of [`Archive::game`].
        game: GameUpdate,
        /// How far the match has got, which decides how long the room is kept.
        phase: Phase,
        /// Whether nothing is left for it to do but give someone a finished match's result.
        is_owing: bool,
        /// Whether the room has work to do even with nobody connected.
        is_active: bool,
    },
}

/// What becomes of a room's stored match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameUpdate {
    /// It stays as it is.
    Keep,
    /// There no longer is one.
    Clear,
    /// Its head and tail are replaced, and its middle grows.
    Grow(Pieces),
}

/// What the disk is known to hold.
#[derive(Default)]
pub(super) struct Written {
    charter: Option<Charter>,
    map: Option<Arc<Map>>,
    /// The chapters of the match; 0 with no match.
    chapters: usize,
}

impl Written {
    /// Counts a deadline as written.
    pub fn excuse_deadline(&mut self, deadline: Option<u64>) {
        self.charter.iter_mut().for_each(|charter| charter.deadline = deadline);
    }
}

impl Room {
    /// A room from its archive, with nobody connected.
    pub fn restore(archive: &Archive, seal: Seal) -> Result<Self, Error> {
        let game =
            archive.game.as_ref().map(|text| RecordedMatch::parse(&Source::new("match", text)));
        let mut room = Self {
            seal,
            charter: Source::new("room", &archive.charter).parse()?,
            map: parse_map(&Source::new("map", &archive.map))?.into(),
            game: game.transpose()?,
            bots: BTreeMap::new(),
            visits: BTreeMap::new(),
            written: Written::default(),
        };
        room.written = room.as_written();
        Ok(room)
    }

    /// Goes back to what the disk holds, after a write has failed. Visitors stay.
    pub fn rewind(&mut self, archive: &Archive) -> Result<(), Error> {
        let restored = Self::restore(archive, self.seal.clone())?;
        *self = Self { visits: std::mem::take(&mut self.visits), ..restored };
        Ok(())
    }

    /// What has changed since this was last asked, if anything has.
    pub fn take_update(&mut self) -> Result<Option<Update>, Error> {
        let map_changed = self.written.map.as_ref() != Some(&self.map);
        let (had, has) = (self.written.chapters, self.chapters());
        if self.written.charter.as_ref() == Some(&self.charter) && !map_changed && had == has {
            return Ok(None);
        }
        self.written = self.as_written();
        if self.is_closed() && !self.is_owing() {
            return Ok(Some(Update::Close));
        }
        Ok(Some(Update::Store {
            charter: arena_documents::to_text(&self.charter)?,
            map: map_changed.then(|| map_text(&self.map)).transpose()?,
            game: match &self.game {
                _ if had == has => GameUpdate::Keep,
                Some(game) => GameUpdate::Grow(game.pieces(had)?),
                None => GameUpdate::Clear,
            },
            phase: self.phase(),
            is_owing: self.is_owing() && (self.phase() == Phase::Over || self.is_closed()),
            is_active: self.pending() != Work::None,
        }))
    }

    fn chapters(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.recording().chapters())
    }

    fn as_written(&self) -> Written {
        Written {
            charter: Some(self.charter.clone()),
            map: Some(self.map.clone()),
            chapters: self.chapters(),
        }
    }
}

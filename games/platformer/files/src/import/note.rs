//! What an import had to guess, change or leave out.

use std::fmt;
use std::path::PathBuf;

use arena_tiles::Cell;

/// Something that did not convert exactly.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Note {
    /// One file was asked for, and these are the sections of its stage.
    Joined(Vec<PathBuf>),
    /// Why the files beside the one that was asked for could not be joined to it.
    Unjoined(String),
    /// So many elements of each of these kinds are kept as markers.
    Markers(Vec<(String, usize)>),
    /// There was no entrance, so entrance 0 was put in this cell of the first section.
    EntrancePlaced(Cell),
    /// There was no entrance 0, so this one has become it.
    Renumbered(u16),
    /// An element named an entrance that none of the files has, and now has its default.
    LinkLost { section: usize, at: Cell, kind: &'static str, entrance: i32 },
    /// Tiles of this Tiled class are walls. `meant` is a class that is spelt nearly so.
    UnknownClass { class: String, meant: Option<&'static str> },
    /// So many Tiled objects are left out, as they have no class.
    Classless(usize),
    /// The Tiled object of this id is left out, as it is off the map.
    OffTheMap(u32),
    /// A property is left out, as it is not what it `must` be.
    BadProperty { owner: Owner, name: &'static str, must: String },
}

/// What has a property in Tiled, by its id there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    /// An object of the map.
    Object(u32),
    /// A tile of a tileset.
    Tile(u32),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Joined(files) => write!(f, "its sections are {} files", files.len()),
            Self::Unjoined(why) => write!(f, "the files beside it are left out: {why}"),
            Self::Markers(kinds) => {
                let kinds = Vec::from_iter(kinds.iter().map(|(it, count)| format!("{count} {it}")));
                write!(
                    f,
                    "these have no behaviour here, and are kept as markers: {}",
                    kinds.join(", ")
                )
            }
            Self::EntrancePlaced(at) => write!(f, "there is no entrance, so one is placed at {at}"),
            Self::Renumbered(number) => {
                write!(f, "there is no entrance 0, so entrance {number} becomes the start")
            }
            Self::LinkLost { section, at, kind, entrance } => write!(
                f,
                "section {section}, cell {at}: this {kind} names entrance {entrance}, which is in \
                 none of the files, so it leads to {}",
                if *kind == "checkpoint" { "its own cell" } else { "the start" }
            ),
            Self::UnknownClass { class, meant } => {
                write!(f, "the class `{class}` is unknown, so its tiles are walls")?;
                meant.map_or(Ok(()), |meant| write!(f, "; did you mean `{meant}`?"))
            }
            Self::Classless(1) => write!(f, "1 object has no class, and is left out"),
            Self::Classless(count) => write!(f, "{count} objects have no class, and are left out"),
            Self::OffTheMap(object) => write!(f, "object {object} is off the map, and is left out"),
            Self::BadProperty { owner, name, must } => {
                let owner = match owner {
                    Owner::Object(id) => format!("object {id}"),
                    Owner::Tile(id) => format!("tile {id}"),
                };
                write!(f, "the `{name}` of {owner} is left out, as it must be {must}")
            }
        }
    }
}

//! The sprites, by name.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Write};
use std::sync::LazyLock;

use arrayvec::ArrayString;
use include_dir::{Dir, include_dir};

static SPRITES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/sprites");

/// The names that end in a number, in order, under what comes before it.
static SERIES: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let numbered = sprites().filter_map(|(name, _)| {
        let (stem, number) = name.rsplit_once('-')?;
        Some(((stem, number.parse::<u32>().ok()?), name))
    });
    let mut series = HashMap::<_, Vec<_>>::new();
    for ((stem, _), name) in BTreeMap::from_iter(numbered) {
        series.entry(stem).or_default().push(name);
    }
    series
});

/// The name and SVG text of every sprite. The file `sprites/windfall/bee-idle-0.svg` is named
/// `windfall/bee-idle-0`.
pub fn sprites() -> impl Iterator<Item = (&'static str, &'static str)> {
    let folders = SPRITES.dirs().flat_map(|folder| folder.dirs().chain([folder]));
    folders.flat_map(Dir::files).filter_map(|file| {
        Some((file.path().to_str()?.strip_suffix(".svg")?, file.contents_utf8()?))
    })
}

/// Sprites whose names differ only in a last number: the frames of a loop, or variants.
#[derive(Clone, Copy, Default)]
pub(crate) struct Series(&'static [&'static str]);

impl Series {
    pub fn find(stem: fmt::Arguments) -> Option<Self> {
        let mut name = ArrayString::<64>::new();
        name.write_fmt(stem).ok()?;
        SERIES.get(name.as_str()).map(|names| Self(names))
    }

    /// One in `windfall-land`. If it is missing, it shows as [`UNKNOWN`].
    pub fn of_land(stem: fmt::Arguments) -> Self {
        Self::find(format_args!("windfall-land/{stem}")).unwrap_or_default()
    }

    /// Counts round and round.
    pub fn nth(self, index: u32) -> &'static str {
        (index as usize).checked_rem(self.0.len()).map_or(UNKNOWN, |index| self.0[index])
    }
}

/// The sprite that stands in for one that is missing.
pub const UNKNOWN: &str = "windfall-land/unknown";

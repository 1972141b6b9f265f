//! The `arena-map` format.

use std::collections::BTreeSet;
use std::path::Path;

use arena_documents::{Document, Error, Overwrite, Source};
use arena_hex::{Hex, Size};
use arena_tactics_rules::{Character, Content, Map, Script, is_unprintable};
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::import::refuse_foreign;
use crate::legend::{LEGEND, id, symbol_of, terrain_of};
use crate::{blame, error_about};

/// The most characters in a map's name.
pub(crate) const MAX_NAME: usize = Character::MAX_NAME;

/// Reads a map file.
pub fn load_map(path: &Path) -> Result<Map, Error> {
    parse_map(&Source::read(path)?)
}

/// Reads the text of a map file.
pub fn parse_map(source: &Source) -> Result<Map, Error> {
    refuse_foreign(source)?;
    source.parse::<MapFile>()?.into_map(source, "", Content::built_in())
}

/// The text of the file that holds a map. A map that could not be loaded again is refused.
pub fn map_text(map: &Map) -> Result<String, Error> {
    arena_documents::to_text(&MapFile::of(map)?)
}

/// The text of work in progress, which may lack a name or starts and have a faulty script.
pub fn unchecked_map_text(map: &Map) -> Result<String, Error> {
    arena_documents::to_text(&MapFile::unchecked(map)?)
}

/// Reads work in progress. Only its terrain is checked.
pub fn parse_unchecked_map(source: &Source) -> Result<Map, Error> {
    source.parse::<MapFile>()?.into_unchecked_map(source)
}

/// Saves a map atomically.
pub fn save_map(path: &Path, map: &Map, overwrite: Overwrite) -> Result<(), Error> {
    arena_documents::write(path, map_text(map)?, overwrite)
}

/// A map with no starts, of these terrains row by row.
pub(crate) fn paint(name: &str, size: Size, terrains: &[&'static str]) -> Map {
    let mut map = Map::filled(name, size, id(terrains.first().unwrap_or(&"open")));
    size.hexes().zip(terrains).for_each(|(hex, terrain)| map.set(hex, id(terrain)));
    map
}

/// A map as it is written, in its own file or in a replay's.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MapFile {
    name: Spanned<String>,
    starts: Spanned<Vec<Spanned<Hex>>>,
    hill: Option<Spanned<Hex>>,
    terrain: Spanned<Vec<Spanned<String>>>,
    #[serde(default, skip_serializing_if = "is_blank")]
    script: Script,
}

fn is_blank(script: &Script) -> bool {
    *script == Script::default()
}

impl Document for MapFile {
    const KIND: &'static str = "map";
    const VERSION: u32 = 1;
}

/// What is wrong, and the offset in the file of the value at fault.
struct Fault(usize, String);

impl Fault {
    fn within(self, source: &Source) -> Error {
        source.error_at(self.0, self.1)
    }
}

fn fault<T>(value: &Spanned<T>, cause: impl ToString) -> Fault {
    Fault(value.span().start, cause.to_string())
}

fn unplaced<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl MapFile {
    pub fn of(map: &Map) -> Result<Self, Error> {
        let checked = map.script.check(map.size(), Content::built_in());
        checked
            .map_err(|flaw| blame::script(&Source::new(&map.name, ""), "", &map.script, &flaw))?;
        Self::of_any_content(map)
    }

    /// For a record, whose own content says what its script means.
    pub fn of_any_content(map: &Map) -> Result<Self, Error> {
        let file = Self::unchecked(map)?;
        let checked = file.check_name().and_then(|()| file.check_places(map.size()));
        checked.map(|()| file).map_err(|Fault(_, cause)| error_about(&map.name, cause))
    }

    pub fn unchecked(map: &Map) -> Result<Self, Error> {
        let rows = map.rows().map(|row| {
            let symbols = row.map(|terrain| symbol_of(terrain).ok_or(terrain));
            symbols.collect::<Result<String, _>>().map(unplaced)
        });
        let refuse = |id| error_about(&map.name, format!("`{id}` is not a terrain for maps"));
        Ok(Self {
            name: unplaced(map.name.clone()),
            starts: unplaced(map.starts.iter().copied().map(unplaced).collect()),
            hill: map.hill.map(unplaced),
            terrain: unplaced(rows.collect::<Result<_, _>>().map_err(refuse)?),
            script: map.script.clone(),
        })
    }

    /// `place` leads to the map in the file, and is empty or ends in a dot.
    pub fn into_map(self, source: &Source, place: &str, content: &Content) -> Result<Map, Error> {
        let checked = self.check_name().and_then(|()| self.check_places(self.size()?));
        checked.map_err(|fault| fault.within(source))?;
        let map = self.into_unchecked_map(source)?;
        let checked = map.script.check(map.size(), content);
        checked.map_err(|flaw| blame::script(source, place, &map.script, &flaw)).map(|()| map)
    }

    pub fn into_unchecked_map(self, source: &Source) -> Result<Map, Error> {
        let painted = self.size().and_then(|size| Ok(paint("", size, &self.terrains()?)));
        let mut map = painted.map_err(|fault| fault.within(source))?;
        map.name = self.name.into_inner();
        map.starts = self.starts.into_inner().into_iter().map(Spanned::into_inner).collect();
        map.hill = self.hill.map(Spanned::into_inner);
        map.script = self.script;
        Ok(map)
    }

    fn check_name(&self) -> Result<(), Fault> {
        let name = self.name.get_ref();
        if name.trim().is_empty() || name.chars().nth(MAX_NAME).is_some() {
            return Err(fault(&self.name, format!("a name has 1 to {MAX_NAME} characters")));
        }
        if name.contains(is_unprintable) {
            return Err(fault(&self.name, "a name is one line, with no control characters"));
        }
        Ok(())
    }

    fn size(&self) -> Result<Size, Fault> {
        let rows = self.terrain.get_ref();
        let length = |row: &Spanned<String>| row.get_ref().trim().chars().count();
        let width = rows.first().map_or(0, length);
        let size = Size::new(width, rows.len()).map_err(|why| fault(&self.terrain, why))?;
        match rows.iter().find(|row| length(row) != width) {
            Some(row) => Err(fault(
                row,
                format!("this row has {} hexes, but the first has {width}", length(row)),
            )),
            None => Ok(size),
        }
    }

    fn terrains(&self) -> Result<Vec<&'static str>, Fault> {
        let hexes = self.terrain.get_ref().iter().flat_map(|row| {
            row.get_ref().trim().chars().enumerate().map(move |(x, symbol)| {
                terrain_of(symbol).ok_or_else(|| fault(row, no_terrain(symbol, x)))
            })
        });
        hexes.collect()
    }

    fn check_places(&self, size: Size) -> Result<(), Fault> {
        let starts = self.starts.get_ref();
        if starts.len() + usize::from(self.script.has_monsters()) < 2 {
            return Err(fault(
                &self.starts,
                "a map needs at least two starts, or one and monsters",
            ));
        }
        if let Some(hex) = starts.iter().chain(&self.hill).find(|it| !size.contains(*it.get_ref()))
        {
            let (place, width, height) = (hex.get_ref(), size.width(), size.height());
            return Err(fault(hex, format!("{place} is off the map, which is {width} x {height}")));
        }
        let mut taken = BTreeSet::new();
        match starts.iter().find(|start| !taken.insert(*start.get_ref())) {
            Some(start) => Err(fault(start, format!("two sides start at {}", start.get_ref()))),
            None => Ok(()),
        }
    }
}

fn no_terrain(symbol: char, x: usize) -> String {
    let known: Vec<_> = LEGEND.iter().map(|(symbol, name)| format!("{symbol} {name}")).collect();
    format!("`{symbol}` at x = {x} is not a terrain; use {}", known.join(", "))
}

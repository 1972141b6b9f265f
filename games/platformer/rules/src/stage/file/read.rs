//! Turning a file into a stage. Every limit is checked before what it limits is made.

use std::collections::BTreeMap;
use std::iter;

use arena_tiles::{Cell, Grid, Ramp, Size, Tile};

use super::alphabet::{self, Lettered};
use super::blame::{Misreading, Place};
use super::legend::{self, Meaning};
use super::{Legend, Pair, SectionFile, StageFile};
use crate::{Args, Element, Entrance, Fault, HeroKind, Section, Stage, Value};

/// The most bytes that the arguments of all elements take. A legend can ask for many copies.
const MOST_ARGUMENT_BYTES: usize = 128 << 20;
/// About what one argument takes beyond its name and value.
const ARGUMENT_BYTES: usize = 256;

type Meanings = BTreeMap<char, Meaning>;

impl<Proof> StageFile<Proof> {
    /// The stage, [sorted](Stage::sort). It may have [flaws](Stage::flaws), but is not too large.
    pub fn read(&self) -> Result<Stage, Misreading> {
        let whole = Place::default();
        if self.sections.len() > Stage::MOST_SECTIONS {
            return Err(whole.key("sections").misread(Fault::SectionCount));
        }
        let (shared, mut spent) = (meanings(&self.legend, &whole)?, Spent::default());
        let sections = self.sections.iter().enumerate().map(|(index, file)| {
            let place = Place::section(index);
            let own = meanings(&file.legend, &place)?;
            Reader { file, legends: [&own, &shared], place, spent: &mut spent }.read()
        });
        let mut stage = Stage {
            name: self.name.clone(),
            portuguese: self.portuguese.clone(),
            author: self.author.clone(),
            heroes: match &self.heroes {
                Some(heroes) => heroes.iter().map(|hero| hero.0).collect(),
                None => HeroKind::ALL.into(),
            },
            sections: sections.collect::<Result<_, _>>()?,
        };
        stage.sort();
        Ok(stage)
    }

    /// The cells that [`read`](Self::read) would make, unless it would refuse them.
    pub fn cells(&self) -> usize {
        self.sections.iter().filter_map(|it| it.size().ok()).map(Size::area).sum()
    }
}

fn meanings(legend: &Legend, place: &Place) -> Result<Meanings, Misreading> {
    let entries = legend.iter().map(|(key, entry)| {
        let read = legend::letter_of(key).and_then(|letter| Ok((letter, entry.meaning()?)));
        read.map_err(|why| place.key("legend").key(key).misread(why))
    });
    entries.collect()
}

impl SectionFile {
    /// As stated, or else just enough for every grid.
    fn size(&self) -> Result<Size, String> {
        let grids = [&self.grid, &self.back, &self.front, &self.secret];
        let height = grids.iter().map(|text| alphabet::rows(text).count()).max();
        let rows = grids.iter().flat_map(|text| alphabet::rows(text));
        let width = rows.map(|(_, row)| row.chars().count()).max();
        let [x, y] = [width, height].map(|it| it.unwrap_or(0).try_into().unwrap_or(i32::MAX));
        let Pair(Cell { x, y }) = self.size.unwrap_or(Pair(Cell::new(x, y)));
        Size::new(x, y).ok_or_else(|| {
            let (cells, side) = (Size::MOST_CELLS, Size::LONGEST_SIDE);
            format!("it is {x} x {y}; a section has 1 to {cells} cells, {side} at most each way")
        })
    }
}

/// What the sections so far have used of the stage's limits.
#[derive(Default)]
struct Spent {
    cells: usize,
    ramps: usize,
    entrances: usize,
    elements: usize,
    argument_bytes: usize,
}

fn spend(spent: &mut usize, amount: usize, most: usize) -> Result<(), String> {
    *spent += amount;
    if *spent <= most { Ok(()) } else { Err(Fault::TooLarge.to_string()) }
}

impl Spent {
    fn element(&mut self, args: &Args) -> Result<(), String> {
        let bytes = args.iter().map(|(name, value)| match value {
            Value::Word(text) => name.len() + text.len(),
            Value::Path(path) => name.len() + size_of_val(path.as_slice()),
            Value::Number(_) | Value::Flag(_) => name.len(),
        });
        let bytes = bytes.map(|bytes| bytes + ARGUMENT_BYTES).sum();
        spend(&mut self.argument_bytes, bytes, MOST_ARGUMENT_BYTES)
            .or(Err("the arguments of its elements are too many, or too long"))?;
        spend(&mut self.elements, 1, Stage::MOST_PARTS)
    }
}

/// The reading of one section.
struct Reader<'a> {
    file: &'a SectionFile,
    /// Its own, and then the stage's.
    legends: [&'a Meanings; 2],
    place: Place,
    spent: &'a mut Spent,
}

impl Reader<'_> {
    fn read(mut self) -> Result<Section, Misreading> {
        let file = self.file;
        let sized_by = self.place.key(if file.size.is_some() { "size" } else { "grid" });
        let size = file.size().map_err(|why| sized_by.misread(why))?;
        spend(&mut self.spent.cells, size.area(), Stage::MOST_CELLS)
            .map_err(|why| sized_by.misread(why))?;
        let theme = file.theme.map(|it| it.0).unwrap_or_default();
        let mut section = Section {
            ground: Grid::new(size),
            back: self.layer("back", &file.back, size)?,
            front: self.layer("front", &file.front, size)?,
            secret: self.layer("secret", &file.secret, size)?,
            ramps: Vec::new(),
            entrances: Vec::new(),
            elements: Vec::new(),
            arrival: file.arrival,
            exit: file.exit.map(|it| it.0),
            theme,
            backdrop: file.backdrop.map_or(theme, |it| it.0),
            tune: file.tune.map_or(theme.into(), |it| it.0),
            dark: file.dark == Some(true),
            rain: file.rain == Some(true),
        };
        let grid = self.place.key("grid");
        scan(&file.grid, size, &grid, |at, letter| self.put(&mut section, at, letter))?;
        self.lists(&mut section)?;
        Ok(section)
    }

    fn layer<T>(&self, key: &str, text: &str, size: Size) -> Result<Grid<T>, Misreading>
    where
        T: Lettered + Into<&'static str>,
    {
        let unknown = |letter| {
            let known = T::LETTERS.iter().map(|&(it, tile)| format!("`{it}` {}", tile.into()));
            format!("`{letter}` is no tile of `{key}`, which has {}", listing(known))
        };
        let mut grid = Grid::new(size);
        scan(text, size, &self.place.key(key), |at, letter| {
            T::of_letter(letter).map(|tile| grid.set(at, tile)).ok_or_else(|| unknown(letter))
        })?;
        Ok(grid)
    }

    fn put(&mut self, section: &mut Section, at: Cell, letter: char) -> Result<(), String> {
        if let Some(tile) = Tile::of_letter(letter) {
            section.ground.set(at, tile);
        } else if let Some(digit) = letter.to_digit(10) {
            spend(&mut self.spent.entrances, 1, Stage::MOST_PARTS)?;
            section.entrances.push(Entrance { number: digit as u16, at });
        } else if let Some(rise) = alphabet::rise_of(letter) {
            match section.ramps.last_mut() {
                Some(last) if last.rise == rise && last.at.offset(last.width.into(), 0) == at => {
                    last.width = last.width.checked_add(1).ok_or(Fault::BadRamp.to_string())?;
                }
                _ => {
                    spend(&mut self.spent.ramps, 1, Stage::MOST_PARTS)?;
                    section.ramps.push(Ramp { at, width: 1, height: 1, rise });
                }
            }
        } else {
            let meaning = self.legends.iter().find_map(|legend| legend.get(&letter));
            match meaning.ok_or_else(|| self.unknown(letter))? {
                Meaning::Back(tile) => section.back.set(at, *tile),
                Meaning::Secret(cover) => section.secret.set(at, *cover),
                Meaning::Element(kind, args) => {
                    self.spent.element(args)?;
                    section.elements.push(Element { at, kind, args: args.clone() });
                }
            }
        }
        Ok(())
    }

    fn unknown(&self, letter: char) -> String {
        let mut known = Vec::from_iter(self.legends.iter().flat_map(|legend| legend.keys()));
        known.sort();
        known.dedup();
        let hint = match known.iter().find(|it| it.eq_ignore_ascii_case(&letter)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if known.is_empty() => format!(r#"add `legend = {{ "{letter}" = "dewdrop" }}`"#),
            None => format!("it has {}", listing(known.iter().map(|it| format!("`{it}`")))),
        };
        format!("`{letter}` is not in the legend; {hint}")
    }

    fn lists(&mut self, section: &mut Section) -> Result<(), Misreading> {
        let SectionFile { ramps, entrances, elements, .. } = self.file;
        spend(&mut self.spent.ramps, ramps.len(), Stage::MOST_PARTS)
            .map_err(|why| self.place.key("ramps").misread(why))?;
        spend(&mut self.spent.entrances, entrances.len(), Stage::MOST_PARTS)
            .map_err(|why| self.place.key("entrances").misread(why))?;
        section.ramps.extend(ramps.iter().map(|it| Ramp {
            at: it.at.0,
            width: it.width,
            height: it.height,
            rise: it.rise.0,
        }));
        let entrances = entrances.iter().map(|it| Entrance { number: it.number, at: it.at.0 });
        section.entrances.extend(entrances);
        for (index, entry) in elements.iter().enumerate() {
            let at = entry.at.map(|it| it.0);
            let fail = |why: String| self.place.key("elements").key(index).at(at).misread(why);
            let (kind, args) = entry.element(iter::empty()).map_err(fail)?;
            self.spent.element(&args).map_err(fail)?;
            let unplaced = || format!("this {} needs a cell, such as `at = [12, 3]`", kind.name);
            section.elements.push(Element { at: at.ok_or_else(|| fail(unplaced()))?, kind, args });
        }
        Ok(())
    }
}

/// Gives `put` each cell of a grid that is not empty.
fn scan(
    text: &str,
    size: Size,
    place: &Place,
    mut put: impl FnMut(Cell, char) -> Result<(), String>,
) -> Result<(), Misreading> {
    for (y, (line, row)) in (0..).zip(alphabet::rows(text)) {
        for (x, letter) in (0..).zip(row.chars()).filter(|(_, it)| !alphabet::is_empty(*it)) {
            let at = Cell::new(x, y);
            let done = if letter == '\t' {
                Err("a tab has no one width; write a dot or a space for each cell".to_owned())
            } else if size.contains(at) {
                put(at, letter)
            } else {
                Err(format!(
                    "`{letter}` is outside the `size`, {} x {}",
                    size.width(),
                    size.height()
                ))
            };
            done.map_err(|why| place.at(Some(at)).line(line).misread(why))?;
        }
    }
    Ok(())
}

fn listing(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items).join(", ")
}

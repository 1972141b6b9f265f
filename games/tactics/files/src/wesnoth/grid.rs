//! The rows and cells of a `.map` file.

use arena_documents::{Error, Source};
use arena_hex::{Hex, Size};

use super::code::Code;

/// Every cell of a file, row by row.
pub(super) struct Grid<'a> {
    /// The playable area. The cells of the outer ring lie just off it.
    pub size: Size,
    pub cells: Vec<Cell<'a>>,
}

/// Any number of labels, and then a code.
pub(super) struct Cell<'a> {
    pub hex: Hex,
    pub code: Code<'a>,
    labels: &'a str,
}

impl<'a> Cell<'a> {
    fn parse(hex: Hex, text: &'a str) -> Option<Self> {
        let text = text.trim();
        let (labels, code) = text.rsplit_once(char::is_whitespace).unwrap_or(("", text));
        Some(Self { hex, code: Code::parse(code)?, labels })
    }

    /// The sides that start here. Other labels name places.
    pub fn sides(&self) -> impl Iterator<Item = u32> {
        let numbers = self.labels.split_whitespace();
        numbers.filter(|it| it.bytes().all(|byte| byte.is_ascii_digit())).flat_map(str::parse)
    }
}

impl<'a> Grid<'a> {
    pub fn read(source: &'a Source) -> Result<Self, Error> {
        let size = measure(source)?;
        let mut cells = Vec::new();
        for (y, (offset, row)) in (-1..).zip(rows(source.text())) {
            for (x, text) in (-1..).zip(row.split(',')) {
                let cell = Cell::parse(Hex::from_cell(x, y), text);
                cells.push(cell.ok_or_else(|| source.error_at(offset, no_code(x + 2, text)))?);
            }
        }
        Ok(Self { size, cells })
    }

    /// Whether `text` opens as a Wesnoth map does.
    pub fn is_opening(text: &str) -> bool {
        let is_cell = |text| Cell::parse(Hex::ORIGIN, text).is_some();
        rows(text).next().is_some_and(|(_, row)| {
            !row.starts_with('#') && width(row) >= 3 && row.split(',').all(is_cell)
        })
    }
}

fn is_header(line: &str) -> bool {
    line.contains('=') && !line.contains(',')
}

/// Each row with its offset in the text, without blank lines and the header of an older file.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.split_inclusive(['\r', '\n']).scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len(), line.trim()))
    });
    lines.filter(|(_, line)| !line.is_empty()).skip_while(|(_, line)| is_header(line))
}

fn width(row: &str) -> usize {
    row.split(',').count()
}

/// The size of the playable area, found without allocating.
fn measure(source: &Source) -> Result<Size, Error> {
    let rows = || rows(source.text());
    let empty = || source.error("the file is empty, or holds only a header");
    let (offset, first) = rows().next().ok_or_else(empty)?;
    let (columns, height) = (width(first), rows().count());
    if columns == 1 {
        let cause = "not a Wesnoth map, whose cells are separated by commas; \
                     maps from Wesnoth 1.2 and before are not read";
        return Err(source.error_at(offset, cause));
    }
    if let Some((index, (offset, row))) = (1..).zip(rows()).find(|(_, it)| width(it.1) != columns) {
        let cut_short = index == height && width(row) < columns;
        let hint = if cut_short { "; the file may have been cut short" } else { "" };
        let cause = format!("this row has {} cells, but the first has {columns}{hint}", width(row));
        return Err(source.error_at(offset, cause));
    }
    Size::new(columns.saturating_sub(2), height.saturating_sub(2))
        .map_err(|why| source.error(format!("{why} without its border")))
}

fn no_code(number: i32, text: &str) -> String {
    match text.trim() {
        "" => format!("cell {number} is empty"),
        text => format!("cell {number}, `{text}`, is not a terrain code such as `Gg` or `Gs^Fp`"),
    }
}

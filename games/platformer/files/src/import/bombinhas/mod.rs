//! Stages of Super Bombinhas: a file for each section, of the form
//! `header#backgrounds#cells#ramps[#characters]`.

mod cells;
mod elements;
mod fields;
mod graphics;
mod names;

use std::path::Path;

use arena_documents::{Error, Source};
use arena_platformer_rules::{Fault, HeroKind, Section, Stage, Theme};
use arena_tiles::{Cell, Direction, Ramp, Rise, Size};

use super::tidy;
use elements::Translator;

/// The look that stands in for each tileset, from 1.
const THEMES: [Theme; 15] = {
    use Theme::*;
    [
        Meadow, Caves, Meadow, Peaks, Peaks, Caves, Meadow, Foundry, Meadow, Caves, Peaks, Caves,
        Foundry, Foundry, Foundry,
    ]
};

/// The characters, as bits, that each hero stands in for: blue and green, yellow and white, red.
const CHARACTERS: [(HeroKind, u32); 3] =
    [(HeroKind::Pip, 1 | 8), (HeroKind::Tuft, 4 | 16), (HeroKind::Burr, 2)];

/// Whether a file opens with a width and a height, as a section does.
pub(super) fn is_section(source: &Source) -> bool {
    let mut fields = source.text().splitn(3, ',').map(str::trim);
    let is_number = |field: &str| !field.is_empty() && field.bytes().all(|it| it.is_ascii_digit());
    fields.next().is_some_and(is_number) && fields.next().is_some_and(is_number)
}

/// The stage of these files, which are in order. They are read one at a time.
pub(super) fn convert(first: &Source, rest: &[&Path]) -> Result<Stage, Error> {
    let (mut stage, mut translator) = (Stage::new("", Vec::new()), Translator::default());
    let mut add = |source: &Source| {
        add_section(&mut stage, source, &mut translator).map_err(|why| source.error(why))
    };
    add(first)?;
    rest.iter().try_for_each(|path| add(&Source::read(path)?))?;
    Ok(stage)
}

fn add_section(
    stage: &mut Stage,
    source: &Source,
    translator: &mut Translator,
) -> Result<(), String> {
    if !is_section(source) {
        return Err(
            "this is not a section of Super Bombinhas, and only those are joined".to_owned()
        );
    }
    let text = source.text().replace(char::is_whitespace, "").to_ascii_lowercase();
    let (header, cells, ramps, characters) = match Vec::from_iter(text.splitn(6, '#'))[..] {
        [header, _, cells, ramps] => (header, cells, ramps, ""),
        [header, _, cells, ramps, characters] => (header, cells, ramps, characters),
        ref parts if parts.len() < 4 => {
            return Err(
                "a section has four parts with `#` between; it may have been cut short".into()
            );
        }
        _ => return Err("a section has at most five parts with `#` between".to_owned()),
    };
    let used = |count: fn(&Section) -> usize| stage.sections.iter().map(count).sum::<usize>();
    let mut section = read_header(header, Stage::MOST_CELLS - used(|it| it.size().area()))?;
    let ramps = ramps.split(';').filter(|it| !it.is_empty()).take(Stage::MOST_PARTS + 1);
    section.ramps = ramps.map(read_ramp).collect::<Result<_, _>>()?;
    let room = Stage::MOST_PARTS - used(|it| it.elements.len() + it.entrances.len());
    let placed = cells::read(cells, &mut section, room)?;
    section.elements = translator.translate(&section, &placed);
    graphics::settle(&mut section);
    if stage.sections.is_empty() {
        stage.heroes = heroes(characters)?;
    }
    let is_taken = |number| stage.entrances().any(|(_, it)| it.number == number);
    if let Some(twin) = section.entrances.first().filter(|it| is_taken(it.number)) {
        let number = twin.number;
        return Err(format!(
            "an earlier file has entrance {number} too; give the files of one stage"
        ));
    }
    stage.sections.push(section);
    Ok(())
}

/// An empty section, of at most `room` cells.
fn read_header(header: &str, room: usize) -> Result<Section, String> {
    let [width, height, exit, tileset, _music, ref weather @ ..] =
        Vec::from_iter(header.splitn(7, ','))[..]
    else {
        return Err("the header must give a width, a height, an exit, a tileset and a tune".into());
    };
    let size = Size::new(number(width, "width")?, number(height, "height")?).ok_or_else(|| {
        format!("it is {width} x {height}, and a section has 1 to {} cells", Size::MOST_CELLS)
    })?;
    if size.area() > room {
        return Err(Fault::TooLarge.to_string());
    }
    let exit = match number(exit, "exit")? {
        edge @ 0..4 => Some(Direction::ALL[edge]),
        4 => None,
        other => return Err(format!("the exit is {other}, and must be from 0 to 4")),
    };
    let theme = THEMES[number::<usize>(tileset, "tileset")?.saturating_sub(1) % THEMES.len()];
    let (dark, rain) = (weather.contains(&"."), weather.contains(&"$"));
    Ok(Section {
        exit,
        theme,
        backdrop: theme,
        tune: theme.into(),
        dark,
        rain,
        ..Section::new(size)
    })
}

/// `l21:10,5` rises to the right over two cells. A `'` after the letter takes a pixel off its
/// height, which is not kept.
fn read_ramp(token: &str) -> Result<Ramp, String> {
    let read = || {
        let (shape, place) = token.split_once(':')?;
        let (x, y) = place.split_once(',')?;
        let ([side, width, height] | [side, b'\'', width, height]) = *shape.as_bytes() else {
            return None;
        };
        let cells = |digit| matches!(digit, b'1'..=b'9').then(|| digit - b'0');
        let at = Cell::new(x.parse::<u16>().ok()?.into(), y.parse::<u16>().ok()?.into());
        let rise = match side {
            b'l' => Rise::Right,
            b'r' => Rise::Left,
            _ => return None,
        };
        Some(Ramp { at, width: cells(width)?, height: cells(height)?, rise })
    };
    read().ok_or_else(|| format!("`{}` is not a ramp, such as `l21:10,5`", tidy(token, 40)))
}

fn heroes(characters: &str) -> Result<Vec<HeroKind>, String> {
    let mask = if characters.is_empty() { 0 } else { number::<u32>(characters, "characters")? };
    let allowed = CHARACTERS.iter().filter(|(_, bits)| mask & 31 == 0 || mask & bits != 0);
    Ok(allowed.map(|(hero, _)| *hero).collect())
}

fn number<T: std::str::FromStr>(text: &str, what: &str) -> Result<T, String> {
    text.parse().or(Err(format!("the {what}, `{}`, is not a number in range", tidy(text, 40))))
}

//! Checks a file's limits, and writes out again only what an import reads.
//!
//! Pictures are left out, so they never matter. Every layer is written in chunks, since the crate
//! checks the length of a chunk and panics on a finite layer that is too short.

use std::collections::BTreeMap;

use arena_documents::{Error, MAX_BYTES, Source};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::{Wants, packed};

const MOST_DEPTH: usize = 32;
const MOST_ELEMENTS: usize = 200_000;
/// The most attributes of one element.
const MOST_ATTRIBUTES: usize = 64;
const MOST_TILESETS: usize = 256;
/// The most cells in all layers together.
const MOST_CELLS: usize = 8 * 1024 * 1024;
/// The most bytes in an attribute or a property that is read. Each object copies those of its tile.
const LONGEST_VALUE: usize = 4096;
/// The points that are kept of a polyline or a polygon.
const MOST_POINTS: usize = 100;
/// How far from the origin a chunk may lie.
const FARTHEST: u32 = 1 << 24;

const LAYER: &str = "id class visible offsetx offsety width height";

pub(crate) struct Tag {
    name: String,
    /// The values are still escaped.
    attributes: BTreeMap<String, String>,
}

impl Tag {
    pub fn of(start: &BytesStart) -> Option<Self> {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let pairs = start.attributes().take(MOST_ATTRIBUTES + 1);
        let pairs = pairs.map(|pair| pair.ok().map(|it| (text(it.key.0), text(&it.value))));
        let tag = Self { name: text(start.name().0), attributes: pairs.collect::<Option<_>>()? };
        (tag.attributes.len() <= MOST_ATTRIBUTES).then_some(tag)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.get(key).map(String::as_str)
    }
}

/// The attributes that are kept of an element in this parent, if it is kept at all.
fn kept(parent: &str, tag: &Tag, wants: Wants) -> Option<&'static str> {
    let is_wanted =
        || tag.get("name").is_some_and(|it| (wants.property)(&it.trim().to_lowercase()));
    let is_plain = || matches!(tag.get("type"), None | Some("string" | "int" | "float" | "bool"));
    Some(match (parent, &*tag.name) {
        ("", "map") => {
            "version orientation width height tilewidth tileheight hexsidelength staggeraxis \
             staggerindex"
        }
        ("" | "map" | "template", "tileset") => {
            "firstgid source name tilewidth tileheight objectalignment"
        }
        ("tileset", "tile") => "id type class",
        ("", "template") | ("tile" | "object", "properties") => "",
        ("properties", "property") if is_wanted() && is_plain() => "name type value",
        ("map" | "group", "group" | "layer" | "objectgroup") => LAYER,
        ("layer", "data") => "",
        ("data", "chunk") => "x y width height",
        ("objectgroup", "object") => "id name type class gid x y width height template",
        ("template", "object") => "name type class gid width height",
        ("object", "polyline" | "polygon") => "points",
        _ => return None,
    })
}

/// Vets a map and its files, whose limits are shared.
pub(crate) struct Vetter {
    wants: Wants,
    /// The first tile id of each of the map's tilesets, which the crate does not tell.
    pub first_ids: Vec<u32>,
    pub is_infinite: bool,
    bytes: usize,
    elements: usize,
    cells: usize,
    /// The objects that are made from a template.
    copies: usize,
}

impl Vetter {
    pub fn new(wants: Wants) -> Self {
        let (first_ids, is_infinite, bytes, elements, cells, copies) = Default::default();
        Self { wants, first_ids, is_infinite, bytes, elements, cells, copies }
    }

    /// The text for the crate to read, of a file whose outermost element is `root`.
    pub fn vet(&mut self, source: &Source, root: &str) -> Result<String, Error> {
        self.bytes += source.text().len();
        if self.bytes as u64 > 2 * MAX_BYTES {
            let most = MAX_BYTES >> 19;
            return Err(source.error(format!("a map and its tilesets have at most {most} MiB")));
        }
        let (open, out, text) = Default::default();
        let mut pass = Pass { vetter: self, root, open, out, text };
        let mut reader = Reader::from_str(source.text());
        reader.expand_empty_elements(true);
        while !pass.open.is_empty() || pass.out.is_empty() {
            let at = reader.buffer_position();
            pass.take(&mut reader).map_err(|cause| source.error_at(at, cause))?;
        }
        // The crate copies a template into each of its objects.
        if root == "template" && pass.out.len() as u64 * pass.vetter.copies as u64 > 2 * MAX_BYTES {
            return Err(source.error("this template is too large for so many objects"));
        }
        Ok(pass.out)
    }
}

const BROKEN: &str = "this is not well-formed XML; the file may have been cut short";

/// One reading of one file.
struct Pass<'a> {
    vetter: &'a mut Vetter,
    root: &'a str,
    /// The elements that are open, each with whether it is kept.
    open: Vec<(Tag, bool)>,
    out: String,
    /// The text of the layer, chunk or property being read.
    text: String,
}

impl Pass<'_> {
    fn take(&mut self, reader: &mut Reader<&[u8]>) -> Result<(), String> {
        let text = match reader.read_event().or(Err(BROKEN))? {
            Event::Start(start) => return self.enter(Tag::of(&start).ok_or(BROKEN)?),
            Event::End(_) => return self.leave(),
            Event::Eof => return Err(BROKEN.to_owned()),
            // A text of several lines is not in an attribute.
            Event::Text(text) if self.parent() == Some("property") => {
                self.text.push_str(&String::from_utf8_lossy(&text));
                return check_length("property", &self.text);
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            _ => return Ok(()),
        };
        if matches!(self.parent(), Some("data" | "chunk")) {
            self.text.extend(String::from_utf8_lossy(&text).split_ascii_whitespace());
        }
        Ok(())
    }

    /// The innermost open element, unless it is left out.
    fn parent(&self) -> Option<&str> {
        self.open.last().map_or(Some(""), |(tag, is_kept)| is_kept.then_some(&*tag.name))
    }

    fn enter(&mut self, tag: Tag) -> Result<(), String> {
        if self.open.is_empty() && tag.name != self.root {
            return Err(format!("this is not a Tiled {}: it holds a <{}>", self.root, tag.name));
        }
        if self.open.len() == MOST_DEPTH {
            return Err(format!("elements are nested more than {MOST_DEPTH} deep"));
        }
        // The oldest encoding has an element for each tile. It is passed on as CSV.
        if matches!(self.parent(), Some("data" | "chunk")) && tag.name == "tile" {
            self.text.extend([tag.get("gid").unwrap_or("0"), ","]);
        }
        let keys = self.parent().and_then(|parent| kept(parent, &tag, self.vetter.wants));
        // The crate reads past neither the contents of a reference nor its closing tag.
        let is_reference = tag.name == "tileset" && tag.get("source").is_some();
        if let Some(keys) = keys {
            let added = self.check(&tag)?;
            self.write(&tag, keys)?;
            self.out.extend([added.as_str(), if is_reference { "/>" } else { ">" }]);
        }
        self.open.push((tag, keys.is_some() && !is_reference));
        Ok(())
    }

    /// Checks an element, and returns the attributes to add to it.
    fn check(&mut self, tag: &Tag) -> Result<String, String> {
        self.vetter.elements += 1;
        if self.vetter.elements > MOST_ELEMENTS {
            return Err(format!(
                "there are over {MOST_ELEMENTS} objects, chunks and kinds of tile"
            ));
        }
        self.vetter.copies += usize::from(tag.get("template").is_some());
        match &*tag.name {
            "map" => self.check_map(tag).map(|()| r#" infinite="1""#.to_owned()),
            "tileset" => self.check_tileset(tag).map(str::to_owned),
            "data" => match tag.get("encoding").unwrap_or("csv") {
                known @ ("csv" | "base64") => Ok(format!(r#" encoding="{known}""#)),
                other => Err(format!("`{other}` is not an encoding of layers")),
            },
            _ => Ok(String::new()),
        }
    }

    fn check_map(&mut self, map: &Tag) -> Result<(), String> {
        let orientation = map.get("orientation").unwrap_or("of no orientation");
        let wanted = self.vetter.wants.orientation;
        if orientation != wanted {
            let known = match orientation {
                "hexagonal" | "orthogonal" => {
                    format!("{wanted} maps can be imported for this game")
                }
                _ => "hexagonal maps and orthogonal ones can be imported".to_owned(),
            };
            return Err(format!("only {known}, and this one is {orientation}"));
        }
        self.vetter.is_infinite = map.get("infinite") == Some("1");
        if self.vetter.is_infinite { Ok(()) } else { self.vetter.size_of(map).map(drop) }
    }

    fn check_tileset(&mut self, tileset: &Tag) -> Result<&'static str, String> {
        if self.parent() == Some("map") {
            self.vetter.first_ids.push(number(tileset, "firstgid")?);
            if self.vetter.first_ids.len() > MOST_TILESETS {
                return Err(format!("there are over {MOST_TILESETS} tilesets"));
            }
        }
        match (tileset.get("source"), tileset.get("tilecount")) {
            (Some(_), _) => Ok(""),
            // The crate would make room for as many tiles as the file claims.
            (None, Some(_)) => Ok(r#" tilecount="0" columns="0""#),
            (None, None) => Err("the file is from too old a version of Tiled, which gave a \
                                 tileset no `tilecount`; open it in Tiled and save it again"
                .to_owned()),
        }
    }

    fn write(&mut self, tag: &Tag, keys: &str) -> Result<(), String> {
        self.out.extend(["<", &tag.name]);
        for (key, value) in keys.split(' ').filter_map(|key| Some((key, tag.get(key)?))) {
            let cut = value.match_indices(' ').nth(MOST_POINTS - 1).filter(|_| key == "points");
            let value = cut.map_or(value, |(end, _)| &value[..end]);
            check_length(key, value)?;
            if !value.is_empty() {
                self.out.extend([" ", key, "=\"", &value.replace('"', "&quot;"), "\""]);
            }
        }
        Ok(())
    }

    fn leave(&mut self) -> Result<(), String> {
        let (tag, is_kept) = self.open.pop().ok_or(BROKEN)?;
        if !is_kept {
            return Ok(());
        }
        let text = std::mem::take(&mut self.text);
        let tiles = text.trim_end_matches(',');
        match (&*tag.name, self.open.last()) {
            ("property", _) => self.out.push_str(&text),
            ("chunk", Some((data, _))) => {
                let corner = [number(&tag, "x")?, number(&tag, "y")?];
                let size = self.vetter.size_of(&tag)?;
                self.out.push_str(&self.vetter.unpack(tiles, data, corner, size)?);
            }
            ("data", Some((layer, _))) if !tiles.is_empty() => {
                let size @ [width, height] = self.vetter.size_of(layer)?;
                let tiles = self.vetter.unpack(tiles, &tag, [0, 0], size)?;
                let chunk = format!(r#"<chunk x="0" y="0" width="{width}" height="{height}">"#);
                self.out.extend([&chunk, &tiles, "</chunk>"]);
            }
            _ => {}
        }
        self.out.extend(["</", &tag.name, ">"]);
        Ok(())
    }
}

impl Vetter {
    fn unpack(
        &mut self,
        tiles: &str,
        data: &Tag,
        [x, y]: [i32; 2],
        [width, height]: [usize; 2],
    ) -> Result<String, String> {
        if x.unsigned_abs().max(y.unsigned_abs()) > FARTHEST {
            return Err(format!("a chunk lies more than {FARTHEST} tiles from the origin"));
        }
        // The crate stores whole blocks of 16 x 16.
        let span =
            |from: i32, side: usize| (from.rem_euclid(16) as usize + side).next_multiple_of(16);
        self.cells += span(x, width) * span(y, height);
        if self.cells > MOST_CELLS {
            return Err(format!("the layers have more than {MOST_CELLS} cells in all"));
        }
        let compression = data.get("compression").unwrap_or("");
        packed::unpack(tiles, data.get("encoding").unwrap_or("csv"), compression, width * height)
    }

    fn size_of(&self, tag: &Tag) -> Result<[usize; 2], String> {
        let (width, height) = (number(tag, "width")?, number(tag, "height")?);
        (self.wants.size)(width, height).map(|()| [width, height])
    }
}

fn check_length(name: &str, value: &str) -> Result<(), String> {
    if value.len() > LONGEST_VALUE {
        return Err(format!("`{name}` is longer than {LONGEST_VALUE} bytes"));
    }
    Ok(())
}

fn number<T: std::str::FromStr>(tag: &Tag, key: &str) -> Result<T, String> {
    let number = tag.get(key).and_then(|value| value.parse().ok());
    number.ok_or_else(|| format!("the `{key}` of a <{}> is missing or out of range", tag.name))
}

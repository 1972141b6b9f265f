//! Elements, entrances and ramps, from a map's objects.

use std::collections::BTreeSet;

use arena_platformer_rules::{Element, Entrance, Fault, Form, Kind, Section, Stage, Value};
use arena_tiles::{Cell, Ramp, Rise};
use arena_tmx::{Drawing, Tmx};
use tiled::{Object, ObjectShape};

use super::class::Class;
use super::properties;
use crate::import::{Note, Owner, marker, set};

/// How many cells from the origin an object may be.
const FARTHEST: f64 = 2e7;

/// What an object becomes, in the map's own cells.
pub(super) struct Thing {
    object: u32,
    what: What,
}

enum What {
    Element(Element),
    Entrance(Cell, Option<u16>),
    Ramp(Ramp),
}

impl Thing {
    pub fn cell(&self) -> Cell {
        match &self.what {
            What::Element(Element { at, .. })
            | What::Entrance(at, _)
            | What::Ramp(Ramp { at, .. }) => *at,
        }
    }
}

/// What each object that has a class becomes, the oldest first.
pub(super) fn things(
    tmx: &Tmx,
    drawing: &Drawing,
    notes: &mut Vec<Note>,
) -> Result<Vec<Thing>, String> {
    let tile = [tmx.map.tile_width, tmx.map.tile_height].map(|side| f64::from(side.max(1)));
    let (mut things, mut classless) = (Vec::new(), 0);
    for placed @ (object, _) in &drawing.objects {
        let Some(class) = drawing.class_of(object) else {
            classless += 1;
            continue;
        };
        if things.len() == Stage::MOST_PARTS {
            return Err(Fault::TooLarge.to_string());
        }
        let in_cells = |[x, y]: [f64; 2]| [x / tile[0], y / tile[1]];
        let size = match object.shape {
            ObjectShape::Rect { width, height } => in_cells([width, height].map(f64::from)),
            _ => [0., 0.],
        };
        let ([x, y], (right, down)) = (drawing.centre(placed), first_point(object));
        let centre = in_cells([x + f64::from(right), y + f64::from(down)]);
        let shape = Shape { object, drawing, tile, centre, size };
        if shape.centre.iter().chain(&size).all(|it| it.abs() < FARTHEST) {
            things.push(Thing { object: object.id(), what: shape.becomes(&class, notes) });
        } else {
            notes.push(Note::OffTheMap(object.id()));
        }
    }
    notes.extend((classless > 0).then_some(Note::Classless(classless)));
    things.sort_by_key(|thing| thing.object);
    Ok(things)
}

/// Where a line starts, from its object's place. Dragging its first point leaves that place behind.
fn first_point(object: &Object) -> (f32, f32) {
    points(object).and_then(<[_]>::first).copied().unwrap_or_default()
}

fn points<'a>(object: &'a Object) -> Option<&'a [(f32, f32)]> {
    match &object.shape {
        ObjectShape::Polyline { points } | ObjectShape::Polygon { points } => Some(points),
        _ => None,
    }
}

/// Adds them to a section whose first cell is the map's `corner`. Entrances that have no number,
/// such as those that tiles gave, get the lowest that are free.
pub(super) fn place(
    things: Vec<Thing>,
    corner: Cell,
    section: &mut Section,
    notes: &mut Vec<Note>,
) {
    let mut unnumbered = Vec::new();
    let painted = std::mem::take(&mut section.entrances);
    for thing in things {
        let at = thing.cell().offset(-corner.x, -corner.y);
        match thing.what {
            _ if !section.size().contains(at) => notes.push(Note::OffTheMap(thing.object)),
            What::Element(element) => section.elements.push(Element { at, ..element }),
            What::Ramp(ramp) => section.ramps.push(Ramp { at, ..ramp }),
            What::Entrance(_, Some(number)) => section.entrances.push(Entrance { number, at }),
            What::Entrance(_, None) => unnumbered.push(at),
        }
    }
    let taken = BTreeSet::from_iter(section.entrances.iter().map(|it| it.number));
    let free = (0..=u16::MAX).filter(|number| !taken.contains(number));
    let cells = unnumbered.into_iter().chain(painted.iter().map(|it| it.at));
    section.entrances.extend(free.zip(cells).map(|(number, at)| Entrance { number, at }));
}

/// An object, measured in cells.
struct Shape<'a> {
    object: &'a Object<'a>,
    drawing: &'a Drawing<'a>,
    /// The pixels of a cell.
    tile: [f64; 2],
    centre: [f64; 2],
    size: [f64; 2],
}

impl Shape<'_> {
    fn becomes(&self, class: &str, notes: &mut Vec<Note>) -> What {
        match Class::of_object(class) {
            Some(Class::Element(kind)) => What::Element(self.element(kind, notes)),
            Some(Class::Entrance) => {
                let named = self.object.name.trim_matches(|it: char| !it.is_ascii_digit());
                let number = self.property("number").unwrap_or_else(|| named.to_owned());
                What::Entrance(self.feet(), number.trim().parse().ok())
            }
            Some(Class::Ramp) => {
                let is_left = match self.property("rise") {
                    Some(rise) => rise.trim().eq_ignore_ascii_case("left"),
                    None => self.object.tile_data().is_some_and(|tile| tile.flip_h),
                };
                let [width, height] = self.span().map(|it| it.clamp(1, Ramp::LONGEST.into()) as u8);
                let rise = if is_left { Rise::Left } else { Rise::Right };
                What::Ramp(Ramp { at: self.corner(), width, height, rise })
            }
            _ => What::Element(marker(class, self.feet())),
        }
    }

    fn element(&self, kind: &'static Kind, notes: &mut Vec<Note>) -> Element {
        let takes = |name| kind.params.iter().any(|spec| spec.name == name);
        let is_boxed = takes("width") || matches!(kind.name, "gate" | "crusher");
        let mut element = Element::new(kind, if is_boxed { self.corner() } else { self.feet() });
        for (name, cells) in ["width", "height"].into_iter().zip(self.span()) {
            if is_boxed && takes(name) && cells > 0 {
                element = set(element, name, cells);
            }
        }
        let owner = Owner::Object(self.object.id());
        if let Some(path) = self.path().filter(|_| takes("path")) {
            element =
                properties::set_or_note(element, (owner, "path", Form::Path), Some(path), notes);
        }
        element = properties::apply(element, owner, |name| self.property(name), notes);
        // An open line is gone back along, and a polygon round.
        let is_open =
            matches!(self.object.shape, ObjectShape::Polyline { ref points } if points.len() > 2);
        if is_open && takes("retrace") && self.property("retrace").is_none() {
            element = set(element, "retrace", true);
        }
        element
    }

    /// Its whole cells, across and down.
    fn span(&self) -> [i32; 2] {
        self.size.map(|side| side.round() as i32)
    }

    /// The top-left cell of its box.
    fn corner(&self) -> Cell {
        let edge =
            |axis: usize| self.centre[axis] - (self.size[axis] - self.size[axis].min(1.)) / 2.;
        Cell::new(edge(0).floor() as i32, edge(1).floor() as i32)
    }

    /// The cell that it stands in. A point on the line between two rows is in the upper.
    fn feet(&self) -> Cell {
        let ([x, y], [_, height]) = (self.centre, self.size);
        Cell::new(x.floor() as i32, (y + (height - height.min(1.)) / 2.).ceil() as i32 - 1)
    }

    /// The points of a line after its first, counted from that.
    fn path(&self) -> Option<Value> {
        let (&(left, top), rest) = points(self.object)?.split_first()?;
        let cells = |pixels: f32, axis: usize| (f64::from(pixels) / self.tile[axis]).round() as i32;
        Some(Value::Path(
            rest.iter().map(|(x, y)| Cell::new(cells(x - left, 0), cells(y - top, 1))).collect(),
        ))
    }

    /// The text of one of its own properties, or else of its tile's.
    fn property(&self, name: &str) -> Option<String> {
        properties::text(&self.object.properties, name)
            .or_else(|| properties::of_tile(self.drawing.tile_of(self.object)?, name))
    }
}

//! What the palette offers, and the tools that put it down.

use arena_platformer_rules::{Cover, Element, Form, Group, KINDS, Kind, Scenery};
use arena_screen::Text;
use arena_tiles::{CELL, Cell, Rise, Tile};
use strum::{IntoStaticStr, VariantArray};

use crate::edit::{self, Clip, Paint};
use crate::words;

/// How far a new lift travels, so that it is seen to move.
const FIRST_STOP: Cell = Cell::new(4, 0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    #[default]
    Brush,
    Rectangle,
    Fill,
    Erase,
    Pick,
    Select,
    Hand,
    Try,
}

impl Tool {
    pub const ALL: [Self; 8] = {
        use Tool::{Brush, Erase, Fill, Hand, Pick, Rectangle, Select, Try};
        [Brush, Rectangle, Fill, Erase, Pick, Select, Hand, Try]
    };

    /// Whether it puts down the stuff in hand.
    pub fn places(self) -> bool {
        matches!(self, Self::Brush | Self::Rectangle | Self::Fill)
    }
}

/// Something to put down.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stuff {
    Paint(Paint),
    Ramp(Rise),
    Start,
    Entrance,
    /// Its cell means nothing.
    Element(Element),
    Clip(Box<Clip>),
}

impl Default for Stuff {
    fn default() -> Self {
        Self::Paint(Paint::Ground(Tile::Wall))
    }
}

impl Stuff {
    fn of_kind(kind: &'static Kind) -> Self {
        let mut element = Element::new(kind, Cell::default());
        edit::move_stop(&mut element, 0, FIRST_STOP);
        Self::Element(element)
    }

    /// More like this element, but leading nowhere yet and saying nothing.
    pub fn like(element: &Element) -> Self {
        let mut element = Element { at: Cell::default(), ..element.clone() };
        for spec in element.kind.params {
            if matches!(spec.form, Form::Entrance { .. } | Form::Text) {
                element.args.unset(spec.name);
            }
        }
        Self::Element(element)
    }

    /// Takes the choices and flags of an element of its own kind, so that after one tree comes another.
    pub fn take_after(&mut self, model: &Element) {
        let Self::Element(element) = self else { return };
        let specs = model.kind.params.iter().filter(|_| element.kind == model.kind);
        for spec in
            Vec::from_iter(specs.filter(|it| matches!(it.form, Form::Choice(_) | Form::Flag)))
        {
            match model.args.get(spec.name) {
                Some(value) => element.args.set(spec.name, value.clone()),
                None => element.args.unset(spec.name),
            }
        }
    }

    /// Whether both come from one place in the palette.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Element(one), Self::Element(other)) => one.kind == other.kind,
            _ => self == other,
        }
    }

    /// Its name, and a line about it.
    pub fn words(&self, text: &Text) -> [String; 2] {
        let name = match self {
            Self::Element(it) => {
                return [words::kind(text, it.kind.name), words::about(text, it.kind)];
            }
            Self::Paint(Paint::Ground(Tile::Wall)) => "wall",
            Self::Paint(Paint::Ground(Tile::OneWay)) => "ledge",
            Self::Paint(Paint::Ground(Tile::Empty)) => "air",
            Self::Paint(Paint::Back(scenery) | Paint::Front(scenery)) => scenery.into(),
            Self::Paint(Paint::Secret(Cover::None)) => "uncover",
            Self::Paint(Paint::Secret(cover)) => cover.into(),
            Self::Ramp(Rise::Right) => "ramp-up",
            Self::Ramp(Rise::Left) => "ramp-down",
            Self::Start => "start",
            Self::Entrance => "entrance",
            Self::Clip(_) => "clip",
        };
        ["", ".about"].map(|part| text.get(&format!("windfall-edit-stuff-{name}{part}")))
    }
}

/// Whether a drag leaves one in every cell, as with dewdrops and thorns, and not just one.
pub fn is_strewn(element: &Element) -> bool {
    let (rect, kind) = (element.actor().rect(), element.kind);
    let is_plain = |form| matches!(form, Form::Number { .. } | Form::Flag | Form::Choice(_));
    matches!(kind.group, Group::Pickup | Group::Platform | Group::Hazard)
        && rect.width.max(rect.height) <= CELL
        && kind.params.iter().all(|spec| is_plain(spec.form))
        && !edit::is_sized(kind)
}

/// A page of the palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Ground,
    Scenery {
        is_in_front: bool,
    },
    Group(Group),
}

impl Shelf {
    pub fn all() -> impl Iterator<Item = Self> {
        let groups = Group::VARIANTS.iter().copied().map(Self::Group);
        [Self::Ground, Self::Scenery { is_in_front: false }].into_iter().chain(groups)
    }

    pub fn holding(stuff: &Stuff) -> Option<Self> {
        let all = Self::all().chain([Self::Scenery { is_in_front: true }]);
        all.into_iter().find(|shelf| shelf.stock().iter().any(|it| it.is_like(stuff)))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Scenery { .. } => "scenery",
            Self::Group(group) => group.into(),
        }
    }

    pub fn stock(self) -> Vec<Stuff> {
        match self {
            Self::Ground => {
                let tiles = [Tile::Wall, Tile::OneWay, Tile::Empty].map(Paint::Ground);
                let covers = [Cover::FalseWall, Cover::Fog, Cover::None].map(Paint::Secret);
                let ramps = [Rise::Right, Rise::Left].map(Stuff::Ramp);
                [&tiles.map(Stuff::Paint)[..], &ramps, &covers.map(Stuff::Paint)].concat()
            }
            Self::Scenery { is_in_front } => {
                let layer = if is_in_front { Paint::Front } else { Paint::Back };
                let mut stock = Vec::from_iter(Scenery::VARIANTS.iter().map(|&it| layer(it)));
                stock.rotate_left(1);
                stock.into_iter().map(Stuff::Paint).collect()
            }
            Self::Group(group) => {
                let ways = [Stuff::Start, Stuff::Entrance].into_iter();
                let kinds = KINDS.iter().copied().filter(|kind| kind.group == group);
                ways.filter(|_| group == Group::Way).chain(kinds.map(Stuff::of_kind)).collect()
            }
        }
    }
}

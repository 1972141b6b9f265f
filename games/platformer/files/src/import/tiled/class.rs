//! What the class of a layer, a tile or an object means.

use arena_documents::nearest;
use arena_platformer_rules::{Cover, KINDS, Kind, Scenery};
use arena_tiles::Tile;

/// What a tile or an object becomes.
#[derive(Clone, Copy)]
pub(super) enum Class {
    Ground(Tile),
    Back(Scenery),
    Front(Scenery),
    Secret(Cover),
    Ramp,
    Entrance,
    Element(&'static Kind),
}

const CLASSES: [(&str, Class); 22] = [
    ("wall", Class::Ground(Tile::Wall)),
    ("solid", Class::Ground(Tile::Wall)),
    ("one-way", Class::Ground(Tile::OneWay)),
    ("platform", Class::Ground(Tile::OneWay)),
    ("scenery", Class::Back(Scenery::Masonry)),
    ("background", Class::Back(Scenery::Masonry)),
    ("decoration", Class::Back(Scenery::Plant)),
    ("earth", Class::Back(Scenery::Earth)),
    ("masonry", Class::Back(Scenery::Masonry)),
    ("post", Class::Back(Scenery::Post)),
    ("plant", Class::Back(Scenery::Plant)),
    ("fall", Class::Back(Scenery::Fall)),
    ("torch", Class::Back(Scenery::Torch)),
    ("foreground", Class::Front(Scenery::Plant)),
    ("secret", Class::Secret(Cover::FalseWall)),
    ("false-wall", Class::Secret(Cover::FalseWall)),
    ("fog", Class::Secret(Cover::Fog)),
    ("ramp", Class::Ramp),
    ("entrance", Class::Entrance),
    ("start", Class::Entrance),
    ("spawn", Class::Entrance),
    ("player", Class::Entrance),
];

impl Class {
    /// `One way`, `one_way` and `OneWay` are alike.
    pub fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let name = letters(name);
        let own = CLASSES.iter().find(|(it, _)| letters(it) == name).map(|(_, class)| *class);
        own.or_else(|| Kind::named(&name).map(Self::Element))
    }

    /// As an object, `scenery` is the element of that name.
    pub fn of_object(name: &str) -> Option<Self> {
        Kind::named(name.trim()).map(Self::Element).or_else(|| Self::named(name))
    }

    /// The name that an unknown one may be a misspelling of.
    pub fn meant(name: &str) -> Option<&'static str> {
        nearest(name, CLASSES.iter().map(|(it, _)| *it).chain(KINDS.iter().map(|it| it.name)))
    }
}

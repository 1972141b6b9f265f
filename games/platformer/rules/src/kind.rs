//! What all elements of one kind have in common.

use std::cmp::Ordering;
use std::{fmt, ptr};

use arena_tiles::{Cell, Rect};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use strum::{IntoStaticStr, VariantArray};

use crate::args::Choice;
use crate::world::{Contact, World};
use crate::{Actor, Args, Blow, KINDS, SPAWNED, Spec, behaviours};

/// A shelf of the editor's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Group {
    /// Is collected.
    Pickup,
    /// Leads somewhere, says something or switches something.
    Way,
    /// Is stood on. These move before the hero does.
    Platform,
    /// Changes how the hero moves.
    Zone,
    /// Hurts, and cannot be beaten.
    Hazard,
    /// Is stopped by an hourglass.
    Foe,
    /// Ends the stage when it is beaten.
    Boss,
}

/// A row of [`KINDS`]: a name, typed arguments, a constructor, and what the actor then does.
pub struct Kind {
    /// What files and sprites call it.
    pub name: &'static str,
    /// Its shelf.
    pub group: Group,
    /// Its arguments.
    pub params: &'static [Spec],
    /// The argument that chooses its picture.
    pub(crate) look: Option<Choice>,
    pub(crate) build: fn(Site) -> Actor,
    pub(crate) parts: fn(Site) -> Vec<Actor>,
    /// Given where it starts, the box that must be far away for it to sleep.
    pub(crate) reach: fn(Site, Rect) -> Rect,
    /// Whether it still wakes once it is spent, as an unlocked door does.
    pub(crate) stays: bool,
    /// Moves it on by a tick.
    pub(crate) tick: fn(&mut Actor, &mut World),
    /// Runs in each tick in which the hero touches it.
    pub(crate) meet: fn(&mut Actor, &mut World, Contact),
    /// Runs when a blow lands on it.
    pub(crate) struck: fn(&mut Actor, &mut World, Blow),
}

impl Kind {
    /// A kind with no arguments that keeps still, and answers a touch or a blow as its actor's
    /// [`Touch`](crate::Touch) and health say.
    pub(crate) const fn new(name: &'static str, group: Group, build: fn(Site) -> Actor) -> Self {
        Self {
            name,
            group,
            params: &[],
            look: None,
            build,
            parts: |_| Vec::new(),
            reach: |_, start| start,
            stays: false,
            tick: |_, _| {},
            meet: behaviours::clash,
            struck: behaviours::take_blow,
        }
    }

    /// The one of [`KINDS`] that has this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().copied().find(|kind| kind.name.eq_ignore_ascii_case(name))
    }

    /// The words that [`Actor::look`] may give. One such as `none` has the plain picture.
    pub fn looks(&self) -> &'static [&'static str] {
        self.look.map_or(&[], |choice| choice.words)
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Kind {}

impl PartialOrd for Kind {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Kind {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(other.name)
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// By name, so that a new row in the table changes the hash of no replay.
impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for &'static Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let kind = KINDS.iter().chain(SPAWNED).copied().find(|kind| kind.name == name);
        kind.ok_or_else(|| de::Error::custom(format!("there is no kind `{name}`")))
    }
}

/// What a constructor is given.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub kind: &'static Kind,
    pub cell: Cell,
    pub args: &'a Args,
}

impl Site<'_> {
    pub fn actor(self) -> Actor {
        let look = self.kind.look.map_or(0, |choice| choice.of(self.args) as u8);
        Actor { look, ..(self.kind.build)(self) }
    }

    /// So many pixels, on the bottom of the cell.
    pub fn standing(self, width: i32, height: i32) -> Actor {
        self.boxed(Rect::standing(self.cell.rect().feet(), width, height))
    }

    /// So many pixels, in the middle of the cell.
    pub fn centred(self, width: i32, height: i32) -> Actor {
        self.boxed(Rect::centred(self.cell.rect().centre(), width, height))
    }

    /// So many pixels, from the top of the cell.
    pub fn hanging(self, width: i32, height: i32) -> Actor {
        let actor = self.standing(width, height);
        self.boxed(Rect { y: self.cell.corner().y, ..actor.rect() })
    }

    /// So many whole cells.
    pub fn spanning(self, columns: i32, rows: i32) -> Actor {
        self.boxed(self.cell.span(columns, rows))
    }

    fn boxed(self, rect: Rect) -> Actor {
        Actor::new(self.kind, rect)
    }
}

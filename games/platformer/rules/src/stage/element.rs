//! A kind of thing, put somewhere.

use arena_tiles::{Cell, Rect};

use crate::kind::Site;
use crate::kinds::GOAL;
use crate::{Actor, Args, Form, Group, Kind, Spec, Value};

/// Something that moves or acts, as its maker placed it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Element {
    /// Its cell. A thing of several cells has its top-left one here, but a figure stands on the
    /// bottom of this one, however tall it is.
    pub at: Cell,
    /// What it is.
    pub kind: &'static Kind,
    /// Whatever differs from the defaults of its kind.
    pub args: Args,
}

impl Element {
    /// With the defaults of its kind.
    pub fn new(kind: &'static Kind, at: Cell) -> Self {
        Self { at, kind, args: Args::default() }
    }

    /// With one argument set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.args.set(name, value);
        self
    }

    /// A number, a channel or an entrance among its arguments, or the default of that.
    pub fn number(&self, name: &str) -> Option<i32> {
        let spec = self.kind.params.iter().find(|spec| spec.name == name)?;
        match (self.args.valid(*spec), spec.form) {
            (Some(Value::Number(number)), _) => Some(*number),
            (_, Form::Number { default, .. } | Form::Channel { default }) => Some(default),
            (_, Form::Entrance { is_optional: false }) => Some(0),
            _ => None,
        }
    }

    /// Whether a flag among its arguments is set.
    pub fn flag(&self, name: &str) -> bool {
        self.args.get(name) == Some(&Value::Flag(true))
    }

    /// Its channel, if its kind has one. 0 joins it to nothing.
    pub fn channel(&self) -> Option<i32> {
        self.number(Spec::CHANNEL)
    }

    /// Whether reaching it or beating it wins the stage.
    pub fn wins(&self) -> bool {
        self.kind == &GOAL || self.kind.group == Group::Boss
    }

    /// How it looks before it has moved.
    pub fn actor(&self) -> Actor {
        self.site().actor()
    }

    /// What it wakes with, such as shields or leaves.
    pub fn parts(&self) -> Vec<Actor> {
        (self.kind.parts)(self.site())
    }

    /// The box within which it moves, where that is known beforehand; otherwise where it starts.
    pub fn reach(&self) -> Rect {
        (self.kind.reach)(self.site(), self.actor().rect())
    }

    /// The numbers of the entrances that it names.
    pub fn links(&self) -> impl Iterator<Item = i32> {
        self.kind.params.iter().filter_map(|spec| match (spec.form, self.args.get(spec.name)) {
            (Form::Entrance { .. }, Some(Value::Number(number))) => Some(*number),
            (Form::Entrance { is_optional: false }, None) => Some(0),
            _ => None,
        })
    }

    fn site(&self) -> Site<'_> {
        Site { kind: self.kind, cell: self.at, args: &self.args }
    }
}

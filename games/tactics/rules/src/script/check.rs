//! What a script may hold.

use std::ops::RangeInclusive;

use arena_hex::{Hex, Size};

use super::{Line, Loot, Monster, Prose, Script, Trigger, When};
use crate::{Content, ForgeError, Id, Item};

/// What is wrong with a script, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Flaw {
    /// The keys and indices that lead to the value at fault, joined by dots.
    pub field: String,
    /// What is wrong with it.
    pub cause: ScriptError,
}

/// What is wrong with one value of a script.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum ScriptError {
    #[error("there may be {0} at most")]
    TooMany(usize),
    #[error("it is from {least} to {most}")]
    Range { least: u16, most: u16 },
    #[error("{0} is off the map")]
    OffMap(Hex),
    #[error("there is no monster called `{0}`")]
    Monster(Id),
    #[error("there is no face called `{0}`")]
    Face(Id),
    #[error("there is no item called `{0}` that can lie on the ground")]
    Item(Id),
    #[error("`{0}` is the name of a built-in item, or begins with `forged`")]
    Taken(Id),
    #[error(transparent)]
    Forged(ForgeError),
    #[error("a text has at most {} printable characters", Prose::MOST)]
    Prose,
    #[error("no monster is a leader")]
    NoLeader,
}

impl Script {
    /// Checks it for a map of this size.
    pub fn check(&self, size: Size, content: &Content) -> Result<(), Flaw> {
        let site = Site { script: self, size, content };
        self.rounds.map_or(Ok(()), |rounds| within(rounds, Self::ROUNDS)).map_err(at("rounds"))?;
        prose(&self.objective).map_err(at("objective"))?;
        at_most(self.all_monsters().count(), Self::MOST_MONSTERS).map_err(at("monsters"))?;
        at_most(self.items.len(), Self::MOST).map_err(at("items"))?;
        self.items.iter().try_for_each(|(id, item)| site.forged(*id, item))?;
        site.arrivals(&self.monsters, &self.loot)?;
        each("triggers", &self.triggers, Self::MOST, |trigger| site.trigger(trigger))
    }
}

struct Site<'a> {
    script: &'a Script,
    size: Size,
    content: &'a Content,
}

impl Site<'_> {
    fn trigger(&self, trigger: &Trigger) -> Result<(), Flaw> {
        let has_leader = || self.script.all_monsters().any(|monster| monster.leader);
        let when = match trigger.when {
            When::Round(round) => within(round, trigger.wins.into()..=*Script::ROUNDS.end()),
            When::Zone { hex, radius } => self.hex(hex).and(within(radius.into(), Script::RADII)),
            When::LeadersFall if !has_leader() => Err(ScriptError::NoLeader),
            When::LeadersFall | When::Cleared | When::Won => Ok(()),
        };
        when.map_err(at("when"))?;
        each("lines", &trigger.lines, Trigger::MOST_LINES, |line| {
            let is_unknown = |face: &Id| Line::faces(self.content).all(|known| known != *face);
            if let Some(face) = line.face.filter(is_unknown) {
                return Err(at("face")(ScriptError::Face(face)));
            }
            prose(&line.speaker).map_err(at("speaker")).and(prose(&line.text).map_err(at("text")))
        })?;
        self.arrivals(&trigger.monsters, &trigger.loot)
    }

    fn arrivals(&self, monsters: &[Monster], loot: &[Loot]) -> Result<(), Flaw> {
        each(
            "monsters",
            monsters,
            Script::MOST_MONSTERS,
            |&Monster { kind, hex, drops, .. }| {
                self.content
                    .monsters
                    .get(&kind)
                    .ok_or(ScriptError::Monster(kind))
                    .map_err(at("kind"))?;
                self.hex(hex).map_err(at("hex"))?;
                drops.map_or(Ok(()), |item| self.item(item)).map_err(at("drops"))
            },
        )?;
        each("loot", loot, Script::MOST, |loot| {
            self.item(loot.item).map_err(at("item")).and(self.hex(loot.hex).map_err(at("hex")))
        })
    }

    fn forged(&self, id: Id, item: &Item) -> Result<(), Flaw> {
        if self.content.items.contains_key(&id) || id.starts_with(Item::FORGED) {
            return Err(at(&format!("items.{id}"))(ScriptError::Taken(id)));
        }
        let flaw =
            |why: ForgeError| at(&format!("items.{id}.{}", why.field()))(ScriptError::Forged(why));
        item.check(self.content).map_err(flaw)
    }

    fn item(&self, id: Id) -> Result<(), ScriptError> {
        let item = self.script.items.get(&id).or(self.content.items.get(&id));
        item.filter(|item| item.is_for_sale()).map(drop).ok_or(ScriptError::Item(id))
    }

    fn hex(&self, hex: Hex) -> Result<(), ScriptError> {
        self.size.contains(hex).then_some(()).ok_or(ScriptError::OffMap(hex))
    }
}

fn at(field: &str) -> impl Fn(ScriptError) -> Flaw {
    move |cause| Flaw { field: field.to_owned(), cause }
}

fn each<T>(
    field: &str,
    values: &[T],
    most: usize,
    check: impl Fn(&T) -> Result<(), Flaw>,
) -> Result<(), Flaw> {
    at_most(values.len(), most).map_err(at(field))?;
    values.iter().enumerate().try_for_each(|(index, value)| {
        check(value)
            .map_err(|flaw| Flaw { field: format!("{field}.{index}.{}", flaw.field), ..flaw })
    })
}

fn at_most(count: usize, most: usize) -> Result<(), ScriptError> {
    (count <= most).then_some(()).ok_or(ScriptError::TooMany(most))
}

fn within(value: u16, range: RangeInclusive<u16>) -> Result<(), ScriptError> {
    let (least, most) = (*range.start(), *range.end());
    range.contains(&value).then_some(()).ok_or(ScriptError::Range { least, most })
}

fn prose(text: &Prose) -> Result<(), ScriptError> {
    text.is_fit().then_some(()).ok_or(ScriptError::Prose)
}

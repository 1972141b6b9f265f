//! The small values of a stage's file.

use std::collections::BTreeMap;
use std::fmt;

use arena_tiles::Cell;
use serde::de::{self, DeserializeOwned, IntoDeserializer, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Element, Value};

/// One of a few names, which is read in any letter case.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(transparent)]
pub(super) struct Caseless<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Caseless<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?.trim().to_lowercase();
        T::deserialize(name.into_deserializer()).map(Self)
    }
}

/// A cell or a size, small enough that none of its pixels overflows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<i64>")]
pub(super) struct Pair(pub Cell);

impl TryFrom<Vec<i64>> for Pair {
    type Error = String;

    fn try_from(numbers: Vec<i64>) -> Result<Self, String> {
        const MOST: u64 = 1_000_000;
        match numbers[..] {
            [x, y] if x.unsigned_abs().max(y.unsigned_abs()) <= MOST => {
                Ok(Self(Cell::new(x as i32, y as i32)))
            }
            [_, _] => Err(format!("its numbers are at most {MOST}")),
            _ => Err("this is two numbers, across and then down, such as [12, 3]".to_owned()),
        }
    }
}

/// An element in a legend or a list: `"dewdrop"`, or `{ kind = "door", to = 2 }`.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub kind: String,
    /// Only a list gives it.
    pub at: Option<Pair>,
    /// Their names are in lower case.
    pub args: BTreeMap<String, Value>,
}

impl Entry {
    pub fn of(element: &Element, at: Option<Cell>) -> Self {
        let args = element.args.iter().map(|(name, value)| (name.to_owned(), value.clone()));
        Self { kind: element.kind.name.to_owned(), at: at.map(Pair), args: args.collect() }
    }
}

impl Serialize for Entry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.at.is_none() && self.args.is_empty() {
            return self.kind.serialize(serializer);
        }
        let length = 1 + usize::from(self.at.is_some()) + self.args.len();
        let mut table = serializer.serialize_map(Some(length))?;
        table.serialize_entry("kind", &self.kind)?;
        self.at.iter().try_for_each(|at| table.serialize_entry("at", at))?;
        self.args.iter().try_for_each(|(name, value)| table.serialize_entry(name, value))?;
        table.end()
    }
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(r#"a kind, such as "dewdrop", or a table such as { kind = "door", to = 2 }"#)
    }

    fn visit_str<E: de::Error>(self, kind: &str) -> Result<Entry, E> {
        Ok(Entry { kind: kind.to_owned(), ..Entry::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut table: A) -> Result<Entry, A::Error> {
        let (mut kind, mut at, mut args) = (None, None, BTreeMap::new());
        while let Some(key) = table.next_key::<String>()?.map(|key| key.to_lowercase()) {
            let is_repeated = match key.as_str() {
                "kind" => kind.replace(table.next_value()?).is_some(),
                "at" => at.replace(table.next_value()?).is_some(),
                _ => args.insert(key.clone(), table.next_value()?).is_some(),
            };
            if is_repeated {
                return Err(de::Error::custom(format!("`{key}` is given twice")));
            }
        }
        Ok(Entry { kind: kind.ok_or_else(|| de::Error::missing_field("kind"))?, at, args })
    }
}

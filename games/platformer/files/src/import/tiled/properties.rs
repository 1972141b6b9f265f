//! An element's arguments, from the properties of an object or a tile.

use arena_platformer_rules::{Element, Form, Value};
use arena_tiles::Cell;
use arena_tmx::TileId;
use tiled::{Properties, PropertyValue};

use crate::import::{Note, Owner, set};

/// Sets each argument for which `property` gives a text.
pub(super) fn apply(
    element: Element,
    owner: Owner,
    property: impl Fn(&str) -> Option<String>,
    notes: &mut Vec<Note>,
) -> Element {
    let given = element.kind.params.iter().filter_map(|spec| Some((spec, property(spec.name)?)));
    given.fold(element, |element, (spec, text)| {
        set_or_note(element, (owner, spec.name, spec.form), read(spec.form, &text), notes)
    })
}

/// Sets an argument, or notes what it should have been.
pub(super) fn set_or_note(
    element: Element,
    (owner, name, form): (Owner, &'static str, Form),
    value: Option<Value>,
    notes: &mut Vec<Note>,
) -> Element {
    match value.filter(|value| form.accepts(value)) {
        Some(value) => set(element, name, value),
        None => {
            notes.push(Note::BadProperty { owner, name, must: form.to_string() });
            element
        }
    }
}

pub(super) fn of_tile(TileId(tileset, id): TileId, name: &str) -> Option<String> {
    text(&tileset.get_tile(id)?.properties, name)
}

/// The property of a name, in any letter case.
pub(super) fn text(properties: &Properties, name: &str) -> Option<String> {
    let named = properties.iter().filter(|(it, _)| it.trim().eq_ignore_ascii_case(name));
    Some(match named.min_by_key(|(it, _)| *it)?.1 {
        PropertyValue::StringValue(text) => text.clone(),
        PropertyValue::IntValue(number) => number.to_string(),
        PropertyValue::FloatValue(number) => number.to_string(),
        PropertyValue::BoolValue(flag) => flag.to_string(),
        _ => return None,
    })
}

/// A property as an argument, whatever type Tiled gave it.
fn read(form: Form, text: &str) -> Option<Value> {
    let word = text.trim().to_lowercase();
    Some(match form {
        Form::Number { .. } | Form::Entrance { .. } | Form::Channel { .. } => {
            Value::Number(word.parse().ok()?)
        }
        Form::Flag => Value::Flag(word.parse().ok()?),
        Form::Choice(_) => Value::Word(word),
        Form::Text => text.into(),
        Form::Path => {
            let numbers = word.split([' ', ',', '[', ']']).filter(|it| !it.is_empty());
            let numbers = numbers.take(2 * Form::LONGEST_PATH + 2).map(|it| it.parse().ok());
            let numbers = numbers.collect::<Option<Vec<i32>>>()?;
            let (pairs, []) = numbers.as_chunks() else { return None };
            Value::Path(pairs.iter().copied().map(Cell::from).collect())
        }
    })
}

//! What things are called. Whatever has no message is called what files call it.

use arena_platformer_rules::Kind;
use arena_screen::{Language, Text};

fn or_raw(text: &Text, id: &str, raw: &str) -> String {
    if text.has(id) { text.get(id) } else { raw.to_owned() }
}

pub fn kind(text: &Text, name: &str) -> String {
    or_raw(text, &format!("windfall-edit-kind-{name}"), name)
}

pub fn about(text: &Text, kind: &Kind) -> String {
    or_raw(text, &format!("windfall-edit-kind-{}.about", kind.name), "")
}

/// A kind may have its own word for an argument that others have too.
pub fn argument(text: &Text, kind: &str, name: &str) -> String {
    let common = or_raw(text, &format!("windfall-edit-argument.{name}"), name);
    or_raw(text, &format!("windfall-edit-kind-{kind}.{name}"), &common)
}

/// One of an argument's choices, or a theme, a tune or a hero.
pub fn word(text: &Text, word: &str) -> String {
    or_raw(text, &format!("windfall-edit-word.{word}"), word)
}

pub fn seconds(text: &Text, ticks: i32) -> String {
    let hundredths = ticks * 100 / arena_kit::TICKS_PER_SECOND.cast_signed();
    let words = format!("{} s", f64::from(hundredths) / 100.0);
    if text.language() == Language::Portuguese { words.replace('.', ",") } else { words }
}

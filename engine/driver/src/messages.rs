//! Finds the messages that a crate's code names and its Fluent files lack.

use std::path::Path;

use arena_screen::{Language, Text};

/// All the code at or under a path, as one line without the lines of comment.
pub fn code_in(path: impl AsRef<Path>) -> String {
    if let Ok(entries) = path.as_ref().read_dir() {
        return entries
            .map(|entry| code_in(entry.expect("the folder is readable").path()))
            .collect();
    }
    let code = std::fs::read_to_string(path).expect("the code is readable");
    code.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect()
}

/// The texts in quotes that come straight after `opening`.
///
/// ```
/// let code = r#"get("yes"); get(id); get( "no")"#;
/// assert_eq!(arena_driver::messages::quoted_after("get(", code), ["yes", "no"]);
/// ```
pub fn quoted_after<'a>(opening: &str, code: &'a str) -> Vec<&'a str> {
    let calls = code.split(opening).skip(1);
    calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next()).collect()
}

/// Those of `ids` that have no English message, in `files` or among the engine's own.
///
/// ```
/// let files = [(arena_screen::Language::English, "hit = Hit")];
/// assert_eq!(arena_driver::messages::lacking(&files, ["hit", "miss"]), ["miss"]);
/// ```
pub fn lacking(files: &[(Language, &str)], ids: impl IntoIterator<Item: ToString>) -> Vec<String> {
    let text = Text::new(Language::English, files).expect("the messages are well formed");
    ids.into_iter().map(|id| id.to_string()).filter(|id| !text.has(id)).collect()
}

//! Finding what a command is given, before it is known which game that belongs to.

use std::path::Path;

use arena_documents::{Error, Source, nearest};
use arena_platformer_files::{built_in_source, refuse_foreign, stage_ids};
use arena_tactics_files::find_source;

/// The text of a file, or else that of the built-in stage or map of that name. It is read once, so
/// it may be a pipe.
pub fn source(name_or_path: &Path) -> Result<Source, Error> {
    let name = name_or_path.to_string_lossy();
    if let Some(source) = built_in_source(&name).filter(|_| !name_or_path.is_file()) {
        return Ok(source);
    }
    let source = find_source(name_or_path).map_err(|error| match nearest(&name, stage_ids()) {
        Some(id) if !name_or_path.exists() => Source::new(name, "")
            .error(format!("there is no such file or built-in stage; did you mean `{id}`?")),
        _ => error,
    })?;
    refuse_foreign(&source).map(|()| source)
}

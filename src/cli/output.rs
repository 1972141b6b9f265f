//! Where results, complaints and files go.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use arena_documents::Overwrite;
use arena_hex::Hex;
use arena_tactics_rules::Map;
use serde_json::Value;

use super::Failure;

/// A command's result, for a person and for a script.
pub struct Answer {
    pub text: String,
    pub json: Value,
}

impl Answer {
    /// Prints to standard output. A reader that has left, as `head` does, is no failure.
    pub fn print(self, as_json: bool) -> Result<(), Failure> {
        let text = if as_json { self.json.to_string() } else { self.text };
        match writeln!(io::stdout(), "{text}") {
            Err(io) if io.kind() != ErrorKind::BrokenPipe => {
                Err(format!("cannot write the result: {io}").into())
            }
            _ => Ok(()),
        }
    }
}

/// Prints an error, a warning or a note to standard error.
pub fn complain(level: &str, message: impl Display) {
    // With standard error closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{level}: {message}");
}

/// The file that a command writes.
#[derive(clap::Args)]
pub struct Destination {
    /// The file to write
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// Refuses now what [`write`](Self::write) would refuse after long work.
    pub fn check(&self) -> Result<(), String> {
        check_writable(&self.output, self.force)
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
        Ok(write(&self.output, bytes, self.force)?)
    }
}

/// Writes a file atomically, and over another only by `force`.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>, force: bool) -> Result<(), String> {
    let overwrite = if force { Overwrite::Allow } else { Overwrite::Refuse };
    arena_documents::write(path, bytes, overwrite).map_err(|error| {
        let help = if error.already_exists() { "; add --force to replace it" } else { "" };
        format!("{error}{help}")
    })
}

/// Refuses to write a result over a file that it is made from, even by force.
pub fn spare(inputs: impl IntoIterator<Item: AsRef<Path>>, output: &Path) -> Result<(), String> {
    let Ok(target) = output.canonicalize() else { return Ok(()) };
    if inputs.into_iter().any(|input| input.as_ref().canonicalize().is_ok_and(|it| it == target)) {
        return Err(format!("{}: this file is an input; write to another", output.display()));
    }
    Ok(())
}

/// Refuses now what [`write()`] would refuse after long work.
pub fn check_writable(path: &Path, force: bool) -> Result<(), String> {
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let why = if path.is_dir() {
        "this is a folder, not a file".to_owned()
    } else if !force && path.exists() {
        "a file of this name already exists; add --force to replace it".to_owned()
    } else if let Err(io) = tempfile::tempfile_in(folder) {
        format!("its folder cannot be written to: {}", io.kind())
    } else {
        return Ok(());
    };
    Err(format!("{}: {why}", path.display()))
}

/// A hex as JSON has it.
pub fn pair(hex: &Hex) -> [i32; 2] {
    [hex.x(), hex.y()]
}

/// Hexes as JSON has them.
pub fn pairs(hexes: &[Hex]) -> Vec<[i32; 2]> {
    hexes.iter().map(pair).collect()
}

/// A command's own keys, and those that every answer about a map has.
pub fn about_map(map: &Map, mut json: Value) -> Value {
    json["kind"] = "map".into();
    json["name"] = map.name.as_str().into();
    json["width"] = map.size().width().into();
    json["height"] = map.size().height().into();
    json["starts"] = pairs(&map.starts).into();
    json
}

/// The items in one line, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A number of things, such as `1 battle` or `2 battles`. The plural adds an s.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

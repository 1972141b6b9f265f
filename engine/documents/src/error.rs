//! What went wrong with a file, in words that are safe to print.

use std::{fmt, io};

use crate::{MAX_BYTES, format::Format};

/// A problem with a file. It displays as one line: the file, the line if any, and the cause.
#[derive(Debug)]
pub struct Error {
    file: Option<String>,
    line: Option<usize>,
    cause: Box<Cause>,
}

#[derive(Debug, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Cause {
    #[error("there is no such file")]
    NotFound,
    #[error("a file of this name already exists")]
    AlreadyExists,
    #[error("this is a folder, not a file")]
    Folder,
    #[error("this is a device or a pipe, not an ordinary file")]
    Special,
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
    #[error("cannot be written, because its folder does not exist")]
    NoFolder,
    #[error("the file is larger than the limit of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("the file is binary, or text in an encoding other than UTF-8")]
    NotText,
    #[error("the file ends too soon and may have been cut short: {0}")]
    Truncated(String),
    #[error("not valid TOML: {0}")]
    BadToml(String),
    #[error("values are nested too deeply")]
    TooDeep,
    #[error("it has more than {0} keys and values")]
    TooMany(usize),
    #[error("not an Arena file: it has no `format` line, such as `format = \"arena-map/1\"`")]
    NoFormat,
    #[error("`format` must give a kind and a version, such as \"arena-map/1\"")]
    BadFormat,
    #[error("this is an arena-{found} file, but an arena-{wanted} file is needed")]
    OtherKind { found: String, wanted: String },
    #[error("{found} is newer than this program, which reads up to {known}; update Arena")]
    Newer { found: Format, known: Format },
    #[error("cannot be stored as TOML: {0}")]
    Unstorable(toml::ser::Error),
    #[error("there is no folder for your files; set ARENA_HOME to one")]
    NoHome,
    #[error("{0}")]
    Invalid(String),
}

impl Error {
    /// A problem with something that is in no file yet.
    pub fn invalid(cause: impl fmt::Display) -> Self {
        Self::unplaced(Cause::Invalid(cause.to_string()))
    }

    pub(crate) fn new(file: impl fmt::Display, cause: Cause) -> Self {
        Self { file: Some(file.to_string()), ..Self::unplaced(cause) }
    }

    pub(crate) fn unplaced(cause: Cause) -> Self {
        Self { file: None, line: None, cause: Box::new(cause) }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// Whether the file to be read does not exist.
    pub fn is_not_found(&self) -> bool {
        matches!(*self.cause, Cause::NotFound)
    }

    /// Whether [`Overwrite::Refuse`](crate::Overwrite::Refuse) found a file in the way.
    pub fn already_exists(&self) -> bool {
        matches!(*self.cause, Cause::AlreadyExists)
    }

    /// A name for the kind of problem, such as `not-found`, by which to translate it.
    pub fn name(&self) -> &'static str {
        (&*self.cause).into()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_deref().map(printable), self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        f.write_str(&printable(&self.cause.to_string()))
    }
}

impl std::error::Error for Error {}

/// Cuts the middle out of a long text and spells out the characters that steer a terminal.
fn printable(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 160;
    let head_end = text.char_indices().nth(KEPT_AT_EACH_END);
    let tail_start = text.char_indices().nth_back(KEPT_AT_EACH_END);
    match (head_end, tail_start) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}…{}", escaped(&text[..head]), escaped(&text[tail..]))
        }
        _ => escaped(text),
    }
}

fn escaped(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| {
        if c.is_control() || reorders(c) { c.escape_default().to_string() } else { c.to_string() }
    };
    text.chars().map(spell).collect()
}

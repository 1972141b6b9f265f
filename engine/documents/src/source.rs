//! A file's text, and parsing that points back into it.

use std::{fmt::Display, path::Path};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use crate::{
    Document, Error, MAX_BYTES, MAX_VALUES, disk, error::Cause, fields, format::Format, nesting,
    spelling,
};

/// The name and text of a file.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    text: String,
}

impl Source {
    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let bytes = disk::read(path).map_err(|cause| Error::new(path.display(), cause))?;
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        if malformed || text.contains('\0') {
            return Err(Error::new(path.display(), Cause::NotText));
        }
        Ok(Self::new(path.display().to_string(), text))
    }

    /// Text that is already in memory. Errors call it `name`.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text = text.into().trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Self { name: name.into(), text }
    }

    /// Refuses a text of more than about `most` values before it is parsed, for a limit
    /// below [that of its kind](Document::MOST_VALUES).
    pub fn bounded(self, most: usize) -> Result<Self, Error> {
        if nesting::too_many(&self.text, most) {
            return Err(self.fail(Cause::TooMany(most)));
        }
        Ok(self)
    }

    /// What errors call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, with `\n` line endings and no byte-order mark. Spans are offsets into it.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The `KIND` in `format = "arena-KIND/VERSION"`, in lower case.
    pub fn kind(&self) -> Result<String, Error> {
        Ok(self.format()?.get_ref().kind.clone())
    }

    /// Checks the kind and version, and then reads the rest.
    pub fn parse<D: Document>(&self) -> Result<D, Error> {
        self.deserialize(self.body::<D>(&self.text)?)
    }

    /// Like [`parse`](Self::parse), but reads only the keys before the first `[table]`.
    pub fn parse_top_level<D: Document>(&self) -> Result<D, Error> {
        self.deserialize(self.body::<D>(nesting::top_level(&self.text))?)
    }

    /// Like [`parse`](Self::parse), but reads the top-level `keys` into a value of their own.
    pub fn parse_apart<D: Document, T: DeserializeOwned>(
        &self,
        keys: &[&str],
    ) -> Result<(D, T), Error> {
        let mut body = self.body::<D>(&self.text)?;
        let apart = keys.iter().filter_map(|key| body.get_mut().remove_entry(*key)).collect();
        let apart = Spanned::new(body.span(), apart);
        Ok((self.deserialize(body)?, self.deserialize(apart)?))
    }

    fn body<'a, D: Document>(&self, text: &'a str) -> Result<Spanned<DeTable<'a>>, Error> {
        let format = self.format()?;
        let offset = format.span().start;
        format.into_inner().check::<D>().map_err(|cause| self.fail_at(offset, cause))?;

        let mut table = self.table(text, D::MOST_VALUES)?;
        table.get_mut().remove(Format::KEY);
        Ok(table)
    }

    /// Reads TOML that is part of something else, and so has no `format` line.
    pub fn parse_table<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.deserialize(self.table(&self.text, usize::MAX)?)
    }

    fn deserialize<T: DeserializeOwned>(&self, table: Spanned<DeTable>) -> Result<T, Error> {
        let root = table.span();
        T::deserialize(Deserializer::from(table)).map_err(|error| {
            let cause = spelling::explain(error.message());
            match error.span().filter(|span| *span != root) {
                Some(span) if cause.starts_with("missing field") => {
                    self.error_at(span.start, cause)
                }
                Some(span) => match self.root().and_then(|root| fields::name_at(&root, span.start))
                {
                    Some(field) => self.error_at(span.start, format!("`{field}`: {cause}")),
                    None => self.error_at(span.start, cause),
                },
                None => self.error(cause),
            }
        })
    }

    fn root(&self) -> Option<Spanned<DeValue<'_>>> {
        let table = self.table(&self.text, MAX_VALUES).ok()?;
        Some(Spanned::new(table.span(), DeValue::Table(table.into_inner())))
    }

    /// An error about the value that dotted keys and indices lead to, as in `members.0.class`.
    /// Levels between two keys may be left out.
    pub fn error_in(&self, field: &str, cause: impl Display) -> Error {
        let keys: Vec<_> = field.split('.').filter(|key| key.parse::<usize>().is_err()).collect();
        let cause = format!("`{}`: {cause}", keys.join("."));
        match self.root().and_then(|root| fields::offset_of(&root, field)) {
            Some(offset) => self.error_at(offset, cause),
            None => self.error(cause),
        }
    }

    /// An error about the whole file.
    pub fn error(&self, cause: impl Display) -> Error {
        self.fail(Cause::Invalid(cause.to_string()))
    }

    /// An error about the line that holds `byte_offset` of [`text`](Self::text).
    pub fn error_at(&self, byte_offset: usize, cause: impl Display) -> Error {
        self.fail_at(byte_offset, Cause::Invalid(cause.to_string()))
    }

    fn fail(&self, cause: Cause) -> Error {
        Error::new(&self.name, cause)
    }

    fn fail_at(&self, offset: usize, cause: Cause) -> Error {
        let before = self.text.trim_end().bytes().take(offset);
        self.fail(cause).on_line(1 + before.filter(|&byte| byte == b'\n').count())
    }

    /// Tries the opening line alone first, since the rest of a newer file may not parse at all.
    fn format(&self) -> Result<Spanned<Format>, Error> {
        if self.text.len() as u64 > MAX_BYTES {
            return Err(self.fail(Cause::TooLarge));
        }
        let opening = self.opening().ok_or_else(|| self.fail(Cause::Empty))?;
        let table = match self.table(opening, MAX_VALUES) {
            Ok(table) if table.get_ref().contains_key(Format::KEY) => table,
            _ if self.text.contains(Format::KEY) => {
                self.table(nesting::top_level(&self.text), MAX_VALUES)?
            }
            _ => return Err(self.fail(Cause::NoFormat)),
        };
        let value = table.get_ref().get(Format::KEY).ok_or_else(|| self.fail(Cause::NoFormat))?;
        match value.get_ref().as_str().and_then(Format::parse) {
            Some(format) => Ok(Spanned::new(value.span(), format)),
            None => Err(self.fail_at(value.span().start, Cause::BadFormat)),
        }
    }

    /// The text up to the end of the first line that is neither blank nor a comment.
    fn opening(&self) -> Option<&str> {
        let mut end = 0;
        self.text.split_inclusive('\n').find_map(|line| {
            end += line.len();
            line.trim_start().starts_with(|first| first != '#').then(|| &self.text[..end])
        })
    }

    /// Parses the whole text, or a part that starts where it starts.
    fn table<'a>(&self, text: &'a str, most: usize) -> Result<Spanned<DeTable<'a>>, Error> {
        match nesting::too_deep(text) {
            Some(offset) => Err(self.fail_at(offset, Cause::TooDeep)),
            None if nesting::too_many(text, most) => Err(self.fail(Cause::TooMany(most))),
            None => DeTable::parse(text).map_err(|error| self.syntax_error(&error)),
        }
    }

    fn syntax_error(&self, error: &toml::de::Error) -> Error {
        let message = error.message().to_owned();
        match error.span() {
            Some(span) if span.start >= self.text.trim_end().len() => {
                self.fail_at(span.start, Cause::Truncated(message))
            }
            Some(span) => {
                let rest = self.text.get(span.start..).unwrap_or_default();
                self.fail_at(span.start, Cause::BadToml(spelling::explain_syntax(message, rest)))
            }
            None => self.fail(Cause::BadToml(message)),
        }
    }
}

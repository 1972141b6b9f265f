//! The text that goes over the WebSocket. A message is one line, and then a document if it needs one.

mod denial;
mod message;
mod request;

use std::str::FromStr;

use serde::{Serialize, de::DeserializeOwned};

pub use denial::{Denial, Fault};
pub use message::{Briefing, Message};
pub use request::{Entry, Request};

use arena_tactics_rules::RULES_VERSION;

/// Goes up when an old client or script could no longer follow.
pub const VERSION: u32 = 1;
/// The rules, as `hello` numbers them. It goes up with [`RULES_VERSION`], and also when content or a
/// lobby gains a word that an earlier program would refuse, though a script may pass over it.
pub const EDITION: u32 = RULES_VERSION + 1;
/// The most bytes of a request.
pub const MAX_MESSAGE: usize = 64 << 10;
/// The most bytes of a request that brings a team, with its receipts.
pub const MAX_TEAM: usize = 512 << 10;
/// The most bytes of a request that uploads a map.
pub const MAX_UPLOAD: usize = 4 << 20;

/// The most keys and values of a request's document.
const MAX_VALUES: usize = 30_000;

/// A message taken apart: its first word, the rest of its line, and what follows that.
struct Parts<'a> {
    verb: String,
    rest: &'a str,
    document: &'a str,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}').trim_start();
        let (line, document) = text.split_once('\n').unwrap_or((text, ""));
        let (verb, rest) = first_word(line);
        Self { verb: verb.to_ascii_lowercase(), rest, document }
    }

    /// Takes the next word of the line.
    fn word<T: FromStr<Err: ToString>>(&mut self) -> Result<T, Denial> {
        let word;
        (word, self.rest) = first_word(self.rest);
        self.parsed(word)
    }

    /// Takes all that is left of the line.
    fn remainder<T: FromStr<Err: ToString>>(&mut self) -> Result<T, Denial> {
        let rest = std::mem::take(&mut self.rest);
        self.parsed(rest)
    }

    fn optional<T>(
        &mut self,
        take: fn(&mut Self) -> Result<T, Denial>,
    ) -> Result<Option<T>, Denial> {
        (!self.rest.is_empty()).then(|| take(self)).transpose()
    }

    /// Reads a document that has no file of its own, and so no `format` line.
    fn table<T: DeserializeOwned>(&self) -> Result<T, Denial> {
        let source = arena_documents::Source::new(&self.verb, self.document);
        source.parse_table().map_err(|why| Fault::Garbled.because(why))
    }

    fn parsed<T: FromStr<Err: ToString>>(&self, text: &str) -> Result<T, Denial> {
        let garbled =
            |why: T::Err| Fault::Garbled.because(format!("{}: {}", self.verb, why.to_string()));
        text.parse().map_err(garbled)
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}

/// A document that has no file of its own.
fn table(value: &impl Serialize) -> Result<String, std::fmt::Error> {
    toml::to_string(value).map_err(|_| std::fmt::Error)
}

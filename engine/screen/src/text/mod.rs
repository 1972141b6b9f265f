//! Messages in the player's language, written in [Fluent](https://projectfluent.org).

mod gaps;
mod language;

use egui::Key;
use fluent::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::Pattern;

pub use gaps::translation_gaps;
pub use language::Language;

use crate::Error;

/// A message in the player's language: `say!(cx, "round", number = 3)`.
#[macro_export]
macro_rules! say {
    ($cx:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $cx.text.with($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// The value of a variable in a message. Make one from a number or a string with `into`.
pub type Argument<'a> = fluent::FluentValue<'a>;

type Bundle = FluentBundle<FluentResource>;

/// Every message of the program.
///
/// An id is `message` or `message.attribute`. A message that the language lacks is given in
/// English, and one that English lacks too is given as its id.
pub struct Text {
    pub(crate) language: Language,
    bundles: [Bundle; Language::ALL.len()],
}

impl Text {
    /// The engine's own messages, followed by the given Fluent files.
    pub fn new(language: Language, files: &[(Language, &str)]) -> Result<Self, Error> {
        let mut bundles = Language::ALL.map(|language| {
            let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
            // The marks that isolate right-to-left text would be drawn as boxes.
            bundle.set_use_isolating(false);
            bundle
        });
        let own = Language::ALL.map(|language| (language, language.engine_messages()));
        for &(language, file) in own.iter().chain(files) {
            bundles[language as usize].add_resource_overriding(parse(language, file)?);
        }
        Ok(Self { language, bundles })
    }

    /// The language that messages are given in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether the present language has a message.
    pub fn has(&self, id: &str) -> bool {
        self.find(self.language, id).is_some()
    }

    /// A problem with a file: in plain words, if it is a common one, and then in English in full.
    pub fn fault(&self, fault: &arena_documents::Error) -> String {
        let plain = format!("fault-{}", fault.name());
        if self.has(&plain) {
            format!("{}\n({fault})", self.get(&plain))
        } else {
            fault.to_string()
        }
    }

    /// A message with no variables.
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// A message with variables.
    ///
    /// ```
    /// use arena_screen::{Language::English, Text};
    ///
    /// let text = Text::new(English, &[(English, "hit = { $name } loses { $health }")])?;
    /// assert_eq!(text.with("hit", &[("name", "Ana".into()), ("health", 3.into())]), "Ana loses 3");
    /// # Ok::<(), arena_screen::Error>(())
    /// ```
    pub fn with(&self, id: &str, arguments: &[(&str, Argument)]) -> String {
        let found = self.find(self.language, id).or_else(|| self.find(Language::English, id));
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        // Fluent writes a missing variable into the text by name, which is report enough.
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// What a key is called.
    pub fn key_name(&self, key: Key) -> String {
        let id = format!("key.{key:?}");
        if self.has(&id) { self.get(&id) } else { key.symbol_or_name().to_owned() }
    }

    fn find(&self, language: Language, id: &str) -> Option<(&Bundle, &Pattern<&str>)> {
        let bundle = &self.bundles[language as usize];
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(id)?.value()?,
        };
        Some((bundle, pattern))
    }
}

fn parse(language: Language, file: &str) -> Result<FluentResource, Error> {
    let file = file.trim_start_matches('\u{feff}');
    FluentResource::try_new(file.to_owned()).or_else(|(resource, errors)| {
        let Some(error) = errors.first() else { return Ok(resource) };
        let start = error.slice.as_ref().unwrap_or(&error.pos).start;
        let line = 1 + file.bytes().take(start).filter(|&byte| byte == b'\n').count();
        Err(Error::Messages { language, line, cause: error.to_string() })
    })
}

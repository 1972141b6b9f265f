//! Why a program could not start.

use crate::Language;

/// Why a program could not start. It displays as a sentence for the user.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no desktop to open a window on.
    #[error("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set")]
    NoDisplay,
    /// The desktop or its graphics driver refused.
    #[error("cannot open a window (a desktop with OpenGL 2 or later is needed): {0}")]
    Window(String),
    /// Messages given to [`Config::messages`](crate::Config::messages) are not valid Fluent.
    #[error("the messages in {}, line {line}: {cause}", language.name())]
    Messages {
        /// The language that they were given for.
        language: Language,
        /// The line at fault, counted from 1.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// Two controls have one name, so their bindings could not be told apart.
    #[error("two controls are named `{0}`")]
    DuplicateControl(&'static str),
    /// There is no home folder, or sound recipes are faulty.
    #[error(transparent)]
    Document(#[from] arena_documents::Error),
}

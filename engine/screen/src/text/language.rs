//! The languages that the interface speaks.

use serde::{Deserialize, Serialize};

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// British English.
    #[serde(rename = "en", alias = "EN")]
    English,
    /// Brazilian Portuguese.
    #[serde(rename = "pt-BR", alias = "pt-br", alias = "pt_BR", alias = "PT-BR", alias = "pt")]
    Portuguese,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Portuguese];

    /// The language nearest to the system's.
    pub fn of_system() -> Self {
        Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
    }

    /// The language nearest to a locale such as `pt_PT.UTF-8`; English if none is near.
    pub fn of_locale(locale: &str) -> Self {
        let language = locale.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("pt") { Self::Portuguese } else { Self::English }
    }

    /// The standard tag, such as `pt-BR`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Portuguese => "pt-BR",
        }
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Portuguese => "Português",
        }
    }

    pub(super) fn engine_messages(self) -> &'static str {
        match self {
            Self::English => include_str!("../../messages/en.ftl"),
            Self::Portuguese => include_str!("../../messages/pt-BR.ftl"),
        }
    }
}

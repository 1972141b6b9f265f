//! How a character looks, which changes no rule.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// A character's own colours. Their side's go on the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Colours {
    pub skin: Skin,
    pub hair: Hair,
    pub cloth: Cloth,
}

macro_rules! choice {
    ($about:literal $name:ident: $first:ident $($other:ident)+) => {
        #[doc = $about]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[derive(EnumIter, IntoStaticStr)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[expect(missing_docs, reason = "the names say it all")]
        pub enum $name {
            #[default]
            $first,
            $($other),+
        }
    };
}

choice!("A skin tone." Skin: Fair Pale Tan Brown Dark);
choice!("A hair colour." Hair: Brown Black Blond Red Grey White);
choice!("The colour of a hood or a hat." Cloth: Green Teal Blue Violet Wine Orange Sand Black White);

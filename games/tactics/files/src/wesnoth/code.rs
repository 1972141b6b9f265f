//! Terrain codes, such as `Gg` and `Ww^Bw|`.

use std::fmt;

/// A base, and the overlay that follows `^`, which is empty if there is none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Code<'a> {
    base: &'a str,
    overlay: &'a str,
}

impl<'a> Code<'a> {
    /// The code that `text` spells, if it has the shape of one.
    pub fn parse(text: &'a str) -> Option<Self> {
        let (base, overlay) = text.split_once('^').unwrap_or((text, ""));
        let allowed = |byte: u8| byte.is_ascii_graphic() && !b"^\"';=".contains(&byte);
        let fits = |part: &str| part.len() <= 4 && part.bytes().all(allowed);
        let named = base.contains(|letter: char| !letter.is_ascii_digit());
        (named && fits(base) && fits(overlay)).then_some(Self { base, overlay })
    }

    /// The nearest of our terrains. Wesnoth mixes several in a hex; here the first match wins.
    pub fn terrain(self) -> Option<&'static str> {
        Some(match (self.base.as_bytes(), self.overlay.as_bytes()) {
            ([b'_', ..], _) | (_, b"_fme" | [b'X', ..]) => "wall",
            (_, door @ [b'P', ..]) if !door.ends_with(b"o") => "wall",
            (_, [b'Q', ..] | b"Eqf") => "chasm",
            (_, [b'B', ..]) => "open",
            (_, [b'V', ..]) => "village",
            (_, [b'K', ..]) => "keep",
            (_, [b'C', ..]) => "castle",
            ([b'X', ..], _) => "wall",
            ([b'Q', ..] | b"Mv", _) => "chasm",
            (_, [b'F', ..] | [b'T' | b'U', b'f', ..]) => "forest",
            (_, b"Dr") => "rough",
            ([b'W', b'o', ..], _) => "deep",
            ([b'W', ..], _) => "shallows",
            ([b'S', ..], _) => "swamp",
            ([b'U', b'r', ..], _) => "open",
            ([b'U', b'h', ..] | [b'H', ..], _) => "hill",
            ([b'U' | b'A' | b'D', ..], _) => "rough",
            ([b'M', ..], _) => "mountain",
            ([b'K', ..], _) => "keep",
            ([b'C', ..], _) => "castle",
            ([b'T', ..], _) => "forest",
            ([b'G' | b'R' | b'I', ..], _) => "open",
            _ => return None,
        })
    }
}

impl fmt::Display for Code<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.overlay {
            "" => f.write_str(self.base),
            overlay => write!(f, "{}^{overlay}", self.base),
        }
    }
}

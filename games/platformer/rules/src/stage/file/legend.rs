//! Reading a legend, and choosing the characters of a new one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use arena_documents::nearest;

use super::alphabet::{self, Lettered};
use super::{Entry, Legend};
use crate::{Args, Cover, Element, Form, KINDS, Kind, Scenery, Value};

/// Characters that look like what they stand for.
const PICTURES: [(&str, char); 14] = [
    ("dewdrop", 'o'),
    ("blossom", '*'),
    ("amber", '$'),
    ("heart", '+'),
    ("goal", 'G'),
    ("door", 'D'),
    ("checkpoint", 'C'),
    ("sign", '?'),
    ("thorns", '^'),
    ("water", '~'),
    ("crack", '%'),
    ("whirl", '@'),
    ("lift", 'L'),
    ("scenery", '&'),
];
/// What is tried once the letters of a kind's name have gone. None needs an escape in TOML.
const SPARE: &str = "abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ!$%&()*+-:;<>?@[]^_{|}~";

/// What a character of a legend stands for.
pub(super) enum Meaning {
    Element(&'static Kind, Args),
    Back(Scenery),
    Secret(Cover),
}

/// The one character that a key of a legend is.
pub(super) fn letter_of(key: &str) -> Result<char, String> {
    match key.parse() {
        Ok(letter) if alphabet::is_free(letter) => Ok(letter),
        Ok(_) => Err(format!("`{key}` has its own meaning in a grid; give the legend another")),
        Err(_) => Err(format!("a key of a legend is one character, and `{key}` is not")),
    }
}

impl Entry {
    /// What it stands for in a legend, which may also name a tile of another layer.
    pub(super) fn meaning(&self) -> Result<Meaning, String> {
        if self.at.is_some() {
            return Err("a legend gives no `at`, as the grid tells where".to_owned());
        }
        let tile = named(&self.kind).map(Meaning::Back).or(named(&self.kind).map(Meaning::Secret));
        match tile {
            Some(tile) if self.args.is_empty() => Ok(tile),
            Some(_) => Err(format!("`{}` is a tile, and takes no arguments", self.kind)),
            None => {
                let tiles = names::<Scenery>().chain(names::<Cover>());
                self.element(tiles).map(|(kind, args)| Meaning::Element(kind, args))
            }
        }
    }

    /// Its kind and arguments. A misspelt kind may also have been meant as one of `others`.
    pub(super) fn element(
        &self,
        others: impl Iterator<Item = &'static str>,
    ) -> Result<(&'static Kind, Args), String> {
        let Some(kind) = Kind::named(self.kind.trim()) else {
            let hint = match nearest(&self.kind, KINDS.iter().map(|it| it.name).chain(others)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "`arena list` names the elements".to_owned(),
            };
            return Err(format!("there is no element `{}`; {hint}", self.kind));
        };
        let mut args = Args::default();
        for (name, value) in &self.args {
            let form = kind.params.iter().find(|spec| spec.name == name).map(|spec| spec.form);
            match (form, value) {
                (Some(Form::Choice(_)), Value::Word(word)) => {
                    args.set(name, Value::Word(word.to_ascii_lowercase()));
                }
                _ => args.set(name, value.clone()),
            }
        }
        Ok((kind, args))
    }
}

fn names<T: Lettered + Into<&'static str>>() -> impl Iterator<Item = &'static str> {
    T::LETTERS.iter().map(|(_, tile)| (*tile).into())
}

fn named<T: Lettered + Into<&'static str>>(name: &str) -> Option<T> {
    let mut tiles = T::LETTERS.iter().map(|(_, tile)| *tile);
    tiles.find(|tile| (*tile).into().eq_ignore_ascii_case(name.trim()))
}

/// A character for each set of like elements, as far as the characters go.
pub(super) struct Lettering<'a>(BTreeMap<(&'static Kind, &'a Args), (char, &'a Element)>);

impl<'a> Lettering<'a> {
    /// The commonest elements choose first, and every one tries its own name before a spare.
    pub fn of(elements: &[&'a Element]) -> Self {
        let mut counts = BTreeMap::<_, (usize, &Element)>::new();
        for &element in elements {
            counts.entry((element.kind, &element.args)).or_insert((0, element)).0 += 1;
        }
        let mut waiting = Vec::from_iter(counts.into_values());
        waiting.sort_by_key(|(count, _)| Reverse(*count));
        let (mut letters, mut free) = (BTreeMap::new(), SPARE.to_owned() + "lIO");
        for wishes in [picture, initial, spelling, |_: &str| SPARE.to_owned()] {
            waiting.retain(|&(_, element)| {
                let letter = wishes(element.kind.name).chars().find(|it| free.contains(*it));
                if let Some(letter) = letter {
                    free.retain(|it| it != letter);
                    letters.insert((element.kind, &element.args), (letter, element));
                }
                letter.is_none()
            });
        }
        Self(letters)
    }

    pub fn letter(&self, element: &'a Element) -> Option<char> {
        self.0.get(&(element.kind, &element.args)).map(|(letter, _)| *letter)
    }

    pub fn legend(&self) -> Legend {
        self.0.values().map(|(letter, it)| (letter.to_string(), Entry::of(it, None))).collect()
    }
}

fn picture(kind: &str) -> String {
    PICTURES.iter().filter(|(name, _)| *name == kind).map(|(_, letter)| letter).collect()
}

fn initial(kind: &str) -> String {
    spelling(kind).chars().take(2).collect()
}

fn spelling(kind: &str) -> String {
    kind.chars().flat_map(|letter| [letter, letter.to_ascii_uppercase()]).collect()
}

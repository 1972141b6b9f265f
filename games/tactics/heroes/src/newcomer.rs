//! Names and looks by lot.

use arena_tactics_rules::{Character, Cloth, Colours, Content, Hair, Rank, Skin, ready_teams};
use strum::IntoEnumIterator;

const NAMES: &str = "Alba Aldric Amaro Anouk Araci Baltasar Benedita Bram Brisa Cassia Cedric Ciro \
    Dagny Dario Edda Elvira Estêvão Fenna Flora Gaspar Greta Hadrian Helga Iara Inácio Ingrid Ivo \
    Jaci Joaquim Jorun Kael Leif Leonor Lívia Lorcan Maeve Maíra Matias Moema Nuno Olívia Orla Osric \
    Petra Quirino Raoni Rowan Runa Sabra Silas Solveig Tarsila Teodoro Thora Ubirajara Ulric Valéria \
    Viggo Wren Ximena Yorick Zélia";

/// A number that is different each time. Nothing rests on its being hard to guess.
pub fn luck() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}

fn draw<T>(choices: impl Iterator<Item = T>) -> Option<T> {
    let mut choices: Vec<T> = choices.collect();
    let index = luck().checked_rem(choices.len() as u64)?;
    Some(choices.swap_remove(index as usize))
}

/// Any name but `present`.
pub fn name(present: &str) -> String {
    draw(NAMES.split(' ').filter(|name| *name != present)).unwrap_or(present).to_owned()
}

/// The build that a new hero starts as, with a name and colours of their own.
pub fn build() -> Character {
    let first = &ready_teams()["company"].members[0];
    let colours = Colours {
        skin: draw(Skin::iter()).unwrap_or_default(),
        hair: draw(Hair::iter()).unwrap_or_default(),
        cloth: draw(Cloth::iter()).unwrap_or_default(),
    };
    let suggested = Character::suggested(first.class, first.path, Rank::FIRST, Content::built_in());
    Character { name: name(""), colours, ..suggested }
}

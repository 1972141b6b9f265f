//! The character builder and the roster, through edits and through clicks.
#![expect(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod builder;
mod edits;
mod roster;
mod text;

use std::path::{Path, PathBuf};

use arena_driver::Driver;
use arena_screen::{Config, Scene};
use arena_tactics_files::{Hero, Receipt, Seal, Shelf};
use arena_tactics_heroes::CharacterBuilder;
use arena_tactics_rules::{Character, Content, Id, Item, Rank};

fn open(home: &Path, scene: impl Scene) -> Driver {
    let config = arena_tactics_screens::install(Config::new("Test", home));
    Driver::new(arena_tactics_heroes::install(arena_tactics_forge::install(config)), scene)
}

fn on_the_desk(window: &Driver) -> Hero {
    window.scene::<CharacterBuilder>().hero().unwrap().clone()
}

fn id(name: &str) -> Id {
    Id::new(name).unwrap()
}

/// A knight of the first level.
fn knight(name: &str) -> Hero {
    let build =
        Character::suggested(id("warrior"), Some(id("knight")), Rank::FIRST, Content::built_in());
    Hero::new(Character { name: name.to_owned(), ..build }).unwrap()
}

fn forged(name: &str, like: &str) -> Item {
    Item { name: Some(name.to_owned()), ..Content::built_in().items[like].clone() }
}

/// What a server pays for a victory.
fn receipt(hero: &Hero, game: &str, amount: i64) -> Receipt {
    Seal::from([7; 32]).endorse(Receipt {
        character: hero.character.id.unwrap().to_string(),
        game: game.to_owned(),
        amount,
        time: 1_790_000_000,
        result: "victory".to_owned(),
        damage: 31,
        map: "Old Keep".to_owned(),
        ..Receipt::default()
    })
}

fn shelve(home: &Path, hero: &Hero) -> PathBuf {
    let folder = Shelf::Characters.folder(home);
    arena_documents::write_new(&folder, &hero.character.name, &hero.text().unwrap()).unwrap()
}

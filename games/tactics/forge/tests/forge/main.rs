//! The forge's edits, prices, files and screen. It is one program so that it links once.
#![cfg(test)]

mod edits;
mod files;
mod prices;
mod screen;
mod text;

use arena_sim::{Dice, Seed};
use arena_tactics_forge::edit::{Change, Dial, copy_of, patterns};
use arena_tactics_rules::{Content, Item};

fn forged(like: &str) -> Item {
    copy_of(&Content::built_in().items[like], "Mine")
}

/// Every edit that the screen offers for an item.
fn offered(item: &Item) -> Vec<Change> {
    let turns =
        Dial::all_of(item).into_iter().flat_map(|it| [Change::Lower(it), Change::Raise(it)]);
    turns.chain(Change::choices_for(item)).collect()
}

/// The item after a random edit that changes more than its look, or as it was if that is refused.
fn edited(item: &Item, dice: &mut Dice) -> Item {
    let mut changes = offered(item);
    changes.retain(|change| !matches!(change, Change::Look(_)));
    dice.pick(&changes).unwrap().apply(item).unwrap_or_else(|_| item.clone())
}

/// For each built-in item, the items that a run of random edits takes a copy through.
fn wanderings(edits: usize) -> impl Iterator<Item = Vec<Item>> {
    patterns().map(move |(id, _)| {
        let mut dice = Seed::from(1).derive(&id).dice();
        let next = |item: &Item| Some(edited(item, &mut dice));
        std::iter::successors(Some(forged(&id)), next).take(edits + 1).collect()
    })
}

//! Adding to a character's or a team's file in place, so that its comments and layout stay.

use std::collections::BTreeSet;
use std::path::Path;

use arena_documents::{Error, Overwrite, Source};
use arena_tactics_rules::Id;
use toml_edit::{ArrayOfTables, DocumentMut, Item};

use crate::{Hero, Muster, Receipt, fresh_id};

/// Gives an id to everyone in a character's or a team's file who has none.
pub fn enlist(path: &Path) -> Result<(), Error> {
    if holders(&Source::read(path)?)?.0.iter().all(Option::is_some) {
        return Ok(());
    }
    amend(path, |source, document| {
        let is_a_team = source.kind()? != Hero::KIND;
        for (index, _) in holders(source)?.0.iter().enumerate().filter(|(_, id)| id.is_none()) {
            let character =
                if is_a_team { &mut document["members"][index] } else { document.as_item_mut() };
            character["id"] = toml_edit::value(fresh_id()?.as_str());
        }
        Ok(())
    })
}

/// The ids of those in a character's or a team's file, and the receipts that it holds.
fn holders(source: &Source) -> Result<(Vec<Option<Id>>, Vec<Receipt>), Error> {
    if source.kind()? == Hero::KIND {
        return Hero::parse(source).map(|hero| (vec![hero.character.id], hero.receipts));
    }
    let Muster { team, receipts, .. } = Muster::parse(source)?;
    Ok((team.members.iter().map(|member| member.id).collect(), receipts))
}

/// Adds to a character's or a team's file the receipts that are theirs and new.
pub fn pay(path: &Path, receipts: &[Receipt]) -> Result<(), Error> {
    amend(path, |source, document| {
        let (ids, held) = holders(source)?;
        for receipt in unpaid(&held, receipts, &ids) {
            let table = toml_edit::ser::to_document(&receipt).map_err(|why| source.error(why))?;
            // Another editor may have written them as an inline array, which is made tables again.
            let held = document.remove("receipts").and_then(|it| it.into_array_of_tables().ok());
            let mut all: ArrayOfTables = held.unwrap_or_default();
            all.push(table.iter().collect());
            document["receipts"] = Item::ArrayOfTables(all);
        }
        Ok(())
    })
}

/// Those of the `offered` receipts that are for one of `ids`, and whose match has not paid them yet.
pub(crate) fn unpaid<'a>(
    held: &[Receipt],
    offered: impl IntoIterator<Item = &'a Receipt>,
    ids: &[Option<Id>],
) -> Vec<Receipt> {
    let occasion = |it: &Receipt| (it.character.to_ascii_lowercase(), it.game.to_ascii_lowercase());
    let offered: Vec<_> =
        offered.into_iter().filter(|it| ids.iter().any(|id| it.is_for(*id))).collect();
    let occasions: BTreeSet<_> = offered.iter().map(|it| occasion(it)).collect();
    let rivals = || held.iter().filter(|it| occasions.contains(&occasion(it)));
    let mut paid: BTreeSet<_> = rivals().filter(|it| it.verify().is_some()).map(occasion).collect();
    let signatures: BTreeSet<_> = rivals().map(|it| (&it.signature, it.amount)).collect();
    let mut is_new = |it: &Receipt| match it.verify() {
        Some(_) => paid.insert(occasion(it)),
        None => !signatures.contains(&(&it.signature, it.amount)),
    };
    offered.into_iter().filter(|it| is_new(it)).cloned().collect()
}

/// Under a lock, since matches that end together must all be paid.
fn amend(
    path: &Path,
    change: impl FnOnce(&Source, &mut DocumentMut) -> Result<(), Error>,
) -> Result<(), Error> {
    let _lock = arena_documents::lock(path)?;
    let source = Source::read(path)?;
    source.kind()?;
    let mut document: DocumentMut = source.text().parse().map_err(|why| source.error(why))?;
    let before = document.to_string();
    change(&source, &mut document)?;
    match document.to_string() {
        text if text == before => Ok(()),
        text => arena_documents::write(path, text, Overwrite::Allow),
    }
}

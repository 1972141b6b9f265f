//! A hero on the builder's desk.

use std::path::Path;

use arena_documents::{Editable, Error, Source, Undoable};
use arena_tactics_files::{Hero, Roster};
use arena_tactics_rules::{BuildError, Character, Content, Rank};

use crate::{Edit, Hitch};

/// A hero who is being edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work(pub Hero);

impl Work {
    /// Changes their build of one level.
    pub fn edit(&mut self, level: Rank, edit: &Edit) -> Result<(), Hitch> {
        let build = self.0.at_level(level);
        let changed = edit.apply(&build)?;
        if changed != build {
            self.0.rebuild(changed);
        }
        Ok(())
    }

    /// Why one of their builds is not allowed, as after a change of prices.
    pub fn flaw(&self) -> Option<BuildError> {
        let mut builds = [&self.0.character].into_iter().chain(&self.0.earlier);
        builds.find_map(|build| build.check(Content::built_in()).err())
    }

    /// Cuts them down to a level at most, and each build to what is allowed. Receipts all stay.
    pub fn mend(&mut self, highest: Rank) {
        let character = self.0.at_level(highest);
        let kept = self.0.earlier.iter().filter(|build| build.level < character.level);
        let earlier: Vec<Character> = kept.map(|build| self.0.at_level(build.level)).collect();
        (self.0.character, self.0.earlier) = (character, earlier);
    }
}

impl Undoable for Work {}

impl Editable for Work {
    const KIND: &'static str = Hero::KIND;
    const FOLDER: &'static str = "characters";
    const IS_KNOWN_BY_NAME: bool = false;

    fn name(&self) -> String {
        self.0.character.name.clone()
    }

    fn to_text(&self) -> Result<String, Error> {
        self.flaw().map_or_else(|| self.0.text(), |flaw| Err(Error::invalid(flaw)))
    }

    fn parse(source: &Source) -> Result<Self, Error> {
        Hero::parse(source).map(Self)
    }

    fn to_draft_text(&self) -> Result<String, Error> {
        self.0.text()
    }

    /// No edit makes a build illegal, so a draft is as sound as the file that it came from.
    fn parse_draft(source: &Source) -> Result<Self, Error> {
        Self::parse(source)
    }

    fn supersede(&self, home: &Path, fresh: &Path) -> Result<(), Error> {
        self.0.character.id.map_or(Ok(()), |id| Roster::supersede(home, id, fresh))
    }

    fn absorb(&mut self, Self(on_disk): &Self) {
        let hero = &mut self.0;
        if on_disk.character.id == hero.character.id && on_disk.receipts.starts_with(&hero.receipts)
        {
            // Even those that count for nothing are kept, which collecting would pass over.
            hero.receipts.clone_from(&on_disk.receipts);
        } else {
            hero.collect(&on_disk.receipts);
        }
    }
}

//! The `arena-character` format: a build, the builds before it, and the receipts that pay for it.

use std::collections::BTreeMap;
use std::path::Path;

use arena_documents::{Document, Error, Source};
use arena_tactics_rules::{BuildError, Character, Content, Id, Rank};
use serde::{Deserialize, Serialize};

use crate::{Audit, Receipt, blame, error_about};

/// A character that a player keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    /// Their build at the highest level that they have taken.
    pub character: Character,
    /// Their builds at lower levels, for matches with a lower cap.
    pub earlier: Vec<Character>,
    /// A receipt for each match played, including those that count for nothing.
    pub receipts: Vec<Receipt>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct CharacterFile(Character);

impl Document for CharacterFile {
    const KIND: &'static str = Hero::KIND;
    const VERSION: u32 = 1;
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Past {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<Character>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    receipts: Vec<Receipt>,
}

/// An id that no other character has.
pub fn fresh_id() -> Result<Id, Error> {
    Ok(Id::new(&hex::encode(crate::random::<16>()?)).expect("32 hexadecimal digits"))
}

impl Hero {
    /// The kind of its file.
    pub const KIND: &str = "character";

    /// A newcomer with this build, and an id of their own.
    pub fn new(character: Character) -> Result<Self, Error> {
        let character = Character { id: Some(fresh_id()?), ..character };
        Ok(Self { character, earlier: Vec::new(), receipts: Vec::new() })
    }

    /// Reads a character file, as [`Self::parse`] does.
    pub fn load(path: &Path) -> Result<Self, Error> {
        Self::parse(&Source::read(path)?)
    }

    /// Reads a character, even one that has become too dear and needs rebuilding.
    pub fn parse(source: &Source) -> Result<Self, Error> {
        Self::read(source, BuildError::is_of_balance)
    }

    /// Reads a character whose every build is allowed.
    pub fn parse_legal(source: &Source) -> Result<Self, Error> {
        Self::read(source, |_| false)
    }

    /// Reads work in progress, whose builds may be wrong in any way.
    pub fn parse_unchecked(source: &Source) -> Result<Self, Error> {
        Self::read(source, |_| true)
    }

    fn read(source: &Source, is_excused: fn(&BuildError) -> bool) -> Result<Self, Error> {
        let (CharacterFile(character), Past { earlier, receipts }) =
            source.parse_apart(&["earlier", "receipts"])?;
        let earlier_ones =
            earlier.iter().enumerate().map(|(index, it)| (format!("earlier.{index}."), it));
        for (place, build) in [(String::new(), &character)].into_iter().chain(earlier_ones) {
            let fault = build.check(Content::built_in()).err().filter(|why| !is_excused(why));
            let fault = fault.or((!build.spoils.is_empty()).then_some(BuildError::Spoils));
            fault.map_or(Ok(()), |why| Err(blame::character(source, &place, build, &why)))?;
        }
        Ok(Self { character, earlier, receipts })
    }

    /// The text of their file.
    pub fn text(&self) -> Result<String, Error> {
        let earlier = self.earlier.iter().map(|build| self.as_built(build)).collect();
        let past = toml::to_string_pretty(&Past { earlier, receipts: self.receipts.clone() });
        let past = past.map_err(|why| error_about(&self.character.name, why))?;
        let present = arena_documents::to_text(&CharacterFile(self.character.clone()))?;
        Ok(format!("{}\n", format!("{present}\n{past}").trim_end()))
    }

    /// What their receipts come to, whoever signed them.
    pub fn audit(&self) -> Audit {
        Audit::of(self.character.id, &self.receipts, None)
    }

    /// The receipts to show a server: those that hold, until each signer's
    /// pay for the top level, and few enough for a team's to fit in a message.
    pub fn evidence(&self) -> Vec<Receipt> {
        const MOST: usize = 120;
        let mut sums = BTreeMap::<_, i64>::new();
        let verdicts =
            self.receipts.iter().zip(self.audit().verdicts).filter(|(it, _)| it.amount > 0);
        let needed = verdicts.filter_map(|(receipt, verdict)| {
            let sum = sums.entry(verdict.ok()?).or_default();
            let was_short = *sum < i64::from(Rank::TOP.experience());
            *sum = sum.saturating_add(receipt.amount);
            was_short.then(|| receipt.clone())
        });
        let mut needed = Vec::from_iter(needed);
        needed.sort_by_key(|receipt| std::cmp::Reverse(receipt.amount));
        needed.truncate(MOST);
        needed
    }

    /// Them as they are fielded at a level, or at their own if that is lower. It is always a legal
    /// build: where none was kept, the next higher one is cut down.
    pub fn at_level(&self, level: Rank) -> Character {
        let level = level.min(self.character.level);
        let high_enough = self.earlier.iter().filter(|build| build.level >= level);
        let nearest =
            [&self.character].into_iter().chain(high_enough).min_by_key(|build| build.level);
        self.as_built(nearest.unwrap_or(&self.character)).trimmed_to(level, Content::built_in())
    }

    /// Takes the next level, if there is one, and keeps the present build. Whether it has been
    /// earned is for an [`Audit`] to say.
    pub fn level_up(&mut self) {
        if let Some(next) = self.character.level.next() {
            self.keep(self.character.clone());
            self.character.level = next;
        }
    }

    /// Puts a build in place of the one of its level. Its name and colours become those of all.
    pub fn rebuild(&mut self, build: Character) {
        if build.level >= self.character.level {
            self.character = Character { id: self.character.id, ..build };
        } else {
            (self.character.name, self.character.colours) = (build.name.clone(), build.colours);
            self.keep(build);
        }
        self.earlier = self.earlier.iter().map(|build| self.as_built(build)).collect();
    }

    /// Takes in whichever of some receipts are theirs and new.
    pub fn collect<'a>(&mut self, receipts: impl IntoIterator<Item = &'a Receipt>) {
        let new = crate::payment::unpaid(&self.receipts, receipts, &[self.character.id]);
        self.receipts.extend(new);
    }

    fn keep(&mut self, build: Character) {
        self.earlier.retain(|kept| kept.level != build.level);
        self.earlier.push(build);
        self.earlier.sort_by_key(|kept| kept.level);
    }

    fn as_built(&self, build: &Character) -> Character {
        let Character { name, id, colours, .. } = &self.character;
        Character { name: name.clone(), id: *id, colours: *colours, ..build.clone() }
    }
}

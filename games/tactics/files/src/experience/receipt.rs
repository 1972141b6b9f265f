//! What one match paid one character.

use arena_sim::StateHash;
use arena_tactics_rules::{Id, Side};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::{Seal, Signer};
use crate::Recording;

/// A signed line of a character's history. Its types are loose, so that one that has been tampered
/// with still loads, and is kept, and counts for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Receipt {
    /// The id of the character.
    pub character: String,
    /// The id of the match.
    #[serde(rename = "match")]
    pub game: String,
    /// The experience.
    pub amount: i64,
    /// When the match ended, in seconds since 1970.
    pub time: i64,
    /// The name of a [`Fate`].
    pub result: String,
    /// The health that the character's attacks took from enemies.
    pub damage: i64,
    /// The health that they restored.
    pub healing: i64,
    /// The enemies that they felled.
    pub felled: i64,
    /// The name of the map.
    pub map: String,
    /// The [`Signer`].
    pub signer: String,
    /// The Ed25519 signature of all the other values.
    pub signature: String,
}

/// How a match went for a character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Fate {
    Victory,
    Defeat,
    Draw,
}

impl Receipt {
    /// Whether it is made out to a character.
    pub fn is_for(&self, character: Option<Id>) -> bool {
        character.is_some_and(|id| id.eq_ignore_ascii_case(&self.character))
    }

    /// Who signed it, if it is as they did.
    pub fn verify(&self) -> Option<Signer> {
        let signer: Signer = self.signer.parse().ok()?;
        signer.has_signed(&self.message()?, &self.signature).then_some(signer)
    }

    /// What is signed: a value a line. Only the last is free text, so no two receipts share one.
    fn message(&self) -> Option<String> {
        let Self { amount, time, damage, healing, felled, map, .. } = self;
        let (character, game) = (Id::new(&self.character).ok()?, Id::new(&self.game).ok()?);
        let result = Id::new(&self.result).ok()?;
        // Some editors store a letter and its accent apart.
        let map = map.nfc();
        Some(format!(
            "arena-receipt/1\n{character}\n{game}\n{amount}\n{time}\n{result}\n{damage}\n{healing}\n{felled}\n{map}"
        ))
    }
}

impl Seal {
    /// Puts its name to a receipt's values.
    pub fn endorse(&self, receipt: Receipt) -> Receipt {
        let signature = self.sign(&receipt.message().unwrap_or_default());
        Receipt { signer: self.signer().to_string(), signature, ..receipt }
    }

    /// What a finished match pays those characters of a side that have an id. The match's own id
    /// follows from its seed, so asking again, or finishing a copy of its save, pays nothing more.
    pub fn receipts(&self, record: &Recording, side: Side, time: i64) -> Vec<Receipt> {
        let (setup, Some(outcome)) = (record.setup(), record.outcome()) else { return Vec::new() };
        let fate = match outcome.winner {
            None => Fate::Draw,
            Some(winner) if winner == record.level().alliance(side) => Fate::Victory,
            Some(_) => Fate::Defeat,
        };
        let game = StateHash::of(&("match", setup.seed)).to_string()[..32].to_owned();
        let own = setup.characters().filter(|(unit, _)| unit.side() == side);
        let receipts = own.filter_map(|(unit, character)| {
            let service = outcome.services.iter().find(|service| service.unit == unit)?;
            Some(self.endorse(Receipt {
                character: character.id?.to_string(),
                game: game.clone(),
                amount: service.experience.into(),
                time,
                result: <&str>::from(fate).to_owned(),
                damage: service.damage.into(),
                healing: service.healing.into(),
                felled: service.felled.into(),
                map: setup.map.name.clone(),
                ..Receipt::default()
            }))
        });
        receipts.collect()
    }
}

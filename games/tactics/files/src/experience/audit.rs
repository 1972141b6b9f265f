//! Adding receipts up.

use std::collections::{BTreeMap, BTreeSet};

use arena_tactics_rules::{Id, Rank};

use super::{Receipt, Signer};

/// What some receipts come to for one character. Each takes a signature's check, so keep the result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Audit {
    /// For each receipt, in order: who signed it, or why it counts for nothing.
    pub verdicts: Vec<Result<Signer, Void>>,
    /// The experience from each signer.
    pub signers: BTreeMap<Signer, u32>,
}

/// Why a receipt counts for nothing.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum Void {
    #[error("it is not signed")]
    Unsigned,
    #[error("it has been changed since it was signed")]
    Edited,
    #[error("it is another character's")]
    Foreign,
    #[error("that match has paid this character already")]
    Repeated,
    #[error("its signer is not trusted here")]
    Untrusted,
}

impl Audit {
    /// Counts the receipts of `trusted` signers or, with no such list, of any.
    pub fn of<'a>(
        character: Option<Id>,
        receipts: impl IntoIterator<Item = &'a Receipt>,
        trusted: Option<&[Signer]>,
    ) -> Self {
        let (mut signers, mut paid) = (BTreeMap::<_, u32>::new(), BTreeSet::new());
        let count = |receipt: &Receipt| {
            let flaw = if receipt.signature.is_empty() { Void::Unsigned } else { Void::Edited };
            let (signer, amount) =
                receipt.verify().zip(receipt.amount.try_into().ok()).ok_or(flaw)?;
            if !receipt.is_for(character) {
                Err(Void::Foreign)
            } else if trusted.is_some_and(|trusted| !trusted.contains(&signer)) {
                Err(Void::Untrusted)
            } else if !paid.insert(receipt.game.to_ascii_lowercase()) {
                Err(Void::Repeated)
            } else {
                let sum = signers.entry(signer).or_default();
                *sum = sum.saturating_add(amount);
                Ok(signer)
            }
        };
        let verdicts = receipts.into_iter().map(count).collect();
        Self { verdicts, signers }
    }

    /// The sum of the receipts that hold.
    pub fn experience(&self) -> u32 {
        self.signers.values().fold(0, |sum, amount| sum.saturating_add(*amount))
    }

    /// The highest level that they pay for.
    pub fn level(&self) -> Rank {
        Rank::earned_by(self.experience())
    }
}

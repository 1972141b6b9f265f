//! What a match pays, and seeing that it reaches those who were away.

use arena_tactics_files::Receipt;
use arena_tactics_rules::Side;

use super::Room;
use super::charter::Debt;
use crate::{Fault, Key, Phase};

/// The most people whose receipts are kept after they have lost their seats.
const DEBTS_KEPT: usize = 16;

impl Room {
    /// The receipts that wait for someone who was sent away after a match, if this is their token.
    pub fn back_pay(&mut self, token: Key) -> Option<Vec<Receipt>> {
        let debt = self.charter.debts.iter_mut().find(|debt| debt.token == token)?;
        debt.is_sent = true;
        Some(debt.receipts.clone())
    }

    /// They are signed anew whenever they are asked for, and always come out the same.
    pub(super) fn receipts(&self, side: Side) -> Vec<Receipt> {
        let Some((game, ended)) = self.game.as_ref().zip(self.charter.ended) else {
            return Vec::new();
        };
        self.seal.receipts(game.recording(), side, ended.try_into().unwrap_or(i64::MAX))
    }

    /// Keeps a side's receipts for a player who is losing their seat.
    pub(super) fn put_by(&mut self, token: Key, side: Side) {
        let (receipts, debts) = (self.receipts(side), &mut self.charter.debts);
        if !receipts.is_empty() {
            debts.push(Debt { token, is_sent: false, receipts });
            debts.drain(..debts.len().saturating_sub(DEBTS_KEPT));
        }
    }

    /// Word of an earlier match may come late, and then means nothing.
    pub(super) fn note_delivery(&mut self, side: Side, number: u32) -> Result<(), Fault> {
        let is_current = number == self.charter.number && self.phase() == Phase::Over;
        self.charter.member_mut(side)?.has_result |= is_current;
        Ok(())
    }

    /// Whether someone has still to get the end of a match.
    pub(super) fn is_owing(&self) -> bool {
        let is_untold = self.charter.members.iter().any(|member| !member.has_result);
        self.phase() == Phase::Over && is_untold
            || self.charter.debts.iter().any(|debt| !debt.is_sent)
    }
}

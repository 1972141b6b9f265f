//! Putting what an online match pays into the roster.

use std::cell::RefCell;
use std::rc::Rc;

use arena_screen::Cx;
use arena_tactics_files::{Receipt, Roster};

/// The receipts that were last taken to the disk, and whether they got there. Clones share them.
#[derive(Clone, Default)]
pub struct Purse(Rc<RefCell<(Vec<Receipt>, bool)>>);

impl Purse {
    /// A failure is told once. The server sends them again whenever the room is entered.
    pub fn bank(&self, receipts: &[Receipt], cx: &mut Cx) {
        let (tried, has_failed) = &mut *self.0.borrow_mut();
        if tried != receipts {
            *tried = receipts.to_vec();
            let paid = if receipts.is_empty() { Ok(()) } else { Roster::pay(cx.home(), receipts) };
            *has_failed = paid
                .map_err(|why| cx.notify(say!(cx, "online-pay-failed", cause = why.to_string())))
                .is_err();
        }
    }

    pub fn has_failed(&self) -> bool {
        self.0.borrow().1
    }

    /// What the last match has put in the roster.
    pub fn banked(&self) -> Vec<Receipt> {
        if self.has_failed() { Vec::new() } else { self.0.borrow().0.clone() }
    }
}

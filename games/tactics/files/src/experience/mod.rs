//! Experience is a set of receipts, each signed by whoever ran the match.

mod audit;
mod receipt;
mod seal;

pub use audit::{Audit, Void};
pub use receipt::{Fate, Receipt};
pub use seal::{Seal, Signer};

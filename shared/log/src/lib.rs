//! The public log: every ledger entry has one place in a Merkle tree that only grows. `docs/log.md`
//! describes it.
//!
//! An entry goes from the table's stream to the [`intake`], and from there the [`sequencer`] appends it.
//! The [`sums`], the [`audit`] and a studio's event feed then read it with [`read`]. No action waits for
//! any of this.

#![warn(unreachable_pub)]

pub mod audit;
pub mod backfill;
mod head;
pub mod intake;
mod leaf;
pub mod origin;
mod reading;
mod receipt;
pub mod sequencer;
pub mod sums;
mod tiles;

pub use self::{
    head::Head,
    leaf::{Leaf, Salt},
    reading::{Logged, read},
    receipt::{Inclusion, SignedReceipt, commitment_to, receipt_for},
    tiles::tile_body,
};

fn damaged(why: impl std::fmt::Display) -> forja_store::Error {
    forja_store::Error::Broken(format!("the log is damaged: {why}"))
}

const NOT_BEGUN: forja_store::Error =
    forja_store::Error::NotSetUp("run `forja setup`, which begins the log");

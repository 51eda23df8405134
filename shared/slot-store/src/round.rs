//! The reply for a slot round, which is the same when it is played and whenever it is recalled.

use forja_core::{ledger::Entry, proof::Fairness};
use forja_store::{Error, Store};
use mechanic_slot::{
    lane::BookId,
    payload::{Heading, RoundPayload},
    play::SpinFacts,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::manifest_of;

#[derive(Serialize, ToSchema)]
pub struct SlotRound {
    #[serde(flatten)]
    payload: RoundPayload,
    fairness: Fairness,
    /// The book that sold the ticket.
    book: BookId,
    serial: u32,
}

impl SlotRound {
    pub async fn of(app: &Store, entry: &Entry, spin: &SpinFacts) -> Result<Self, Error> {
        let (Some(roll), Some(fairness)) = (&entry.roll, Fairness::of(entry)) else {
            return Err(Error::Broken(format!("round {} has no roll", entry.id)));
        };
        let heading = Heading { round_id: entry.id, hash: spin.logged(roll).chain, at: entry.at };
        let payload =
            RoundPayload::of(&spin.round, &manifest_of(app, spin.book.pool_id).await?, heading)?;
        Ok(Self { payload, fairness, book: spin.book, serial: spin.serial })
    }
}

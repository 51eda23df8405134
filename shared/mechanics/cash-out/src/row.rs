//! The record of one cash-out.

use forja_core::{
    ids::PlayerId,
    key::{Family, Key, Position},
    ledger::Asset,
    money::Cents,
    row::{Pointer, Row},
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::{ALL_CASH_OUTS, CASH_OUT_QUEUE, CASH_OUTS_OF};

forja_core::id!(
    /// Identifies a cash-out. It is the id of the entry that asked for it.
    CashOutId, 16, "a cash-out id"
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum CashOutStatus {
    #[n(0)]
    Requested,
    /// One member of staff has taken it on, so that no other pays it too.
    #[n(1)]
    Claimed,
    #[n(2)]
    Paid,
    /// The credits were returned.
    #[n(3)]
    Rejected,
    /// The player withdrew it, and the credits were returned.
    #[n(4)]
    Cancelled,
}

impl CashOutStatus {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Requested | Self::Claimed)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CashOut {
    #[n(0)]
    pub id: CashOutId,
    #[n(1)]
    pub player_id: PlayerId,
    #[n(2)]
    pub amount_cents: Cents,
    /// `null` once its player is erased.
    #[n(3)]
    pub pix_key: Option<String>,
    #[n(4)]
    pub status: CashOutStatus,
    #[n(5)]
    pub claimed_by: Option<PlayerId>,
    #[n(6)]
    pub receipt_id: Option<String>,
    #[n(7)]
    pub created_at: Timestamp,
    #[n(8)]
    pub closed_at: Option<Timestamp>,
    /// With the player's other requests of that day. It is what may call for a second person.
    #[n(9)]
    pub day_total_cents: Cents,
    #[n(10)]
    pub approved_by: Option<PlayerId>,
    /// The member of staff towards whose day it has been counted.
    #[n(11)]
    #[serde(skip)]
    pub counted_for: Option<PlayerId>,
    /// In the words of whoever rejected it. `null` once its player is erased.
    #[n(12)]
    pub rejection_reason: Option<String>,
}

impl Row for CashOut {
    type Id = CashOutId;
    const NAME: &str = "cash-out";
    const FAMILY: Family = Family("CASHOUT#");

    fn id(&self) -> CashOutId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let lists = [CASH_OUTS_OF.of(self.player_id), ALL_CASH_OUTS.only()];
        let queue = self.is_open().then(|| CASH_OUT_QUEUE.only());
        lists.into_iter().chain(queue).map(|list| list.dated(self.created_at, self.id)).collect()
    }

    /// Its credits were debited.
    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        self.pix_key.is_some().then(|| Self {
            pix_key: None,
            rejection_reason: None,
            ..self.clone()
        })
    }

    fn is_open(&self) -> bool {
        self.status.is_open()
    }

    fn pointers(&self) -> Vec<Pointer> {
        vec![Pointer::trace(self.player_id, &Key::of::<Self>(self.id))]
    }

    fn for_the_staff_log(&self) -> Value {
        json!({ "cashOutStatus": self.status, "cashOutApproved": self.approved_by.is_some() })
    }
}

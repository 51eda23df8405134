//! The log of what staff did. A reason is free text that may name a person, so it is kept here,
//! where it can be erased, and not in the entry.

use forja_core::{
    ids::{EntryId, PlayerId},
    ledger::{Actor, Entry},
    time::Timestamp,
};
use minicbor::{Decode, Encode};

use crate::{
    Error, Store,
    key::{self, Key},
    row::{Row, Write},
    table::Range,
};

#[derive(Clone, Debug, Encode, Decode)]
pub struct StaffAct {
    #[n(0)]
    pub entry: EntryId,
    #[n(1)]
    pub at: Timestamp,
    #[n(2)]
    pub staff: PlayerId,
    /// Whose ledger holds the entry: the player acted on, or else the member of staff.
    #[n(3)]
    pub player: PlayerId,
    #[n(4)]
    pub kind: String,
    #[n(5)]
    pub reason: Option<String>,
}

impl StaffAct {
    pub(crate) fn of(entry: &Entry, reason: Option<String>) -> Option<Self> {
        let Actor::Staff(staff) = entry.actor else { return None };
        let kind = entry.facts.kind().to_owned();
        Some(Self { entry: entry.id, at: entry.at, staff, player: entry.player, kind, reason })
    }

    pub(crate) fn write(self) -> Write {
        Write::create(Key::staff_act(self.at, self.entry), &self)
    }
}

impl Store {
    /// Up to `limit` acts, newest first, starting at `from`.
    pub async fn staff_acts(
        &self,
        from: Option<(Timestamp, EntryId)>,
        limit: usize,
    ) -> Result<Vec<StaffAct>, Error> {
        let mut range = Range { newest_first: true, limit, ..Range::whole(key::STAFF_LOG) };
        if let Some((at, entry)) = from {
            range.last = Key::staff_act(at, entry).sort;
        }
        self.table.query(range).await?.iter().map(Row::value).collect()
    }
}

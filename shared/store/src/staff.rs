//! The log of what staff did. A reason is free text that may name a person, so it is kept here,
//! where it can be erased, and not in the entry.

use forja_core::{
    ids::{EntryId, PlayerId},
    ledger::{Actor, Entry},
    player::Role,
    time::Timestamp,
};
use minicbor::{Decode, Encode};

use crate::{
    Error, Store,
    key::{self, Index, Key},
    paging::{Paged, Paging},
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

    /// One with a reason is indexed by its player, for erasure to find.
    pub(crate) fn write(self) -> Write {
        let of_player = self
            .reason
            .as_ref()
            .map(|_| Key::dated(format!("ACTS#{}", self.player), self.at, self.entry));
        Write::create(Key::staff_act(self.at, self.entry), &self)
            .indexed_if(Index::First, of_player)
    }
}

const MEMBERS: &str = "STAFF#MEMBERS";

/// Keeps the list of staff in step with a role.
pub fn membership(player: PlayerId, role: Role) -> Write {
    let key = Key::new(MEMBERS, player.to_string());
    if role == Role::Player { Write::delete(key, None) } else { Write::create(key, &player) }
        .whatever_is_there()
}

impl Store {
    pub async fn staff_members(&self) -> Result<Vec<PlayerId>, Error> {
        self.table.query(Range::whole(MEMBERS)).await?.iter().map(Row::value).collect()
    }

    /// Newest first.
    pub async fn staff_acts(&self, paging: &Paging) -> Result<Paged<StaffAct>, Error> {
        self.read_page(Range::newest_in(key::STAFF_LOG.to_owned(), None), paging).await
    }
}

//! Where rows are kept: their keys, the families of keys, and the lists in the indexes.

mod family;
mod list;
mod range;

use std::{fmt, str::FromStr};

pub use self::{
    family::Family,
    list::{Due, Index, List, Partition, Position, SHARDS},
    range::Range,
};
use crate::{
    ids::{EntryId, PlayerId, SessionId, Sha256Hash},
    inventory::{DeliveryId, Place},
    time::Timestamp,
};

pub const STATE: &str = "STATE";
pub const KEPT_GATE: &str = "GATE";
pub const TAB: &str = "TAB#";
pub const TRACE: &str = "TRACE#";
pub const MAIL: &str = "MAIL#";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub partition: String,
    pub sort: String,
}

/// Numbers sort as text only when they are all as wide.
pub fn ordinal(number: u64) -> String {
    format!("{number:016}")
}

pub fn staff_log() -> String {
    Family::STAFF.of("LOG")
}

impl Key {
    pub fn new(partition: impl Into<String>, sort: impl Into<String>) -> Self {
        Self { partition: partition.into(), sort: sort.into() }
    }

    pub fn player(id: PlayerId) -> Self {
        Self::new(Family::PLAYER.of(id), STATE)
    }

    pub fn container(id: PlayerId, place: Place) -> Self {
        let sort = match place {
            Place::Bag => "BAG".to_owned(),
            Place::Tab(tab) => format!("{TAB}{tab:02}"),
        };
        Self::of_player(id, sort)
    }

    /// A row in the player's own partition.
    pub fn of_player(id: PlayerId, sort: impl Into<String>) -> Self {
        Self::new(Family::PLAYER.of(id), sort)
    }

    pub fn pouch(id: PlayerId) -> Self {
        Self::of_player(id, "POUCH")
    }

    pub fn delivery(id: PlayerId, delivery: DeliveryId) -> Self {
        let sort = format!("{MAIL}{}#{:05}", ordinal(delivery.sequence), delivery.position);
        Self::of_player(id, sort)
    }

    pub fn entry(id: EntryId) -> Self {
        Family::ENTRY.row(id)
    }

    pub fn profile(id: PlayerId) -> Self {
        Family::PROFILE.row(id)
    }

    pub fn credentials(id: PlayerId) -> Self {
        Family::SECRET.row(id)
    }

    /// Keys show in logs and metrics, so an address appears in them only as a hash.
    pub fn email(address: &str) -> Self {
        Self::new(Family::EMAIL.of(Sha256Hash::of(address)), "OWNER")
    }

    pub fn login_attempts(address: &str) -> Self {
        Self { sort: "ATTEMPTS".to_owned(), ..Self::email(address) }
    }

    pub fn kept_gate(address: &str) -> Self {
        Self { sort: KEPT_GATE.to_owned(), ..Self::email(address) }
    }

    pub fn session(id: SessionId) -> Self {
        Family::SESSION.row(id)
    }

    pub fn content_head() -> Self {
        Family::CONTENT.row("HEAD")
    }

    pub fn blob(hash: Sha256Hash) -> Self {
        Family::BLOB.row(hash)
    }

    pub fn revision(number: u64) -> Self {
        Self::new(Family::CONTENT.of("LOG"), ordinal(number))
    }

    pub fn staff_act(at: Timestamp, entry: EntryId) -> Self {
        Self::dated(staff_log(), at, entry)
    }

    pub fn inbox(id: PlayerId) -> Self {
        Family::INBOX.row(id)
    }

    pub fn block(player: PlayerId, other: PlayerId) -> Self {
        Self::new(Family::BLOCKS.of(player), other.to_string())
    }

    pub fn receipt(id: &str) -> Self {
        Family::RECEIPT.row(id)
    }

    /// A place in a list that is kept in order of time.
    pub fn dated(list: impl Into<String>, at: Timestamp, id: impl fmt::Display) -> Self {
        Self::new(list, format!("{at}#{id}"))
    }

    pub fn is_in(&self, family: Family) -> bool {
        self.partition.starts_with(family.prefix())
    }

    /// The id that the partition key ends with.
    pub fn id<Id: FromStr>(&self) -> Option<Id> {
        self.partition.rsplit('#').next()?.parse().ok()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.partition, self.sort)
    }
}

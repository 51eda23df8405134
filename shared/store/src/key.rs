//! Every key in the table. IAM policies grant access by the prefix of the partition key.

use std::fmt;

use forja_core::{
    ids::{EntryId, PlayerId, SessionId, Sha256Hash},
    inventory::{DeliveryId, Place},
    time::Timestamp,
};

pub(crate) const PLAYER: &str = "PLAYER#";
pub(crate) const ENTRY: &str = "ENTRY#";
pub(crate) const BLOB: &str = "CONTENT#BLOB#";
pub(crate) const STAFF_LOG: &str = "STAFF#LOG";
pub(crate) const TAB: &str = "TAB#";
pub(crate) const MAIL: &str = "MAIL#";
/// The sort key of a row that is alone in its partition.
const ONLY: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub partition: String,
    pub sort: String,
}

/// Numbers sort as text only when they are all as wide.
pub(crate) fn ordinal(number: u64) -> String {
    format!("{number:016}")
}

impl Key {
    fn new(partition: impl Into<String>, sort: impl Into<String>) -> Self {
        Self { partition: partition.into(), sort: sort.into() }
    }

    pub fn player(id: PlayerId) -> Self {
        Self::new(format!("{PLAYER}{id}"), "STATE")
    }

    pub fn container(id: PlayerId, place: Place) -> Self {
        let sort = match place {
            Place::Bag => "BAG".to_owned(),
            Place::Tab(tab) => format!("{TAB}{tab:02}"),
        };
        Self { sort, ..Self::player(id) }
    }

    pub fn pouch(id: PlayerId) -> Self {
        Self { sort: "POUCH".to_owned(), ..Self::player(id) }
    }

    pub fn delivery(id: PlayerId, delivery: DeliveryId) -> Self {
        let sort = format!("{MAIL}{}#{:05}", ordinal(delivery.sequence), delivery.position);
        Self { sort, ..Self::player(id) }
    }

    pub fn entry(id: EntryId) -> Self {
        Self::new(format!("{ENTRY}{id}"), ONLY)
    }

    pub fn profile(id: PlayerId) -> Self {
        Self::new(format!("PROFILE#{id}"), ONLY)
    }

    /// Keys show in logs and metrics, so an address appears in them only as a hash.
    pub fn email(address: &str) -> Self {
        Self::new(format!("EMAIL#{}", Sha256Hash::of(address)), "OWNER")
    }

    pub fn login_attempts(address: &str) -> Self {
        Self { sort: "ATTEMPTS".to_owned(), ..Self::email(address) }
    }

    pub fn session(id: SessionId) -> Self {
        Self::new(format!("SESSION#{id}"), ONLY)
    }

    pub fn content_head() -> Self {
        Self::new("CONTENT#HEAD", ONLY)
    }

    pub fn blob(hash: Sha256Hash) -> Self {
        Self::new(format!("{BLOB}{hash}"), ONLY)
    }

    pub fn revision(number: u64) -> Self {
        Self::new("CONTENT#LOG", ordinal(number))
    }

    pub fn staff_act(at: Timestamp, entry: EntryId) -> Self {
        Self::new(STAFF_LOG, format!("{at}#{entry}"))
    }

    /// A place in [`Index::First`]: a player's ledger.
    pub(crate) fn in_ledger(player: PlayerId, sequence: u64) -> Self {
        Self::new(format!("LEDGER#{player}"), ordinal(sequence))
    }

    /// A place in [`Index::Second`]: a player's upgrades.
    pub(crate) fn in_upgrades(player: PlayerId, number: u64) -> Self {
        Self::new(format!("UPGRADES#{player}"), ordinal(number))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.partition, self.sort)
    }
}

/// The sparse, keys-only indexes. They lag, so they only suggest rows to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Index {
    First,
    Second,
}

impl Index {
    /// The names of the index, its partition attribute and its sort attribute.
    pub fn names(self) -> [&'static str; 3] {
        match self {
            Self::First => ["gsi1", "pk1", "sk1"],
            Self::Second => ["gsi2", "pk2", "sk2"],
        }
    }
}

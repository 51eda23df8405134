//! The lists that the indexes keep. An index holds only keys and lags, so a list only suggests
//! rows to read.

use std::fmt::Display;

use strum::VariantArray;

use crate::{
    key::{Key, ordinal},
    time::Timestamp,
};

/// How many partitions a list that all players share is spread over.
pub const SHARDS: u8 = 16;

/// A row has at most one place in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Index {
    /// All of a kind that a player has.
    Belongings,
    /// A part of that, or a list by price.
    Selections,
    /// What a worker has yet to do.
    Work,
    /// What needs a person, and logs.
    Attention,
}

impl Index {
    /// The names of the index, its partition attribute and its sort attribute.
    pub const fn names(self) -> [&'static str; 3] {
        match self {
            Self::Belongings => ["gsi1", "pk1", "sk1"],
            Self::Selections => ["gsi2", "pk2", "sk2"],
            Self::Work => ["gsi3", "pk3", "sk3"],
            Self::Attention => ["gsi4", "pk4", "sk4"],
        }
    }
}

/// A kind of list. If its stem ends with `#`, there is one for each owner, item or shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct List(pub Index, pub &'static str);

impl List {
    pub const LEDGER: Self = Self(Index::Belongings, "LEDGER#");
    pub const CHAT: Self = Self(Index::Belongings, "CHAT#");
    /// The staff acts on a player. Only format 1 wrote it.
    pub const ACTS: Self = Self(Index::Belongings, "ACTS#");
    pub const NAMES: Self = Self(Index::Belongings, "NAMES#ALL");

    pub const DUE: Self = Self(Index::Work, "DUE#");
    /// The entries that have events.
    pub const OUTBOX: Self = Self(Index::Work, "OUTBOX#");

    pub const WAITING_APPROVALS: Self = Self(Index::Attention, "ATTENTION#APPROVALS");
    pub const SERVICE_KEYS: Self = Self(Index::Attention, "KEYS#ALL");
    pub const OPEN_ABUSE_REPORTS: Self = Self(Index::Attention, "ATTENTION#ABUSE");

    pub const fn index_name(self) -> &'static str {
        self.0.names()[0]
    }

    pub const fn stem(self) -> &'static str {
        self.1
    }

    pub fn of(self, owner: impl Display) -> Partition {
        Partition { index: self.0, name: format!("{}{owner}", self.1) }
    }

    /// For a kind of which there is one list.
    pub fn only(self) -> Partition {
        self.of("")
    }

    /// `spread` is any random byte of the row's, such as the first of its id.
    pub fn shard(self, spread: u8) -> Partition {
        self.of(spread % SHARDS)
    }
}

/// A kind of work that the sweep does when its time comes. Its name is part of keys.
#[derive(Clone, Copy, Debug)]
pub struct Due {
    pub name: &'static str,
    /// The sweep reads each of them every minute. Their number may grow, and never shrink.
    pub shards: u8,
}

impl Due {
    pub const fn new(name: &'static str) -> Self {
        Self { name, shards: 4 }
    }

    /// For work that thousands of actions a second may leave.
    pub const fn plentiful(name: &'static str) -> Self {
        Self { name, shards: SHARDS }
    }

    pub fn shard(self, spread: u8) -> Partition {
        List::DUE.of(format_args!("{}#{}", self.name, spread % self.shards))
    }

    pub fn at(self, at: Timestamp, id: [u8; 16]) -> Position {
        self.shard(id[0]).at(at)
    }
}

/// One list.
pub struct Partition {
    pub(super) index: Index,
    pub(super) name: String,
}

/// Where in an index a row is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub index: Index,
    pub key: Key,
}

impl Partition {
    pub fn at(self, sort: impl Display) -> Position {
        Position { index: self.index, key: Key::new(self.name, sort.to_string()) }
    }

    pub fn dated(self, at: Timestamp, id: impl Display) -> Position {
        Position { index: self.index, key: Key::dated(self.name, at, id) }
    }

    pub fn numbered(self, number: u64) -> Position {
        self.at(ordinal(number))
    }
}

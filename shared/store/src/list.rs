//! Every list that the indexes keep. An index holds only keys and lags, so a list only suggests
//! rows to read.

use std::fmt::Display;

use forja_core::time::Timestamp;
use strum::{Display, VariantArray};

use crate::{
    key::{Key, ordinal},
    table::Range,
};

/// How many partitions a list that all players share is spread over.
pub(crate) const SHARDS: u8 = 4;

/// A row has at most one place in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Index {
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
    pub(crate) const fn names(self) -> [&'static str; 3] {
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
pub struct List(pub(crate) Index, &'static str);

impl List {
    pub const LEDGER: Self = Self(Index::Belongings, "LEDGER#");
    pub const LISTINGS: Self = Self(Index::Belongings, "LISTINGS#");
    pub const PURCHASES: Self = Self(Index::Belongings, "ORDERS#");
    pub const BUY_ORDERS: Self = Self(Index::Belongings, "BUYS#");
    pub const RENTALS: Self = Self(Index::Belongings, "RENTALS#");
    pub const CASH_OUTS: Self = Self(Index::Belongings, "CASHOUTS#");
    pub const CHAT: Self = Self(Index::Belongings, "CHAT#");
    /// The staff acts on a player. Only format 1 wrote it.
    pub const ACTS: Self = Self(Index::Belongings, "ACTS#");
    pub const POOLS: Self = Self(Index::Belongings, "POOLS#ALL");
    pub const NAMES: Self = Self(Index::Belongings, "NAMES#ALL");

    pub const UPGRADES: Self = Self(Index::Selections, "UPGRADES#");
    pub const SPINS: Self = Self(Index::Selections, "SPINS#");
    /// A seller's listings that still hold their goods.
    pub const ESCROWS: Self = Self(Index::Selections, "ESCROWS#");
    pub const SALES: Self = Self(Index::Selections, "SALES#");
    pub const BIDS: Self = Self(Index::Selections, "BIDS#");
    pub const FOR_HIRE: Self = Self(Index::Selections, "RENTALS#OFFERED");
    pub const ALL_CASH_OUTS: Self = Self(Index::Selections, "CASHOUTS#ALL");

    pub const DUE: Self = Self(Index::Work, "DUE#");
    /// The entries that have events.
    pub const OUTBOX: Self = Self(Index::Work, "OUTBOX#");

    pub const ORDERS_FOR_STAFF: Self = Self(Index::Attention, "ATTENTION#ORDERS");
    pub const OTHER_ORDERS: Self = Self(Index::Attention, "OPENED#");
    pub const OPEN_CASH_OUTS: Self = Self(Index::Attention, "ATTENTION#CASHOUTS");
    pub const WAITING_APPROVALS: Self = Self(Index::Attention, "ATTENTION#APPROVALS");
    pub const OPEN_ABUSE_REPORTS: Self = Self(Index::Attention, "ATTENTION#ABUSE");
    pub const OPEN_BUY_ORDERS: Self = Self(Index::Attention, "BUYS#OPEN");
    pub const BOOK: Self = Self(Index::Attention, "BOOK#");

    pub const fn index_name(self) -> &'static str {
        self.0.names()[0]
    }

    pub const fn stem(self) -> &'static str {
        self.1
    }

    pub(crate) fn of(self, owner: impl Display) -> Partition {
        Partition { index: self.0, name: format!("{}{owner}", self.1) }
    }

    /// For a kind of which there is one list.
    pub(crate) fn only(self) -> Partition {
        self.of("")
    }

    /// `spread` is any random byte of the row's, such as the first of its id.
    pub(crate) fn shard(self, spread: u8) -> Partition {
        self.of(spread % SHARDS)
    }
}

/// The kinds of work that the sweep does when its time comes. Their names are part of keys.
#[derive(Clone, Copy, Debug, Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Due {
    Orders,
    Listings,
    Tokens,
    Pools,
    #[strum(serialize = "BUYS")]
    BuyOrders,
    Rentals,
}

impl Due {
    pub(crate) fn shard(self, spread: u8) -> Partition {
        List::DUE.of(format_args!("{self}#{}", spread % SHARDS))
    }

    pub(crate) fn at(self, at: Timestamp, id: [u8; 16]) -> Position {
        self.shard(id[0]).at(at)
    }
}

/// One list.
pub(crate) struct Partition {
    index: Index,
    name: String,
}

/// Where in an index a row is.
pub(crate) struct Position {
    pub index: Index,
    pub key: Key,
}

impl Partition {
    pub(crate) fn at(self, sort: impl Display) -> Position {
        Position { index: self.index, key: Key::new(self.name, sort.to_string()) }
    }

    pub(crate) fn dated(self, at: Timestamp, id: impl Display) -> Position {
        Position { index: self.index, key: Key::dated(self.name, at, id) }
    }

    pub(crate) fn numbered(self, number: u64) -> Position {
        self.at(ordinal(number))
    }

    pub(crate) fn ascending(self) -> Range {
        Range { index: Some(self.index), ..Range::whole(self.name) }
    }

    pub(crate) fn descending(self) -> Range {
        Range { descending: true, ..self.ascending() }
    }
}

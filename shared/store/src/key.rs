//! Every key in the table. IAM policies grant access by the prefix of the partition key.

use std::{fmt, str::FromStr};

use forja_core::{
    ids::{
        BuyOrderId, CashOutId, EntryId, HeroId, ListingId, OrderId, PlayerId, PoolId, RentalId,
        SessionId, Sha256Hash,
    },
    inventory::{DeliveryId, Place},
    item::{ItemId, Quality},
    market::ProviderId,
    slot::lane::BookId,
    time::Timestamp,
};

pub(crate) const PLAYER: &str = "PLAYER#";
pub(crate) const ENTRY: &str = "ENTRY#";
pub(crate) const BLOB: &str = "CONTENT#BLOB#";
pub(crate) const STAFF_LOG: &str = "STAFF#LOG";
pub(crate) const LISTING: &str = "LISTING#";
pub(crate) const ORDER: &str = "ORDER#";
pub(crate) const BUY_ORDER: &str = "BUY#";
pub(crate) const RENTAL: &str = "RENTAL#";
pub(crate) const LANE: &str = "LANE#";
pub(crate) const CASH_OUT: &str = "CASHOUT#";
pub(crate) const PROFILE: &str = "PROFILE#";
pub(crate) const EMAIL: &str = "EMAIL#";
pub(crate) const APPROVAL: &str = "APPROVAL#";
pub(crate) const ABUSE: &str = "ABUSE#";
pub(crate) const SELLER: &str = "SELLER#";
pub(crate) const ORDERS_FOR_STAFF: &str = "ATTENTION#ORDERS";
pub(crate) const BROADCASTS: &str = "BROADCASTS#ALL";
/// How many partitions work that is shared by all players is spread over.
pub(crate) const SHARDS: u8 = 4;
pub(crate) const STATE: &str = "STATE";
pub(crate) const KEPT_GATE: &str = "GATE";
pub(crate) const TAB: &str = "TAB#";
pub(crate) const GEAR: &str = "GEAR#";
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

/// The kinds of work that the sweep does when its time comes.
#[derive(Clone, Copy, Debug)]
pub enum Due {
    Orders,
    Listings,
    Tokens,
    Pools,
    BuyOrders,
    Rentals,
}

impl Key {
    pub(crate) fn new(partition: impl Into<String>, sort: impl Into<String>) -> Self {
        Self { partition: partition.into(), sort: sort.into() }
    }

    pub fn player(id: PlayerId) -> Self {
        Self::new(format!("{PLAYER}{id}"), STATE)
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

    pub fn camp(id: PlayerId) -> Self {
        Self { sort: "CAMP".to_owned(), ..Self::player(id) }
    }

    pub fn gear(id: PlayerId, hero: HeroId) -> Self {
        Self { sort: format!("{GEAR}{hero}"), ..Self::player(id) }
    }

    pub fn delivery(id: PlayerId, delivery: DeliveryId) -> Self {
        let sort = format!("{MAIL}{}#{:05}", ordinal(delivery.sequence), delivery.position);
        Self { sort, ..Self::player(id) }
    }

    pub fn entry(id: EntryId) -> Self {
        Self::new(format!("{ENTRY}{id}"), ONLY)
    }

    pub fn profile(id: PlayerId) -> Self {
        Self::new(format!("{PROFILE}{id}"), ONLY)
    }

    pub fn credentials(id: PlayerId) -> Self {
        Self::new(format!("SECRET#{id}"), ONLY)
    }

    /// Keys show in logs and metrics, so an address appears in them only as a hash.
    pub fn email(address: &str) -> Self {
        Self::new(format!("{EMAIL}{}", Sha256Hash::of(address)), "OWNER")
    }

    pub fn login_attempts(address: &str) -> Self {
        Self { sort: "ATTEMPTS".to_owned(), ..Self::email(address) }
    }

    pub fn kept_gate(address: &str) -> Self {
        Self { sort: KEPT_GATE.to_owned(), ..Self::email(address) }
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
        Self::dated(STAFF_LOG, at, entry)
    }

    pub fn listing(id: ListingId) -> Self {
        Self::new(format!("{LISTING}{id}"), ONLY)
    }

    pub fn order(id: OrderId) -> Self {
        Self::new(format!("{ORDER}{id}"), ONLY)
    }

    pub fn buy_order(id: BuyOrderId) -> Self {
        Self::new(format!("{BUY_ORDER}{id}"), ONLY)
    }

    pub fn rental(id: RentalId) -> Self {
        Self::new(format!("{RENTAL}{id}"), ONLY)
    }

    pub fn payment(id: &ProviderId) -> Self {
        Self::new(format!("PAYMENT#{id}"), ONLY)
    }

    /// By the number of the Mercado Pago account, so that one account has one seller.
    pub fn seller(account: u64) -> Self {
        Self::new(format!("{SELLER}{account}"), ONLY)
    }

    pub fn shop(id: PlayerId) -> Self {
        Self::new(format!("SHOP#{id}"), ONLY)
    }

    pub fn price_hour(item: &ItemId, quality: Quality, at: Timestamp) -> Self {
        Self::new(format!("PRICE#{quality}#{item}"), format!("HOUR#{}", at.start_of_hour()))
    }

    pub fn inbox(id: PlayerId) -> Self {
        Self::new(format!("INBOX#{id}"), ONLY)
    }

    pub fn block(player: PlayerId, other: PlayerId) -> Self {
        Self::new(format!("BLOCKS#{player}"), other.to_string())
    }

    pub fn pool(id: PoolId) -> Self {
        Self::new(format!("POOL#{id}"), ONLY)
    }

    pub fn lane(pool: PoolId, lane: u16) -> Self {
        Self::new(format!("{LANE}{pool}#{lane}"), ONLY)
    }

    pub fn cash_out(id: CashOutId) -> Self {
        Self::new(format!("{CASH_OUT}{id}"), ONLY)
    }

    pub fn receipt(id: &str) -> Self {
        Self::new(format!("RECEIPT#{id}"), ONLY)
    }

    /// A place in a list that is kept in order of time.
    pub(crate) fn dated(list: impl Into<String>, at: Timestamp, id: impl fmt::Display) -> Self {
        Self::new(list, format!("{at}#{id}"))
    }

    /// A place in [`Index::Third`].
    pub(crate) fn due(kind: Due, id: [u8; 16], at: Timestamp) -> Self {
        let kind = match kind {
            Due::Orders => "ORDERS",
            Due::Listings => "LISTINGS",
            Due::Tokens => "TOKENS",
            Due::Pools => "POOLS",
            Due::BuyOrders => "BUYS",
            Due::Rentals => "RENTALS",
        };
        Self::new(format!("DUE#{kind}#{}", id[0] % SHARDS), at.to_string())
    }

    /// A place in [`Index::Third`]: the entries that have events.
    pub(crate) fn in_outbox(entry: EntryId, at: Timestamp) -> Self {
        Self::new(format!("OUTBOX#{}", entry.0[0] % SHARDS), at.to_string())
    }

    /// The id that the partition key ends with.
    pub fn id<Id: FromStr>(&self) -> Option<Id> {
        self.partition.rsplit('#').next()?.parse().ok()
    }

    /// A place in [`Index::First`]: a player's ledger.
    pub(crate) fn in_ledger(player: PlayerId, sequence: u64) -> Self {
        Self::new(format!("LEDGER#{player}"), ordinal(sequence))
    }

    /// A place in [`Index::Second`]: a player's slot rounds.
    pub(crate) fn in_spins(player: PlayerId, number: u64) -> Self {
        Self::new(format!("SPINS#{player}"), ordinal(number))
    }

    /// A place in [`Index::Fourth`]: a book's log.
    pub(crate) fn in_book(BookId { pool_id, lane, book }: BookId, serial: u64) -> Self {
        Self::new(format!("BOOK#{pool_id}#{lane}#{book}"), ordinal(serial))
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
    Third,
    Fourth,
}

impl Index {
    pub(crate) const ALL: [Self; 4] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The names of the index, its partition attribute and its sort attribute.
    pub(crate) fn names(self) -> [&'static str; 3] {
        match self {
            Self::First => ["gsi1", "pk1", "sk1"],
            Self::Second => ["gsi2", "pk2", "sk2"],
            Self::Third => ["gsi3", "pk3", "sk3"],
            Self::Fourth => ["gsi4", "pk4", "sk4"],
        }
    }
}

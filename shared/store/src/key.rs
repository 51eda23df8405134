//! The keys of rows.

use std::{fmt, str::FromStr};

use forja_core::{
    ids::{
        BuyOrderId, CashOutId, EntryId, HeroId, ListingId, OrderId, PlayerId, PoolId, RentalId,
        SessionId, Sha256Hash,
    },
    inventory::{DeliveryId, Place},
    item::{ItemId, Quality},
    market::ProviderId,
    time::Timestamp,
};

use crate::family::Family;

pub(crate) const STATE: &str = "STATE";
pub(crate) const KEPT_GATE: &str = "GATE";
pub(crate) const TAB: &str = "TAB#";
pub(crate) const GEAR: &str = "GEAR#";
pub(crate) const MAIL: &str = "MAIL#";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    pub partition: String,
    pub sort: String,
}

/// Numbers sort as text only when they are all as wide.
pub(crate) fn ordinal(number: u64) -> String {
    format!("{number:016}")
}

pub(crate) fn staff_log() -> String {
    Family::STAFF.of("LOG")
}

impl Key {
    pub(crate) fn new(partition: impl Into<String>, sort: impl Into<String>) -> Self {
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

    pub fn listing(id: ListingId) -> Self {
        Family::LISTING.row(id)
    }

    pub fn order(id: OrderId) -> Self {
        Family::ORDER.row(id)
    }

    pub fn buy_order(id: BuyOrderId) -> Self {
        Family::BUY_ORDER.row(id)
    }

    pub fn rental(id: RentalId) -> Self {
        Family::RENTAL.row(id)
    }

    pub fn payment(id: &ProviderId) -> Self {
        Family::PAYMENT.row(id)
    }

    /// By the number of the Mercado Pago account, so that one account has one seller.
    pub fn seller(account: u64) -> Self {
        Family::SELLER.row(account)
    }

    pub fn shop(id: PlayerId) -> Self {
        Family::SHOP.row(id)
    }

    pub fn price_hour(item: &ItemId, quality: Quality, at: Timestamp) -> Self {
        Self::new(
            Family::PRICE.of(format_args!("{quality}#{item}")),
            format!("HOUR#{}", at.start_of_hour()),
        )
    }

    pub fn inbox(id: PlayerId) -> Self {
        Family::INBOX.row(id)
    }

    pub fn block(player: PlayerId, other: PlayerId) -> Self {
        Self::new(Family::BLOCKS.of(player), other.to_string())
    }

    pub fn pool(id: PoolId) -> Self {
        Family::POOL.row(id)
    }

    pub fn lane(pool: PoolId, lane: u16) -> Self {
        Family::LANE.row(format_args!("{pool}#{lane}"))
    }

    pub fn cash_out(id: CashOutId) -> Self {
        Family::CASH_OUT.row(id)
    }

    pub fn receipt(id: &str) -> Self {
        Family::RECEIPT.row(id)
    }

    /// A place in a list that is kept in order of time.
    pub(crate) fn dated(list: impl Into<String>, at: Timestamp, id: impl fmt::Display) -> Self {
        Self::new(list, format!("{at}#{id}"))
    }

    pub(crate) fn is_in(&self, family: Family) -> bool {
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

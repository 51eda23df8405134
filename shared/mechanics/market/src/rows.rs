//! How the market's rows are kept, and the lists that they are in.

use forja_core::{
    key::{Due, Family, Index, List, Position, ordinal},
    ledger::Asset,
    money::{Currency, Money},
    parts::Opaque,
    row::{Pointer, Row},
};
use serde_json::{Value, json};

use crate::{
    buy_order::{BuyOrder, BuyOrderStatus},
    ids::{BuyOrderId, ListingId, OrderId, RentalId},
    listing::{Listing, ListingStatus},
    order::{Custody, Order},
    price::{Denomination, Price},
    rental::{Rental, RentalStatus},
};

pub const LISTINGS: List = List(Index::Belongings, "LISTINGS#");
/// A seller's listings that still hold their goods.
pub const ESCROWS: List = List(Index::Selections, "ESCROWS#");
pub const LISTINGS_DUE: Due = Due::plentiful("LISTINGS");

impl Row for Listing {
    type Id = ListingId;
    const NAME: &str = "listing";
    const FAMILY: Family = Family("LISTING#");

    fn id(&self) -> ListingId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let in_sellers = |list: List| list.of(self.seller).dated(self.created_at, self.id);
        let mut positions = vec![in_sellers(LISTINGS)];
        positions.extend(self.status.holds_goods().then(|| in_sellers(ESCROWS)));
        positions.extend(
            (self.status == ListingStatus::Active)
                .then(|| LISTINGS_DUE.at(self.expires_at, self.id.0)),
        );
        positions
    }

    fn escrow(&self) -> Option<Asset> {
        self.status.holds_goods().then(|| self.goods.clone())
    }

    fn erased(&self) -> Option<Self> {
        None
    }

    fn content_revision(&self) -> u64 {
        self.content_revision
    }
}

pub const PURCHASES: List = List(Index::Belongings, "ORDERS#");
pub const SALES: List = List(Index::Selections, "SALES#");
pub const ORDERS_FOR_STAFF: List = List(Index::Attention, "ATTENTION#ORDERS");
pub const OTHER_ORDERS: List = List(Index::Attention, "OPENED#");
pub const ORDERS_DUE: Due = Due::plentiful("ORDERS");
/// Each leads from a payment's id to its order.
pub const PAYMENTS: Family = Family("PAYMENT#");

impl Row for Order {
    type Id = OrderId;
    const NAME: &str = "order";
    const FAMILY: Family = Family("ORDER#");

    fn id(&self) -> OrderId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let overview = if self.needs_a_person() {
            ORDERS_FOR_STAFF.only()
        } else {
            OTHER_ORDERS.shard(self.id.0[0])
        };
        let lists = [PURCHASES.of(self.buyer), overview]
            .into_iter()
            .chain(self.seller().map(|seller| SALES.of(seller)));
        let due = self.check_at.map(|at| ORDERS_DUE.at(at, self.id.0));
        lists.map(|list| list.dated(self.created_at, self.id)).chain(due).collect()
    }

    /// Its listing holds the goods.
    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        let mut erased = Self { trouble: None, ..self.clone() };
        erased.intent.payer_email.clear();
        (erased != *self).then_some(erased)
    }

    fn is_open(&self) -> bool {
        self.custody == Custody::Reserved
    }

    fn pointers(&self) -> Vec<Pointer> {
        Vec::from_iter(
            self.payment_id()
                .map(|payment| Pointer { key: PAYMENTS.row(payment), body: Opaque::of(&self.id) }),
        )
    }

    fn for_the_staff_log(&self) -> Value {
        json!({ "orderStatus": self.status, "orderAwaitsStaff": self.awaits_staff })
    }
}

pub const BUY_ORDERS_OF: List = List(Index::Belongings, "BUYS#");
/// The open buy orders for an item, by price.
pub const BIDS: List = List(Index::Selections, "BIDS#");
pub const ALL_BIDS: List = List(Index::Attention, "BUYS#OPEN");
pub const BUY_ORDERS_DUE: Due = Due::new("BUYS");

impl Row for BuyOrder {
    type Id = BuyOrderId;
    const NAME: &str = "buy order";
    const FAMILY: Family = Family("BUY#");

    fn id(&self) -> BuyOrderId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let Self { id, created_at, .. } = *self;
        let mut positions = vec![BUY_ORDERS_OF.of(self.buyer).dated(created_at, id)];
        if self.status == BuyOrderStatus::Open {
            let Price { currency, amount } = self.each();
            let price = format!("{}#{}#{id}", Denomination(currency), ordinal(amount));
            positions.extend([
                BIDS.of(&self.label.item_id).at(price),
                ALL_BIDS.only().dated(created_at, id),
            ]);
            positions
                .extend(self.open_fill.is_none().then(|| BUY_ORDERS_DUE.at(self.expires_at, id.0)));
        }
        positions
    }

    fn escrow(&self) -> Option<Asset> {
        Some(Asset::Currency(Currency::Gold, self.unspent().units()))
    }

    fn erased(&self) -> Option<Self> {
        None
    }

    fn content_revision(&self) -> u64 {
        self.content_revision
    }
}

pub const RENTALS_OF: List = List(Index::Belongings, "RENTALS#");
/// By price.
pub const FOR_HIRE: List = List(Index::Selections, "RENTALS#OFFERED");
pub const RENTALS_DUE: Due = Due::new("RENTALS");

impl Row for Rental {
    type Id = RentalId;
    const NAME: &str = "rental";
    const FAMILY: Family = Family("RENTAL#");

    fn id(&self) -> RentalId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let Self { id, status, .. } = *self;
        let price = format!("{}#{id}", ordinal(self.price.units()));
        let mut positions = vec![RENTALS_OF.of(self.owner).dated(self.created_at, id)];
        positions.extend((status == RentalStatus::Offered).then(|| FOR_HIRE.only().at(price)));
        positions
            .extend((status != RentalStatus::Returned).then(|| RENTALS_DUE.at(self.ends_at, id.0)));
        positions
    }

    fn escrow(&self) -> Option<Asset> {
        (self.status != RentalStatus::Returned).then(|| self.outfitted.as_asset())
    }

    fn erased(&self) -> Option<Self> {
        None
    }

    fn content_revision(&self) -> u64 {
        self.content_revision
    }
}

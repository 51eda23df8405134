//! Buy orders and rentals. They change only through [`Store::commit`].

use forja_core::{
    ids::{BuyOrderId, PlayerId, RentalId},
    item::ItemId,
    market::{
        buy_order::{BuyOrder, BuyOrderStatus, UnitPrice},
        rental::{Rental, RentalStatus},
    },
    money::Money,
};

use crate::{
    Error, Store,
    key::{Key, ordinal},
    list::{Due, List},
    paging::{Paged, Paging},
    row::Write,
};

pub(crate) fn buy_order_write(order: &BuyOrder, read_version: Option<u64>) -> Write {
    let (id, is_open) = (order.id, order.status == BuyOrderStatus::Open);
    let price = match order.unit_price {
        UnitPrice::Reais(each) => format!("REAIS#{}#{id}", ordinal(each.units())),
        UnitPrice::Gold(each) => format!("GOLD#{}#{id}", ordinal(each.units())),
    };
    let can_expire = is_open && order.open_fill.is_none();
    Write::put(Key::buy_order(id), order, read_version)
        .listed(List::BUY_ORDERS.of(order.buyer).dated(order.created_at, id))
        .listed(is_open.then(|| List::BIDS.of(&order.label.item_id).at(price)))
        .listed(can_expire.then(|| Due::BuyOrders.at(order.expires_at, id.0)))
        .listed(is_open.then(|| List::OPEN_BUY_ORDERS.only().dated(order.created_at, id)))
}

pub(crate) fn rental_write(rental: &Rental, read_version: Option<u64>) -> Write {
    let Rental { id, status, .. } = *rental;
    let price = format!("{}#{id}", ordinal(rental.price.units()));
    Write::put(Key::rental(id), rental, read_version)
        .listed(List::RENTALS.of(rental.owner).dated(rental.created_at, id))
        .listed((status == RentalStatus::Offered).then(|| List::FOR_HIRE.only().at(price)))
        .listed((status != RentalStatus::Returned).then(|| Due::Rentals.at(rental.ends_at, id.0)))
}

#[derive(Clone, Debug)]
pub enum BuyOrders {
    /// Newest first.
    Open,
    /// The open ones: best price first, reais before gold.
    For(ItemId),
    /// Newest first.
    Of(PlayerId),
}

impl Store {
    pub async fn buy_order(&self, id: BuyOrderId) -> Result<BuyOrder, Error> {
        Ok(self.table.named("buy order", &Key::buy_order(id)).await?.value)
    }

    pub async fn buy_orders(
        &self,
        which: &BuyOrders,
        paging: &Paging,
    ) -> Result<Paged<BuyOrder>, Error> {
        let list = match which {
            BuyOrders::Open => List::OPEN_BUY_ORDERS.only(),
            BuyOrders::For(item) => List::BIDS.of(item),
            BuyOrders::Of(buyer) => List::BUY_ORDERS.of(buyer),
        };
        self.read_page(list.descending(), paging).await
    }

    pub async fn rental(&self, id: RentalId) -> Result<Rental, Error> {
        Ok(self.table.named("rental", &Key::rental(id)).await?.value)
    }

    /// An owner's, newest first, or else those for hire, cheapest first.
    pub async fn rentals(
        &self,
        owner: Option<PlayerId>,
        paging: &Paging,
    ) -> Result<Paged<Rental>, Error> {
        let range = match owner {
            Some(owner) => List::RENTALS.of(owner).descending(),
            None => List::FOR_HIRE.only().ascending(),
        };
        self.read_page(range, paging).await
    }
}

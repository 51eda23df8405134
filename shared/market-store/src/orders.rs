//! Finding orders, and keeping their books. They change in substance only through [`Store::commit`].

use forja_core::{
    ids::PlayerId,
    key::{Family, Key, Partition, Range, SHARDS},
    need::Need,
    time::{Timestamp, days},
};
use forja_store::{
    Action, Error, Rule, Store,
    paging::{Paged, Paging},
    row::{StoredRow, Versioned, Write},
};
use mechanic_market::{
    ORDER_REPEAT, ProviderId,
    ids::OrderId,
    order::Order,
    rows::{ORDERS_FOR_STAFF, OTHER_ORDERS, PAYMENTS, PURCHASES, SALES},
};

/// The references that `forja mercadopago check` has had a webhook for.
pub const CHECKS: Family = Family("CHECK#");

fn check_key(reference: OrderId) -> Key {
    CHECKS.row(reference)
}

#[derive(Clone, Copy, Debug)]
pub enum Orders {
    BoughtBy(PlayerId),
    SoldBy(PlayerId),
    Involving(PlayerId),
    /// Refunds owed, disputes, reviews, unpaid deliveries and refused fees.
    ForStaff,
}

/// [`Store::commit`] for a rule that opens or changes an order. It returns the order, which
/// saves reading it back.
pub async fn commit_order(
    store: &Store,
    id: OrderId,
    action: Action,
    rule: Rule<'_>,
) -> Result<Order, Error> {
    let committed = store.commit(action.reading([Need::row::<Order>(id)]), rule).await?;
    match ORDER_REPEAT.read(&committed.entry.facts) {
        // The entry is written, so the caller must not be told that nothing happened.
        Some(open) => {
            store.get(open).await.map_err(|error| Error::OutcomeUnknown(error.to_string()))
        }
        None => Ok(committed.rows.get(id)?),
    }
}

pub async fn order_paid_by(store: &Store, payment: &ProviderId) -> Result<Option<OrderId>, Error> {
    store.table().get(&PAYMENTS.row(payment)).await?.as_ref().map(StoredRow::value).transpose()
}

/// Remembers for a day that a signed webhook named a reference that is no order, as that of
/// `forja mercadopago check` is.
pub async fn note_webhook_for(store: &Store, reference: OrderId) -> Result<(), Error> {
    store
        .table()
        .save(&[Write::create(check_key(reference), &())
            .whatever_is_there()
            .expiring(store.now().plus(days(1)))])
        .await
}

pub async fn had_webhook_for(store: &Store, reference: OrderId) -> Result<bool, Error> {
    Ok(store.table().get(&check_key(reference)).await?.is_some())
}

/// Saves an order's bookkeeping, such as when to look at it next.
pub async fn update_order(
    store: &Store,
    before: &Versioned<Order>,
    after: &Order,
) -> Result<(), Error> {
    if before.value.differs_in_substance(after) {
        return Err(Error::Broken(format!("order {} was to change outside the ledger", after.id)));
    }
    store.table().save(&Write::row(after, Some(before))).await
}

/// Newest first.
pub async fn page_of_orders(
    store: &Store,
    which: Orders,
    paging: &Paging,
) -> Result<Paged<Order>, Error> {
    let page = |list: Partition| store.read_page(list.descending(), paging);
    let bought_by = |buyer| page(PURCHASES.of(buyer));
    let sold_by = |seller| page(SALES.of(seller));
    match which {
        Orders::BoughtBy(buyer) => bought_by(buyer).await,
        Orders::SoldBy(seller) => sold_by(seller).await,
        Orders::Involving(player) => {
            Ok(bought_by(player).await?.merge(sold_by(player).await?, paging.limit))
        }
        Orders::ForStaff => page(ORDERS_FOR_STAFF.only()).await,
    }
}

/// Every order that was opened from `from` until just before `to`.
pub async fn orders_opened(
    store: &Store,
    from: Timestamp,
    to: Timestamp,
) -> Result<Vec<Order>, Error> {
    let mut orders = Vec::new();
    let others = (0..SHARDS).map(|shard| OTHER_ORDERS.shard(shard));
    for list in others.chain([ORDERS_FOR_STAFF.only()]) {
        let range = Range { first: from.to_string(), last: to.to_string(), ..list.ascending() };
        orders.extend(store.read_page::<Order>(range, &Paging::ALL).await?.items().cloned());
    }
    Ok(orders)
}

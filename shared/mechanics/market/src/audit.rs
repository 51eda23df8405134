//! Checking orders against the entries that name them.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{key::Key, ledger::Entry, row::Rows};

use crate::{
    BUY_ORDER, OFFER, ORDER,
    order::{Custody, Order, OrderFacts, OrderStatus},
};

pub(crate) fn check_orders(rows: &Rows, entries: &[&Entry]) -> Vec<(Key, String)> {
    // Each order's latest status, and how many entries gave its buyer something.
    let mut recorded = BTreeMap::new();
    for entry in entries {
        let by_a_fill = BUY_ORDER.read(&entry.facts).and_then(|facts| facts.fill?.order_id);
        if let Some(id) = by_a_fill.or_else(|| OFFER.read(&entry.facts)?.order) {
            // The buyer's entries, which follow it, may have been read first.
            recorded.entry(id).or_insert((OrderStatus::Creating, 0));
        }
        if let Some(OrderFacts { id, status, .. }) =
            ORDER.read(&entry.facts).filter(|_| entry.is_the_first_of_its_commit())
        {
            let (latest, deliveries) = recorded.entry(id).or_insert((status, 0));
            *latest = status;
            *deliveries += usize::from(entry.received().next().is_some());
        }
    }
    let ids = BTreeSet::from_iter(
        rows.all::<Order>().map(|order| order.id).chain(recorded.keys().copied()),
    );
    let check = |id| {
        let problem = problem_with(rows.get(id).ok(), recorded.get(&id))?;
        Some((Key::of::<Order>(id), format!("order {id} {problem}")))
    };
    ids.into_iter().filter_map(check).collect()
}

fn problem_with(
    row: Option<Order>,
    recorded: Option<&(OrderStatus, usize)>,
) -> Option<&'static str> {
    Some(match (row, recorded) {
        (Some(order), Some((status, _))) if order.status != *status => {
            "has another status than the ledger says"
        }
        (Some(order), Some((_, deliveries))) => {
            let delivered = usize::from(order.custody == Custody::Delivered);
            // A product of days alone is delivered without a movement.
            if *deliveries == delivered || (*deliveries == 0 && order.listing().is_none()) {
                return None;
            }
            "was not delivered as often as it says"
        }
        (Some(_), None) => "is not in the ledger",
        (None, _) => "is in the ledger, and has no row",
    })
}

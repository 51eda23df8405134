//! Every order that was paid is delivered, refunded or visibly owed, and nothing is delivered
//! unpaid or twice.

use std::collections::BTreeMap;

use forja_core::{
    ledger::{Actor, Entry},
    money::{Cents, Money},
    player::Player,
};
use forja_market_store::orders::{Orders, page_of_orders};
use forja_store::paging::Paging;
use mechanic_market::{
    ORDER,
    listing::{Listing, ListingStatus},
    order::{Custody, Order, OrderFacts, OrderStatus},
    standing::{ACTIVE_LISTINGS, OPEN_SALES},
};
use serde_json::Value;

use super::{Rows, differences};
use crate::{bank::payment_number, world::World};

fn centavos(reais: &Value) -> u64 {
    (reais.as_f64().unwrap_or(0.0) * 100.0).round() as u64
}

/// A seller who revoked Forja and then left will never link again, so their payments cannot be read.
pub fn has_lost_its_seller(world: &World, order: &Order) -> bool {
    order.seller().is_some_and(|seller| !world.has_account(seller))
        && world.bank.borrow().revoked.contains(&order.collector)
}

/// What is wrong with one order, given its buyer's entries for it and Mercado Pago's payment.
fn verdict(
    world: &World,
    order: &Order,
    entries: &[&Entry],
    payment: &Value,
    is_shown_to_staff: bool,
) -> Option<&'static str> {
    let was_paid_well =
        payment_number(order).is_some_and(|id| world.bank.borrow().paid_well.contains(&id));
    let is_readable = !has_lost_its_seller(world, order);
    let by_staff = |entry: &&Entry| matches!(entry.actor, Actor::Staff(_));
    let deliveries: Vec<_> = entries
        .iter()
        .copied()
        .filter(|entry| {
            ORDER.read(&entry.facts).is_some_and(|OrderFacts { money, .. }| {
                money.sold != Cents::ZERO || money.delivered_unpaid != Cents::ZERO
            })
        })
        .collect();
    let is_sold = |entry: &&Entry| {
        ORDER.read(&entry.facts).is_some_and(|order| order.money.sold != Cents::ZERO)
    };
    let (sales, unpaid_deliveries): (Vec<_>, Vec<_>) = deliveries.into_iter().partition(is_sold);
    let repaid =
        order.repaid_outside.as_ref().map_or(0, |repayment| repayment.amount_cents.units());
    let staff_released = entries.iter().copied().filter(by_staff).any(|entry| {
        ORDER.read(&entry.facts).is_some_and(|order| order.status == OrderStatus::Cancelled)
    });
    let paid = if payment["date_approved"].is_null() {
        0
    } else {
        centavos(&payment["transaction_amount"])
    };
    let returned = if payment["status"] == "charged_back" {
        paid
    } else {
        centavos(&payment["transaction_amount_refunded"])
    };
    let is_delivered = order.custody == Custody::Delivered;

    let faults = [
        (
            sales.len().max(unpaid_deliveries.len()) != usize::from(is_delivered),
            "was not delivered as often as it says",
        ),
        (!sales.is_empty() && paid != order.amount.units(), "counts as a sale, and was not paid"),
        (!unpaid_deliveries.iter().all(by_staff), "was delivered unpaid"),
        (
            is_readable && !is_delivered && returned + repaid < paid && !is_shown_to_staff,
            "was paid, and is not delivered, refunded or visibly owed",
        ),
        (
            !is_delivered && was_paid_well && !staff_released,
            "was paid while its Pix stood, and its goods were let go",
        ),
        (
            is_readable && order.returned.units() != returned + repaid,
            "has another refund than Mercado Pago",
        ),
        (
            order.custody == Custody::Reserved && !is_shown_to_staff,
            "still holds its goods, and nobody is told",
        ),
    ];
    faults.into_iter().find_map(|(is_so, problem)| is_so.then_some(problem))
}

pub async fn problems(world: &World, rows: &Rows) -> Vec<String> {
    let mut entries = BTreeMap::<_, Vec<_>>::new();
    for entry in rows.entries.iter().filter(|entry| entry.id == entry.transaction) {
        if let Some(OrderFacts { id, .. }) = ORDER.read(&entry.facts) {
            entries.entry(id).or_default().push(entry);
        }
    }
    let orders: Vec<Order> = rows.of("ORDER#", "").map(|(_, order)| order).collect();
    let for_staff =
        page_of_orders(&world.functions.app(), Orders::ForStaff, &Paging::ALL).await.unwrap();

    let (mut problems, mut unclaimed) = (Vec::new(), world.bank.borrow().seen.clone());
    for order in &orders {
        let payment = match payment_number(order) {
            Some(id) => {
                unclaimed.remove(&id);
                world.network.payment(id).await
            }
            None => Value::Null,
        };
        let is_shown = for_staff.items().any(|shown| shown.id == order.id);
        let problem =
            verdict(world, order, entries.entry(order.id).or_default(), &payment, is_shown);
        problems.extend(
            problem.map(|problem| format!("order {} ({:?}) {problem}", order.id, order.status)),
        );
        world.network.state().tally.add("Orders at the end", format!("{:?}", order.status), 1);
    }
    problems.extend(
        unclaimed
            .iter()
            .map(|id| format!("payment {id} was shown to a buyer, and no order has it")),
    );
    problems.extend(holds_and_counts(rows, &orders));
    problems
}

/// A listing is held or sold by exactly one order, and a player's limits count what is really open.
fn holds_and_counts(rows: &Rows, orders: &[Order]) -> Vec<String> {
    let (mut stored, mut due) = (BTreeMap::new(), BTreeMap::new());
    let mut count = |what: String, is_so: bool| *due.entry(what).or_default() += i128::from(is_so);
    for order in orders {
        if let Some(listing) = order.listing() {
            count(format!("holds of {listing}"), order.custody == Custody::Reserved);
            count(
                format!("sales of {listing}"),
                order.custody == Custody::Delivered && order.part.is_none(),
            );
        }
        count(format!("disputes of {}", order.buyer), order.blocks_buyer);
        if let Some(seller) = order.seller() {
            count(
                format!("open sales of {seller}"),
                order.custody == Custody::Reserved || order.status == OrderStatus::RefundOwed,
            );
        }
    }
    for (_, listing) in rows.of::<Listing>("LISTING#", "") {
        stored.insert(
            format!("holds of {}", listing.id),
            (listing.status == ListingStatus::Held).into(),
        );
        stored.insert(
            format!("sales of {}", listing.id),
            (listing.status == ListingStatus::Sold && listing.currency.is_none()).into(),
        );
        count(format!("listings of {}", listing.seller), listing.is_on_offer());
    }
    for (id, player) in rows.of_players::<Player>("STATE") {
        let standing = &player.standing;
        let counters = [
            ("disputes", standing.open_disputes),
            ("open sales", standing.get(OPEN_SALES)),
            ("listings", standing.get(ACTIVE_LISTINGS)),
        ];
        stored.extend(counters.map(|(what, count)| (format!("{what} of {id}"), count.into())));
    }
    differences(&stored, &due)
}

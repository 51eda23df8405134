//! Holding a listing costs a buyer nothing. These rules keep one buyer, or many who take turns,
//! from tying the market up.

use std::time::Duration;

use forja_core::{
    ids::Fingerprint,
    refusal::{Code, Refusal},
    standing::Standing,
    time::{Timestamp, days, minutes},
};
use minicbor::{Decode, Encode};

use super::{
    listing::{Listing, ListingStatus},
    order::{Order, OrderStatus, Purchase},
    terms::MarketRules,
};
use crate::{
    checkout::Wanted,
    ids::{ListingId, OrderId},
    refusals::{LISTING_RESERVED, ORDERS_ABANDONED},
    standing::{ABANDONED_AT, OPEN_ORDERS},
};

/// How many whole holds a listing loses to buyers who do not pay before it is reserved.
const HOLDS_LOST: u32 = 2;
const RESERVED_FOR: Duration = Duration::from_hours(6);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(crate) struct OpenOrder {
    #[n(0)]
    id: OrderId,
    #[n(1)]
    listing: Option<ListingId>,
    /// Of the product's id.
    #[n(2)]
    product: Option<Fingerprint>,
    #[n(3)]
    hold_until: Timestamp,
}

pub(crate) fn follow(standing: &mut Standing, order: &Order) {
    let mut open_orders = standing.get(OPEN_ORDERS);
    open_orders.retain(|open| open.id != order.id);
    if order.fills.is_none() && matches!(order.status, OrderStatus::Creating | OrderStatus::Pending)
    {
        let product = match &order.purchase {
            Purchase::Product { id, .. } => Some(Fingerprint::of(id)),
            Purchase::Listing { .. } => None,
        };
        open_orders.push(OpenOrder {
            id: order.id,
            listing: order.listing(),
            product,
            hold_until: order.hold_until,
        });
    }
    standing.set(OPEN_ORDERS, open_orders);
}

pub(crate) fn payable_order_for(
    standing: &Standing,
    wanted: &Wanted,
    now: Timestamp,
) -> Option<OrderId> {
    let is_for = |open: &OpenOrder| match wanted {
        Wanted::Listing(id) => open.listing == Some(*id),
        Wanted::Product(id) => open.product == Some(Fingerprint::of(id)),
    };
    standing
        .get(OPEN_ORDERS)
        .iter()
        .find(|open| is_for(open) && now < open.hold_until)
        .map(|open| open.id)
}

pub(crate) fn check_may_hold_another(
    standing: &Standing,
    rules: &MarketRules,
    now: Timestamp,
) -> Result<(), Refusal> {
    let holding = standing.get(OPEN_ORDERS).iter().filter(|open| open.listing.is_some()).count();
    if holding >= rules.max_unpaid_orders as usize {
        return Err(Code::TooManyOrders
            .because(format!("you have {holding} unpaid orders"))
            .at_most(rules.max_unpaid_orders));
    }
    check_not_waiting(standing, rules, now)
}

pub(crate) fn check_not_waiting(
    standing: &Standing,
    rules: &MarketRules,
    now: Timestamp,
) -> Result<(), Refusal> {
    let abandoned_at = standing.get(ABANDONED_AT);
    let (Some(first), Some(last)) = (abandoned_at.first(), abandoned_at.last()) else {
        return Ok(());
    };
    let wait = last.plus(minutes(rules.abandonment_wait_minutes)).since(now);
    if abandoned_at.len() >= rules.max_abandoned_orders
        && last.since(*first) < days(1)
        && !wait.is_zero()
    {
        return Err(ORDERS_ABANDONED
            .because("you left too many orders unpaid today")
            .until(now.plus(wait))
            .retry_after(wait));
    }
    Ok(())
}

pub(crate) fn count_abandoned(standing: &mut Standing, rules: &MarketRules, now: Timestamp) {
    standing.change(ABANDONED_AT, |times| {
        times.push(now);
        times.drain(..times.len().saturating_sub(rules.max_abandoned_orders));
    });
}

impl Listing {
    /// Back on offer, after `order` has held it in vain. It goes by time, so that cancelling at
    /// once cannot be used to reserve a rival's listing.
    pub(crate) fn after_abandoned(
        self,
        order: &Order,
        rules: &MarketRules,
        now: Timestamp,
    ) -> Self {
        let lost_millis = self
            .lost_millis
            .saturating_add(order.hold_until.since(order.created_at).as_millis() as u64);
        let is_tied_up =
            Duration::from_millis(lost_millis) >= minutes(HOLDS_LOST * rules.hold_minutes);
        Self {
            status: ListingStatus::Active,
            lost_millis,
            reserved_until: is_tied_up.then(|| now.plus(RESERVED_FOR)),
            ..self
        }
    }

    /// A buyer who has paid before loses that standing for a day by abandoning two orders.
    pub(crate) fn check_not_reserved(
        &self,
        buyer: &Standing,
        has_paid_before: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let abandoned_today =
            buyer.get(ABANDONED_AT).iter().filter(|at| now.since(**at) < days(1)).count();
        match self.reserved_until.filter(|until| now < *until) {
            Some(until) if !has_paid_before || abandoned_today >= HOLDS_LOST as usize => {
                let detail = format!(
                    "others held this listing without paying, so until {until} it is for buyers who have paid for an order before"
                );
                Err(LISTING_RESERVED.because(detail).until(until).retry_after(until.since(now)))
            }
            _ => Ok(()),
        }
    }
}

//! Holding a listing costs a buyer nothing. These rules keep one buyer, or many who take turns,
//! from tying the market up.

use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{
    Standing,
    listing::{Listing, ListingStatus},
    order::{Order, OrderStatus, Purchase},
    terms::MarketRules,
};
use crate::{
    ids::{Fingerprint, ListingId, OrderId},
    market::checkout::Wanted,
    refusal::{Code, Refusal},
    time::{Timestamp, days, minutes},
};

/// How many whole holds a listing loses to buyers who do not pay before it is reserved.
const HOLDS_LOST: u32 = 2;
const RESERVED_FOR: Duration = Duration::from_hours(6);

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub(super) struct OpenOrder {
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

impl Standing {
    pub(super) fn follow(&mut self, order: &Order) {
        self.open_orders.retain(|open| open.id != order.id);
        if order.fills.is_none()
            && matches!(order.status, OrderStatus::Creating | OrderStatus::Pending)
        {
            let product = match &order.purchase {
                Purchase::Product { id, .. } => Some(Fingerprint::of(id)),
                Purchase::Listing { .. } => None,
            };
            self.open_orders.push(OpenOrder {
                id: order.id,
                listing: order.listing(),
                product,
                hold_until: order.hold_until,
            });
        }
    }

    pub(super) fn payable_order_for(&self, wanted: &Wanted, now: Timestamp) -> Option<OrderId> {
        let is_for = |open: &OpenOrder| match wanted {
            Wanted::Listing(id) => open.listing == Some(*id),
            Wanted::Product(id) => open.product == Some(Fingerprint::of(id)),
        };
        self.open_orders
            .iter()
            .find(|open| is_for(open) && now < open.hold_until)
            .map(|open| open.id)
    }

    pub(super) fn check_may_hold_another(
        &self,
        rules: &MarketRules,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let holding = self.open_orders.iter().filter(|open| open.listing.is_some()).count();
        if holding >= rules.max_unpaid_orders as usize {
            return Err(Code::TooManyOrders
                .because(format!("you have {holding} unpaid orders"))
                .at_most(rules.max_unpaid_orders));
        }
        self.check_not_waiting(rules, now)
    }

    pub(super) fn check_not_waiting(
        &self,
        rules: &MarketRules,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (Some(first), Some(last)) = (self.abandoned_at.first(), self.abandoned_at.last())
        else {
            return Ok(());
        };
        let wait = last.plus(minutes(rules.abandonment_wait_minutes)).since(now);
        if self.abandoned_at.len() >= rules.max_abandoned_orders
            && last.since(*first) < days(1)
            && !wait.is_zero()
        {
            return Err(Code::OrdersAbandoned
                .because("you left too many orders unpaid today")
                .until(now.plus(wait))
                .retry_after(wait));
        }
        Ok(())
    }

    pub(super) fn count_abandoned(&mut self, rules: &MarketRules, now: Timestamp) {
        self.abandoned_at.push(now);
        self.abandoned_at
            .drain(..self.abandoned_at.len().saturating_sub(rules.max_abandoned_orders));
    }
}

impl Listing {
    /// Back on offer, after `order` has held it in vain. It goes by time, so that cancelling at
    /// once cannot be used to reserve a rival's listing.
    pub(super) fn after_abandoned(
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
    pub(super) fn check_not_reserved(
        &self,
        buyer: &Standing,
        has_paid_before: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let abandoned_today =
            buyer.abandoned_at.iter().filter(|at| now.since(**at) < days(1)).count();
        match self.reserved_until.filter(|until| now < *until) {
            Some(until) if !has_paid_before || abandoned_today >= HOLDS_LOST as usize => {
                let detail = format!(
                    "others held this listing without paying, so until {until} it is for buyers who have paid for an order before"
                );
                Err(Code::ListingReserved
                    .because(detail)
                    .until(until)
                    .retry_after(until.since(now)))
            }
            _ => Ok(()),
        }
    }
}

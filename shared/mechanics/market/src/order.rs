//! One attempt to buy something by Pix.

use std::time::Duration;

use forja_core::{
    ids::{EntryId, PlayerId},
    money::Cents,
    need::Need,
    time::{Timestamp, days},
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::terms::Product;
use crate::{
    ProviderId,
    buy_order::BuyOrder,
    ids::{BuyOrderId, ListingId, OrderId},
    listing::Listing,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum OrderStatus {
    /// The intent is written, and Mercado Pago has not yet answered with a Pix.
    #[n(0)]
    Creating,
    #[n(1)]
    Pending,
    #[n(2)]
    Delivered,
    #[n(3)]
    Cancelled,
    /// Mercado Pago refused to make the Pix.
    #[n(4)]
    Failed,
    #[n(5)]
    NeedsReview,
    #[n(6)]
    RefundOwed,
    #[n(7)]
    Refunded,
    #[n(8)]
    Disputed,
}

impl OrderStatus {
    pub fn needs_a_person(self) -> bool {
        matches!(self, Self::NeedsReview | Self::RefundOwed | Self::Disputed)
    }
}

/// What has become of the goods. It leaves `Reserved` once, whatever the status does afterwards,
/// which is why goods change hands at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Custody {
    #[n(0)]
    Reserved,
    #[n(1)]
    Delivered,
    #[n(2)]
    Released,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Purchase {
    #[n(0)]
    Listing {
        #[n(0)]
        id: ListingId,
        #[n(1)]
        seller: PlayerId,
    },
    #[n(1)]
    Product {
        #[n(0)]
        id: String,
        #[n(1)]
        product: Product,
    },
}

/// The rest of the request for the Pix, kept so that a retry sends exactly the same.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Intent {
    #[n(0)]
    /// An alias, since the payment is in a stranger's account. Format 1 has the buyer's own address.
    pub payer_email: String,
    #[n(1)]
    pub notification_url: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Pix {
    #[n(0)]
    pub payment_id: ProviderId,
    #[n(1)]
    pub qr_code: Option<String>,
    /// Most of the row's size, so it is dropped once it is of no use.
    #[n(2)]
    pub qr_code_base64: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct RefundAttempt {
    /// Part of the idempotency key. It moves on only when a refund was definitely rejected.
    #[n(0)]
    pub number: u32,
    /// The refund that Mercado Pago has taken and not finished.
    #[n(1)]
    pub in_process: Option<ProviderId>,
    /// The payment is too old to be refunded, so the money has to go back another way.
    #[cbor(n(2), skip_if = "forja_core::is_default")]
    pub is_too_late: bool,
}

/// Money that went back to the buyer without Mercado Pago.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Repayment {
    #[n(0)]
    pub receipt_id: String,
    #[n(1)]
    pub amount_cents: Cents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OrderStep {
    #[n(0)]
    pub at: Timestamp,
    #[n(1)]
    pub status: OrderStatus,
    #[n(2)]
    pub entry_id: EntryId,
    /// Who did it, if it was not Forja or the buyer.
    #[n(3)]
    pub staff_id: Option<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Order {
    #[n(0)]
    pub id: OrderId,
    #[n(1)]
    pub buyer: PlayerId,
    #[n(2)]
    pub purchase: Purchase,
    #[n(3)]
    pub description: String,
    #[n(4)]
    pub amount: Cents,
    #[n(5)]
    pub fee: Cents,
    /// The Mercado Pago account that has to receive the money.
    #[n(6)]
    pub collector: u64,
    #[n(7)]
    pub intent: Intent,
    #[n(8)]
    pub status: OrderStatus,
    #[n(9)]
    pub custody: Custody,
    #[n(10)]
    pub created_at: Timestamp,
    #[n(11)]
    pub hold_until: Timestamp,
    #[n(12)]
    pub pix_expires_at: Timestamp,
    #[n(13)]
    pub review_minutes: u32,
    #[n(14)]
    pub pix: Option<Pix>,
    /// How much of the payment has gone back to the buyer.
    #[n(15)]
    pub returned: Cents,
    /// Whether it was in mediation or charged back when last read.
    #[n(16)]
    pub contested: bool,
    #[n(17)]
    pub blocks_buyer: bool,
    #[n(18)]
    pub refund: RefundAttempt,
    /// When the payment was last read, to the minute.
    #[n(19)]
    pub read_at: Timestamp,
    /// What last went wrong with Mercado Pago.
    #[n(20)]
    pub trouble: Option<String>,
    /// When the sweep should settle it next.
    #[n(21)]
    pub check_at: Option<Timestamp>,
    #[n(22)]
    pub timeline: Vec<OrderStep>,
    /// The buy order that it pays a fill of.
    #[n(23)]
    pub fills: Option<BuyOrderId>,
    /// The buyer has asked to cancel it.
    #[cbor(n(24), skip_if = "forja_core::is_default")]
    pub withdrawn: bool,
    /// The member of staff who delivered it, for as long as no payment has been seen.
    #[n(25)]
    pub delivered_unpaid_by: Option<PlayerId>,
    /// Staff have to look at it, whatever its status.
    #[cbor(n(26), skip_if = "forja_core::is_default")]
    pub awaits_staff: bool,
    /// What the buyer paid, if that was not the price.
    #[n(27)]
    pub paid: Option<Cents>,
    #[n(28)]
    pub repaid_outside: Option<Repayment>,
    /// Why Mercado Pago rejected the payment.
    #[n(29)]
    pub rejection: Option<String>,
    /// So many units of its listing's stack, if that is not all of it.
    #[n(30)]
    pub part: Option<u64>,
    /// The seller opened it, by accepting the buyer's offer.
    #[cbor(n(31), skip_if = "forja_core::is_default")]
    pub follows_an_offer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct OrderFacts {
    #[n(0)]
    pub id: OrderId,
    #[n(1)]
    pub listing: Option<ListingId>,
    #[n(2)]
    pub status: OrderStatus,
    #[n(3)]
    pub money: OrderMoney,
}

/// The reais that one change to an order moved, so that reports need only the ledger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct OrderMoney {
    /// `None` is the store.
    #[n(0)]
    pub seller: Option<PlayerId>,
    /// The price, in the entry that delivers.
    #[n(1)]
    pub sold: Cents,
    #[n(2)]
    pub fee: Cents,
    /// Returned for goods that were delivered.
    #[n(3)]
    pub refunded: Cents,
    /// The share of the fee that went back with it.
    #[n(4)]
    pub fee_refunded: Cents,
    /// Returned of a payment that bought nothing.
    #[n(5)]
    pub refunded_undelivered: Cents,
    /// The price, in the entry that delivers without a payment.
    #[cbor(n(6), skip_if = "forja_core::is_default")]
    pub delivered_unpaid: Cents,
}

impl OrderMoney {
    pub(crate) fn between(before: Option<&Order>, after: &Order) -> Self {
        let sums = |order: &Order| {
            let returned = order.returned.min(order.amount).wide();
            // Only a refund through Mercado Pago takes the fee back with it.
            let refunded_there = order.returned_by_provider().min(order.amount).wide();
            match order.custody {
                Custody::Delivered if order.delivered_unpaid_by.is_some() => {
                    [0, 0, 0, 0, 0, order.amount.wide()]
                }
                Custody::Delivered => [
                    order.amount.wide(),
                    order.fee.wide(),
                    returned,
                    order.fee.wide() * refunded_there / order.amount.wide(),
                    0,
                    0,
                ],
                _ => [0, 0, 0, 0, order.returned.wide(), 0],
            }
        };
        let (old, new) = (before.map(sums).unwrap_or_default(), sums(after));
        let [sold, fee, refunded, fee_refunded, refunded_undelivered, delivered_unpaid] =
            std::array::from_fn(|index| Cents::saturating(new[index].saturating_sub(old[index])));
        Self {
            seller: after.seller(),
            sold,
            fee,
            refunded,
            fee_refunded,
            refunded_undelivered,
            delivered_unpaid,
        }
    }
}

impl Order {
    pub fn listing(&self) -> Option<ListingId> {
        match self.purchase {
            Purchase::Listing { id, .. } => Some(id),
            Purchase::Product { .. } => None,
        }
    }

    pub fn seller(&self) -> Option<PlayerId> {
        match self.purchase {
            Purchase::Listing { seller, .. } => Some(seller),
            Purchase::Product { .. } => None,
        }
    }

    /// All that a change to it can read.
    pub fn needs(&self) -> impl Iterator<Item = Need> + use<> {
        let of_sale = [
            self.listing().map(Need::row::<Listing>),
            self.seller().map(Need::Counterparty),
            self.fills.map(Need::row::<BuyOrder>),
        ];
        [Need::row::<Self>(self.id), Need::BAG, Need::Pouch]
            .into_iter()
            .chain(of_sale.into_iter().flatten())
    }

    pub fn payment_id(&self) -> Option<&ProviderId> {
        self.pix.as_ref().map(|pix| &pix.payment_id)
    }

    pub fn needs_a_person(&self) -> bool {
        self.status.needs_a_person() || self.awaits_staff
    }

    /// What the buyer paid and has not had back.
    pub fn left_to_return(&self) -> Cents {
        Cents::saturating(
            self.paid.unwrap_or(self.amount).wide().saturating_sub(self.returned.wide()),
        )
    }

    pub(crate) fn repaid_outside(&self) -> Cents {
        self.repaid_outside.as_ref().map_or(Cents::ZERO, |repayment| repayment.amount_cents)
    }

    pub(crate) fn returned_by_provider(&self) -> Cents {
        Cents::saturating(self.returned.wide().saturating_sub(self.repaid_outside().wide()))
    }

    /// Whether going from `self` to `after` concerns the ledger, or is only bookkeeping.
    pub fn differs_in_substance(&self, after: &Self) -> bool {
        let substance = |order: &Self| {
            (
                order.status,
                order.custody,
                order.returned,
                order.blocks_buyer,
                order.delivered_unpaid_by,
            )
        };
        substance(self) != substance(after)
    }

    /// An open order is settled by every sweep at first, then hourly. A closed one is looked at
    /// ever more rarely, down to weekly, for as long as a lost webhook could hide a late payment or a reversal.
    pub(crate) fn next_check(&self, now: Timestamp) -> Option<Timestamp> {
        let age = now.since(self.created_at);
        let fading = |first: Duration, until: Duration| {
            (age < until).then(|| now.plus(age.clamp(first, days(7))))
        };
        match self.status {
            OrderStatus::Refunded if self.repaid_outside.is_some() => fading(days(1), days(90)),
            OrderStatus::Refunded => None,
            OrderStatus::RefundOwed if self.refund.is_too_late => Some(now.plus(days(7))),
            OrderStatus::Delivered if self.delivered_unpaid_by.is_some() => {
                fading(Duration::from_mins(5), days(90))
            }
            OrderStatus::Failed if self.pix.is_none() => None,
            // A look that failed has ruled nothing out, so it is not the last.
            OrderStatus::Cancelled | OrderStatus::Failed => {
                fading(Duration::from_mins(5), days(if self.trouble.is_some() { 90 } else { 2 }))
            }
            OrderStatus::Delivered | OrderStatus::Disputed => fading(days(1), days(90)),
            OrderStatus::Creating
            | OrderStatus::Pending
            | OrderStatus::NeedsReview
            | OrderStatus::RefundOwed => {
                let since = self.timeline.last().map_or(now, |step| step.at);
                Some(if now.since(since) < Duration::from_hours(2) {
                    since
                } else {
                    now.plus(Duration::from_hours(1))
                })
            }
        }
    }
}

//! How an order and its payment can disagree.

use forja_core::{ids::PlayerId, money::Cents};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    order::{Custody, Order},
    settlement::{Payment, PaymentStatus},
};
use crate::ids::OrderId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum DifferenceKind {
    /// Mercado Pago has money, or a Pix still to pay, that no order accounts for.
    UnknownPayment,
    /// An order names a payment that the search did not find.
    MissingPayment,
    PaidButNotDelivered,
    DeliveredButNotPaid,
    Amount,
    Fee,
    Refund,
    /// An account's payments could not be searched, so its orders were not checked.
    UnreadableAccount,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Difference {
    pub kind: DifferenceKind,
    /// `null` is the operator.
    pub seller_id: Option<PlayerId>,
    /// For an unknown payment, the order that it says it is for.
    pub order_id: Option<OrderId>,
    pub payment_id: Option<String>,
    pub forja_cents: Option<Cents>,
    pub mercado_pago_cents: Option<Cents>,
}

impl Difference {
    pub fn unreadable(seller_id: Option<PlayerId>) -> Self {
        Self {
            kind: DifferenceKind::UnreadableAccount,
            seller_id,
            order_id: None,
            payment_id: None,
            forja_cents: None,
            mercado_pago_cents: None,
        }
    }
}

pub fn differences(
    seller_id: Option<PlayerId>,
    order: Option<&Order>,
    payment: Option<&Payment>,
) -> Vec<Difference> {
    use DifferenceKind::*;
    let claimed = payment.and_then(|payment| payment.reference.as_ref()?.parse().ok());
    let found = match (order, payment) {
        (Some(order), None) => {
            vec![(order.pix.is_some(), MissingPayment, Some(order.amount), None)]
        }
        // A seller's account has their own business in it too.
        (None, Some(payment)) => vec![(
            payment.status != PaymentStatus::Void
                && (seller_id.is_none() || claimed.is_some() || payment.fee != Cents::ZERO),
            UnknownPayment,
            None,
            Some(payment.amount),
        )],
        (Some(order), Some(payment)) => {
            let (was_paid, delivered) = (
                !matches!(payment.status, PaymentStatus::Payable | PaymentStatus::Void),
                order.custody == Custody::Delivered,
            );
            let kept =
                Cents::saturating(payment.amount.wide().saturating_sub(payment.returned().wide()));
            [
                (
                    was_paid && !delivered && kept > order.repaid_outside(),
                    PaidButNotDelivered,
                    Cents::ZERO,
                    kept,
                ),
                (delivered && !was_paid, DeliveredButNotPaid, order.amount, Cents::ZERO),
                (order.amount != payment.amount, Amount, order.amount, payment.amount),
                (
                    was_paid && kept == payment.amount && order.fee != payment.fee,
                    Fee,
                    order.fee,
                    payment.fee,
                ),
                (
                    order.returned_by_provider() != payment.returned(),
                    Refund,
                    order.returned_by_provider(),
                    payment.returned(),
                ),
            ]
            .map(|(differs, kind, ours, theirs)| (differs, kind, Some(ours), Some(theirs)))
            .into()
        }
        (None, None) => Vec::new(),
    };
    let payment_id =
        payment.map(|payment| &payment.pix.payment_id).or(order.and_then(Order::payment_id));
    found
        .into_iter()
        .filter(|(differs, ..)| *differs)
        .map(|(_, kind, forja_cents, mercado_pago_cents)| Difference {
            kind,
            seller_id,
            order_id: order.map(|order| order.id).or(claimed),
            payment_id: payment_id.map(|id| id.to_string()),
            forja_cents,
            mercado_pago_cents,
        })
        .collect()
}

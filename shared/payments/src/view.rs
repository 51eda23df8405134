use forja_core::{ids::PlayerId, money::Cents, time::Timestamp};
use mechanic_market::{
    ids::{ListingId, OrderId},
    order::{Custody, Order, OrderStatus, Purchase},
};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Order)]
pub struct OrderView {
    order_id: OrderId,
    status: OrderStatus,
    description: String,
    amount_cents: Cents,
    /// The marketplace's share, which the seller bears.
    fee_cents: Cents,
    refunded_cents: Cents,
    /// What the buyer paid and is yet to get back. It is zero unless a refund is owed.
    refund_owed_cents: Cents,
    buyer_id: PlayerId,
    seller_id: Option<PlayerId>,
    listing_id: Option<ListingId>,
    product_id: Option<String>,
    /// Mercado Pago's.
    payment_id: Option<String>,
    /// The copy-and-paste code. Only the buyer sees it.
    qr_code: Option<String>,
    /// A PNG, while the order can be paid.
    qr_code_base64: Option<String>,
    /// Why Mercado Pago made no Pix or rejected it, when the order has failed.
    failure_reason: Option<String>,
    created_at: Timestamp,
    /// When the Pix will be cancelled.
    expires_at: Timestamp,
}

impl OrderView {
    pub fn of(order: &Order, viewer: PlayerId) -> Self {
        let pix = order
            .pix
            .as_ref()
            .filter(|_| viewer == order.buyer && order.custody != Custody::Released);
        Self {
            order_id: order.id,
            status: order.status,
            description: order.description.clone(),
            amount_cents: order.amount,
            fee_cents: order.fee,
            refunded_cents: order.returned,
            refund_owed_cents: if order.status == OrderStatus::RefundOwed {
                order.left_to_return()
            } else {
                Cents::ZERO
            },
            buyer_id: order.buyer,
            seller_id: order.seller(),
            listing_id: order.listing(),
            product_id: match &order.purchase {
                Purchase::Product { id, .. } => Some(id.clone()),
                Purchase::Listing { .. } => None,
            },
            payment_id: order.payment_id().map(|id| id.to_string()),
            qr_code: pix.and_then(|pix| pix.qr_code.clone()),
            qr_code_base64: pix.and_then(|pix| pix.qr_code_base64.clone()),
            failure_reason: order
                .rejection
                .clone()
                .or(order.trouble.clone())
                .filter(|_| order.status == OrderStatus::Failed),
            created_at: order.created_at,
            expires_at: order.hold_until,
        }
    }
}

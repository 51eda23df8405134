use forja_core::{
    ids::PlayerId,
    item::{ItemId, Quality},
    money::{Cents, Gold},
    time::Timestamp,
};
use mechanic_market::{
    buy_order::{BuyOrder, BuyOrderStatus, Fill, UnitPrice},
    ids::{BuyOrderId, OrderId},
};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = BuyOrder)]
pub struct BuyOrderView {
    id: BuyOrderId,
    status: BuyOrderStatus,
    buyer_id: PlayerId,
    item_id: ItemId,
    name: String,
    quantity: u64,
    remaining: u64,
    /// Set when it wants copies, and `null` for a stack.
    min_quality: Option<Quality>,
    /// One of the two prices is `null`.
    unit_price_cents: Option<Cents>,
    unit_price_gold: Option<Gold>,
    /// The order of a fill that is waiting for its Pix. There can be no other fill until it ends.
    open_order_id: Option<OrderId>,
    created_at: Timestamp,
    expires_at: Timestamp,
    /// In the reply to a fill.
    #[serde(skip_serializing_if = "Option::is_none")]
    fill: Option<Fill>,
}

impl BuyOrderView {
    pub fn of(order: &BuyOrder, fill: Option<Fill>) -> Self {
        let (unit_price_cents, unit_price_gold) = match order.unit_price {
            UnitPrice::Reais(each) => (Some(each), None),
            UnitPrice::Gold(each) => (None, Some(each)),
        };
        Self {
            id: order.id,
            status: order.status,
            buyer_id: order.buyer,
            item_id: order.label.item_id.clone(),
            name: order.label.name.clone(),
            quantity: order.label.quantity,
            remaining: order.remaining(),
            min_quality: order.min_quality,
            unit_price_cents,
            unit_price_gold,
            open_order_id: order.open_fill,
            created_at: order.created_at,
            expires_at: order.expires_at,
            fill,
        }
    }
}

use axum::Json;
use forja_api::{
    Command, Reply,
    extract::{Nothing, PathId},
};
use forja_core::{
    ids::CopyId,
    item::{ItemId, Quality},
    money::{Cents, Gold},
    need::Need,
    refusal::{Refusal, particulars::FieldRule},
};
use forja_payments::Payments;
use forja_store::Committed;
use mechanic_idle::camp::Camp;
use mechanic_market::{
    buy_order,
    buy_order::{BuyOrder, BuyOrderFacts, UnitPrice},
    fill::{self, Supplied},
    ids::{BuyOrderId, OrderId},
};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::view::BuyOrderView;

fn reply(Committed { facts, .. }: &Committed<BuyOrderFacts>) -> Reply<BuyOrderView> {
    Ok(Json(BuyOrderView::of(&facts.order, facts.fill)))
}

/// Either `unitPriceCents` or `unitPriceGold`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewBuyOrder {
    /// Anything but a loot box.
    item_id: ItemId,
    /// For an item that does not stack. Any quality will do when it is left out.
    min_quality: Option<Quality>,
    quantity: u64,
    unit_price_cents: Option<Cents>,
    unit_price_gold: Option<Gold>,
}

/// Place a buy order
///
/// Gold goes into escrow at once. In reais, each fill opens an order for me to pay by Pix.
#[utoipa::path(post, path = "/api/market/buy-orders", tag = "Buy orders",
    request_body = NewBuyOrder, responses((status = OK, body = BuyOrderView)))]
pub async fn place_buy_order(command: Command<NewBuyOrder>) -> Reply<BuyOrderView> {
    let body = &command.body;
    let price = match (body.unit_price_cents, body.unit_price_gold) {
        (Some(each), None) => UnitPrice::Reais(each),
        (None, Some(each)) => UnitPrice::Gold(each),
        _ => {
            return Err(Refusal::invalid("unitPriceCents", "give either it or unitPriceGold")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    reply(
        &command
            .commit(&[], &|draft| {
                buy_order::place(draft, &body.item_id, body.quantity, price, body.min_quality)
            })
            .await?,
    )
}

/// Cancel my buy order, and get back what is unspent
#[utoipa::path(post, path = "/api/market/buy-orders/{id}/cancel", tag = "Buy orders",
    params(("id" = String, Path)), responses((status = OK, body = BuyOrderView)))]
pub async fn cancel_buy_order(
    PathId(id): PathId<BuyOrderId>,
    command: Command<Nothing>,
) -> Reply<BuyOrderView> {
    reply(
        &command
            .commit(&[Need::row::<BuyOrder>(id)], &|draft| buy_order::cancel(draft, id))
            .await?,
    )
}

/// `quantity` of a stack, or one copy.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewFill {
    quantity: Option<u64>,
    inventory_item_id: Option<CopyId>,
}

/// Sell to a buy order
///
/// In gold it is instant. In reais the goods wait in escrow for up to 24 hours, and come back if
/// the buyer does not pay.
#[utoipa::path(post, path = "/api/market/buy-orders/{id}/fill", tag = "Buy orders",
    params(("id" = String, Path)), request_body = NewFill,
    responses((status = OK, body = BuyOrderView)))]
pub async fn fill_buy_order(
    PathId(id): PathId<BuyOrderId>,
    command: Command<NewFill>,
) -> Reply<BuyOrderView> {
    let (supplied, place) = match command.body {
        NewFill { quantity: Some(quantity), inventory_item_id: None } => {
            (Supplied::Units(quantity), Need::Pouch)
        }
        NewFill { quantity: None, inventory_item_id: Some(copy) } => {
            (Supplied::Copy(copy), Need::BAG)
        }
        _ => {
            return Err(Refusal::invalid("quantity", "give either it or inventoryItemId")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    let app = &command.app;
    let wanted = app.get::<BuyOrder>(id).await?;
    let action = command.action()?.reading([
        Need::row::<BuyOrder>(id),
        place,
        Need::Counterparty(wanted.buyer),
    ]);
    if let UnitPrice::Gold(_) = wanted.unit_price {
        let action = action.reading([Camp::need(), Need::CounterpartysPouch(wanted.buyer)]);
        return reply(&app.commit(action, &|draft| fill::fill(draft, id, supplied, None)).await?);
    }
    let (payments, order) = (Payments::of(app)?, OrderId(action.request.entry_id.0));
    let intent = payments.mercado_pago.settings.intent(order);
    let entry = app.commit(action, &|draft| fill::fill(draft, id, supplied, Some(&intent))).await?;
    make_pix(&payments, order).await;
    reply(&entry)
}

/// For an order that a seller has opened. If it fails, the buyer's poll or the sweep will make it.
pub async fn make_pix(payments: &Payments, order: OrderId) {
    if let Err(error) = payments.settle(order).await {
        tracing::error!(%order, cause = %error, "an order was not settled");
    }
}

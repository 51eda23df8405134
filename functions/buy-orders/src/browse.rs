use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    extract::{Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{item::ItemId, key::Partition};
use mechanic_market::{
    buy_order::{BuyOrder, BuyOrderStatus},
    ids::BuyOrderId,
    rows::{ALL_BIDS, BIDS, BUY_ORDERS_OF},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::view::BuyOrderView;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BuyOrderPage {
    buy_orders: Vec<BuyOrderView>,
    next_cursor: Option<String>,
}

async fn page_of(app: &App, list: Partition, only_open: bool, page: &Page) -> Reply<BuyOrderPage> {
    let (found, now) =
        (app.read_page::<BuyOrder>(list.descending(), &page.paging()?).await?, app.now());
    let shown = found.items().filter(|order| {
        !only_open || (order.status == BuyOrderStatus::Open && now < order.expires_at)
    });
    Ok(Json(BuyOrderPage {
        buy_orders: shown.map(|order| BuyOrderView::of(order, None)).collect(),
        next_cursor: next_cursor(&found),
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Only those for this item: best price first, reais before gold.
    item_id: Option<ItemId>,
}

/// Browse open buy orders, newest first
#[utoipa::path(get, path = "/api/market/buy-orders", tag = "Buy orders", security(()),
    params(Which, Page), responses((status = OK, body = BuyOrderPage)))]
pub async fn browse_buy_orders(
    State(app): State<App>,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<BuyOrderPage> {
    page_of(&app, which.item_id.map_or(ALL_BIDS.only(), |item| BIDS.of(item)), true, &page).await
}

/// Read my buy orders, newest first
#[utoipa::path(get, path = "/api/market/buy-orders/mine", tag = "Buy orders", params(Page),
    responses((status = OK, body = BuyOrderPage)))]
pub async fn read_my_buy_orders(
    State(app): State<App>,
    caller: Caller,
    Params(page): Params<Page>,
) -> Reply<BuyOrderPage> {
    page_of(&app, BUY_ORDERS_OF.of(caller.player(&app).await?.id), false, &page).await
}

/// Read one buy order
#[utoipa::path(get, path = "/api/market/buy-orders/{id}", tag = "Buy orders", security(()),
    params(("id" = String, Path)), responses((status = OK, body = BuyOrderView)))]
pub async fn read_buy_order(
    State(app): State<App>,
    PathId(id): PathId<BuyOrderId>,
) -> Reply<BuyOrderView> {
    Ok(Json(BuyOrderView::of(&app.get::<BuyOrder>(id).await?, None)))
}

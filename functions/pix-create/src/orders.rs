use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{ids::PlayerId, refusal::Code};
use forja_market_store::orders::{Orders, commit_order, page_of_orders};
use forja_payments::{Payments, view::OrderView};
use forja_store::{Error, paging::Paging};
use mechanic_market::{
    checkout,
    ids::OrderId,
    order::{Order, OrderStatus},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

/// Polls beyond this are answered from the table, so that a buyer cannot use up a seller's quota
/// at Mercado Pago. It is counted by each instance, which is close enough for that.
const SETTLES_PER_MINUTE: u32 = 60;
const ORDERS_LOOKED_BACK: usize = 100;

#[derive(Default)]
struct Polls {
    minute: i64,
    by_buyer: BTreeMap<PlayerId, u32>,
}

fn may_settle(app: &App, buyer: PlayerId) -> Result<bool, Error> {
    let polls = app.part(|| Ok(Arc::<Mutex<Polls>>::default()))?;
    let (mut polls, minute) =
        (polls.lock().unwrap_or_else(PoisonError::into_inner), app.now().seconds() / 60);
    if polls.minute != minute {
        *polls = Polls { minute, ..Polls::default() };
    }
    let count = polls.by_buyer.entry(buyer).or_default();
    *count += 1;
    Ok(*count <= SETTLES_PER_MINUTE)
}

/// The order after a look at its payment, or as it was if that fails: the sweep will catch up.
pub async fn settled(app: &App, order: Order) -> Order {
    let is_over = matches!(
        order.status,
        OrderStatus::Delivered | OrderStatus::Refunded | OrderStatus::Disputed
    );
    let settle = async {
        if is_over || order.check_at.is_none() || !may_settle(app, order.buyer)? {
            return Ok(None);
        }
        Payments::of(app)?.settle_from(order.clone()).await.map(Some)
    };
    let settled = settle.await.inspect_err(
        |error| tracing::error!(order = %order.id, cause = %error, "an order was not settled"),
    );
    settled.ok().flatten().map_or(order, |settled| settled.order)
}

pub async fn has_paid_before(app: &App, buyer: PlayerId) -> Result<bool, Error> {
    let orders =
        page_of_orders(app, Orders::BoughtBy(buyer), &Paging::first(ORDERS_LOOKED_BACK)).await?;
    Ok(orders.items().any(|order| order.is_a_sale() && order.status == OrderStatus::Delivered))
}

/// Cancel an unpaid order of mine
///
/// Check the `status`: an order that was paid just before is `delivered`, and one stays `pending`
/// until Mercado Pago has cancelled its Pix. A cancelled market order counts as abandoned.
#[utoipa::path(post, path = "/api/orders/{id}/cancel", tag = "Payments", params(("id" = String, Path)), responses((status = OK, body = OrderView)))]
pub async fn cancel_order(
    PathId(id): PathId<OrderId>,
    command: Command<Nothing>,
) -> Reply<OrderView> {
    let order =
        commit_order(&command.app, id, command.action()?, &|draft| checkout::withdraw(draft, id))
            .await?;
    Ok(Json(OrderView::of(&settled(&command.app, order).await, command.sender.id)))
}

/// Read a purchase or a sale of mine
///
/// While it is open this also asks Mercado Pago, so polling works even if a webhook is lost.
#[utoipa::path(get, path = "/api/orders/{id}", tag = "Payments", params(("id" = String, Path)),
    responses((status = OK, body = OrderView)))]
pub async fn read_order(
    State(app): State<App>,
    caller: Caller,
    PathId(id): PathId<OrderId>,
) -> Reply<OrderView> {
    let (viewer, order) = (caller.player(&app).await?.id, app.get::<Order>(id).await?);
    if !order.parties().contains(&viewer) {
        return Err(Code::NotFound.because(format!("there is no order {id}")).into());
    }
    // Only the buyer's poll asks, so that a seller cannot use up the buyer's share of calls.
    let order = if viewer == order.buyer { settled(&app, order).await } else { order };
    Ok(Json(OrderView::of(&order, viewer)))
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Side {
    Buyer,
    Seller,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Both when left out.
    #[param(inline)]
    role: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OrderPage {
    orders: Vec<OrderView>,
    next_cursor: Option<String>,
}

/// List my purchases and sales, newest first
#[utoipa::path(get, path = "/api/orders", tag = "Payments", params(Which, Page),
    responses((status = OK, body = OrderPage)))]
pub async fn list_orders(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<OrderPage> {
    let id = caller.player(&app).await?.id;
    let list = match which.role {
        Some(Side::Buyer) => Orders::BoughtBy(id),
        Some(Side::Seller) => Orders::SoldBy(id),
        None => Orders::Involving(id),
    };
    let found = page_of_orders(&app, list, &page.paging()?).await?;
    Ok(Json(OrderPage {
        orders: found.items().map(|order| OrderView::of(order, id)).collect(),
        next_cursor: next_cursor(&found),
    }))
}

//! A player's watch list.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, PathId},
};
use forja_core::{
    item::{ItemId, Quality},
    money::Cents,
    slug::Slug,
};
use forja_market_store::alerts::watches_of;
use mechanic_market::{
    price::Price,
    trader::Trader,
    watch::{self, Watch},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct WatchList {
    watches: Vec<Watch>,
}

/// Read my watch list
#[utoipa::path(get, path = "/api/market/watches", tag = "Market", responses((status = OK, body = WatchList)))]
pub async fn list_watches(State(app): State<App>, caller: Caller) -> Reply<WatchList> {
    Ok(Json(WatchList { watches: watches_of(&app, caller.player(&app).await?.id).await? }))
}

/// The price is of one unit: either `priceCents`, or `currency` and `price`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewWatch {
    price_cents: Option<Cents>,
    currency: Option<Slug>,
    price: Option<u64>,
    min_quality: Option<Quality>,
}

/// Watch an item
///
/// I get a notice when one is listed, or repriced, at or under the price. It replaces my watch of that item.
#[utoipa::path(put, path = "/api/market/watches/{id}", tag = "Market", params(("id" = String, Path, description = "A catalog id")), request_body = NewWatch, responses((status = OK, body = WatchList)))]
pub async fn watch_item(
    PathId(item): PathId<ItemId>,
    command: Command<NewWatch>,
) -> Reply<WatchList> {
    let NewWatch { price_cents, currency, price, min_quality } = command.body;
    let each = Price::from_fields(price_cents, currency, price)?;
    let entry = command
        .commit(&[Trader::need()], &|draft| watch::set(draft, &item, each, min_quality))
        .await?;
    Ok(Json(WatchList { watches: entry.facts }))
}

/// Stop watching an item
#[utoipa::path(delete, path = "/api/market/watches/{id}", tag = "Market", params(("id" = String, Path, description = "A catalog id")), responses((status = OK, body = WatchList)))]
pub async fn stop_watching(
    PathId(item): PathId<ItemId>,
    command: Command<Nothing>,
) -> Reply<WatchList> {
    Ok(Json(WatchList {
        watches: command
            .commit(&[Trader::need()], &|draft| watch::remove(draft, &item))
            .await?
            .facts,
    }))
}

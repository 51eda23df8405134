//! What a seller should know before naming a price.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
};
use forja_core::{
    item::{ItemId, Quality},
    money::{Currency, MAX_AMOUNT},
    refusal::within,
    slug::Slug,
    time::Timestamp,
};
use forja_market_store::{
    alerts::best_buy_orders,
    browse::{Browsing, Facet, Order, find_listings},
    prices::Priced,
};
use forja_store::{Error, paging::Paging};
use mechanic_market::{
    price::{Price, price_of, thousandths_each},
    worth::Signs,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::prices::usual_quality;

/// A few, since the first cards may be of listings that have just gone.
const LISTINGS_READ: usize = 5;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhatToSell {
    /// The catalog's when left out.
    quality: Option<Quality>,
    /// Reais when left out.
    currency: Option<Slug>,
    /// 1 when left out.
    quantity: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct LastSale {
    at: Timestamp,
    quantity: u64,
    /// Of all of that sale.
    price: u64,
}

/// Each price is for `quantity` units: in `currency`, or else in centavos.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PriceHints {
    quality: Quality,
    currency: Option<Currency>,
    quantity: u64,
    last_sale: Option<LastSale>,
    /// The median of the latest sales that share no account. It takes three.
    market_price: Option<u64>,
    cheapest_listing: Option<u64>,
    best_buy_order: Option<u64>,
    suggested_price: Option<u64>,
    /// Ask the seller whether they mean a price under this.
    far_below: Option<u64>,
}

async fn cheapest_each(
    app: &App,
    Priced { item, quality, currency }: Priced<'_>,
) -> Result<Option<u64>, Error> {
    let order = app.read_current(|content| Order::by_unit_of(item, content)).await?;
    let facet = Facet { quality: Some(quality), ..Facet::default() };
    let browsing =
        Browsing { currency, facet, item: Some(item.clone()), order, ..Browsing::default() };
    let found = find_listings(app, &browsing, &Paging::first(LISTINGS_READ)).await?;
    Ok(found
        .items()
        .map(|shown| thousandths_each(shown.listing.price, shown.listing.label.quantity))
        .min())
}

/// Suggest a price for an item
///
/// The suggestion comes from recent sales, the cheapest listing, the best buy order and the catalog's value.
#[utoipa::path(get, path = "/api/market/hints/{id}", tag = "Market", security(()),
    params(("id" = String, Path, description = "A catalog id, or `hero:` and a vocation"), WhatToSell), responses((status = OK, body = PriceHints)))]
pub async fn read_price_hints(
    State(app): State<App>,
    PathId(item): PathId<ItemId>,
    Params(what): Params<WhatToSell>,
) -> Reply<PriceHints> {
    let quantity = within("quantity", what.quantity.unwrap_or(1), 1..=MAX_AMOUNT)?;
    let (quality, currency) = (
        what.quality.unwrap_or(usual_quality(&app, &item).await?),
        what.currency.map(Currency::named),
    );
    let priced = Priced { item: &item, quality, currency };
    let (trades, catalog, cheapest_listing, buy_orders) = tokio::try_join!(
        priced.recent_trades(&app),
        priced.catalog_value(&app),
        cheapest_each(&app, priced),
        best_buy_orders(&app, &item, currency)
    )?;
    let best_buy_order = buy_orders
        .iter()
        .find(|order| order.min_quality <= Some(quality))
        .map(|order| thousandths_each(order.each().amount, 1));
    let signs = Signs { market: trades.market_price(), catalog, cheapest_listing, best_buy_order };

    let in_all = |each: Option<u64>| each.map(|each| price_of(quantity, each));
    let allowed = Price { currency, amount: 0 }.range(&app.current().await?.published.content);
    Ok(Json(PriceHints {
        quality,
        currency,
        quantity,
        last_sale: trades.last.map(|trade| LastSale {
            at: trade.at,
            quantity: trade.quantity,
            price: trade.price,
        }),
        market_price: in_all(signs.market),
        cheapest_listing: in_all(signs.cheapest_listing),
        best_buy_order: in_all(signs.best_buy_order),
        suggested_price: in_all(signs.suggestion())
            .map(|price| price.clamp(*allowed.start(), *allowed.end())),
        far_below: in_all(signs.far_below()),
    }))
}

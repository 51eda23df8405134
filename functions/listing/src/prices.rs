use std::time::Duration;

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
};
use forja_core::{
    content::Content,
    item::{ItemId, Quality},
    money::{Cents, Currency},
    slug::Slug,
    time::Timestamp,
};
use forja_market_store::prices::{PriceHour, Priced, price_hours};
use forja_store::Error;
use mechanic_idle::content::IdleContent;
use mechanic_market::label::heroes_item_id;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
enum Span {
    #[default]
    #[serde(rename = "24h")]
    Day = 24,
    #[serde(rename = "7d")]
    Week = 168,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// The catalog's when left out.
    quality: Option<Quality>,
    /// Sales in this currency, instead of those in reais. The amounts are then in it, whatever their names.
    currency: Option<Slug>,
    #[param(inline)]
    range: Option<Span>,
}

/// Prices are of one unit, rounded down.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Prices {
    from: Timestamp,
    average_cents: Cents,
    low_cents: Cents,
    high_cents: Cents,
    /// Units sold.
    volume: u64,
}

impl From<PriceHour> for Prices {
    fn from(hour: PriceHour) -> Self {
        Self {
            from: hour.start,
            average_cents: hour.average(),
            low_cents: hour.low,
            high_cents: hour.high,
            volume: hour.volume,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct PriceHistory {
    quality: Quality,
    /// The hours with a sale, oldest first.
    hours: Vec<Prices>,
    /// Over all of them; `null` if there are none.
    overall: Option<Prices>,
}

/// Refuses what is neither a catalog item nor a kind of hero.
pub async fn usual_quality(app: &App, id: &ItemId) -> Result<Quality, Error> {
    let usual = |content: &Content| {
        let mut vocations = content
            .rules
            .find_section::<IdleContent>()
            .into_iter()
            .flat_map(|rules| rules.idle.vocations.keys());
        if vocations.any(|vocation| heroes_item_id(*vocation) == *id) {
            return Ok(Quality::Common);
        }
        Ok(content.catalog.item(id)?.quality)
    };
    app.read_current(usual).await
}

/// Read what an item has sold for
///
/// Sales that were far from the market's price are left out.
#[utoipa::path(get, path = "/api/market/prices/{id}", tag = "Market", security(()),
    params(("id" = String, Path, description = "A catalog id, or `hero:` and a vocation"), Which), responses((status = OK, body = PriceHistory)))]
pub async fn read_prices(
    State(app): State<App>,
    PathId(id): PathId<ItemId>,
    Params(which): Params<Which>,
) -> Reply<PriceHistory> {
    let quality = which.quality.unwrap_or(usual_quality(&app, &id).await?);
    // The current hour is one of them.
    let since = app.now().minus(Duration::from_hours(which.range.unwrap_or_default() as u64 - 1));
    let hours = price_hours(
        &app,
        Priced { item: &id, quality, currency: which.currency.map(Currency::named) },
        since,
    )
    .await?;
    let overall = hours.iter().copied().reduce(PriceHour::plus).map(Into::into);
    Ok(Json(PriceHistory { quality, hours: hours.into_iter().map(Into::into).collect(), overall }))
}

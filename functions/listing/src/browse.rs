//! What anyone may see of the market.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    page::Page,
};
use forja_core::{
    content::translations::NameSearch,
    ids::PlayerId,
    item::{ItemType, Quality, Vocation},
    refusal::{Refusal, particulars::FieldRule},
};
use forja_market_store::browse::{Browsing, Facet, find_listings, shop_names};
use mechanic_market::{ids::ListingId, link, listing::Listing};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::view::{ListingPage, ListingView};

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Order {
    #[default]
    #[serde(alias = "age")]
    Newest,
    Oldest,
    #[serde(alias = "price")]
    Cheapest,
    Dearest,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Any part of the name, ignoring case and accents.
    q: Option<String>,
    quality: Option<Quality>,
    vocation: Option<Vocation>,
    #[serde(rename = "type")]
    item_type: Option<ItemType>,
    /// Heroes instead of items. A shop shows both unless this is set.
    heroes: Option<bool>,
    /// One player's shop.
    seller_id: Option<PlayerId>,
    /// `price` is read as `cheapest`, and `age` as `newest`.
    #[param(inline)]
    sort: Option<Order>,
}

/// Browse the market
///
/// A page can be short, or empty, and still have a `nextCursor`: a search looks through 5,000
/// listings at a time. A new listing shows here a moment after it is made.
#[utoipa::path(get, path = "/api/market/listings", tag = "Market", security(()),
    params(Filter, Page), responses((status = OK, body = ListingPage)))]
pub async fn browse_listings(
    State(app): State<App>,
    Params(filter): Params<Filter>,
    Params(page): Params<Page>,
) -> Reply<ListingPage> {
    let Filter { q, quality, vocation, item_type, heroes, seller_id: seller, sort } = filter;
    let order = sort.unwrap_or_default();
    let rules = app.current().await?.published.content.rules.clone();
    let unknown =
        |field| move |problem| Refusal::invalid(field, problem).by_rule(FieldRule::Format);
    let vocation = vocation
        .map(|written| rules.known_class(written))
        .transpose()
        .map_err(unknown("vocation"))?;
    let item_type =
        item_type.map(|written| rules.known_type(written)).transpose().map_err(unknown("type"))?;
    let browsing = Browsing {
        facet: Facet { quality, vocation, item_type, seller, heroes: heroes.unwrap_or_default() },
        name: q.map(|q| NameSearch::new(&q, &rules.translations)).unwrap_or_default(),
        by_price: matches!(order, Order::Cheapest | Order::Dearest),
        descending: matches!(order, Order::Newest | Order::Dearest),
    };
    ListingPage::of(&app, &find_listings(&app, &browsing, &page.paging()?).await?).await.map(Json)
}

/// Read one listing
#[utoipa::path(get, path = "/api/market/listings/{id}", tag = "Market", security(()),
    params(("id" = String, Path)), responses((status = OK, body = ListingView)))]
pub async fn read_listing(
    State(app): State<App>,
    PathId(id): PathId<ListingId>,
) -> Reply<ListingView> {
    let listing = app.get::<Listing>(id).await?;
    let mut view = ListingView::all(&app, &[&listing]).await?.remove(0);
    view.seller_available = Some(link::can_be_paid(
        &app.player(listing.seller).await?,
        app.current().await?.switches(),
        app.now(),
    ));
    Ok(Json(view))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Shop {
    pub seller_id: PlayerId,
    pub name: Option<String>,
}

/// Read a shop's name
///
/// Browse with `sellerId` for its listings.
#[utoipa::path(get, path = "/api/market/shops/{id}", tag = "Market", security(()),
    params(("id" = String, Path, description = "The seller's player id")), responses((status = OK, body = Shop)))]
pub async fn read_shop(State(app): State<App>, PathId(seller_id): PathId<PlayerId>) -> Reply<Shop> {
    Ok(Json(Shop { seller_id, name: shop_names(&app, [seller_id]).await?.remove(&seller_id) }))
}

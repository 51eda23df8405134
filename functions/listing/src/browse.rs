//! What anyone may see of the market.

use std::ops::RangeInclusive;

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    extract::{Params, PathId},
    page::Page,
};
use forja_core::{
    content::{Content, translations::WordSearch},
    ids::PlayerId,
    item::{ItemId, ItemType, Quality, Vocation},
    money::{Cents, Currency, MAX_AMOUNT, Money},
    need::Stop,
    refusal::{Refusal, particulars::FieldRule},
    slug::Slug,
};
use forja_market_store::{
    browse::{Browsing, Facet, Order, find_listings},
    shops::shop_names,
};
use mechanic_market::{ids::ListingId, link, listing::Listing};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::view::{ListingPage, ListingView};

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Sort {
    #[serde(alias = "age")]
    Newest,
    Oldest,
    #[serde(alias = "price")]
    Cheapest,
    Dearest,
    CheapestEach,
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// The beginnings of words of the name, in any order and any language, whatever the case, accents and signs.
    q: Option<String>,
    item_id: Option<ItemId>,
    /// The id of an affix that the copy has.
    affix: Option<Slug>,
    /// Of the whole listing.
    min_price_cents: Option<Cents>,
    max_price_cents: Option<Cents>,
    /// Listings in this currency, instead of those in reais.
    currency: Option<Slug>,
    /// In `currency`.
    min_price: Option<u64>,
    max_price: Option<u64>,
    quality: Option<Quality>,
    vocation: Option<Vocation>,
    #[serde(rename = "type")]
    item_type: Option<ItemType>,
    /// Heroes instead of items. A shop shows both unless this is set.
    heroes: Option<bool>,
    /// One player's shop.
    seller_id: Option<PlayerId>,
    /// `newest` when left out, or `cheapest` with a range of prices. `cheapestEach` goes by the price of one unit, and
    /// needs `itemId`. `price` is read as `cheapest`, and `age` as `newest`.
    #[param(inline)]
    sort: Option<Sort>,
}

impl Filter {
    fn prices(&self) -> Result<Option<RangeInclusive<u64>>, Refusal> {
        let in_reais =
            [self.min_price_cents, self.max_price_cents].map(|cents| cents.map(Cents::units));
        let in_currency = [self.min_price, self.max_price];
        let ([least, most], others) =
            if self.currency.is_some() { (in_currency, in_reais) } else { (in_reais, in_currency) };
        if others != [None; 2] {
            let problem = "give minPrice and maxPrice with it, and minPriceCents and maxPriceCents without it";
            return Err(Refusal::invalid("currency", problem).by_rule(FieldRule::Choice));
        }
        Ok(least.or(most).map(|_| {
            least.unwrap_or(0).min(MAX_AMOUNT + 1)..=most.unwrap_or(MAX_AMOUNT).min(MAX_AMOUNT)
        }))
    }

    fn order(&self, sort: Sort, content: &Content) -> Result<Order, Stop> {
        let needs_an_item = || {
            Refusal::invalid("itemId", "sort=cheapestEach needs it").by_rule(FieldRule::Required)
        };
        Ok(match sort {
            Sort::Newest | Sort::Oldest => Order::Age,
            Sort::Cheapest | Sort::Dearest => Order::Price,
            Sort::CheapestEach => {
                Order::by_unit_of(self.item_id.as_ref().ok_or_else(needs_an_item)?, content)?
            }
        })
    }

    fn browsing(&self, content: &Content) -> Result<Browsing, Stop> {
        let (rules, prices) = (&content.rules, self.prices()?);
        let unknown =
            |field| move |problem| Refusal::invalid(field, problem).by_rule(FieldRule::Format);
        let facet = Facet {
            quality: self.quality,
            vocation: self
                .vocation
                .map(|written| rules.known_class(written))
                .transpose()
                .map_err(unknown("vocation"))?,
            item_type: self
                .item_type
                .map(|written| rules.known_type(written))
                .transpose()
                .map_err(unknown("type"))?,
            heroes: self.heroes.unwrap_or_default(),
        };
        let sort =
            self.sort.unwrap_or(if prices.is_some() { Sort::Cheapest } else { Sort::Newest });
        Ok(Browsing {
            currency: self.currency.map(Currency::named),
            facet,
            seller: self.seller_id,
            item: self.item_id.clone(),
            affix: self.affix.map(|affix| affix.to_string()),
            name: WordSearch::new(self.q.as_deref().unwrap_or_default()),
            prices,
            order: self.order(sort, content)?,
            descending: matches!(sort, Sort::Newest | Sort::Dearest),
        })
    }
}

/// Browse the market
///
/// A page can be short, or empty, and still have a `nextCursor`. A new listing, or a new price, shows here a moment
/// after it is made.
#[utoipa::path(get, path = "/api/market/listings", tag = "Market", security(()),
    params(Filter, Page), responses((status = OK, body = ListingPage)))]
pub async fn browse_listings(
    State(app): State<App>,
    Params(filter): Params<Filter>,
    Params(page): Params<Page>,
) -> Reply<ListingPage> {
    let browsing = app.read_current(|content| filter.browsing(content)).await?;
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
    let (seller, switches) = (app.player(listing.seller).await?, app.current().await?.switches());
    let shop_name = shop_names(&app, [seller.id]).await?.remove(&seller.id);
    let mut view = app
        .read_from(listing.content_revision, |content| {
            ListingView::of(&listing, shop_name.clone(), content)
        })
        .await?;
    view.seller_available = Some(link::can_sell(&listing, &seller, switches, app.now()));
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

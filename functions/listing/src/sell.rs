//! What a seller does.

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    page::Page,
    views::render,
};
use forja_core::{
    content::Content,
    ids::CopyId,
    item::ItemId,
    money::{Cents, Money},
    need::Need,
    refusal::{Refusal, particulars::FieldRule},
    slug::Slug,
    text,
};
use forja_market_store::{
    browse::Shown,
    shops::{name_shop, shop_names},
};
use forja_store::Rule;
use mechanic_idle::{camp::Camp, hero::HeroId};
use mechanic_market::{
    ids::ListingId,
    link,
    listing::Listing,
    price::Price,
    rows::{ESCROWS, LISTINGS},
    selling,
    selling::Wares,
    trader::Trader,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    browse::Shop,
    view::{ListingPage, ListingView},
};

const MAX_SHOP_NAME_CHARS: usize = 40;

async fn commit<T: Sync>(
    command: &Command<T>,
    needs: &[Need],
    rule: Rule<'_, Listing>,
) -> Reply<ListingView> {
    let entry = command.commit(needs, rule).await?;
    render(&command.app, &entry, |content| ListingView::of(&entry.facts, None, content))
        .await
        .map(Json)
}

/// One of `inventoryItemId` for a copy, `itemId` and `quantity` for a stack, or `heroId` for a hero
/// with all that it wears. The price is either `priceCents`, or `currency` and `price`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewListing {
    inventory_item_id: Option<CopyId>,
    item_id: Option<ItemId>,
    quantity: Option<u64>,
    hero_id: Option<HeroId>,
    /// Of all of it.
    price_cents: Option<Cents>,
    /// `gold`, or a currency of the studio's.
    currency: Option<Slug>,
    price: Option<u64>,
}

/// List goods for sale
///
/// They leave the inventory for escrow. To sell for reais, the seller must be an adult with a linked account.
#[utoipa::path(post, path = "/api/market/listings", tag = "Market",
    request_body = NewListing, responses((status = OK, body = ListingView)))]
pub async fn create_listing(command: Command<NewListing>) -> Reply<ListingView> {
    let body = &command.body;
    let (wares, need) = match (body.inventory_item_id, &body.item_id, body.quantity, body.hero_id) {
        (None, None, None, Some(hero)) => (Wares::Hero(hero), Camp::need()),
        (Some(copy), None, None, None) => (Wares::Copy(copy), Need::BAG),
        (None, Some(item), Some(quantity), None) => {
            (Wares::Stack(item.clone(), quantity), Need::Pouch)
        }
        _ => {
            return Err(Refusal::invalid(
                "inventoryItemId",
                "give either it, or itemId and quantity, or heroId",
            )
            .by_rule(FieldRule::Choice)
            .into());
        }
    };
    let price = Price::from_fields(body.price_cents, body.currency, body.price)?;
    commit(&command, &needs_for(price, need), &|draft| selling::create(draft, &wares, price)).await
}

/// A seller's runes lower the tax on a currency.
fn needs_for(price: Price, goods: Need) -> Vec<Need> {
    price.currency.map(|_| Camp::need()).into_iter().chain([goods]).collect()
}

/// The price is of each copy: either `priceCents`, or `currency` and `price`.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewListings {
    /// 1 to 20.
    inventory_item_ids: Vec<CopyId>,
    price_cents: Option<Cents>,
    currency: Option<Slug>,
    price: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct ListingBatch {
    listings: Vec<ListingView>,
}

/// List several copies, each at the same price
///
/// All are listed or none. Each takes a slot, and costs what one listing does.
#[utoipa::path(post, path = "/api/market/listing-batches", tag = "Market", request_body = NewListings, responses((status = OK, body = ListingBatch)))]
pub async fn create_listings(command: Command<NewListings>) -> Reply<ListingBatch> {
    let body = &command.body;
    let each = Price::from_fields(body.price_cents, body.currency, body.price)?;
    let entry = command
        .commit(&needs_for(each, Need::BAG), &|draft| {
            selling::create_many(draft, &body.inventory_item_ids, each)
        })
        .await?;
    let views = |content: &Content| {
        entry.facts.iter().map(|listing| ListingView::of(listing, None, content)).collect()
    };
    Ok(Json(ListingBatch { listings: render(&command.app, &entry, views).await? }))
}

/// `priceCents` for a listing in reais, or `price` for one in a currency.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewPrice {
    price_cents: Option<Cents>,
    price: Option<u64>,
}

/// Change the price of my listing
///
/// It is free, and refused while a buyer holds the listing.
#[utoipa::path(post, path = "/api/market/listings/{id}/reprice", tag = "Market", params(("id" = String, Path)), request_body = NewPrice, responses((status = OK, body = ListingView)))]
pub async fn reprice_listing(
    PathId(id): PathId<ListingId>,
    command: Command<NewPrice>,
) -> Reply<ListingView> {
    let (amount, is_in_reais) = match command.body {
        NewPrice { price_cents: Some(cents), price: None } => (cents.units(), true),
        NewPrice { price_cents: None, price: Some(amount) } => (amount, false),
        _ => {
            return Err(Refusal::invalid("priceCents", "give either it or price")
                .by_rule(FieldRule::Choice)
                .into());
        }
    };
    commit(&command, &[Need::row::<Listing>(id), Trader::need()], &|draft| {
        selling::reprice(draft, id, amount, is_in_reais)
    })
    .await
}

/// Cancel my listing
///
/// Its goods can be recovered from `recoverableAt`.
#[utoipa::path(post, path = "/api/market/listings/{id}/cancel", tag = "Market",
    params(("id" = String, Path)), responses((status = OK, body = ListingView)))]
pub async fn cancel_listing(
    PathId(id): PathId<ListingId>,
    command: Command<Nothing>,
) -> Reply<ListingView> {
    commit(&command, &[Need::row::<Listing>(id)], &|draft| selling::cancel(draft, id)).await
}

/// Recover the goods of my cancelled listing
#[utoipa::path(post, path = "/api/market/listings/{id}/recover", tag = "Market",
    params(("id" = String, Path)), responses((status = OK, body = ListingView)))]
pub async fn recover_listing(
    PathId(id): PathId<ListingId>,
    command: Command<Nothing>,
) -> Reply<ListingView> {
    commit(&command, &[Need::row::<Listing>(id), Need::BAG, Need::Pouch], &|draft| {
        selling::recover(draft, id)
    })
    .await
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// Only those that still hold their goods: active, held or cancelled.
    in_escrow: Option<bool>,
}

/// Read my listings, newest first
#[utoipa::path(get, path = "/api/market/my-listings", tag = "Market", params(Which, Page),
    responses((status = OK, body = ListingPage)))]
pub async fn read_my_listings(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<ListingPage> {
    let seller = caller.player(&app).await?.id;
    let list = if which.in_escrow == Some(true) { ESCROWS } else { LISTINGS };
    let listings = app.read_page(list.of(seller).descending(), &page.paging()?).await?;
    let shop_name = shop_names(&app, [seller]).await?.remove(&seller);
    ListingPage::of(&app, &listings.map(|listing| Shown { listing, shop_name: shop_name.clone() }))
        .await
        .map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ShopName {
    /// 1 to 40 characters.
    name: String,
}

/// Name my shop
#[utoipa::path(put, path = "/api/market/shop", tag = "Market", request_body = ShopName,
    responses((status = OK, body = Shop)))]
pub async fn name_my_shop(command: Command<ShopName>) -> Reply<Shop> {
    let name = text::line_in("name", &command.body.name, MAX_SHOP_NAME_CHARS)?;
    let seller_id = command.sender.id;
    command
        .app
        .commit(command.action()?.with([name_shop(seller_id, &name)]), &link::name_shop)
        .await?;
    Ok(Json(Shop { seller_id, name: Some(name) }))
}

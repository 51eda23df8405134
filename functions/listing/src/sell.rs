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
    ids::CopyId,
    item::ItemId,
    money::Cents,
    need::Need,
    refusal::{Refusal, particulars::FieldRule},
    text,
};
use forja_market_store::browse::name_shop;
use forja_store::Rule;
use mechanic_idle::{camp::Camp, hero::HeroId};
use mechanic_market::{
    SHOP_NAMING,
    ids::ListingId,
    listing,
    listing::{Listing, Offer},
    rows::{ESCROWS, LISTINGS},
};
use serde::Deserialize;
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
/// with all that it wears.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewListing {
    inventory_item_id: Option<CopyId>,
    item_id: Option<ItemId>,
    quantity: Option<u64>,
    hero_id: Option<HeroId>,
    /// Of all of it.
    price_cents: Cents,
}

/// List goods for sale
///
/// They leave the inventory for escrow. The seller must be an adult with a linked account.
#[utoipa::path(post, path = "/api/market/listings", tag = "Market",
    request_body = NewListing, responses((status = OK, body = ListingView)))]
pub async fn create_listing(command: Command<NewListing>) -> Reply<ListingView> {
    let body = &command.body;
    let (offer, need) = match (body.inventory_item_id, &body.item_id, body.quantity, body.hero_id) {
        (None, None, None, Some(hero)) => (Offer::Hero(hero), Camp::need()),
        (Some(copy), None, None, None) => (Offer::Copy(copy), Need::BAG),
        (None, Some(item), Some(quantity), None) => {
            (Offer::Stack(item.clone(), quantity), Need::Pouch)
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
    commit(&command, &[need], &|draft| listing::create(draft, &offer, body.price_cents)).await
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
    commit(&command, &[Need::row::<Listing>(id)], &|draft| listing::cancel(draft, id)).await
}

/// Recover the goods of my cancelled listing
#[utoipa::path(post, path = "/api/market/listings/{id}/recover", tag = "Market",
    params(("id" = String, Path)), responses((status = OK, body = ListingView)))]
pub async fn recover_listing(
    PathId(id): PathId<ListingId>,
    command: Command<Nothing>,
) -> Reply<ListingView> {
    commit(&command, &[Need::row::<Listing>(id), Need::BAG, Need::Pouch], &|draft| {
        listing::recover(draft, id)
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
    ListingPage::of(&app, &app.read_page(list.of(seller).descending(), &page.paging()?).await?)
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
        .commit(command.action()?.with([name_shop(seller_id, &name)]), &|_| Ok(SHOP_NAMING.alone()))
        .await?;
    Ok(Json(Shop { seller_id, name: Some(name) }))
}

//! Buying a listing that is priced in a currency.

use axum::Json;
use forja_api::{Command, Reply, extract::PathId, views::render};
use forja_core::need::Need;
use mechanic_market::{
    buying::{self, Bought},
    ids::ListingId,
    listing::Listing,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::view::ListingView;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ListingPurchase {
    /// What I will pay. A part of a stack costs its share of the price, rounded up.
    expected_price: u64,
    /// Needed for a stack.
    quantity: Option<u64>,
}

#[derive(Serialize, ToSchema)]
pub struct PurchasedListing {
    /// As the purchase left it.
    listing: ListingView,
    quantity: u64,
    paid: u64,
}

/// Buy a listing that is priced in a currency
///
/// It is settled at once. A listing in reais is bought by Pix instead.
#[utoipa::path(post, path = "/api/market/listings/{id}/buy", tag = "Market", params(("id" = String, Path)), request_body = ListingPurchase, responses((status = OK, body = PurchasedListing)))]
pub async fn buy_listing(
    PathId(id): PathId<ListingId>,
    command: Command<ListingPurchase>,
) -> Reply<PurchasedListing> {
    let ListingPurchase { expected_price, quantity } = command.body;
    let needs = [Need::row::<Listing>(id), Need::BAG, Need::Pouch];
    let entry =
        command.commit(&needs, &|draft| buying::buy(draft, id, quantity, expected_price)).await?;
    let Bought { listing, share } = &entry.facts;
    Ok(Json(PurchasedListing {
        listing: render(&command.app, &entry, |content| ListingView::of(listing, None, content))
            .await?,
        quantity: share.part.unwrap_or(listing.label.quantity),
        paid: share.price,
    }))
}

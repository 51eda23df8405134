//! Offers on listings.

use std::collections::BTreeSet;

use axum::{Json, extract::State};
use forja_api::{
    App, Command, Reply,
    auth::Caller,
    extract::{Nothing, Params, PathId},
    page::{Page, next_cursor},
};
use forja_core::{
    ids::PlayerId, item::ItemId, key::Key, money::Cents, need::Need, time::Timestamp,
};
use forja_payments::Payments;
use forja_store::{Committed, Error};
use mechanic_market::{
    ids::{ListingId, OfferId, OrderId},
    listing::Listing,
    offer::{self, OFFERS_MADE, OFFERS_RECEIVED, Offer, OfferStatus},
    trader::Trader,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::trade::make_pix;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Offer)]
pub struct OfferView {
    id: OfferId,
    status: OfferStatus,
    listing_id: ListingId,
    seller_id: PlayerId,
    buyer_id: PlayerId,
    item_id: ItemId,
    name: String,
    quantity: u64,
    /// Of the whole quantity.
    price_cents: Cents,
    /// Once it is accepted: the order for the buyer to pay.
    order_id: Option<OrderId>,
    created_at: Timestamp,
    expires_at: Timestamp,
}

impl OfferView {
    fn of(offer: &Offer, status: OfferStatus) -> Self {
        Self {
            id: offer.id,
            status,
            listing_id: offer.listing,
            seller_id: offer.seller,
            buyer_id: offer.buyer,
            item_id: offer.label.item_id.clone(),
            name: offer.label.name.clone(),
            quantity: offer.label.quantity,
            price_cents: offer.price,
            order_id: offer.order,
            created_at: offer.created_at,
            expires_at: offer.expires_at,
        }
    }
}

fn reply(Committed { facts: offer, .. }: &Committed<Offer>) -> Reply<OfferView> {
    Ok(Json(OfferView::of(offer, offer.status)))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewOffer {
    listing_id: ListingId,
    /// For all of the listing: at least half of its price, and less than it.
    price_cents: Cents,
    /// The listing's, as I saw it. If it has fewer now, no offer is made.
    quantity: Option<u64>,
}

/// Offer a lower price for a listing in reais
///
/// It stands for 48 hours, and holds nothing. If the seller accepts it, I get an order to pay.
#[utoipa::path(post, path = "/api/market/offers", tag = "Offers", request_body = NewOffer, responses((status = OK, body = OfferView)))]
pub async fn make_offer(command: Command<NewOffer>) -> Reply<OfferView> {
    let NewOffer { listing_id, price_cents, quantity } = command.body;
    let needs = [Need::row::<Listing>(listing_id), Trader::need()];
    reply(
        &command
            .commit(&needs, &|draft| offer::make(draft, listing_id, price_cents, quantity))
            .await?,
    )
}

/// Accept an offer on my listing
///
/// It holds the listing, and opens an order at that price for that buyer.
#[utoipa::path(post, path = "/api/market/offers/{id}/accept", tag = "Offers", params(("id" = String, Path)), responses((status = OK, body = OfferView)))]
pub async fn accept_offer(
    PathId(id): PathId<OfferId>,
    command: Command<Nothing>,
) -> Reply<OfferView> {
    let (payments, action) =
        (Payments::of(&command.app)?, command.action()?.reading([Need::row::<Offer>(id)]));
    let order = OrderId(action.request.entry_id.0);
    let intent = payments.mercado_pago.settings.intent(order);
    let entry = command.app.commit(action, &|draft| offer::accept(draft, id, &intent)).await?;
    make_pix(&payments, order).await;
    reply(&entry)
}

/// Decline an offer on my listing
#[utoipa::path(post, path = "/api/market/offers/{id}/decline", tag = "Offers", params(("id" = String, Path)), responses((status = OK, body = OfferView)))]
pub async fn decline_offer(
    PathId(id): PathId<OfferId>,
    command: Command<Nothing>,
) -> Reply<OfferView> {
    reply(&command.commit(&[Need::row::<Offer>(id)], &|draft| offer::decline(draft, id)).await?)
}

/// Withdraw my offer
#[utoipa::path(post, path = "/api/market/offers/{id}/cancel", tag = "Offers", params(("id" = String, Path)), responses((status = OK, body = OfferView)))]
pub async fn withdraw_offer(
    PathId(id): PathId<OfferId>,
    command: Command<Nothing>,
) -> Reply<OfferView> {
    reply(&command.commit(&[Need::row::<Offer>(id)], &|draft| offer::withdraw(draft, id)).await?)
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Side {
    #[default]
    Buyer,
    Seller,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Which {
    /// `buyer`, which is the offers that I made, when left out.
    #[param(inline)]
    role: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OfferPage {
    offers: Vec<OfferView>,
    next_cursor: Option<String>,
}

/// List the offers that I made or received, newest first
#[utoipa::path(get, path = "/api/market/offers", tag = "Offers", params(Which, Page), responses((status = OK, body = OfferPage)))]
pub async fn list_offers(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<Which>,
    Params(page): Params<Page>,
) -> Reply<OfferPage> {
    let list = match which.role.unwrap_or_default() {
        Side::Buyer => OFFERS_MADE,
        Side::Seller => OFFERS_RECEIVED,
    };
    let found = app
        .read_page::<Offer>(list.of(caller.player(&app).await?.id).descending(), &page.paging()?)
        .await?;
    let open = found.items().filter(|offer| offer.status == OfferStatus::Open);
    let keys = BTreeSet::from_iter(open.map(|offer| Key::of::<Listing>(offer.listing)));
    let listings = app.table().get_many(&Vec::from_iter(keys)).await?;
    let view = |offer: &Offer| {
        let listing =
            listings.get(&Key::of::<Listing>(offer.listing)).map(|row| row.value()).transpose()?;
        Ok::<_, Error>(OfferView::of(
            offer,
            listing.map_or(offer.status, |listing| offer.status_beside(&listing, app.now())),
        ))
    };
    Ok(Json(OfferPage {
        offers: found.items().map(view).collect::<Result<_, _>>()?,
        next_cursor: next_cursor(&found),
    }))
}

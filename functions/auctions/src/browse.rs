use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    extract::{Params, PathId},
    page::{Page, cursor, next_cursor},
};
use forja_core::{content::Content, item::ItemId, key::Key};
use forja_store::row::StoredRow;
use futures::future::try_join_all;
use mechanic_auction::rows::{
    AUCTIONS_FOR, AUCTIONS_OF, Auction, AuctionId, BIDS_OF, Bid, shards_of_open_auctions,
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::view::AuctionView;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AuctionPage {
    auctions: Vec<AuctionView>,
    next_cursor: Option<String>,
}

async fn page_of(
    app: &App,
    auctions: &[Auction],
    next_cursor: Option<String>,
) -> Reply<AuctionPage> {
    let revision = auctions.iter().map(|auction| auction.content_revision).max().unwrap_or(0);
    let views = |content: &Content| {
        content.catalog.require(auctions.iter().map(|auction| &auction.label.item_id))?;
        auctions.iter().map(|auction| AuctionView::of(auction, app.now(), content)).collect()
    };
    Ok(Json(AuctionPage { auctions: app.read_from(revision, views).await?, next_cursor }))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct WhichItem {
    /// Only those of this item.
    item_id: Option<ItemId>,
}

/// Browse open auctions, those that end soonest first
#[utoipa::path(get, path = "/api/market/auctions", tag = "Auctions", security(()), params(WhichItem, Page), responses((status = OK, body = AuctionPage)))]
pub async fn browse_auctions(
    State(app): State<App>,
    Params(which): Params<WhichItem>,
    Params(page): Params<Page>,
) -> Reply<AuctionPage> {
    let lists = match which.item_id {
        Some(item) => vec![AUCTIONS_FOR.of(item)],
        None => shards_of_open_auctions().collect(),
    };
    let (paging, now, mut reads) = (page.paging()?, app.now(), Vec::new());
    for list in lists {
        reads.push(app.read_page::<Auction>(list.ascending(), &paging));
    }
    let shards = try_join_all(reads).await?;

    // Past the end of a shard's full page, that shard's auctions are not known yet.
    let mut next = shards.iter().filter_map(|shard| shard.next.clone()).min();
    let place = |auction: &Auction| Key::dated("", auction.ends_at, auction.id).sort;
    let is_shown = |auction: &&Auction| {
        auction.takes_bids(now) && next.as_ref().is_none_or(|last| place(auction) <= *last)
    };
    let mut auctions =
        Vec::from_iter(shards.iter().flat_map(|shard| shard.items()).filter(is_shown).cloned());
    auctions.sort_by_key(place);
    if auctions.len() > paging.limit {
        auctions.truncate(paging.limit);
        next = auctions.last().map(place);
    }
    page_of(&app, &auctions, next.as_ref().map(cursor)).await
}

/// Read one auction
#[utoipa::path(get, path = "/api/market/auctions/{id}", tag = "Auctions", security(()), params(("id" = String, Path)), responses((status = OK, body = AuctionView)))]
pub async fn read_auction(
    State(app): State<App>,
    PathId(id): PathId<AuctionId>,
) -> Reply<AuctionView> {
    let auction = app.get::<Auction>(id).await?;
    Ok(Json(
        app.read_from(auction.content_revision, |content| {
            AuctionView::of(&auction, app.now(), content)
        })
        .await?,
    ))
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Side {
    #[default]
    Seller,
    Bidder,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichSide {
    /// `seller` when left out.
    #[param(inline)]
    role: Option<Side>,
}

/// Read the auctions that I opened or bid in, newest first
#[utoipa::path(get, path = "/api/market/auctions/mine", tag = "Auctions", params(WhichSide, Page), responses((status = OK, body = AuctionPage)))]
pub async fn read_my_auctions(
    State(app): State<App>,
    caller: Caller,
    Params(which): Params<WhichSide>,
    Params(page): Params<Page>,
) -> Reply<AuctionPage> {
    let (me, paging) = (caller.player(&app).await?.id, page.paging()?);
    match which.role.unwrap_or_default() {
        Side::Seller => {
            let found = app.read_page::<Auction>(AUCTIONS_OF.of(me).descending(), &paging).await?;
            page_of(&app, &Vec::from_iter(found.items().cloned()), next_cursor(&found)).await
        }
        Side::Bidder => {
            let bids = app.read_page::<Bid>(BIDS_OF.of(me).descending(), &paging).await?;
            let keys = Vec::from_iter(bids.items().map(|bid| Key::of::<Auction>(bid.auction)));
            let rows = app.table().get_many(&keys).await?;
            let auctions = keys
                .iter()
                .filter_map(|key| rows.get(key))
                .map(StoredRow::value)
                .collect::<Result<Vec<_>, _>>()?;
            page_of(&app, &auctions, next_cursor(&bids)).await
        }
    }
}

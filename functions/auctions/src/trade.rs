use axum::Json;
use forja_api::{
    App, Command, Reply,
    extract::{Nothing, PathId},
    views::render,
};
use forja_core::{
    ids::CopyId, ledger::Actor, money::Currency, need::Need, refusal::Code, slug::Slug,
};
use forja_store::{Action, Committed, Error, until_uncontended};
use mechanic_auction::{
    bidding,
    bidding::ReadAhead,
    closing, opening,
    opening::Terms,
    rows::{Auction, AuctionId, AuctionStatus, Bid, OpenAuctions},
};
use mechanic_idle::camp::Camp;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::view::AuctionView;

async fn reply(app: &App, entry: &Committed<Auction>) -> Reply<AuctionView> {
    render(app, entry, |content| AuctionView::of(&entry.facts, entry.at, content)).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewAuction {
    inventory_item_id: CopyId,
    /// `gold`, or a currency of the studio's.
    currency: Slug,
    starting_bid: u64,
    /// 1 to 168.
    hours: u32,
    /// A bid of this wins at once.
    buyout: Option<u64>,
}

/// Auction a copy
#[utoipa::path(post, path = "/api/market/auctions", tag = "Auctions", request_body = NewAuction, responses((status = OK, body = AuctionView)))]
pub async fn open_auction(command: Command<NewAuction>) -> Reply<AuctionView> {
    let NewAuction { inventory_item_id: copy, currency, starting_bid, hours, buyout } =
        command.body;
    let terms = Terms { copy, currency: Currency::named(currency), starting_bid, buyout, hours };
    let needs = [Need::BAG, Camp::need(), Need::own::<OpenAuctions>("")];
    reply(&command.app, &command.commit(&needs, &|draft| opening::open(draft, terms)).await?).await
}

/// Cancel my auction, if nobody has bid
#[utoipa::path(post, path = "/api/market/auctions/{id}/cancel", tag = "Auctions", params(("id" = String, Path)), responses((status = OK, body = AuctionView)))]
pub async fn cancel_auction(
    PathId(id): PathId<AuctionId>,
    command: Command<Nothing>,
) -> Reply<AuctionView> {
    let needs = [Need::row::<Auction>(id), Need::BAG];
    reply(&command.app, &command.commit(&needs, &|draft| opening::cancel(draft, id)).await?).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBid {
    /// At least `minimumBid`. One above `buyout` pays only `buyout`.
    amount: u64,
}

/// Bid in an auction
///
/// The amount goes into escrow, and the bid that it beats is repaid. A bid that takes the lead in the last five minutes moves the
/// end to five minutes after it, by two hours at most in all. A buyout closes the auction, and its reply shows the auction as it then stands.
#[utoipa::path(post, path = "/api/market/auctions/{id}/bids", tag = "Auctions", params(("id" = String, Path)), request_body = NewBid, responses((status = OK, body = AuctionView)))]
pub async fn place_bid(
    PathId(id): PathId<AuctionId>,
    command: Command<NewBid>,
) -> Reply<AuctionView> {
    let (app, mut entry) = (&command.app, until_uncontended(|| try_to_bid(&command, id)).await?);
    if entry.facts.is_bought_out() {
        match close_now(app, &entry.facts).await {
            Ok(status) => entry.facts.status = status,
            Err(error) => {
                tracing::error!(%id, cause = %error, "an auction is left for the sweep to close")
            }
        }
    }
    reply(app, &entry).await
}

async fn try_to_bid(command: &Command<NewBid>, id: AuctionId) -> Result<Committed<Auction>, Error> {
    let auction = command.app.get::<Auction>(id).await?;
    let seller = command.app.player(auction.seller).await?;
    let ahead =
        ReadAhead { leader: auction.leader(), seller_may_trade: closing::may_be_paid(&seller) };
    let bid_of = |bidder| Need::row::<Bid>(Bid::id_of(id, bidder));
    let mut needs = vec![Need::row::<Auction>(id), bid_of(command.sender.id)];
    needs.extend(
        ahead.leader.into_iter().flat_map(|leader| [bid_of(leader), Need::Counterparty(leader)]),
    );
    match command.commit(&needs, &|draft| bidding::bid(draft, id, command.body.amount, ahead)).await
    {
        Err(Error::Refused(refusal)) if refusal.code == Code::TooEarly => Err(Error::Contended),
        outcome => outcome,
    }
}

/// A buyout involves three players and a commit has room for two, so closing is a commit of its own.
async fn close_now(app: &App, auction: &Auction) -> Result<AuctionStatus, Error> {
    let action = Action::unrepeatable(Actor::System, auction.closed_for()).reading(auction.needs());
    match app.commit(action, &|draft| closing::close(draft, auction.id)).await {
        Err(Error::Refused(refusal)) if refusal.code == Code::TooEarly => {
            Ok(app.get::<Auction>(auction.id).await?.status)
        }
        closed => Ok(closed?.facts.status),
    }
}

use forja_api::views::CopyView;
use forja_core::{
    content::Content, ids::PlayerId, item::ItemId, money::Currency, need::Stop, time::Timestamp,
};
use mechanic_auction::rows::{Auction, AuctionId, AuctionStatus};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Auction)]
pub struct AuctionView {
    id: AuctionId,
    /// It stays `open` for up to a minute after `endsAt`, and takes no bids meanwhile.
    status: AuctionStatus,
    seller_id: PlayerId,
    item_id: ItemId,
    name: String,
    item: CopyView,
    currency: Currency,
    starting_bid: u64,
    buyout: Option<u64>,
    highest_bid: Option<u64>,
    highest_bidder_id: Option<PlayerId>,
    minimum_bid: u64,
    /// How many there have been.
    bids: u32,
    /// What the seller pays of the winning bid, in basis points.
    tax: u32,
    created_at: Timestamp,
    ends_at: Timestamp,
    /// When it was as shown, by the server's clock.
    at: Timestamp,
}

impl AuctionView {
    pub fn of(auction: &Auction, at: Timestamp, content: &Content) -> Result<Self, Stop> {
        Ok(Self {
            id: auction.id,
            status: auction.status,
            seller_id: auction.seller,
            item_id: auction.label.item_id.clone(),
            name: auction.label.name.clone(),
            item: CopyView::of(&auction.copy, content)?,
            currency: auction.currency,
            starting_bid: auction.starting_bid,
            buyout: auction.buyout,
            highest_bid: auction.highest.map(|bid| bid.amount),
            highest_bidder_id: auction.leader(),
            minimum_bid: auction.minimum_bid(),
            bids: auction.bids,
            tax: auction.tax,
            created_at: auction.created_at,
            ends_at: auction.ends_at,
            at,
        })
    }
}

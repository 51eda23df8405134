//! An auction's row holds its copy in escrow, and the row of the highest bid holds that bid.

use forja_core::{
    ids::{Fingerprint, PlayerId},
    item::ItemCopy,
    key::{Due, Family, Index, List, Partition, Position},
    ledger::Asset,
    money::Currency,
    own_row::OwnRow,
    row::Row,
    time::Timestamp,
};
use mechanic_market::label::Label;
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

forja_core::id!(
    /// Identifies an auction. It is the id of the entry that opened it.
    AuctionId, 16, "an auction's id"
);

pub const AUCTIONS_OF: List = List(Index::Belongings, "AUCTIONS#");
/// The auctions that a player has bid in, by when they last did.
pub const BIDS_OF: List = List(Index::Belongings, "BIDDING#");
/// The open ones for an item, by when they end.
pub const AUCTIONS_FOR: List = List(Index::Selections, "AUCTIONED#");
/// All the open ones, by when they end. A page reads each of its shards.
pub const OPEN_AUCTIONS: List = List(Index::Attention, "AUCTIONS#");
const OPEN_SHARDS: u8 = 4;
pub const AUCTIONS_DUE: Due = Due::new("AUCTIONS");

pub fn shards_of_open_auctions() -> impl Iterator<Item = Partition> {
    (0..OPEN_SHARDS).map(|shard| OPEN_AUCTIONS.of(shard))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum AuctionStatus {
    #[n(0)]
    Open,
    #[n(1)]
    Sold,
    /// Nobody bid.
    #[n(2)]
    Unsold,
    #[n(3)]
    Cancelled,
    /// The seller or the winner could no longer trade, so each got their own back.
    #[n(4)]
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct HighestBid {
    #[n(0)]
    pub bidder: PlayerId,
    #[n(1)]
    pub amount: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Auction {
    #[n(0)]
    pub id: AuctionId,
    #[n(1)]
    pub seller: PlayerId,
    #[n(2)]
    pub copy: ItemCopy,
    #[n(3)]
    pub label: Label,
    #[n(4)]
    pub currency: Currency,
    #[n(5)]
    pub starting_bid: u64,
    #[n(6)]
    pub buyout: Option<u64>,
    /// The seller's when they opened it, in basis points.
    #[n(7)]
    pub tax: u32,
    #[n(8)]
    pub status: AuctionStatus,
    #[n(9)]
    pub highest: Option<HighestBid>,
    #[n(10)]
    pub bids: u32,
    #[n(11)]
    pub created_at: Timestamp,
    #[n(12)]
    pub ends_at: Timestamp,
    /// A revision of the content that knows its copy.
    #[n(13)]
    pub content_revision: u64,
    /// No bid moves its end past this, or two accounts could keep it open for ever.
    #[n(14)]
    pub latest_end: Timestamp,
}

impl Auction {
    pub fn leader(&self) -> Option<PlayerId> {
        self.highest.map(|bid| bid.bidder)
    }

    pub fn minimum_bid(&self) -> u64 {
        self.highest.map_or(self.starting_bid, |bid| bid.amount + 1)
    }

    pub fn is_bought_out(&self) -> bool {
        self.highest.is_some_and(|bid| Some(bid.amount) == self.buyout)
    }

    /// A buyout ends it whatever a clock says, since the clocks of two instances can disagree.
    pub fn takes_bids(&self, now: Timestamp) -> bool {
        self.status == AuctionStatus::Open && now < self.ends_at && !self.is_bought_out()
    }
}

impl Row for Auction {
    type Id = AuctionId;
    const NAME: &str = "auction";
    const FAMILY: Family = Family("AUCTION#");

    fn id(&self) -> AuctionId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        let Self { id, ends_at, .. } = *self;
        let mut positions = vec![AUCTIONS_OF.of(self.seller).dated(self.created_at, id)];
        if self.status == AuctionStatus::Open {
            positions.extend([
                AUCTIONS_FOR.of(&self.label.item_id).dated(ends_at, id),
                OPEN_AUCTIONS.of(id.0[0] % OPEN_SHARDS).dated(ends_at, id),
                AUCTIONS_DUE.at(ends_at, id.0),
            ]);
        }
        positions
    }

    fn escrow(&self) -> Option<Asset> {
        (self.status == AuctionStatus::Open).then(|| Asset::Copy(self.copy.clone()))
    }

    fn erased(&self) -> Option<Self> {
        None
    }

    fn content_revision(&self) -> u64 {
        self.content_revision
    }
}

/// One player's latest bid in one auction.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Bid {
    #[n(0)]
    pub auction: AuctionId,
    #[n(1)]
    pub bidder: PlayerId,
    #[n(2)]
    pub at: Timestamp,
    /// `None` once it has been repaid or spent.
    #[n(3)]
    pub held: Option<(Currency, u64)>,
}

impl Bid {
    pub fn id_of(auction: AuctionId, bidder: PlayerId) -> Fingerprint {
        Fingerprint::of([auction.0, bidder.0].concat())
    }
}

impl Row for Bid {
    type Id = Fingerprint;
    const NAME: &str = "bid";
    const FAMILY: Family = Family("BID#");

    fn id(&self) -> Fingerprint {
        Self::id_of(self.auction, self.bidder)
    }

    fn positions(&self) -> Vec<Position> {
        vec![BIDS_OF.of(self.bidder).dated(self.at, self.auction)]
    }

    fn escrow(&self) -> Option<Asset> {
        self.held.map(|(currency, amount)| Asset::Currency(currency, amount))
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

/// A seller's auctions that were open when they last opened one. A winner's commit cannot reach this row, so it is
/// brought up to date from the auctions themselves.
#[derive(Clone, Debug, Default, PartialEq, Encode, Decode)]
pub struct OpenAuctions {
    #[n(0)]
    pub(crate) ids: Vec<AuctionId>,
}

impl OwnRow for OpenAuctions {
    const STEM: &str = "AUCTIONS";

    fn goods(&self) -> Vec<Asset> {
        Vec::new()
    }
}

//! The end of an auction: the copy and the highest bid each go to one player.

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    ledger::{Asset, Facts},
    need::{Need, Stop},
    player::{Player, Role},
    refusal::Code,
};
use mechanic_market::{
    events::{SALE, Sale},
    price::Price,
    standing::check_may_trade,
};

use crate::{
    AUCTION_CLOSE,
    bidding::release,
    notices::{REPAID, SOLD, UNSOLD, WON, tell},
    rows::{Auction, AuctionId, AuctionStatus, Bid, HighestBid},
};

impl Auction {
    /// The player on whose holdings [`close`] has to run.
    pub fn closed_for(&self) -> PlayerId {
        self.leader().unwrap_or(self.seller)
    }

    /// All that closing it reads.
    pub fn needs(&self) -> Vec<Need> {
        let of_a_sale = |bid: HighestBid| {
            [Need::row::<Bid>(Bid::id_of(self.id, bid.bidder)), Need::Counterparty(self.seller)]
        };
        [Need::row::<Self>(self.id), Need::BAG]
            .into_iter()
            .chain(self.highest.into_iter().flat_map(of_a_sale))
            .collect()
    }
}

pub fn close(draft: &mut Draft<'_>, id: AuctionId) -> Result<Facts<Auction>, Stop> {
    let auction = draft.get::<Auction>(id)?;
    let is_over = auction.status == AuctionStatus::Open && !auction.takes_bids(draft.now());
    if !is_over || auction.closed_for() != draft.player().id {
        return Err(Code::TooEarly.because("this auction is not due to close").into());
    }
    let status = match auction.highest {
        None => {
            draft.receive_from_escrow(Asset::Copy(auction.copy.clone()))?;
            tell(draft, auction.seller, UNSOLD, &auction)?;
            AuctionStatus::Unsold
        }
        Some(bid) if may_be_sold(draft, &auction)? => sell(draft, &auction, bid)?,
        Some(bid) => give_each_their_own(draft, &auction, bid)?,
    };
    let auction = Auction { status, ..auction };
    draft.put(&auction);
    Ok(AUCTION_CLOSE.of(&auction))
}

/// A seller may have joined the staff since they opened it.
pub fn may_be_paid(seller: &Player) -> bool {
    seller.role == Role::Player && check_may_trade(seller).is_ok()
}

fn may_be_sold(draft: &mut Draft<'_>, auction: &Auction) -> Result<bool, Stop> {
    // The catalog may have bound the item meanwhile.
    let is_tradable = draft.content().catalog.item(&auction.copy.item_id)?.is_tradable();
    Ok(is_tradable
        && check_may_trade(draft.player()).is_ok()
        && may_be_paid(draft.counterparty(auction.seller)?))
}

fn sell(draft: &mut Draft<'_>, auction: &Auction, bid: HighestBid) -> Result<AuctionStatus, Stop> {
    draft.receive_from_escrow(Asset::Copy(auction.copy.clone()))?;
    draft.as_counterparty(auction.seller, |seller| release(seller, auction, bid, auction.tax))?;
    let paid = Price { currency: Some(auction.currency), amount: bid.amount };
    draft.emit(SALE.of(&Sale::of(&auction.label, paid, auction.seller, bid.bidder)));
    tell(draft, bid.bidder, WON, auction)?;
    tell(draft, auction.seller, SOLD, auction)?;
    Ok(AuctionStatus::Sold)
}

fn give_each_their_own(
    draft: &mut Draft<'_>,
    auction: &Auction,
    bid: HighestBid,
) -> Result<AuctionStatus, Stop> {
    release(draft, auction, bid, 0)?;
    draft.as_counterparty(auction.seller, |seller| {
        seller.receive_from_escrow(Asset::Copy(auction.copy.clone()))
    })?;
    tell(draft, bid.bidder, REPAID, auction)?;
    tell(draft, auction.seller, UNSOLD, auction)?;
    Ok(AuctionStatus::Void)
}

//! A bid goes into escrow, and the one that it beats comes out in the same commit.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    ledger::Facts,
    money::MAX_AMOUNT,
    need::Stop,
    refusal::{Code, within},
};
use mechanic_market::{
    price,
    refusals::{OWN_LISTING, SELLER_UNAVAILABLE},
    standing::check_may_deal,
};

use crate::{
    BID,
    notices::{OUTBID, tell},
    refusals::{AUCTION_CLOSED, BID_TOO_LOW},
    rows::{Auction, AuctionId, Bid, HighestBid},
};

/// When the lead changes, the others have this long to answer.
const TIME_TO_ANSWER: Duration = Duration::from_mins(5);

/// What is read ahead of a bid, since its commit has room for only one other player, whom it has to name.
#[derive(Clone, Copy, Debug)]
pub struct ReadAhead {
    /// Who is to be repaid. If that has changed, the bid is refused as `TOO_EARLY`, to be tried again.
    pub leader: Option<PlayerId>,
    /// If this has just changed, the auction is void when it closes.
    pub seller_may_trade: bool,
}

pub fn bid(
    draft: &mut Draft<'_>,
    id: AuctionId,
    amount: u64,
    ahead: ReadAhead,
) -> Result<Facts<Auction>, Stop> {
    let (before, bidder, now) = (draft.get::<Auction>(id)?, draft.player().id, draft.now());
    within("amount", amount, 1..=MAX_AMOUNT)?;
    if before.seller == bidder {
        return Err(OWN_LISTING.because("you cannot bid in your own auction").into());
    }
    check_may_deal(draft)?;
    if !before.takes_bids(now) {
        return Err(AUCTION_CLOSED.because("this auction has ended").into());
    }
    if !ahead.seller_may_trade {
        return Err(SELLER_UNAVAILABLE.because("this seller cannot be paid at present").into());
    }
    price::check_tradable(before.currency, draft.content())?;
    let least = before.minimum_bid();
    if amount < least {
        return Err(BID_TOO_LOW
            .because(format!("the least bid is now {least}"))
            .in_currency(before.currency)
            .needing(least)
            .into());
    }
    if before.leader() != ahead.leader {
        return Err(Code::TooEarly.because("another bid came first").into());
    }

    let amount = before.buyout.map_or(amount, |buyout| amount.min(buyout));
    let mut auction = Auction {
        highest: Some(HighestBid { bidder, amount }),
        bids: before.bids.saturating_add(1),
        ..before.clone()
    };
    if auction.is_bought_out() {
        auction.ends_at = now;
    } else if before.leader() != Some(bidder) {
        auction.ends_at = now.plus(TIME_TO_ANSWER).clamp(before.ends_at, before.latest_end);
    }

    let own_row = Bid::id_of(id, bidder);
    draft.require::<Bid>(
        before.highest.map(|beaten| Bid::id_of(id, beaten.bidder)).into_iter().chain([own_row]),
    )?;
    match before.highest {
        Some(beaten) if beaten.bidder == bidder => release(draft, &before, beaten, 0)?,
        Some(beaten) => {
            draft.as_counterparty(beaten.bidder, |other| release(other, &before, beaten, 0))?;
            tell(draft, beaten.bidder, OUTBID, &auction)?;
        }
        None => {}
    }
    draft.escrow_currency(auction.currency, amount)?;
    draft.put(&Bid { auction: id, bidder, at: now, held: Some((auction.currency, amount)) });
    draft.put(&auction);
    Ok(BID.of(&auction))
}

/// Pays a bid out of escrow to the draft's player, less `tax`.
pub(crate) fn release(
    draft: &mut Draft<'_>,
    auction: &Auction,
    bid: HighestBid,
    tax: u32,
) -> Result<(), Stop> {
    let row = draft.get::<Bid>(Bid::id_of(auction.id, bid.bidder))?;
    draft.put(&Bid { held: None, ..row });
    draft.receive_currency_from_escrow(auction.currency, bid.amount, tax).map(drop)
}

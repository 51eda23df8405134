//! What a seller does.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::CopyId,
    ledger::{Asset, Facts},
    money::{Currency, MAX_AMOUNT},
    need::Stop,
    refusal::within,
};
use mechanic_market::{
    label::Label,
    price,
    refusals::{NO_LISTING_SLOT, NOT_YOUR_LISTING},
    selling::check_may_sell_for_currency,
};

use crate::{
    AUCTION,
    refusals::{AUCTION_CLOSED, AUCTION_HAS_BIDS},
    rows::{Auction, AuctionId, AuctionStatus, OpenAuctions},
};

const MAX_HOURS: u32 = 7 * 24;
const MOST_OVERTIME: Duration = Duration::from_hours(2);
const MAX_OPEN: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub copy: CopyId,
    pub currency: Currency,
    pub starting_bid: u64,
    pub buyout: Option<u64>,
    pub hours: u32,
}

pub fn open(draft: &mut Draft<'_>, terms: Terms) -> Result<Facts<Auction>, Stop> {
    let Terms { currency, starting_bid, buyout, hours, .. } = terms;
    let (id, now, catalog) = (AuctionId(draft.entry_id().0), draft.now(), &draft.content().catalog);
    price::check_tradable(currency, draft.content())?;
    within("startingBid", starting_bid, 1..=MAX_AMOUNT)?;
    buyout.map(|buyout| within("buyout", buyout, starting_bid..=MAX_AMOUNT)).transpose()?;
    within("hours", hours, 1..=MAX_HOURS)?;
    let tax = check_may_sell_for_currency(draft)?;
    let copy = draft.unlocked(terms.copy)?;
    draft.escrow_copy(copy.id)?.check_tradable(catalog)?;
    take_a_slot(draft, id)?;

    let ends_at = now.plus(Duration::from_hours(hours.into()));
    let auction = Auction {
        id,
        seller: draft.player().id,
        label: Label::of_copy(catalog.item(&copy.item_id)?, &copy),
        copy,
        currency,
        starting_bid,
        buyout,
        tax,
        status: AuctionStatus::Open,
        highest: None,
        bids: 0,
        created_at: now,
        ends_at,
        latest_end: ends_at.plus(MOST_OVERTIME),
        content_revision: draft.player().content_revision,
    };
    draft.put(&auction);
    Ok(AUCTION.of(&auction))
}

fn take_a_slot(draft: &mut Draft<'_>, id: AuctionId) -> Result<(), Stop> {
    let mut ids = draft.own_rows().get::<OpenAuctions>("")?.ids.clone();
    if ids.len() >= MAX_OPEN {
        draft.require::<Auction>(ids.iter().copied())?;
        ids.retain(|id| {
            draft.get::<Auction>(*id).is_ok_and(|auction| auction.status == AuctionStatus::Open)
        });
    }
    if ids.len() >= MAX_OPEN {
        return Err(NO_LISTING_SLOT
            .because(format!("you may have {MAX_OPEN} auctions at once"))
            .at_most(MAX_OPEN)
            .into());
    }
    ids.push(id);
    draft.own_rows_mut().get_mut::<OpenAuctions>("")?.ids = ids;
    Ok(())
}

pub fn cancel(draft: &mut Draft<'_>, id: AuctionId) -> Result<Facts<Auction>, Stop> {
    let auction = draft.get::<Auction>(id)?;
    if auction.seller != draft.player().id {
        return Err(NOT_YOUR_LISTING.because("this auction is another player's").into());
    }
    if auction.status != AuctionStatus::Open {
        return Err(AUCTION_CLOSED.because("this auction has ended").into());
    }
    if auction.highest.is_some() {
        return Err(AUCTION_HAS_BIDS
            .because("an auction cannot be cancelled once someone has bid")
            .into());
    }
    draft.receive_from_escrow(Asset::Copy(auction.copy.clone()))?;
    let auction = Auction { status: AuctionStatus::Cancelled, ..auction };
    draft.put(&auction);
    Ok(AUCTION.of(&auction))
}

//! A buyer's offer of a lower price for a listing in reais. It holds nothing until the seller accepts it, which
//! opens an order at that price for that buyer.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    key::{Family, Index, List, Position},
    ledger::{Asset, Facts},
    money::{Cents, Money},
    need::Stop,
    refusal::{Code, within},
    row::Row,
    time::Timestamp,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    OFFER,
    buying::Share,
    checkout::{check_may_order, hold, new_order},
    ids::{ListingId, OfferId, OrderId},
    label::Label,
    link::check_may_sell,
    listing::Listing,
    notices::{OFFER_DECLINED, OFFER_RECEIVED},
    order::{Intent, Order},
    refusals::{OFFER_CLOSED, PRICE_CHANGED},
    terms::MarketContent,
    trader::Trader,
    transition,
};

const OPEN_FOR: Duration = Duration::from_hours(48);
const OFFERS_A_DAY: u32 = 20;

pub const OFFERS_MADE: List = List(Index::Belongings, "OFFERS#");
pub const OFFERS_RECEIVED: List = List(Index::Selections, "OFFERED#");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum OfferStatus {
    #[n(0)]
    Open,
    #[n(1)]
    Accepted,
    #[n(2)]
    Declined,
    #[n(3)]
    Withdrawn,
    /// It ran out, or its listing is no longer what it was made for.
    #[n(4)]
    Expired,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Offer {
    #[n(0)]
    pub id: OfferId,
    #[n(1)]
    pub listing: ListingId,
    #[n(2)]
    pub seller: PlayerId,
    #[n(3)]
    pub buyer: PlayerId,
    #[n(4)]
    pub label: Label,
    #[n(5)]
    pub price: Cents,
    /// It is never stored as expired. [`Self::status_beside`] works that out.
    #[n(6)]
    pub status: OfferStatus,
    #[n(7)]
    pub created_at: Timestamp,
    #[n(8)]
    pub expires_at: Timestamp,
    #[n(9)]
    pub order: Option<OrderId>,
}

impl Row for Offer {
    type Id = OfferId;
    const NAME: &str = "offer";
    const FAMILY: Family = Family("OFFER#");

    fn id(&self) -> OfferId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        [OFFERS_MADE.of(self.buyer), OFFERS_RECEIVED.of(self.seller)]
            .map(|list| list.dated(self.created_at, self.id))
            .into()
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

impl Offer {
    pub fn status_beside(&self, listing: &Listing, now: Timestamp) -> OfferStatus {
        let stands = now < self.expires_at && listing.is_on_offer() && listing.label == self.label;
        if self.status == OfferStatus::Open && !stands { OfferStatus::Expired } else { self.status }
    }
}

fn record(draft: &mut Draft<'_>, offer: &Offer) -> Facts<Offer> {
    draft.put(offer);
    OFFER.of(offer)
}

/// `quantity` is what the buyer saw, since a stack may have been sold in part meanwhile.
pub fn make(
    draft: &mut Draft<'_>,
    id: ListingId,
    price: Cents,
    quantity: Option<u64>,
) -> Result<Facts<Offer>, Stop> {
    let (listing, now) = (draft.get::<Listing>(id)?, draft.now());
    check_may_order(draft, &listing)?;
    listing.check_on_sale(now)?;
    if matches!(listing.goods, Asset::Character(_)) {
        return Err(Code::WrongKindOfItem.because("a hero takes no offers").into());
    }
    if quantity.map_or(listing.was_split, |seen| seen != listing.label.quantity) {
        return Err(PRICE_CHANGED
            .because("this listing has changed since you saw it; look at it again")
            .having(listing.label.quantity)
            .into());
    }
    let least = listing.price.div_ceil(2).max(*listing.asking().range(draft.content()).start());
    within("priceCents", price.units(), least..=listing.price - 1)?;
    Trader::of(draft)?.offers.count_daily(now, OFFERS_A_DAY, "offers")?;

    draft.notify(listing.seller, listing.notice(OFFER_RECEIVED, price.into()));
    let offer = Offer {
        id: OfferId(draft.entry_id().0),
        listing: id,
        seller: listing.seller,
        buyer: draft.player().id,
        price,
        status: OfferStatus::Open,
        created_at: now,
        expires_at: now.plus(OPEN_FOR).min(listing.expires_at),
        order: None,
        label: listing.label,
    };
    Ok(record(draft, &offer))
}

/// An open offer, and its listing. To anyone but `party` it is not there.
fn open_for(
    draft: &Draft<'_>,
    id: OfferId,
    party: fn(&Offer) -> PlayerId,
) -> Result<(Offer, Listing), Stop> {
    let offer = draft.get::<Offer>(id)?;
    if party(&offer) != draft.player().id {
        return Err(Code::NotFound.because(format!("there is no offer {id}")).into());
    }
    let listing = draft.get::<Listing>(offer.listing)?;
    if offer.status_beside(&listing, draft.now()) != OfferStatus::Open {
        return Err(OFFER_CLOSED.because("this offer no longer stands").into());
    }
    Ok((offer, listing))
}

pub fn withdraw(draft: &mut Draft<'_>, id: OfferId) -> Result<Facts<Offer>, Stop> {
    let (offer, _) = open_for(draft, id, |offer| offer.buyer)?;
    Ok(record(draft, &Offer { status: OfferStatus::Withdrawn, ..offer }))
}

pub fn decline(draft: &mut Draft<'_>, id: OfferId) -> Result<Facts<Offer>, Stop> {
    let (offer, listing) = open_for(draft, id, |offer| offer.seller)?;
    if !draft.counterparty(offer.buyer)?.erased {
        draft.notify(offer.buyer, listing.notice(OFFER_DECLINED, offer.price.into()));
    }
    Ok(record(draft, &Offer { status: OfferStatus::Declined, ..offer }))
}

/// On the seller's holdings. The buyer is not there to pay, so they have as long as for a buy order's fill.
pub fn accept(draft: &mut Draft<'_>, id: OfferId, intent: &Intent) -> Result<Facts<Offer>, Stop> {
    let (offer, listing) = open_for(draft, id, |offer| offer.seller)?;
    listing.check_on_sale(draft.now())?;
    check_may_sell(draft.player(), draft.policy().switches, draft.now())?;
    listing.goods.check_tradable(&draft.content().catalog)?;
    // The seller may since have come down further than the buyer asked.
    let price = offer.price.min(Cents::saturating(listing.price.into()));
    let time_to_pay =
        Duration::from_hours(MarketContent::of(draft.content()).trading.fill_hours.into());
    let open_order = |buyer: &mut Draft<'_>| {
        check_may_order(buyer, &listing)?;
        let terms = hold(buyer, listing, Share { part: None, price: price.units() })?;
        let order =
            Order { follows_an_offer: true, ..new_order(buyer, terms, intent, time_to_pay) };
        transition::apply(buyer, None, order)
    };
    draft.as_counterparty(offer.buyer, open_order).map_err(|stop| match stop {
        // The cause is the buyer's own business.
        Stop::Refused(_) => {
            OFFER_CLOSED.because("this buyer cannot be sent an order at present").into()
        }
        stop => stop,
    })?;
    let order = Some(OrderId(draft.entry_id().0));
    Ok(record(draft, &Offer { status: OfferStatus::Accepted, order, price, ..offer }))
}

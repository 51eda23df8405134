//! Buying a listing, or a part of its stack: what that costs, and how the goods change hands.

use forja_core::{
    content::{CERTAIN, Content},
    draft::Draft,
    ledger::{Asset, Facts},
    money::{Currency, MAX_AMOUNT},
    need::Stop,
    refusal::{Refusal, particulars::FieldRule, within},
};
use mechanic_idle::{
    camp::{Camp, HEROES_EXPECTED},
    content::IdleContent,
};
use minicbor::{Decode, Encode};

use crate::{
    LISTING_PURCHASE,
    events::{SALE, Sale},
    ids::ListingId,
    label::Label,
    listing::{Listing, ListingStatus},
    notices::LISTING_SOLD,
    price,
    price::Price,
    refusals::{OWN_LISTING, PRICE_CHANGED, SELLER_UNAVAILABLE, WRONG_CURRENCY},
    standing::{ACTIVE_LISTINGS, check_may_deal, check_may_trade},
};

/// What a buyer saw, and asks for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Asked {
    /// All of it, when left out.
    pub quantity: Option<u64>,
    /// It can be left out only for a listing that has never been raised or sold in part.
    pub expected_price: Option<u64>,
}

/// What a buyer gets of a listing, and for how much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Share {
    /// So many units of a stack, if that is not all of it.
    #[n(0)]
    pub part: Option<u64>,
    #[n(1)]
    pub price: u64,
}

impl Listing {
    /// A part's price is rounded up, and the rest costs what is left. So the seller gets just what they asked, and
    /// nobody gains by buying in pieces.
    pub(crate) fn share(&self, asked: Asked, content: &Content) -> Result<Share, Refusal> {
        let whole = self.label.quantity;
        let quantity = within("quantity", asked.quantity.unwrap_or(whole), 1..=MAX_AMOUNT)?;
        let price = (u128::from(self.price) * u128::from(quantity.min(whole)))
            .div_ceil(whole.into()) as u64;
        let may_be_unseen = match asked.expected_price {
            None => self.was_raised || self.was_split,
            // What is left of a stack can be raised to the price that all of it had.
            Some(seen) => {
                seen != price || (asked.quantity.is_none() && self.was_raised && self.was_split)
            }
        };
        if quantity > whole || may_be_unseen {
            let refusal = PRICE_CHANGED
                .because("this listing has changed since you saw it; look at it again");
            return Err(refusal
                .in_currency(self.currency.unwrap_or(Currency::CreditsCents))
                .needing(price)
                .having(whole));
        }
        let least = *self.asking().range(content).start();
        if quantity < whole && price.min(self.price - price) < least {
            return Err(Refusal::invalid(
                "quantity",
                "neither a part nor what it leaves may be worth less than the least price",
            ));
        }
        Ok(Share { part: (quantity < whole).then_some(quantity), price })
    }

    /// The parts' taxes add up to that of the whole. Rounded up one by one, they could take all that the seller gets.
    fn tax_on(&self, share: Share) -> u64 {
        let of =
            |price: u64| (u128::from(price) * u128::from(self.tax)).div_ceil(CERTAIN.into()) as u64;
        of(self.price) - of(self.price - share.price)
    }

    pub(crate) fn label_of(&self, part: Option<u64>) -> Label {
        Label { quantity: part.unwrap_or(self.label.quantity), ..self.label.clone() }
    }

    /// On the buyer's holdings. A hero has its place in their camp kept from now on.
    pub(crate) fn admit_buyer(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        // The catalog may have bound them since they were listed.
        self.goods.check_tradable(&draft.content().catalog)?;
        if matches!(self.goods, Asset::Character(_)) {
            Camp::of(draft)?
                .check_room_for_a_hero(draft.player(), IdleContent::of(draft.content()))?;
            draft.player_mut().standing.count(HEROES_EXPECTED, 1);
        }
        Ok(())
    }

    /// On the buyer's holdings, once they have paid. Returns the listing as that leaves it.
    pub(crate) fn deliver(self, draft: &mut Draft<'_>, share: Share) -> Result<Self, Stop> {
        let after = match share.part {
            Some(part) => {
                let (item, left) = (self.label.item_id.clone(), self.label.quantity - part);
                draft.receive_from_escrow(Asset::Stack(item.clone(), part))?;
                let (goods, label) = (Asset::Stack(item, left), self.label_of(Some(left)));
                Self {
                    goods,
                    label,
                    price: self.price - share.price,
                    was_split: true,
                    status: ListingStatus::Active,
                    ..self
                }
            }
            None => {
                self.hand_over(draft)?;
                let seller = draft.counterparty(self.seller)?;
                seller.standing.count(ACTIVE_LISTINGS, -i32::from(self.fills.is_none()));
                self.stop_expecting(seller);
                Self { status: ListingStatus::Sold, ..self }
            }
        };
        after.clone().save(draft);
        Ok(after)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Bought {
    /// As the purchase left it.
    #[n(0)]
    pub listing: Listing,
    #[n(1)]
    pub share: Share,
}

/// Buys a listing that is priced in a currency. It is settled at once, so the buyer has to say all that they saw.
pub fn buy(
    draft: &mut Draft<'_>,
    id: ListingId,
    quantity: Option<u64>,
    expected_price: u64,
) -> Result<Facts<Bought>, Stop> {
    let (listing, buyer) = (draft.get::<Listing>(id)?, draft.player().id);
    let currency =
        listing.currency.ok_or_else(|| WRONG_CURRENCY.because("this listing is paid by Pix"))?;
    if listing.seller == buyer {
        return Err(OWN_LISTING.because("you cannot buy from yourself").into());
    }
    check_may_deal(draft)?;
    listing.check_on_sale(draft.now())?;
    price::check_tradable(currency, draft.content())?;
    if quantity.is_none() && matches!(listing.goods, Asset::Stack(..)) {
        return Err(Refusal::invalid("quantity", "say how many of a stack you want")
            .by_rule(FieldRule::Required)
            .into());
    }
    let share =
        listing.share(Asked { quantity, expected_price: Some(expected_price) }, draft.content())?;
    // The cause is the seller's own business.
    check_may_trade(draft.counterparty(listing.seller)?)
        .map_err(|_| SELLER_UNAVAILABLE.because("this seller cannot be paid at present"))?;
    listing.admit_buyer(draft)?;

    draft.escrow_currency(currency, share.price)?;
    draft.as_counterparty(listing.seller, |seller| {
        seller.receive_currency_from_escrow(currency, share.price, 0)?;
        Ok(seller.debit_in(currency, listing.tax_on(share))?)
    })?;
    let (paid, sold) =
        (Price { amount: share.price, ..listing.asking() }, listing.label_of(share.part));
    draft.emit(SALE.of(&Sale::of(&sold, paid, listing.seller, buyer)));
    draft.notify(
        listing.seller,
        Listing { label: sold, ..listing.clone() }.notice(LISTING_SOLD, paid),
    );
    Ok(LISTING_PURCHASE.of(&Bought { listing: listing.deliver(draft, share)?, share }))
}

//! What the market's entries ask to have done after their commit.

use forja_core::{
    ids::PlayerId,
    item::{ItemId, Quality},
    ledger::Kind,
    money::Currency,
};
use minicbor::{Decode, Encode};

use crate::{ids::ListingId, label::Label, price::Price};

/// A listing came onto the market, left it, or changed its terms.
pub const OFFER_CHANGED: Kind<ListingId> = Kind::new(0, "offerChanged");
pub const SALE: Kind<Sale> = Kind::new(1, "sale");
/// A seller with listings has renamed their shop, can no longer be paid, or can be again.
pub const SHOP_CHANGED: Kind<PlayerId> = Kind::new(3, "shopChanged");

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Sale {
    #[n(0)]
    pub item_id: ItemId,
    #[n(1)]
    pub quality: Quality,
    #[n(2)]
    pub quantity: u64,
    /// Of all of them: in `currency`, or else in centavos.
    #[n(3)]
    pub price: u64,
    #[n(4)]
    pub currency: Option<Currency>,
    /// The seller and the buyer. Format 1 did not record them.
    #[n(5)]
    pub parties: Option<(PlayerId, PlayerId)>,
}

impl Sale {
    pub fn of(goods: &Label, paid: Price, seller: PlayerId, buyer: PlayerId) -> Self {
        let (item_id, quality, quantity) = (goods.item_id.clone(), goods.quality, goods.quantity);
        Self {
            item_id,
            quality,
            quantity,
            price: paid.amount,
            currency: paid.currency,
            parties: Some((seller, buyer)),
        }
    }
}

pub const NEW_LOW: Kind<NewLow> = Kind::new(4, "newLow");

/// A listing is new, or cheaper than it has ever been. Prices are of one unit, rounded up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct NewLow {
    #[n(0)]
    pub listing: ListingId,
    #[n(1)]
    pub each: u64,
    #[n(2)]
    pub before: Option<u64>,
}

//! What the market's entries ask to have done after their commit.

use forja_core::{
    ids::PlayerId,
    item::{ItemId, Quality},
    ledger::Kind,
    money::Cents,
};
use minicbor::{Decode, Encode};

use crate::ids::ListingId;

/// A listing came onto the market or left it.
pub const OFFER_CHANGED: Kind<ListingId> = Kind::new(0, "offerChanged");
pub const SALE: Kind<Sale> = Kind::new(1, "sale");
/// A seller with listings can no longer be paid, or can be again.
pub const SHOP_CHANGED: Kind<PlayerId> = Kind::new(3, "shopChanged");

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Sale {
    #[n(0)]
    pub item_id: ItemId,
    #[n(1)]
    pub quality: Quality,
    #[n(2)]
    pub quantity: u64,
    /// Of all of them.
    #[n(3)]
    pub price: Cents,
}

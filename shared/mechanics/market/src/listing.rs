//! Goods offered for sale. The listing's row is their escrow.

use std::ops::Range;

use forja_core::{
    draft::Draft,
    ids::PlayerId,
    ledger::Asset,
    money::Currency,
    need::Stop,
    notice::{Notice, NoticeKind},
    parts::Extended,
    player::Player,
    refusal::Refusal,
    time::Timestamp,
};
use mechanic_idle::{camp::HEROES_EXPECTED, hero::Outfitted, quarters};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    events::{NEW_LOW, NewLow, OFFER_CHANGED},
    ids::{BuyOrderId, ListingId},
    label::Label,
    notices::{LISTING_EXPIRED, LISTING_ID},
    price::Price,
    refusals::{LISTING_CLOSED, LISTING_HELD},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum ListingStatus {
    #[n(0)]
    Active,
    /// An order is waiting for its payment.
    #[n(1)]
    Held,
    #[n(2)]
    Sold,
    /// Its goods are in escrow until the seller recovers them.
    #[n(3)]
    Cancelled,
    #[n(4)]
    Recovered,
    #[n(5)]
    Expired,
}

impl ListingStatus {
    /// Shown in the market, and taking one of the seller's slots.
    pub fn is_on_offer(self) -> bool {
        matches!(self, Self::Active | Self::Held)
    }

    pub fn holds_goods(self) -> bool {
        self.is_on_offer() || self == Self::Cancelled
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Listing {
    #[n(0)]
    pub id: ListingId,
    #[n(1)]
    pub seller: PlayerId,
    #[n(2)]
    pub goods: Asset,
    #[n(3)]
    pub label: Label,
    /// Of all of it: in `currency`, or else in centavos.
    #[n(4)]
    pub price: u64,
    #[n(5)]
    pub status: ListingStatus,
    #[n(6)]
    pub created_at: Timestamp,
    #[n(7)]
    pub expires_at: Timestamp,
    #[n(8)]
    pub recoverable_at: Option<Timestamp>,
    /// A revision of the content that knows these goods.
    #[n(9)]
    pub content_revision: u64,
    /// Set when it only holds the goods of a fill, and was never on the market.
    #[n(10)]
    pub fills: Option<BuyOrderId>,
    /// For how long it has been held by buyers who did not pay.
    #[cbor(n(11), skip_if = "forja_core::is_default")]
    pub lost_millis: u64,
    /// Until then only a buyer who has paid before can hold it.
    #[n(12)]
    pub reserved_until: Option<Timestamp>,
    /// `None` is reais.
    #[n(13)]
    pub currency: Option<Currency>,
    /// On a sale in a currency, in basis points. It is the seller's when they listed.
    #[cbor(n(14), skip_if = "forja_core::is_default")]
    pub tax: u32,
    /// The lowest price for one unit that buyers have been told of.
    #[n(15)]
    pub announced_at: Option<u64>,
    /// A page somewhere may still show a lower price.
    #[cbor(n(16), skip_if = "forja_core::is_default")]
    pub was_raised: bool,
    /// A page somewhere may still show more units.
    #[cbor(n(17), skip_if = "forja_core::is_default")]
    pub was_split: bool,
}

impl Listing {
    pub fn new(
        id: ListingId,
        seller: &Player,
        goods: Asset,
        label: Label,
        price: Price,
        shown: Range<Timestamp>,
    ) -> Self {
        Self {
            id,
            seller: seller.id,
            goods,
            label,
            price: price.amount,
            status: ListingStatus::Active,
            created_at: shown.start,
            expires_at: shown.end,
            recoverable_at: None,
            content_revision: seller.content_revision,
            fills: None,
            lost_millis: 0,
            reserved_until: None,
            currency: price.currency,
            tax: 0,
            announced_at: None,
            was_raised: false,
            was_split: false,
        }
    }

    pub fn asking(&self) -> Price {
        Price { currency: self.currency, amount: self.price }
    }

    /// Tells those whose watch or buy order its price now meets. Nobody is told twice, however often it changes.
    pub(crate) fn announced(self, draft: &mut Draft<'_>) -> Self {
        let each = self.price.div_ceil(self.label.quantity);
        if self.announced_at.is_some_and(|lowest| lowest <= each) {
            return self;
        }
        draft.emit(NEW_LOW.of(&NewLow { listing: self.id, each, before: self.announced_at }));
        Self { announced_at: Some(each), ..self }
    }

    /// A notice that names it, and this price.
    pub fn notice(&self, kind: NoticeKind, price: Price) -> Extended<Notice> {
        let notice = Notice { item_name: Some(self.label.description()), ..Notice::of(kind) };
        price.in_notice(notice).about([(LISTING_ID, Some(self.id.0))])
    }

    pub fn is_on_sale(&self, now: Timestamp) -> bool {
        self.check_on_sale(now).is_ok()
    }

    pub(crate) fn check_on_sale(&self, now: Timestamp) -> Result<(), Refusal> {
        self.check_active()?;
        if self.has_run_out(now) {
            return Err(LISTING_CLOSED.because("this listing has expired"));
        }
        Ok(())
    }

    pub fn is_on_offer(&self) -> bool {
        self.status.is_on_offer() && self.fills.is_none()
    }

    pub(crate) fn expiry_notice(&self) -> Extended<Notice> {
        Notice { item_name: Some(self.label.description()), ..Notice::of(LISTING_EXPIRED) }
            .about([(LISTING_ID, Some(self.id.0))])
    }

    /// For a seller or a buyer whose camp has kept a place for its hero, if it holds one.
    pub(crate) fn stop_expecting(&self, player: &mut Player) {
        player
            .standing
            .count(HEROES_EXPECTED, -i32::from(matches!(self.goods, Asset::Character(_))));
    }

    /// Takes its goods out of escrow, for the draft's player.
    pub(crate) fn hand_over(&self, draft: &mut Draft<'_>) -> Result<(), Stop> {
        match Outfitted::in_asset(&self.goods) {
            Some(hero) => Ok(quarters::receive_hero_from_escrow(draft, &hero)?),
            None => draft.receive_from_escrow(self.goods.clone()),
        }
    }

    /// Writes it, and tells the market if it has come onto it, left it, or changed its terms.
    pub(crate) fn save(self, draft: &mut Draft<'_>) {
        let before = draft.find::<Self>(self.id).ok().flatten();
        let terms = |listing: &Self| {
            listing.is_on_offer().then_some((listing.price, listing.label.quantity))
        };
        if before.as_ref().and_then(terms) != terms(&self) {
            draft.emit(OFFER_CHANGED.of(&self.id));
        }
        draft.put(&self);
    }

    /// A held listing does not expire.
    pub fn has_run_out(&self, now: Timestamp) -> bool {
        self.status == ListingStatus::Active && self.expires_at <= now
    }

    pub(crate) fn check_active(&self) -> Result<(), Refusal> {
        match self.status {
            ListingStatus::Active => Ok(()),
            ListingStatus::Held => Err(LISTING_HELD.because("a buyer is paying for this listing")),
            _ => Err(LISTING_CLOSED.because("this listing is no longer on offer")),
        }
    }
}

//! Goods offered for sale. The listing's row is their escrow.

use std::time::Duration;

use forja_core::{
    catalog::CatalogItem,
    draft::Draft,
    ids::{CopyId, PlayerId},
    item::{ItemId, ItemKind, ItemType, Quality, Vocation},
    ledger::{Asset, Facts},
    money::{Cents, MAX_AMOUNT, Money},
    need::Stop,
    notice::Notice,
    parts::Extended,
    player::Player,
    refusal::{Code, Refusal, within},
    time::{Timestamp, minutes},
};
use mechanic_idle::{
    IDLE_MECHANIC,
    camp::HEROES_EXPECTED,
    content::IdleContent,
    hero::{Hero, HeroId, Outfitted},
    quarters, roster,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::link::check_may_sell;
use crate::{
    LISTING,
    events::OFFER_CHANGED,
    ids::{BuyOrderId, ListingId},
    notices::{LISTING_EXPIRED, LISTING_ID},
    refusals::{LISTING_CLOSED, LISTING_HELD, NO_LISTING_SLOT, NOT_YOUR_LISTING},
    standing::ACTIVE_LISTINGS,
    terms::MarketContent,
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

/// What the goods are found by, as they were when listed.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    #[n(0)]
    pub item_id: ItemId,
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub quality: Quality,
    #[n(3)]
    pub vocation: Option<Vocation>,
    #[n(4)]
    #[serde(rename = "type")]
    pub item_type: Option<ItemType>,
    #[n(5)]
    pub quantity: u64,
    /// Set for a hero, and only for one.
    #[n(6)]
    pub level: Option<u32>,
}

pub fn heroes_item_id(vocation: Vocation) -> ItemId {
    ItemId::from_name(&format!("hero:{vocation}"))
}

impl Label {
    pub fn of(item: &CatalogItem) -> Self {
        let (item_id, name) = (item.id.clone(), item.name.clone());
        Self {
            item_id,
            name,
            quality: item.quality,
            vocation: item.vocation,
            item_type: item.item_type,
            quantity: 1,
            level: None,
        }
    }

    /// Heroes have no catalog item, so their prices are kept under `hero:` and the vocation.
    fn of_hero(hero: &Hero, rules: &IdleContent) -> Self {
        Self {
            item_id: heroes_item_id(hero.vocation),
            name: hero.name.clone(),
            quality: Quality::Common,
            vocation: Some(hero.vocation),
            item_type: None,
            quantity: 1,
            level: Some(hero.level(rules)),
        }
    }

    pub fn description(&self) -> String {
        match self.quantity {
            1 => self.name.clone(),
            quantity => format!("{quantity} x {}", self.name),
        }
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
    #[n(4)]
    pub price: Cents,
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
}

impl Listing {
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

    /// Writes it, and tells the market if it has come onto it or left.
    pub(crate) fn save(self, draft: &mut Draft<'_>) {
        let before = draft.find::<Self>(self.id).ok().flatten();
        if before.is_some_and(|before| before.is_on_offer()) != self.is_on_offer() {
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

#[derive(Clone, Debug)]
pub enum Offer {
    Copy(CopyId),
    Stack(ItemId, u64),
    Hero(HeroId),
}

pub fn create(draft: &mut Draft<'_>, offer: &Offer, price: Cents) -> Result<Facts<Listing>, Stop> {
    let (terms, now) = (&MarketContent::of(draft.content()).market, draft.now());
    within(
        "priceCents",
        price.units(),
        terms.min_price_cents.units()..=terms.max_price_cents.units(),
    )?;
    check_may_sell(draft.player(), draft.policy().switches, now)?;
    let tier = terms.tiers.of(draft.player(), now);
    let (goods, label) = escrow(draft, offer)?;
    goods.check_tradable(&draft.content().catalog)?;
    if draft.player().standing.get(ACTIVE_LISTINGS) >= tier.max_listings {
        return Err(NO_LISTING_SLOT
            .because(format!("you may have {} listings at once", tier.max_listings))
            .at_most(tier.max_listings)
            .into());
    }
    draft.debit(tier.listing_diamonds)?;
    draft.player_mut().standing.count(ACTIVE_LISTINGS, 1);
    let listing = Listing {
        id: ListingId(draft.entry_id().0),
        seller: draft.player().id,
        goods,
        label,
        price,
        status: ListingStatus::Active,
        created_at: now,
        expires_at: now.plus(Duration::from_hours(tier.shown_hours.into())),
        recoverable_at: None,
        content_revision: draft.player().content_revision,
        fills: None,
        lost_millis: 0,
        reserved_until: None,
    };
    Ok(record(draft, listing))
}

fn escrow(draft: &mut Draft<'_>, offer: &Offer) -> Result<(Asset, Label), Stop> {
    let catalog = &draft.content().catalog;
    match offer {
        Offer::Copy(id) => {
            let copy = draft.unlocked(*id)?;
            let item = catalog.item(&copy.item_id)?;
            let label = Label {
                name: copy.display_name(&item.name),
                quality: copy.quality(),
                ..Label::of(item)
            };
            Ok((draft.escrow_copy(*id)?, label))
        }
        Offer::Hero(_) if !draft.content().rules.uses(IDLE_MECHANIC) => {
            Err(Code::NotFound.because("this game has no heroes").into())
        }
        Offer::Hero(id) => {
            let outfitted = roster::send_away(draft, *id)?;
            let label = Label::of_hero(&outfitted.hero, IdleContent::of(draft.content()));
            Ok((outfitted.as_asset(), label))
        }
        Offer::Stack(id, quantity) => {
            let item = catalog.item(id)?;
            check_traded_by_quantity(item)?;
            let quantity = within("quantity", *quantity, 1..=MAX_AMOUNT)?;
            Ok((draft.escrow_stack(item, quantity)?, Label { quantity, ..Label::of(item) }))
        }
    }
}

pub(crate) fn check_traded_by_quantity(item: &CatalogItem) -> Result<(), Refusal> {
    if matches!(item.kind, ItemKind::Gemstone | ItemKind::Material) {
        return item.check_tradable();
    }
    Err(Code::WrongKindOfItem.because(format!(
        "{} cannot be traded by quantity; only gemstones and materials can",
        item.name
    )))
}

fn own(draft: &Draft<'_>, id: ListingId) -> Result<Listing, Stop> {
    let listing = draft.get::<Listing>(id)?;
    if listing.seller != draft.player().id {
        return Err(NOT_YOUR_LISTING.because("this listing is another player's").into());
    }
    Ok(listing)
}

fn record(draft: &mut Draft<'_>, listing: Listing) -> Facts<Listing> {
    listing.clone().save(draft);
    LISTING.of(&listing)
}

pub fn cancel(draft: &mut Draft<'_>, id: ListingId) -> Result<Facts<Listing>, Stop> {
    let listing = own(draft, id)?;
    listing.check_active()?;
    let recoverable_at =
        Some(draft.now().plus(minutes(MarketContent::of(draft.content()).market.recovery_minutes)));
    draft.player_mut().standing.count(ACTIVE_LISTINGS, -1);
    Ok(record(draft, Listing { status: ListingStatus::Cancelled, recoverable_at, ..listing }))
}

pub fn recover(draft: &mut Draft<'_>, id: ListingId) -> Result<Facts<Listing>, Stop> {
    let listing = own(draft, id)?;
    let Some(at) = listing.recoverable_at.filter(|_| listing.status == ListingStatus::Cancelled)
    else {
        return Err(LISTING_CLOSED.because("only a cancelled listing has goods to recover").into());
    };
    if draft.now() < at {
        let refusal = Code::TooEarly.because(format!("the goods can be recovered from {at}"));
        return Err(refusal.until(at).retry_after(at.since(draft.now())).into());
    }
    listing.hand_over(draft)?;
    Ok(record(draft, Listing { status: ListingStatus::Recovered, ..listing }))
}

pub fn expire(draft: &mut Draft<'_>, id: ListingId) -> Result<Facts<Listing>, Stop> {
    let listing = own(draft, id)?;
    if !listing.has_run_out(draft.now()) {
        return Err(Code::TooEarly.because("this listing has not run out").into());
    }
    listing.hand_over(draft)?;
    draft.player_mut().standing.count(ACTIVE_LISTINGS, -1);
    draft.notify(listing.seller, listing.expiry_notice());
    Ok(record(draft, Listing { status: ListingStatus::Expired, ..listing }))
}

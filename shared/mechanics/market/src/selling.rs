//! What a seller does with a listing.

use std::time::Duration;

use forja_core::{
    catalog::CatalogItem,
    draft::Draft,
    ids::{CopyId, Sha256Hash},
    inventory::check_named,
    item::{ItemId, ItemKind},
    ledger::{Asset, Facts},
    money::MAX_AMOUNT,
    need::Stop,
    player::Role,
    refusal::{Code, Refusal, within},
    time::minutes,
};
use mechanic_idle::{IDLE_MECHANIC, camp::Camp, content::IdleContent, hero::HeroId, roster};

use super::link::check_may_sell;
use crate::{
    LISTING, LISTING_BATCH, REPRICE,
    ids::ListingId,
    label::Label,
    listing::{Listing, ListingStatus},
    perks,
    price::Price,
    refusals::{LISTING_CLOSED, NO_LISTING_SLOT, NOT_YOUR_LISTING, WRONG_CURRENCY},
    standing::{ACTIVE_LISTINGS, check_may_deal},
    terms::MarketContent,
    trader::Trader,
};

/// As many as one commit has room for.
const MAX_IN_A_BATCH: usize = 20;

#[derive(Clone, Debug)]
pub enum Wares {
    Copy(CopyId),
    Stack(ItemId, u64),
    Hero(HeroId),
}

pub fn create(
    draft: &mut Draft<'_>,
    wares: &Wares,
    price: impl Into<Price>,
) -> Result<Facts<Listing>, Stop> {
    Ok(LISTING.of(&put_up(draft, ListingId(draft.entry_id().0), wares, price.into())?))
}

/// Lists each copy at the same price.
pub fn create_many(
    draft: &mut Draft<'_>,
    copies: &[CopyId],
    each: Price,
) -> Result<Facts<Vec<Listing>>, Stop> {
    check_named("inventoryItemIds", copies, 1..=MAX_IN_A_BATCH)?;
    let mut listings = Vec::new();
    for copy in copies {
        let id = ListingId::from(&Sha256Hash::of(format!("listing:{}:{copy}", draft.entry_id())));
        listings.push(put_up(draft, id, &Wares::Copy(*copy), each)?);
    }
    Ok(LISTING_BATCH.of(&listings))
}

/// For goods that are paid for in a currency, which takes no Mercado Pago account. Returns the seller's tax.
pub fn check_may_sell_for_currency(draft: &Draft<'_>) -> Result<u32, Stop> {
    if draft.player().role != Role::Player {
        return Err(Code::StaffCannotPlay.because("staff accounts cannot sell").into());
    }
    check_may_deal(draft)?;
    Ok(perks::gold_tax(Camp::of(draft)?, draft.content()))
}

/// Returns the tax, which a sale for reais does not have.
fn check_may_ask(draft: &Draft<'_>, price: Price) -> Result<u32, Stop> {
    price.check(draft.content())?;
    match price.currency {
        Some(_) => check_may_sell_for_currency(draft),
        None => {
            Ok(check_may_sell(draft.player(), draft.policy().switches, draft.now()).map(|_| 0)?)
        }
    }
}

fn put_up(
    draft: &mut Draft<'_>,
    id: ListingId,
    wares: &Wares,
    price: Price,
) -> Result<Listing, Stop> {
    let (tax, now) = (check_may_ask(draft, price)?, draft.now());
    let tier = MarketContent::of(draft.content()).market.tiers.of(draft.player(), now);
    let (goods, label) = escrow(draft, wares)?;
    goods.check_tradable(&draft.content().catalog)?;
    if draft.player().standing.get(ACTIVE_LISTINGS) >= tier.max_listings {
        return Err(NO_LISTING_SLOT
            .because(format!("you may have {} listings at once", tier.max_listings))
            .at_most(tier.max_listings)
            .into());
    }
    draft.debit(tier.listing_diamonds)?;
    draft.player_mut().standing.count(ACTIVE_LISTINGS, 1);
    let expires_at = now.plus(Duration::from_hours(tier.shown_hours.into()));
    let listing =
        Listing { tax, ..Listing::new(id, draft.player(), goods, label, price, now..expires_at) };
    let listing = listing.announced(draft);
    listing.clone().save(draft);
    Ok(listing)
}

/// `is_in_reais` is what the seller took the listing's price to be in.
pub fn reprice(
    draft: &mut Draft<'_>,
    id: ListingId,
    amount: u64,
    is_in_reais: bool,
) -> Result<Facts<Listing>, Stop> {
    let (listing, now) = (own(draft, id)?, draft.now());
    listing.check_on_sale(now)?;
    if is_in_reais != listing.currency.is_none() {
        return Err(WRONG_CURRENCY
            .because("give priceCents for a listing in reais, and price for any other")
            .into());
    }
    check_may_ask(draft, Price { amount, ..listing.asking() })?;
    Trader::count_a_change(draft)?;
    let was_raised = listing.was_raised || amount > listing.price;
    let listing = Listing { price: amount, was_raised, ..listing }.announced(draft);
    listing.clone().save(draft);
    Ok(REPRICE.of(&listing))
}

fn escrow(draft: &mut Draft<'_>, wares: &Wares) -> Result<(Asset, Label), Stop> {
    let catalog = &draft.content().catalog;
    match wares {
        Wares::Copy(id) => {
            let copy = draft.unlocked(*id)?;
            let label = Label::of_copy(catalog.item(&copy.item_id)?, &copy);
            Ok((draft.escrow_copy(*id)?, label))
        }
        Wares::Hero(_) if !draft.content().rules.uses(IDLE_MECHANIC) => {
            Err(Code::NotFound.because("this game has no heroes").into())
        }
        Wares::Hero(id) => {
            let outfitted = roster::send_away(draft, *id)?;
            let label = Label::of_hero(&outfitted.hero, IdleContent::of(draft.content()));
            Ok((outfitted.as_asset(), label))
        }
        Wares::Stack(id, quantity) => {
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

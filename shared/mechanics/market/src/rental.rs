//! Heroes for hire, paid in gold. The rental's row is the hero's escrow until it goes home.

use std::time::Duration;

use forja_core::{
    draft::Draft,
    ids::{EntryId, PlayerId},
    ledger::Facts,
    money::{Gold, Money},
    need::Stop,
    notice::{Notice, NoticeKind},
    refusal::{Code, within},
    time::{Timestamp, days},
};
use mechanic_idle::{
    camp::{Camp, Mercenary, PARTY_SIZE},
    content::IdleContent,
    hero::{HeroId, Outfitted},
    hunt::settle_and_change,
    quarters,
    refusals::HERO_RENTED,
    roster,
};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    RENTAL,
    ids::RentalId,
    notices::{HERO_HIRED, HERO_RETURNED},
    perks,
    refusals::{LISTING_CLOSED, NO_LISTING_SLOT, NOT_YOUR_LISTING, OWN_LISTING},
    standing::{OPEN_RENTALS, check_may_deal, check_may_trade},
    terms::MarketContent,
};

const MAX_PRICE: u64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum RentalStatus {
    #[n(0)]
    Offered,
    #[n(1)]
    Rented,
    /// The hero is back with its owner.
    #[n(2)]
    Returned,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Rental {
    #[n(0)]
    pub id: RentalId,
    #[n(1)]
    pub owner: PlayerId,
    #[n(2)]
    pub outfitted: Outfitted,
    #[n(3)]
    pub price: Gold,
    /// The owner's when they offered it, in basis points.
    #[n(4)]
    pub tax: u32,
    #[n(5)]
    pub hours: u32,
    #[n(6)]
    pub status: RentalStatus,
    #[n(7)]
    pub renter: Option<PlayerId>,
    #[n(8)]
    pub created_at: Timestamp,
    /// When the offer runs out or, once it is taken, the rental.
    #[n(9)]
    pub ends_at: Timestamp,
    #[n(10)]
    pub content_revision: u64,
}

impl Rental {
    fn notice(&self, kind: NoticeKind) -> Notice {
        Notice {
            item_name: Some(self.outfitted.hero.name.clone()),
            gold: Some(self.price),
            ..Notice::of(kind)
        }
    }
}

fn record(draft: &mut Draft<'_>, rental: Rental) -> Facts<Rental> {
    draft.put(&rental);
    RENTAL.of(&rental)
}

pub fn offer(
    draft: &mut Draft<'_>,
    hero: HeroId,
    price: Gold,
    hours: u32,
) -> Result<Facts<Rental>, Stop> {
    let (rules, now) = (MarketContent::of(draft.content()), draft.now());
    within("priceGold", price.units(), 1..=MAX_PRICE)?;
    within("hours", hours, 1..=rules.trading.max_rental_hours)?;
    check_may_deal(draft)?;
    if draft.player().standing.get(OPEN_RENTALS) >= rules.trading.max_rentals {
        return Err(NO_LISTING_SLOT
            .because(format!("you may rent out {} heroes at once", rules.trading.max_rentals))
            .at_most(rules.trading.max_rentals)
            .into());
    }
    draft.player_mut().standing.count(OPEN_RENTALS, 1);
    let rental = Rental {
        id: RentalId(draft.entry_id().0),
        owner: draft.player().id,
        outfitted: roster::send_away(draft, hero)?,
        price,
        tax: perks::gold_tax(Camp::of(draft)?, draft.content()),
        hours,
        status: RentalStatus::Offered,
        renter: None,
        created_at: now,
        ends_at: now.plus(days(rules.trading.open_days)),
        content_revision: draft.player().content_revision,
    };
    Ok(record(draft, rental))
}

/// On the renter's holdings. The hero joins the party if it has room.
pub fn rent(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts<Rental>, Stop> {
    let (rental, content, now) = (draft.get::<Rental>(id)?, draft.content(), draft.now());
    if rental.owner == draft.player().id {
        return Err(OWN_LISTING.because("you cannot rent your own hero").into());
    }
    check_may_deal(draft)?;
    if rental.status != RentalStatus::Offered
        || rental.ends_at <= now
        || check_may_trade(draft.counterparty(rental.owner)?).is_err()
    {
        return Err(LISTING_CLOSED.because("this hero is no longer for hire").into());
    }
    let (Outfitted { hero, gear }, until) =
        (&rental.outfitted, now.plus(Duration::from_hours(rental.hours.into())));
    let mercenary = Mercenary {
        id: hero.id,
        rental_id: EntryId(id.0),
        name: hero.name.clone(),
        vocation: hero.vocation,
        level: hero.level(IdleContent::of(content)),
        stats: hero.stats(gear, content)?,
        until,
    };
    settle_and_change(draft, |draft| {
        let camp = Camp::of_mut(draft)?;
        if let Some(rented) = camp.mercenary.replace(mercenary) {
            return Err(HERO_RENTED
                .because(format!(
                    "you rent one hero at a time, and have {} until {}",
                    rented.name, rented.until
                ))
                .into());
        }
        camp.party.extend((camp.party.len() < PARTY_SIZE).then_some(hero.id));
        draft.escrow_gold(rental.price)
    })?;
    draft.as_counterparty(rental.owner, |owner| {
        owner.receive_gold_from_escrow(rental.price, rental.tax)
    })?;
    draft.notify(rental.owner, rental.notice(HERO_HIRED));
    let renter = Some(draft.player().id);
    Ok(record(draft, Rental { status: RentalStatus::Rented, renter, ends_at: until, ..rental }))
}

fn bring_home(draft: &mut Draft<'_>, rental: Rental) -> Result<Facts<Rental>, Stop> {
    if rental.owner != draft.player().id {
        return Err(NOT_YOUR_LISTING.because("this hero is another player's").into());
    }
    quarters::receive_hero_from_escrow(draft, &rental.outfitted)?;
    draft.player_mut().standing.count(OPEN_RENTALS, -1);
    Ok(record(draft, Rental { status: RentalStatus::Returned, ..rental }))
}

pub fn withdraw(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts<Rental>, Stop> {
    let rental = draft.get::<Rental>(id)?;
    match rental.status {
        RentalStatus::Offered => bring_home(draft, rental),
        RentalStatus::Rented => {
            Err(HERO_RENTED.because(format!("this hero is rented until {}", rental.ends_at)).into())
        }
        RentalStatus::Returned => Err(LISTING_CLOSED.because("this hero is back already").into()),
    }
}

/// On the owner's holdings. The renter's hunt has known the end all along.
pub fn end(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts<Rental>, Stop> {
    let rental = draft.get::<Rental>(id)?;
    if rental.status == RentalStatus::Returned || draft.now() < rental.ends_at {
        return Err(Code::TooEarly.because("this rental has not run out").into());
    }
    draft.notify(rental.owner, rental.notice(HERO_RETURNED));
    bring_home(draft, rental)
}

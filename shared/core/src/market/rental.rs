//! Heroes for hire, paid in gold. The rental's row is the hero's escrow until it goes home.

use std::time::Duration;

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use super::{check_may_deal, check_may_trade};
use crate::{
    draft::{Draft, Stop},
    event::{Notice, NoticeKind},
    idle::{
        camp::{Mercenary, PARTY_SIZE},
        hero::Outfitted,
        hunt::settle_and_change,
        roster,
    },
    ids::{HeroId, PlayerId, RentalId},
    ledger::{Asset, Facts},
    money::{Gold, Money},
    refusal::{Code, within},
    time::{Timestamp, days},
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
    pub outfitted: Box<Outfitted>,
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
    pub fn escrow(&self) -> Option<Asset> {
        (self.status != RentalStatus::Returned).then(|| Asset::Hero(self.outfitted.clone()))
    }

    fn notice(&self, kind: NoticeKind) -> Notice {
        Notice {
            item_name: Some(self.outfitted.hero.name.clone()),
            gold: Some(self.price),
            ..Notice::of(kind)
        }
    }
}

fn record(draft: &mut Draft<'_>, rental: Rental) -> Facts {
    draft.put_rental(rental.clone());
    Facts::Rental(rental)
}

pub fn offer(draft: &mut Draft<'_>, hero: HeroId, price: Gold, hours: u32) -> Result<Facts, Stop> {
    let (rules, now) = (&draft.content().rules, draft.now());
    within("priceGold", price.units(), 1..=MAX_PRICE)?;
    within("hours", hours, 1..=rules.trading.max_rental_hours)?;
    check_may_deal(draft)?;
    if draft.player().standing.open_rentals >= rules.trading.max_rentals {
        return Err(Code::NoListingSlot
            .because(format!("you may rent out {} heroes at once", rules.trading.max_rentals))
            .at_most(rules.trading.max_rentals)
            .into());
    }
    draft.player_mut().standing.open_rentals += 1;
    let rental = Rental {
        id: RentalId(draft.entry_id().0),
        owner: draft.player().id,
        outfitted: roster::send_away(draft, hero)?,
        price,
        tax: draft.camp()?.gold_tax(rules),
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
pub fn rent(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts, Stop> {
    let (rental, content, now) = (draft.rental(id)?, draft.content(), draft.now());
    if rental.owner == draft.player().id {
        return Err(Code::OwnListing.because("you cannot rent your own hero").into());
    }
    check_may_deal(draft)?;
    if rental.status != RentalStatus::Offered
        || rental.ends_at <= now
        || check_may_trade(draft.counterparty(rental.owner)?).is_err()
    {
        return Err(Code::ListingClosed.because("this hero is no longer for hire").into());
    }
    let (Outfitted { hero, gear }, until) =
        (&*rental.outfitted, now.plus(Duration::from_hours(rental.hours.into())));
    let mercenary = Mercenary {
        id: hero.id,
        rental_id: id,
        name: hero.name.clone(),
        vocation: hero.vocation,
        level: hero.level(&content.rules),
        stats: hero.stats(gear, content)?,
        until,
    };
    settle_and_change(draft, |draft| {
        let camp = draft.camp_mut()?;
        if let Some(rented) = camp.mercenary.replace(mercenary) {
            return Err(Code::HeroRented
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
    draft.notify(rental.owner, rental.notice(NoticeKind::HeroRented));
    let renter = Some(draft.player().id);
    Ok(record(draft, Rental { status: RentalStatus::Rented, renter, ends_at: until, ..rental }))
}

fn bring_home(draft: &mut Draft<'_>, rental: Rental) -> Result<Facts, Stop> {
    if rental.owner != draft.player().id {
        return Err(Code::NotYourListing.because("this hero is another player's").into());
    }
    draft.receive_from_escrow(Asset::Hero(rental.outfitted.clone()))?;
    draft.player_mut().standing.open_rentals -= 1;
    Ok(record(draft, Rental { status: RentalStatus::Returned, ..rental }))
}

pub fn withdraw(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts, Stop> {
    let rental = draft.rental(id)?;
    match rental.status {
        RentalStatus::Offered => bring_home(draft, rental),
        RentalStatus::Rented => Err(Code::HeroRented
            .because(format!("this hero is rented until {}", rental.ends_at))
            .into()),
        RentalStatus::Returned => {
            Err(Code::ListingClosed.because("this hero is back already").into())
        }
    }
}

/// On the owner's holdings. The renter's hunt has known the end all along.
pub fn end(draft: &mut Draft<'_>, id: RentalId) -> Result<Facts, Stop> {
    let rental = draft.rental(id)?;
    if rental.status == RentalStatus::Returned || draft.now() < rental.ends_at {
        return Err(Code::TooEarly.because("this rental has not run out").into());
    }
    draft.notify(rental.owner, rental.notice(NoticeKind::HeroReturned));
    bring_home(draft, rental)
}

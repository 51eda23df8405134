use forja_core::{
    item::Vocation,
    money::{Currency, Gold},
    refusal::Code,
};
use forja_tabletop::{Table, code};
use mechanic_idle::{
    camp::Camp,
    refusals::{HERO_RENTED, LAST_HERO},
    roster,
};
use mechanic_market::{
    ids::RentalId,
    refusals::{LISTING_CLOSED, NOT_YOUR_LISTING, OWN_LISTING},
    rental,
    terms::MarketContent,
};
use serde_json::json;

use crate::bazaar::Bazaar;

const HOURS: u32 = 2;

fn camp(table: &Table) -> &Camp {
    Camp::held(&table.holdings).unwrap()
}

/// The seller's second hero, for 1,000 gold.
fn offered(renters_gold: u64) -> (Bazaar, RentalId) {
    let mut bazaar = Bazaar::new();
    bazaar.seller.grant(json!({ "gold": 100_000 })).unwrap();
    bazaar.buyer.grant(json!({ "gold": renters_gold })).unwrap();
    bazaar.as_seller(|draft| roster::recruit(draft, Vocation::Mage)).unwrap();
    let hero = camp(&bazaar.seller).heroes[1].id;
    let entry = bazaar.as_seller(|draft| rental::offer(draft, hero, Gold::new(1000), HOURS));
    (bazaar, RentalId(entry.unwrap().id.0))
}

#[test]
fn a_hero_is_paid_for_once_and_comes_home_once_when_its_hours_are_up() {
    let (mut bazaar, id) = offered(5000);
    let before = bazaar.seller.balance(Currency::Gold);
    bazaar.as_buyer(|draft| rental::rent(draft, id)).unwrap();
    assert_eq!(code(bazaar.as_buyer(|draft| rental::rent(draft, id))), LISTING_CLOSED);
    let tax = u64::from(MarketContent::of(&bazaar.seller.content).trading.gold_tax) / 10;
    assert_eq!(bazaar.seller.balance(Currency::Gold) - before, 1000 - tax);
    assert_eq!(bazaar.buyer.balance(Currency::Gold), 4000);
    assert_eq!((camp(&bazaar.buyer).heroes.len(), camp(&bazaar.buyer).party.len()), (1, 2));

    assert_eq!(code(bazaar.as_seller(|draft| rental::withdraw(draft, id))), HERO_RENTED);
    bazaar.wait(u64::from(HOURS) * 3600 - 1);
    assert_eq!(code(bazaar.as_seller(|draft| rental::end(draft, id))), Code::TooEarly);
    bazaar.wait(1);
    bazaar.as_seller(|draft| rental::end(draft, id)).unwrap();
    assert!(bazaar.as_seller(|draft| rental::end(draft, id)).is_err());
    assert_eq!(camp(&bazaar.seller).heroes.len(), 2);
}

#[test]
fn only_its_owner_takes_an_offer_back_and_only_another_can_take_it_up() {
    let (mut bazaar, id) = offered(5000);
    assert_eq!(code(bazaar.as_buyer(|draft| rental::withdraw(draft, id))), NOT_YOUR_LISTING);
    assert_eq!(code(bazaar.as_seller(|draft| rental::rent(draft, id))), OWN_LISTING);
    bazaar.as_seller(|draft| rental::withdraw(draft, id)).unwrap();
    assert_eq!(code(bazaar.as_buyer(|draft| rental::rent(draft, id))), LISTING_CLOSED);
    assert_eq!(camp(&bazaar.seller).heroes.len(), 2);
}

#[test]
fn a_renter_one_coin_short_gets_no_hero() {
    let (mut bazaar, id) = offered(999);
    assert_eq!(code(bazaar.as_buyer(|draft| rental::rent(draft, id))), Code::InsufficientFunds);
    assert!(camp(&bazaar.buyer).mercenary.is_none());
}

#[test]
fn a_hero_on_offer_still_counts_but_cannot_stand_in_for_the_last_one() {
    let (mut bazaar, _) = offered(1);
    assert_eq!(camp(&bazaar.seller).hero_count(&bazaar.seller.holdings.player), 2);
    let last = camp(&bazaar.seller).heroes[0].id;
    let offer = bazaar.as_seller(|draft| rental::offer(draft, last, Gold::new(1), HOURS));
    assert_eq!(code(offer), LAST_HERO);
}

//! An order, under whatever Mercado Pago says of its payment.

use forja_core::{
    ledger::Entry,
    money::{Cents, Currency},
    refusal::{Code, Refusal},
};
use forja_tabletop::{code, seeded};
use mechanic_market::{
    ORDER, ORDER_REPEAT, checkout,
    checkout::{Checkout, Wanted},
    ids::{ListingId, OrderId},
    listing::{Listing, ListingStatus},
    order::{Custody, OrderStatus},
    order_in,
    refusals::{OWN_LISTING, WRONG_ORDER_STATUS},
    selling,
    selling::Wares,
    settlement::{FollowUp, News, Payment, PaymentStatus},
    terms::MarketContent,
};
use proptest::{prelude::*, sample::select};
use serde_json::json;

use crate::bazaar::{Bazaar, intent};

fn checkout_of(wanted: Wanted) -> Checkout {
    Checkout {
        wanted,
        asked: Default::default(),
        intent: intent(),
        has_paid_before: false,
        store_collector: 8,
        credits_collector: 9,
    }
}

impl Bazaar {
    fn ask_for(&mut self, wanted: Wanted) -> Result<Entry, Refusal> {
        let checkout = checkout_of(wanted);
        self.as_buyer(|draft| checkout::open(draft, &checkout))
    }

    fn listing_status(&self, id: ListingId) -> ListingStatus {
        self.rows.get::<Listing>(id).unwrap().status
    }

    fn state_of(&self, id: OrderId) -> (OrderStatus, Custody, usize) {
        (self.order(id).status, self.order(id).custody, self.buyer.bag().len())
    }
}

/// A copy listed at R$10.00, and an order that has its Pix.
fn pending() -> (Bazaar, ListingId, OrderId) {
    let mut bazaar = Bazaar::new();
    bazaar.seller.grant(json!({ "diamonds": 50 })).unwrap();
    let offer = Wares::Copy(bazaar.seller.give("r10", 1)[0]);
    let listed = bazaar.as_seller(|draft| selling::create(draft, &offer, Cents::new(1000)));
    let listing = ListingId(listed.unwrap().id.0);
    let order = order_in(&bazaar.ask_for(Wanted::Listing(listing)).unwrap().facts).unwrap();
    bazaar.learn(order, PaymentStatus::Payable).unwrap();
    (bazaar, listing, order)
}

#[test]
fn a_payment_delivers_once_and_is_booked_with_its_fee() {
    let (mut bazaar, listing, id) = pending();
    let money = ORDER.read(&bazaar.learn(id, PaymentStatus::Paid).unwrap().facts).unwrap().money;
    assert_eq!((money.sold, money.fee), (Cents::new(1000), bazaar.order(id).fee));
    for late in [PaymentStatus::Paid, PaymentStatus::Payable, PaymentStatus::Void] {
        assert_eq!(code(bazaar.learn(id, late)), WRONG_ORDER_STATUS);
    }
    assert_eq!(bazaar.state_of(id), (OrderStatus::Delivered, Custody::Delivered, 1));
    assert_eq!(bazaar.listing_status(listing), ListingStatus::Sold);
}

#[test]
fn a_held_listing_stays_put_and_asking_again_finds_the_same_order() {
    let (mut bazaar, listing, id) = pending();
    assert_eq!(
        bazaar.ask_for(Wanted::Listing(listing)).unwrap().facts,
        ORDER_REPEAT.of(&id).untyped()
    );
    assert!(bazaar.as_seller(|draft| selling::cancel(draft, listing)).is_err());
    let own = checkout_of(Wanted::Listing(listing));
    assert_eq!(code(bazaar.as_seller(|draft| checkout::open(draft, &own))), OWN_LISTING);
    assert_eq!(bazaar.listing_status(listing), ListingStatus::Held);
}

#[test]
fn a_payment_that_differs_in_any_term_buys_nothing_and_is_owed_back() {
    let changes: [fn(&mut Payment); 5] = [
        |payment| payment.amount = Cents::new(999),
        |payment| payment.refunded = Cents::new(1),
        |payment| payment.collector = Some(8),
        |payment| payment.currency = "ARS".to_owned(),
        |payment| payment.reference = None,
    ];
    for change in changes {
        let (mut bazaar, listing, id) = pending();
        let mut payment = bazaar.payment(id, PaymentStatus::Paid);
        change(&mut payment);
        bazaar.hear(id, &News::Seen(payment)).unwrap();
        assert_eq!(bazaar.state_of(id), (OrderStatus::RefundOwed, Custody::Released, 0));
        assert_eq!(bazaar.listing_status(listing), ListingStatus::Active);
    }
}

#[test]
fn the_pix_is_cancelled_as_the_hold_ends_and_a_later_payment_goes_back() {
    let (mut bazaar, _, id) = pending();
    let next_call = |bazaar: &Bazaar, status| {
        bazaar.order(id).follow_up(&bazaar.payment(id, status), bazaar.buyer.now)
    };
    bazaar.wait(u64::from(MarketContent::of(&bazaar.buyer.content).market.hold_minutes) * 60 - 1);
    assert_eq!(next_call(&bazaar, PaymentStatus::Payable), None);
    bazaar.wait(1);
    assert_eq!(next_call(&bazaar, PaymentStatus::Payable), Some(FollowUp::Cancel));
    assert_eq!(bazaar.order(id).custody, Custody::Reserved);

    bazaar.learn(id, PaymentStatus::Void).unwrap();
    bazaar.learn(id, PaymentStatus::Paid).unwrap();
    assert!(matches!(next_call(&bazaar, PaymentStatus::Paid), Some(FollowUp::Refund(_))));
    bazaar.learn(id, PaymentStatus::Refunded).unwrap();
    assert_eq!(bazaar.state_of(id), (OrderStatus::Refunded, Custody::Released, 0));
}

#[test]
fn a_buyer_who_cancels_after_paying_still_gets_the_goods() {
    let (mut bazaar, _, id) = pending();
    assert_eq!(code(bazaar.as_seller(|draft| checkout::withdraw(draft, id))), Code::NotFound);
    bazaar.as_buyer(|draft| checkout::withdraw(draft, id)).unwrap();
    bazaar.learn(id, PaymentStatus::Paid).unwrap();
    assert_eq!(bazaar.state_of(id), (OrderStatus::Delivered, Custody::Delivered, 1));
}

#[test]
fn silence_never_frees_the_goods_and_in_time_calls_for_a_person() {
    let (mut bazaar, _, id) = pending();
    let silence = News::Unreachable("no answer".to_owned());
    bazaar.wait(u64::from(bazaar.order(id).review_minutes) * 60 - 1);
    assert_eq!(code(bazaar.hear(id, &silence)), WRONG_ORDER_STATUS);
    bazaar.wait(1);
    bazaar.hear(id, &silence).unwrap();
    assert_eq!(bazaar.state_of(id), (OrderStatus::NeedsReview, Custody::Reserved, 0));
}

#[test]
fn a_chargeback_takes_a_product_back_and_stops_its_buyer_trading() {
    let mut bazaar = Bazaar::new();
    let bought = bazaar.ask_for(Wanted::Product("diamonds-1000".to_owned()));
    let id = order_in(&bought.unwrap().facts).unwrap();
    bazaar.learn(id, PaymentStatus::Paid).unwrap();
    assert_eq!(bazaar.buyer.balance(Currency::Diamonds), 1000);
    bazaar.learn(id, PaymentStatus::ChargedBack).unwrap();
    assert_eq!(bazaar.buyer.balance(Currency::Diamonds), 0);
    assert_eq!(
        bazaar.buyer.holdings.player.standing.check_clear().unwrap_err().code,
        Code::DisputeOpen
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn in_any_order_of_news_the_first_that_is_final_decides_where_the_copy_goes(
        news in prop::collection::vec(select(&[
            PaymentStatus::Payable,
            PaymentStatus::Paid,
            PaymentStatus::Void,
            PaymentStatus::Refunded,
            PaymentStatus::InMediation,
            PaymentStatus::ChargedBack,
        ][..]), 1..8),
    ) {
        let (mut bazaar, listing, id) = pending();
        for status in &news {
            let _ = bazaar.learn(id, *status);
        }
        let is_final = |status: &_| !matches!(status, PaymentStatus::Payable | PaymentStatus::InMediation);
        let due = match news.into_iter().find(is_final) {
            Some(PaymentStatus::Paid) => (ListingStatus::Sold, 1),
            Some(_) => (ListingStatus::Active, 0),
            None => (ListingStatus::Held, 0),
        };
        prop_assert_eq!((bazaar.listing_status(listing), bazaar.buyer.bag().len()), due);
    }
}

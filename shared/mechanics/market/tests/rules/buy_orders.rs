use forja_core::{
    money::{Cents, Currency, Gold, Money},
    refusal::Code,
};
use forja_tabletop::{Table, code, id};
use mechanic_market::{
    BUY_ORDER, buy_order,
    buy_order::{BuyOrder, BuyOrderStatus, Fill, UnitPrice},
    fill::{self, Supplied},
    ids::{BuyOrderId, OrderId},
    refusals::{FILL_OPEN, LISTING_CLOSED, NOT_YOUR_LISTING, OVERFILLED, OWN_LISTING},
    settlement::PaymentStatus,
    standing::OPEN_BUY_ORDERS,
    terms::MarketContent,
};
use serde_json::json;

use crate::bazaar::{Bazaar, intent};

const GEM: &str = "topazio";

fn gems(table: &Table) -> u64 {
    table.holdings.pouch.as_ref().unwrap().stacks.get(&id(GEM)).copied().unwrap_or(0)
}

/// The buyer has 1,000 gold and wants 10 topazes, of which the seller has 12.
fn wanting(each: UnitPrice) -> (Bazaar, BuyOrderId) {
    let mut bazaar = Bazaar::new();
    bazaar.buyer.grant(json!({ "gold": 1000 })).unwrap();
    bazaar.seller.grant(json!({ "items": [{ "itemId": GEM, "quantity": 12 }] })).unwrap();
    let placed =
        bazaar.as_buyer(|draft| buy_order::place(draft, &id(GEM), 10, each, None)).unwrap();
    (bazaar, BuyOrderId(placed.id.0))
}

impl Bazaar {
    fn fill(&mut self, id: BuyOrderId, quantity: u64) -> Result<Fill, Code> {
        let entry = self
            .as_seller(|draft| fill::fill(draft, id, Supplied::Units(quantity), Some(&intent())));
        let fill =
            BUY_ORDER.read(&entry.map_err(|refusal| refusal.code)?.facts).unwrap().fill.unwrap();
        Ok(fill)
    }

    fn fill_with_a_pix(&mut self, id: BuyOrderId, quantity: u64) -> OrderId {
        let order = self.fill(id, quantity).unwrap().order_id.unwrap();
        self.learn(order, PaymentStatus::Payable).unwrap();
        order
    }

    fn progress(&self, id: BuyOrderId) -> (BuyOrderStatus, u64, u64) {
        (self.rows.get::<BuyOrder>(id).unwrap().status, gems(&self.buyer), gems(&self.seller))
    }
}

#[test]
fn gold_waits_in_escrow_and_what_is_unspent_comes_back_once() {
    let (mut bazaar, id) = wanting(UnitPrice::Gold(Gold::new(70)));
    assert_eq!(bazaar.buyer.balance(Currency::Gold), 300);
    let tax = bazaar.fill(id, 4).unwrap().tax_gold.units();
    assert_eq!(bazaar.seller.balance(Currency::Gold) + tax, 280);

    assert_eq!(code(bazaar.as_seller(|draft| buy_order::cancel(draft, id))), NOT_YOUR_LISTING);
    bazaar.as_buyer(|draft| buy_order::cancel(draft, id)).unwrap();
    assert_eq!(code(bazaar.as_buyer(|draft| buy_order::cancel(draft, id))), LISTING_CLOSED);
    assert_eq!(bazaar.fill(id, 1), Err(LISTING_CLOSED));
    assert_eq!(bazaar.buyer.balance(Currency::Gold), 720);
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Cancelled, 4, 8));
}

#[test]
fn it_takes_no_more_than_it_wants_and_no_fill_is_too_small_for_the_tax() {
    let (mut bazaar, id) = wanting(UnitPrice::Gold(Gold::new(1)));
    assert_eq!(
        code(bazaar.as_buyer(|draft| fill::fill(draft, id, Supplied::Units(1), None))),
        OWN_LISTING
    );
    assert_eq!(bazaar.fill(id, 1).unwrap().tax_gold, Gold::new(1));
    assert_eq!(bazaar.fill(id, 10), Err(OVERFILLED));
    bazaar.fill(id, 9).unwrap();
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Filled, 10, 2));
    assert_eq!(bazaar.buyer.holdings.player.standing.get(OPEN_BUY_ORDERS), 0);
}

#[test]
fn it_runs_out_to_the_second_even_before_the_sweep_comes() {
    let (mut bazaar, id) = wanting(UnitPrice::Gold(Gold::new(70)));
    bazaar.wait(u64::from(MarketContent::of(&bazaar.buyer.content).trading.open_days) * 86_400 - 1);
    assert_eq!(code(bazaar.as_buyer(|draft| buy_order::expire(draft, id))), Code::TooEarly);
    bazaar.wait(1);
    assert_eq!(bazaar.fill(id, 1), Err(LISTING_CLOSED));
    bazaar.as_buyer(|draft| buy_order::expire(draft, id)).unwrap();
    assert_eq!(bazaar.buyer.balance(Currency::Gold), 1000);
}

#[test]
fn in_reais_one_fill_at_a_time_waits_in_escrow_for_its_pix() {
    let (mut bazaar, id) = wanting(UnitPrice::Reais(Cents::new(150)));
    let order = bazaar.fill_with_a_pix(id, 4);
    assert_eq!(bazaar.order(order).amount, Cents::new(600));
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Open, 0, 8));
    assert_eq!(bazaar.fill(id, 4), Err(FILL_OPEN));
    assert_eq!(code(bazaar.as_buyer(|draft| buy_order::cancel(draft, id))), FILL_OPEN);

    bazaar.learn(order, PaymentStatus::Paid).unwrap();
    let rest = bazaar.fill_with_a_pix(id, 6);
    bazaar.learn(rest, PaymentStatus::Paid).unwrap();
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Filled, 10, 2));
}

#[test]
fn an_unpaid_fill_goes_home_and_closes_the_buy_order_only_if_there_was_a_pix_to_pay() {
    let (mut bazaar, id) = wanting(UnitPrice::Reais(Cents::new(150)));
    let never_payable = bazaar.fill(id, 4).unwrap().order_id.unwrap();
    bazaar.learn(never_payable, PaymentStatus::Void).unwrap();
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Open, 0, 12));

    let ignored = bazaar.fill_with_a_pix(id, 4);
    bazaar.learn(ignored, PaymentStatus::Void).unwrap();
    assert_eq!(bazaar.progress(id), (BuyOrderStatus::Unpaid, 0, 12));
}

//! Two players who trade, and the market's rows between them.

use std::mem::take;

use forja_core::{
    audit::MarketLedger,
    draft::{Draft, Stop},
    ids::{OrderId, PlayerId},
    ledger::{Entry, Facts},
    market::{
        Trade, link,
        order::{Intent, Order, Pix},
        settlement::{self, News, Payment, PaymentStatus},
    },
    money::Cents,
    refusal::Refusal,
};

use crate::table::Table;

pub struct Bazaar {
    pub seller: Table,
    pub buyer: Table,
    pub rows: Trade,
}

pub fn intent() -> Intent {
    Intent { payer_email: "alias@example.com".to_owned(), notification_url: String::new() }
}

fn act(
    player: &mut Table,
    other: &mut Table,
    rows: &mut Trade,
    rule: impl Fn(&mut Draft<'_>) -> Result<Facts, Stop>,
) -> Result<Entry, Refusal> {
    player.holdings.trade =
        Trade { counterparty: Some(other.holdings.clone().into()), ..take(rows) };
    let outcome = player.act(rule);
    *rows = take(&mut player.holdings.trade);
    other.holdings = *rows.counterparty.take().unwrap();
    other.entries.append(&mut player.counter_entries);
    outcome
}

impl Bazaar {
    /// The seller has linked a Mercado Pago account.
    pub fn new() -> Self {
        let [mut seller, buyer] = [1, 2].map(|byte| Table::of(PlayerId([byte; 16])));
        seller.act(|draft| link::finish(draft, 7)).unwrap();
        Self { seller, buyer, rows: Trade::default() }
    }

    pub fn as_seller(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts, Stop>,
    ) -> Result<Entry, Refusal> {
        act(&mut self.seller, &mut self.buyer, &mut self.rows, rule)
    }

    pub fn as_buyer(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts, Stop>,
    ) -> Result<Entry, Refusal> {
        act(&mut self.buyer, &mut self.seller, &mut self.rows, rule)
    }

    pub fn wait(&mut self, seconds: u64) {
        self.seller.wait(seconds);
        self.buyer.wait(seconds);
    }

    pub fn order(&self, id: OrderId) -> &Order {
        self.rows.orders[&id].as_ref().unwrap()
    }

    /// The payment that the order asked for.
    pub fn payment(&self, id: OrderId, status: PaymentStatus) -> Payment {
        let order = self.order(id);
        Payment {
            pix: Pix { payment_id: "1".parse().unwrap(), qr_code: None, qr_code_base64: None },
            status,
            amount: order.amount,
            refunded: Cents::ZERO,
            fee: order.fee,
            currency: "BRL".to_owned(),
            collector: Some(order.collector),
            reference: Some(id.to_string()),
            refunded_by_payee: Cents::ZERO,
            rejection: None,
        }
    }

    pub fn hear(&mut self, id: OrderId, news: &News) -> Result<Entry, Refusal> {
        self.as_buyer(|draft| settlement::take_news(draft, id, news))
    }

    pub fn learn(&mut self, id: OrderId, status: PaymentStatus) -> Result<Entry, Refusal> {
        self.hear(id, &News::Seen(self.payment(id, status)))
    }

    /// Of both players, and of every row between them.
    pub fn audit(&self) -> Vec<String> {
        let (mut ledger, rows) = (MarketLedger::default(), &self.rows);
        self.seller.entries.iter().chain(&self.buyer.entries).for_each(|entry| ledger.read(entry));
        let listings =
            ledger.listing_ids().map(|id| ledger.check_listing(id, rows.listings[&id].as_ref()));
        let orders = ledger.order_ids().map(|id| ledger.check_order(id, rows.orders[&id].as_ref()));
        let wanted = ledger
            .buy_order_ids()
            .map(|id| ledger.check_buy_order(id, rows.buy_orders[&id].as_ref()));
        let rentals =
            ledger.rental_ids().map(|id| ledger.check_rental(id, rows.rentals[&id].as_ref()));
        let problems = listings.chain(orders).chain(wanted).chain(rentals).flatten();
        problems.chain(self.seller.audit()).chain(self.buyer.audit()).collect()
    }
}

impl Drop for Bazaar {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.audit(), [""; 0]);
        }
    }
}

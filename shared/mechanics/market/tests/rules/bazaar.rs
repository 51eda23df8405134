//! Two players who trade, and the market's rows between them.

use std::mem::take;

use forja_core::{
    audit::check_rows,
    draft::Draft,
    ids::PlayerId,
    ledger::{Entry, Facts},
    money::Cents,
    need::Stop,
    refusal::Refusal,
    row::Rows,
};
use forja_game::GAME;
use forja_tabletop::Table;
use mechanic_market::{
    ids::OrderId,
    link,
    order::{Intent, Order, Pix},
    settlement,
    settlement::{News, Payment, PaymentStatus},
};

pub struct Bazaar {
    pub seller: Table,
    pub buyer: Table,
    pub rows: Rows,
}

pub fn intent() -> Intent {
    Intent { payer_email: "alias@example.com".to_owned(), notification_url: String::new() }
}

fn act<T>(
    player: &mut Table,
    other: &mut Table,
    rows: &mut Rows,
    rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
) -> Result<Entry, Refusal> {
    player.holdings.rows = take(rows);
    player.holdings.counterparty = Some(other.holdings.clone().into());
    let outcome = player.act(rule);
    *rows = take(&mut player.holdings.rows);
    other.holdings = *player.holdings.counterparty.take().unwrap();
    other.entries.append(&mut player.counter_entries);
    outcome
}

impl Bazaar {
    /// The seller has linked a Mercado Pago account.
    pub fn new() -> Self {
        let [mut seller, buyer] = [1, 2].map(|byte| Table::of(PlayerId([byte; 16])));
        seller.act(|draft| link::finish(draft, 7)).unwrap();
        Self { seller, buyer, rows: Rows::default() }
    }

    pub fn as_seller<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> Result<Entry, Refusal> {
        act(&mut self.seller, &mut self.buyer, &mut self.rows, rule)
    }

    pub fn as_buyer<T>(
        &mut self,
        rule: impl Fn(&mut Draft<'_>) -> Result<Facts<T>, Stop>,
    ) -> Result<Entry, Refusal> {
        act(&mut self.buyer, &mut self.seller, &mut self.rows, rule)
    }

    pub fn wait(&mut self, seconds: u64) {
        self.seller.wait(seconds);
        self.buyer.wait(seconds);
    }

    pub fn order(&self, id: OrderId) -> Order {
        self.rows.get(id).unwrap()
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
        let entries = Vec::from_iter(self.seller.entries.iter().chain(&self.buyer.entries));
        let problems =
            check_rows(&GAME, &self.rows, &entries).into_iter().map(|(_, problem)| problem);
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

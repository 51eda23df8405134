//! The market in the monthly report, and on the dashboard.

use forja_core::{
    booking::{Booking, CREDITS_TAKEN_BACK, Line},
    figures::{Figure, Figures},
    ledger::Entry,
    money::{Cents, Money},
};

use crate::{ORDER, order::OrderMoney};

const STORE_SALES: Line = Line(0, "storeSales");
const STORE_REFUNDS: Line = Line(1, "storeRefunds");
/// Paid to sellers' own accounts.
const MARKET_SALES: Line = Line(2, "marketSales");
const MARKET_REFUNDS: Line = Line(3, "marketRefunds");
const FEES: Line = Line(4, "fees");
const FEES_REFUNDED: Line = Line(5, "feesRefunded");
/// Payments that bought nothing, such as late ones, and went back.
const UNDELIVERED_REFUNDS: Line = Line(6, "undeliveredRefunds");
const CREDITS_SOLD: Line = Line(8, "creditsSold");
/// The price of orders that staff delivered before any payment was seen. One that is paid later is a
/// sale from then on.
pub(crate) const UNPAID_DELIVERIES: Line = Line(17, "unpaidDeliveries");
pub(crate) const LINES: &[Line] = &[
    STORE_SALES,
    STORE_REFUNDS,
    MARKET_SALES,
    MARKET_REFUNDS,
    FEES,
    FEES_REFUNDED,
    UNDELIVERED_REFUNDS,
    CREDITS_SOLD,
];

const TRADES: Figure = Figure(1, "marketSales");
const TRADED_CENTS: Figure = Figure(2, "marketSalesCents");
const FEES_CENTS: Figure = Figure(3, "feesCents");
const STORE_CENTS: Figure = Figure(4, "storeSalesCents");
const REFUNDS_CENTS: Figure = Figure(5, "refundsCents");
pub(crate) const FIGURES: &[Figure] =
    &[TRADES, TRADED_CENTS, FEES_CENTS, STORE_CENTS, REFUNDS_CENTS];

fn reais_in(entry: &Entry) -> Option<OrderMoney> {
    Some(ORDER.read(&entry.facts).filter(|_| entry.is_the_first_of_its_commit())?.money)
}

pub(crate) fn report(entry: &Entry) -> Booking {
    let Some(money) = reais_in(entry) else { return Booking::of_no_money(entry) };
    let (sales, refunds) = if money.seller.is_some() {
        (MARKET_SALES, MARKET_REFUNDS)
    } else {
        (STORE_SALES, STORE_REFUNDS)
    };
    let amounts = [
        (sales, money.sold),
        (refunds, money.refunded),
        (FEES, money.fee),
        (FEES_REFUNDED, money.fee_refunded),
        (UNDELIVERED_REFUNDS, money.refunded_undelivered),
        (UNPAID_DELIVERIES, money.delivered_unpaid),
    ];
    let mut booking = Booking::of_credits(entry, CREDITS_SOLD, CREDITS_TAKEN_BACK);
    booking.lines.extend(amounts.map(|(line, amount)| (line, money.seller, amount.signed())));
    booking
}

pub(crate) fn count(entry: &Entry) -> Figures {
    let figures = Figures::of_movements(entry);
    let Some(money) = reais_in(entry) else { return figures };
    let figures =
        figures.and(FEES_CENTS, money.fee.units()).and(REFUNDS_CENTS, money.refunded.units());
    match money.seller {
        Some(_) => {
            figures.and(TRADES, money.sold > Cents::ZERO).and(TRADED_CENTS, money.sold.units())
        }
        None => figures.and(STORE_CENTS, money.sold.units()),
    }
}

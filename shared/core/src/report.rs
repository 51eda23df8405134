//! A month's money, summed from ledger entries in any order.

use std::{collections::BTreeMap, fmt, str::FromStr};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::{
    cash_out::CashOutStatus,
    ids::PlayerId,
    ledger::{Asset, Entry, Facts},
    market::order::OrderMoney,
    money::{Cents, Currency},
    time::Timestamp,
};

/// A calendar month in São Paulo.
#[derive(Clone, Copy, Debug, ToSchema)]
#[schema(value_type = String, example = "2027-01")]
pub struct Month(Date);

impl Month {
    pub fn start(self) -> Timestamp {
        Timestamp::midnight_in_sao_paulo(self.0)
    }

    /// The start of the next.
    pub fn end(self) -> Timestamp {
        Timestamp::midnight_in_sao_paulo(self.0.saturating_add(1.month()))
    }
}

impl FromStr for Month {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Date::strptime("%Y-%m-%d", format!("{text}-01"))
            .map(Self)
            .map_err(|_| "must be a month, as YYYY-MM")
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.strftime("%Y-%m").fmt(f)
    }
}

impl<'de> Deserialize<'de> for Month {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ReportLine)]
pub enum Line {
    StoreSales,
    StoreRefunds,
    /// Paid to sellers' own accounts.
    MarketSales,
    MarketRefunds,
    Fees,
    FeesRefunded,
    /// Payments that bought nothing, such as late ones, and went back.
    UndeliveredRefunds,
    /// In wallets, and in cash-outs that are not yet paid.
    CreditsOwedAtOpen,
    CreditsSold,
    /// By staff, starter kits and imports.
    CreditsGranted,
    SlotPrizes,
    SlotBets,
    /// For reversed purchases, at once or as debt is paid.
    CreditsTakenBack,
    CashOutsPaid,
    /// The credits owed at open, plus the next three lines, less the three after those.
    CreditsOwedAtClose,
    /// At catalog value, like the prizes.
    UpgradeStakes,
    UpgradePrizes,
    /// The price of orders that staff delivered before any payment was seen. One that is paid later
    /// is a sale from then on. The line is there only in a month that has any.
    UnpaidDeliveries,
}

impl Line {
    const ALWAYS_SHOWN: [Self; 17] = [
        Self::StoreSales,
        Self::StoreRefunds,
        Self::MarketSales,
        Self::MarketRefunds,
        Self::Fees,
        Self::FeesRefunded,
        Self::UndeliveredRefunds,
        Self::CreditsOwedAtOpen,
        Self::CreditsSold,
        Self::CreditsGranted,
        Self::SlotPrizes,
        Self::SlotBets,
        Self::CreditsTakenBack,
        Self::CashOutsPaid,
        Self::CreditsOwedAtClose,
        Self::UpgradeStakes,
        Self::UpgradePrizes,
    ];
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ReportRow)]
pub struct Row {
    pub line: Line,
    /// `null` is the total.
    pub seller_id: Option<PlayerId>,
    pub cents: i64,
}

pub struct Report {
    month: Month,
    sums: BTreeMap<(Option<PlayerId>, Line), i64>,
}

fn credits<'a>(assets: impl Iterator<Item = &'a Asset>) -> i64 {
    assets
        .map(|asset| match asset {
            Asset::Currency(Currency::CreditsCents, cents) => cents.cast_signed(),
            _ => 0,
        })
        .sum()
}

impl Report {
    pub fn new(month: Month) -> Self {
        Self { month, sums: Line::ALWAYS_SHOWN.map(|line| ((None, line), 0)).into() }
    }

    fn add(&mut self, seller: Option<PlayerId>, line: Line, cents: i64) {
        let sum = self.sums.entry((seller, line)).or_default();
        *sum = sum.saturating_add(cents);
    }

    pub fn count(&mut self, entry: &Entry) {
        use Line::*;
        if entry.at >= self.month.end() || entry.player.is_for_a_trial() {
            return;
        }
        let (came, went) = (credits(entry.received()), credits(entry.given_up()));
        // A cash-out is owed from its request until it is paid, wherever its credits are.
        let (owed, lines) = match &entry.facts {
            Facts::CashOut { amount, status: CashOutStatus::Paid, .. } => {
                (-amount.signed(), vec![(CashOutsPaid, amount.signed())])
            }
            Facts::CashOut {
                status: CashOutStatus::Rejected | CashOutStatus::Cancelled, ..
            } => (-went, vec![(CreditsTakenBack, went)]),
            Facts::CashOut { .. } => return,
            Facts::Spin(_) => (came - went, vec![(SlotPrizes, came), (SlotBets, went)]),
            Facts::Order { .. } => {
                (came - went, vec![(CreditsSold, came), (CreditsTakenBack, went)])
            }
            Facts::Upgrade(upgrade) => {
                let prize =
                    if upgrade.success() { upgrade.quote.to.value_cents } else { Cents::ZERO };
                (
                    0,
                    vec![
                        (UpgradeStakes, upgrade.quote.from.value_cents.signed()),
                        (UpgradePrizes, prize.signed()),
                    ],
                )
            }
            _ => (came - went, vec![(CreditsGranted, came), (CreditsTakenBack, went)]),
        };
        self.add(None, CreditsOwedAtClose, owed);
        if entry.at < self.month.start() {
            return self.add(None, CreditsOwedAtOpen, owed);
        }
        lines.into_iter().for_each(|(line, cents)| self.add(None, line, cents));
        // The seller's entry repeats the buyer's facts.
        if let Facts::Order { money, .. } = &entry.facts
            && entry.id == entry.transaction
        {
            self.count_reais(money);
        }
    }

    fn count_reais(&mut self, money: &OrderMoney) {
        use Line::*;
        let (sales, refunds) = if money.seller.is_some() {
            (MarketSales, MarketRefunds)
        } else {
            (StoreSales, StoreRefunds)
        };
        let amounts = [
            (sales, money.sold),
            (refunds, money.refunded),
            (Fees, money.fee),
            (FeesRefunded, money.fee_refunded),
            (UndeliveredRefunds, money.refunded_undelivered),
            (UnpaidDeliveries, money.delivered_unpaid),
        ];
        for (line, amount) in amounts.into_iter().filter(|(_, amount)| *amount != Cents::ZERO) {
            self.add(None, line, amount.signed());
            money.seller.inspect(|seller| self.add(Some(*seller), line, amount.signed()));
        }
    }

    /// The totals, then each seller's.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.sums.iter().map(|(&(seller_id, line), &cents)| Row { line, seller_id, cents })
    }

    /// No cell holds anyone's text, so none needs quoting and none can be a formula.
    pub fn to_csv(&self) -> String {
        let line = |Row { line, seller_id, cents }| {
            let (line, seller) =
                (serde_json::json!(line), seller_id.map(|id| id.to_string()).unwrap_or_default());
            format!("{},{},{seller},{cents}\n", self.month, line.as_str().unwrap_or_default())
        };
        "month,line,seller_id,cents\n".to_owned() + &self.rows().map(line).collect::<String>()
    }
}

//! A month's money, summed from ledger entries in any order.

use std::{collections::BTreeMap, fmt, str::FromStr};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::{
    booking::{Booking, CREDITS_OWED_AT_CLOSE, CREDITS_OWED_AT_OPEN, Line},
    game::Game,
    ids::PlayerId,
    ledger::Entry,
    need::Stop,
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

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportRow {
    pub line: Line,
    /// `null` is the total.
    pub seller_id: Option<PlayerId>,
    pub cents: i64,
}

pub struct Report {
    game: &'static Game,
    month: Month,
    sums: BTreeMap<(Option<PlayerId>, Line), i64>,
}

impl Report {
    pub fn new(month: Month, game: &'static Game) -> Self {
        Self {
            game,
            month,
            sums: game
                .all(|declared| declared.report_lines)
                .map(|line| ((None, *line), 0))
                .collect(),
        }
    }

    fn add(&mut self, seller: Option<PlayerId>, line: Line, cents: i64) {
        let sum = self.sums.entry((seller, line)).or_default();
        *sum = sum.saturating_add(cents);
    }

    pub fn count(&mut self, entry: &Entry) -> Result<(), Stop> {
        if entry.at >= self.month.end() || entry.player.is_for_a_trial() {
            return Ok(());
        }
        let Booking { owed, lines } = self.game.mechanic_of(&entry.facts)?.report(entry);
        self.add(None, CREDITS_OWED_AT_CLOSE, owed);
        if entry.at < self.month.start() {
            self.add(None, CREDITS_OWED_AT_OPEN, owed);
            return Ok(());
        }
        for (line, seller, cents) in lines.into_iter().filter(|(.., cents)| *cents != 0) {
            self.add(None, line, cents);
            if seller.is_some() {
                self.add(seller, line, cents);
            }
        }
        Ok(())
    }

    /// The totals, then each seller's.
    pub fn rows(&self) -> impl Iterator<Item = ReportRow> {
        self.sums.iter().map(|(&(seller_id, line), &cents)| ReportRow { line, seller_id, cents })
    }

    /// No cell holds anyone's text, so none needs quoting and none can be a formula.
    pub fn to_csv(&self) -> String {
        let line = |ReportRow { line, seller_id, cents }| {
            let seller = seller_id.map(|id| id.to_string()).unwrap_or_default();
            format!("{},{},{seller},{cents}\n", self.month, line.1)
        };
        "month,line,seller_id,cents\n".to_owned() + &self.rows().map(line).collect::<String>()
    }
}

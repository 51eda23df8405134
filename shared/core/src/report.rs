//! A month's money.

use std::{collections::BTreeMap, fmt, str::FromStr};

use jiff::{ToSpan, civil::Date};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::{
    booking::{CREDITS_OWED_AT_CLOSE, CREDITS_OWED_AT_OPEN, Line},
    game::Game,
    ids::PlayerId,
    time::Timestamp,
};

/// A calendar month in São Paulo.
#[derive(Clone, Copy, Debug, ToSchema)]
#[schema(value_type = String, example = "2027-01")]
pub struct Month(Date);

impl Month {
    pub fn of(at: Timestamp) -> Self {
        Self(at.date_in_sao_paulo().first_of_month())
    }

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

/// The bookings of some entries, added up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Booked {
    /// By how much the credits that the operator owes have grown.
    #[n(0)]
    pub owed: i64,
    /// Centavos, by each line's place and name.
    #[n(1)]
    lines: BTreeMap<(u32, String), i64>,
}

impl Booked {
    pub(crate) fn book(&mut self, Line(place, name): Line, cents: i64) {
        if cents != 0 {
            self.add_to((place, name.to_owned()), cents);
        }
    }

    fn add_to(&mut self, line: (u32, String), cents: i64) {
        let sum = self.lines.entry(line).or_default();
        *sum = sum.saturating_add(cents);
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.owed = self.owed.saturating_add(other.owed);
        other.lines.iter().for_each(|(line, cents)| self.add_to(line.clone(), *cents));
    }

    fn rows(self, seller_id: Option<PlayerId>) -> impl Iterator<Item = ReportRow> {
        self.lines.into_iter().map(move |((_, line), cents)| ReportRow { line, seller_id, cents })
    }
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportRow {
    #[schema(value_type = Line)]
    pub line: String,
    /// `null` is the total.
    pub seller_id: Option<PlayerId>,
    pub cents: i64,
}

pub struct Report {
    month: Month,
    /// The totals, then each seller's.
    pub rows: Vec<ReportRow>,
}

impl Report {
    pub fn new(
        game: &Game,
        month: Month,
        owed_at_open: i64,
        mut total: Booked,
        sellers: BTreeMap<PlayerId, Booked>,
    ) -> Self {
        for Line(place, name) in game.all(|declared| declared.report_lines) {
            total.add_to((*place, (*name).to_owned()), 0);
        }
        total.book(CREDITS_OWED_AT_OPEN, owed_at_open);
        total.book(CREDITS_OWED_AT_CLOSE, owed_at_open.saturating_add(total.owed));
        let of_sellers = sellers.into_iter().flat_map(|(id, booked)| booked.rows(Some(id)));
        Self { month, rows: total.rows(None).chain(of_sellers).collect() }
    }

    /// No cell holds anyone's text, so none needs quoting and none can be a formula.
    pub fn to_csv(&self) -> String {
        let line = |ReportRow { line, seller_id, cents }: &ReportRow| {
            let seller = seller_id.map(|id| id.to_string()).unwrap_or_default();
            format!("{},{line},{seller},{cents}\n", self.month)
        };
        "month,line,seller_id,cents\n".to_owned() + &String::from_iter(self.rows.iter().map(line))
    }
}

//! What one entry adds to the monthly report.

use crate::{
    ids::PlayerId,
    ledger::{Asset, Entry},
    money::Currency,
};

crate::schemas::named!(
    /// A line of the report: its place among the others, and its name. Places from 1,000 up are for
    /// studios.
    Line(u32),
    "ReportLine"
);

/// In wallets, and on their way out of them to be paid.
pub const CREDITS_OWED_AT_OPEN: Line = Line(7, "creditsOwedAtOpen");
/// By staff, starter kits and imports.
pub const CREDITS_GRANTED: Line = Line(9, "creditsGranted");
/// For reversed purchases, at once or as debt is paid.
pub const CREDITS_TAKEN_BACK: Line = Line(12, "creditsTakenBack");
pub const CREDITS_OWED_AT_CLOSE: Line = Line(14, "creditsOwedAtClose");

#[derive(Debug, Default)]
pub struct Booking {
    /// By how much the credits that the operator owes have grown.
    pub owed: i64,
    /// Centavos, for the total and for the seller if there is one.
    pub lines: Vec<(Line, Option<PlayerId>, i64)>,
}

pub fn credits_among<'a>(assets: impl Iterator<Item = &'a Asset>) -> i64 {
    let cents = |asset: &Asset| match asset {
        Asset::Currency(Currency::CreditsCents, cents) => cents.cast_signed(),
        _ => 0,
    };
    assets.map(cents).sum()
}

impl Booking {
    /// Books the credits that came to the player under one line, and those that left under another.
    pub fn of_credits(entry: &Entry, came_as: Line, went_as: Line) -> Self {
        let (came, went) = (credits_among(entry.received()), credits_among(entry.given_up()));
        Self { owed: came - went, lines: vec![(came_as, None, came), (went_as, None, went)] }
    }

    /// For an action that neither sells credits nor stakes them.
    pub fn of_no_money(entry: &Entry) -> Self {
        Self::of_credits(entry, CREDITS_GRANTED, CREDITS_TAKEN_BACK)
    }

    pub fn and(mut self, line: Line, cents: i64) -> Self {
        self.lines.push((line, None, cents));
        self
    }
}

//! How often one player may make an exchange.

use forja_core::{ledger::Asset, own_row::OwnRow, refusal::Refusal, time::Timestamp};
use jiff::{ToSpan, civil::Date};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusals::EXCHANGE_LIMIT_REACHED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = ExchangeLimit)]
pub struct Limit {
    pub count: u32,
    pub per: Period,
}

/// Days are São Paulo's, and a week begins on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ExchangePeriod)]
pub enum Period {
    Day,
    Week,
    Ever,
}

fn monday_of(at: Timestamp) -> Date {
    let date = at.date_in_sao_paulo();
    date.saturating_sub(date.weekday().to_monday_zero_offset().days())
}

impl Period {
    pub fn end(self, now: Timestamp) -> Option<Timestamp> {
        match self {
            Self::Day => Some(now.next_midnight_in_sao_paulo()),
            Self::Week => {
                Some(Timestamp::midnight_in_sao_paulo(monday_of(now).saturating_add(1.week())))
            }
            Self::Ever => None,
        }
    }
}

/// A player's uses of one exchange while it had a limit. All three periods are counted, so that changing the
/// limit's period resets nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Uses {
    #[n(0)]
    last_at: Timestamp,
    #[n(1)]
    that_day: u32,
    #[n(2)]
    that_week: u32,
    #[n(3)]
    ever: u32,
}

impl OwnRow for Uses {
    const STEM: &str = "EXCHANGE#";

    fn goods(&self) -> Vec<Asset> {
        Vec::new()
    }
}

impl Uses {
    /// A clock that has stepped back starts no new period.
    fn within(&self, period: Period, now: Timestamp) -> u32 {
        match period {
            _ if period.end(self.last_at).is_some_and(|end| end <= now) => 0,
            Period::Day => self.that_day,
            Period::Week => self.that_week,
            Period::Ever => self.ever,
        }
    }

    pub fn left(&self, limit: Limit, now: Timestamp) -> u32 {
        limit.count.saturating_sub(self.within(limit.per, now))
    }

    pub(crate) fn count(
        &mut self,
        times: u32,
        limit: Limit,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let left = self.left(limit, now);
        if times > left {
            let refusal = EXCHANGE_LIMIT_REACHED.because(format!(
                "you have {left} left of this exchange's limit of {}",
                limit.count
            ));
            return Err(refusal
                .at_most(limit.count)
                .having(left)
                .until(limit.per.end(now).unwrap_or(Timestamp::FOREVER)));
        }
        let [that_day, that_week, ever] = [Period::Day, Period::Week, Period::Ever]
            .map(|period| self.within(period, now).saturating_add(times));
        *self = Self { last_at: self.last_at.max(now), that_day, that_week, ever };
        Ok(())
    }
}

//! Instants, and the São Paulo calendar that ages and daily limits follow.

use std::{fmt, time::Duration};

use jiff::{civil::Date, tz::TimeZone};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

static SAO_PAULO: TimeZone = jiff::tz::get!("America/Sao_Paulo");

pub const MINUTES_A_DAY: u32 = 24 * 60;

pub const fn days(count: u32) -> Duration {
    Duration::from_hours(24 * count as u64)
}

pub const fn minutes(count: u32) -> Duration {
    Duration::from_mins(count as u64)
}

/// An instant, written as RFC 3339 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Encode, Decode, ToSchema)]
#[cbor(transparent)]
#[schema(value_type = String, format = DateTime)]
pub struct Timestamp(#[n(0)] i64);

impl Timestamp {
    /// The first instant of the year 9999, which stands for "never ends".
    pub const FOREVER: Self = Self(253_370_764_800_000);

    pub fn from_millis(millis: i64) -> Self {
        Self(millis.clamp(0, Self::FOREVER.0))
    }

    pub fn millis(self) -> i64 {
        self.0
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1000
    }

    pub fn plus(self, duration: Duration) -> Self {
        let millis = i64::try_from(duration.as_millis()).unwrap_or(i64::MAX);
        Self::from_millis(self.0.saturating_add(millis))
    }

    pub fn minus(self, duration: Duration) -> Self {
        Self::from_millis(
            self.0.saturating_sub_unsigned(duration.as_millis().try_into().unwrap_or(u64::MAX)),
        )
    }

    pub fn start_of_hour(self) -> Self {
        Self(self.0 - self.0 % 3_600_000)
    }

    /// Zero when `earlier` is in fact later: the clocks of two instances can disagree.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn next_midnight_in_sao_paulo(self) -> Self {
        Self::midnight_in_sao_paulo(
            self.date_in_sao_paulo().saturating_add(jiff::Span::new().days(1)),
        )
    }

    pub fn date_in_sao_paulo(self) -> Date {
        SAO_PAULO.to_datetime(self.instant()).date()
    }

    pub fn midnight_in_sao_paulo(date: Date) -> Self {
        SAO_PAULO.to_timestamp(date.into()).map_or(Self::FOREVER, Self::from)
    }

    pub fn instant(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or(jiff::Timestamp::MAX)
    }
}

impl From<jiff::Timestamp> for Timestamp {
    fn from(instant: jiff::Timestamp) -> Self {
        Self::from_millis(instant.as_millisecond())
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.3}", self.instant())
    }
}

impl Serialize for Timestamp {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Timestamp {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        jiff::Timestamp::deserialize(deserializer).map(Self::from)
    }
}

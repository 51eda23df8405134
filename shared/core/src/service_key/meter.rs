//! The meters that hold a key to its limits.

use minicbor::{Decode, Encode};

use super::ServiceKey;
use crate::{
    ids::ServiceKeyId,
    key::{Family, Key, Position},
    ledger::Asset,
    money::{Cents, Currency, Money},
    need::{Need, Stop},
    refusal::{Code, Refusal},
    row::{Row, Rows},
    time::Timestamp,
};

/// Each key has so many meters, so that its requests do not all write one row.
const METERS: u8 = 16;

/// What a key has used of one share of its limits.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Meter {
    #[n(0)]
    key: ServiceKeyId,
    #[n(1)]
    number: u8,
    #[n(2)]
    last_used_at: Timestamp,
    /// In the minute of its last use.
    #[n(3)]
    requests: u64,
    /// On the day of its last use.
    #[n(4)]
    given_cents: u64,
}

fn meter_id(key: ServiceKeyId, number: u8) -> String {
    format!("{key}.{}", number % METERS)
}

impl Row for Meter {
    type Id = String;
    const NAME: &str = "meter";
    const FAMILY: Family = Family("METER#");

    fn id(&self) -> String {
        meter_id(self.key, self.number)
    }

    fn positions(&self) -> Vec<Position> {
        Vec::new()
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }
}

fn minute_of(at: Timestamp) -> i64 {
    at.seconds() / 60
}

impl Meter {
    /// A clock that has stepped back starts no new minute or day.
    fn read(rows: &Rows, key: ServiceKeyId, number: u8, now: Timestamp) -> Result<Self, Stop> {
        let unused = Self { key, number, last_used_at: now, requests: 0, given_cents: 0 };
        let Some(last) = rows.find::<Self>(meter_id(key, number))? else { return Ok(unused) };
        let is_this_minute = minute_of(last.last_used_at) >= minute_of(now);
        let is_today = last.last_used_at.date_in_sao_paulo() >= now.date_in_sao_paulo();
        Ok(Self {
            last_used_at: last.last_used_at.max(now),
            requests: if is_this_minute { last.requests } else { 0 },
            given_cents: if is_today { last.given_cents } else { 0 },
            ..unused
        })
    }
}

/// Moves as much of `owed` to `used` as fits in meter `number`'s share of `limit`.
fn charge(used: &mut u64, owed: &mut u64, limit: u64, number: u8) {
    let share =
        limit / u64::from(METERS) + u64::from(u64::from(number) < limit % u64::from(METERS));
    let charged = share.saturating_sub(*used).min(*owed);
    (*used, *owed) = (*used + charged, *owed - charged);
}

impl ServiceKey {
    /// The rows that a request usually needs. `spread` is any random byte of the request's.
    pub fn needs(id: ServiceKeyId, spread: u8) -> [Need; 2] {
        [Need::row::<Self>(id), Need::row::<Meter>(meter_id(id, spread))]
    }

    /// Counts a request that gives `worth`. It is charged to one meter, and to the others only when that is
    /// full, so the limits are exact.
    pub fn count_request(
        &self,
        rows: &mut Rows,
        spread: u8,
        worth: Cents,
        now: Timestamp,
    ) -> Result<(), Stop> {
        let daily = self.daily_limit_cents.map(Money::units);
        let (mut requests, mut cents) = (1, daily.map_or(0, |_| worth.units()));
        for step in 0..METERS {
            if step == 1 {
                let all = (0..METERS).map(|number| Key::of::<Meter>(meter_id(self.id, number)));
                Stop::unless_none(all.filter(|key| !rows.0.contains_key(key)).map(Need::Row))?;
            }
            let (number, owed) = ((spread % METERS + step) % METERS, (requests, cents));
            let mut meter = Meter::read(rows, self.id, number, now)?;
            charge(&mut meter.requests, &mut requests, self.requests_per_minute.into(), number);
            charge(&mut meter.given_cents, &mut cents, daily.unwrap_or(0), number);
            if (requests, cents) != owed {
                rows.put(&meter);
            }
            if (requests, cents) == (0, 0) {
                return Ok(());
            }
        }
        Err(if requests > 0 {
            self.too_fast(now)
        } else {
            self.too_much(worth, worth.units() - cents, now)
        }
        .into())
    }

    fn too_fast(&self, now: Timestamp) -> Refusal {
        let next_minute = Timestamp::from_millis((minute_of(now) + 1) * 60_000);
        Code::RateLimited
            .because(format!("this key's limit is {} requests a minute", self.requests_per_minute))
            .at_most(self.requests_per_minute)
            .retry_after(next_minute.since(now))
    }

    fn too_much(&self, worth: Cents, left: u64, now: Timestamp) -> Refusal {
        let limit = self.daily_limit_cents.unwrap_or_default();
        Code::KeyLimitReached
            .because(format!("this gives {worth}, which would pass the key's {limit} a day"))
            .in_currency(Currency::CreditsCents)
            .needing(worth.units())
            .having(left)
            .at_most(limit.units())
            .until(now.next_midnight_in_sao_paulo())
    }
}

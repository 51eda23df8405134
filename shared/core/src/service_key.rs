//! The keys of a studio's servers, and the meters that hold each to its limits.

use std::collections::BTreeSet;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::{
    draft::Draft,
    gift::Gift,
    ids::{PlayerId, ServiceKeyId, Sha256Hash},
    key::{Family, Key, List, Position},
    kinds::KEY_CHANGE,
    ledger::{Asset, Facts},
    money::{Cents, Currency, Money},
    need::{Need, Stop},
    refusal::{Code, Refusal},
    row::{Row, Rows},
    time::Timestamp,
};

/// Each key has so many meters, so that its requests do not all write one row.
const METERS: u8 = 16;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Encode,
    Decode,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    #[n(0)]
    Economy,
    #[n(1)]
    Players,
    #[n(2)]
    Content,
    #[n(3)]
    Events,
    #[n(4)]
    Tickets,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ServiceKey {
    #[n(0)]
    pub id: ServiceKeyId,
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub scopes: BTreeSet<Scope>,
    /// The worth of what it may give in a day in São Paulo. `null` is no limit.
    #[n(3)]
    pub daily_limit_cents: Option<Cents>,
    #[n(4)]
    pub requests_per_minute: u32,
    #[n(5)]
    pub created_by: PlayerId,
    #[n(6)]
    pub created_at: Timestamp,
    #[n(7)]
    pub revoked_at: Option<Timestamp>,
}

impl ServiceKeyId {
    /// What every key begins with, which also lets a scanner find one that has leaked.
    pub const PREFIX: &str = "forja_";

    /// Only this is stored. Nobody can find a key from it, so showing a key that gives it is the proof.
    pub fn of_secret(key: &str) -> Self {
        Self::from(&Sha256Hash::of(key))
    }
}

impl Row for ServiceKey {
    type Id = ServiceKeyId;
    const NAME: &str = "key";
    const FAMILY: Family = Family("KEY#");

    fn id(&self) -> ServiceKeyId {
        self.id
    }

    fn positions(&self) -> Vec<Position> {
        vec![List::SERVICE_KEYS.only().dated(self.created_at, self.id)]
    }

    fn escrow(&self) -> Option<Asset> {
        None
    }

    fn erased(&self) -> Option<Self> {
        None
    }

    fn for_the_staff_log(&self) -> Value {
        let state = if self.revoked_at.is_some() { "revoked" } else { "in use" };
        let limit =
            self.daily_limit_cents.map_or("no limit".to_owned(), |limit| format!("{limit} a day"));
        json!({ "key": format!("{} ({state}; {}; {limit})", self.name, json!(self.scopes)) })
    }
}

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

    /// The key, if it is in use and has the scope.
    pub fn admit(rows: &Rows, id: ServiceKeyId, scope: Scope) -> Result<Self, Stop> {
        let in_use = rows.find::<Self>(id)?.filter(|key| key.revoked_at.is_none());
        let key = in_use
            .ok_or_else(|| Code::Unauthenticated.because("this key is unknown, or revoked"))?;
        if !key.scopes.contains(&scope) {
            return Err(Code::WrongScope
                .because(format!("this route takes a key with the scope {}", json!(scope)))
                .into());
        }
        Ok(key)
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

/// It keeps the time of the first revocation.
pub fn revoke(draft: &mut Draft<'_>, id: ServiceKeyId) -> Result<Facts<ServiceKeyId>, Stop> {
    let key = draft.get::<ServiceKey>(id)?;
    draft.put(&ServiceKey { revoked_at: key.revoked_at.or(Some(draft.now())), ..key });
    Ok(KEY_CHANGE.of(&id))
}

/// Counts a request that gives `gift` against the key's limits.
pub(crate) fn charge_for(draft: &mut Draft<'_>, id: ServiceKeyId, gift: &Gift) -> Result<(), Stop> {
    let (key, content) =
        (ServiceKey::admit(&draft.holdings.rows, id, Scope::Economy)?, draft.content());
    if gift.credits_cents != Cents::ZERO {
        return Err(no_credits().into());
    }
    // A game without a store has no price for diamonds.
    let worth =
        gift.price(&content.rules, &content.catalog)?.max(Cents::saturating(gift.diamonds.wide()));
    let (spread, now) = (draft.entry_id().0[0], draft.now());
    key.count_request(&mut draft.holdings.rows, spread, worth, now)
}

pub(crate) fn no_credits() -> Refusal {
    Code::WrongScope.because("credits are real money, so no key gives or takes them")
}

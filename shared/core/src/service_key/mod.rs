//! The keys of a studio's servers.

mod meter;

use std::collections::BTreeSet;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

pub use self::meter::Meter;
use crate::{
    draft::Draft,
    gift::Gift,
    ids::{PlayerId, ServiceKeyId, Sha256Hash},
    key::{Family, List, Position},
    kinds::KEY_CHANGE,
    ledger::{Asset, Facts},
    money::Cents,
    need::Stop,
    refusal::{Code, Refusal},
    row::{Row, Rows},
    time::Timestamp,
};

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

impl ServiceKey {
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

//! What heroes, gear, skills, runes and pets add up to.

use std::collections::BTreeMap;

use forja_core::content::CERTAIN;
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One that ends in `Bp` is in basis points. `docs/idle.md` says what each does.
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
pub enum Attribute {
    #[n(0)]
    Attack,
    #[n(1)]
    AttackBp,
    #[n(2)]
    Defence,
    #[n(3)]
    DefenceBp,
    #[n(4)]
    Health,
    #[n(5)]
    HealthBp,
    #[n(6)]
    AttackSpeedBp,
    #[n(7)]
    CriticalChanceBp,
    #[n(8)]
    CriticalDamageBp,
    #[n(9)]
    Penetration,
    #[n(10)]
    LifeStealBp,
    #[n(11)]
    DodgeBp,
    #[n(12)]
    BlockBp,
    #[n(13)]
    Regeneration,
    #[n(14)]
    Thorns,
    #[n(15)]
    ExperienceBp,
    #[n(16)]
    GoldFindBp,
    #[n(17)]
    DropChanceBp,
    #[n(18)]
    StrikeBp,
    #[n(19)]
    MaterialFindBp,
    #[n(20)]
    GemFindBp,
    #[n(21)]
    BoxFindBp,
    #[n(22)]
    HuntSpeedBp,
    #[n(23)]
    TaxCutBp,
    #[n(24)]
    ListingSlots,
}

impl Attribute {
    /// Items and affixes may also name attributes of the studio's own, which hunts ignore.
    pub fn named(name: &str) -> Option<Self> {
        Self::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name))
            .ok()
    }
}

/// Amounts by attribute.
#[derive(
    Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema,
)]
#[cbor(transparent)]
pub struct Stats(#[n(0)] pub BTreeMap<Attribute, u32>);

impl Stats {
    /// Wide, so that the few products that combat takes of them cannot overflow.
    pub fn get(&self, attribute: Attribute) -> u128 {
        self.0.get(&attribute).copied().unwrap_or(0).min(MAX_STAT).into()
    }

    pub fn add(&mut self, attribute: Attribute, amount: u64) {
        if amount > 0 {
            let total = self.0.entry(attribute).or_default();
            *total = amount.saturating_add((*total).into()).min(MAX_STAT.into()) as u32;
        }
    }

    pub fn add_all(&mut self, other: &Self, times: u32) {
        other.0.iter().for_each(|(attribute, amount)| {
            self.add(*attribute, u64::from(*amount) * u64::from(times))
        });
    }

    /// `amount`, raised by an attribute in basis points.
    pub fn raise(&self, amount: u128, by: Attribute) -> u128 {
        share(amount, u128::from(CERTAIN) + self.get(by))
    }
}

pub const MAX_STAT: u32 = 1_000_000;

/// Rounded down.
pub fn share(amount: u128, basis_points: u128) -> u128 {
    amount * basis_points / u128::from(CERTAIN)
}

//! The places where a player's goods are kept.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    item::{ItemCopy, ItemId},
    ledger::Asset,
    player::Player,
    refusal::{Code, Refusal},
    time::Timestamp,
};

/// The most copies that one request may name.
pub const MAX_NAMED: usize = 200;

/// Checks that a request names as many things as it may, and each of them once.
pub fn check_named<T: PartialEq + fmt::Display>(
    field: &str,
    ids: &[T],
    count: RangeInclusive<usize>,
) -> Result<(), Refusal> {
    if !count.contains(&ids.len()) {
        let (fewest, most) = count.into_inner();
        let wanted =
            if fewest == most { format!("exactly {most}") } else { format!("{fewest} to {most}") };
        return Err(Code::WrongCount
            .because(format!("{field}: name {wanted}, not {}", ids.len()))
            .having(ids.len()));
    }
    match ids.iter().enumerate().find(|(index, id)| ids[..*index].contains(id)) {
        Some((_, id)) => Err(Code::NamedTwice.because(format!("{field}: {id} is named twice"))),
        None => Ok(()),
    }
}

/// A container of copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
#[cbor(flat)]
pub enum Place {
    #[n(0)]
    Bag,
    /// A stash tab, counted from 1.
    #[n(1)]
    Tab(#[n(0)] u8),
}

impl Place {
    pub fn tab(self) -> Option<u8> {
        match self {
            Self::Bag => None,
            Self::Tab(tab) => Some(tab),
        }
    }

    pub fn stash_of(player: &Player) -> impl Iterator<Item = Self> + use<> {
        (1..=player.stash_tabs).map(Self::Tab)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bag => f.write_str("the bag"),
            Self::Tab(tab) => write!(f, "stash tab {tab}"),
        }
    }
}

/// The bag or one stash tab, in the order that the copies arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Container {
    #[n(0)]
    pub copies: Vec<ItemCopy>,
}

/// How many of each stacking item a player has. No count is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Pouch {
    #[n(0)]
    pub stacks: BTreeMap<ItemId, u64>,
    /// How many of those are bound to the player.
    #[cbor(n(1), skip_if = "crate::is_default")]
    pub bound: BTreeMap<ItemId, u64>,
}

impl Pouch {
    pub fn bound_of(&self, id: &ItemId) -> u64 {
        self.bound.get(id).copied().unwrap_or(0)
    }
}

/// Identifies a delivery in one player's mailbox. Ids sort by arrival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Encode, Decode)]
pub struct DeliveryId {
    /// The number of the entry that delivered it.
    #[n(0)]
    pub sequence: u64,
    #[n(1)]
    pub position: u16,
}

impl fmt::Display for DeliveryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.sequence, self.position)
    }
}

impl FromStr for DeliveryId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(sequence, position): (&str, &str)| {
            Some(Self { sequence: sequence.parse().ok()?, position: position.parse().ok()? })
        };
        text.split_once('-').and_then(parse).ok_or("not a delivery id")
    }
}

impl Serialize for DeliveryId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for DeliveryId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

/// A copy or a stack that arrived at a full bag or pouch. It never expires.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Delivery {
    #[n(0)]
    pub id: DeliveryId,
    #[n(1)]
    pub at: Timestamp,
    #[n(2)]
    pub goods: Asset,
    /// How many of a stack are bound.
    #[cbor(n(3), skip_if = "crate::is_default")]
    pub bound: u64,
}

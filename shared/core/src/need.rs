//! How a rule asks for what it has to read, and why it may reach no decision.

use std::collections::BTreeSet;

use crate::{
    ids::PlayerId,
    inventory::{DeliveryId, Place},
    key::Key,
    refusal::Refusal,
    time::Timestamp,
};

/// Something that a rule reads and that has to be fetched first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Container(Place),
    Pouch,
    Delivery(DeliveryId),
    Seeds,
    CatalogChunk(usize),
    CatalogIndex,
    /// A row that a mechanic has declared. [`Need::row`] names one.
    Row(Key),
    /// One in the player's own partition, by its sort key. [`Need::own`] names one.
    Own(String),
    Counterparty(PlayerId),
    CounterpartysPouch(PlayerId),
    Account(PlayerId),
    /// The content that was in force from one time until another, and is no older than this revision.
    ContentSince(u64, Timestamp, Timestamp),
    /// A catalog chunk of this earlier revision.
    PastChunk(u64, usize),
}

impl Need {
    pub const BAG: Self = Self::Container(Place::Bag);

    /// The row that meets this need of `player`'s, unless it is their own or the content's.
    pub fn key(&self, player: PlayerId) -> Option<Key> {
        match self {
            Self::Container(place) => Some(Key::container(player, *place)),
            Self::Pouch => Some(Key::pouch(player)),
            Self::Delivery(id) => Some(Key::delivery(player, *id)),
            Self::Row(key) => Some(key.clone()),
            Self::Own(sort) => Some(Key::of_player(player, sort)),
            Self::Counterparty(other) | Self::Account(other) => {
                (*other != player).then(|| Key::player(*other))
            }
            Self::CounterpartysPouch(other) => (*other != player).then(|| Key::pouch(*other)),
            Self::Seeds
            | Self::CatalogChunk(_)
            | Self::CatalogIndex
            | Self::ContentSince(..)
            | Self::PastChunk(..) => None,
        }
    }
}

/// Why a rule reached no decision.
#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    Refused(Refusal),
    /// Fetch these and run the rule again. This keeps rules free of I/O without loading a whole
    /// stash or catalog for every action.
    Needs(BTreeSet<Need>),
    /// An invariant does not hold, so nothing may be written.
    Broken(String),
}

impl Stop {
    /// Asks for all that is missing at once, rather than in a round trip each.
    pub fn unless_none(missing: impl Iterator<Item = Need>) -> Result<(), Self> {
        let missing: BTreeSet<_> = missing.collect();
        if missing.is_empty() { Ok(()) } else { Err(Self::Needs(missing)) }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Need> for Stop {
    fn from(need: Need) -> Self {
        Self::Needs([need].into())
    }
}

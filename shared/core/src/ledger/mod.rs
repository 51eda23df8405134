//! The ledger entry: one immutable record that is also the receipt and the proof of its action.

mod facts;

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

pub use self::facts::{AnyKind, Facts, Heading, Kind};
use crate::{
    ids::{CharacterId, EntryId, Fingerprint, PlayerId, ServiceKeyId, Sha256Hash},
    item::{ItemCopy, ItemId},
    money::{Cents, Currency, Money},
    parts::Extended,
    roll::RollRecord,
    time::Timestamp,
};

/// Who asked for an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Actor {
    #[n(0)]
    Player(#[n(0)] PlayerId),
    #[n(1)]
    Staff(#[n(0)] PlayerId),
    #[n(2)]
    System,
    /// A studio's server.
    #[n(3)]
    Service(#[n(0)] ServiceKeyId),
}

impl Actor {
    /// Part of every entry id, so these words never change.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Player(_) => "player",
            Self::Staff(_) => "staff",
            Self::System => "system",
            Self::Service(_) => "service",
        }
    }

    pub fn id(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) | Self::Staff(id) => Some(id),
            Self::System | Self::Service(_) => None,
        }
    }
}

/// One side of a movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
pub enum Account {
    /// The player whose entry this is.
    #[n(0)]
    Player,
    /// Where new value comes from.
    #[n(1)]
    Mint,
    /// Where spent and destroyed value goes.
    #[n(2)]
    Sink,
    /// Takes a copy and, in the same entry, gives it back changed.
    #[n(3)]
    Bench,
    /// The row that the entry names.
    #[n(4)]
    Escrow,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Asset {
    #[n(0)]
    Currency(#[n(0)] Currency, #[n(1)] u64),
    #[n(1)]
    Stack(#[n(0)] ItemId, #[n(1)] u64),
    /// The whole copy, so that the ledger accounts for its quality, affixes and gems too.
    #[n(2)]
    Copy(#[n(0)] ItemCopy),
    #[n(3)]
    Character(#[n(0)] Box<Character>),
}

/// A being that a player owns, such as a hero, with the copies that it wears.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Character {
    /// All of it but its id is its mechanic's.
    #[n(0)]
    pub sheet: Extended<Sheet>,
    #[n(1)]
    pub outfit: Outfit,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Sheet {
    #[n(0)]
    pub id: CharacterId,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Outfit {
    /// By the number of the place that each is worn in.
    #[n(0)]
    pub worn: BTreeMap<u8, ItemCopy>,
}

impl Character {
    pub fn id(&self) -> CharacterId {
        self.sheet.id
    }

    pub fn copies(&self) -> impl Iterator<Item = &ItemCopy> {
        self.outfit.worn.values()
    }
}

impl Asset {
    /// `None` for nothing, which makes no movement.
    pub fn credits(amount: Cents) -> Option<Self> {
        (amount != Cents::ZERO).then_some(Self::Currency(Currency::CreditsCents, amount.units()))
    }

    pub fn item_id(&self) -> Option<&ItemId> {
        match self {
            Self::Currency(..) | Self::Character(_) => None,
            Self::Stack(id, _) => Some(id),
            Self::Copy(copy) => Some(&copy.item_id),
        }
    }

    /// The copy that it is, or those that it wears.
    pub fn copies(&self) -> Vec<&ItemCopy> {
        match self {
            Self::Character(character) => character.copies().collect(),
            other => Vec::from_iter(other.as_copy()),
        }
    }

    pub fn as_copy(&self) -> Option<&ItemCopy> {
        match self {
            Self::Copy(copy) => Some(copy),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Movement {
    #[n(0)]
    pub from: Account,
    #[n(1)]
    pub to: Account,
    #[n(2)]
    pub asset: Asset,
    /// How many of a stack are bound. A copy says so itself.
    #[cbor(n(3), skip_if = "crate::is_default")]
    pub bound: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Entry {
    #[n(0)]
    pub id: EntryId,
    /// Shared by the entries of one commit: the id of the first.
    #[n(1)]
    pub transaction: EntryId,
    #[n(2)]
    pub player: PlayerId,
    /// 1, 2, 3... for each player, without gaps.
    #[n(3)]
    pub sequence: u64,
    #[n(4)]
    pub at: Timestamp,
    #[n(5)]
    pub actor: Actor,
    /// Tells a repeat of the request from another request under the same idempotency key.
    #[n(6)]
    pub request: Fingerprint,
    /// The content that the decision was made on.
    #[n(7)]
    pub content_version: Sha256Hash,
    #[n(8)]
    pub movements: Vec<Movement>,
    #[n(9)]
    pub facts: Facts,
    #[n(10)]
    pub roll: Option<RollRecord>,
    /// What is to be done after the commit. None of it is value, so it may come late.
    #[n(11)]
    pub events: Vec<Facts>,
}

impl Entry {
    pub fn received(&self) -> impl Iterator<Item = &Asset> {
        let inward = self.movements.iter().filter(|movement| movement.to == Account::Player);
        inward.map(|movement| &movement.asset)
    }

    /// Whether all that it moved of the player's is these credits, out and back.
    pub fn moved_only_credits(&self, out: Cents, back: Cents) -> bool {
        self.given_up().eq(&Asset::credits(out)) && self.received().eq(&Asset::credits(back))
    }

    /// The other party of a trade has an entry that repeats the first one's facts.
    pub fn is_the_first_of_its_commit(&self) -> bool {
        self.id == self.transaction
    }

    pub fn copies_moved(&self, from: Account, to: Account) -> impl Iterator<Item = &ItemCopy> {
        let between = self
            .movements
            .iter()
            .filter(move |movement| (movement.from, movement.to) == (from, to));
        between.filter_map(|movement| movement.asset.as_copy())
    }

    pub fn given_up(&self) -> impl Iterator<Item = &Asset> {
        let outward = self.movements.iter().filter(|movement| movement.from == Account::Player);
        outward.map(|movement| &movement.asset)
    }
}

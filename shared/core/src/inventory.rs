//! The places where a player's goods are kept.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    draft::Need,
    idle::{camp::Camp, hero::Gear},
    ids::{HeroId, PlayerId},
    item::{ItemCopy, ItemId},
    ledger::Asset,
    market::Trade,
    player::Player,
    refusal::{Code, Refusal},
    slot::SlotRows,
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

/// As much of what a player owns as has been loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    pub player: Player,
    pub containers: BTreeMap<Place, Container>,
    pub pouch: Option<Pouch>,
    /// `None` is a delivery that was looked for and is not there.
    pub mailbox: BTreeMap<DeliveryId, Option<Delivery>>,
    pub camp: Option<Camp>,
    pub gear: BTreeMap<HeroId, Gear>,
    pub trade: Trade,
    pub slot: SlotRows,
    /// The other accounts that a staff act is checked against.
    pub accounts: BTreeMap<PlayerId, Player>,
}

impl Holdings {
    pub fn of(player: Player) -> Self {
        Self {
            player,
            containers: BTreeMap::new(),
            pouch: None,
            mailbox: BTreeMap::new(),
            camp: None,
            gear: BTreeMap::new(),
            trade: Trade::default(),
            slot: SlotRows::default(),
            accounts: BTreeMap::new(),
        }
    }

    pub(crate) fn account(&self, id: PlayerId) -> Result<&Player, Need> {
        if id == self.player.id {
            Ok(&self.player)
        } else {
            self.accounts.get(&id).ok_or(Need::Account(id))
        }
    }

    pub(crate) fn account_mut(&mut self, id: PlayerId) -> Result<&mut Player, Need> {
        if id == self.player.id {
            Ok(&mut self.player)
        } else {
            self.accounts.get_mut(&id).ok_or(Need::Account(id))
        }
    }

    /// For holdings that are kept whole in memory, where what a rule still needs has no row. Says
    /// whether `need` is something of the player's own.
    pub fn assume_empty(&mut self, need: Need) -> bool {
        match need {
            Need::Container(place) => drop(self.containers.insert(place, Container::default())),
            Need::Pouch => self.pouch = Some(Pouch::default()),
            Need::Delivery(id) => drop(self.mailbox.insert(id, None)),
            Need::Camp => self.camp = Some(Camp::default()),
            Need::Gear(hero) => drop(self.gear.insert(hero, Gear::default())),
            _ => return false,
        }
        true
    }

    /// The oldest revision of the content that knows all these goods.
    pub fn content_revision(&self) -> u64 {
        let listed = self.trade.listings.values().flatten().map(|listing| listing.content_revision);
        let wanted = self.trade.buy_orders.values().flatten().map(|order| order.content_revision);
        let rented = self.trade.rentals.values().flatten().map(|rental| rental.content_revision);
        listed.chain(wanted).chain(rented).fold(self.player.content_revision, u64::max)
    }

    pub fn copies(&self) -> impl Iterator<Item = &ItemCopy> {
        self.containers
            .values()
            .flat_map(|container| &container.copies)
            .chain(self.gear.values().flat_map(|gear| gear.worn.values()))
    }

    pub fn copies_in(&self, place: Place) -> &[ItemCopy] {
        self.containers.get(&place).map_or(&[], |container| &container.copies)
    }

    pub fn deliveries(&self) -> impl Iterator<Item = &Delivery> {
        self.mailbox.values().flatten()
    }
}

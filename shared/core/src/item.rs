//! The vocabulary of items, and the copy that a player owns.

use std::{fmt, str::FromStr};

use minicbor::{Decode, Encode};
use serde::{Deserialize, Deserializer, Serialize, de};
use utoipa::ToSchema;

use crate::{
    ids::{CopyId, Sha256Hash},
    slug::{Slug, open_vocabulary},
    text,
};

/// The id of a catalog item: up to 64 characters. A JSON integer is read as its digits.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize, ToSchema,
)]
#[cbor(transparent)]
pub struct ItemId(#[n(0)] String);

impl ItemId {
    /// The name itself, or as much of a long one as fits before a piece of its hash.
    pub fn from_name(name: &str) -> Self {
        name.parse().unwrap_or_else(|_| {
            Self(format!(
                "{}~{}",
                String::from_iter(name.chars().take(47)),
                &Sha256Hash::of(name).to_string()[..16]
            ))
        })
    }

    /// For the text of an id that has been stored, which need not be checked again.
    pub(crate) fn stored_as(id: &str) -> Self {
        Self(id.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ItemId {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        text::line(id, 64).map(Self)
    }
}

impl fmt::Display for ItemId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for ItemId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_integer(deserializer)
    }
}

pub fn text_or_integer<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err = String>,
{
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "must be text or a whole number")]
    enum Written {
        Text(String),
        Integer(u64),
    }
    match Written::deserialize(deserializer)? {
        Written::Text(text) => text.parse(),
        Written::Integer(number) => number.to_string().parse(),
    }
    .map_err(de::Error::custom)
}

/// An enum that is stored by number, written in camelCase and read in any letter case.
macro_rules! vocabulary {
    ($(#[$doc:meta])* $name:ident { $($number:literal $variant:ident,)* } $(or $by_number:path)?) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode, Serialize,
            ToSchema,
        )]
        #[cbor(index_only)]
        #[serde(rename_all = "camelCase")]
        pub enum $name { $(#[n($number)] $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.serialize(f)
            }
        }

        impl FromStr for $name {
            type Err = String;

            fn from_str(written: &str) -> Result<Self, String> {
                let word = text::keyword(written);
                let mut all = Self::ALL.iter().copied();
                all.find(|known| known.to_string().eq_ignore_ascii_case(&word))
                    $(.or_else(|| written.parse().ok().and_then($by_number)))?
                    .ok_or_else(|| {
                        let known: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
                        format!("{} is not one of {}", text::quoted(written), known.join(", "))
                    })
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                text_or_integer(deserializer)
            }
        }
    };
}

vocabulary!(ItemKind {
    0 Equipment,
    1 Collectible,
    2 Gemstone,
    3 Material,
    4 LootBox,
});

impl ItemKind {
    /// Stacking items are counted in the pouch; the others are owned as copies.
    pub fn stacks(self) -> bool {
        matches!(self, Self::Gemstone | Self::Material | Self::LootBox)
    }
}

open_vocabulary!(ItemType {
    0 MainHand = "mainHand",
    1 OffHand = "offHand",
    2 Helmet = "helmet",
    3 Armor = "armor",
    4 Gloves = "gloves",
    5 Boots = "boots",
    6 Necklace = "necklace",
    7 Earrings = "earrings",
    8 Ring = "ring",
    9 Bracelet = "bracelet",
    10 Pants = "pants",
    11 Cape = "cape",
    12 Wing = "wing",
    13 Promotion = "promotion",
    14 GodStone = "godStone",
});

impl ItemType {
    /// The 13 types that synthesis draws from, in the order of the draw.
    pub const ORDINARY: &[Self] = Self::BUILT_IN.split_at(13).0;

    pub fn is_ordinary(self) -> bool {
        !matches!(self, Self::Promotion | Self::GodStone)
    }
}

open_vocabulary!(Vocation {
    0 Warrior = "warrior",
    1 Archer = "archer",
    2 Mage = "mage",
    3 Priest = "priest",
    4 Rogue = "rogue",
    5 Necromancer = "necromancer",
});

/// A built-in word in any letter case, or else what may be a studio's id. Publishing checks that it is one.
fn word_or_id<T: Copy + fmt::Display>(
    written: &str,
    built_in: &[T],
    own: fn(Slug) -> T,
) -> Result<T, String> {
    let word = text::keyword(written);
    match built_in.iter().find(|known| known.to_string().eq_ignore_ascii_case(&word)) {
        Some(known) => Ok(*known),
        None => written.parse().or_else(|problem| word.parse().or(Err(problem))).map(own),
    }
}

impl FromStr for ItemType {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        word_or_id(written, Self::BUILT_IN, Self::Own)
    }
}

impl FromStr for Vocation {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        word_or_id(written, Self::BUILT_IN, Self::Own)
    }
}

impl<'de> Deserialize<'de> for ItemType {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_integer(deserializer)
    }
}

impl<'de> Deserialize<'de> for Vocation {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        text_or_integer(deserializer)
    }
}

vocabulary!(
    /// A request may also give a quality as its rank, 0 to 10.
    Quality {
        0 Common,
        1 Uncommon,
        2 Rare,
        3 Legendary,
        4 Immortal,
        5 Arcane,
        6 Beyond,
        7 Celestial,
        8 Divine,
        9 Cosmic,
        10 Rainbow,
    } or Quality::from_rank
);

impl Quality {
    pub fn from_rank(rank: usize) -> Option<Self> {
        Self::ALL.get(rank).copied()
    }

    pub fn rank(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::from_rank(self.rank() + 1)
    }
}

/// Quality x 10 + sub-level: 0 (common +0) to 109 (rainbow +9).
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
#[cbor(transparent)]
#[serde(try_from = "u64")]
pub struct QualityIndex(#[n(0)] u8);

impl QualityIndex {
    const MAX: u8 = 109;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::MAX).map(Self)
    }

    pub fn quality(self) -> Quality {
        Quality::from_rank(usize::from(self.0 / 10)).unwrap_or(Quality::Rainbow)
    }

    pub fn sub_level(self) -> u8 {
        self.0 % 10
    }

    pub fn next(self) -> Option<Self> {
        (self.0 < Self::MAX).then(|| Self(self.0 + 1))
    }
}

impl From<Quality> for QualityIndex {
    fn from(quality: Quality) -> Self {
        Self(quality as u8 * 10)
    }
}

impl TryFrom<u64> for QualityIndex {
    type Error = String;

    fn try_from(index: u64) -> Result<Self, String> {
        let index = u8::try_from(index).ok().filter(|index| *index <= Self::MAX);
        index.map(Self).ok_or_else(|| format!("must be from 0 to {}", Self::MAX))
    }
}

impl fmt::Display for QualityIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} +{}", self.quality(), self.sub_level())
    }
}

/// A bonus on one copy: a modifier from the content, and its strength.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    #[n(0)]
    pub id: String,
    #[n(1)]
    pub value: u32,
}

/// One owned instance of a catalog item.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct ItemCopy {
    #[n(0)]
    pub id: CopyId,
    #[n(1)]
    pub item_id: ItemId,
    #[n(2)]
    pub quality_index: QualityIndex,
    #[n(3)]
    pub affixes: Vec<Affix>,
    #[n(4)]
    pub gems: Vec<ItemId>,
    #[n(5)]
    pub locked: bool,
    /// For good, whatever the catalog says of its item.
    #[cbor(n(6), skip_if = "crate::is_default")]
    pub bound: bool,
    /// Those of its gems that are bound. They bind it for as long as it holds them.
    #[cbor(n(7), skip_if = "crate::is_default")]
    pub bound_gems: Vec<ItemId>,
}

impl ItemCopy {
    pub fn quality(&self) -> Quality {
        self.quality_index.quality()
    }

    /// What the copy counts as for display and combat: each gem adds a quality, up to legendary.
    pub fn effective_quality(&self) -> Quality {
        let raised = (self.quality().rank() + self.gems.len()).min(Quality::Legendary.rank());
        Quality::ALL[raised].max(self.quality())
    }

    /// The catalog name, with the sub-level when there is one: `Espada [3]`.
    pub fn display_name(&self, catalog_name: &str) -> String {
        match self.quality_index.sub_level() {
            0 => catalog_name.to_owned(),
            level => format!("{catalog_name} [{level}]"),
        }
    }
}

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Metadata;
use crate::{
    item::{ItemId, ItemKind, ItemType, Quality, Vocation},
    money::{Cents, Gold},
    slug::Slug,
    text,
};

pub const MAX_NAME_CHARS: usize = 128;
const MAX_VALUE: Cents = Cents::new(1_000_000_000);
const MAX_ATTRIBUTES: usize = 12;
const MAX_ATTRIBUTE_CHARS: usize = 32;

/// An item as the operator defines it. It can be retired, never deleted.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CatalogItem {
    #[n(0)]
    pub id: ItemId,
    #[n(1)]
    pub name: String,
    /// `collectible` when left out, or `equipment` if there is a `type`.
    #[n(2)]
    #[serde(default = "collectible")]
    pub kind: ItemKind,
    /// At most R$10,000,000.00.
    #[n(3)]
    pub value_cents: Cents,
    /// `common` when left out.
    #[n(4)]
    #[serde(default = "common")]
    pub quality: Quality,
    /// Whether it is offered as an upgrade target.
    #[n(5)]
    #[serde(default)]
    pub is_upgradable: bool,
    /// A retired item can no longer be found, granted or won. Its copies stay.
    #[n(6)]
    #[serde(default)]
    pub retired: bool,
    /// One gold for each centavo when left out.
    #[n(7)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value_gold: Option<Gold>,
    #[n(8)]
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub item_type: Option<ItemType>,
    #[n(9)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vocation: Option<Vocation>,
    /// Base attributes of equipment, or what a gemstone adds.
    #[n(10)]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub attributes: BTreeMap<String, u32>,
    /// `false` makes every copy bound: it cannot be listed, staked, put in a buy order or sold on a
    /// hero. `true` when left out.
    #[n(11)]
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tradable: Option<bool>,
    /// Retired only because a file or a rollback lacked it, so a price list that names it brings it back.
    #[cbor(n(12), skip_if = "crate::is_default")]
    #[serde(skip)]
    pub left_out: bool,
    /// The id of one in `rules.rarities`.
    #[n(13)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rarity: Option<Slug>,
    /// By language, such as `en`.
    #[cbor(n(14), skip_if = "crate::is_default")]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub names: BTreeMap<Slug, String>,
    /// An https URL, or a path that begins with `/`.
    #[n(15)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    #[cbor(n(16), skip_if = "crate::is_default")]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<String>,
    #[n(17)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metadata: Option<Metadata>,
}

fn collectible() -> ItemKind {
    ItemKind::Collectible
}

fn common() -> Quality {
    Quality::Common
}

impl CatalogItem {
    pub fn collectible(id: ItemId, name: String, value_cents: Cents) -> Self {
        Self {
            id,
            name,
            kind: collectible(),
            value_cents,
            quality: common(),
            is_upgradable: false,
            retired: false,
            value_gold: None,
            item_type: None,
            vocation: None,
            attributes: BTreeMap::new(),
            tradable: None,
            left_out: false,
            rarity: None,
            names: BTreeMap::new(),
            image: None,
            tags: Vec::new(),
            metadata: None,
        }
    }

    pub fn is_tradable(&self) -> bool {
        self.tradable != Some(false)
    }

    pub(crate) fn leave_out(&mut self) {
        self.left_out |= !self.retired;
        self.retired = true;
    }

    pub fn gold(&self) -> Gold {
        self.value_gold.unwrap_or(Gold::saturating(self.value_cents.wide()))
    }

    pub fn is_ordinary_equipment(&self) -> bool {
        self.item_type.is_some_and(ItemType::is_ordinary)
    }

    pub fn is_god_stone(&self) -> bool {
        self.item_type == Some(ItemType::GodStone)
    }

    /// Boxes are earned, Promotions bought and God Stones found: none may be won in an upgrade.
    pub fn may_be_upgrade_target(&self) -> bool {
        self.kind != ItemKind::LootBox && self.item_type.is_none_or(ItemType::is_ordinary)
    }

    /// The item tidied for publishing, or the field that is wrong and why.
    pub fn checked(mut self) -> Result<Self, (&'static str, String)> {
        self.name = text::line(&self.name, MAX_NAME_CHARS).map_err(|problem| ("name", problem))?;
        if self.item_type.is_some() && self.kind == ItemKind::Collectible {
            self.kind = ItemKind::Equipment;
        }
        self.tidy_presentation()?;
        self.tradable = self.tradable.filter(|tradable| !tradable);
        self.attributes =
            self.attributes.into_iter().map(|(name, amount)| (text::tidy(&name), amount)).collect();
        let is_equipment = self.kind == ItemKind::Equipment;
        let bad_name = |name: &String| text::line(name, MAX_ATTRIBUTE_CHARS).as_ref() != Ok(name);
        let (field, problem) = if self.value_cents > MAX_VALUE {
            ("valueCents", format!("must be at most {MAX_VALUE}"))
        } else if self.is_upgradable && self.value_cents == Cents::ZERO {
            ("valueCents", "must be more than zero for an upgrade target".to_owned())
        } else if is_equipment != self.item_type.is_some() {
            ("type", "equipment needs a type, and nothing else has one".to_owned())
        } else if !is_equipment && self.vocation.is_some() {
            ("vocation", "only equipment has a vocation".to_owned())
        } else if self.is_upgradable && !self.may_be_upgrade_target() {
            ("isUpgradable", "boxes, God Stones and Promotions are never targets".to_owned())
        } else if self.attributes.len() > MAX_ATTRIBUTES || self.attributes.keys().any(bad_name) {
            let names = format!("names of 1 to {MAX_ATTRIBUTE_CHARS} characters");
            ("attributes", format!("at most {MAX_ATTRIBUTES}, with {names}"))
        } else {
            return Ok(self);
        };
        Err((field, problem))
    }
}

//! Currency, time or items that are given out of nothing.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::CatalogItem,
    item::{Affix, ItemId, QualityIndex},
    money::{Cents, Diamonds, Gold},
};

pub const MAX_DAYS: u32 = 3650;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Gift {
    pub gold: Gold,
    pub diamonds: Diamonds,
    pub credits_cents: Cents,
    pub premium_days: u32,
    pub merchant_pass_days: u32,
    /// At most 50 copies and 25 stacks.
    pub items: Vec<GiftItem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GiftItem {
    pub item_id: ItemId,
    /// 1 when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quantity: Option<u64>,
    /// The catalog's quality when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub quality_index: Option<QualityIndex>,
    /// For equipment: affixes within what its quality could have rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub affixes: Vec<Affix>,
    /// `false` gives them bound, whatever the catalog says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tradable: Option<bool>,
}

impl GiftItem {
    pub(crate) fn quantity(&self) -> u64 {
        self.quantity.unwrap_or(1)
    }

    pub(crate) fn quality_index(&self, item: &CatalogItem) -> QualityIndex {
        self.quality_index.unwrap_or(item.quality.into())
    }
}

//! Currency, time or items that are given out of nothing.

use std::collections::BTreeMap;

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::CatalogItem,
    item::{Affix, ItemId, QualityIndex},
    money::{Cents, Currency, Diamonds, Gold, MAX_AMOUNT, Money},
    slug::Slug,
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
    /// The studio's own, by id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub currencies: BTreeMap<Slug, u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GiftItem {
    #[n(0)]
    pub item_id: ItemId,
    /// 1 when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[n(1)]
    pub quantity: Option<u64>,
    /// The catalog's quality when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[n(2)]
    pub quality_index: Option<QualityIndex>,
    /// For equipment: affixes within what its quality could have rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[n(3)]
    pub affixes: Vec<Affix>,
    /// `false` gives them bound, whatever the catalog says.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[n(4)]
    pub tradable: Option<bool>,
}

impl GiftItem {
    pub fn plain(item_id: ItemId, quantity: u64) -> Self {
        Self {
            item_id,
            quantity: Some(quantity),
            quality_index: None,
            affixes: Vec::new(),
            tradable: None,
        }
    }

    pub fn names_only_a_quantity(&self) -> bool {
        self.quality_index.is_none() && self.tradable.is_none() && self.affixes.is_empty()
    }

    pub fn quantity(&self) -> u64 {
        self.quantity.unwrap_or(1)
    }

    pub fn quality_index(&self, item: &CatalogItem) -> QualityIndex {
        self.quality_index.unwrap_or(item.quality.into())
    }
}

impl Gift {
    /// Each currency of which it has any.
    pub fn amounts(&self) -> impl Iterator<Item = (Currency, u64)> {
        let built_in = [
            (Currency::Gold, self.gold.units()),
            (Currency::Diamonds, self.diamonds.units()),
            (Currency::CreditsCents, self.credits_cents.units()),
        ];
        let own = self.currencies.iter().map(|(id, units)| (Currency::Own(*id), *units));
        built_in.into_iter().chain(own).filter(|(_, units)| *units > 0)
    }

    /// It stops at the largest amount.
    pub fn add_currency(&mut self, currency: Currency, units: u64) {
        let held = self.amounts().find(|(held, _)| *held == currency).map_or(0, |(_, held)| held);
        let sum = u128::from(held) + u128::from(units);
        match currency {
            Currency::Gold => self.gold = Gold::saturating(sum),
            Currency::Diamonds => self.diamonds = Diamonds::saturating(sum),
            Currency::CreditsCents => self.credits_cents = Cents::saturating(sum),
            Currency::Own(id) => {
                *self.currencies.entry(id).or_default() = sum.min(MAX_AMOUNT.into()) as u64
            }
        }
    }

    /// It joins a line that differs only in quantity.
    pub fn add_item(&mut self, line: GiftItem) {
        match self
            .items
            .iter_mut()
            .find(|held| **held == GiftItem { quantity: held.quantity, ..line.clone() })
        {
            Some(held) => held.quantity = Some(held.quantity().saturating_add(line.quantity())),
            None => self.items.push(line),
        }
    }
}

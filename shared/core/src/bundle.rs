//! Currencies and items together, as a transaction or an exchange names them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::CatalogItem,
    gift::{Gift, GiftItem},
    money::Currency,
    refusal::{Refusal, within},
    slug::Slug,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Bundle {
    /// By id: `gold`, `diamonds`, `credits` or one of the studio's own.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub currencies: BTreeMap<Slug, u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<GiftItem>,
}

impl Bundle {
    pub fn is_empty(&self) -> bool {
        self.currencies.is_empty() && self.items.is_empty()
    }

    pub fn has_credits(&self) -> bool {
        self.currencies.keys().any(|id| Currency::named(*id) == Currency::CreditsCents)
    }

    /// `field` is where it is in the request.
    pub fn check_amounts(&self, field: &str, most: u64) -> Result<(), Refusal> {
        for (id, units) in &self.currencies {
            within(&format!("{field}.currencies.{id}"), *units, 1..=most)?;
        }
        Ok(())
    }

    /// For one that is to be taken, where a quality or a binding would be ignored.
    pub fn check_names_only_quantities(&self, field: &str) -> Result<(), Refusal> {
        match self.items.iter().position(|line| !line.names_only_a_quantity()) {
            Some(index) => Err(Refusal::invalid(
                &format!("{field}.items[{index}]"),
                "what is taken has only an itemId and a quantity",
            )),
            None => Ok(()),
        }
    }

    pub fn add_to(&self, gift: &mut Gift, times: u64) {
        for (id, units) in &self.currencies {
            gift.add_currency(Currency::named(*id), units.saturating_mul(times));
        }
        for line in &self.items {
            gift.add_item(GiftItem {
                quantity: Some(line.quantity().saturating_mul(times)),
                ..line.clone()
            });
        }
    }

    pub fn times(&self, times: u64) -> Gift {
        let mut gift = Gift::default();
        self.add_to(&mut gift, times);
        gift
    }
}

/// A currency or an item, in any amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods<'a> {
    Currency(Currency),
    Item(&'a CatalogItem),
}

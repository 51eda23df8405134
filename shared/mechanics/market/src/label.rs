//! What goods on the market are found by.

use forja_core::{
    catalog::CatalogItem,
    item::{ItemCopy, ItemId, ItemType, Quality, Vocation},
};
use mechanic_idle::{content::IdleContent, hero::Hero};
use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

/// What the goods are found by, as they were when listed.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    #[n(0)]
    pub item_id: ItemId,
    #[n(1)]
    pub name: String,
    #[n(2)]
    pub quality: Quality,
    #[n(3)]
    pub vocation: Option<Vocation>,
    #[n(4)]
    #[serde(rename = "type")]
    pub item_type: Option<ItemType>,
    #[n(5)]
    pub quantity: u64,
    /// Set for a hero, and only for one.
    #[n(6)]
    pub level: Option<u32>,
}

pub fn heroes_item_id(vocation: Vocation) -> ItemId {
    ItemId::from_name(&format!("hero:{vocation}"))
}

impl Label {
    pub fn of(item: &CatalogItem) -> Self {
        let (item_id, name) = (item.id.clone(), item.name.clone());
        Self {
            item_id,
            name,
            quality: item.quality,
            vocation: item.vocation,
            item_type: item.item_type,
            quantity: 1,
            level: None,
        }
    }

    pub fn of_copy(item: &CatalogItem, copy: &ItemCopy) -> Self {
        Self { name: copy.display_name(&item.name), quality: copy.quality(), ..Self::of(item) }
    }

    /// Heroes have no catalog item, so their prices are kept under `hero:` and the vocation.
    pub(crate) fn of_hero(hero: &Hero, rules: &IdleContent) -> Self {
        Self {
            item_id: heroes_item_id(hero.vocation),
            name: hero.name.clone(),
            quality: Quality::Common,
            vocation: Some(hero.vocation),
            item_type: None,
            quantity: 1,
            level: Some(hero.level(rules)),
        }
    }

    pub fn description(&self) -> String {
        match self.quantity {
            1 => self.name.clone(),
            quantity => format!("{quantity} x {}", self.name),
        }
    }
}

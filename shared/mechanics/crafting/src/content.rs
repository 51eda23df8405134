//! The benches' numbers and tables, as published content.

use std::collections::BTreeMap;

use forja_core::{
    content::{CERTAIN, Edition, MAX_WEIGHT, Numbers, Problems, Section},
    item::{ItemId, ItemType},
    money::Diamonds,
    refusal::particulars::FieldRule,
    warning::Warning,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::profitable;

const MAX_BASES_OF_A_TYPE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CraftingContent {
    pub crafting: CraftingRules,
    /// For each of the 13 ordinary types, the bases that synthesis draws from.
    pub synthesis: BTreeMap<ItemType, Vec<SynthesisBase>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CraftingRules {
    /// Basis points that a God Stone adds to a fusion.
    pub god_stone_bonus: u32,
    pub gem_recovery_diamonds: Diamonds,
    pub promotion_diamonds: Diamonds,
    /// What buying a Promotion gives.
    pub promotion_item_id: ItemId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SynthesisBase {
    pub item_id: ItemId,
    pub weight: u32,
}

impl Section for CraftingContent {
    fn check(&self, edition: &Edition, found: &mut Problems) {
        let Self { crafting, synthesis } = self;
        if edition.rules.qualities.is_empty() {
            found.add_by(FieldRule::Required, "qualities", "crafting needs all 11");
        }
        if let Some(own) = synthesis.keys().find(|item_type| matches!(item_type, ItemType::Own(_)))
        {
            found.add("synthesis", format!("it draws only the built-in types, and not {own}"));
        }
        found.within("crafting.godStoneBonus", crafting.god_stone_bonus, 0..=CERTAIN);
        check_item(
            edition,
            "crafting.promotionItemId",
            &crafting.promotion_item_id,
            ItemType::Promotion,
            found,
        );
        for item_type in ItemType::BUILT_IN {
            let path = format!("synthesis.{item_type}");
            let bases = synthesis.get(item_type).map_or(&[][..], Vec::as_slice);
            let allowed = if item_type.is_ordinary() { 1..=MAX_BASES_OF_A_TYPE } else { 0..=0 };
            found.within(&format!("the number of bases in {path}"), bases.len(), allowed);
            for (index, base) in bases.iter().enumerate() {
                found.within(&format!("{path}[{index}].weight"), base.weight, 1..=MAX_WEIGHT);
                check_item(
                    edition,
                    &format!("{path}[{index}].itemId"),
                    &base.item_id,
                    *item_type,
                    found,
                );
            }
        }
    }

    fn warnings(&self, edition: &Edition) -> Vec<Warning> {
        profitable::find(edition)
    }

    fn numbers(&self) -> Numbers {
        Numbers {
            pays: &[("crafting", "godStoneBonus"), ("qualities", "fusionChance")],
            costs: &[("crafting", "gemRecoveryDiamonds"), ("crafting", "promotionDiamonds")],
            without_ids: &["crafting"],
            owners_only: &[],
        }
    }
}

fn check_item(edition: &Edition, path: &str, id: &ItemId, wanted: ItemType, found: &mut Problems) {
    if found.in_use(path, id, edition).is_some_and(|item| item.item_type != Some(wanted)) {
        found.add(path, format!("{id} is not of type {wanted}"));
    }
}

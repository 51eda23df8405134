//! Drawing a new piece of equipment: its type, its base, then its affixes.

use std::collections::BTreeMap;

use forja_core::{
    content::Rules,
    item::{Affix, ItemId, ItemType, Quality},
    roll::Draws,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::content::{CraftingContent, SynthesisBase};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct AffixOdds {
    pub id: String,
    pub weight: u32,
    pub min: u32,
    pub max: u32,
}

/// All that the draw depends on. A quote shows it, the draw uses it and the proof repeats it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ForgeOdds {
    pub bases: BTreeMap<ItemType, Vec<SynthesisBase>>,
    pub affix_count: usize,
    pub affixes: Vec<AffixOdds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Forged {
    #[n(0)]
    #[serde(rename = "type")]
    pub item_type: ItemType,
    #[n(1)]
    pub item_id: ItemId,
    #[n(2)]
    pub affixes: Vec<Affix>,
}

// The draws give `None` for odds that validation would refuse, which an edited proof can hold.
impl ForgeOdds {
    pub fn at(quality: Quality, rules: &Rules) -> Self {
        let affixes = rules.affixes_in_use().map(|(id, modifier)| {
            let (min, max) = modifier.range(quality).into_inner();
            AffixOdds { id: id.clone(), weight: modifier.weight, min, max }
        });
        Self {
            bases: rules.section::<CraftingContent>().synthesis.clone(),
            affix_count: rules.quality(quality).affix_count,
            affixes: affixes.collect(),
        }
    }

    pub fn draw(&self, dice: &mut impl Draws) -> Option<Forged> {
        let (item_type, item_id) = self.draw_base(dice)?;
        Some(Forged { item_type, item_id: item_id.clone(), affixes: self.draw_affixes(dice)? })
    }

    pub fn draw_base(&self, dice: &mut impl Draws) -> Option<(ItemType, &ItemId)> {
        let item_type = ItemType::ORDINARY[dice.below(ItemType::ORDINARY.len() as u64) as usize];
        let bases = self.bases.get(&item_type)?;
        Some((item_type, &bases[dice.pick(bases.iter().map(|base| base.weight.into()))?].item_id))
    }

    /// Each affix is a modifier that has not come up yet, and then its value.
    pub fn draw_affixes(&self, dice: &mut impl Draws) -> Option<Vec<Affix>> {
        let mut left: Vec<_> = self.affixes.iter().collect();
        let draw_one = |_| {
            let odds = left.remove(dice.pick(left.iter().map(|odds| odds.weight.into()))?);
            let values = u64::from(odds.max.checked_sub(odds.min)?) + 1;
            Some(Affix { id: odds.id.clone(), value: odds.min + dice.below(values) as u32 })
        };
        (0..self.affix_count).map(draw_one).collect()
    }

    /// Each base with its exact chance, as a numerator and a denominator.
    pub fn base_chances(&self) -> impl Iterator<Item = (&ItemId, u64, u64)> {
        self.bases.values().flat_map(|bases| {
            let total: u64 = bases.iter().map(|base| u64::from(base.weight)).sum();
            let out_of = total * ItemType::ORDINARY.len() as u64;
            bases.iter().map(move |base| (&base.item_id, base.weight.into(), out_of))
        })
    }
}

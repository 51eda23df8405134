//! A hero, and what it wears.

use std::collections::BTreeMap;

use forja_core::{
    content::{CERTAIN, Content},
    draft::Draft,
    item::{ItemCopy, ItemType, Vocation},
    ledger::Asset,
    need::{Need, Stop},
    own_row::OwnRow,
    parts::Opaque,
};
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::stats::{Attribute, Stats, share};
use crate::content::IdleContent;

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
#[cbor(index_only)]
#[serde(rename_all = "camelCase")]
#[schema(as = GearSlot)]
pub enum Slot {
    #[n(0)]
    Necklace,
    #[n(1)]
    Helmet,
    #[n(2)]
    Back,
    #[n(3)]
    MainHand,
    #[n(4)]
    Armor,
    #[n(5)]
    OffHand,
    #[n(6)]
    Ring1,
    #[n(7)]
    Ring2,
    #[n(8)]
    Pants,
    #[n(9)]
    Bracelet,
    #[n(10)]
    Boots,
    #[n(11)]
    Promotion,
}

impl Slot {
    pub fn all_for(item_type: ItemType) -> &'static [Self] {
        match item_type {
            ItemType::MainHand => &[Self::MainHand],
            ItemType::OffHand => &[Self::OffHand],
            ItemType::Helmet => &[Self::Helmet],
            ItemType::Armor => &[Self::Armor],
            ItemType::Gloves | ItemType::Bracelet => &[Self::Bracelet],
            ItemType::Boots => &[Self::Boots],
            ItemType::Necklace | ItemType::Earrings => &[Self::Necklace],
            ItemType::Ring => &[Self::Ring1, Self::Ring2],
            ItemType::Pants => &[Self::Pants],
            ItemType::Cape | ItemType::Wing => &[Self::Back],
            ItemType::Promotion => &[Self::Promotion],
            ItemType::GodStone | ItemType::Own(_) => &[],
        }
    }

    /// What goes in a hand has to be of the hero's own vocation. Anyone wears the rest.
    pub fn is_a_hand(self) -> bool {
        matches!(self, Self::MainHand | Self::OffHand)
    }
}

/// In a row apart from its hero, so that a claim need not read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct Gear {
    #[n(0)]
    pub worn: BTreeMap<Slot, ItemCopy>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Hero {
    #[n(0)]
    pub id: HeroId,
    #[n(1)]
    pub vocation: Vocation,
    #[n(2)]
    pub name: String,
    #[n(3)]
    pub xp: u64,
    /// Ranks, by the skill's id.
    #[n(4)]
    pub skills: BTreeMap<String, u32>,
}

impl Hero {
    pub fn level(&self, rules: &IdleContent) -> u32 {
        rules.idle.level_at(self.xp)
    }

    /// One for each level after the first. A skill that is no longer published gives its back.
    pub fn skill_points(&self, rules: &IdleContent) -> u32 {
        let spent = self
            .skills
            .iter()
            .filter_map(|(id, rank)| Some(rules.skills.get(id)?.max_rank.min(*rank)));
        (self.level(rules) - 1).saturating_sub(spent.sum())
    }

    /// From its vocation, level, skills and gear.
    pub fn stats(&self, gear: &Gear, content: &Content) -> Result<Stats, Stop> {
        Ok(self.stats_wearing(&gear.stats(content)?, IdleContent::of(content)))
    }

    pub(crate) fn stats_wearing(&self, gear: &Stats, rules: &IdleContent) -> Stats {
        let mut stats = gear.clone();
        let vocation = &rules.idle.vocations[&self.vocation];
        stats.add_all(&vocation.base, 1);
        stats.add_all(&vocation.per_level, self.level(rules) - 1);
        for (skill, rank) in
            self.skills.iter().filter_map(|(id, rank)| Some((rules.skills.get(id)?, *rank)))
        {
            let effect = u64::from(skill.per_rank) * u64::from(rank.min(skill.max_rank));
            stats.add(skill.attribute, effect / u64::from(skill.cooldown_seconds.unwrap_or(1)));
        }
        stats
    }
}

impl OwnRow for Gear {
    const STEM: &str = "GEAR#";
    const IS_DELETED_WHEN_EMPTY: bool = true;

    fn goods(&self) -> Vec<Asset> {
        self.worn.values().cloned().map(Asset::Copy).collect()
    }
}

impl Gear {
    pub fn of<'a>(draft: &'a Draft<'_>, hero: HeroId) -> Result<&'a Self, Need> {
        draft.own_rows().get(hero)
    }

    pub(crate) fn stats(&self, content: &Content) -> Result<Stats, Stop> {
        content
            .catalog
            .require(self.worn.values().flat_map(|copy| copy.gems.iter().chain([&copy.item_id])))?;
        let mut stats = Stats::default();
        for copy in self.worn.values() {
            stats.add_all(&stats_of(copy, content)?, 1);
        }
        Ok(stats)
    }
}

/// What one piece gives its wearer: its base, grown with its effective quality, then affixes and gems.
pub fn stats_of(copy: &ItemCopy, content: &Content) -> Result<Stats, Stop> {
    let (item, mut stats) = (content.catalog.item(&copy.item_id)?, Stats::default());
    let mut add = |name: &str, amount: u128| {
        Attribute::named(name)
            .inspect(|attribute| stats.add(*attribute, amount.try_into().unwrap_or(u64::MAX)));
    };
    let index = 10 * copy.effective_quality().rank() + usize::from(copy.quality_index.sub_level());
    let steps = index.saturating_sub(10 * item.quality.rank()) as u128;
    let per_step = content
        .rules
        .find_section::<IdleContent>()
        .map_or(0, |rules| rules.idle.power_per_index_bp);
    let power = u128::from(CERTAIN) + steps * u128::from(per_step);
    item.attributes.iter().for_each(|(name, amount)| add(name, share((*amount).into(), power)));
    for affix in &copy.affixes {
        content
            .rules
            .affixes
            .get(&affix.id)
            .inspect(|modifier| add(&modifier.attribute, affix.value.into()));
    }
    for gem in &copy.gems {
        content
            .catalog
            .item(gem)?
            .attributes
            .iter()
            .for_each(|(name, amount)| add(name, (*amount).into()));
    }
    Ok(stats)
}

/// A hero with all that it wears, as it changes hands.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Outfitted {
    #[n(0)]
    pub hero: Hero,
    #[n(1)]
    pub gear: Gear,
}

/// It is stored just as the kernel's character is.
impl Outfitted {
    pub fn as_asset(&self) -> Asset {
        Asset::Character(Opaque::of(self).read().expect("a hero is a character"))
    }

    pub fn in_asset(asset: &Asset) -> Option<Self> {
        let Asset::Character(character) = asset else { return None };
        Opaque::of(character).read().ok()
    }
}

forja_core::id!(
    /// Identifies a hero, whoever owns it.
    HeroId, 16, "a hero id"
);

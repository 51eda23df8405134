//! Every number of the game that an operator can change.
//!
//! Published versions are stored as this JSON, so a new field needs `#[serde(default)]`.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{CurrencyRules, Event, Offered, Rarity, Term, section::Sections};
use crate::{
    catalog::CatalogItem,
    content::translations::Translations,
    gift::Gift,
    inventory::Place,
    item::{Affix, Quality, QualityIndex},
    money::{Cents, Diamonds, Gold},
    refusal::{Refusal, parse_under},
    slug::Slug,
    text,
    text::quoted,
};

/// A chance of 100%, in basis points.
pub const CERTAIN: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// The mechanics that the game uses. All, when left out. One can be added, and never dropped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mechanics: Option<BTreeSet<String>>,
    pub inventory: InventoryRules,
    /// What a new player is given.
    #[serde(default)]
    pub starter_kit: Gift,
    /// All 11, or none in a game without crafting.
    #[serde(default)]
    #[schema(required)]
    pub qualities: BTreeMap<Quality, QualityRules>,
    /// By id. Forging draws from those in use, in the order of their ids.
    #[serde(default)]
    #[schema(required)]
    pub affixes: BTreeMap<String, AffixModifier>,
    /// The studio's own, by id. Like the three tables after it, it never loses an entry.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub currencies: BTreeMap<Slug, CurrencyRules>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rarities: BTreeMap<Slug, Rarity>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub item_types: BTreeMap<Slug, Term>,
    /// What an item's or a hero's `vocation` can be, besides the built-in ones.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub classes: BTreeMap<Slug, Term>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub events: BTreeMap<Slug, Event>,
    #[serde(flatten)]
    #[schema(ignore, value_type = Object)]
    pub(super) sections: Sections,
    #[serde(default, skip_serializing_if = "Translations::is_empty")]
    pub translations: Translations,
}

/// Sizes can grow and never shrink, since players may have filled them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct InventoryRules {
    pub bag_slots: usize,
    pub pouch_kinds: usize,
    pub tab_slots: usize,
    pub max_tabs: u8,
    pub tab_diamonds: Diamonds,
}

impl InventoryRules {
    pub fn slots(&self, place: Place) -> usize {
        match place {
            Place::Bag => self.bag_slots,
            Place::Tab(_) => self.tab_slots,
        }
    }

    /// These rules, with no size below `floor`'s.
    pub fn at_least(self, floor: Self) -> Self {
        Self {
            bag_slots: self.bag_slots.max(floor.bag_slots),
            pouch_kinds: self.pouch_kinds.max(floor.pouch_kinds),
            tab_slots: self.tab_slots.max(floor.tab_slots),
            max_tabs: self.max_tabs.max(floor.max_tabs),
            ..self
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct QualityRules {
    /// Shown to players.
    pub name: String,
    /// `#rrggbb`.
    pub colour: String,
    pub sockets: usize,
    /// How many affixes forged equipment rolls.
    pub affix_count: usize,
    /// Worth at sub-level 0, relative to the other qualities.
    pub value_scale: u32,
    /// In basis points.
    pub fusion_chance: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AffixModifier {
    pub name: String,
    /// The attribute that its value adds to.
    pub attribute: String,
    pub min: u32,
    pub max: u32,
    /// Added to `min` and `max` for each quality above common.
    pub per_quality: u32,
    pub weight: u32,
    /// No longer rolled. Copies that have it keep it.
    #[serde(default)]
    pub retired: bool,
}

impl AffixModifier {
    pub fn range(&self, quality: Quality) -> RangeInclusive<u32> {
        let raise = self.per_quality.saturating_mul(quality.rank() as u32);
        self.min.saturating_add(raise)..=self.max.saturating_add(raise)
    }
}

/// The kernel's fields alone. Reading them passes over the sections, of which [`Rules`] makes a copy.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct KernelRules {
    mechanics: Option<BTreeSet<String>>,
    inventory: InventoryRules,
    #[serde(default)]
    starter_kit: Gift,
    qualities: BTreeMap<Quality, QualityRules>,
    affixes: BTreeMap<String, AffixModifier>,
    #[serde(default)]
    currencies: BTreeMap<Slug, CurrencyRules>,
    #[serde(default)]
    rarities: BTreeMap<Slug, Rarity>,
    #[serde(default)]
    item_types: BTreeMap<Slug, Term>,
    #[serde(default)]
    classes: BTreeMap<Slug, Term>,
    #[serde(default)]
    events: BTreeMap<Slug, Event>,
    #[serde(default)]
    translations: Translations,
}

/// Every quality, in a game that has none.
static PLAIN: QualityRules = QualityRules {
    name: String::new(),
    colour: String::new(),
    sockets: 0,
    affix_count: 0,
    value_scale: 1,
    fusion_chance: 0,
};

impl Rules {
    pub(crate) fn from_stored(json: &str, offered: Vec<Offered>) -> Result<Self, Refusal> {
        let own: KernelRules = parse_under("rules", json)?;
        Ok(Self {
            sections: Sections::stored_in(json, offered, own.mechanics.as_ref()),
            mechanics: own.mechanics,
            inventory: own.inventory,
            starter_kit: own.starter_kit,
            qualities: own.qualities,
            affixes: own.affixes,
            currencies: own.currencies,
            rarities: own.rarities,
            item_types: own.item_types,
            classes: own.classes,
            events: own.events,
            translations: own.translations,
        })
    }

    /// With every name in one spelling: composed accents, plain spaces, and none at its ends.
    pub(super) fn tidied(&self) -> Self {
        fn tidy(value: &mut Value) {
            match value {
                Value::String(words) => *words = text::tidy(words),
                Value::Array(values) => values.iter_mut().for_each(tidy),
                Value::Object(fields) => fields.values_mut().for_each(tidy),
                _ => {}
            }
        }
        let mut document = json!(self);
        tidy(&mut document);
        let tidied =
            serde_json::from_value(document).ok().and_then(|rules| self.read_alike(rules).ok());
        let mut tidied = tidied.expect("tidy text is still text");
        tidied.translations.tidy_names();
        tidied
    }
    /// Published rules have every quality, or none.
    pub fn quality(&self, quality: Quality) -> &QualityRules {
        self.qualities.get(&quality).unwrap_or(&PLAIN)
    }

    /// Ten times the value scale at an index. Sub-levels climb evenly to the next quality's scale;
    /// rainbow's climb to twice its own.
    pub fn scale(&self, index: QualityIndex) -> u128 {
        let scale_of = |quality| u128::from(self.quality(quality).value_scale);
        let own = scale_of(index.quality());
        let next = index.quality().next().map_or(2 * own, scale_of);
        10 * own + u128::from(index.sub_level()) * next.saturating_sub(own)
    }

    fn scaled(&self, value: u128, item: &CatalogItem, index: QualityIndex) -> u128 {
        value * self.scale(index) / self.scale(item.quality.into())
    }

    pub fn value_cents(&self, item: &CatalogItem, index: QualityIndex) -> Cents {
        Cents::saturating(self.scaled(item.value_cents.wide(), item, index))
    }

    pub fn value_gold(&self, item: &CatalogItem, index: QualityIndex) -> Gold {
        Gold::saturating(self.scaled(item.gold().wide(), item, index))
    }

    pub fn affixes_in_use(&self) -> impl Iterator<Item = (&String, &AffixModifier)> {
        self.affixes.iter().filter(|(_, modifier)| !modifier.retired)
    }

    /// Whether forging at `quality` could have rolled these.
    pub fn check_affixes(&self, affixes: &[Affix], quality: Quality) -> Result<(), String> {
        let most = self.quality(quality).affix_count;
        if affixes.len() > most {
            return Err(format!("{quality} equipment has at most {most}"));
        }
        for (index, Affix { id, value }) in affixes.iter().enumerate() {
            let modifier = self.affixes.get(id).filter(|modifier| !modifier.retired);
            let range =
                modifier.ok_or_else(|| format!("{} is not in use", quoted(id)))?.range(quality);
            if !range.contains(value) {
                return Err(format!("{id} must be from {} to {}", range.start(), range.end()));
            }
            if affixes[..index].iter().any(|earlier| earlier.id == *id) {
                return Err(format!("{id} is there twice"));
            }
        }
        Ok(())
    }
}

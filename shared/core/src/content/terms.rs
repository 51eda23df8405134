//! The words that a studio adds to the game: its currencies, rarities, types of item and classes.

use std::{collections::BTreeMap, fmt::Display};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Edition, Problems, Rules};
use crate::{
    catalog::CatalogItem,
    item::{ItemType, Vocation},
    money::Currency,
    refusal::{Refusal, particulars::FieldRule},
    slug::Slug,
    text,
};

/// A player's balances are in the row that every action rewrites.
const MAX_CURRENCIES: usize = 32;
const MAX_TERMS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CurrencyRules {
    pub name: String,
    /// The studio sells it for money outside Forja, such as in an app store.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub purchasable: bool,
    /// `false` keeps players from paying each other in it. `true` when left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub tradable: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    pub name: String,
    /// `#rrggbb`.
    pub colour: String,
    /// The commonest first.
    #[serde(default)]
    pub order: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub name: String,
}

/// The declared id that `written` is, in any letter case.
fn find<T>(
    written: Slug,
    declared: &BTreeMap<Slug, T>,
    built_in: &[impl Display],
) -> Result<Slug, String> {
    let is_alike = |id: &&Slug| text::keyword(id.as_str()) == text::keyword(written.as_str());
    let found = declared
        .get_key_value(&written)
        .map(|(id, _)| id)
        .or_else(|| declared.keys().find(is_alike));
    found.copied().ok_or_else(|| {
        let known = Vec::from_iter(
            built_in.iter().map(ToString::to_string).chain(declared.keys().map(Slug::to_string)),
        );
        let known = if known.is_empty() {
            "those in the rules, which have none".to_owned()
        } else {
            known.join(", ")
        };
        format!("{} is not one of {known}", text::quoted(written.as_str()))
    })
}

impl Rules {
    pub fn known_type(&self, written: ItemType) -> Result<ItemType, String> {
        let ItemType::Own(id) = written else { return Ok(written) };
        find(id, &self.item_types, ItemType::BUILT_IN).map(ItemType::Own)
    }

    pub fn known_class(&self, written: Vocation) -> Result<Vocation, String> {
        let Vocation::Own(id) = written else { return Ok(written) };
        find(id, &self.classes, Vocation::BUILT_IN).map(Vocation::Own)
    }

    /// Spells an item's type, class and rarity as they are declared, or names the one that is not.
    pub(super) fn spell_terms_of(
        &self,
        item: &mut CatalogItem,
    ) -> Result<(), (&'static str, String)> {
        item.item_type = item
            .item_type
            .map(|written| self.known_type(written))
            .transpose()
            .map_err(|problem| ("type", problem))?;
        item.vocation = item
            .vocation
            .map(|written| self.known_class(written))
            .transpose()
            .map_err(|problem| ("vocation", problem))?;
        item.rarity = item
            .rarity
            .map(|written| find(written, &self.rarities, &[""; 0]))
            .transpose()
            .map_err(|problem| ("rarity", problem))?;
        Ok(())
    }

    pub fn check_currency(&self, field: &str, id: Slug) -> Result<(), Refusal> {
        if self.currencies.contains_key(&id) {
            return Ok(());
        }
        Err(Refusal::invalid(field, format!("there is no currency {id}"))
            .by_rule(FieldRule::Reference))
    }

    /// Wallets, copies and listings go on naming them.
    pub(super) fn keep_terms_of(&mut self, old: &Self) {
        fn keep<T: Clone>(new: &mut BTreeMap<Slug, T>, old: &BTreeMap<Slug, T>) {
            *new = old.clone().into_iter().chain(std::mem::take(new)).collect();
        }
        keep(&mut self.currencies, &old.currencies);
        keep(&mut self.rarities, &old.rarities);
        keep(&mut self.item_types, &old.item_types);
        keep(&mut self.classes, &old.classes);
    }
}

pub(super) fn check(Edition { rules, .. }: &Edition, found: &mut Problems) {
    found.within("the number of currencies", rules.currencies.len(), 0..=MAX_CURRENCIES);
    for (id, currency) in &rules.currencies {
        found.line(&format!("currencies.{id}.name"), &currency.name);
        if !matches!(Currency::named(*id), Currency::Own(_)) {
            found.add(&format!("currencies.{id}"), "is built in");
        }
    }
    found.within("the number of rarities", rules.rarities.len(), 0..=MAX_TERMS);
    for (id, rarity) in &rules.rarities {
        found.line(&format!("rarities.{id}.name"), &rarity.name);
        found.colour(&format!("rarities.{id}.colour"), &rarity.colour);
    }
    for (section, terms) in [("itemTypes", &rules.item_types), ("classes", &rules.classes)] {
        found.within(&format!("the number of {section}"), terms.len(), 0..=MAX_TERMS);
        terms.iter().for_each(|(id, term)| found.line(&format!("{section}.{id}.name"), &term.name));
    }
}

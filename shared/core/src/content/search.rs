//! Finding items by name and value.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::CatalogItem,
    content::{Content, translations::NameSearch},
    item::{ItemId, ItemKind},
    money::Cents,
    need::Stop,
    slug::Slug,
    text,
};

#[derive(Clone, Copy, Debug, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum CatalogOrder {
    #[default]
    Name,
    Cheapest,
    Dearest,
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    /// The beginnings of words of the name in any order, or any part of it. It is tried in every language,
    /// whatever the case, accents and signs.
    pub text: String,
    pub min_value: Option<Cents>,
    pub max_value: Option<Cents>,
    pub kind: Option<ItemKind>,
    pub upgradable: Option<bool>,
    pub tag: Option<String>,
    pub rarity: Option<Slug>,
    pub include_retired: bool,
    pub order: CatalogOrder,
}

/// Where a page ended. It holds the sort key, so paging survives a publication in between.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position(Cents, String, ItemId);

pub struct Found<'a> {
    pub items: Vec<&'a CatalogItem>,
    /// Matches on all pages.
    pub total: usize,
    pub next: Option<Position>,
}

type SortKey<'a> = (Cents, &'a str, &'a ItemId);

impl Search {
    pub fn run<'a>(
        &self,
        Content { catalog, rules, .. }: &'a Content,
        after: Option<&Position>,
        limit: usize,
    ) -> Result<Found<'a>, Stop> {
        let wanted = NameSearch::new(&self.text, &rules.translations);
        let mut matches: Vec<(SortKey<'a>, &CatalogItem)> = catalog
            .all_chunks()?
            .flat_map(|chunk| chunk.with_folded_names())
            .filter(|(item, name)| {
                self.admits(item)
                    && (wanted.matches(name)
                        || item.names.values().any(|name| wanted.matches(&text::fold(name))))
            })
            .map(|(item, name)| ((item.value_cents, name, &item.id), item))
            .collect();
        let total = matches.len();
        if let Some(Position(value, name, id)) = after {
            matches.retain(|(key, _)| self.compare(key, &(*value, name, id)).is_gt());
        }
        let has_more = matches.len() > limit;
        if has_more {
            matches.select_nth_unstable_by(limit, |a, b| self.compare(&a.0, &b.0));
            matches.truncate(limit);
        }
        matches.sort_unstable_by(|a, b| self.compare(&a.0, &b.0));
        let last = matches.last().filter(|_| has_more);
        let next = last.map(|&((value, name, id), _)| Position(value, name.to_owned(), id.clone()));
        Ok(Found { items: matches.into_iter().map(|(_, item)| item).collect(), total, next })
    }

    fn admits(&self, item: &CatalogItem) -> bool {
        (self.include_retired || !item.retired)
            && self.min_value.is_none_or(|min| item.value_cents >= min)
            && self.max_value.is_none_or(|max| item.value_cents <= max)
            && self.tag.as_ref().is_none_or(|tag| item.tags.contains(tag))
            && self.rarity.is_none_or(|rarity| item.rarity == Some(rarity))
            && self.kind.is_none_or(|kind| item.kind == kind)
            && self.upgradable.is_none_or(|upgradable| item.is_upgradable == upgradable)
    }

    fn compare(&self, a: &SortKey<'_>, b: &SortKey<'_>) -> Ordering {
        let by_value = match self.order {
            CatalogOrder::Name => Ordering::Equal,
            CatalogOrder::Cheapest => a.0.cmp(&b.0),
            CatalogOrder::Dearest => b.0.cmp(&a.0),
        };
        by_value.then_with(|| (a.1, a.2).cmp(&(b.1, b.2)))
    }
}

//! Finding items by name and value.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    catalog::{
        CatalogItem,
        index::{Summary, Traits},
    },
    content::{Content, translations::NameSearch},
    item::{ItemId, ItemKind},
    money::Cents,
    need::Stop,
    slug::Slug,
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

type SortKey<'a> = (Cents, &'a str, &'a str);

impl Search {
    pub fn run<'a>(
        &self,
        Content { catalog, rules, .. }: &'a Content,
        after: Option<&Position>,
        limit: usize,
    ) -> Result<Found<'a>, Stop> {
        let wanted = NameSearch::new(&self.text, &rules.translations);
        let is_wanted = |item: &Summary<'_>| {
            self.min_value.is_none_or(|min| item.value >= min)
                && self.max_value.is_none_or(|max| item.value <= max)
                && (wanted.matches(item.folded_name)
                    || item.other_names.lines().any(|name| wanted.matches(name)))
        };
        let all =
            catalog.index()?.iter().flat_map(|part| part.summaries(|traits| self.admits(traits)));
        let mut matches: Vec<SortKey<'a>> =
            all.filter(is_wanted).map(|item| (item.value, item.folded_name, item.id)).collect();
        let total = matches.len();
        if let Some(Position(value, name, id)) = after {
            matches.retain(|key| self.compare(key, &(*value, name, id.as_str())).is_gt());
        }
        let has_more = matches.len() > limit;
        if has_more {
            matches.select_nth_unstable_by(limit, |a, b| self.compare(a, b));
            matches.truncate(limit);
        }
        matches.sort_unstable_by(|a, b| self.compare(a, b));
        let ids = Vec::from_iter(matches.iter().map(|(.., id)| ItemId::stored_as(id)));
        catalog.require(&ids)?;
        let items = ids.iter().map(|id| catalog.item(id)).collect::<Result<_, _>>()?;
        let last = matches.last().filter(|_| has_more);
        let next =
            last.map(|&(value, name, id)| Position(value, name.to_owned(), ItemId::stored_as(id)));
        Ok(Found { items, total, next })
    }

    fn admits(&self, item: &Traits) -> bool {
        (self.include_retired || !item.retired)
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

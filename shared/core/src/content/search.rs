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

impl Position {
    fn key(&self) -> SortKey<'_> {
        (self.0, &self.1, self.2.as_str())
    }
}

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
        // The first matches so far, in order. One beyond the page shows that there are more.
        let (mut first, mut total) = (Vec::<Position>::new(), 0);
        let mut consider = |item: Summary<'_>| {
            if !is_wanted(&item) {
                return;
            }
            total += 1;
            let key = (item.value, item.folded_name, item.id);
            let precedes = |other: &Position| self.compare(&other.key(), &key).is_le();
            if after.is_some_and(|after| self.compare(&key, &after.key()).is_le())
                || first.get(limit).is_some_and(precedes)
            {
                return;
            }
            let position = Position(key.0, key.1.to_owned(), ItemId::stored_as(key.2));
            first.insert(first.partition_point(precedes), position);
            first.truncate(limit + 1);
        };
        for part in catalog.index()? {
            part.visit(|traits| self.admits(traits), &mut consider);
        }
        let has_more = first.len() > limit;
        first.truncate(limit);
        let ids = first.iter().map(|Position(.., id)| id);
        catalog.require(ids.clone())?;
        let items = ids.map(|id| catalog.item(id)).collect::<Result<_, _>>()?;
        Ok(Found { items, total, next: first.pop().filter(|_| has_more) })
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

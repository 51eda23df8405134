//! Matching the rows of a list to the items that the catalog has.

use std::collections::{BTreeMap, BTreeSet};

use super::{PriceList, Row};
use crate::{
    catalog::CatalogItem,
    item::ItemId,
    refusal::{Refusal, particulars::FieldRule},
    text::quoted,
};

#[derive(Default)]
pub struct KnownIds {
    /// Only for a list without ids.
    by_name: BTreeMap<String, Vec<ItemId>>,
    /// Ids such as `0017` that the list does not name, by what a spreadsheet makes of them.
    by_number: BTreeMap<String, ItemId>,
    all: BTreeSet<ItemId>,
}

impl KnownIds {
    pub fn of<'a>(items: impl Iterator<Item = &'a CatalogItem>, list: &PriceList) -> Self {
        let (mut known, listed): (_, BTreeSet<_>) =
            (Self::default(), list.rows.iter().filter_map(|row| row.id.as_ref()).collect());
        for CatalogItem { id, name, .. } in items {
            known.all.insert(id.clone());
            if listed.is_empty() {
                known.by_name.entry(name.clone()).or_default().push(id.clone());
            } else if id.as_str().starts_with('0')
                && id.as_str().bytes().all(|c| c.is_ascii_digit())
                && !listed.contains(id)
            {
                known.by_number.insert(id.as_str().trim_start_matches('0').to_owned(), id.clone());
            }
        }
        known
    }

    pub fn id_for(&self, row: &Row) -> Result<ItemId, Refusal> {
        let refuse = |column, rule, problem: String| Err(Refusal::in_column(column, rule, problem));
        let Some(id) = &row.id else {
            return match self.by_name.get(&row.name).map(Vec::as_slice) {
                Some([only]) => Ok(only.clone()),
                Some(_) => refuse(
                    "name",
                    FieldRule::Duplicate,
                    format!("several items are named {}; add a column id", quoted(&row.name)),
                ),
                None if self.all.contains(&ItemId::from_name(&row.name)) => refuse(
                    "name",
                    FieldRule::Duplicate,
                    format!(
                        "{} is the id of an item with another name; add a column id",
                        quoted(&row.name)
                    ),
                ),
                None => Ok(ItemId::from_name(&row.name)),
            };
        };
        match self.by_number.get(id.as_str().trim_start_matches('0')) {
            Some(whole) if !self.all.contains(id) && id.as_str().len() < whole.as_str().len() => {
                refuse(
                    "id",
                    FieldRule::Format,
                    format!(
                        "{id} looks like the item {whole} without its zeros; format the column as text"
                    ),
                )
            }
            _ => Ok(id.clone()),
        }
    }
}

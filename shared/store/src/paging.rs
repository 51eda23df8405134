//! Reading a partition a page at a time, by sort keys that end in an id.

use minicbor::Decode;

use crate::{Error, Store, key::Index, row::Row, table::Range};

/// Which page: up to `limit` rows, after the sort key that ended the page before.
#[derive(Clone, Debug)]
pub struct Paging {
    pub after: Option<String>,
    pub limit: usize,
}

impl Paging {
    pub const fn first(limit: usize) -> Self {
        Self { after: None, limit }
    }

    /// For a list that is known to be short, or is wanted whole.
    pub const ALL: Self = Self::first(usize::MAX);
}

pub struct Paged<T> {
    rows: Vec<(String, T)>,
    /// Set when the page is full, so the page after it may be empty.
    pub next: Option<String>,
}

impl<T> Paged<T> {
    pub(crate) fn new(rows: Vec<(String, T)>, next: Option<String>) -> Self {
        Self { rows, next }
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().map(|(_, item)| item)
    }

    /// One page from the same page of two lists that are read newest first.
    pub(crate) fn merge(mut self, other: Self, limit: usize) -> Self {
        let has_more = self.next.is_some()
            || other.next.is_some()
            || self.rows.len() + other.rows.len() > limit;
        self.rows.extend(other.rows);
        self.rows.sort_by(|a, b| b.0.cmp(&a.0));
        self.rows.truncate(limit);
        self.next = self.rows.last().filter(|_| has_more).map(|(sort, _)| sort.clone());
        self
    }
}

impl Range {
    pub(crate) fn newest_in(partition: String, index: Option<Index>) -> Self {
        Self { index, newest_first: true, ..Self::whole(partition) }
    }

    /// Just above a key is the key and one more character. Just below it is the key less its last
    /// character, which could skip only a row whose id differs in that one digit. A made-up cursor
    /// cannot widen the range.
    pub(crate) fn page(mut self, paging: &Paging) -> Self {
        match &paging.after {
            Some(after) if self.newest_first => {
                let below = after.chars().take(after.chars().count().saturating_sub(1)).collect();
                self.last = self.last.min(below)
            }
            Some(after) => self.first = self.first.max(format!("{after}!")),
            None => {}
        }
        Self { limit: paging.limit, ..self }
    }
}

impl Store {
    /// A page of a partition, or of an index with its rows read from the table.
    pub(crate) async fn read_page<T: for<'b> Decode<'b, ()>>(
        &self,
        range: Range,
        paging: &Paging,
    ) -> Result<Paged<T>, Error> {
        let index = range.index;
        let found = self.table.query(range.page(paging)).await?;
        let sort_key = |row: &Row| {
            index.and_then(|index| row.index_key(index)).unwrap_or_else(|| row.key.clone()).sort
        };
        let next = found.last().filter(|_| found.len() == paging.limit).map(sort_key);
        let keys: Vec<_> =
            found.iter().filter(|_| index.is_some()).map(|row| row.key.clone()).collect();
        let whole = self.table.get_many(&keys).await?;
        let rows = found
            .iter()
            .filter_map(|row| if index.is_some() { whole.get(&row.key) } else { Some(row) });
        Ok(Paged {
            rows: rows
                .map(|row| Ok((sort_key(row), row.value()?)))
                .collect::<Result<_, Error>>()?,
            next,
        })
    }
}

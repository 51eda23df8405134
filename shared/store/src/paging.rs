//! Reading a partition a page at a time, by sort keys that end in an id.

use forja_core::{key::Range, parts::Stored};

use crate::{Error, Store, row::StoredRow};

/// Of rows as they are stored. As JSON they are at most four times that, so a reply with a few
/// such pages stays under Lambda's 6 MB.
const MAX_PAGE_BYTES: usize = 300_000;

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
    /// Set when the page is full, by rows or by bytes, so the page after it may be empty.
    pub next: Option<String>,
}

impl<T> Paged<T> {
    pub fn new(rows: Vec<(String, T)>, next: Option<String>) -> Self {
        Self { rows, next }
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.rows.iter().map(|(_, item)| item)
    }

    pub fn map<Other>(self, change: impl Fn(T) -> Other) -> Paged<Other> {
        Paged {
            rows: self.rows.into_iter().map(|(sort, item)| (sort, change(item))).collect(),
            next: self.next,
        }
    }

    /// Ends the page after `count` items, which is at least one.
    pub fn cut_after(&mut self, count: usize) {
        if count < self.rows.len() {
            self.rows.truncate(count.max(1));
            self.next = self.rows.last().map(|(sort, _)| sort.clone());
        }
    }

    /// One page from the same page of two lists that are read newest first.
    pub fn merge(mut self, other: Self, limit: usize) -> Self {
        // Past the end of a page that has a next, that list's rows are not known yet.
        let known_down_to = self.next.clone().max(other.next);
        self.rows.extend(other.rows);
        self.rows.retain(|(sort, _)| known_down_to.as_ref().is_none_or(|last| sort >= last));
        self.rows.sort_by(|a, b| b.0.cmp(&a.0));
        self.next = known_down_to;
        self.cut_after(limit);
        self
    }
}

impl Paging {
    /// Just above a key is the key and one more character. Just below it is the key less its last
    /// character, which could skip only a row whose id differs in that one digit. A made-up cursor
    /// cannot widen the range.
    pub fn within(&self, mut range: Range) -> Range {
        match &self.after {
            Some(after) if range.descending => {
                let below = after.chars().take(after.chars().count().saturating_sub(1)).collect();
                range.last = range.last.min(below)
            }
            Some(after) => range.first = range.first.max(format!("{after}!")),
            None => {}
        }
        Range { limit: self.limit, ..range }
    }
}

impl Store {
    /// A page of a partition, or of an index with its rows read from the table.
    pub async fn read_page<T: Stored>(
        &self,
        range: Range,
        paging: &Paging,
    ) -> Result<Paged<T>, Error> {
        let index = range.index;
        let found = self.table.query(paging.within(range)).await?;
        let sort_key = |row: &StoredRow| {
            index.and_then(|index| row.place_in(index)).unwrap_or(&row.key).sort.clone()
        };
        let next = found.last().filter(|_| found.len() == paging.limit).map(sort_key);
        let keys: Vec<_> =
            found.iter().filter(|_| index.is_some()).map(|row| row.key.clone()).collect();
        let whole = self.table.get_many(&keys).await?;
        let rows = found
            .iter()
            .filter_map(|row| if index.is_some() { whole.get(&row.key) } else { Some(row) });
        let (mut page, mut bytes) = (Paged { rows: Vec::new(), next }, 0);
        for row in rows {
            let body = row.body()?;
            bytes += body.0.len();
            if bytes > MAX_PAGE_BYTES
                && paging.limit != Paging::ALL.limit
                && let Some((last, _)) = page.rows.last()
            {
                page.next = Some(last.clone());
                break;
            }
            page.rows.push((sort_key(row), body.read().map_err(|error| row.damaged(error))?));
        }
        Ok(page)
    }
}

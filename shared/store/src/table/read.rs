use std::collections::BTreeMap;

use forja_core::{
    key::{Key, Range},
    parts::Stored,
    refusal::Code,
};
use futures::future::{BoxFuture, try_join_all};

use super::{Call, Table};
use crate::{
    Error,
    retry::Backoff,
    row::{StoredRow, Versioned},
};

const KEYS_PER_BATCH: usize = 100;

pub type StoredRows = BTreeMap<Key, StoredRow>;

fn by_key(rows: impl IntoIterator<Item = StoredRow>) -> StoredRows {
    rows.into_iter().map(|row| (row.key.clone(), row)).collect()
}

/// Some rows, and the key to go on from unless they are the last.
type Scanned = (Vec<StoredRow>, Option<Key>);

impl Table {
    pub fn get<'a>(&'a self, key: &'a Key) -> BoxFuture<'a, Result<Option<StoredRow>, Error>> {
        Box::pin(async move { Ok(self.repeat(&Call::Get(key.clone())).await?.rows.pop()) })
    }

    pub async fn find<T: Stored>(&self, key: &Key) -> Result<Option<Versioned<T>>, Error> {
        self.get(key).await?.as_ref().map(StoredRow::versioned).transpose()
    }

    /// For a row that a request names, by the id that its key ends with.
    pub(crate) async fn named<T: Stored>(
        &self,
        what: &str,
        key: &Key,
    ) -> Result<Versioned<T>, Error> {
        let missing = || {
            Code::NotFound
                .because(format!("there is no {what} {}", key.id::<String>().unwrap_or_default()))
        };
        Ok(self.find(key).await?.ok_or_else(missing)?)
    }

    /// Reads rows as they all were at one instant.
    pub(crate) async fn snapshot(&self, keys: Vec<Key>) -> Result<StoredRows, Error> {
        Ok(by_key(self.repeat(&Call::Snapshot(keys)).await?.rows))
    }

    /// Reads rows that need not agree with each other, such as immutable ones. Keys are distinct.
    pub fn get_many<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Result<StoredRows, Error>> {
        self.get_batches(keys, true)
    }

    /// The same at half the price. A row may be a moment out of date, or missing if it is new.
    pub(crate) async fn get_loosely(&self, keys: &[Key]) -> Result<StoredRows, Error> {
        self.get_batches(keys, false).await
    }

    /// For rows that never change, and most of which were written a while ago.
    pub async fn get_settled(&self, keys: &[Key]) -> Result<StoredRows, Error> {
        let mut rows = self.get_loosely(keys).await?;
        let too_new = Vec::from_iter(keys.iter().filter(|key| !rows.contains_key(key)).cloned());
        rows.extend(self.get_many(&too_new).await?);
        Ok(rows)
    }

    fn get_batches<'a>(
        &'a self,
        keys: &'a [Key],
        is_consistent: bool,
    ) -> BoxFuture<'a, Result<StoredRows, Error>> {
        Box::pin(async move {
            let batches =
                keys.chunks(KEYS_PER_BATCH).map(|keys| self.get_batch(keys, is_consistent));
            Ok(by_key(try_join_all(batches).await?.into_iter().flatten()))
        })
    }

    async fn get_batch(&self, keys: &[Key], is_consistent: bool) -> Result<Vec<StoredRow>, Error> {
        let (mut keys, mut rows, mut backoff) = (keys.to_vec(), Vec::new(), Backoff::for_faults());
        loop {
            let reply = self.repeat(&Call::GetBatch { keys, is_consistent }).await?;
            rows.extend(reply.rows);
            keys = reply.unprocessed;
            if keys.is_empty() {
                return Ok(rows);
            }
            if !backoff.pause().await {
                return Err(Error::Unavailable("some rows of a batch stayed unread".to_owned()));
            }
        }
    }

    pub fn query(&self, range: Range) -> BoxFuture<'_, Result<Vec<StoredRow>, Error>> {
        let is_consistent = range.index.is_none();
        self.query_range(range, is_consistent)
    }

    /// At half the price, for rows that may be a moment out of date.
    pub fn query_loosely(&self, range: Range) -> BoxFuture<'_, Result<Vec<StoredRow>, Error>> {
        self.query_range(range, false)
    }

    fn query_range(
        &self,
        range: Range,
        is_consistent: bool,
    ) -> BoxFuture<'_, Result<Vec<StoredRow>, Error>> {
        Box::pin(async move {
            // DynamoDB refuses an inverted range, which a made-up cursor could ask for.
            if range.first > range.last {
                return Ok(Vec::new());
            }
            let (mut rows, mut after) = (Vec::new(), None);
            loop {
                let rest = Range { limit: range.limit - rows.len(), ..range.clone() };
                let page = self.repeat(&Call::Query { range: rest, is_consistent, after }).await?;
                rows.extend(page.rows);
                after = page.last.map(Box::new);
                if after.is_none() || rows.len() >= range.limit {
                    return Ok(rows);
                }
            }
        })
    }

    /// Shows `visit` every row of the table.
    pub async fn scan(&self, mut visit: impl FnMut(StoredRow)) -> Result<(), Error> {
        let mut after = None;
        loop {
            let rows;
            (rows, after) = self.scan_page(after.as_ref(), None).await?;
            rows.into_iter().for_each(&mut visit);
            if after.is_none() {
                return Ok(());
            }
        }
    }

    /// The rows that a scan meets after a key.
    pub fn scan_page<'a>(
        &'a self,
        after: Option<&'a Key>,
        most: Option<usize>,
    ) -> BoxFuture<'a, Result<Scanned, Error>> {
        Box::pin(async move {
            let page = self.repeat(&Call::Scan { after: after.cloned(), most }).await?;
            Ok((page.rows, page.last.map(|last| last.key)))
        })
    }
}

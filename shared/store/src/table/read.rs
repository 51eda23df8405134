use std::collections::BTreeMap;

use aws_sdk_dynamodb::types::{AttributeValue, Get, KeysAndAttributes, TransactGetItem};
use forja_core::{
    key::{Index, Key, Range},
    parts::Stored,
    refusal::Code,
};
use futures::future::{BoxFuture, try_join_all};

use super::{Table, incomplete, repeat};
use crate::{
    Error,
    retry::Backoff,
    row::{Attributes, StoredRow, Versioned, attributes_of},
};

const KEYS_PER_BATCH: usize = 100;

pub type StoredRows = BTreeMap<Key, StoredRow>;

fn by_key(items: impl IntoIterator<Item = Attributes>) -> Result<StoredRows, Error> {
    items.into_iter().map(|item| StoredRow::new(item).map(|row| (row.key.clone(), row))).collect()
}

/// Some rows, and the key to go on from unless they are the last.
type Scanned = (Vec<StoredRow>, Option<Key>);

impl Table {
    pub fn get<'a>(&'a self, key: &'a Key) -> BoxFuture<'a, Result<Option<StoredRow>, Error>> {
        Box::pin(async move {
            let call = self.client.get_item().table_name(&self.name).consistent_read(true);
            let reply = repeat(|| call.clone().set_key(Some(attributes_of(key))).send()).await?;
            reply.item.map(StoredRow::new).transpose()
        })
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
    pub(crate) fn snapshot<'a>(
        &'a self,
        keys: &'a [Key],
    ) -> BoxFuture<'a, Result<StoredRows, Error>> {
        Box::pin(async move {
            let mut call = self.client.transact_get_items();
            for key in keys {
                let get = Get::builder().table_name(&self.name).set_key(Some(attributes_of(key)));
                call = call.transact_items(
                    TransactGetItem::builder().get(get.build().map_err(incomplete)?).build(),
                );
            }
            let reply = repeat(|| call.clone().send()).await?;
            by_key(reply.responses.into_iter().flatten().filter_map(|response| response.item))
        })
    }

    /// Reads rows that need not agree with each other, such as immutable ones. Keys are distinct.
    pub fn get_many<'a>(&'a self, keys: &'a [Key]) -> BoxFuture<'a, Result<StoredRows, Error>> {
        self.get_batches(keys, true)
    }

    /// The same at half the price, for rows that never change and were written a while ago.
    pub async fn get_settled(&self, keys: &[Key]) -> Result<StoredRows, Error> {
        let mut rows = self.get_batches(keys, false).await?;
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
            by_key(try_join_all(batches).await?.into_iter().flatten())
        })
    }

    async fn get_batch(&self, keys: &[Key], is_consistent: bool) -> Result<Vec<Attributes>, Error> {
        let wanted =
            KeysAndAttributes::builder().set_keys(Some(keys.iter().map(attributes_of).collect()));
        let mut wanted = wanted.consistent_read(is_consistent).build().map_err(incomplete)?;
        let (mut items, mut backoff) = (Vec::new(), Backoff::for_faults());
        loop {
            let call = self.client.batch_get_item().request_items(&self.name, wanted);
            let reply = repeat(|| call.clone().send()).await?;
            items.extend(reply.responses.into_iter().flatten().flat_map(|(_, items)| items));
            match reply.unprocessed_keys.and_then(|mut tables| tables.remove(&self.name)) {
                Some(rest) if !rest.keys.is_empty() => wanted = rest,
                _ => return Ok(items),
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
            let [index, partition, sort] = range.index.map_or(["", "pk", "sk"], Index::names);
            let call = self
                .client
                .query()
                .table_name(&self.name)
                .set_index_name(range.index.map(|_| index.to_owned()))
                .consistent_read(is_consistent)
                .scan_index_forward(!range.descending)
                .key_condition_expression(format!(
                    "{partition} = :partition AND {sort} BETWEEN :first AND :last"
                ))
                .expression_attribute_values(":partition", AttributeValue::S(range.partition))
                .expression_attribute_values(":first", AttributeValue::S(range.first))
                .expression_attribute_values(":last", AttributeValue::S(range.last));
            let (mut items, mut start) = (Vec::new(), None);
            loop {
                let limit = i32::try_from(range.limit - items.len()).ok();
                let page = call.clone().set_limit(limit).set_exclusive_start_key(start);
                let reply = repeat(|| page.clone().send()).await?;
                items.extend(reply.items.into_iter().flatten());
                start = reply.last_evaluated_key;
                if start.is_none() || items.len() >= range.limit {
                    return items.into_iter().map(StoredRow::new).collect();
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
        most: Option<i32>,
    ) -> BoxFuture<'a, Result<Scanned, Error>> {
        Box::pin(async move {
            let call = self.client.scan().table_name(&self.name).consistent_read(true);
            let call = call.set_exclusive_start_key(after.map(attributes_of)).set_limit(most);
            let reply = repeat(|| call.clone().send()).await?;
            let rows =
                reply.items.into_iter().flatten().map(StoredRow::new).collect::<Result<_, _>>()?;
            Ok((
                rows,
                reply.last_evaluated_key.map(StoredRow::new).transpose()?.map(|last| last.key),
            ))
        })
    }
}

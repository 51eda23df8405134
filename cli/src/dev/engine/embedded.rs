//! The store's calls, made on dynoxide as functions, with no SDK and no JSON between.

use std::collections::HashMap;

use dynoxide::{
    DynoxideError, Item,
    actions::{
        batch_get_item::{self, BatchGetItemRequest, KeysAndAttributes},
        batch_write_item::{self, BatchWriteItemRequest, DeleteRequest, PutRequest, WriteRequest},
        get_item::{self, GetItemRequest},
        put_item::{self, PutItemRequest},
        query::{self, QueryRequest},
        scan::{self, ScanRequest},
        transact_get_items::{self, TransactGet, TransactGetItem, TransactGetItemsRequest},
        transact_write_items::{
            self, TransactDelete, TransactPut, TransactWriteItem, TransactWriteItemsRequest,
        },
    },
    storage::Storage,
};
use forja_core::key::Key;
use forja_store::{
    row::{StoredRow, Write},
    table::{
        Call, Failure, Reply,
        attributes::{AttributeValue, Attributes, condition_of, of_key, of_row, query_of, to_row},
    },
};
use futures::FutureExt;

use crate::dev::table_name;

/// The rows that were found, and the key that a page ended with.
type Found = (Vec<Item>, Option<Item>);

/// A commit is then not flushed to disk, which is left to the caller.
pub fn tuned(storage: Storage) -> rusqlite::Result<Storage> {
    // The usual 16 are fewer than one transaction uses, on a table with four indexes.
    storage.conn().set_prepared_statement_cache_capacity(128);
    storage.conn().execute_batch(
        "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 8000; PRAGMA cache_size = -16000;
         PRAGMA temp_store = MEMORY",
    )?;
    Ok(storage)
}

/// A transaction's token is left to the caller, because dynoxide would go through ten minutes of
/// tokens on every write.
pub fn execute(storage: &Storage, call: &Call) -> Result<Reply, Failure> {
    let outcome = run(storage, call).now_or_never().expect("SQLite never makes a future wait");
    let (items, last) = outcome.map_err(|error| failure_of(call, &error))?;
    let rows = items.into_iter().map(row_of).collect::<Result<_, _>>()?;
    Ok(Reply { rows, last: last.map(row_of).transpose()?, unprocessed: Vec::new() })
}

async fn run(storage: &Storage, call: &Call) -> Result<Found, DynoxideError> {
    let table_name = table_name();
    match call {
        Call::Get(key) => Ok((Vec::from_iter(get(storage, key).await?), None)),
        Call::Snapshot(keys) => {
            let get = |key| TransactGetItem {
                get: TransactGet {
                    table_name: table_name.clone(),
                    key: item(of_key(key)),
                    ..Default::default()
                },
            };
            let transact_items = keys.iter().map(get).collect();
            let request = TransactGetItemsRequest { transact_items, ..Default::default() };
            let found = transact_get_items::execute(storage, request).await?.responses;
            Ok((found.into_iter().filter_map(|response| response.item).collect(), None))
        }
        Call::GetBatch { keys, .. } => Ok((get_batch(storage, keys).await?, None)),
        Call::Query { range, is_consistent, after } => {
            let (index_name, expression, values) = query_of(range);
            let request = QueryRequest {
                table_name,
                index_name,
                consistent_read: Some(*is_consistent),
                scan_index_forward: !range.descending,
                key_condition_expression: Some(expression),
                expression_attribute_values: Some(item(values)),
                limit: Some(range.limit).filter(|limit| i32::try_from(*limit).is_ok()),
                exclusive_start_key: after.as_deref().map(of_row).map(item),
                ..Default::default()
            };
            let page = query::execute(storage, request).await?;
            Ok((page.items.unwrap_or_default(), page.last_evaluated_key))
        }
        Call::Scan { after, most } => {
            let exclusive_start_key = after.as_ref().map(of_key).map(item);
            let request =
                ScanRequest { table_name, limit: *most, exclusive_start_key, ..Default::default() };
            let page = scan::execute(storage, request).await?;
            Ok((page.items.unwrap_or_default(), page.last_evaluated_key))
        }
        Call::Transact { writes, .. } => {
            let transact_items = writes.iter().map(transact_item).collect();
            let request = TransactWriteItemsRequest { transact_items, ..Default::default() };
            transact_write_items::execute(storage, request).await.map(|_| Found::default())
        }
        Call::Put(write) => {
            let (condition_expression, values) = condition_of(write);
            let request = PutItemRequest {
                table_name,
                item: write.row.as_ref().map(of_row).map(item).unwrap_or_default(),
                condition_expression,
                expression_attribute_values: values.map(item),
                ..Default::default()
            };
            put_item::execute(storage, request).await.map(|_| Found::default())
        }
        Call::WriteBatch(writes) => {
            let request_items = [(table_name, writes.iter().map(batch_item).collect())].into();
            let request = BatchWriteItemRequest { request_items, ..Default::default() };
            batch_write_item::execute(storage, request).await.map(|_| Found::default())
        }
    }
}

async fn get(storage: &Storage, key: &Key) -> Result<Option<Item>, DynoxideError> {
    let request =
        GetItemRequest { table_name: table_name(), key: item(of_key(key)), ..Default::default() };
    Ok(get_item::execute(storage, request).await?.item)
}

async fn get_batch(storage: &Storage, keys: &[Key]) -> Result<Vec<Item>, DynoxideError> {
    let wanted = KeysAndAttributes {
        keys: keys.iter().map(of_key).map(item).collect(),
        ..Default::default()
    };
    let request_items = HashMap::from([(table_name(), wanted)]);
    let request = BatchGetItemRequest { request_items, ..Default::default() };
    let reply = batch_get_item::execute(storage, request).await?;
    if reply.unprocessed_keys.is_empty() {
        return Ok(reply.responses.into_values().flatten().collect());
    }
    // They come to more than the 16 MB of one reply.
    let mut found = Vec::new();
    for key in keys {
        found.extend(get(storage, key).await?);
    }
    Ok(found)
}

fn transact_item(write: &Write) -> TransactWriteItem {
    let (table_name, (condition_expression, values)) = (table_name(), condition_of(write));
    let expression_attribute_values = values.map(item);
    let mut action = TransactWriteItem::default();
    match &write.row {
        Some(row) => {
            action.put = Some(TransactPut {
                table_name,
                item: item(of_row(row)),
                condition_expression,
                expression_attribute_values,
                ..Default::default()
            });
        }
        None => {
            action.delete = Some(TransactDelete {
                table_name,
                key: item(of_key(&write.key)),
                condition_expression,
                expression_attribute_values,
                ..Default::default()
            });
        }
    }
    action
}

fn batch_item(write: &Write) -> WriteRequest {
    let delete = || DeleteRequest { key: item(of_key(&write.key)) };
    WriteRequest {
        put_request: write.row.as_ref().map(|row| PutRequest { item: item(of_row(row)) }),
        delete_request: write.row.is_none().then(delete),
    }
}

fn failure_of(call: &Call, error: &DynoxideError) -> Failure {
    match error {
        DynoxideError::ConditionalCheckFailedException(..) => Failure::of_a_failed_condition(call),
        DynoxideError::TransactionCanceledException(_, reasons) => {
            let reasons = Vec::from_iter(reasons.iter().map(|reason| reason.code.as_str()));
            Failure::of_cancellation(call, &reasons)
        }
        _ if error.status_code() < 500 => Failure::Rejected(error.to_string()),
        _ => Failure::Unanswered(error.to_string()),
    }
}

pub fn item(attributes: Attributes) -> Item {
    let convert = |value| match value {
        AttributeValue::S(text) => dynoxide::AttributeValue::S(text),
        AttributeValue::N(number) => dynoxide::AttributeValue::N(number),
        AttributeValue::B(bytes) => dynoxide::AttributeValue::B(bytes.into_inner()),
        _ => unreachable!("a row has only text, numbers and bytes"),
    };
    attributes.into_iter().map(|(name, value)| (name.to_owned(), convert(value))).collect()
}

pub fn row_of(item: Item) -> Result<StoredRow, Failure> {
    to_row(item.into_iter().filter_map(|(name, value)| match value {
        dynoxide::AttributeValue::S(text) => Some((name, AttributeValue::S(text))),
        dynoxide::AttributeValue::N(number) => Some((name, AttributeValue::N(number))),
        dynoxide::AttributeValue::B(bytes) => Some((name, AttributeValue::B(bytes.into()))),
        _ => None,
    }))
}

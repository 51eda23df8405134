use aws_sdk_dynamodb::{
    error::{ProvideErrorMetadata, SdkError},
    operation::transact_write_items::TransactWriteItemsError,
    types::{
        AttributeValue, Delete, DeleteRequest, Put, PutRequest, TransactWriteItem, WriteRequest,
    },
};
use forja_core::key::Key;
use futures::future::{BoxFuture, try_join_all};

use super::{Failure, Table, incomplete, repeat};
use crate::{
    Error,
    retry::Backoff,
    row::{Attributes, Write, attributes_of, row_of},
};

const ROWS_IN_A_BATCH: usize = 25;
/// One after another, the trails of a thousand imported players would outlast the indexer's timeout.
const BATCHES_AT_ONCE: usize = 16;

pub(crate) enum Written {
    All,
    /// This try wrote nothing, because these rows are no longer as they were read.
    Stale {
        keys: Vec<Key>,
        /// An earlier try went unanswered, and may itself be what changed them.
        maybe_ours: bool,
    },
}

impl Table {
    /// Writes all the rows or none.
    pub(crate) fn transact<'a>(
        &'a self,
        writes: &'a [Write],
    ) -> BoxFuture<'a, Result<Written, Error>> {
        Box::pin(async move {
            let items =
                writes.iter().map(|write| self.transact_item(write)).collect::<Result<_, _>>()?;
            // One token for every try, so that DynamoDB answers a repeat as it did the first.
            let token = hex::encode(rand::random::<[u8; 16]>());
            let call = self
                .client
                .transact_write_items()
                .set_transact_items(Some(items))
                .client_request_token(token);
            let (mut backoff, mut unanswered) = (Backoff::for_faults(), false);
            loop {
                let Err(error) = call.clone().send().await else {
                    return Ok(Written::All);
                };
                let reasons = cancellation_reasons(&error);
                let failed = writes
                    .iter()
                    .zip(&reasons)
                    .filter(|(_, reason)| **reason == "ConditionalCheckFailed");
                let keys: Vec<_> = failed.map(|(write, _)| write.key.clone()).collect();
                if !keys.is_empty() {
                    return Ok(Written::Stale { keys, maybe_ours: unanswered });
                }
                let failure = match reasons.iter().find(|reason| !worth_retrying(reason)) {
                    Some(reason) => {
                        Failure::Rejected(format!("a transaction was cancelled: {reason}"))
                    }
                    None => Failure::of(&error),
                };
                unanswered |= matches!(failure, Failure::Unanswered(_));
                let cause = match failure {
                    Failure::Rejected(cause) if unanswered => {
                        return Err(Error::OutcomeUnknown(cause));
                    }
                    Failure::Rejected(cause) => return Err(Error::Broken(cause)),
                    Failure::Busy(cause) | Failure::Unanswered(cause) => cause,
                };
                tracing::warn!(cause, "a write failed");
                if !backoff.pause().await {
                    return Err(if unanswered {
                        Error::OutcomeUnknown(cause)
                    } else {
                        Error::Unavailable(cause)
                    });
                }
            }
        })
    }

    /// Writes rows that hold no value, such as a session. [`Error::Contended`] if one has changed.
    pub async fn save(&self, writes: &[Write]) -> Result<(), Error> {
        match self.transact(writes).await? {
            Written::All => Ok(()),
            Written::Stale { .. } => Err(Error::Contended),
        }
    }

    /// Puts one row outside a transaction, at half the price. [`Error::Contended`] if it has changed, which
    /// an unanswered try of this same call may have done.
    pub fn save_alone(&self, write: Write) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async move {
            let (condition, values) = condition_of(&write);
            let call = self.client.put_item().table_name(&self.name).set_item(write.attributes);
            let call =
                call.set_condition_expression(condition).set_expression_attribute_values(values);
            let was_written = repeat(|| async {
                match call.clone().send().await {
                    Err(error) if error.code() == Some("ConditionalCheckFailedException") => {
                        Ok(false)
                    }
                    outcome => outcome.map(|_| true),
                }
            });
            was_written.await?.then_some(()).ok_or(Error::Contended)
        })
    }

    /// For a row whose key is the hash of its body, which is therefore safe to write twice.
    pub(crate) fn put_immutable<'a>(
        &'a self,
        key: &'a Key,
        cbor: &'a [u8],
    ) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            let call =
                self.client.put_item().table_name(&self.name).set_item(Some(row_of(key, cbor, 1)));
            repeat(|| call.clone().send()).await.map(drop)
        })
    }

    /// Unconditionally, and not as one. Only for rows that can be made again.
    pub async fn put_many(&self, rows: impl Iterator<Item = Attributes>) -> Result<(), Error> {
        let put = |row| {
            Ok(WriteRequest::builder()
                .put_request(PutRequest::builder().set_item(Some(row)).build()?)
                .build())
        };
        self.write_batches(rows.map(put).collect::<Result<_, _>>().map_err(incomplete)?).await
    }

    pub async fn delete_many(&self, keys: impl IntoIterator<Item = &Key>) -> Result<(), Error> {
        let delete = |key: &Key| {
            Ok(WriteRequest::builder()
                .delete_request(DeleteRequest::builder().set_key(Some(attributes_of(key))).build()?)
                .build())
        };
        self.write_batches(
            keys.into_iter().map(delete).collect::<Result<_, _>>().map_err(incomplete)?,
        )
        .await
    }

    async fn write_batches(&self, requests: Vec<WriteRequest>) -> Result<(), Error> {
        for wave in requests.chunks(ROWS_IN_A_BATCH * BATCHES_AT_ONCE) {
            try_join_all(
                wave.chunks(ROWS_IN_A_BATCH).map(|batch| self.write_batch(batch.to_vec())),
            )
            .await?;
        }
        Ok(())
    }

    fn write_batch<'a>(
        &'a self,
        mut requests: Vec<WriteRequest>,
    ) -> BoxFuture<'a, Result<(), Error>> {
        Box::pin(async move {
            let mut backoff = Backoff::for_faults();
            loop {
                let call = self.client.batch_write_item().request_items(&self.name, requests);
                let reply = repeat(|| call.clone().send()).await?;
                requests = reply
                    .unprocessed_items
                    .and_then(|mut tables| tables.remove(&self.name))
                    .unwrap_or_default();
                if requests.is_empty() {
                    return Ok(());
                }
                if !backoff.pause().await {
                    return Err(Error::Unavailable(
                        "some rows of a batch stayed unwritten".to_owned(),
                    ));
                }
            }
        })
    }

    fn transact_item(&self, write: &Write) -> Result<TransactWriteItem, Error> {
        let (condition, values) = condition_of(write);
        let item = match &write.attributes {
            Some(attributes) => {
                let put = Put::builder().table_name(&self.name).set_item(Some(attributes.clone()));
                let put =
                    put.set_condition_expression(condition).set_expression_attribute_values(values);
                TransactWriteItem::builder().put(put.build().map_err(incomplete)?)
            }
            None => {
                let delete = Delete::builder()
                    .table_name(&self.name)
                    .set_key(Some(attributes_of(&write.key)));
                let delete = delete
                    .set_condition_expression(condition)
                    .set_expression_attribute_values(values);
                TransactWriteItem::builder().delete(delete.build().map_err(incomplete)?)
            }
        };
        Ok(item.build())
    }
}

/// One reason for each write, in order; empty unless the transaction was cancelled.
fn cancellation_reasons(error: &SdkError<TransactWriteItemsError>) -> Vec<&str> {
    let Some(TransactWriteItemsError::TransactionCanceledException(cancelled)) =
        error.as_service_error()
    else {
        return Vec::new();
    };
    cancelled.cancellation_reasons().iter().map(|reason| reason.code().unwrap_or("None")).collect()
}

fn worth_retrying(reason: &str) -> bool {
    matches!(
        reason,
        "None" | "TransactionConflict" | "ThrottlingError" | "ProvisionedThroughputExceeded"
    )
}

/// The expression, and its values.
fn condition_of(write: &Write) -> (Option<String>, Option<Attributes>) {
    let (condition, values) = match write.read_version {
        Some(version) => (
            "v = :read",
            Some([(":read".to_owned(), AttributeValue::N(version.to_string()))].into()),
        ),
        None => ("attribute_not_exists(pk)", None),
    };
    (write.conditional.then(|| condition.to_owned()), values)
}

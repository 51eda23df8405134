//! The calls, made through the AWS SDK.

use std::collections::HashMap;

use aws_config::SdkConfig;
use aws_sdk_dynamodb::{
    Client,
    config::{StalledStreamProtectionConfig, retry::RetryConfig, timeout::TimeoutConfig},
    error::{BuildError, DisplayErrorContext, ProvideErrorMetadata, SdkError},
    operation::transact_write_items::TransactWriteItemsError,
    types::{
        AttributeValue, Delete, DeleteRequest, Get, KeysAndAttributes, Put, PutRequest,
        TransactGetItem, TransactWriteItem, WriteRequest,
    },
};
use forja_core::key::{Key, Range};
use futures::{FutureExt, future::BoxFuture};

use super::{
    Call, Database, Failure, Reply,
    attributes::{Attributes, condition_of, of_key, of_row, query_of, to_row},
};
use crate::row::{StoredRow, Write};

type Item = HashMap<String, AttributeValue>;

pub struct DynamoDb {
    client: Client,
    table: String,
}

impl Database for DynamoDb {
    fn call<'a>(&'a self, call: &'a Call) -> BoxFuture<'a, Result<Reply, Failure>> {
        match call {
            Call::Get(key) => self.get(key).boxed(),
            Call::Snapshot(keys) => self.snapshot(keys).boxed(),
            Call::GetBatch { keys, is_consistent } => self.get_batch(keys, *is_consistent).boxed(),
            Call::Query { range, is_consistent, after } => {
                self.query(range, *is_consistent, after.as_deref()).boxed()
            }
            Call::Scan { after, most } => self.scan(after.as_ref(), *most).boxed(),
            Call::Transact { token, .. } => self.transact(call, *token).boxed(),
            Call::Put(write) => self.put(call, write).boxed(),
            Call::WriteBatch(writes) => self.write_batch(writes).boxed(),
        }
    }
}

impl DynamoDb {
    pub fn new(aws: &SdkConfig, table: String) -> Self {
        // The table has retries and a timeout of its own. The SDK's retries would hide whether an
        // earlier try may have been applied.
        let config = aws_sdk_dynamodb::config::Builder::from(aws)
            .retry_config(RetryConfig::disabled())
            .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
            .timeout_config(TimeoutConfig::disabled());
        Self { client: Client::from_conf(config.build()), table }
    }

    async fn get(&self, key: &Key) -> Result<Reply, Failure> {
        let request = self.client.get_item().table_name(&self.table).consistent_read(true);
        reply_of(request.set_key(Some(item(of_key(key)))).send().await?.item, None)
    }

    async fn snapshot(&self, keys: &[Key]) -> Result<Reply, Failure> {
        let mut request = self.client.transact_get_items();
        for key in keys {
            let get = Get::builder().table_name(&self.table).set_key(Some(item(of_key(key))));
            request = request.transact_items(TransactGetItem::builder().get(get.build()?).build());
        }
        let found = request.send().await?.responses.into_iter().flatten();
        reply_of(found.filter_map(|response| response.item), None)
    }

    async fn get_batch(&self, keys: &[Key], is_consistent: bool) -> Result<Reply, Failure> {
        let wanted = KeysAndAttributes::builder()
            .set_keys(Some(keys.iter().map(of_key).map(item).collect()))
            .consistent_read(is_consistent);
        let reply =
            self.client.batch_get_item().request_items(&self.table, wanted.build()?).send().await?;
        let left = reply.unprocessed_keys.into_iter().flatten().flat_map(|(_, left)| left.keys);
        let found = reply.responses.into_iter().flatten().flat_map(|(_, items)| items);
        Ok(Reply { unprocessed: keys_of(left)?, ..reply_of(found, None)? })
    }

    async fn query(
        &self,
        range: &Range,
        is_consistent: bool,
        after: Option<&StoredRow>,
    ) -> Result<Reply, Failure> {
        let (index, expression, values) = query_of(range);
        let request = self
            .client
            .query()
            .table_name(&self.table)
            .set_index_name(index)
            .consistent_read(is_consistent)
            .scan_index_forward(!range.descending)
            .key_condition_expression(expression)
            .set_expression_attribute_values(Some(item(values)))
            .set_limit(range.limit.try_into().ok())
            .set_exclusive_start_key(after.map(of_row).map(item));
        let reply = request.send().await?;
        reply_of(reply.items.into_iter().flatten(), reply.last_evaluated_key)
    }

    async fn scan(&self, after: Option<&Key>, most: Option<usize>) -> Result<Reply, Failure> {
        let request = self
            .client
            .scan()
            .table_name(&self.table)
            .consistent_read(true)
            .set_limit(most.and_then(|most| most.try_into().ok()))
            .set_exclusive_start_key(after.map(of_key).map(item));
        let reply = request.send().await?;
        reply_of(reply.items.into_iter().flatten(), reply.last_evaluated_key)
    }

    async fn transact(&self, call: &Call, token: u128) -> Result<Reply, Failure> {
        let items = call.writes().iter().map(|write| self.transact_item(write));
        let request = self
            .client
            .transact_write_items()
            .set_transact_items(Some(items.collect::<Result<_, _>>()?))
            .client_request_token(format!("{token:032x}"));
        let Err(error) = request.send().await else { return Ok(Reply::default()) };
        let Some(TransactWriteItemsError::TransactionCanceledException(cancelled)) =
            error.as_service_error()
        else {
            return Err(error.into());
        };
        let reasons = cancelled.cancellation_reasons().iter();
        let reasons = Vec::from_iter(reasons.map(|reason| reason.code().unwrap_or("None")));
        Err(Failure::of_cancellation(call, &reasons))
    }

    fn transact_item(&self, write: &Write) -> Result<TransactWriteItem, BuildError> {
        let (condition, values) = condition_of(write);
        let action = match &write.row {
            Some(row) => {
                let put = Put::builder()
                    .table_name(&self.table)
                    .set_item(Some(item(of_row(row))))
                    .set_condition_expression(condition)
                    .set_expression_attribute_values(values.map(item));
                TransactWriteItem::builder().put(put.build()?)
            }
            None => {
                let delete = Delete::builder()
                    .table_name(&self.table)
                    .set_key(Some(item(of_key(&write.key))))
                    .set_condition_expression(condition)
                    .set_expression_attribute_values(values.map(item));
                TransactWriteItem::builder().delete(delete.build()?)
            }
        };
        Ok(action.build())
    }

    async fn put(&self, call: &Call, write: &Write) -> Result<Reply, Failure> {
        let (condition, values) = condition_of(write);
        let request = self
            .client
            .put_item()
            .table_name(&self.table)
            .set_item(write.row.as_ref().map(of_row).map(item))
            .set_condition_expression(condition)
            .set_expression_attribute_values(values.map(item));
        match request.send().await {
            Ok(_) => Ok(Reply::default()),
            Err(error) if error.code() == Some("ConditionalCheckFailedException") => {
                Err(Failure::of_a_failed_condition(call))
            }
            Err(error) => Err(error.into()),
        }
    }

    async fn write_batch(&self, writes: &[Write]) -> Result<Reply, Failure> {
        let requests = writes.iter().map(batch_item).collect::<Result<_, _>>()?;
        let reply =
            self.client.batch_write_item().request_items(&self.table, requests).send().await?;
        let left = reply.unprocessed_items.into_iter().flatten().flat_map(|(_, left)| left);
        let left = left.filter_map(|WriteRequest { put_request, delete_request, .. }| {
            put_request.map(|put| put.item).or(delete_request.map(|delete| delete.key))
        });
        Ok(Reply { unprocessed: keys_of(left)?, ..Reply::default() })
    }
}

fn batch_item(write: &Write) -> Result<WriteRequest, BuildError> {
    let request = match &write.row {
        Some(row) => WriteRequest::builder()
            .put_request(PutRequest::builder().set_item(Some(item(of_row(row)))).build()?),
        None => WriteRequest::builder().delete_request(
            DeleteRequest::builder().set_key(Some(item(of_key(&write.key)))).build()?,
        ),
    };
    Ok(request.build())
}

fn item(attributes: Attributes) -> Item {
    attributes.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn keys_of(items: impl Iterator<Item = Item>) -> Result<Vec<Key>, Failure> {
    items.map(|item| Ok(to_row(item)?.key)).collect()
}

fn reply_of(items: impl IntoIterator<Item = Item>, last: Option<Item>) -> Result<Reply, Failure> {
    let rows = items.into_iter().map(to_row).collect::<Result<_, _>>()?;
    Ok(Reply { rows, last: last.map(to_row).transpose()?, unprocessed: Vec::new() })
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        Self::Rejected(error.to_string())
    }
}

impl<E: ProvideErrorMetadata + std::error::Error + 'static> From<SdkError<E>> for Failure {
    fn from(error: SdkError<E>) -> Self {
        let SdkError::ServiceError(answer) = &error else {
            // Only the causes: the full form would quote a half-read reply, rows and all.
            let cause =
                std::error::Error::source(&error).map(ToString::to_string).unwrap_or_default();
            return match error {
                SdkError::ConstructionFailure(_) => {
                    Self::Rejected(DisplayErrorContext(error).to_string())
                }
                _ => Self::Unanswered(format!("{error}: {cause}")),
            };
        };
        let code = error.code().unwrap_or("no code");
        let text = format!("{code}: {}", error.message().unwrap_or_default());
        match code {
            "ThrottlingException"
            | "ProvisionedThroughputExceededException"
            | "RequestLimitExceeded"
            | "TransactionConflictException"
            | "TransactionCanceledException" => Self::Busy(text),
            "TransactionInProgressException" => Self::Unanswered(text),
            _ if answer.raw().status().is_client_error() => Self::Rejected(text),
            _ => Self::Unanswered(text),
        }
    }
}

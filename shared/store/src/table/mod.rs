//! The calls to the database, each retried by what its failure means.

pub mod attributes;
mod call;
mod dynamodb;
mod read;
mod write;

use std::{sync::Arc, time::Duration};

pub(crate) use self::write::Written;
pub use self::{
    call::{Call, Database, Failure, Reply},
    dynamodb::DynamoDb,
    read::StoredRows,
};
use crate::{Error, retry::Backoff};

const CALL_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Table(pub(crate) Arc<dyn Database>);

impl Table {
    async fn try_once(&self, call: &Call) -> Result<Reply, Failure> {
        let answer = tokio::time::timeout(CALL_TIMEOUT, self.0.call(call)).await;
        answer.unwrap_or_else(|_| Err(Failure::Unanswered("the call timed out".to_owned())))
    }

    /// Makes a call that is harmless to repeat until it is answered.
    async fn repeat(&self, call: &Call) -> Result<Reply, Error> {
        let mut backoff = Backoff::for_faults();
        loop {
            let cause = match self.try_once(call).await {
                Ok(reply) => return Ok(reply),
                Err(Failure::Stale(_)) => return Err(Error::Contended),
                Err(Failure::Rejected(cause)) => return Err(Error::Broken(cause)),
                Err(Failure::Busy(cause) | Failure::Unanswered(cause)) => cause,
            };
            if !backoff.pause().await {
                return Err(Error::Unavailable(cause));
            }
        }
    }
}

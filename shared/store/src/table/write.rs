use forja_core::key::Key;
use futures::future::{BoxFuture, try_join_all};

use super::{Call, Failure, Table};
use crate::{
    Error,
    retry::Backoff,
    row::{StoredRow, Write, row_of},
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
    pub(crate) async fn transact(&self, writes: Vec<Write>) -> Result<Written, Error> {
        // One token for every try, so that DynamoDB answers a repeat as it did the first.
        let call = Call::Transact { writes, token: rand::random() };
        let (mut backoff, mut unanswered) = (Backoff::for_faults(), false);
        loop {
            let Err(failure) = self.try_once(&call).await else { return Ok(Written::All) };
            unanswered |= matches!(failure, Failure::Unanswered(_));
            let cause = match failure {
                Failure::Stale(keys) => return Ok(Written::Stale { keys, maybe_ours: unanswered }),
                Failure::Rejected(cause) if unanswered => return Err(Error::OutcomeUnknown(cause)),
                Failure::Rejected(cause) => return Err(Error::Broken(cause)),
                Failure::Busy(cause) | Failure::Unanswered(cause) => cause,
            };
            tracing::warn!(cause, "a write failed");
            if !backoff.pause().await {
                let error = if unanswered { Error::OutcomeUnknown } else { Error::Unavailable };
                return Err(error(cause));
            }
        }
    }

    /// Writes rows that hold no value, such as a session. [`Error::Contended`] if one has changed.
    pub fn save(&self, writes: &[Write]) -> BoxFuture<'_, Result<(), Error>> {
        let writes = writes.to_vec();
        Box::pin(async move {
            match self.transact(writes).await? {
                Written::All => Ok(()),
                Written::Stale { .. } => Err(Error::Contended),
            }
        })
    }

    /// Puts one row outside a transaction, at half the price. [`Error::Contended`] if it has changed, which
    /// an unanswered try of this same call may have done.
    pub fn save_alone(&self, write: Write) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async move { self.repeat(&Call::Put(write.into())).await.map(drop) })
    }

    /// For a row whose key is the hash of its body, which is therefore safe to write twice.
    pub(crate) async fn put_immutable(&self, key: &Key, cbor: &[u8]) -> Result<(), Error> {
        self.save_alone(row_of(key, cbor, 1).into()).await
    }

    /// Unconditionally, and not as one. Only for rows that can be made again.
    pub async fn put_many(&self, rows: impl IntoIterator<Item = StoredRow>) -> Result<(), Error> {
        self.write_batches(rows.into_iter().map(Write::from).collect()).await
    }

    pub async fn delete_many(&self, keys: impl IntoIterator<Item = &Key>) -> Result<(), Error> {
        let delete = |key: &Key| Write::delete(key.clone(), None).whatever_is_there();
        self.write_batches(keys.into_iter().map(delete).collect()).await
    }

    fn write_batches(&self, writes: Vec<Write>) -> BoxFuture<'_, Result<(), Error>> {
        Box::pin(async move {
            for wave in writes.chunks(ROWS_IN_A_BATCH * BATCHES_AT_ONCE) {
                let batches = wave.chunks(ROWS_IN_A_BATCH);
                try_join_all(batches.map(|batch| self.write_batch(batch.to_vec()))).await?;
            }
            Ok(())
        })
    }

    async fn write_batch(&self, mut writes: Vec<Write>) -> Result<(), Error> {
        let mut backoff = Backoff::for_faults();
        loop {
            let call = Call::WriteBatch(writes);
            let left = self.repeat(&call).await?.unprocessed;
            writes =
                call.writes().iter().filter(|write| left.contains(&write.key)).cloned().collect();
            if writes.is_empty() {
                return Ok(());
            }
            if !backoff.pause().await {
                return Err(Error::Unavailable("some rows of a batch stayed unwritten".to_owned()));
            }
        }
    }
}

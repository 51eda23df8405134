//! All that Forja asks of a database, as plain data.

use forja_core::key::{Key, Range};
use futures::future::BoxFuture;

use crate::row::{StoredRow, Write};

/// DynamoDB, or what stands in for it on a developer's machine. It makes one try of each call.
pub trait Database: Send + Sync {
    fn call<'a>(&'a self, call: &'a Call) -> BoxFuture<'a, Result<Reply, Failure>>;
}

#[derive(Clone, Debug)]
pub enum Call {
    Get(Key),
    /// Rows as they all were at one instant.
    Snapshot(Vec<Key>),
    GetBatch {
        keys: Vec<Key>,
        is_consistent: bool,
    },
    /// `after` is the `last` of the page before.
    Query {
        range: Range,
        is_consistent: bool,
        after: Option<Box<StoredRow>>,
    },
    Scan {
        after: Option<Key>,
        most: Option<usize>,
    },
    /// All the writes or none. A repeat with the same token is answered as the first try was.
    Transact {
        writes: Vec<Write>,
        token: u128,
    },
    /// One row, which is not a deletion.
    Put(Box<Write>),
    /// On no condition, and not as one.
    WriteBatch(Vec<Write>),
}

impl Call {
    pub fn writes(&self) -> &[Write] {
        match self {
            Self::Transact { writes, .. } | Self::WriteBatch(writes) => writes,
            Self::Put(write) => std::slice::from_ref(write),
            _ => &[],
        }
    }

    /// The rows that it reads by key.
    pub fn keys(&self) -> &[Key] {
        match self {
            Self::Snapshot(keys) | Self::GetBatch { keys, .. } => keys,
            Self::Get(key) => std::slice::from_ref(key),
            _ => &[],
        }
    }
}

#[derive(Debug, Default)]
pub struct Reply {
    /// Those of an index have only their keys.
    pub rows: Vec<StoredRow>,
    /// The keys of the row that a page ended with, if there may be more.
    pub last: Option<StoredRow>,
    /// What a batch left undone.
    pub unprocessed: Vec<Key>,
}

#[derive(Debug)]
pub enum Failure {
    /// Not applied, because these rows are no longer as they were read.
    Stale(Vec<Key>),
    /// Throttled, or in conflict with another transaction: surely not applied.
    Busy(String),
    /// No clear answer came, so a write may have been applied.
    Unanswered(String),
    /// Our own mistake, which a retry would repeat.
    Rejected(String),
}

impl Failure {
    /// DynamoDB gives a reason for each row of a transaction, in order.
    pub fn of_cancellation(call: &Call, reasons: &[&str]) -> Self {
        let stale = call.writes().iter().zip(reasons);
        let stale = stale.filter(|(_, reason)| **reason == "ConditionalCheckFailed");
        let keys = Vec::from_iter(stale.map(|(write, _)| write.key.clone()));
        if !keys.is_empty() {
            return Self::Stale(keys);
        }
        let passing =
            ["None", "TransactionConflict", "ThrottlingError", "ProvisionedThroughputExceeded"];
        let cause = format!("a transaction was cancelled: {}", reasons.join(", "));
        if reasons.iter().all(|reason| passing.contains(reason)) {
            Self::Busy(cause)
        } else {
            Self::Rejected(cause)
        }
    }

    /// For the one row of a [`Call::Put`].
    pub fn of_a_failed_condition(call: &Call) -> Self {
        Self::Stale(call.writes().iter().map(|write| write.key.clone()).collect())
    }
}

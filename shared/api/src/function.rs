//! What a function declares. The local gateway, the OpenAPI document and the function's part of the
//! template all come from this.

use std::pin::Pin;

use forja_context::Queue;
use forja_core::key::{Family, List};
use forja_keys::Purpose;
use forja_store::Error;
use serde_json::Value;

use crate::{App, Routes};

/// A function that answers HTTP.
pub struct Function {
    /// The name of its binary, its folder and its sample event.
    pub name: &'static str,
    pub keys: &'static [Purpose],
    pub uses: &'static [Use],
    pub routes: fn() -> Routes,
}

/// A function that is called with one of Lambda's events, as JSON.
pub struct Worker {
    pub name: &'static str,
    pub keys: &'static [Purpose],
    pub uses: &'static [Use],
    pub trigger: Trigger,
    pub handle: fn(App, Value) -> Work,
}

pub type Work = Pin<Box<dyn Future<Output = Result<Value, Error>> + Send>>;

/// What calls a worker.
#[derive(Clone, Copy)]
pub enum Trigger {
    Queue(Queue),
    /// New entries that have events, from the table's stream, as they come.
    Outbox,
    /// All new entries, from the table's stream, in large batches.
    Entries,
    EveryMinute,
    EveryFiveMinutes,
}

/// Something that a function is granted. On AWS it is denied all else.
#[derive(Clone, Copy)]
pub enum Use {
    /// The commit path: reading players, entries and content, and writing the first two.
    Commit,
    /// Admitting service keys, and counting their requests.
    ServiceKeys,
    Read(&'static [Family]),
    /// Creating and replacing rows, in a transaction or alone.
    Write(&'static [Family]),
    /// Both [`Use::Read`] and [`Use::Write`].
    Change(&'static [Family]),
    Delete(&'static [Family]),
    /// Reading a range of the rows in a partition.
    Query(&'static [Family]),
    /// Writing or deleting many rows at once, on no condition.
    Batch(&'static [Family]),
    Lists(&'static [List]),

    Send(Queue),
    /// Reading and emptying the dead letters of every queue.
    DeadLetters,
    Mail,
    /// The variable `FORJA_METRICS_NAMESPACE`.
    Metrics,
    /// An environment variable, set to a parameter of the template.
    Setting {
        variable: &'static str,
        parameter: &'static str,
    },
    /// In place of 256. Processor time grows with it.
    Megabytes(u32),
}

impl Use {
    /// The least memory that comes with a whole processor.
    pub const WHOLE_PROCESSOR: Self = Self::Megabytes(1769);
}

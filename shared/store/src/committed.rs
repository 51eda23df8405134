//! Whether the request that a task is serving has its entry. After that, no failure may be reported
//! as "nothing was changed", whichever handler meets it.

use std::cell::Cell;

use forja_core::ledger::{Actor, Entry};

tokio::task_local! {
    static HAS_COMMITTED: Cell<bool>;
}

/// Runs `request`, and says whether it wrote an entry or found that an earlier try had.
pub async fn watch<T>(request: impl Future<Output = T>) -> (T, bool) {
    let watched = async { (request.await, HAS_COMMITTED.with(Cell::get)) };
    HAS_COMMITTED.scope(Cell::new(false), watched).await
}

/// What Forja does by itself along the way is not what the caller asked for.
pub(crate) fn note(entry: &Entry) {
    if entry.actor != Actor::System {
        // A worker has no request to answer.
        HAS_COMMITTED.try_with(|has_committed| has_committed.set(true)).ok();
    }
}

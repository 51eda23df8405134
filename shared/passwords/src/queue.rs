//! Bounds the hashes in flight. Each takes 19 MiB and a core, and a process that serves many requests
//! at once, as `forja dev` does, would otherwise give all its memory to a burst of logins.

use std::{sync::Arc, time::Duration};

use forja_context::Context;
use forja_core::refusal::Code;
use forja_store::Error;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::spawn_blocking,
};

/// About a second's work.
const PLACES: usize = 32;
static TURNS: Semaphore = Semaphore::const_new(2);

#[derive(Clone)]
struct Queue(Arc<Semaphore>);

/// A place in the queue, until it is dropped.
pub struct Place {
    _permit: OwnedSemaphorePermit,
}

impl Place {
    /// Refuses at once when the queue is full.
    pub fn take(app: &Context) -> Result<Self, Error> {
        let Queue(places) = app.part(|| Ok(Queue(Arc::new(Semaphore::new(PLACES)))))?;
        let permit = places.try_acquire_owned().map_err(|_| {
            Code::RateLimited
                .because("too many passwords are being checked; try again in a moment")
                .retry_after(Duration::from_secs(1))
        })?;
        Ok(Self { _permit: permit })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        let turn = TURNS.acquire().await.map_err(crate::password::broken)?;
        // The thread keeps the turn, since it goes on even if its request is given up.
        let done = spawn_blocking(move || (work(), turn)).await;
        Ok(done.map_err(crate::password::broken)?.0)
    }
}

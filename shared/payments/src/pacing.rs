//! Leaving an account alone for as long as Mercado Pago has asked. Each instance of a function
//! learns that from its own first 429, so that no other call has to read anything.

use std::{
    collections::BTreeMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use forja_core::time::Timestamp;
use forja_mercadopago::Failure;

use crate::Payments;

/// Until when, by account.
#[derive(Default)]
pub(crate) struct Pauses(Mutex<BTreeMap<u64, Timestamp>>);

impl Pauses {
    fn running_at(&self, now: Timestamp) -> MutexGuard<'_, BTreeMap<u64, Timestamp>> {
        let mut pauses = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        pauses.retain(|_, until| now < *until);
        pauses
    }
}

impl Payments {
    pub(crate) async fn paced<T>(
        &self,
        account: u64,
        call: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let now = self.app.now();
        let paused_until = self.pauses.running_at(now).get(&account).copied();
        if let Some(until) = paused_until {
            return Err(Failure::Throttled(until.since(now)));
        }
        let outcome = call.await;
        if let Err(Failure::Throttled(pause)) = &outcome {
            self.pauses.running_at(now).insert(account, self.app.now().plus(*pause));
        }
        outcome
    }
}

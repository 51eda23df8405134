//! All that the sandbox remembers, kept in one JSON file.

use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::Path,
};

use axum::http::HeaderMap;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    OPERATOR_ID, OPERATOR_TOKEN, Sandbox, lock,
    oauth::{Code, Grant},
    payments::Payment,
    reply::Refused,
};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Books {
    /// Keyed by the code itself.
    pub codes: BTreeMap<String, Code>,
    pub grants: Vec<Grant>,
    pub payments: BTreeMap<u64, Payment>,
    /// The first result of each account's idempotency keys, refusals included.
    results: BTreeMap<String, Result<Value, Refused>>,
    ids_given: u64,
}

impl Books {
    pub(crate) fn read(file: &Path) -> io::Result<Self> {
        if file.exists() {
            Ok(serde_json::from_slice(&fs::read(file)?)?)
        } else {
            Ok(Self::default())
        }
    }

    fn write(&self, file: &Path) -> io::Result<()> {
        let mut draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(Path::new(".")))?;
        draft.write_all(&serde_json::to_vec(self)?)?;
        draft.persist(file).map(drop).map_err(|error| error.error)
    }

    /// Above 2^32, as the real ones are.
    pub(crate) fn new_id(&mut self) -> u64 {
        self.ids_given += 1;
        50_000_000_000 + self.ids_given
    }

    /// The account that a request's token belongs to.
    pub(crate) fn user(&self, headers: &HeaderMap, now: Timestamp) -> Result<u64, Refused> {
        let token = headers
            .get("authorization")
            .and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        if token == Some(OPERATOR_TOKEN) {
            return Ok(OPERATOR_ID);
        }
        let grant = self
            .grants
            .iter()
            .find(|grant| token == Some(&grant.access_token) && grant.expires_at > now);
        grant.map(|grant| grant.user).ok_or_else(|| Refused::new(401, None, "invalid access token"))
    }

    /// With `owner`, another account's payment is not found.
    pub(crate) fn payment(
        &mut self,
        id: u64,
        owner: Option<u64>,
        now: Timestamp,
    ) -> Result<&mut Payment, Refused> {
        let found = self
            .payments
            .get_mut(&id)
            .filter(|payment| owner.is_none_or(|owner| owner == payment.collector));
        let payment = found.ok_or_else(|| Refused::new(404, Some(2000), "Payment not found"))?;
        payment.expire_if_due(now);
        Ok(payment)
    }

    pub(crate) fn once(
        &mut self,
        user: u64,
        headers: &HeaderMap,
        act: impl FnOnce(&mut Self) -> Result<Value, Refused>,
    ) -> Result<Value, Refused> {
        let key = headers
            .get("x-idempotency-key")
            .and_then(|key| key.to_str().ok())
            .filter(|key| !key.is_empty());
        let key = format!(
            "{user}:{}",
            key.ok_or_else(|| Refused::cause(4292, "Header X-Idempotency-Key can't be null"))?
        );
        if !self.results.contains_key(&key) {
            let result = act(self);
            self.results.insert(key.clone(), result);
        }
        self.results[&key].clone()
    }
}

impl Sandbox {
    pub(crate) fn with_books<T>(&self, read: impl FnOnce(&mut Books, Timestamp) -> T) -> T {
        read(&mut lock(&self.books), (self.settings.clock)())
    }

    /// Like [`Sandbox::with_books`], and on disk before it returns.
    pub(crate) fn change<T>(
        &self,
        change: impl FnOnce(&mut Books, Timestamp) -> Result<T, Refused>,
    ) -> Result<T, Refused> {
        self.with_books(|books, now| {
            let outcome = change(books, now);
            if let Some(file) = &self.settings.file {
                books.write(file).map_err(|error| Refused::new(500, None, &error.to_string()))?;
            }
            outcome
        })
    }
}

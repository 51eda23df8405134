//! What the handlers of one function share, whether a request or an event has called them.

use std::{
    ops::Deref,
    sync::{Arc, Mutex, PoisonError},
};

use aws_config::SdkConfig;
use forja_https::Http;
use forja_store::{Error, Store};
use http::Extensions;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use utoipa::ToSchema;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, VariantArray,
)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Queue {
    /// From the webhook to `settlement`.
    Payments,
    /// From `relay` to `fanout`.
    Events,
}

pub struct QueueSettings {
    pub aws: SdkConfig,
    /// A queue's URL is this, then its name.
    pub url_prefix: String,
}

/// A function that may send e-mail has these as a [`Context::part`].
#[derive(Clone)]
pub struct MailSettings {
    pub aws: SdkConfig,
    pub from: String,
}

/// The store, and any other client that the handlers turn out to need.
pub struct Context {
    store: Store,
    pub queues: Option<QueueSettings>,
    parts: Mutex<Extensions>,
}

impl Context {
    pub fn new(store: Store, queues: Option<QueueSettings>) -> Arc<Self> {
        Arc::new(Self { store, queues, parts: Mutex::default() })
    }

    /// The one value of its type, built on first use. A function thus links and starts only the
    /// clients that it calls.
    pub fn part<T: Clone + Send + Sync + 'static>(
        &self,
        build: impl FnOnce() -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut parts = self.parts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(part) = parts.get::<T>() {
            return Ok(part.clone());
        }
        Ok(parts.get_or_insert(build()?).clone())
    }

    pub fn http(&self) -> Result<Http, Error> {
        self.part(|| Http::new().map_err(|error| Error::Broken(error.to_string())))
    }
}

impl Deref for Context {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

//! How a function calls out. It trusts Mozilla's roots as compiled in, because reading the
//! system's bundle would take a quarter of a cold start.

#![warn(unreachable_pub)]

use std::{sync::Arc, time::Duration};

use futures::future::BoxFuture;
use reqwest::{Client, IntoUrl, Method, Request, RequestBuilder, Response, redirect};
use rustls::{ClientConfig, RootCertStore, crypto::aws_lc_rs};

pub fn tls() -> Result<ClientConfig, rustls::Error> {
    Ok(ClientConfig::builder_with_provider(Arc::new(aws_lc_rs::default_provider()))
        .with_safe_default_protocol_versions()?
        .with_root_certificates(RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() })
        .with_no_client_auth())
}

/// Why a call got no answer. It leaves the URL out, which can be as good as a token.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoAnswer(pub String);

impl From<reqwest::Error> for NoAnswer {
    fn from(error: reqwest::Error) -> Self {
        Self(error.without_url().to_string())
    }
}

/// Answers in place of the network, for the simulator.
pub type StandIn =
    Arc<dyn Fn(Request) -> BoxFuture<'static, Result<Response, NoAnswer>> + Send + Sync>;

/// The client for every service but AWS's. It follows no redirect, uses no proxy and never retries.
#[derive(Clone)]
pub struct Http {
    client: Client,
    stand_in: Option<StandIn>,
}

impl Http {
    pub fn new() -> Result<Self, NoAnswer> {
        let client = Client::builder()
            .tls_backend_preconfigured(tls().map_err(|error| NoAnswer(error.to_string()))?)
            .redirect(redirect::Policy::none())
            .no_proxy()
            .build()?;
        Ok(Self { client, stand_in: None })
    }

    pub fn answered_by(self, stand_in: StandIn) -> Self {
        Self { stand_in: Some(stand_in), ..self }
    }

    pub fn request(&self, method: Method, url: impl IntoUrl, timeout: Duration) -> RequestBuilder {
        self.client.request(method, url).timeout(timeout)
    }

    pub async fn send(&self, request: RequestBuilder) -> Result<Response, NoAnswer> {
        match &self.stand_in {
            Some(stand_in) => stand_in(request.build()?).await,
            None => Ok(request.send().await?),
        }
    }
}

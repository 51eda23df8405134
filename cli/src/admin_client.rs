//! Calls to the admin routes of a running backend.

use std::{env, fs, path::Path, time::Duration};

use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use forja_api::extract::BodyLimit;
use forja_core::ids::ServiceKeyId;
use reqwest::{Method, RequestBuilder, StatusCode, Url};
use serde::Deserialize;
use serde_json::Value;

const TRIES: u32 = 3;
const SHOWN_CHANGES: usize = 20;

#[derive(Args)]
pub struct Server {
    /// The backend. Its admin routes need a service key or a token in FORJA_TOKEN
    #[arg(long, global = true, env = "FORJA_URL", default_value = "http://127.0.0.1:8080")]
    url: Url,
}

#[derive(Args)]
pub struct Publishing {
    /// Why, for the staff log
    #[arg(long)]
    reason: Option<String>,
    /// Show what would change, and publish nothing
    #[arg(long)]
    dry_run: bool,
    /// Refuse if this would alter anything published since that revision
    #[arg(long)]
    base_revision: Option<u64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Publication {
    version: String,
    created: usize,
    updated: usize,
    unchanged: usize,
    total: usize,
    change_count: usize,
    changes: Vec<String>,
    warnings: Vec<String>,
    revision: Option<u64>,
    approval_id: Option<String>,
}

impl Server {
    pub fn at(url: Url) -> Self {
        Self { url }
    }
    pub fn public_request(&self, method: Method, path: &str) -> anyhow::Result<RequestBuilder> {
        let url = format!("{}{path}", self.url.as_str().trim_end_matches('/'));
        Ok(reqwest::Client::builder().timeout(Duration::from_mins(2)).build()?.request(method, url))
    }

    pub fn has_a_key() -> bool {
        env::var("FORJA_TOKEN").is_ok_and(|token| token.trim().starts_with(ServiceKeyId::PREFIX))
    }

    pub fn request(&self, method: Method, path: &str) -> anyhow::Result<RequestBuilder> {
        // Not a flag, which would show in the list of processes.
        let token = env::var("FORJA_TOKEN").context(
            "set FORJA_TOKEN to a service key, or to an admin's token from POST /api/auth/login",
        )?;

        let idempotency_key = hex::encode(rand::random::<[u8; 16]>());
        Ok(self
            .public_request(method, path)?
            .bearer_auth(token.trim())
            .header("idempotency-key", idempotency_key))
    }
}

/// Sends a request, and again under the same idempotency key while the backend is busy.
pub async fn send(request: RequestBuilder) -> anyhow::Result<Value> {
    let mut tries = 1;
    loop {
        let again = request.try_clone().context("the request is not valid; check FORJA_TOKEN")?;
        let response = again.send().await.context("could not reach the backend")?;
        let status = response.status();
        if matches!(status, StatusCode::SERVICE_UNAVAILABLE | StatusCode::GATEWAY_TIMEOUT)
            && tries < TRIES
        {
            tries += 1;
            tokio::time::sleep(Duration::from_secs(1)).await;
            continue;
        }
        let body: Value =
            response.json().await.map_err(|_| anyhow!("the answer ({status}) is not Forja's"))?;
        if !status.is_success() {
            bail!("{status}\n{}", body["detail"].as_str().unwrap_or("the answer is not Forja's"));
        }
        return Ok(body);
    }
}

pub fn read_upload(file: &Path) -> anyhow::Result<Vec<u8>> {
    let bytes = fs::read(file).with_context(|| format!("could not read {}", file.display()))?;
    ensure!(bytes.len() <= BodyLimit::CONTENT.bytes(), "{} is over 4 MB; split it", file.display());
    Ok(bytes)
}

impl Publishing {
    pub fn names_a_base(&self) -> bool {
        self.base_revision.is_some() || self.dry_run
    }

    pub fn based_on(self, revision: u64) -> Self {
        Self { base_revision: Some(revision), ..self }
    }

    /// Sends an edit of the content, and prints what it changes. Returns the revision that has it.
    pub async fn send(
        &self,
        request: RequestBuilder,
        activity: String,
    ) -> anyhow::Result<Option<u64>> {
        let request = request.query(&[("baseRevision", self.base_revision)]);
        let request = request.query(&[("dryRun", self.dry_run)]).query(&[("reason", &self.reason)]);
        let spinner = crate::progress::spinner(activity);
        let Publication {
            version,
            created,
            updated,
            unchanged,
            total,
            change_count,
            changes,
            warnings,
            revision,
            approval_id,
        } = serde_json::from_value(send(request).await?)?;
        drop(spinner);

        let shown = if change_count > changes.len() { SHOWN_CHANGES } else { change_count };
        changes.iter().take(shown).for_each(|change| println!("{change}"));
        if change_count > shown {
            println!("... and {} more changes", change_count - shown);
        }
        warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
        println!(
            "{} created, {updated} updated, {unchanged} unchanged; {total} in the catalog",
            crate::words::counted(created, "item", "items")
        );
        if let Some(id) = approval_id {
            println!("Nothing is published yet: request {id} waits for a second person");
            return Ok(None);
        }
        match (self.dry_run, change_count) {
            (true, _) => println!(
                "This was a dry run: nothing was published. To publish no more than this, add --base-revision {}",
                revision.unwrap_or_default()
            ),
            (false, 0) => println!("Nothing differs from version {version}"),
            (false, _) => println!("Published version {version}"),
        }
        Ok(revision.filter(|_| !self.dry_run))
    }
}

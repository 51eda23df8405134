//! `forja doctor` has each function try its indexes, since only the function has its own role.

use serde::{Deserialize, Serialize};

use crate::App;

/// A worker's event holds a probe in this field. Another function gets it as the body of a request
/// with this route key, which the gateway never sends.
pub const MARK: &str = "forjaProbe";
pub const PATH: &str = "/probe";

#[derive(Serialize, Deserialize)]
pub struct Query {
    pub index: String,
    pub partition: String,
}

/// Why each of the queries that failed did so.
pub async fn failures(app: &App, queries: &[Query]) -> Vec<String> {
    let mut failures = Vec::new();
    for Query { index, partition } in queries {
        if let Err(error) = app.try_index(index, partition).await {
            failures.push(format!("{partition} in {index}: {error}"));
        }
    }
    failures
}

//! Reads every new entry from the table's stream, and derives what staff look things up by: the
//! trail of each copy, and the dashboard's figures. No player waits for it.

use base64::{Engine, prelude::BASE64_STANDARD};
use forja_api::{App, Trigger, Use, Work, Worker};
use forja_core::{key::Family, ledger::Entry};
use forja_store::row::decode_body;
use serde_json::{Value, json};

pub const WORKER: Worker = Worker {
    name: "indexer",
    keys: &[],
    uses: &[
        Use::Change(&[Family::FIGURES]),
        Use::Read(&[Family::CONTENT]),
        Use::Batch(&[Family::TRAIL]),
    ],
    // In large batches, because each ends in a write to the same two rows.
    trigger: Trigger::Entries,
    handle,
};

fn handle(app: App, event: Value) -> Work {
    Box::pin(async move {
        let entries: Vec<_> =
            event["Records"].as_array().into_iter().flatten().filter_map(entry_in).collect();
        app.extend_trails(&entries).await?;
        app.add_to_figures(&entries).await?;
        Ok(json!({ "entries": entries.len() }))
    })
}

/// A record that cannot be read is passed over, because it would block its whole shard.
fn entry_in(record: &Value) -> Option<Entry> {
    let row = &record["dynamodb"]["NewImage"];
    let key = row["pk"]["S"]
        .as_str()
        .filter(|key| key.starts_with("ENTRY#") && record["eventName"] == "INSERT")?;
    let body = BASE64_STANDARD.decode(row["body"]["B"].as_str()?).ok()?;
    decode_body(&body)
        .inspect_err(|cause| tracing::error!(key, cause, "an entry is unreadable"))
        .ok()
}

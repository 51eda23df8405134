//! Reads every new entry from the table's stream, hands it to the log's intake, and extends the trail of
//! each copy that it moved. No player waits for it.

use base64::prelude::*;
use forja_api::{App, Trigger, Use, Work, Worker};
use forja_core::{key::Family, parts::Opaque};
use forja_log::intake;
use forja_store::row::unpack;
use serde_json::{Value, json};

pub const WORKER: Worker = Worker {
    name: "indexer",
    keys: &[],
    uses: &[
        Use::Read(&[Family::CONTENT, Family::SALT]),
        Use::Batch(&[Family::TRAIL, Family::INTAKE]),
    ],
    trigger: Trigger::Entries,
    handle,
};

fn handle(app: App, event: Value) -> Work {
    Box::pin(async move {
        let bodies =
            Vec::from_iter(event["Records"].as_array().into_iter().flatten().filter_map(entry_in));
        Ok(json!({ "entries": intake::take_in(&app, &bodies).await? }))
    })
}

/// The body of a new entry. A record that cannot be read is passed over, because it would block its whole shard.
pub fn entry_in(record: &Value) -> Option<Opaque> {
    let row = &record["dynamodb"]["NewImage"];
    let is_a_new_entry =
        |key: &&str| key.starts_with(Family::ENTRY.prefix()) && record["eventName"] == "INSERT";
    let key = row["pk"]["S"].as_str().filter(is_a_new_entry)?;
    let body = BASE64_STANDARD.decode(row["body"]["B"].as_str()?).ok()?;
    unpack(&body)
        .map(Opaque)
        .inspect_err(|cause| tracing::error!(key, cause, "an entry is unreadable"))
        .ok()
}

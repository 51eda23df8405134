//! Moves entries with events from the table's stream to the events queue. It does nothing that
//! can fail for one record alone, because a failing record would block its whole shard.

use forja_api::{App, Trigger, Use, Work, Worker};
use forja_context::Queue;
use forja_queue::{EntryWritten, Queues};
use serde_json::{Value, json};

pub const WORKER: Worker = Worker {
    name: "relay",
    keys: &[],
    uses: &[Use::Send(Queue::Events)],
    trigger: Trigger::Outbox,
    handle,
};

fn handle(app: App, event: Value) -> Work {
    Box::pin(async move {
        let messages: Vec<_> = event["Records"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(entry_with_events)
            .collect();
        // On an error Lambda sends the batch again, and a repeated message is harmless.
        Queues::of(&app)?.send(Queue::Events, &messages).await?;
        Ok(json!({ "queued": messages.len() }))
    })
}

/// The template's filter is the same test, which there saves the invocation.
fn entry_with_events(record: &Value) -> Option<EntryWritten> {
    let row = &record["dynamodb"]["NewImage"];
    row["pk3"]["S"].as_str()?.strip_prefix("OUTBOX#")?;
    Some(EntryWritten { entry_id: row["pk"]["S"].as_str()?.strip_prefix("ENTRY#")?.parse().ok()? })
}

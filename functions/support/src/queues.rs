//! Having messages handled again. Workers are idempotent, so all of this is safe to repeat.

use axum::{Json, extract::State};
use forja_api::{App, Command, Problem, Reply, auth::Staff};
use forja_context::Queue;
use forja_core::{kinds::REQUEUE, refusal::Refusal, time::Timestamp};
use forja_queue::{EntryWritten, Queues};
use forja_store::Error;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What fits in one request's time.
const MAX_REDRIVEN: u64 = 300;
const MAX_REPLAYED: usize = 2000;

#[derive(Serialize, ToSchema)]
pub struct DeadLetters {
    payments: u64,
    events: u64,
}

/// Count the dead letters of each queue
#[utoipa::path(get, path = "/api/admin/queues/dead-letters", tag = "Support",
    responses((status = OK, body = DeadLetters)))]
pub async fn count_dead_letters(State(app): State<App>) -> Reply<DeadLetters> {
    let queues = Queues::of(&app)?;
    Ok(Json(DeadLetters {
        payments: queues.count_dead(Queue::Payments).await?,
        events: queues.count_dead(Queue::Events).await?,
    }))
}

#[derive(Serialize, ToSchema)]
pub struct Requeued {
    messages: u64,
}

/// Logs the act first, so that it is on record even if the sending fails half-way.
async fn log<T: Sync>(
    command: &Command<T, Staff>,
    reason: &str,
    messages: u64,
) -> Result<Requeued, Error> {
    let action = command.action_on_the_game(Some(reason))?;
    Ok(Requeued {
        messages: command.app.commit(action, &|_| Ok(REQUEUE.of(&messages))).await?.facts,
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Redrive {
    reason: String,
    queue: Queue,
}

/// Send up to 300 dead letters back to their queue
#[utoipa::path(post, path = "/api/admin/queues/redrive", tag = "Support", request_body = Redrive,
    responses((status = OK, body = Requeued)))]
pub async fn redrive(command: Command<Redrive, Staff>) -> Reply<Requeued> {
    let (queues, queue) = (Queues::of(&command.app)?, command.body.queue);
    let requeued =
        log(&command, &command.body.reason, queues.count_dead(queue).await?.min(MAX_REDRIVEN))
            .await?;
    queues.redrive(queue, requeued.messages).await.map_err(Problem::after_commit)?;
    Ok(Json(requeued))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Replay {
    reason: String,
    from: Timestamp,
    to: Timestamp,
}

/// Queue the events of a span of time again
///
/// For when the stream, which keeps 24 hours, has lost some. At most 2,000 entries at once.
#[utoipa::path(post, path = "/api/admin/queues/replay", tag = "Support", request_body = Replay,
    responses((status = OK, body = Requeued)))]
pub async fn replay_events(command: Command<Replay, Staff>) -> Reply<Requeued> {
    let (app, span) = (&command.app, &command.body);
    let entries = app.outbox(span.from..=span.to, MAX_REPLAYED + 1).await?;
    if entries.len() > MAX_REPLAYED {
        return Err(Refusal::invalid(
            "to",
            format!("the span holds over {MAX_REPLAYED} entries; take a shorter one"),
        )
        .into());
    }
    let requeued = log(&command, &span.reason, entries.len() as u64).await?;
    let messages: Vec<_> = entries.into_iter().map(|entry_id| EntryWritten { entry_id }).collect();
    Queues::of(app)?.send(Queue::Events, &messages).await.map_err(Problem::after_commit)?;
    Ok(Json(requeued))
}

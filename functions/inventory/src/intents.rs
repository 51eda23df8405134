//! What became of an idempotency key, for a client that never got its reply.

use axum::{Json, extract::State};
use forja_api::{
    App, Reply,
    auth::Caller,
    extract::{Body, Nothing, PathId},
    ledger::LedgerEntry,
};
use forja_core::{
    draft::Request,
    ids::{EntryId, Fingerprint},
    kinds::INTENT_WITHDRAWAL,
    ledger::Actor,
    player::{Player, Role},
    refusal::{Code, Refusal},
    roll::ClientSeed,
};
use forja_store::{Action, Error};
use serde::Serialize;
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum IntentStatus {
    /// Repeating its request gives the first reply.
    Done,
    /// It did nothing, and never will.
    Withdrawn,
    /// It has done nothing yet. Its request was refused, or lost, or is still on its way.
    Unseen,
}

#[derive(Serialize, ToSchema)]
pub struct Intent {
    status: IntentStatus,
    /// What it did, when it is done.
    entry: Option<LedgerEntry>,
}

/// A key gives one entry id on a player's routes, and another on the staff's.
fn entry_ids(app: &App, caller: &Player, key: &str) -> Result<Vec<EntryId>, Error> {
    let key =
        ClientSeed::try_from(key.to_owned()).map_err(|problem| Refusal::invalid("id", problem))?;
    let actors = [Actor::Player(caller.id), Actor::Staff(caller.id)];
    actors.into_iter().map(|actor| Ok(app.keys().entry_id(actor, Some(key.as_str()))?)).collect()
}

async fn intent_of(app: &App, ids: &[EntryId]) -> Result<Intent, Error> {
    let mut status = IntentStatus::Unseen;
    for id in ids {
        match app.entry(*id).await? {
            Some(entry) if INTENT_WITHDRAWAL.is(&entry.facts) => status = IntentStatus::Withdrawn,
            Some(entry) => {
                return Ok(Intent {
                    status: IntentStatus::Done,
                    entry: Some(LedgerEntry::of(app, entry)),
                });
            }
            None => {}
        }
    }
    Ok(Intent { status, entry: None })
}

/// Ask what became of one of my idempotency keys
#[utoipa::path(get, path = "/api/intents/{id}", tag = "Inventory",
    params(("id" = String, Path, description = "The Idempotency-Key")),
    responses((status = OK, body = Intent)))]
pub async fn read_intent(
    State(app): State<App>,
    caller: Caller,
    PathId(key): PathId<String>,
) -> Reply<Intent> {
    Ok(Json(intent_of(&app, &entry_ids(&app, &caller.player(&app).await?, &key)?).await?))
}

/// Close one of my idempotency keys, unless it has done something
///
/// The answer is final: `done` or `withdrawn`. A request that arrives later under a withdrawn key is
/// refused.
#[utoipa::path(post, path = "/api/intents/{id}/withdraw", tag = "Inventory",
    params(("id" = String, Path, description = "The Idempotency-Key")),
    responses((status = OK, body = Intent)))]
pub async fn withdraw_intent(
    State(app): State<App>,
    caller: Caller,
    PathId(key): PathId<String>,
    _: Body<Nothing>,
) -> Reply<Intent> {
    let player = caller.player(&app).await?;
    let ids = entry_ids(&app, &player, &key)?;
    if let done @ Intent { status: IntentStatus::Done, .. } = intent_of(&app, &ids).await? {
        return Ok(Json(done));
    }
    // The withdrawal takes the id that the request's entry would need, so only one of them commits.
    for entry_id in &ids[..if player.role == Role::Player { 1 } else { 2 }] {
        let request = Request {
            entry_id: *entry_id,
            fingerprint: Fingerprint::of("withdrawn"),
            actor: Actor::Player(player.id),
            player: player.id,
        };
        match app.commit(Action::new(request), &|_| Ok(INTENT_WITHDRAWAL.alone())).await {
            Err(Error::Refused(refusal)) if refusal.code == Code::IdempotencyKeyReused => break,
            outcome => drop(outcome?),
        }
    }
    Ok(Json(intent_of(&app, &ids).await?))
}

//! Transactions by a studio's servers.

use axum::Json;
use forja_api::{
    Command, Function, Reply, Routes, Use,
    auth::{KeyHolder, name_in_the_log},
    checked_reason,
    extract::PathId,
    for_keys,
    views::Transacted,
};
use forja_core::{
    bundle::Bundle,
    ids::PlayerId,
    key::Family,
    money::Wallet,
    row::Rows,
    service_key::{Scope, ServiceKey},
    transaction::{Taking, Transaction},
};
use forja_keys::Purpose;
use forja_store::{Committed, Error, reasons::keep_reason};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

pub const FUNCTION: Function = Function {
    name: "transactions",
    keys: &[Purpose::EntryIds],
    uses: &[Use::Commit, Use::ServiceKeys, Use::Write(&[Family::REASONS])],
    routes: || for_keys(Scope::Economy, Routes::new().routes(routes!(transact))),
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct TransactionRequest {
    /// Support sees it beside the entry.
    reason: String,
    take: Option<Taking>,
    give: Option<Bundle>,
}

/// Take these goods from a player and give those
///
/// It happens whole or not at all. What does not fit goes to the mailbox. No key gives or takes credits.
#[utoipa::path(post, path = "/api/server/players/{id}/transactions", tag = "Server",
    params(("id" = String, Path), ("Idempotency-Key" = String, Header, min_length = 1, max_length = 128)),
    request_body = TransactionRequest, responses((status = OK, body = Transacted)))]
async fn transact(
    PathId(player): PathId<PlayerId>,
    command: Command<TransactionRequest, KeyHolder>,
) -> Reply<Transacted> {
    let (app, KeyHolder(key)) = (&command.app, command.sender);
    // The key is read with the player. A repeat runs no rule, and a refusal may come before it, so it is checked
    // here too: only a key in use learns anything.
    let admit = |rows: &Rows| ServiceKey::admit(rows, key, Scope::Economy).inspect(name_in_the_log);
    let committed = match commit(player, &command).await {
        Err(Error::Refused(refusal)) => {
            app.with_rows(admit).await?;
            return Err(refusal.into());
        }
        outcome => outcome?,
    };
    admit(&committed.rows).map_err(Error::from)?;
    Ok(Json(Transacted::of(app, &committed, &committed.facts).await?))
}

async fn commit(
    player: PlayerId,
    command: &Command<TransactionRequest, KeyHolder>,
) -> Result<Committed<Wallet>, Error> {
    let (TransactionRequest { reason, take, give }, KeyHolder(key)) =
        (&command.body, command.sender);
    command.require_idempotency_key()?;
    let transaction = Transaction {
        take: take.clone().unwrap_or_default(),
        give: give.clone().unwrap_or_default(),
    };
    let action = command.action_on(player)?;
    let entry = action.request.entry_id;
    let action = action
        .reading(transaction.needs())
        .reading(ServiceKey::needs(key, entry.0[0]))
        .with([keep_reason(player, entry, &checked_reason(reason)?)]);
    command.app.commit(action, &|draft| transaction.by_key(draft, key)).await
}

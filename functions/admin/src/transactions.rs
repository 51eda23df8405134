use axum::{Json, http::StatusCode};
use forja_api::{
    Asking, Command, Problem, auth::Staff, extract::PathId, status_of, views::Transacted,
};
use forja_core::{
    bundle::Bundle,
    ids::{EntryId, PlayerId},
    kinds::{TRANSACTION, TRANSACTION_REQUEST},
    money::Cents,
    staff::changes::FieldChange,
    transaction::{Taking, Transaction},
};
use forja_store::{Error, approvals::Asked};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StaffTransaction {
    reason: String,
    take: Option<Taking>,
    give: Option<Bundle>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StaffTransacted {
    #[serde(flatten)]
    transacted: Transacted,
    /// Set, with status 202, when nothing moves until a second person approves.
    approval_id: Option<EntryId>,
}

/// Take these goods from a player and give those
///
/// It is for taking back a wrong grant, or confiscating from a banned account. Unlike a key's, it can move
/// credits, and take locked copies and what is in the mailbox.
#[utoipa::path(post, path = "/api/admin/players/{id}/transactions", tag = "Admin",
    params(("id" = String, Path), ("Idempotency-Key" = String, Header, min_length = 1, max_length = 128)),
    request_body = StaffTransaction,
    responses((status = OK, body = StaffTransacted), (status = ACCEPTED, body = StaffTransacted)))]
pub async fn transact_as_staff(
    PathId(player): PathId<PlayerId>,
    command: Command<StaffTransaction, Staff>,
) -> Result<(StatusCode, Json<StaffTransacted>), Problem> {
    let (app, StaffTransaction { reason, take, give }) = (&command.app, &command.body);
    command.require_idempotency_key()?;
    let transaction = Transaction {
        take: take.clone().unwrap_or_default(),
        give: give.clone().unwrap_or_default(),
    };
    let action = command.action_on(player, Some(reason))?.reading(transaction.needs());

    // If the transaction is at fault the rule says so, or else a repeated request finds its first result.
    let worth = match app
        .foresee(player, &transaction.needs(), |draft| transaction.carry_out_as_staff(draft))
        .await
    {
        Err(Error::Refused(_)) => Cents::ZERO,
        worth => worth?,
    };
    let asking = Asking {
        asked: Asked::Transaction(transaction.clone()),
        worth,
        facts: TRANSACTION_REQUEST.alone(),
        changes: FieldChange::between(&Transaction::default(), &transaction),
    };
    let entry = command.commit_or_ask(action, &|draft| transaction.by_staff(draft), asking).await?;
    let wallet = match TRANSACTION.read(&entry.facts) {
        Some(wallet) => wallet,
        None => app.player(player).await.map_err(Problem::after_commit)?.own.wallet,
    };
    let (status, approval_id) = status_of(&entry, &TRANSACTION_REQUEST);
    Ok((
        status,
        Json(StaffTransacted {
            transacted: Transacted::of(app, &entry, &wallet).await?,
            approval_id,
        }),
    ))
}

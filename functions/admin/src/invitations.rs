use axum::Json;
use forja_api::{Command, Reply, auth::Staff};
use forja_core::{
    kinds::INVITATIONS,
    ledger::Actor,
    refusal::within,
    time::{Timestamp, days},
};
use forja_store::invitations::invite;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const MAX_AT_ONCE: u32 = 50;
const DAYS_GOOD: u32 = 30;
const CODE_CHARS: usize = 16;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewInvitations {
    reason: Option<String>,
    /// 1 to 50.
    count: u32,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitations {
    codes: Vec<String>,
    expires_at: Timestamp,
}

/// Make invitations
///
/// Each opens one account, within 30 days. The codes are not stored, so keep them.
#[utoipa::path(post, path = "/api/admin/invitations", tag = "Admin", request_body = NewInvitations,
    responses((status = OK, body = Invitations)))]
pub async fn make_invitations(command: Command<NewInvitations, Staff>) -> Reply<Invitations> {
    let (app, count) = (&command.app, within("count", command.body.count, 1..=MAX_AT_ONCE)?);
    let action = command.action_on_the_game(command.body.reason.as_deref())?;
    // Derived from the entry, so that a repeated request shows the same codes.
    let code = |number| {
        app.keys().entry_id(
            Actor::System,
            Some(&format!("invitation:{}:{number}", action.request.entry_id)),
        )
    };
    let codes = (0..count)
        .map(|number| code(number).map(|id| id.to_string()[..CODE_CHARS].to_uppercase()))
        .collect::<Result<Vec<_>, _>>()?;
    let rows = codes.iter().map(|code| invite(code, app.now().plus(days(DAYS_GOOD))));
    let entry = app.commit(action.with(rows), &|_| Ok(INVITATIONS.of(&count))).await?;
    Ok(Json(Invitations { codes, expires_at: entry.at.plus(days(DAYS_GOOD)) }))
}

use axum::Json;
use forja_api::{Command, Reply, auth::Staff, extract::PathId};
use forja_core::{account, gate::Gate, ids::PlayerId};
use serde::Deserialize;
use utoipa::ToSchema;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AgeConfirmation {
    reason: String,
    /// `false` withdraws a confirmation. `true` when left out.
    confirmed: Option<bool>,
}

/// Record that an identity check showed a player to be an adult
#[utoipa::path(post, path = "/api/admin/players/{id}/confirm-age", tag = "Admin",
    params(("id" = String, Path)), request_body = AgeConfirmation, responses((status = OK, body = Gate)))]
pub async fn confirm_age(
    PathId(player): PathId<PlayerId>,
    command: Command<AgeConfirmation, Staff>,
) -> Reply<Gate> {
    let action = command.action_on(player, Some(&command.body.reason))?;
    let confirmed = command.body.confirmed.unwrap_or(true);
    Ok(Json(
        command.app.commit(action, &|draft| account::confirm_age(draft, confirmed)).await?.facts,
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Ban {
    reason: String,
    /// `false` lifts a ban. `true` when left out.
    banned: Option<bool>,
}

/// Ban a player
///
/// They can still log in, take back their goods and cash out. A member of staff loses their powers.
#[utoipa::path(post, path = "/api/admin/players/{id}/ban", tag = "Admin",
    params(("id" = String, Path)), request_body = Ban, responses((status = OK, body = Gate)))]
pub async fn ban(PathId(player): PathId<PlayerId>, command: Command<Ban, Staff>) -> Reply<Gate> {
    let action = command.action_on(player, Some(&command.body.reason))?;
    let banned = command.body.banned.unwrap_or(true);
    Ok(Json(command.app.commit(action, &|draft| account::ban(draft, banned)).await?.facts))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GuardianConsent {
    /// Who consented, and how that was checked.
    reason: String,
    /// `false` withdraws it. `true` when left out.
    consented: Option<bool>,
}

/// Record that a guardian lets a minor buy from the store
#[utoipa::path(post, path = "/api/admin/players/{id}/guardian-consent", tag = "Admin", params(("id" = String, Path)), request_body = GuardianConsent, responses((status = OK, body = Gate)))]
pub async fn record_guardian_consent(
    PathId(player): PathId<PlayerId>,
    command: Command<GuardianConsent, Staff>,
) -> Reply<Gate> {
    let action = command.action_on(player, Some(&command.body.reason))?;
    let consents = command.body.consented.unwrap_or(true);
    Ok(Json(
        command
            .app
            .commit(action, &|draft| account::record_guardian_consent(draft, consents))
            .await?
            .facts,
    ))
}

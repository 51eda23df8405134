//! Codes that stand in for a lost authenticator, once each.

use axum::{Json, extract::State};
use forja_api::{App, Origin, Reply, auth::Caller, extract::Body};
use forja_core::{ids::Sha256Hash, text};
use forja_store::accounts::Totp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::totp::BothFactors;
/// Each has 80 bits, so that a stolen hash does not give it away.
const CODE_BYTES: usize = 10;
const CODES: usize = 10;

fn hash(typed: &str) -> Sha256Hash {
    Sha256Hash::of(text::keyword(typed))
}

/// Replaces the codes, and returns the new ones.
pub fn renew(totp: &mut Totp) -> Vec<String> {
    let new_code =
        |_| Vec::from_iter(rand::random::<[u8; CODE_BYTES]>().chunks(2).map(hex::encode)).join("-");
    let codes = Vec::from_iter((0..CODES).map(new_code));
    totp.recovery_codes = codes.iter().map(|code| hash(code)).collect();
    codes
}

/// Says whether `typed` was one of them.
pub fn use_up(totp: &mut Totp, typed: &str) -> bool {
    let found = totp.recovery_codes.iter().position(|code| *code == hash(typed));
    found.map(|index| totp.recovery_codes.remove(index)).is_some()
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecoveryCodesLeft {
    codes_left: usize,
}

/// Count my recovery codes
#[utoipa::path(get, path = "/api/auth/totp/recovery-codes", tag = "Account",
    responses((status = OK, body = RecoveryCodesLeft)))]
pub async fn count_recovery_codes(
    State(app): State<App>,
    caller: Caller,
) -> Reply<RecoveryCodesLeft> {
    let is_enrolled = caller.player(&app).await?.second_factor;
    let totp = app.credentials(caller.id).await?.value.totp.filter(|_| is_enrolled);
    Ok(Json(RecoveryCodesLeft { codes_left: totp.map_or(0, |totp| totp.recovery_codes.len()) }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecoveryCodes {
    /// Shown this once. Each works once, wherever a code of the authenticator does.
    pub recovery_codes: Vec<String>,
}

/// Replace my recovery codes
#[utoipa::path(post, path = "/api/auth/totp/recovery-codes", tag = "Account", request_body = BothFactors,
    responses((status = OK, body = RecoveryCodes)))]
pub async fn replace_recovery_codes(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(proof): Body<BothFactors>,
) -> Reply<RecoveryCodes> {
    proof.check(&app, origin, caller).await?;
    let renewed = app.change_credentials(caller.id, |credentials| {
        Ok(credentials.totp.as_mut().map(renew).unwrap_or_default())
    });
    Ok(Json(RecoveryCodes { recovery_codes: renewed.await? }))
}

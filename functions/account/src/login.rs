//! The routes that take a password.

use axum::{Json, extract::State};
use forja_api::{App, Origin, Problem, Reply, auth::Caller, extract::Body};
use forja_core::{account, ledger::Actor};
use forja_passwords::{authenticate, password, reauthenticate};
use forja_store::{accounts::Credentials, identities::Identity, row::Versioned};
use secrecy::SecretString;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{identities, registration::normal_email, session, session::Tokens, totp};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Login {
    email: String,
    #[schema(value_type = String, format = Password)]
    password: SecretString,
    /// For an account with a second factor: its code, or a recovery code.
    totp_code: Option<String>,
}

/// Log in
///
/// After 10 wrong passwords from one address, or 50 from all, the answer is 429 for up to 15
/// minutes.
#[utoipa::path(post, path = "/api/auth/login", tag = "Account", security(()),
    request_body = Login, responses((status = OK, body = Tokens)))]
pub async fn log_in(
    State(app): State<App>,
    origin: Origin,
    Body(login): Body<Login>,
) -> Reply<Tokens> {
    let second_factor = async |credentials: Versioned<Credentials>| {
        totp::demand(&app, credentials.value.player, login.totp_code.as_deref())
            .await
            .map(|()| credentials.value)
    };
    let credentials = authenticate(
        &app,
        &origin.address,
        &normal_email(&login.email),
        &login.password,
        second_factor,
    )
    .await?;
    password::rehash_if_foreign(&app, &credentials, &login.password).await?;
    Ok(Json(session::start(&app, credentials.player, credentials.session_epoch).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PasswordChange {
    #[schema(value_type = String, format = Password)]
    current_password: SecretString,
    #[schema(value_type = String, format = Password)]
    new_password: SecretString,
}

/// Change the password
///
/// Every session ends at once, and the reply starts a new one. A device's secret no longer signs in.
#[utoipa::path(post, path = "/api/auth/password", tag = "Account",
    request_body = PasswordChange, responses((status = OK, body = Tokens)))]
pub async fn change_password(
    State(app): State<App>,
    origin: Origin,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Reply<Tokens> {
    password::check_length("newPassword", &change.new_password)?;
    let mut credentials = reauthenticate(
        &app,
        &origin.address,
        &caller.player(&app).await?,
        &change.current_password,
    )
    .await?;
    identities::shut(&app, &mut credentials.value, |identity| identity.provider == Identity::GUEST)
        .await?;
    let credentials = password::replace(
        &app,
        Actor::Player(caller.id),
        credentials,
        &change.new_password,
        &account::change_password,
    )
    .await?;
    session::start(&app, caller.id, credentials.session_epoch)
        .await
        .map(Json)
        .map_err(Problem::after_commit)
}

//! The routes that take a password.

use axum::{Extension, Json, extract::State};
use forja_api::{App, Origin, Problem, Reply, auth::Caller, extract::Body};
use forja_core::{ids::Fingerprint, ledger::Actor, refusal::Code};
use forja_store::{Error, accounts::Profile, row::Versioned};
use secrecy::SecretString;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    password,
    registration::normal_email,
    session::{self, Tokens},
    throttle,
};

/// An unknown address is throttled, timed and refused just as a wrong password is.
async fn authenticate(
    app: &App,
    origin: Option<Extension<Origin>>,
    email: &str,
    typed: &SecretString,
) -> Result<Versioned<Profile>, Error> {
    let address = origin.and_then(|origin| origin.0.address).unwrap_or_default();
    let source = Fingerprint::of(format!("{email} {address}"));
    throttle::count(app, email, source).await?;
    match app.profile_by_email(email).await? {
        Some(profile) if password::matches(typed, &profile.value).await? => {
            throttle::forgive(app, email, source).await?;
            return Ok(profile);
        }
        Some(_) => {}
        None => drop(password::hash(typed).await?),
    }
    Err(Code::InvalidCredentials.because("the e-mail address or the password is wrong").into())
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Login {
    email: String,
    #[schema(value_type = String, format = Password)]
    password: SecretString,
}

/// Log in
///
/// After 10 wrong passwords from one address, or 50 from all, the answer is 429 for up to 15
/// minutes.
#[utoipa::path(post, path = "/api/auth/login", tag = "Account", security(()),
    request_body = Login, responses((status = OK, body = Tokens)))]
pub async fn log_in(
    State(app): State<App>,
    origin: Option<Extension<Origin>>,
    Body(login): Body<Login>,
) -> Reply<Tokens> {
    let profile = authenticate(&app, origin, &normal_email(&login.email), &login.password).await?;
    Ok(Json(session::start(&app, &profile.value).await?))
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
/// Every session ends at once, and the reply starts a new one.
#[utoipa::path(post, path = "/api/auth/password", tag = "Account",
    request_body = PasswordChange, responses((status = OK, body = Tokens)))]
pub async fn change_password(
    State(app): State<App>,
    origin: Option<Extension<Origin>>,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Reply<Tokens> {
    let id = caller.player(&app).await?.id;
    password::check_length("newPassword", &change.new_password)?;
    let email = app.profile(id).await?.value.email;
    let profile = authenticate(&app, origin, &email, &change.current_password).await?;
    let profile = password::replace(&app, Actor::Player(id), profile, &change.new_password).await?;
    session::start(&app, &profile).await.map(Json).map_err(Problem::after_commit)
}

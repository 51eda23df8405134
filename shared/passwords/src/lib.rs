//! Asking for a password, for every function that does.

#![warn(unreachable_pub)]

pub mod password;
pub mod throttle;

use axum::Extension;
use forja_api::{App, Origin, auth::Caller};
use forja_core::{ids::Fingerprint, refusal::Code};
use forja_store::{Error, accounts::Credentials, row::Versioned};
use secrecy::SecretString;

/// An unknown address is throttled, timed and refused just as a wrong password is. The attempt
/// stays counted unless `then` succeeds too, so that a second factor cannot be guessed at leisure.
pub async fn authenticate<T, Then: Future<Output = Result<T, Error>>>(
    app: &App,
    origin: Option<Extension<Origin>>,
    email: &str,
    typed: &SecretString,
    then: impl FnOnce(Versioned<Credentials>) -> Then,
) -> Result<T, Error> {
    let address = origin.and_then(|origin| origin.0.address).unwrap_or_default();
    let source = Fingerprint::of(format!("{email} {address}"));
    throttle::count(app, email, source).await?;
    match app.profile_by_email(email).await? {
        Some(profile) => {
            let credentials = app.credentials(profile.value.player).await?;
            if password::matches(typed, &credentials.value).await? {
                let outcome = then(credentials).await?;
                throttle::forgive(app, email, source).await?;
                return Ok(outcome);
            }
        }
        None => drop(password::hash(typed).await?),
    }
    Err(Code::InvalidCredentials.because("the e-mail address or the password is wrong").into())
}

/// For what a stolen token alone must not be enough to do.
pub async fn reauthenticate(
    app: &App,
    origin: Option<Extension<Origin>>,
    caller: Caller,
    typed: &SecretString,
) -> Result<Versioned<Credentials>, Error> {
    let email = app.profile(caller.player(app).await?.id).await?.value.email;
    authenticate(app, origin, &email, typed, async |credentials| Ok(credentials)).await
}

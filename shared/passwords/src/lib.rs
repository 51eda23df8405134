//! Asking for a password, for every function that does.

#![warn(unreachable_pub)]

pub mod password;
pub mod queue;
pub mod throttle;

use forja_context::Context;
use forja_core::{
    ids::Fingerprint,
    player::Player,
    refusal::{Code, Refusal, particulars::FieldRule},
};
use forja_store::{Error, accounts::Credentials, row::Versioned};
use secrecy::SecretString;

use crate::queue::Place;

/// An unknown e-mail is throttled, timed and refused just as a wrong password is. The attempt
/// stays counted unless `then` succeeds too, so that a second factor cannot be guessed at leisure.
/// `address` is the one on the network that the attempt came from.
pub async fn authenticate<T, Then: Future<Output = Result<T, Error>>>(
    app: &Context,
    address: &str,
    email: &str,
    typed: &SecretString,
    then: impl FnOnce(Versioned<Credentials>) -> Then,
) -> Result<T, Error> {
    let source = Fingerprint::of(format!("{email} {address}"));
    // Before the count, so that being turned away is not held against the account.
    let place = Place::take(app)?;
    throttle::count(app, email, source).await?;
    match app.profile_by_email(email).await? {
        Some(profile) => {
            let credentials = app.credentials(profile.value.player).await?;
            if password::matches(&place, typed, &credentials.value).await? {
                let outcome = then(credentials).await?;
                throttle::forgive(app, email, source).await?;
                return Ok(outcome);
            }
        }
        None => drop(password::hash(&place, typed).await?),
    }
    Err(Code::InvalidCredentials.because("the e-mail address or the password is wrong").into())
}

/// For what a stolen token alone must not be enough to do.
pub async fn reauthenticate(
    app: &Context,
    address: &str,
    player: &Player,
    typed: &SecretString,
) -> Result<Versioned<Credentials>, Error> {
    let profile = app.profile(player.id).await?.value;
    let email = profile.email().ok_or_else(|| {
        Code::PasswordRequired
            .because("link an e-mail address and a password to this account first")
    })?;
    authenticate(app, address, email, typed, async |credentials| Ok(credentials)).await
}

/// For what an account without a password has to be able to do too. `field` is where the password is in the request.
pub async fn reauthenticate_if_possible(
    app: &Context,
    address: &str,
    player: &Player,
    field: &str,
    typed: Option<&SecretString>,
) -> Result<(), Error> {
    if app.credentials(player.id).await?.value.password_hash.is_empty() {
        return Ok(());
    }
    let typed = typed.ok_or_else(|| {
        Refusal::invalid(field, "give the account's password").by_rule(FieldRule::Required)
    })?;
    reauthenticate(app, address, player, typed).await.map(drop)
}

//! Passwords, kept as Argon2id hashes with the library's defaults: 19 MiB, two passes.

use argon2::{Argon2, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use forja_api::{App, unrepeatable_action};
use forja_core::{account, ledger::Actor, refusal::Refusal};
use forja_store::{Error, accounts::Profile, row::Versioned};
use secrecy::{ExposeSecret, SecretString};
use tokio::task::spawn_blocking;

const MIN_CHARS: usize = 8;
const MAX_CHARS: usize = 256;

pub fn check_length(field: &str, password: &SecretString) -> Result<(), Refusal> {
    if (MIN_CHARS..=MAX_CHARS).contains(&password.expose_secret().chars().count()) {
        return Ok(());
    }
    Err(Refusal::invalid(field, format!("must have {MIN_CHARS} to {MAX_CHARS} characters")))
}

fn broken(error: impl std::fmt::Display) -> Error {
    Error::Broken(format!("a password hash failed: {error}"))
}

pub(crate) async fn hash(password: &SecretString) -> Result<String, Error> {
    let password = password.clone();
    let hash = spawn_blocking(move || {
        Argon2::default().hash_password(password.expose_secret().as_bytes())
    });
    Ok(hash.await.map_err(broken)?.map_err(broken)?.to_string())
}

pub async fn matches(password: &SecretString, profile: &Profile) -> Result<bool, Error> {
    let (password, hash) =
        (password.clone(), PasswordHash::new(&profile.password_hash).map_err(broken)?);
    let check = spawn_blocking(move || {
        Argon2::default().verify_password(password.expose_secret().as_bytes(), &hash)
    });
    Ok(check.await.map_err(broken)?.is_ok())
}

/// Sets a new password and ends every session. Returns the profile as it now is.
pub async fn replace(
    app: &App,
    by: Actor,
    mut profile: Versioned<Profile>,
    password: &SecretString,
) -> Result<Profile, Error> {
    profile.value.password_hash = hash(password).await?;
    profile.value.session_epoch += 1;
    let action = unrepeatable_action(by, profile.value.player).with([profile.write()]);
    app.commit(action, &account::change_password).await?;
    Ok(profile.value)
}

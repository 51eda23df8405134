//! Passwords, kept as Argon2id hashes with the library's defaults: 19 MiB, two passes.

use argon2::{Argon2, Params, PasswordHasher, PasswordVerifier, password_hash::phc::PasswordHash};
use forja_context::Context;
use forja_core::{
    ledger::Actor,
    refusal::{Refusal, particulars::FieldRule},
};
use forja_store::{Action, Error, Rule, accounts::Credentials, row::Versioned};
use secrecy::{ExposeSecret, SecretString};

use crate::queue::Place;

const MIN_CHARS: usize = 8;
const MAX_CHARS: usize = 256;
const BCRYPT_BYTES: usize = 72;
const MAX_BCRYPT_COST: u32 = 15;
const MAX_ARGON2_KILOBYTES: u32 = 256 * 1024;
const MAX_ARGON2_PASSES: u32 = 10;

pub fn check_length(field: &str, password: &SecretString) -> Result<(), Refusal> {
    if (MIN_CHARS..=MAX_CHARS).contains(&password.expose_secret().chars().count()) {
        return Ok(());
    }
    Err(Refusal::invalid(field, format!("must have {MIN_CHARS} to {MAX_CHARS} characters"))
        .by_rule(FieldRule::Length)
        .at_least(MIN_CHARS)
        .at_most(MAX_CHARS))
}

pub(crate) fn broken(error: impl std::fmt::Display) -> Error {
    Error::Broken(format!("a password hash failed: {error}"))
}

pub async fn hash(place: &Place, password: &SecretString) -> Result<String, Error> {
    let password = password.clone();
    let hash =
        place.run(move || Argon2::default().hash_password(password.expose_secret().as_bytes()));
    Ok(hash.await?.map_err(broken)?.to_string())
}

/// Whether a hash from another system is one that a login could check in reasonable time.
pub fn check_foreign_hash(hash: &str) -> Result<(), Refusal> {
    let is_usable = match hash.parse::<bcrypt::HashParts>() {
        Ok(parts) => (4..=MAX_BCRYPT_COST).contains(&parts.get_cost()),
        Err(_) => PasswordHash::new(hash).is_ok_and(|hash| {
            let costs = Params::try_from(&hash).is_ok_and(|params| {
                params.m_cost() <= MAX_ARGON2_KILOBYTES && params.t_cost() <= MAX_ARGON2_PASSES
            });
            costs && hash.hash.is_some() && hash.algorithm.as_str().starts_with("argon2")
        }),
    };
    if is_usable {
        return Ok(());
    }
    Err(Refusal::invalid(
        "passwordHash",
        format!(
            "must be bcrypt of cost {MAX_BCRYPT_COST} at most, or Argon2 in PHC form with 256 MiB and {MAX_ARGON2_PASSES} passes at most"
        ),
    ))
}

pub async fn matches(
    place: &Place,
    password: &SecretString,
    credentials: &Credentials,
) -> Result<bool, Error> {
    if credentials.password_hash.is_empty() {
        // As slow as a wrong password.
        return hash(place, password).await.map(|_| false);
    }
    let (password, hash) = (password.clone(), credentials.password_hash.clone());
    let check = place.run(move || {
        let password = password.expose_secret().as_bytes();
        if hash.starts_with("$2") {
            return bcrypt::verify(password, &hash).map_err(|_| broken("bcrypt"));
        }
        Ok(Argon2::default()
            .verify_password(password, &PasswordHash::new(&hash).map_err(broken)?)
            .is_ok())
    });
    check.await?
}

/// Replaces a hash that is not one of ours, now that its password is known to be right.
pub async fn rehash_if_foreign(
    app: &Context,
    credentials: &Credentials,
    password: &SecretString,
) -> Result<(), Error> {
    let ours = format!(
        "$argon2id$v=19$m={},t={},p={}$",
        Params::DEFAULT_M_COST,
        Params::DEFAULT_T_COST,
        Params::DEFAULT_P_COST
    );
    // bcrypt reads 72 bytes and repeats the password after a NUL, so what matched may be a typo.
    let typed = password.expose_secret();
    let is_unproven = credentials.password_hash.starts_with("$2")
        && (typed.len() >= BCRYPT_BYTES || typed.contains('\0'));
    if credentials.password_hash.starts_with(&ours) || is_unproven {
        return Ok(());
    }
    // When the queue is full, a later login does it.
    let Ok(place) = Place::take(app) else { return Ok(()) };
    let fresh = hash(&place, password).await?;
    app.change_credentials(credentials.player, |stored| {
        if stored.password_hash == credentials.password_hash {
            stored.password_hash.clone_from(&fresh);
        }
        Ok(())
    })
    .await
}

/// Sets a new password, voids any reset link, and has `rule` end every session. Returns the
/// credentials as they now are.
pub async fn replace(
    app: &Context,
    by: Actor,
    mut credentials: Versioned<Credentials>,
    password: &SecretString,
    rule: Rule<'_>,
) -> Result<Credentials, Error> {
    credentials.value.password_hash = hash(&Place::take(app)?, password).await?;
    credentials.value.session_epoch += 1;
    credentials.value.reset = None;
    app.commit(
        Action::unrepeatable(by, credentials.value.player).with([credentials.write()]),
        rule,
    )
    .await?;
    Ok(credentials.value)
}

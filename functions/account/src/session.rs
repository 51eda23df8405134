//! Sessions. A refresh token is `<session id>.<secret>`; only the secret's hash is stored, and
//! each refresh replaces it.

use std::time::Duration;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use forja_api::{App, Problem, Reply, auth, extract::Body, idempotency_key};
use forja_core::{
    ids::{Fingerprint, PlayerId, SessionId, Sha256Hash},
    player::Player,
    refusal::Code,
    time::days,
};
use forja_store::{Error, accounts::Session, row::Versioned, until_uncontended};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::me::seed_hash;

const IDLE_LIFETIME: Duration = days(30);
/// Two tabs may refresh at once. Later than this, a used token means that somebody copied it.
const REUSE_GRACE: Duration = Duration::from_mins(1);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tokens {
    player_id: PlayerId,
    /// For `Authorization: Bearer`.
    token: String,
    expires_in_seconds: u64,
    /// Works once, within 30 days.
    refresh_token: String,
    /// Commits the server to the seed of the player's next roll.
    next_server_seed_hash: Sha256Hash,
    /// And to its nonce.
    nonce: u64,
}

/// `epoch` is that of the credentials that were shown.
pub async fn start(app: &App, id: PlayerId, epoch: u32) -> Result<Tokens, Error> {
    let player = app.player(id).await?;
    player.check_session(epoch)?;
    issue(app, &player, None, &hex::encode(rand::random::<[u8; 32]>())).await
}

fn secret_from(salt: Fingerprint, seed: &str) -> String {
    Sha256Hash::of(format!("{}:{seed}", hex::encode(salt.0))).to_string()
}

/// Whoever knows `seed` can ask for these tokens again, so nobody else may be able to guess it.
async fn issue(
    app: &App,
    player: &Player,
    replacing: Option<&Versioned<Session>>,
    seed: &str,
) -> Result<Tokens, Error> {
    let (now, salt) = (app.now(), Fingerprint(rand::random()));
    let secret = secret_from(salt, seed);
    let session = Session {
        id: replacing.map_or_else(|| SessionId(rand::random()), |old| old.value.id),
        player: player.id,
        epoch: player.session_epoch,
        secret_hash: Sha256Hash::of(&secret),
        previous_secret_hash: replacing.map(|old| old.value.secret_hash),
        issued_at: now,
        expires_at: now.plus(IDLE_LIFETIME),
        salt: Some(salt),
    };
    let tokens = Tokens::of(app, player, &session, &secret).await?;
    app.save_session(&session, replacing).await?;
    Ok(tokens)
}

impl Tokens {
    async fn of(
        app: &App,
        player: &Player,
        session: &Session,
        secret: &str,
    ) -> Result<Self, Error> {
        Ok(Self {
            player_id: player.id,
            token: auth::issue_token(app, player.id, session.epoch)?,
            expires_in_seconds: auth::TOKEN_LIFETIME.as_secs(),
            refresh_token: format!("{}.{secret}", session.id),
            next_server_seed_hash: seed_hash(app, player).await?,
            nonce: player.seeds.nonce,
        })
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RefreshToken {
    #[schema(value_type = String)]
    refresh_token: SecretString,
}

impl RefreshToken {
    /// The session that the token names, and the hash of the secret that it shows.
    async fn session(&self, app: &App) -> Result<Option<(Versioned<Session>, Sha256Hash)>, Error> {
        let parts = self.refresh_token.expose_secret().split_once('.');
        let Some((Ok(id), secret)) = parts.map(|(id, secret)| (id.parse(), secret)) else {
            return Ok(None);
        };
        Ok(app.session(id).await?.map(|session| (session, Sha256Hash::of(secret))))
    }

    async fn redeem(&self, app: &App, key: &str) -> Result<Tokens, Error> {
        let refused = || {
            Code::Unauthenticated
                .because("refreshToken: it is used, expired or revoked; log in again")
        };
        let (session, shown) = self.session(app).await?.ok_or_else(refused)?;
        let (stored, now) = (&session.value, app.now());
        let seed = format!("{}:{key}", self.refresh_token.expose_secret());
        let given_before = stored
            .salt
            .map(|salt| secret_from(salt, &seed))
            .filter(|secret| Sha256Hash::of(secret) == stored.secret_hash);
        if shown != stored.secret_hash && given_before.is_none() {
            let racing = stored.previous_secret_hash == Some(shown)
                && now.since(stored.issued_at) < REUSE_GRACE;
            if !racing {
                app.delete_session(&session).await?;
            }
            return Err(refused().into());
        }
        let player = app.player(stored.player).await?;
        if stored.expires_at <= now || stored.epoch != player.session_epoch {
            return Err(refused().into());
        }
        match given_before {
            Some(secret) => Tokens::of(app, &player, stored, &secret).await,
            None => issue(app, &player, Some(&session), &seed).await,
        }
    }
}

/// Trade a refresh token for new tokens
///
/// Send a random `Idempotency-Key`. The same token under the same key gives the same successor until
/// that is used, so a lost reply costs nothing. Otherwise, showing a used token more than a minute
/// after its use ends the session.
#[utoipa::path(post, path = "/api/auth/refresh", tag = "Account",
    params(("Idempotency-Key" = Option<String>, Header, min_length = 1, max_length = 128)), security(()),
    request_body = RefreshToken, responses((status = OK, body = Tokens)))]
pub async fn refresh(
    State(app): State<App>,
    headers: HeaderMap,
    Body(token): Body<RefreshToken>,
) -> Reply<Tokens> {
    let key = idempotency_key(&headers)?
        .map_or_else(|| hex::encode(rand::random::<[u8; 16]>()), |key| key.as_str().to_owned());
    Ok(Json(until_uncontended(|| token.redeem(&app, &key)).await?))
}

/// Log out
///
/// Revokes the refresh token. The access token runs out by itself, within 15 minutes.
#[utoipa::path(post, path = "/api/auth/logout", tag = "Account", security(()),
    request_body = RefreshToken, responses((status = NO_CONTENT, description = "The session is over")))]
pub async fn log_out(
    State(app): State<App>,
    Body(token): Body<RefreshToken>,
) -> Result<StatusCode, Problem> {
    let end_session = || async {
        match token.session(&app).await? {
            Some((session, _)) => app.delete_session(&session).await,
            None => Ok(()),
        }
    };
    until_uncontended(end_session).await?;
    Ok(StatusCode::NO_CONTENT)
}

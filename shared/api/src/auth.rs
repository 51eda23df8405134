//! Access tokens, and the extractors that demand one.

use std::time::Duration;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{header, request::Parts},
};
use forja_core::{
    holdings::Holdings,
    ids::{PlayerId, ServiceKeyId},
    player::{Player, Role},
    refusal::{Code, Refusal},
    service_key::{Scope, ServiceKey},
    staff::Duty,
};
use forja_keys::Purpose;
use forja_store::Error;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use crate::{App, Problem};

pub const TOKEN_LIFETIME: Duration = Duration::from_mins(15);
pub(crate) const ADMIN_ROUTES: &str = "/api/admin/";
const ALGORITHM: Algorithm = Algorithm::HS256;

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: PlayerId,
    exp: i64,
    epoch: u32,
}

pub fn issue_token(app: &App, player: PlayerId, epoch: u32) -> Result<String, Error> {
    let version = app.keys().newest_version(Purpose::Tokens)?;
    let secret = app.keys().secret(Purpose::Tokens, version)?;
    let mut header = Header::new(ALGORITHM);
    header.kid = Some(version.to_string());
    let claims = Claims { sub: player, exp: app.now().plus(TOKEN_LIFETIME).seconds(), epoch };
    EncodingKey::from_secret(secret)
        .and_then(|key| jsonwebtoken::encode(&header, &claims, &key))
        .map_err(|error| Error::Broken(format!("a token could not be signed: {error}")))
}

fn signed_claims(app: &App, token: &str) -> Option<Claims> {
    let version = jsonwebtoken::decode_header(token).ok()?.kid?.parse().ok()?;
    let key = DecodingKey::from_secret(app.keys().secret(Purpose::Tokens, version).ok()?).ok()?;
    let mut validation = Validation::new(ALGORITHM);
    // Checked by the caller, against the clock that the rest of the backend uses.
    validation.validate_exp = false;
    Some(jsonwebtoken::decode(token, &key, &validation).ok()?.claims)
}

fn bearer(parts: &Parts) -> Result<&str, Refusal> {
    let header = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    let bearer = header
        .and_then(|value| value.split_once(' '))
        .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
    Ok(bearer
        .ok_or_else(|| Code::Unauthenticated.because("send Authorization: Bearer <token>"))?
        .1
        .trim())
}

/// Whoever has shown what has the form of a service key. Only the key's row says whether it is one.
#[derive(Clone, Copy, Debug)]
pub struct KeyHolder(pub ServiceKeyId);

impl KeyHolder {
    fn of(parts: &Parts) -> Result<Self, Refusal> {
        let key = Some(bearer(parts)?).filter(|token| token.starts_with(ServiceKeyId::PREFIX));
        let key =
            key.ok_or_else(|| Code::Unauthenticated.because("this route takes a service key"))?;
        Ok(Self(ServiceKeyId::of_secret(key)))
    }

    /// Checks the key, and counts the request against its rate.
    pub async fn admit(self, app: &App, scope: Scope) -> Result<ServiceKey, Error> {
        app.admit_key(self.0, scope).await.inspect(name_in_the_log)
    }
}

pub fn name_in_the_log(key: &ServiceKey) {
    tracing::Span::current().record("key", &key.name);
}

impl FromRequestParts<App> for KeyHolder {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Problem> {
        Ok(Self::of(parts)?)
    }
}

/// The holder of a valid token. Whether its session was revoked shows in the player's row, so
/// that is checked wherever the row is read.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub id: PlayerId,
    pub session_epoch: u32,
}

impl Caller {
    fn of(parts: &Parts, app: &App) -> Result<Self, Refusal> {
        let claims = signed_claims(app, bearer(parts)?)
            .ok_or_else(|| Code::Unauthenticated.because("the token is not valid"))?;
        if claims.exp <= app.now().seconds() {
            return Err(
                Code::TokenExpired.because("the token has expired; refresh it or log in again")
            );
        }
        Ok(Self { id: claims.sub, session_epoch: claims.epoch })
    }

    pub async fn player(&self, app: &App) -> Result<Player, Error> {
        let player = app.player(self.id).await?;
        player.check_session(self.session_epoch)?;
        Ok(player)
    }

    pub async fn holdings(&self, app: &App) -> Result<Holdings, Error> {
        let holdings = app.holdings(self.id).await?;
        holdings.player.check_session(self.session_epoch)?;
        Ok(holdings)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Problem> {
        let caller = Self::of(parts, app)?;
        tracing::Span::current().record("player", caller.id.to_string());
        Ok(caller)
    }
}

/// For a public route that says more to a player. A token that is sent has to be valid.
impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>, Problem> {
        Ok(parts
            .headers
            .contains_key(header::AUTHORIZATION)
            .then(|| Self::of(parts, app))
            .transpose()?)
    }
}

/// A member of staff. The role is read from the table rather than the token, so losing it acts at once.
#[derive(Clone, Debug)]
pub struct Staff {
    pub id: PlayerId,
    pub role: Role,
    /// The one that the route declares.
    pub duty: Duty,
    /// Set when a key acts in the name of the owner who made it. It has only a content editor's `role`.
    pub key: Option<ServiceKey>,
}

impl Staff {
    pub(crate) async fn admitted(
        parts: &mut Parts,
        app: &App,
        duty: Duty,
        scope: Option<Scope>,
    ) -> Result<Self, Problem> {
        if let Ok(holder) = KeyHolder::of(parts) {
            let scope = scope.ok_or_else(|| Code::WrongScope.because("no key opens this route"))?;
            let key = holder.admit(app, scope).await?;
            Duty::RunTheGame.check_held_by(&app.player(key.created_by).await?).map_err(|_| {
                Code::WrongScope.because(
                    "whoever made this key is no longer an owner, so it opens no staff route",
                )
            })?;
            return Ok(Self { id: key.created_by, role: Role::Content, duty, key: Some(key) });
        }
        let member = <Caller as FromRequestParts<App>>::from_request_parts(parts, app)
            .await?
            .player(app)
            .await?;
        duty.check_held_by(&member)?;
        if !member.second_factor && app.settings().is_strict {
            return Err(Code::TotpEnrolmentRequired
                .because("enrol a second factor first, at /api/auth/totp")
                .into());
        }
        Ok(Self { id: member.id, role: member.role, duty, key: None })
    }
}

impl FromRequestParts<App> for Staff {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Problem> {
        parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(|| Problem::internal("a staff route is not under /api/admin"))
    }
}

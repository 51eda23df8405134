//! Access tokens, and the extractors that demand one.

use std::time::Duration;

use axum::{
    extract::FromRequestParts,
    http::{header, request::Parts},
};
use forja_core::{
    holdings::Holdings,
    ids::PlayerId,
    player::{Player, Role},
    refusal::{Code, Refusal},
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

/// The holder of a valid token. Whether its session was revoked shows in the player's row, so
/// that is checked wherever the row is read.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub id: PlayerId,
    pub session_epoch: u32,
}

impl Caller {
    fn of(parts: &Parts, app: &App) -> Result<Self, Refusal> {
        let header = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let bearer = header
            .and_then(|value| value.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let (_, token) = bearer
            .ok_or_else(|| Code::Unauthenticated.because("send Authorization: Bearer <token>"))?;
        let claims = signed_claims(app, token.trim())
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

/// A member of staff. The role is read from the table rather than the token, so losing it acts at once.
#[derive(Clone, Copy, Debug)]
pub struct Staff {
    pub id: PlayerId,
    pub role: Role,
    /// The one that the route declares.
    pub duty: Duty,
}

impl Staff {
    pub(crate) async fn admitted(
        parts: &mut Parts,
        app: &App,
        duty: Duty,
    ) -> Result<Self, Problem> {
        let member = Caller::from_request_parts(parts, app).await?.player(app).await?;
        duty.check_held_by(&member)?;
        if !member.second_factor && app.settings().is_strict {
            return Err(Code::TotpEnrolmentRequired
                .because("enrol a second factor first, at /api/auth/totp")
                .into());
        }
        Ok(Self { id: member.id, role: member.role, duty })
    }
}

impl FromRequestParts<App> for Staff {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Problem> {
        parts
            .extensions
            .get()
            .copied()
            .ok_or_else(|| Problem::internal("a staff route is not under /api/admin"))
    }
}

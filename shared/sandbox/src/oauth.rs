//! Consent, and codes and refresh tokens that work once.

use std::collections::BTreeMap;

use axum::{
    Json,
    body::Bytes,
    extract::{Query, RawQuery, State},
    response::{IntoResponse, Redirect, Response},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    CLIENT_ID, CLIENT_SECRET, Shared, pages,
    reply::{Refused, Reply, parse},
    state::Books,
};

const CODE_LIFETIME: SignedDuration = SignedDuration::from_mins(10);
const TOKEN_LIFETIME: SignedDuration = SignedDuration::from_hours(180 * 24);

#[derive(Serialize, Deserialize)]
pub(crate) struct Code {
    user: u64,
    challenge: String,
    expires_at: Timestamp,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Grant {
    pub user: u64,
    pub access_token: String,
    refresh_token: String,
    pub expires_at: Timestamp,
}

fn secret(prefix: &str, user: u64) -> String {
    format!("{prefix}-{}-{user}", hex::encode(rand::random::<[u8; 12]>()))
}

/// Nobody logs in here, so the state up to its first dot stands for the browser's cookie: one
/// player is always the same account. `user_id` in the query picks another.
fn user_of(state: &str) -> u64 {
    let [a, b, c, d, ..] =
        <[u8; 32]>::from(Sha256::digest(state.split('.').next().unwrap_or_default()));
    200_000_000 + u64::from(u32::from_be_bytes([a, b, c, d]))
}

pub(crate) async fn authorize(
    State(sandbox): Shared,
    RawQuery(raw): RawQuery,
    Query(query): Query<BTreeMap<String, String>>,
) -> Result<Response, Refused> {
    let field = |name: &str| query.get(name).map_or("", String::as_str);
    let redirect_uri = sandbox.settings.redirect_uri.as_str();
    let required = [
        ("client_id", CLIENT_ID),
        ("response_type", "code"),
        ("redirect_uri", redirect_uri),
        ("code_challenge_method", "S256"),
    ];
    if let Some((name, _)) = required.iter().find(|(name, value)| field(name) != *value) {
        return Err(Refused::oauth("invalid_request", &format!("{name} is wrong")));
    }
    if field("code_challenge").len() != 43 {
        return Err(Refused::oauth("invalid_request", "code_challenge is wrong"));
    }
    let user = field("user_id").parse().unwrap_or_else(|_| user_of(field("state")));
    let answer = match field("approve") {
        "" => return Ok(pages::consent(user, &raw.unwrap_or_default()).into_response()),
        "1" => sandbox.change(|books, now| {
            let code = secret("TG", user);
            books.codes.insert(
                code.clone(),
                Code {
                    user,
                    challenge: field("code_challenge").to_owned(),
                    expires_at: now + CODE_LIFETIME,
                },
            );
            Ok(("code", code))
        })?,
        _ => ("error", "access_denied".to_owned()),
    };
    let query = form_urlencoded::Serializer::new(String::new())
        .append_pair(answer.0, &answer.1)
        .append_pair("state", field("state"))
        .finish();
    Ok(Redirect::to(&format!("{redirect_uri}?{query}")).into_response())
}

pub(crate) async fn token(State(sandbox): Shared, body: Bytes) -> Reply {
    let request: Value = parse(&body)?;
    if request["client_id"] != CLIENT_ID || request["client_secret"] != CLIENT_SECRET {
        return Err(Refused::oauth("invalid_client", "invalid client_id or client_secret"));
    }
    sandbox.change(|books, now| {
        let user = match request["grant_type"].as_str() {
            Some("authorization_code") => redeem_code(books, &request, now)
                .filter(|_| request["redirect_uri"] == sandbox.settings.redirect_uri),
            Some("refresh_token") => redeem_refresh_token(books, &request, now),
            _ => return Err(Refused::oauth("unsupported_grant_type", "unsupported grant_type")),
        };
        let user = user.ok_or_else(|| {
            Refused::oauth(
                "invalid_grant",
                "the code or refresh token is expired or was already used",
            )
        })?;
        let grant = Grant {
            user,
            access_token: secret("APP_USR", user),
            refresh_token: secret("TG", user),
            expires_at: now + TOKEN_LIFETIME,
        };
        let reply = json!({
            "access_token": grant.access_token,
            "token_type": "bearer",
            "expires_in": TOKEN_LIFETIME.as_secs(),
            "scope": "offline_access read write",
            "user_id": user,
            "refresh_token": grant.refresh_token,
            "public_key": secret("APP_USR", user),
            "live_mode": false,
        });
        books.grants.push(grant);
        Ok(Json(reply))
    })
}

fn redeem_code(books: &mut Books, request: &Value, now: Timestamp) -> Option<u64> {
    let code = books.codes.remove(request["code"].as_str()?)?;
    let verifier = request["code_verifier"]
        .as_str()
        .filter(|verifier| (43..=128).contains(&verifier.len()))?;
    (code.expires_at > now
        && code.challenge == BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(verifier)))
    .then_some(code.user)
}

/// The old access token dies too. The documentation does not say, so this takes the harsher case.
fn redeem_refresh_token(books: &mut Books, request: &Value, now: Timestamp) -> Option<u64> {
    let position = books.grants.iter().position(|grant| {
        request["refresh_token"] == grant.refresh_token && grant.expires_at > now
    })?;
    Some(books.grants.remove(position).user)
}

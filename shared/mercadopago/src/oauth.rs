//! Getting and renewing a seller's tokens, with PKCE.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use forja_core::ids::Sha256Hash;
use reqwest::Method;
use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};

use crate::{Client, Failure, wire::Credentials};

/// A revoked link has been seen to answer either.
pub(crate) const DEAD_GRANT: [&str; 2] = ["invalid_grant", "unauthorized_client"];

pub fn code_challenge(verifier: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256Hash::of(verifier).0)
}

impl Failure {
    /// The code or refresh token is used, expired or revoked.
    pub fn is_invalid_grant(&self) -> bool {
        matches!(self, Self::Rejected { error, .. } if DEAD_GRANT.contains(&error.as_str()))
    }
}

impl Client {
    pub fn authorization_url(&self, state: &str, verifier: &str) -> String {
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("client_id", &self.settings.client_id)
            .append_pair("response_type", "code")
            .append_pair("platform_id", "mp")
            .append_pair("state", state)
            .append_pair("redirect_uri", &self.settings.redirect_uri())
            .append_pair("code_challenge", &code_challenge(verifier))
            .append_pair("code_challenge_method", "S256")
            .finish();
        format!("{}/authorization?{query}", self.settings.auth_url)
    }

    pub async fn exchange_code(&self, code: &str, verifier: &str) -> Result<Credentials, Failure> {
        let redirect_uri = self.settings.redirect_uri();
        self.grant(json!({ "grant_type": "authorization_code", "code": code, "code_verifier": verifier, "redirect_uri": redirect_uri })).await
    }

    /// The refresh token works once, and the reply holds its replacement.
    pub async fn refresh(&self, refresh_token: &SecretString) -> Result<Credentials, Failure> {
        self.grant(json!({ "grant_type": "refresh_token", "refresh_token": refresh_token.expose_secret() })).await
    }

    async fn grant(&self, mut body: Value) -> Result<Credentials, Failure> {
        body["client_id"] = json!(self.settings.client_id);
        body["client_secret"] = json!(self.settings.client_secret.expose_secret());
        self.send(self.request(Method::POST, "/oauth/token").json(&body)).await
    }
}

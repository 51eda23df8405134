//! Firebase Cloud Messaging, by its HTTP v1 API.

use std::{sync::Arc, time::Duration};

use forja_context::Context;
use forja_core::time::Timestamp;
use forja_https::Http;
use forja_keys::Purpose;
use forja_store::Error;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::{Method, RequestBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::Mutex;

use crate::{CALL_TIMEOUT, Worded, broken, call};

const SCOPE: &str = "https://www.googleapis.com/auth/firebase.messaging";
const ASSERTION_LIFETIME: Duration = Duration::from_hours(1);

#[derive(Deserialize)]
struct ServiceAccount {
    project_id: String,
    client_email: String,
    private_key: SecretString,
    token_uri: String,
    /// Not in Google's file. It points Forja at a stand-in.
    api_url: Option<String>,
}

#[derive(Deserialize)]
struct Grant {
    access_token: SecretString,
    expires_in: u64,
}

/// The latest, and until when it is used.
#[derive(Default)]
struct AccessToken(Mutex<Option<(SecretString, Timestamp)>>);

impl AccessToken {
    async fn get(
        &self,
        account: &ServiceAccount,
        http: &Http,
        now: Timestamp,
    ) -> Result<SecretString, Error> {
        let mut held = self.0.lock().await;
        if let Some((token, _)) = held.as_ref().filter(|(_, until)| now < *until) {
            return Ok(token.clone());
        }
        let claims = json!({ "iss": account.client_email, "scope": SCOPE, "aud": account.token_uri, "iat": now.seconds(), "exp": now.plus(ASSERTION_LIFETIME).seconds() });
        let key = EncodingKey::from_rsa_pem(account.private_key.expose_secret().as_bytes());
        let assertion = key
            .and_then(|key| jsonwebtoken::encode(&Header::new(Algorithm::RS256), &claims, &key))
            .map_err(broken)?;
        let form = serde_urlencoded::to_string([
            ("grant_type", "urn:ietf:params:oauth:grant-type:jwt-bearer"),
            ("assertion", &assertion),
        ])
        .map_err(broken)?;
        let reply = call(
            http,
            http.request(Method::POST, &account.token_uri, CALL_TIMEOUT)
                .header("content-type", "application/x-www-form-urlencoded")
                .body(form),
        )
        .await?;
        let status = reply.status();
        let grant: Grant = reply
            .json()
            .await
            .map_err(|_| Error::Unavailable(format!("Google gave no access token ({status})")))?;
        *held =
            Some((grant.access_token.clone(), now.plus(Duration::from_secs(grant.expires_in / 2))));
        Ok(grant.access_token)
    }
}

pub(crate) async fn request(
    app: &Context,
    http: &Http,
    device: &str,
    notice: &Worded,
) -> Result<RequestBuilder, Error> {
    let text = app
        .keys()
        .text(Purpose::Fcm)
        .map_err(|_| Error::NotSetUp("give Forja its Firebase service account"))?;
    // Not the parser's own words, which could quote the key.
    let account: ServiceAccount = serde_json::from_str(text)
        .map_err(|_| broken("the fcm key is not a service account's JSON"))?;
    let token =
        app.part(|| Ok(Arc::<AccessToken>::default()))?.get(&account, http, app.now()).await?;
    let api = account.api_url.as_deref().unwrap_or("https://fcm.googleapis.com");
    let message = json!({ "token": device, "notification": { "body": notice.text }, "data": { "notice": notice.fields.to_string() } });
    Ok(http
        .request(
            Method::POST,
            format!("{api}/v1/projects/{}/messages:send", account.project_id),
            CALL_TIMEOUT,
        )
        .bearer_auth(token.expose_secret())
        .json(&json!({ "message": message })))
}

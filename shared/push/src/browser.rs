//! Web Push: RFC 8030, encrypted by RFC 8291 and signed by RFC 8292.

use std::time::Duration;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use forja_context::Context;
use forja_core::refusal::Refusal;
use forja_https::Http;
use forja_keys::Purpose;
use forja_store::{Error, push::Device};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::{Method, RequestBuilder, Url};
use serde_json::json;
use web_push_native::p256::{
    PublicKey, SecretKey, elliptic_curve::sec1::ToEncodedPoint, pkcs8::EncodePrivateKey,
};

use crate::{CALL_TIMEOUT, Worded, broken};

/// A player chooses the endpoint, and must not be able to aim the server anywhere else.
const PUSH_SERVICES: [&str; 4] =
    ["fcm.googleapis.com", "push.services.mozilla.com", "notify.windows.com", "push.apple.com"];
/// Chrome hands this out too. Only this path of the host is a push service.
const CHROMES_OTHER: &str = "https://jmt17.google.com/fcm/send/";
const MAX_ENDPOINT_BYTES: usize = 2048;
const KEPT_FOR: Duration = Duration::from_hours(12);

fn signing_key(app: &Context) -> Result<SecretKey, Error> {
    SecretKey::from_slice(app.keys().secret(Purpose::Push, 1)?).map_err(broken)
}

/// What a browser takes as its `applicationServerKey`.
pub fn public_key(app: &Context) -> Result<String, Error> {
    Ok(BASE64_URL_SAFE_NO_PAD.encode(signing_key(app)?.public_key().to_encoded_point(false)))
}

/// The device of a browser's `PushSubscription`.
pub fn device(app: &Context, endpoint: &str, p256dh: &str, auth: &str) -> Result<Device, Refusal> {
    let is_known = |url: &Url| match (url.scheme(), url.host_str()) {
        _ if url.as_str().starts_with(CHROMES_OTHER) => true,
        ("https", Some(host)) => {
            url.port().is_none()
                && PUSH_SERVICES
                    .iter()
                    .any(|service| format!(".{host}").ends_with(&format!(".{service}")))
        }
        ("http", Some("127.0.0.1")) => app.settings().is_local,
        _ => false,
    };
    let url = Url::parse(endpoint)
        .ok()
        .filter(|url| is_known(url) && endpoint.len() <= MAX_ENDPOINT_BYTES);
    let decode = |text: &str| BASE64_URL_SAFE_NO_PAD.decode(text.trim_end_matches('=')).ok();
    Ok(Device::Browser {
        endpoint: url
            .ok_or_else(|| Refusal::invalid("endpoint", "is not at a browser's push service"))?
            .into(),
        public_key: decode(p256dh)
            .filter(|key| PublicKey::from_sec1_bytes(key).is_ok())
            .ok_or_else(|| Refusal::invalid("keys.p256dh", "is not a P-256 key in base64url"))?,
        auth: decode(auth)
            .and_then(|auth| auth.try_into().ok())
            .ok_or_else(|| Refusal::invalid("keys.auth", "is not 16 bytes in base64url"))?,
    })
}

pub(crate) fn request(
    app: &Context,
    http: &Http,
    endpoint: &str,
    device_key: &[u8],
    auth: &[u8; 16],
    notice: &Worded,
) -> Result<RequestBuilder, Error> {
    let url = Url::parse(endpoint).map_err(broken)?;
    let claims = json!({ "aud": url.origin().ascii_serialization(), "exp": app.now().plus(KEPT_FOR).seconds(), "sub": app.settings().web_url });
    let key =
        EncodingKey::from_ec_der(signing_key(app)?.to_pkcs8_der().map_err(broken)?.as_bytes());
    let token =
        jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &key).map_err(broken)?;
    let mut message = notice.fields.clone();
    message["text"] = notice.text.clone().into();
    let device_key = PublicKey::from_sec1_bytes(device_key).map_err(broken)?;
    let body = web_push_native::encrypt(message.to_string().into(), &device_key, auth.into())
        .map_err(broken)?;
    Ok(http
        .request(Method::POST, url, CALL_TIMEOUT)
        .header("authorization", format!("vapid t={token}, k={}", public_key(app)?))
        .header("ttl", KEPT_FOR.as_secs())
        .header("content-encoding", "aes128gcm")
        .header("content-type", "application/octet-stream")
        .body(body))
}

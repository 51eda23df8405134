//! Checking the ID tokens of OpenID Connect.

use std::{collections::BTreeMap, env, fmt::Display, sync::Arc, time::Duration};

use forja_api::App;
use forja_core::{
    refusal::{Code, Refusal, particulars::FieldRule},
    slug::Slug,
    text::quoted,
    time::Timestamp,
};
use forja_store::{Error, identities::Identity};
use jsonwebtoken::{Algorithm, DecodingKey, Validation, jwk::Jwk};
use reqwest::{Method, Url};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

pub const SETTING: &str = "FORJA_OIDC_PROVIDERS";
const GOOGLE: &str = "https://accounts.google.com";
const APPLE: &str = "https://appleid.apple.com";
/// Never one with a shared secret, since the public key would then serve as that secret.
const ALGORITHMS: [Algorithm; 2] = [Algorithm::RS256, Algorithm::ES256];
const KEYS_LAST: Duration = Duration::from_hours(1);
/// So that made-up tokens cannot have the issuer called for each.
const LEAST_WAIT_BETWEEN_FETCHES: Duration = Duration::from_mins(1);
const CALL_TIMEOUT: Duration = Duration::from_secs(4);
const CLOCK_SKEW_SECONDS: i64 = 60;

#[derive(Default)]
struct Keys {
    all: Vec<Jwk>,
    fetched_at: Timestamp,
    tried_at: Timestamp,
}

struct Provider {
    issuer: String,
    audiences: Vec<String>,
    keys: Mutex<Keys>,
}

/// By name.
#[derive(Clone)]
pub struct Providers(Arc<BTreeMap<String, Provider>>);

#[derive(Deserialize)]
struct Claims {
    sub: String,
    exp: i64,
    nbf: Option<i64>,
}

/// Only `forja dev` trusts an issuer on this machine.
fn is_safe(url: &str, is_local: bool) -> bool {
    Url::parse(url).is_ok_and(|url| {
        url.scheme() == "https"
            || (is_local && matches!(url.host_str(), Some("127.0.0.1" | "localhost")))
    })
}

impl Providers {
    /// From entries such as `google:AUDIENCE` and `name:AUDIENCE@https://issuer`, separated by commas.
    pub fn parse(setting: &str, is_local: bool) -> Result<Self, String> {
        let mut providers = BTreeMap::new();
        for entry in setting.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let wrong = |why: &str| format!("the OpenID provider {}: {why}", quoted(entry));
            let (name, rest) =
                entry.split_once(':').ok_or_else(|| wrong("write it as name:audience@issuer"))?;
            let (audience, issuer) = match (rest.rsplit_once('@'), name) {
                (Some(both), _) => both,
                (None, "google") => (rest, GOOGLE),
                (None, "apple") => (rest, APPLE),
                (None, _) => return Err(wrong("add @ and its issuer's URL")),
            };
            if name.parse::<Slug>().is_err()
                || [Identity::GUEST, Identity::STUDIO].contains(&name)
                || audience.is_empty()
            {
                return Err(wrong(
                    "it needs an audience, and a plain name other than guest or studio",
                ));
            }
            let new = || Provider {
                issuer: issuer.to_owned(),
                audiences: Vec::new(),
                keys: Mutex::default(),
            };
            let provider = providers.entry(name.to_owned()).or_insert_with(new);
            if provider.issuer != issuer || !is_safe(issuer, is_local) {
                return Err(wrong("a name has one issuer, at an https URL"));
            }
            provider.audiences.push(audience.to_owned());
        }
        Ok(Self(Arc::new(providers)))
    }

    pub(crate) fn of(app: &App) -> Result<Self, Error> {
        app.part(|| {
            Self::parse(&env::var(SETTING).unwrap_or_default(), app.settings().is_local)
                .map_err(Error::Broken)
        })
    }

    /// Whose token it is.
    pub(crate) async fn identify(
        &self,
        app: &App,
        name: &str,
        token: &SecretString,
    ) -> Result<Identity, Error> {
        let unknown = || {
            Refusal::invalid("provider", format!("{} is not in this game's settings", quoted(name)))
                .by_rule(FieldRule::Reference)
        };
        let (provider, token) =
            (self.0.get(name).ok_or_else(unknown)?, token.expose_secret().trim());
        let refused = |why: &str| Code::InvalidCredentials.because(format!("idToken: {why}"));
        let header = jsonwebtoken::decode_header(token)
            .ok()
            .filter(|header| ALGORITHMS.contains(&header.alg));
        let header =
            header.ok_or_else(|| refused("it is not a token signed with RS256 or ES256"))?;
        let key = provider
            .key(app, header.kid.as_deref())
            .await?
            .ok_or_else(|| refused("its key is not this provider's"))?;

        let mut validation = Validation::new(header.alg);
        validation.set_required_spec_claims(&["iss", "aud", "sub", "exp"]);
        validation.set_audience(&provider.audiences);
        // Google also writes its name without the scheme.
        let short = Some(&GOOGLE["https://".len()..]).filter(|_| provider.issuer == GOOGLE);
        validation.set_issuer(&Vec::from_iter(short.into_iter().chain([&*provider.issuer])));
        // Checked below, against the clock that the rest of the backend uses.
        validation.validate_exp = false;
        let claims: Claims = jsonwebtoken::decode(token, &key, &validation)
            .map_err(|_| refused("its signature, issuer or audience is wrong"))?
            .claims;
        let now = app.now().seconds();
        if claims.exp <= now || claims.nbf.is_some_and(|first| first > now + CLOCK_SKEW_SECONDS) {
            return Err(refused("it has expired, or is not valid yet").into());
        }
        if claims.sub.is_empty() {
            return Err(refused("it names nobody").into());
        }
        Ok(Identity::of_issuer(name, &provider.issuer, &claims.sub))
    }
}

impl Provider {
    /// A token without a key's id can mean only an issuer's one key.
    async fn key(&self, app: &App, id: Option<&str>) -> Result<Option<DecodingKey>, Error> {
        let find = |all: &[Jwk]| {
            let found = all.iter().find(|key| {
                id.map_or(all.len() == 1, |id| key.common.key_id.as_deref() == Some(id))
            });
            found.and_then(|key| DecodingKey::from_jwk(key).ok())
        };
        let (mut keys, now) = (self.keys.lock().await, app.now());
        let is_stale = |keys: &Keys| now.since(keys.fetched_at) >= KEYS_LAST;
        if (is_stale(&keys) || find(&keys.all).is_none())
            && now.since(keys.tried_at) >= LEAST_WAIT_BETWEEN_FETCHES
        {
            keys.tried_at = now;
            (keys.all, keys.fetched_at) = (self.fetch_keys(app).await?, now);
        }
        if is_stale(&keys) {
            return Err(self.unreachable("its keys could not be fetched a moment ago"));
        }
        Ok(find(&keys.all))
    }

    async fn fetch_keys(&self, app: &App) -> Result<Vec<Jwk>, Error> {
        let discovery =
            format!("{}/.well-known/openid-configuration", self.issuer.trim_end_matches('/'));
        let configuration = self.get(app, &discovery).await?;
        let url =
            configuration["jwks_uri"].as_str().filter(|url| is_safe(url, app.settings().is_local));
        let url = url.filter(|_| configuration["issuer"] == self.issuer).ok_or_else(|| {
            self.unreachable("its configuration names another issuer, or no keys")
        })?;
        let keys = self.get(app, url).await?;
        // A kind of key that we cannot read must not hide the others.
        Ok(keys["keys"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|key| Jwk::deserialize(key).ok())
            .collect())
    }

    async fn get(&self, app: &App, url: &str) -> Result<Value, Error> {
        let http = app.http()?;
        let reply = http
            .send(http.request(Method::GET, url, CALL_TIMEOUT))
            .await
            .map_err(|error| self.unreachable(error))?;
        let reply = reply.error_for_status().map_err(|error| self.unreachable(error))?;
        reply.json().await.map_err(|error| self.unreachable(error))
    }

    fn unreachable(&self, cause: impl Display) -> Error {
        Error::Unavailable(format!("the OpenID issuer {}: {cause}", self.issuer))
    }
}

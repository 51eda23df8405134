use mechanic_market::{ids::OrderId, order::Intent};
use reqwest::Url;
use secrecy::SecretString;
use serde::{Deserialize, Deserializer, de};

/// One of the operator's own Mercado Pago accounts.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Account {
    pub user_id: u64,
    pub access_token: SecretString,
}

/// The `mercadopago` secret, which `docs/payments.md` describes.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    pub client_id: String,
    pub client_secret: SecretString,
    pub store: Account,
    credits: Option<Account>,
    #[serde(deserialize_with = "base_url")]
    pub public_url: String,
    #[serde(deserialize_with = "base_url")]
    pub web_url: String,
    #[serde(default = "real_api", deserialize_with = "base_url")]
    pub(crate) api_url: String,
    #[serde(default = "real_auth", deserialize_with = "base_url")]
    pub(crate) auth_url: String,
}

fn real_api() -> String {
    "https://api.mercadopago.com".to_owned()
}

fn real_auth() -> String {
    "https://auth.mercadopago.com".to_owned()
}

fn base_url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let url = Url::parse(&String::deserialize(deserializer)?).map_err(de::Error::custom)?;
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

impl Settings {
    /// The error names the field, and never its value.
    pub fn parse(json: &str) -> Result<Self, String> {
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(
            |error| {
                let message = error.inner().to_string();
                let problem = if message.starts_with("missing field") {
                    &message
                } else {
                    "is unknown or malformed"
                };
                format!("the Mercado Pago settings: {} {problem}", error.path())
            },
        )
    }

    /// The account that credits are paid into: the store's, unless they have their own.
    pub fn credits(&self) -> &Account {
        self.credits.as_ref().unwrap_or(&self.store)
    }

    /// What a payment is made with besides its terms. A seller can read the payer's address in their
    /// own account, so it is an alias that names only the order.
    pub fn intent(&self, order: OrderId) -> Intent {
        let web_url = Url::parse(&self.web_url).ok();
        let domain = web_url
            .as_ref()
            .and_then(Url::domain)
            .filter(|domain| domain.contains('.'))
            .unwrap_or("example.com");
        Intent {
            payer_email: format!("pedido-{order}@{domain}"),
            notification_url: self.notification_url(order),
        }
    }

    pub fn redirect_uri(&self) -> String {
        format!("{}/api/mercadopago/callback", self.public_url)
    }

    /// `source_news` turns off the legacy notifications, whose signature cannot be checked.
    pub fn notification_url(&self, order: impl std::fmt::Display) -> String {
        format!("{}/api/webhooks/mercadopago?source_news=webhooks&order={order}", self.public_url)
    }
}

//! Mercado Pago: Pix payments, OAuth, and the signature on webhooks.

#![warn(unreachable_pub)]

mod client;
pub mod oauth;
mod settings;
pub mod signature;
pub mod wire;

use std::time::Duration;

use async_trait::async_trait;
use forja_core::{money::Cents, time::Timestamp};
use mechanic_market::{ProviderId, settlement::Payment};
use secrecy::SecretString;

pub use self::{
    client::Client,
    settings::{Account, Settings},
};

/// Why a call gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("Mercado Pago refused the token")]
    Unauthorised,
    /// The token is good, and its account may not do this.
    #[error("Mercado Pago gave no permission: {0}")]
    Forbidden(String),
    /// The account has made too many calls, and should make none for this long.
    #[error("Mercado Pago asked for a pause of {} seconds", .0.as_secs())]
    Throttled(Duration),
    /// It was not applied, and the same call never will be.
    #[error("Mercado Pago refused: {message} ({})", cause.map_or_else(|| error.clone(), |cause| format!("cause {cause}")))]
    Rejected { error: String, cause: Option<u64>, message: String },
    /// It may have been applied.
    #[error("Mercado Pago gave no clear answer: {0}")]
    Unclear(String),
}

impl Failure {
    fn has_cause(&self, among: &[u64]) -> bool {
        matches!(self, Self::Rejected { cause: Some(cause), .. } if among.contains(cause))
    }

    /// The operator's application may not take a fee. No seller can mend that.
    pub fn is_a_refused_fee(&self) -> bool {
        self.has_cause(&[2059])
    }

    pub fn is_too_late_to_refund(&self) -> bool {
        self.has_cause(&[2024, 15016])
    }
}

pub struct NewPix<'a> {
    /// Both the idempotency key and the external reference.
    pub reference: &'a str,
    pub amount: Cents,
    pub fee: Cents,
    pub description: &'a str,
    pub payer_email: &'a str,
    pub expires_at: Timestamp,
    pub notification_url: &'a str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refund {
    Approved,
    InProcess(ProviderId),
    Rejected,
}

/// All that settlement asks of a provider, so that Mercado Pago's Orders API can replace its
/// Payments API. Every call takes the token of the account that is paid.
#[async_trait]
pub trait PixProvider: Send + Sync {
    async fn create(&self, token: &SecretString, pix: &NewPix<'_>) -> Result<Payment, Failure>;

    async fn fetch(&self, token: &SecretString, payment: &ProviderId) -> Result<Payment, Failure>;

    async fn cancel(&self, token: &SecretString, payment: &ProviderId) -> Result<Payment, Failure>;

    /// Refunds all that is left of a payment.
    async fn refund(
        &self,
        token: &SecretString,
        payment: &ProviderId,
        key: &str,
    ) -> Result<Refund, Failure>;

    async fn fetch_refund(
        &self,
        token: &SecretString,
        payment: &ProviderId,
        refund: &ProviderId,
    ) -> Result<Refund, Failure>;

    /// The newest payments that carry a reference. The index lags, so finding none proves nothing.
    async fn search(&self, token: &SecretString, reference: &str) -> Result<Vec<Payment>, Failure>;

    /// Every payment of an account that was created in a span of time, both ends included.
    async fn created_between(
        &self,
        token: &SecretString,
        from: Timestamp,
        to: Timestamp,
    ) -> Result<Vec<Payment>, Failure>;
}

//! Mercado Pago: Pix payments, OAuth, and the signature on webhooks.

#![warn(unreachable_pub)]

mod client;
pub mod oauth;
mod settings;
pub mod signature;
pub mod wire;

use forja_core::{market::settlement::Payment, money::Cents, time::Timestamp};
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
    /// It was not applied, and the same call never will be.
    #[error("Mercado Pago refused: {message} ({})", cause.map_or_else(|| error.clone(), |cause| format!("cause {cause}")))]
    Rejected { error: String, cause: Option<u64>, message: String },
    /// It may have been applied.
    #[error("Mercado Pago gave no clear answer: {0}")]
    Unclear(String),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refund {
    Approved,
    InProcess(u64),
    Rejected,
}

/// All that settlement asks of a provider, so that Mercado Pago's Orders API can replace its
/// Payments API. Every call takes the token of the account that is paid.
pub trait PixProvider {
    fn create(
        &self,
        token: &SecretString,
        pix: &NewPix<'_>,
    ) -> impl Future<Output = Result<Payment, Failure>> + Send;

    fn fetch(
        &self,
        token: &SecretString,
        payment: u64,
    ) -> impl Future<Output = Result<Payment, Failure>> + Send;

    fn cancel(
        &self,
        token: &SecretString,
        payment: u64,
    ) -> impl Future<Output = Result<Payment, Failure>> + Send;

    /// Refunds all that is left of a payment.
    fn refund(
        &self,
        token: &SecretString,
        payment: u64,
        key: &str,
    ) -> impl Future<Output = Result<Refund, Failure>> + Send;

    fn fetch_refund(
        &self,
        token: &SecretString,
        payment: u64,
        refund: u64,
    ) -> impl Future<Output = Result<Refund, Failure>> + Send;
}

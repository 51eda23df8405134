//! Mercado Pago's JSON. Decimal reais exist only here. Replies are read leniently, since most
//! fields can be null and an id can be a number or text.

use std::time::Duration;

use forja_core::{
    money::{Cents, Money},
    time::Timestamp,
};
use mechanic_market::{
    ProviderId,
    order::Pix,
    settlement::{Payment, PaymentStatus},
};
use secrecy::SecretString;
use serde::{Deserialize, Deserializer, de};
use serde_json::{Number, Value, json};

use crate::{Failure, NewPix, Refund, oauth::DEAD_GRANT};

const MAX_MESSAGE_CHARS: usize = 200;
/// They come with a 400, and ask for the same call again.
const PASSING_CAUSES: [u64; 2] = [2004, 2007];
const USUAL_PAUSE_SECONDS: u64 = 10;
/// No longer than a hold, so that an absurd header cannot stop an account's settlements.
const LONGEST_PAUSE_SECONDS: u64 = 900;

struct Reais(Cents);

impl<'de> Deserialize<'de> for Reais {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Number::deserialize(deserializer)?.to_string();
        let (whole, fraction) = written.split_once('.').unwrap_or((&written, ""));
        let cents =
            format!("{whole}{fraction:0<2}").parse::<u64>().ok().filter(|_| fraction.len() <= 2);
        cents
            .and_then(|cents| cents.try_into().ok())
            .map(Self)
            .ok_or_else(|| de::Error::custom("not whole centavos"))
    }
}

fn reais(amount: Cents) -> Value {
    let written = format!("{}.{:02}", amount.units() / 100, amount.units() % 100);
    Value::Number(written.parse().expect("digits and a point are a number"))
}

/// It wants milliseconds and a numeric offset.
pub(crate) fn time(at: Timestamp) -> String {
    at.to_string().replace('Z', "+00:00")
}

pub fn id_in(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

fn id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    id_in(&Value::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("not an id"))
}

pub(crate) fn new_payment(pix: &NewPix<'_>) -> Value {
    let mut body = json!({
        "transaction_amount": reais(pix.amount),
        "payment_method_id": "pix",
        "description": pix.description,
        "payer": { "email": pix.payer_email },
        "date_of_expiration": time(pix.expires_at),
        "external_reference": pix.reference,
        "notification_url": pix.notification_url,
    });
    if pix.fee != Cents::ZERO {
        body["application_fee"] = reais(pix.fee);
    }
    body
}

#[derive(Deserialize)]
struct Fee {
    #[serde(rename = "type")]
    kind: String,
    amount: Reais,
}

#[derive(Deserialize)]
pub struct PaymentReply {
    id: ProviderId,
    status: String,
    status_detail: Option<String>,
    refunds: Option<Vec<PastRefund>>,
    transaction_amount: Reais,
    transaction_amount_refunded: Option<Reais>,
    fee_details: Option<Vec<Fee>>,
    currency_id: Option<String>,
    #[serde(default)]
    collector_id: Value,
    external_reference: Option<String>,
    #[serde(default)]
    point_of_interaction: Value,
}

#[derive(Deserialize)]
struct PastRefund {
    amount: Option<Reais>,
    status: Option<String>,
    #[serde(default)]
    source: Value,
}

impl PaymentReply {
    fn refunded_by_payee(&self) -> Cents {
        let payee = id_in(&self.collector_id);
        let is_theirs = |source: &Value| {
            source["type"] == "collector" || (payee.is_some() && id_in(&source["id"]) == payee)
        };
        let made =
            self.refunds.iter().flatten().filter(|refund| {
                refund.status.as_deref().is_none_or(|status| status == "approved")
            });
        let amounts = made
            .filter(|refund| is_theirs(&refund.source))
            .filter_map(|refund| refund.amount.as_ref());
        amounts.fold(Cents::ZERO, |sum, amount| sum.saturating_add(amount.0))
    }

    fn rejection(&self) -> Option<String> {
        let detail = String::from_iter(
            self.status_detail
                .as_deref()
                .unwrap_or("no reason given")
                .chars()
                .take(MAX_MESSAGE_CHARS),
        );
        (self.status == "rejected").then(|| format!("Mercado Pago rejected the Pix: {detail}"))
    }
}

impl From<PaymentReply> for Payment {
    fn from(reply: PaymentReply) -> Self {
        let qr = |field: &str| {
            reply.point_of_interaction["transaction_data"][field].as_str().map(str::to_owned)
        };
        let fees = reply.fee_details.iter().flatten().filter(|fee| fee.kind == "application_fee");
        Self {
            refunded_by_payee: reply.refunded_by_payee(),
            rejection: reply.rejection(),
            pix: Pix {
                payment_id: reply.id,
                qr_code: qr("qr_code"),
                qr_code_base64: qr("qr_code_base64"),
            },
            status: match reply.status.as_str() {
                "approved" => PaymentStatus::Paid,
                "cancelled" | "rejected" => PaymentStatus::Void,
                "refunded" => PaymentStatus::Refunded,
                "in_mediation" => PaymentStatus::InMediation,
                "charged_back" => PaymentStatus::ChargedBack,
                _ => PaymentStatus::Payable,
            },
            amount: reply.transaction_amount.0,
            refunded: reply.transaction_amount_refunded.map_or(Cents::ZERO, |refunded| refunded.0),
            fee: fees.fold(Cents::ZERO, |sum, fee| sum.saturating_add(fee.amount.0)),
            currency: reply.currency_id.unwrap_or_default(),
            collector: id_in(&reply.collector_id),
            reference: reply.external_reference,
        }
    }
}

#[derive(Deserialize)]
pub struct SearchReply {
    pub results: Vec<PaymentReply>,
    pub paging: SearchPaging,
}

#[derive(Deserialize)]
pub struct SearchPaging {
    pub total: usize,
}

#[derive(Deserialize)]
pub struct RefundReply {
    id: ProviderId,
    status: String,
}

impl From<RefundReply> for Refund {
    fn from(reply: RefundReply) -> Self {
        match reply.status.as_str() {
            "approved" => Self::Approved,
            "rejected" | "cancelled" => Self::Rejected,
            _ => Self::InProcess(reply.id),
        }
    }
}

#[derive(Debug, Deserialize)]
pub struct Credentials {
    pub access_token: SecretString,
    pub refresh_token: SecretString,
    /// Seconds.
    pub expires_in: u64,
    #[serde(deserialize_with = "id")]
    pub user_id: u64,
}

/// What a reply that is not a success means. Its body may be anything, JSON or not.
pub fn failure(status: u16, retry_after_seconds: Option<u64>, body: &[u8]) -> Failure {
    let body: Value = serde_json::from_slice(body).unwrap_or_default();
    let text = |field: &str| -> String {
        body[field].as_str().unwrap_or_default().chars().take(MAX_MESSAGE_CHARS).collect()
    };
    let cause = id_in(&body["cause"][0]["code"]);
    let rejected = || Failure::Rejected { error: text("error"), cause, message: text("message") };
    match status {
        400..=403 if DEAD_GRANT.contains(&text("error").as_str()) => rejected(),
        401 => Failure::Unauthorised,
        403 => Failure::Forbidden(format!(
            "{} ({})",
            text("message"),
            cause.map_or_else(|| text("error"), |cause| format!("cause {cause}"))
        )),
        429 => Failure::Throttled(Duration::from_secs(
            retry_after_seconds.unwrap_or(USUAL_PAUSE_SECONDS).min(LONGEST_PAUSE_SECONDS),
        )),
        _ if cause.is_some_and(|cause| PASSING_CAUSES.contains(&cause)) => {
            Failure::Unclear(text("message"))
        }
        400 | 404 | 422 if body.is_object() => rejected(),
        _ => Failure::Unclear(format!("status {status}")),
    }
}

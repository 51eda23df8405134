//! `/v1/payments`, for Pix.

use axum::{
    Json,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode},
};
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    OPERATOR_ID, Shared, brcode,
    refunds::{Refund, RefundOutcome},
    reply::{Refused, Reply, amount, centavos, date, parse},
};

const FIELDS: [&str; 15] = [
    "additional_info",
    "application_fee",
    "binary_mode",
    "callback_url",
    "capture",
    "date_of_expiration",
    "description",
    "external_reference",
    "installments",
    "metadata",
    "notification_url",
    "payer",
    "payment_method_id",
    "statement_descriptor",
    "transaction_amount",
];

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Payment {
    pub id: u64,
    pub collector: u64,
    /// In centavos, as are the other amounts.
    pub amount: i64,
    fee: i64,
    pub request: Value,
    pub status: String,
    detail: String,
    pub created_at: Timestamp,
    expires_at: Timestamp,
    pub approved_at: Option<Timestamp>,
    pub refunds: Vec<Refund>,
    pub refund_outcome: RefundOutcome,
    pub qr_code: String,
    pub qr_png: String,
    ticket_url: String,
}

impl Payment {
    pub(crate) fn set_status(&mut self, status: &str, detail: &str) {
        (self.status, self.detail) = (status.to_owned(), detail.to_owned());
    }

    pub(crate) fn earlier_copy(&self, id: u64, by: SignedDuration) -> Self {
        Self {
            id,
            created_at: self.created_at - by,
            request: json!({}),
            qr_code: String::new(),
            qr_png: String::new(),
            ..self.clone()
        }
    }

    pub(crate) fn expire_if_due(&mut self, now: Timestamp) {
        if self.status == "pending" && now >= self.expires_at {
            self.set_status("cancelled", "expired");
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        let fees = [
            json!({ "type": "application_fee", "amount": amount(self.fee), "fee_payer": "collector" }),
        ];
        let has_fee = self.fee > 0 && self.approved_at.is_some();
        json!({
            "id": self.id,
            "status": self.status,
            "status_detail": self.detail,
            "date_created": date(self.created_at),
            "date_approved": self.approved_at.map(date),
            "date_of_expiration": date(self.expires_at),
            "operation_type": "regular_payment",
            "payment_method_id": "pix",
            "payment_type_id": "bank_transfer",
            "currency_id": "BRL",
            "live_mode": false,
            "collector_id": self.collector,
            "marketplace_owner": (self.collector != OPERATOR_ID).then_some(OPERATOR_ID),
            "payer": { "id": "300000001", "email": self.request["payer"]["email"], "type": null },
            "description": self.request["description"],
            "external_reference": self.request["external_reference"],
            "notification_url": self.request["notification_url"],
            "transaction_amount": amount(self.amount),
            "transaction_amount_refunded": amount(self.refunded()),
            "fee_details": if has_fee { &fees[..] } else { &[] },
            "refunds": self.refunds.iter().map(|refund| refund.to_json(self.id)).collect::<Vec<_>>(),
            "point_of_interaction": {
                "type": "OPENPLATFORM",
                "transaction_data": { "qr_code": self.qr_code, "qr_code_base64": self.qr_png, "ticket_url": self.ticket_url },
            },
        })
    }
}

fn require(holds: bool, cause: u64, message: &str) -> Result<(), Refused> {
    if holds { Ok(()) } else { Err(Refused::cause(cause, message)) }
}

/// The amount and the fee.
fn checked_amounts(request: &Value, user: u64) -> Result<(i64, i64), Refused> {
    let (total, fee) = (&request["transaction_amount"], &request["application_fee"]);
    require(!total.is_null(), 4002, "transaction_amount can't be null")?;
    require(total.is_number(), 4003, "transaction_amount must be numeric")?;
    let total = centavos(total)
        .filter(|total| *total > 0)
        .ok_or_else(|| Refused::cause(4037, "Invalid transaction_amount"))?;
    if fee.is_null() {
        return Ok((total, 0));
    }
    require(user != OPERATOR_ID, 2059, "You cannot use application_fee with this payment.")?;
    let fee = centavos(fee)
        .filter(|fee| *fee > 0)
        .ok_or_else(|| Refused::cause(4039, "application_fee must be positive"))?;
    require(fee <= total, 4038, "application_fee cannot be bigger than transaction_amount")?;
    Ok((total, fee))
}

fn check_fields(request: &Value) -> Result<(), Refused> {
    let names_known = request
        .as_object()
        .is_some_and(|fields| fields.keys().all(|name| FIELDS.contains(&name.as_str())));
    require(names_known, 8, "The name of the parameters is wrong")?;
    require(request["payment_method_id"] == "pix", 4001, "payment_method_id must be pix")?;
    let fits = |text: &Value, most: usize, test: fn(&str) -> bool| {
        text.as_str().is_some_and(|text| text.len() <= most && test(text))
    };
    require(
        fits(&request["payer"]["email"], 253, |email| email.contains('@')),
        4050,
        "payer.email must be a valid email",
    )?;
    let (url, reference) = (&request["notification_url"], &request["external_reference"]);
    require(
        url.is_null() || fits(url, 248, |url| url.starts_with("http")),
        4020,
        "notification_url must be a valid url",
    )?;
    require(
        reference.is_null() || fits(reference, 256, |_| true),
        1,
        "external_reference is too long",
    )
}

fn checked_expiry(written: &Value, now: Timestamp) -> Result<Timestamp, Refused> {
    if written.is_null() {
        return Ok(now + SignedDuration::from_hours(24));
    }
    let well_formed =
        written.as_str().filter(|text| text.len() == "2022-11-17T09:37:52.000-04:00".len());
    let at: Timestamp = well_formed.and_then(|text| text.parse().ok()).ok_or_else(|| {
        Refused::cause(23, "date_of_expiration must be like 2022-11-17T09:37:52.000-04:00")
    })?;
    let allowed = SignedDuration::from_mins(30)..=SignedDuration::from_hours(30 * 24);
    require(allowed.contains(&at.duration_since(now)), 7523, "Invalid date_of_expiration")?;
    Ok(at)
}

pub(crate) async fn create(
    State(sandbox): Shared,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Value>), Refused> {
    let created = sandbox.change(|books, now| {
        let collector = books.user(&headers, now)?;
        // Before the key is looked at. The documentation does not say, so this takes the harsher case.
        let request: Value = parse(&body)?;
        let expires_at = checked_expiry(&request["date_of_expiration"], now)?;
        books.once(collector, &headers, |books| {
            check_fields(&request)?;
            let (amount, fee) = checked_amounts(&request, collector)?;
            let id = books.new_id();
            let qr_code = brcode::payload(id, amount);
            let payment = Payment {
                id,
                collector,
                amount,
                fee,
                request,
                status: "pending".to_owned(),
                detail: "pending_waiting_transfer".to_owned(),
                created_at: now,
                expires_at,
                approved_at: None,
                refunds: Vec::new(),
                refund_outcome: RefundOutcome::Approved,
                qr_png: brcode::png_base64(&qr_code)
                    .map_err(|error| Refused::new(500, None, &error.to_string()))?,
                qr_code,
                ticket_url: format!("{}/payments/{id}/ticket", sandbox.settings.url),
            };
            Ok(books.payments.entry(id).or_insert(payment).to_json())
        })
    })?;
    Ok((StatusCode::CREATED, Json(created)))
}

pub(crate) async fn read(State(sandbox): Shared, Path(id): Path<u64>, headers: HeaderMap) -> Reply {
    sandbox.with_books(|books, now| {
        Ok(Json(books.payment(id, Some(books.user(&headers, now)?), now)?.to_json()))
    })
}

pub(crate) async fn cancel(
    State(sandbox): Shared,
    Path(id): Path<u64>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply {
    let payment = sandbox.change(|books, now| {
        let payment = books.payment(id, Some(books.user(&headers, now)?), now)?;
        require(
            parse::<Value>(&body)? == json!({ "status": "cancelled" }),
            8,
            "only the status can be set, and only to cancelled",
        )?;
        require(
            payment.status == "pending",
            2018,
            "The action requested is not valid for the current payment state",
        )?;
        payment.set_status("cancelled", "by_collector");
        Ok(payment.clone())
    })?;
    sandbox.notify(&payment, 1).await;
    Ok(Json(payment.to_json()))
}

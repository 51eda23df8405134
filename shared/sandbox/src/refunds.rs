//! `/v1/payments/{id}/refunds`.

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
    Shared,
    payments::Payment,
    reply::{Refused, Reply, amount, centavos, date, parse},
};

const REFUND_WINDOW: SignedDuration = SignedDuration::from_hours(90 * 24);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RefundOutcome {
    Approved,
    InProcess,
    Rejected,
    /// The request itself is refused, as when the seller has spent the money.
    NoFunds,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Refund {
    id: u64,
    amount: i64,
    pub status: RefundOutcome,
    created_at: Timestamp,
    /// The payer's bank took it back, as after a fraud claim.
    #[serde(default)]
    pub by_the_bank: bool,
}

impl Refund {
    pub(crate) fn to_json(&self, payment: u64) -> Value {
        json!({
            "id": self.id,
            "payment_id": payment,
            "amount": amount(self.amount),
            "status": self.status,
            "refund_mode": "standard",
            "source": { "type": if self.by_the_bank { "admin" } else { "collector" } },
            "date_created": date(self.created_at),
        })
    }
}

impl Payment {
    fn total_of(&self, status: RefundOutcome) -> i64 {
        self.refunds
            .iter()
            .filter(|refund| refund.status == status)
            .map(|refund| refund.amount)
            .sum()
    }

    pub(crate) fn refunded(&self) -> i64 {
        self.total_of(RefundOutcome::Approved)
    }

    /// Refunds `wanted` centavos, or all that is left.
    pub(crate) fn refund(
        &mut self,
        id: u64,
        wanted: Option<i64>,
        status: RefundOutcome,
        now: Timestamp,
    ) -> Result<Value, Refused> {
        let left = self.amount - self.refunded() - self.total_of(RefundOutcome::InProcess);
        let amount = wanted.unwrap_or(left);
        let (cause, message) = match self.approved_at {
            _ if self.status != "approved" || left == 0 => {
                (2063, "The action requested is not valid for the current payment state")
            }
            Some(at) if now.duration_since(at) > REFUND_WINDOW => {
                (2024, "Payment too old to be refunded")
            }
            _ if !(1..=left).contains(&amount) => {
                (4040, "amount must be positive, and no more than is left")
            }
            _ if status == RefundOutcome::NoFunds => {
                (120_065, "Collector hasn't enough available money")
            }
            _ => {
                let refund = Refund { id, amount, status, created_at: now, by_the_bank: false };
                let reply = refund.to_json(self.id);
                self.refunds.push(refund);
                self.show_refunds();
                return Ok(reply);
            }
        };
        Err(Refused::cause(cause, message))
    }

    pub(crate) fn show_refunds(&mut self) {
        match self.refunded() {
            0 => {}
            all if all == self.amount => self.set_status("refunded", "refunded"),
            _ => self.set_status("approved", "partially_refunded"),
        }
    }
}

/// Without the header, the real API answers 400 for a refund that may still complete.
fn render(refund: Value, headers: &HeaderMap) -> Reply {
    if refund["status"] == "in_process"
        && headers.get("x-render-in-process-refunds").is_none_or(|value| value != "true")
    {
        return Err(Refused::new(400, None, "the refund is in contingency"));
    }
    Ok(Json(refund))
}

pub(crate) async fn create(
    State(sandbox): Shared,
    Path(id): Path<u64>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<(StatusCode, Json<Value>), Refused> {
    let (refund, payment) = sandbox.change(|books, now| {
        let user = books.user(&headers, now)?;
        let refund = books.once(user, &headers, |books| {
            let wanted =
                parse::<Value>(&body)?.get("amount").map(|amount| centavos(amount).unwrap_or(0));
            let refund_id = books.new_id();
            let payment = books.payment(id, Some(user), now)?;
            payment.refund(refund_id, wanted, payment.refund_outcome, now)
        })?;
        Ok((refund, books.payment(id, Some(user), now)?.clone()))
    })?;
    sandbox.notify(&payment, u32::from(refund["status"] == "approved")).await;
    Ok((StatusCode::CREATED, render(refund, &headers)?))
}

pub(crate) async fn list(State(sandbox): Shared, Path(id): Path<u64>, headers: HeaderMap) -> Reply {
    sandbox.with_books(|books, now| {
        Ok(Json(
            books.payment(id, Some(books.user(&headers, now)?), now)?.to_json()["refunds"].take(),
        ))
    })
}

pub(crate) async fn read(
    sandbox: Shared,
    Path((id, refund)): Path<(u64, u64)>,
    headers: HeaderMap,
) -> Reply {
    let all = list(sandbox, Path(id), headers.clone()).await?.0;
    let found = all.as_array().into_iter().flatten().find(|found| found["id"] == refund);
    render(found.cloned().ok_or_else(|| Refused::new(404, None, "Refund not found"))?, &headers)
}

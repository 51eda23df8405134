//! What buyers, sellers and their banks do at Mercado Pago, behind Forja's back.

use std::collections::BTreeSet;

use axum::{body::Body, http::Request};
use forja_core::time::{Timestamp, minutes};
use mechanic_market::order::Order;
use serde_json::{Value, json};

use crate::{
    client::{Client, Outcome, REFUSED, one_of, text},
    network::{Network, answer_of},
    workers::take_some,
    world::World,
};

#[derive(Default)]
pub struct Bank {
    /// Payments whose code a buyer has seen.
    pub seen: BTreeSet<u64>,
    /// Those that will be paid, and when.
    to_pay: Vec<(u64, Timestamp)>,
    paid: Vec<u64>,
    /// Paid in full while the Pix stood, and never reversed: the buyer is due the goods.
    pub paid_well: BTreeSet<u64>,
    /// Accounts whose owner has revoked Forja at some time.
    pub revoked: BTreeSet<u64>,
}

/// The sandbox numbers its payments.
pub fn payment_number(order: &Order) -> Option<u64> {
    order.payment_id().map(|id| id.to_string().parse().unwrap())
}

impl Network {
    async fn at_the_sandbox(&self, method: &str, path: &str, body: Value) -> Option<Value> {
        let request = Request::builder()
            .method(method)
            .uri(format!("/_sandbox/{path}"))
            .body(Body::from(body.to_string()));
        let answer = answer_of(&self.outside, request.unwrap()).await;
        answer.status().is_success().then(|| serde_json::from_slice(answer.body()).unwrap())
    }

    pub async fn payment(&self, id: u64) -> Value {
        self.at_the_sandbox("GET", &format!("payments/{id}"), json!({})).await.unwrap()
    }
}

impl World {
    async fn change_payment(&self, id: u64, control: &str, body: Value) -> bool {
        let changed = self
            .network
            .at_the_sandbox("POST", &format!("payments/{id}/{control}"), body)
            .await
            .is_some();
        self.network.state().webhooks.extend(changed.then_some(id));
        changed
    }

    /// Most buyers pay soon, some as the hold ends, and some never.
    pub fn show_pix(&self, order: &Value) {
        let bank = &mut *self.bank.borrow_mut();
        if let Some(id) = order["paymentId"]
            .as_str()
            .filter(|_| order["status"] == "pending")
            .map(|id| id.parse().unwrap())
            && bank.seen.insert(id)
            && rand::random_ratio(9, 10)
        {
            bank.to_pay.push((
                id,
                self.network.now().plus(minutes(one_of(&[0, 0, 0, 1, 2, 5, 14, 15, 16, 20]))),
            ));
        }
    }

    pub async fn pay_what_is_due(&self) {
        let due =
            take_some(&mut self.bank.borrow_mut().to_pay, 3, |(_, at)| *at <= self.network.now());
        for (id, at) in due {
            if rand::random_ratio(1, 5) {
                let outcome = one_of(&["in_process", "rejected", "no_funds"]);
                self.change_payment(id, "refund-outcome", json!({ "outcome": outcome })).await;
            }
            let was_just_cancelled = self.network.now().since(at) < minutes(30);
            let (body, is_right) = match rand::random_range(0..20) {
                0 => (json!({ "amountCents": 99 }), false),
                1..8 if was_just_cancelled
                    && self.network.payment(id).await["status"] == "cancelled" =>
                {
                    (json!({ "force": true }), false)
                }
                _ => (json!({}), true),
            };
            if self.change_payment(id, "pay", body).await {
                let bank = &mut *self.bank.borrow_mut();
                bank.paid.push(id);
                bank.paid_well.extend(is_right.then_some(id));
            }
        }
    }

    /// Something happens to a payment that was made, or to the account that it went to.
    pub async fn surprise(&self) {
        let Some(id) = take_some(&mut self.bank.borrow_mut().paid, 1, |_| true).pop() else {
            return;
        };
        let reversal = match rand::random_range(0..10) {
            0 => json!({ "status": "charged_back" }),
            1 => json!({ "status": "in_mediation" }),
            2 => json!({ "amountCents": 50 }),
            3 => json!({ "status": one_of(&[None, Some("fraud_return")]) }),
            4 => {
                let seller = self.network.payment(id).await["collector_id"].take();
                self.bank.borrow_mut().revoked.extend(seller.as_u64());
                return drop(
                    self.network
                        .at_the_sandbox(
                            "POST",
                            &format!("users/{seller}/revoke"),
                            json!({ "notifications": 0 }),
                        )
                        .await,
                );
            }
            _ => {
                self.change_payment(id, "refund-outcome", json!({ "outcome": "approved" })).await;
                return;
            }
        };
        self.bank.borrow_mut().paid_well.remove(&id);
        self.change_payment(id, "reverse", reversal).await;
    }
}

impl Client<'_> {
    /// Consents at Mercado Pago, and follows the redirect back.
    pub async fn link(self) -> Outcome {
        let get = |url: &str| Request::get(url).body(Body::empty()).unwrap();
        let reply = self.post("/api/mercadopago/connect", json!({})).await?;
        let consent = answer_of(
            &self.world.network.outside,
            get(&format!("{}&approve=1", text(&reply["authorizationUrl"]))),
        )
        .await;
        let page =
            self.world.functions.answer(get(consent.headers()["location"].to_str().unwrap())).await;
        page.filter(|page| page.status() == 200).map(|_| reply).ok_or(REFUSED)
    }
}

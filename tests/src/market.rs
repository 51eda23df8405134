//! Steps that sellers, buyers and their banks take.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};

use crate::{Answer, Api, PASSWORD, User, World};

/// The `x-signature` of a notification that has no `x-request-id`.
pub fn webhook_signature(payment: &str) -> String {
    let mac =
        Hmac::<sha2::Sha256>::new_from_slice(forja_sandbox::WEBHOOK_SECRET.as_bytes()).unwrap();
    format!(
        "ts=1,v1={}",
        hex::encode(mac.chain_update(format!("id:{payment};ts:1;")).finalize().into_bytes())
    )
}

impl User {
    /// Connects and consents, and returns the page that the browser lands on.
    pub async fn link(&self, more_query: &str) -> Answer {
        let url =
            self.post("/api/mercadopago/connect", json!({})).await.ok()["authorizationUrl"].clone();
        Api::at(format!("{}&approve=1{more_query}", url.as_str().unwrap())).get("").await
    }

    pub async fn offer(&self, copy: &Value, price_cents: u64) -> Answer {
        self.post(
            "/api/market/listings",
            json!({ "inventoryItemId": copy, "priceCents": price_cents }),
        )
        .await
    }

    pub async fn buy(&self, listing: &Value) -> Answer {
        self.post("/api/payments/pix", json!({ "listingId": listing["id"] })).await
    }

    pub async fn buy_product(&self, product: &str) -> Answer {
        self.post("/api/payments/pix", json!({ "productId": product })).await
    }

    /// The kinds of the player's notifications, newest first, without the grants that set a test up.
    pub async fn notices(&self) -> Vec<Value> {
        self.list("/api/notifications?limit=2", "notifications")
            .await
            .iter()
            .map(|notice| notice["kind"].clone())
            .filter(|kind| kind != "granted")
            .collect()
    }
}

impl World {
    /// The same player with a new token, for after the clock has moved.
    pub async fn again(&self, user: &User) -> User {
        self.log_in(&user.email, PASSWORD).await
    }

    /// A linked player who has been granted `gift`, and the ids of the copies in it.
    pub async fn seller(&self, gift: Value) -> (User, Vec<Value>) {
        let seller = self.register().await;
        let granted = self.admin().await.grant(&seller, gift).await.ok();
        seller.link("").await.ok();
        self.drain().await;
        (
            seller,
            granted["items"].as_array().unwrap().iter().map(|copy| copy["id"].clone()).collect(),
        )
    }

    /// Calls one of the sandbox's controls on an order's payment, and waits for the queues.
    pub async fn at_the_bank(&self, order: &Value, control: &str, body: Value) -> Value {
        let path = format!("/_sandbox/payments/{}/{control}", order["paymentId"].as_str().unwrap());
        let payment = self.sandbox.post(&path, body).await.ok();
        self.drain().await;
        payment
    }

    pub async fn pay(&self, order: &Value) {
        self.at_the_bank(order, "pay", json!({})).await;
    }

    pub async fn payment(&self, order: &Value) -> Value {
        self.sandbox
            .get(&format!("/_sandbox/payments/{}", order["paymentId"].as_str().unwrap()))
            .await
            .ok()
    }

    pub async fn fail_calls(&self, fault: Value) {
        self.sandbox.post("/_sandbox/faults", fault).await.ok();
    }

    /// The calls to Mercado Pago since this was last asked.
    pub async fn calls(&self) -> Vec<String> {
        serde_json::from_value(self.sandbox.get("/_sandbox/calls").await.ok()["calls"].take())
            .unwrap()
    }
}

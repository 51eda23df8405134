//! Signed notifications. They go only to this machine, whatever URL a payment names.

use std::time::Duration;

use hmac::{Hmac, KeyInit, Mac};
use reqwest::Url;
use serde_json::json;
use sha2::Sha256;

use crate::{Sandbox, WEBHOOK_SECRET, payments::Payment, reply::date};

struct Topic {
    name: &'static str,
    action: &'static str,
    id: u64,
    user: u64,
}

impl Sandbox {
    /// Returns the status of each answer, or 0 for none. Unlike the real thing, it never retries.
    pub(crate) async fn notify(&self, payment: &Payment, times: u32) -> Vec<u16> {
        let url = payment.request["notification_url"].as_str().and_then(|url| Url::parse(url).ok());
        self.send(
            url,
            Topic {
                name: "payment",
                action: "payment.updated",
                id: payment.id,
                user: payment.collector,
            },
            times,
        )
        .await
    }

    /// It goes to the address that the application has registered, which is beside its redirect.
    pub(crate) async fn notify_of_revocation(&self, user: u64, times: u32) -> Vec<u16> {
        let url = Url::parse(&self.settings.redirect_uri)
            .and_then(|url| url.join("../webhooks/mercadopago"))
            .ok();
        self.send(
            url,
            Topic {
                name: "mp-connect",
                action: "application.deauthorized",
                id: rand::random::<u32>().into(),
                user,
            },
            times,
        )
        .await
    }

    async fn send(&self, url: Option<Url>, topic: Topic, times: u32) -> Vec<u16> {
        let Some(mut url) =
            url.filter(|url| matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")))
        else {
            return Vec::new();
        };
        url.query_pairs_mut()
            .append_pair("data.id", &topic.id.to_string())
            .append_pair("type", topic.name);
        let mut statuses = Vec::new();
        for _ in 0..times {
            let (now, request_id) =
                ((self.settings.clock)(), hex::encode(rand::random::<[u8; 16]>()));
            let ts = now.as_second();
            let mac = Hmac::<Sha256>::new_from_slice(WEBHOOK_SECRET.as_bytes())
                .expect("HMAC takes a key of any length")
                .chain_update(format!("id:{};request-id:{request_id};ts:{ts};", topic.id));
            let body = json!({
                "id": rand::random::<u32>(),
                "live_mode": false,
                "type": topic.name,
                "date_created": date(now),
                "user_id": topic.user,
                "api_version": "v1",
                "action": topic.action,
                "data": { "id": topic.id.to_string() },
            });
            let signature = format!("ts={ts},v1={}", hex::encode(mac.finalize().into_bytes()));
            let request = self
                .http
                .post(url.clone())
                .header("x-signature", signature)
                .header("x-request-id", request_id);
            let answer = request.timeout(Duration::from_secs(5)).json(&body).send().await;
            statuses.push(answer.map_or(0, |answer| answer.status().as_u16()));
        }
        statuses
    }
}

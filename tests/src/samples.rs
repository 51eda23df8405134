//! The sample events in `events/`, with their blanks filled in.

use std::fs;

use base64::{Engine, prelude::BASE64_STANDARD};
use forja_store::row::encode_body;
use serde_json::{Value, json};

use crate::{Api, LocalAws, User, repository, webhook_signature};

/// A player with all that each function's event needs in order to succeed once.
pub struct Scene {
    pub player: User,
    pub listing: Value,
    blanks: Vec<(&'static str, String)>,
}

impl Scene {
    pub async fn set(aws: &LocalAws, api: &Api, sandbox: &Api, admin: &User) -> Self {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let player = LocalAws::bettor(api, admin).await;
        let copies = admin.give(&player, "espada-ferro", 16).await;
        admin.give(&player, "arco-lua-nova", 1).await;
        let bet = json!({ "fromItemId": "espada-ferro", "toItemId": "lamina-capitao" });
        let upgrade = player.post("/api/upgrades", bet).await.ok();
        admin.grant(&player, json!({ "diamonds": 100, "creditsCents": 500 })).await.ok();
        let crown = admin.give(&player, "coroa-lich", 1).await.remove(0);
        player.link("").await.ok();
        let listing = player.offer(&copies[3], 100).await.ok();
        let order = player.buy_product("premium-30").await.ok();
        let payment = text(&order["paymentId"]);
        sandbox
            .post(&format!("/_sandbox/payments/{payment}/pay"), json!({ "notifications": 0 }))
            .await
            .ok();
        let entry =
            aws.app(&aws.dynamodb_url).await.entry(text(&listing["id"]).parse().unwrap()).await;
        let key = json!({ "name": "sample", "scopes": ["economy"], "reason": "a sample" });
        let key = admin.post("/api/admin/keys", key).await.ok();
        let blanks = vec![
            ("SERVICE_KEY", text(&key["key"])),
            ("ADMIN_TOKEN", admin.token.clone()),
            ("PLAYER_TOKEN", player.token.clone()),
            ("PLAYER_ID", player.id.clone()),
            ("player@example.com", format!("new-{}", player.email)),
            ("ROLL_ID", text(&upgrade["upgradeId"])),
            ("FIRST_COPY", text(&copies[1])),
            ("SECOND_COPY", text(&copies[2])),
            ("THIRD_COPY", text(&crown)),
            ("ENTRY_ID", text(&listing["id"])),
            ("ORDER_ID", text(&order["orderId"])),
            ("SIGNATURE", webhook_signature("50000000001")),
            ("ENTRY_BODY", BASE64_STANDARD.encode(encode_body(&entry.unwrap().unwrap()))),
        ];
        Self { player, listing, blanks }
    }

    pub fn event(&self, function: &str) -> String {
        let sample = fs::read_to_string(repository(&format!("events/{function}.json"))).unwrap();
        self.blanks.iter().fold(sample, |event, (blank, filling)| event.replace(blank, filling))
    }
}

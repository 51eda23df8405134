//! What players set for themselves, and what staff do.

use forja_tests::{PASSWORD, User};
use serde_json::json;

use super::Recorder;
use crate::{SWORD, text};

impl Recorder<'_> {
    pub async fn keep_accounts(&self, ana: &User, bia: &User) {
        let world = self.world;
        for (by, method, path, body) in [
            (ana, "PUT", "/api/market/shop", json!({ "name": "Loja da Ana" })),
            (ana, "PUT", "/api/me/client-seed", json!({ "clientSeed": "mine" })),
            (
                ana,
                "PUT",
                "/api/me/limits",
                json!({ "dailyLossCents": 90_000, "dailyMinutes": 600 }),
            ),
            (ana, "POST", "/api/messages", json!({ "toPlayerId": bia.id, "text": "Olá" })),
            (ana, "PUT", &format!("/api/messages/blocks/{}", bia.id), json!({})),
            (ana, "POST", "/api/notifications/push", json!({ "fcmToken": "a device" })),
            (ana, "POST", "/api/notifications/read", json!({})),
            (bia, "POST", "/api/abuse-reports", json!({ "playerId": ana.id, "reason": "rude" })),
            (bia, "POST", "/api/intents/never-sent/withdraw", json!({})),
            (bia, "POST", "/api/me/pause", json!({ "hours": 48 })),
        ] {
            self.send(by, method, path, body).await;
        }
        let (leaver, member) = (world.register().await, world.staff("finance").await);
        member.enrol(PASSWORD, world.app().now().seconds().cast_unsigned()).await;
        leaver.link("").await.ok();
        leaver.delete("/api/mercadopago/link").await.ok();
        leaver.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        self.as_staff("POST", &format!("players/{}/ban", leaver.id), json!({})).await;
        leaver.post("/api/me/erase", json!({ "password": PASSWORD })).await.ok();

        let minor = world.register_born("2080-05-17").await;
        self.as_staff("POST", &format!("players/{}/guardian-consent", minor.id), json!({})).await;

        let line = json!({ "email": "caio@example.com", "displayName": "Caio", "birthDate": "1990-05-17", "passwordHash": bcrypt::hash(PASSWORD, 4).unwrap(), "items": [{ "itemId": SWORD }] });
        self.post_moving(&world.admin, "/api/admin/imports/players", json!({ "players": [line] }))
            .await;
        self.send(
            &world.admin,
            "PUT",
            "/api/admin/catalog/items",
            json!({ "items": [{ "id": "skin", "name": "Skin", "valueCents": 250 }] }),
        )
        .await;
        self.as_staff("POST", &format!("players/{}/confirm-age", ana.id), json!({})).await;
        self.as_staff("POST", "broadcasts", json!({ "text": "Welcome" })).await;
        self.as_staff("POST", "invitations", json!({ "count": 1 })).await;
        self.as_staff("POST", "queues/redrive", json!({ "queue": "events" })).await;
        self.as_staff("PUT", "switches", json!({ "approvalAboveCents": 100_000 })).await;
        let large_grant = async || {
            self.as_staff(
                "POST",
                &format!("players/{}/grant", bia.id),
                json!({ "creditsCents": 200_000 }),
            )
            .await
        };
        self.as_staff(
            "POST",
            &format!("approvals/{}/reject", text(&large_grant().await["approvalId"])),
            json!({}),
        )
        .await;
        large_grant().await;
    }
}

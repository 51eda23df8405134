use forja_tests::World;
use serde_json::json;

use crate::{SWORD, each, sword_for_blade};

#[test]
fn a_grant_happens_once_for_its_key_and_replies_the_same_after_a_price_change() {
    World::run(async |world| {
        let (player, other) = (world.register().await, world.register().await);
        let gift = json!({ "reason": "prize", "gold": 1, "diamonds": 2, "creditsCents": 3, "premiumDays": 30, "items": [{ "itemId": "coroa-lich" }] });
        let grant = async |to: &str| {
            world
                .admin
                .with_key("k")
                .post(&format!("/api/admin/players/{to}/grant"), gift.clone())
                .await
        };
        let first = grant(&player.id).await.ok();
        assert_eq!(
            (&first["items"][0]["quality"], &first["items"][0]["valueCents"]),
            (&json!("legendary"), &json!(2500))
        );
        world
            .admin
            .send(
                reqwest::Method::POST,
                "/api/admin/catalog/import",
                "id,name,value\ncoroa-lich,Coroa,99",
            )
            .await
            .ok();
        assert_eq!(grant(&player.id).await.ok(), first);
        grant(&other.id).await.refused(409, "IDEMPOTENCY_KEY_REUSED");

        let me = player.get("/api/me").await.ok();
        assert_eq!(
            me["wallet"],
            json!({ "gold": 1, "diamonds": 2, "creditsCents": 3, "currencies": {} })
        );
        assert!(me["premiumUntil"].is_string() && me["merchantPassUntil"].is_null());
        assert_eq!(each(&json!(player.bag().await), "valueCents"), [9900]);
    });
}

#[test]
fn a_bad_grant_gives_nothing() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.delete("/api/admin/catalog/items/coroa-lich").await.ok();
        let before = player.state().await;
        let line = |line| json!({ "gold": 5, "items": [{ "itemId": SWORD }, line] });
        for (gift, status, code, cause) in [
            (json!({}), 422, "INVALID_FIELD", "something"),
            (json!({ "gold": -1 }), 422, "INVALID_FIELD", "gold"),
            (json!({ "diamonds": 1.5 }), 422, "INVALID_FIELD", "diamonds"),
            (json!({ "creditsCents": u64::MAX }), 422, "INVALID_FIELD", "creditsCents"),
            (json!({ "premiumDays": 4000 }), 422, "INVALID_FIELD", "premiumDays"),
            (line(json!({ "itemId": "nothing" })), 404, "ITEM_NOT_FOUND", "nothing"),
            (line(json!({ "itemId": "coroa-lich" })), 422, "ITEM_RETIRED", "items[1]"),
            (
                line(json!({ "itemId": SWORD, "quantity": 0 })),
                422,
                "INVALID_FIELD",
                "items[1].quantity",
            ),
            (
                line(json!({ "itemId": SWORD, "quantity": 50 })),
                422,
                "INVALID_FIELD",
                "at most 50 copies",
            ),
            (
                line(json!({ "itemId": SWORD, "qualityIndex": 110 })),
                422,
                "INVALID_FIELD",
                "items[1].qualityIndex",
            ),
            (
                line(
                    json!({ "itemId": SWORD, "qualityIndex": 10, "affixes": [{ "id": "vital", "value": 999 }] }),
                ),
                422,
                "INVALID_FIELD",
                "vital",
            ),
        ] {
            let answer = world.admin.grant(&player, gift).await;
            assert!(answer.refused(status, code).contains(cause), "{}", answer.body);
        }
        let path = format!("/api/admin/players/{}/grant", player.id);
        for reasonless in [json!({ "gold": 1 }), json!({ "gold": 1, "reason": " " })] {
            assert!(
                world
                    .admin
                    .post(&path, reasonless)
                    .await
                    .refused(422, "INVALID_FIELD")
                    .contains("reason")
            );
        }
        let nobody = format!("/api/admin/players/{}/grant", "0".repeat(32));
        world
            .admin
            .post(&nobody, json!({ "gold": 1, "reason": "r" }))
            .await
            .refused(404, "PLAYER_NOT_FOUND");
        assert_eq!(player.state().await, before);
    });
}

#[test]
fn every_act_takes_effect_at_once_and_is_logged_with_who_and_why() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        let bet = || player.post("/api/upgrades", sword_for_blade());
        let on_player = async |act: &str, body| {
            world.admin.post(&format!("/api/admin/players/{}/{act}", player.id), body).await.ok()
        };

        world
            .admin
            .put("/api/admin/switches", json!({ "reason": "the law", "requireConfirmedAge": true }))
            .await
            .ok();
        bet().await.refused(403, "AGE_NOT_CONFIRMED");
        assert_eq!(
            on_player("confirm-age", json!({ "reason": "saw the document" })).await["ageConfirmed"],
            true
        );
        bet().await.ok();
        on_player("ban", json!({ "reason": "a bot" })).await;
        bet().await.refused(403, "BANNED");
        world
            .admin
            .put("/api/admin/switches", json!({ "reason": "closing", "upgrades": false }))
            .await
            .ok();
        bet().await.refused(403, "GAME_OFF");
        for change in [
            json!({ "reason": "x", "awaitsPaymentCheck": true }),
            json!({ "reason": "x", "upgrade": true }),
        ] {
            world.admin.put("/api/admin/switches", change).await.refused(422, "INVALID_FIELD");
        }
        assert_eq!(
            world.admin.get("/api/admin/switches").await.ok(),
            json!({ "upgrades": false, "creditSales": true, "paidDraws": true, "slot": true, "requireConfirmedEmail": false, "invitationsOnly": false, "maintenance": false, "paused": [], "approvalAboveCents": null, "awaitsPaymentCheck": false, "requireConfirmedAge": true })
        );
        world.admin.delete("/api/admin/catalog/items/coroa-lich?reason=too%20strong").await.ok();

        let acts = json!(world.admin.list("/api/admin/acts?limit=4", "acts").await);
        assert_eq!(
            each(&acts, "reason"),
            ["too strong", "closing", "a bot", "saw the document", "the law", "a test"]
        );
        assert_eq!(
            each(&acts, "kind"),
            ["publication", "switchChange", "ban", "ageConfirmation", "switchChange", "grant"]
        );
        assert_eq!(each(&acts, "staffId"), [world.admin.id.as_str(); 6]);
        assert_eq!(acts[2]["playerId"], player.id);
    });
}

#[test]
fn staff_cannot_bet() {
    World::run(async |world| {
        let member = world.staff("support").await;
        world.admin.give(&member, SWORD, 1).await;
        member.post("/api/upgrades", sword_for_blade()).await.refused(403, "STAFF_CANNOT_PLAY");
    });
}

use forja_game::GAME;
use forja_tests::{PASSWORD, World};
use serde_json::{Value, json};

use crate::{SWORD, sword_for_blade, text};

fn account(number: u32, code: &Value) -> Value {
    json!({ "email": format!("{number}@example.com"), "password": PASSWORD, "displayName": "New", "birthDate": "1990-01-01", "invitationCode": code })
}

#[test]
fn each_feature_can_be_paused_alone() {
    World::run(async |world| {
        let gift = json!({ "gold": 9000, "diamonds": 50, "creditsCents": 500, "items": [{ "itemId": SWORD, "quantity": 3 }, { "itemId": "bau-madeira" }] });
        let free = crate::exchanges::terms(json!({}), &[json!({})]);
        world.admin.put("/api/admin/content/exchanges/free", free).await.ok();
        let (player, copies) = world.seller(gift).await;
        let hero =
            player.post("/api/heroes", json!({ "vocation": "mage" })).await.ok()["heroId"].clone();
        for &feature in GAME.all(|declared| declared.features) {
            let (path, body) = match feature.1 {
                "registration" => ("/api/auth/register", account(1, &json!(null))),
                "crafting" => ("/api/crafting/alchemy", json!({ "inventoryItemIds": [copies[0]] })),
                "hunts" => ("/api/hunt/start", json!({ "stageId": "floresta" })),
                "lootBoxes" => ("/api/loot-boxes/open", json!({ "itemId": "bau-madeira" })),
                "market" => (
                    "/api/market/listings",
                    json!({ "inventoryItemId": copies[1], "priceCents": 100 }),
                ),
                "buyOrders" => (
                    "/api/market/buy-orders",
                    json!({ "itemId": "rubi", "quantity": 1, "unitPriceGold": 1 }),
                ),
                "auctions" => (
                    "/api/market/auctions",
                    json!({ "inventoryItemId": copies[2], "currency": "gold", "startingBid": 1, "hours": 1 }),
                ),
                "rentals" => {
                    ("/api/market/rentals", json!({ "heroId": hero, "priceGold": 1, "hours": 1 }))
                }
                "store" => ("/api/payments/pix", json!({ "productId": "premium-30" })),
                "cashOuts" => {
                    ("/api/cash-outs", json!({ "amountCents": 500, "pixKey": player.email }))
                }
                "messages" => {
                    ("/api/messages", json!({ "toPlayerId": world.admin.id, "text": "hi" }))
                }
                "exchanges" => ("/api/exchanges/free", json!({})),
                "ads" => ("/api/ads", json!({})),
                other => panic!("{other} has no action to try"),
            };
            world.switch(json!({ "paused": [feature] })).await;
            assert_eq!(world.get("/api/status").await.ok()["paused"], json!([feature]));
            let before = player.state().await;
            player.post(path, body.clone()).await.refused(403, "FEATURE_PAUSED");
            assert_eq!(player.state().await, before);
            world.switch(json!({ "paused": Vec::from_iter(GAME.all(|declared| declared.features).filter(|other| **other != feature)) })).await;
            player.post(path, body).await.ok();
        }
    });
}

#[test]
fn under_maintenance_a_payment_still_settles_and_a_player_can_still_exclude_themselves() {
    World::run(async |world| {
        let (seller, copies) =
            world.seller(json!({ "diamonds": 50, "items": [{ "itemId": SWORD }] })).await;
        let buyer = world.register().await;
        let order = buyer.buy(&seller.offer(&copies[0], 500).await.ok()).await.ok();
        world.switch(json!({ "maintenance": true, "paused": ["market"] })).await;
        world.pay(&order).await;
        assert_eq!(
            buyer.get(&format!("/api/orders/{}", text(&order["orderId"]))).await.ok()["status"],
            "delivered"
        );

        let refused = buyer.post("/api/upgrades", sword_for_blade()).await;
        refused.refused(503, "MAINTENANCE");
        assert_eq!(
            (
                refused.headers["retry-after"].to_str().unwrap(),
                world.again(&buyer).await.bag().await.len()
            ),
            ("60", 1)
        );
        buyer.post("/api/me/self-exclusion", json!({ "days": 1 })).await.ok();
        world.admin.give(&buyer, SWORD, 1).await;
    });
}

#[test]
fn an_invitation_opens_one_account() {
    World::run(async |world| {
        world.switch(json!({ "invitationsOnly": true })).await;
        let invite = async || {
            world
                .admin
                .with_key("first")
                .post("/api/admin/invitations", json!({ "count": 2 }))
                .await
                .ok()
        };
        let codes = invite().await["codes"].clone();
        assert_eq!(invite().await["codes"], codes);
        let register = async |number, code: &Value| {
            world.post("/api/auth/register", account(number, code)).await
        };
        register(1, &json!(format!(" {} ", text(&codes[0]).to_lowercase()))).await.ok();
        register(1, &codes[1]).await.refused(409, "EMAIL_TAKEN");
        world.advance(30 * 86_400).await;
        for code in [&json!(null), &json!("made up"), &codes[0], &codes[1]] {
            register(2, code).await.refused(403, "INVITATION_REQUIRED");
        }
    });
}

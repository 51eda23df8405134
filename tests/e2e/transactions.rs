//! Taking and giving, by a studio's server and by staff.

use forja_tests::{Api, World, each};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{HOUR, budgets::cost, text, with};

pub async fn match_server(world: &World) -> Api {
    world.server(json!({ "scopes": ["economy"] })).await
}

pub fn fuel_for_ore(fuel: u64, ore: u64) -> Value {
    json!({ "take": { "currencies": { "fuel": fuel } }, "give": { "currencies": { "ore": ore } } })
}

#[test]
fn one_of_32_racing_transactions_gets_a_balance_that_covers_one() {
    World::run_mining(async |world| {
        let (server, player) = (match_server(world).await, world.guest("racer").await);
        let answers =
            join_all((0..32).map(|_| server.transact("server", &player, fuel_for_ore(20, 7))))
                .await;
        let (won, lost): (Vec<_>, Vec<_>) =
            answers.into_iter().partition(|answer| answer.status == 200);
        assert_eq!(won.len(), 1);
        for answer in &lost {
            answer.refused(409, "INSUFFICIENT_FUNDS");
        }
        assert_eq!(won[0].body["wallet"]["currencies"], json!({ "fuel": 0, "ore": 7 }));
        assert_eq!(player.own_currency("ore").await, 7);
    });
}

#[test]
fn a_transaction_is_one_read_and_one_write_and_its_repeat_changes_nothing() {
    World::run_mining(async |world| {
        let server = world
            .server(json!({ "scopes": ["economy"], "dailyLimitCents": 250_000 }))
            .await
            .with_key("match 1");
        let player = world.guest("miner").await;
        let body = json!({ "take": { "currencies": { "fuel": 5 } }, "give": { "currencies": { "ore": 9 }, "items": [{ "itemId": "drill" }, { "itemId": "ice", "quantity": 3 }] } });
        cost(world);
        let first = server.transact("server", &player, body.clone()).await.ok();
        assert_eq!(
            cost(world),
            (vec!["TransactGetItems".to_owned(), "TransactWriteItems".to_owned()], 13)
        );
        assert_eq!(
            (&first["items"][0]["rarity"], &first["stacks"][0]["quantity"]),
            (&json!("standard"), &json!(3))
        );

        server.with_key("match 2").transact("server", &player, fuel_for_ore(1, 1)).await.ok();
        let before = player.state().await;
        assert_eq!(server.transact("server", &player, body).await.ok(), first);
        server
            .transact("server", &player, fuel_for_ore(1, 1))
            .await
            .refused(409, "IDEMPOTENCY_KEY_REUSED");
        assert_eq!(player.state().await, before);
    });
}

#[test]
fn a_transaction_that_cannot_be_made_whole_changes_nothing() {
    World::run_mining(async |world| {
        let (server, player) = (match_server(world).await, world.guest("miner").await);
        let drill = world.admin.give(&player, "drill", 1).await.remove(0);
        world.admin.grant(&player, json!({ "creditsCents": 500 })).await.ok();
        player.post("/api/inventory/lock", json!({ "inventoryItemIds": [drill] })).await.ok();
        let before = player.state().await;
        let [credits, drills] = [
            json!({ "currencies": { "credits": 1 } }),
            json!({ "items": [{ "itemId": "drill", "quantity": 21 }] }),
        ];
        for (body, status, code) in [
            (json!({ "give": credits }), 403, "WRONG_SCOPE"),
            (json!({ "take": credits }), 403, "WRONG_SCOPE"),
            (json!({ "give": { "currencies": { "creditsCents": 1 } } }), 403, "WRONG_SCOPE"),
            (
                json!({ "take": { "currencies": { "fuel": 1 }, "items": [{ "itemId": "ice" }] } }),
                409,
                "ITEM_NOT_OWNED",
            ),
            (json!({ "take": { "items": [{ "itemId": "drill" }] } }), 409, "ITEM_NOT_OWNED"),
            (json!({ "take": { "inventoryItemIds": [drill] } }), 409, "ITEM_LOCKED"),
            (
                with(fuel_for_ore(1, 1), json!({ "give": { "items": [{ "itemId": "nothing" }] } })),
                404,
                "ITEM_NOT_FOUND",
            ),
            (json!({ "give": { "currencies": { "oar": 1 } } }), 422, "INVALID_FIELD"),
            (json!({ "take": { "currencies": { "fuel": u64::MAX } } }), 422, "INVALID_FIELD"),
            (json!({ "give": drills }), 422, "INVALID_FIELD"),
            (fuel_for_ore(0, 1), 422, "INVALID_FIELD"),
            (json!({}), 422, "INVALID_FIELD"),
        ] {
            server.transact("server", &player, body).await.refused(status, code);
        }
        let (path, body) = (
            format!("/api/server/players/{}/transactions", player.id),
            with(fuel_for_ore(1, 1), json!({ "reason": "a match" })),
        );
        assert!(
            server
                .post(&path, body)
                .await
                .refused(422, "INVALID_FIELD")
                .contains("Idempotency-Key")
        );
        server
            .transact("server", &world.admin, fuel_for_ore(1, 1))
            .await
            .refused(403, "STAFF_CANNOT_PLAY");
        world.switch(json!({ "maintenance": true })).await;
        server.transact("server", &player, fuel_for_ore(1, 1)).await.refused(503, "MAINTENANCE");
        assert_eq!(player.state().await, before);
    });
}

#[test]
fn staff_confiscate_from_a_banned_account_and_much_takes_a_second_person() {
    World::run_mining(async |world| {
        let (player, drills) = world.player_with("drill", 25).await;
        world
            .admin
            .grant(&player, json!({ "creditsCents": 700, "currencies": { "ore": 90_000 } }))
            .await
            .ok();
        player.post("/api/inventory/lock", json!({ "inventoryItemIds": [drills[0]] })).await.ok();
        world.admin.act(&format!("players/{}/ban", player.id)).await.ok();
        match_server(world)
            .await
            .transact("server", &player, fuel_for_ore(1, 1))
            .await
            .refused(403, "BANNED");
        world.advance(24 * HOUR).await;
        let (admin, player) = (world.admin().await, world.again(&player).await);
        admin
            .put("/api/admin/switches", json!({ "reason": "launch", "approvalAboveCents": 50_000 }))
            .await
            .ok();
        let support = world.register().await;
        admin
            .put(
                &format!("/api/admin/staff/{}", support.id),
                json!({ "role": "support", "reason": "hired" }),
            )
            .await
            .ok();

        let file = support.get(&format!("/api/admin/players/{}", player.id)).await.ok();
        let take = json!({ "currencies": { "credits": 700 }, "inventoryItemIds": [drills[0]], "deliveryIds": each(&file["mailbox"], "deliveryId") });
        assert_eq!(
            support.transact("admin", &player, json!({ "take": take })).await.ok()["wallet"]["creditsCents"],
            0
        );
        assert_eq!(
            (player.bag().await.len(), &player.get("/api/inventory").await.ok()["mailboxCount"]),
            (23, &json!(0))
        );

        let asked = support
            .transact("admin", &player, json!({ "take": { "currencies": { "ore": 90_000 } } }))
            .await;
        assert_eq!((asked.status, player.own_currency("ore").await), (202, 90_000));
        let waiting = &admin.get("/api/admin/approvals").await.ok()["approvals"][0];
        assert_eq!(
            (&waiting["kind"], &waiting["worthCents"]),
            (&json!("transaction"), &json!(90_000))
        );
        admin.act(&format!("approvals/{}/approve", text(&waiting["id"]))).await.ok();
        assert_eq!(player.own_currency("ore").await, 0);
        support
            .transact("admin", &support, json!({ "give": { "currencies": { "ore": 1 } } }))
            .await
            .refused(403, "OWN_REQUEST");
    });
}

#[test]
fn support_filters_a_ledger_and_sees_reasons_and_escrow_and_erasure_removes_the_reasons() {
    World::run_mining(async |world| {
        let server = match_server(world).await;
        let (player, drills) = world.seller(json!({ "items": [{ "itemId": "drill" }] })).await;
        let listing = player.offer(&drills[0], 500).await.ok();
        world.advance(48 * HOUR - 600).await;
        for _ in 0..3 {
            server.transact("server", &player, fuel_for_ore(1, 1)).await.ok();
        }
        let (admin, file) = (world.admin().await, format!("/api/admin/players/{}", player.id));
        let found = async |query: &str| {
            Value::from(admin.list(&format!("{file}/ledger?limit=2&{query}"), "entries").await)
        };
        let today = world.app().now().date_in_sao_paulo();

        assert_eq!(each(&found("itemId=drill").await, "kind"), ["listing", "grant"]);
        assert_eq!(each(&found("currency=ore").await, "reason"), ["a match"; 3]);
        assert_eq!(each(&found("kind=transaction").await, "keyName"), ["match server"; 3]);
        assert_eq!(each(&found(&format!("from={today}")).await, "actor"), ["service"; 3]);
        assert_eq!(
            each(&found(&format!("to={}&currency=fuel", today.yesterday().unwrap())).await, "kind"),
            ["registration"]
        );
        admin.get(&format!("{file}/ledger?kind=grunt")).await.refused(422, "INVALID_FIELD");
        let escrow = &admin.get(&file).await.ok()["escrow"][0];
        assert_eq!(
            (&escrow["id"], &escrow["goods"]["inventoryItemId"]),
            (&listing["id"], &drills[0])
        );

        world
            .again(&player)
            .await
            .post("/api/me/erase", json!({ "password": forja_tests::PASSWORD }))
            .await
            .ok();
        assert_eq!(each(&found("kind=transaction").await, "reason"), vec![Value::Null; 3]);
        server
            .transact("server", &player, fuel_for_ore(1, 1))
            .await
            .refused(404, "PLAYER_NOT_FOUND");
    });
}

//! What a service key opens, and how far.

use forja_tests::{Api, World, each};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{
    text,
    transactions::{fuel_for_ore, match_server},
};

fn ore(amount: u64) -> Value {
    json!({ "give": { "currencies": { "ore": amount } } })
}

#[test]
fn a_revoked_key_a_made_up_one_and_a_wrong_scope_are_refused_and_change_nothing() {
    World::run_mining(async |world| {
        let (owner, player) = (world.admin.with_key("a key"), world.guest("miner").await);
        let new = json!({ "name": "eu-1", "scopes": ["economy"], "reason": "launch" });
        let made = owner.post("/api/admin/keys", new.clone()).await.ok();
        assert_eq!(owner.post("/api/admin/keys", new.clone()).await.ok(), made);
        let secret = &text(&made["key"])["forja_".len()..];
        for (row, body) in world.rows().await {
            assert!(
                !row.to_string().contains(secret)
                    && !hex::encode(&body).contains(secret)
                    && !String::from_utf8_lossy(&body).contains(secret)
            );
        }
        let server = world.with_token(text(&made["key"]));
        server.with_key("done").transact("server", &player, ore(1)).await.ok();
        server
            .post("/api/server/sessions", json!({ "externalId": "1" }))
            .await
            .refused(403, "WRONG_SCOPE");
        server.post("/api/admin/keys", new.clone()).await.refused(403, "WRONG_SCOPE");
        server.get("/api/admin/content").await.refused(403, "WRONG_SCOPE");
        server.get("/api/me").await.refused(401, "UNAUTHENTICATED");
        world
            .staff("finance")
            .await
            .post("/api/admin/keys", new.clone())
            .await
            .refused(403, "WRONG_ROLE");

        let before = player.state().await;
        world.admin.delete(&format!("/api/admin/keys/{}", text(&made["id"]))).await.ok();
        for stranger in [
            &server,
            &server.with_key("done"),
            &world.with_token("forja_00"),
            &*player,
            &*world.admin,
        ] {
            stranger.transact("server", &player, ore(1)).await.refused(401, "UNAUTHENTICATED");
        }
        world
            .server(json!({ "scopes": ["players"] }))
            .await
            .transact("server", &player, ore(1))
            .await
            .refused(403, "WRONG_SCOPE");
        assert_eq!(player.state().await, before);
        assert!(world.admin.get("/api/admin/keys").await.ok()["keys"][1]["revokedAt"].is_string());

        world.advance(11 * 60).await;
        assert_eq!(
            owner.post("/api/admin/keys", new).await.ok(),
            json!({ "id": made["id"], "key": null })
        );
    });
}

/// So that a test's requests fall in one minute of one day.
async fn go_to_the_morning(world: &World) {
    let now = world.app().now();
    world.advance(now.next_midnight_in_sao_paulo().since(now).as_secs() + 2).await;
}

#[test]
fn a_keys_day_and_rate_are_exact_under_a_race() {
    World::run_mining(async |world| {
        let capped = world.server(json!({ "scopes": ["economy"], "dailyLimitCents": 1000 })).await;
        let slow =
            world.server(json!({ "scopes": ["economy", "players"], "requestsPerMinute": 3 })).await;
        let players = join_all(["a", "b", "c", "d"].map(|secret| world.guest(secret))).await;
        go_to_the_morning(world).await;

        slow.post("/api/server/sessions", json!({ "externalId": "7" })).await.ok();
        for _ in 0..2 {
            slow.transact("server", &players[0], ore(1)).await.ok();
        }
        slow.transact("server", &players[0], ore(1)).await.refused(429, "RATE_LIMITED");
        slow.post("/api/server/sessions", json!({ "externalId": "7" }))
            .await
            .refused(429, "RATE_LIMITED");

        let answers = join_all(
            players
                .iter()
                .cycle()
                .take(8)
                .map(|player| capped.transact("server", player, ore(300))),
        )
        .await;
        assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 3);
        let refused = capped.transact("server", &players[0], ore(101)).await;
        refused.refused(403, "KEY_LIMIT_REACHED");
        assert_eq!(refused.body["available"], 100);
        capped.transact("server", &players[0], ore(100)).await.ok();

        go_to_the_morning(world).await;
        capped.transact("server", &players[0], ore(1000)).await.ok();
        slow.transact("server", &players[0], fuel_for_ore(1, 1)).await.ok();
    });
}

#[test]
fn on_a_stack_a_key_may_give_what_one_member_of_staff_may_and_nobody_approves() {
    World::run_strict(async |world| {
        let (server, player) = (match_server(world).await, world.guest("miner").await);
        let gold = |amount: u64| json!({ "give": { "currencies": { "gold": amount } } });
        server.transact("server", &player, gold(250_001)).await.refused(403, "KEY_LIMIT_REACHED");
        assert_eq!(
            server.transact("server", &player, gold(250_000)).await.ok()["wallet"]["gold"],
            250_000
        );
    });
}

#[test]
fn a_key_publishes_as_an_editor_builds_tickets_and_imports_within_its_limit() {
    World::run(async |world| {
        let maker = world.staff("owner").await;
        let new = json!({ "name": "pipeline", "scopes": ["content", "tickets", "players"], "reason": "CI" });
        let key = maker.post("/api/admin/keys", new).await.ok()["key"].clone();
        let server = world.with_token(text(&key));
        server.put("/api/admin/content/currencies/ore", json!({ "name": "Ore" })).await.ok();
        assert_eq!(world.admin.get("/api/admin/acts").await.ok()["acts"][0]["keyName"], "pipeline");
        let mut content = server.get("/api/admin/content").await.ok();
        content["rules"]["starterKit"]["creditsCents"] = json!(100);
        server.put("/api/admin/content", content).await.refused(403, "WRONG_ROLE");
        server
            .post("/api/admin/slots/25/build", json!({ "betCents": 100, "ticketWinCents": 0 }))
            .await
            .ok();
        server
            .post("/api/admin/slots/25/pools", json!({ "betCents": 100 }))
            .await
            .refused(403, "WRONG_SCOPE");

        let (url, token) = (world.url.clone(), text(&key).to_owned());
        let run = move || {
            forja_tests::forja(
                &["content", "rollback", "1"],
                &[("FORJA_URL", &url), ("FORJA_TOKEN", &token)],
            )
        };
        let (code, output) = tokio::task::spawn_blocking(run).await.unwrap();
        assert_eq!(code, 0, "{output}");

        let lines = json!({ "players": [{ "externalId": 1 }, { "externalId": 2, "wallet": { "gold": 90 } }, { "externalId": 3, "wallet": { "creditsCents": 1 } }, { "externalId": 4, "wallet": { "gold": 101 } }] });
        let outcomes = async |server: &Api| {
            each(
                &server.post("/api/admin/imports/players", lines.clone()).await.ok()["results"],
                "outcome",
            )
        };
        assert_eq!(outcomes(&server).await, ["created", "refused", "refused", "refused"]);
        let giver =
            world.server(json!({ "scopes": ["players", "economy"], "dailyLimitCents": 100 })).await;
        assert_eq!(outcomes(&giver).await, ["unchanged", "created", "refused", "refused"]);

        world
            .admin
            .put(
                &format!("/api/admin/staff/{}", maker.id),
                json!({ "role": "player", "reason": "left" }),
            )
            .await
            .ok();
        server.get("/api/admin/content").await.refused(403, "WRONG_SCOPE");
    });
}

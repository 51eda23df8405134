//! A refusal carries as data all that a client needs to word it.

use forja_tests::{Answer, World};
use serde_json::{Value, json};

use crate::{SWORD, sword_for_blade};

fn particulars(answer: Answer) -> Value {
    let mut problem = answer.body;
    problem
        .as_object_mut()
        .unwrap()
        .retain(|name, _| !["title", "status", "code", "detail"].contains(&name.as_str()));
    problem
}

#[test]
fn a_field_at_fault_comes_with_its_rule_and_limits() {
    World::run(async |world| {
        let player = world.register().await;
        for (path, body, expected) in [
            (
                "/api/me/pause",
                json!({ "hours": 0 }),
                json!({ "field": "hours", "rule": "range", "min": 1, "max": 1080 }),
            ),
            ("/api/me/pause", json!({}), json!({ "field": "hours", "rule": "required" })),
            (
                "/api/me/pause",
                json!({ "hours": "a secret" }),
                json!({ "field": "hours", "rule": "format" }),
            ),
            (
                "/api/me/pause",
                json!({ "hours": 1, "days": 1 }),
                json!({ "field": "days", "rule": "unknown" }),
            ),
            (
                "/api/messages",
                json!({ "toPlayerId": world.admin.id, "text": " " }),
                json!({ "field": "text", "rule": "length", "min": 1, "max": 1000 }),
            ),
            ("/api/payments/pix", json!({}), json!({ "field": "listingId", "rule": "choice" })),
        ] {
            assert_eq!(particulars(player.post(path, body).await), expected);
        }
    });
}

#[test]
fn a_refusal_about_money_or_time_gives_the_amounts_and_the_end() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        world.admin.grant(&player, json!({ "diamonds": 20 })).await.ok();
        assert_eq!(
            particulars(player.post("/api/inventory/stash/tabs", json!({})).await),
            json!({ "currency": "diamonds", "needed": 50, "available": 20 })
        );
        player.put("/api/me/limits", json!({ "dailyLossCents": 60 })).await.ok();
        let limited = particulars(player.post("/api/upgrades", sword_for_blade()).await);
        assert_eq!([&limited["max"], &limited["needed"], &limited["available"]], [60, 100, 60]);
        assert!(crate::text(&limited["until"]).contains("T03:00:00"), "midnight in São Paulo");
        let gate = player.post("/api/me/pause", json!({ "hours": 5 })).await.ok();
        assert_eq!(
            particulars(player.post("/api/upgrades", sword_for_blade()).await),
            json!({ "until": gate["pausedUntil"] })
        );
    });
}

#[test]
fn each_problem_in_content_or_a_price_list_has_its_place() {
    World::run(async |world| {
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["ads"]["dailyCap"] = json!(1001);
        let found = world.admin.put("/api/admin/content", content).await.body["problems"][0].take();
        assert_eq!(
            [&found["field"], &found["rule"], &found["max"]],
            [&json!("ads.dailyCap"), &json!("range"), &json!(1000)]
        );
        let list = world
            .admin
            .send(
                reqwest::Method::POST,
                "/api/admin/catalog/import",
                "id;nome;valor\n1;Drum;1\n2;;1\n",
            )
            .await;
        let found = &list.body["problems"][0];
        assert_eq!(
            [&found["row"], &found["field"], &found["rule"]],
            [&json!(3), &json!("nome"), &json!("required")]
        );
    });
}

use forja_tests::World;
use futures::future::join_all;
use serde_json::json;

use crate::{each, races::winners};

#[test]
fn messages_notify_can_be_blocked_and_are_limited() {
    World::run(async |world| {
        let (ana, bia, eve) =
            (world.register().await, world.register().await, world.register().await);
        let to = |player: &forja_tests::User, text: &str| json!({ "toPlayerId": player.id, "text": text });
        for _ in 0..2 {
            ana.with_key("k").post("/api/messages", to(&bia, "<b>Oi</b>\ntudo bem?")).await.ok();
        }
        bia.post("/api/messages", to(&ana, "Tudo")).await.ok();
        let flood = join_all((0..22).map(|_| eve.post("/api/messages", to(&bia, "spam")))).await;
        assert_eq!(winners(&flood, 429, "RATE_LIMITED").len(), 20);
        world.advance(60).await;

        let chat = bia.list(&format!("/api/messages?limit=1&with={}", ana.id), "messages").await;
        assert_eq!(each(&json!(chat), "text"), ["Tudo", "<b>Oi</b>\ntudo bem?"]);
        assert_eq!(
            (
                each(&json!(ana.list("/api/messages?", "messages").await), "id"),
                bia.notices().await.len()
            ),
            (each(&json!(chat), "id"), 21)
        );

        let block = format!("/api/messages/blocks/{}", eve.id);
        bia.put(&block, json!({})).await.ok();
        assert_eq!(bia.list("/api/messages/blocks?", "playerIds").await, [eve.id.as_str()]);
        eve.post("/api/messages", to(&bia, "more")).await.refused(403, "BLOCKED");
        bia.delete(&block).await.ok();
        eve.post("/api/messages", to(&bia, "sorry")).await.ok();
        for bad in
            [to(&ana, "to myself"), to(&bia, " "), to(&bia, &"x".repeat(1001)), to(&bia, "a\u{0}b")]
        {
            ana.post("/api/messages", bad).await.refused(422, "INVALID_FIELD");
        }
    });
}

#[test]
fn the_unread_count_takes_in_broadcasts_and_reads_two_rows() {
    World::run(async |world| {
        let (player, friend) = (world.register().await, world.register().await);
        let unread =
            async || player.get("/api/notifications/unread").await.ok()["unreadCount"].clone();
        let broadcast = async |text: &str| {
            world.admin.post("/api/admin/broadcasts", json!({ "text": text })).await.ok()
        };
        broadcast("Welcome").await;
        friend.post("/api/messages", json!({ "toPlayerId": player.id, "text": "Oi" })).await.ok();
        world.drain().await;
        assert_eq!(unread().await, 2);
        assert_eq!(
            world.register().await.get("/api/notifications/unread").await.ok()["unreadCount"],
            0
        );

        player.post("/api/notifications/read", json!({})).await.ok();
        broadcast("Maintenance").await;
        let all = json!(player.list("/api/notifications?limit=1", "notifications").await);
        assert_eq!(
            (each(&all, "text"), each(&all, "read")),
            (
                ["Maintenance", "You have a new message.", "Welcome"]
                    .map(|text| json!(text))
                    .to_vec(),
                [false, true, true].map(|read| json!(read)).to_vec()
            )
        );
        world.proxy.take_calls();
        assert_eq!(unread().await, 1);
        assert_eq!(crate::budgets::cost(world).0, ["GetItem"; 2]);
    });
}

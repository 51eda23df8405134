//! The event feed and the dashboard, and sequencers that race or fail.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::key::Family;
use forja_tests::{
    Api, World, each,
    proxy::{Fault, WRITE},
};
use futures::future::join_all;
use serde_json::{Value, json};

use super::{checkpoint_of, upgrade};
use crate::{BLADE, SWORD, text};

/// The events after a cursor, and the cursor to come back with.
async fn read_on(feed: &Api, mut cursor: String) -> (Vec<Value>, String) {
    let mut events = Vec::new();
    loop {
        let page = feed.get(&format!("/api/server/events?limit=4&cursor={cursor}")).await.ok();
        cursor = text(&page["nextCursor"]).to_owned();
        match page["events"].as_array().unwrap() {
            more if more.is_empty() => return (events, cursor),
            more => events.extend(more.clone()),
        }
    }
}

#[test]
fn the_feed_gives_every_entry_once_and_in_order_to_a_key_with_its_scope() {
    World::run(async |world| {
        let feed = world.server(json!({ "scopes": ["events"] })).await;
        let (player, _) = world.player_with(SWORD, 1).await;
        let (events, cursor) = read_on(&feed, String::new()).await;
        let rows = world.rows().await;
        let stored =
            rows.iter().filter_map(|(row, _)| text(&row["pk"]["S"]).strip_prefix("ENTRY#"));
        assert_eq!(
            BTreeSet::from_iter(events.iter().map(|event| text(&event["entryId"]))),
            stored.collect()
        );
        assert!(events.iter().enumerate().all(|(index, event)| event["index"] == index));
        assert_eq!(read_on(&feed, cursor.clone()).await, (vec![], cursor.clone()));

        let id = upgrade(&player).await;
        let (new, _) = read_on(&feed, cursor).await;
        let own = player.get("/api/ledger").await.ok()["entries"][0].take();
        let expected = json!({
            "index": events.len(), "entryId": id, "playerId": player.id, "sequence": own["sequence"],
            "kind": "upgrade", "at": own["createdAt"], "movements": own["movements"],
        });
        assert_eq!(new, [expected]);

        let origin = checkpoint_of(world).await.1.origin;
        for foreign in [json!([origin, 999]), json!(["forja/other", 1]), json!(3)] {
            let path = format!("/api/server/events?cursor={}", forja_api::page::cursor(&foreign));
            feed.get(&path).await.refused(422, "INVALID_FIELD");
        }
        player.get("/api/server/events").await.refused(401, "UNAUTHENTICATED");
        world
            .server(json!({ "scopes": ["economy"] }))
            .await
            .get("/api/server/events")
            .await
            .refused(403, "WRONG_SCOPE");
    });
}

fn shares(list: &Value) -> BTreeMap<&str, u64> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|share| (text(&share["kind"]), share["amount"].as_u64().unwrap()))
        .collect()
}

#[test]
fn the_dashboard_has_the_sources_and_sinks_of_each_currency_and_item() {
    World::run(async |world| {
        world.admin.put("/api/admin/content/currencies/ore", json!({ "name": "Ore" })).await.ok();
        world
            .put_items(json!([{ "id": "★ Adaga | Fade", "name": "Adaga", "valueCents": 100 }]))
            .await;
        let (server, player) =
            (world.server(json!({ "scopes": ["economy"] })).await, world.register().await);
        let daggers = json!([{ "itemId": "★ Adaga | Fade", "quantity": 3 }]);
        world
            .admin
            .grant(&player, json!({ "currencies": { "ore": 70 }, "items": daggers }))
            .await
            .ok();
        player
            .post("/api/upgrades", json!({ "fromItemId": "★ Adaga | Fade", "toItemId": BLADE }))
            .await
            .ok();
        world.advance(40 * 24 * crate::HOUR).await;
        for (side, amount) in [("give", 5), ("take", 30)] {
            server
                .transact("server", &player, json!({ side: { "currencies": { "ore": amount } } }))
                .await
                .ok();
        }

        let admin = world.admin().await;
        let dashboard = admin.get("/api/admin/dashboard").await.ok();
        let ore_in = |list: &str| {
            dashboard[list].as_array().unwrap().iter().find(|flow| flow["id"] == "ore").unwrap()
        };
        let (ore, lately) = (ore_in("currencies"), ore_in("recentCurrencies"));
        assert_eq!([&ore["minted"], &ore["burnt"], &lately["minted"]], [75, 30, 5]);
        assert_eq!(shares(&ore["sources"]), [("grant", 70), ("transaction", 5)].into());
        assert_eq!(shares(&ore["sinks"]), [("transaction", 30)].into());
        assert_eq!(
            (&dashboard["approximate"], &dashboard["log"]["counted"]),
            (&json!(false), &dashboard["log"]["size"])
        );

        let items = admin.list("/api/admin/dashboard/items?limit=2", "items").await;
        let dagger = items.last().unwrap();
        assert_eq!(
            [shares(&dagger["sources"]), shares(&dagger["sinks"])],
            [[("grant", 3)].into(), [("upgrade", 1)].into()]
        );
        assert!(items.len() > 2 && items.is_sorted_by_key(|item| text(&item["id"])));
        let one = admin.get(&format!("/api/admin/dashboard/items?itemId={SWORD}")).await.ok();
        assert_eq!(each(&one["items"], "id"), [SWORD]);
        player.get("/api/admin/dashboard/items").await.refused(401, "TOKEN_EXPIRED");
    });
}

#[test]
fn sequencers_that_race_and_lose_replies_log_and_count_each_entry_once() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 6).await;
        let before = checkpoint_of(world).await.1.tree.size;
        for round in 0..6 {
            upgrade(&player).await;
            world.workers().index().await;
            world.proxy.forget_tokens(true);
            for operation in [WRITE, "PutItem", "BatchWriteItem"] {
                world.proxy.inject(
                    operation,
                    vec![Fault::None; round].into_iter().chain([Fault::LostReply]),
                );
            }
            let runs =
                (0..3).map(|_| (forja_sequencer::WORKER.handle)(world.another_app(), Value::Null));
            for outcome in join_all(runs).await {
                assert_eq!(outcome.unwrap()["size"], before + round as u64 + 1);
            }
            world.proxy.heal();
        }
        assert_eq!(world.admin.get("/api/admin/dashboard").await.ok()["total"]["upgrades"], 6);
    });
}

#[test]
fn a_report_reads_no_entry_and_an_audit_only_the_new_ones() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 9).await;
        for _ in 0..8 {
            upgrade(&player).await;
        }
        world.scheduled_audit().await;
        upgrade(&player).await;
        world.proxy.take_calls();
        world.scheduled_audit().await;
        world.admin.get("/api/admin/reports/monthly?month=2027-01").await.ok();
        let calls = world.proxy.take_calls();
        let entries_read_by = |function: &str| -> usize {
            let own = calls.iter().filter(|call| call.by == function);
            own.map(|call| call.request.to_string().matches(Family::ENTRY.prefix()).count()).sum()
        };
        assert_eq!(["sequencer", "auditor", "reports"].map(entries_read_by), [1, 1, 0]);
    });
}

#[test]
fn only_staff_who_handle_money_see_what_the_slot_has_paid() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 100 })).await.ok();
        player.post("/api/slots/25/spin", json!({ "betCents": 100 })).await.ok();
        for (role, withheld) in
            [("support", json!(["spin"])), ("content", json!(["spin"])), ("finance", json!([]))]
        {
            let dashboard = world.staff(role).await.get("/api/admin/dashboard").await.ok();
            assert_eq!(dashboard["withheldKinds"], withheld);
            for list in ["currencies", "recentCurrencies"] {
                let credits = dashboard[list]
                    .as_array()
                    .unwrap()
                    .iter()
                    .find(|flow| flow["id"] == "creditsCents")
                    .unwrap();
                assert_eq!(
                    (credits.to_string().contains("spin"), credits["burnt"] == 100),
                    (role == "finance", role == "finance")
                );
            }
        }
    });
}

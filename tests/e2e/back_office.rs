use forja_tests::{PASSWORD, World};
use serde_json::{Value, json};

use crate::{SWORD, each, sword_for_blade, text};

#[test]
fn the_dashboard_sums_the_ledger_and_a_copy_can_be_traced() {
    World::run(async |world| {
        let figures = async || world.admin.get("/api/admin/dashboard").await.ok();
        let before = figures().await["total"].clone();
        let (seller, copies) = world
            .seller(json!({ "diamonds": 60, "creditsCents": 100, "items": [{ "itemId": SWORD }] }))
            .await;
        let buyer = world.register().await;
        let trace =
            async || world.admin.get(&format!("/api/admin/copies/{}", text(&copies[0]))).await.ok();
        let place = async || trace().await["whereabouts"].clone();
        assert_eq!(place().await, "bag");
        let listing = seller.offer(&copies[0], 1000).await.ok();
        assert_eq!(place().await, "escrow");
        world.pay(&buyer.buy(&listing).await.ok()).await;
        world.pay(&buyer.buy_product("diamonds-1000").await.ok()).await;
        buyer.post("/api/upgrades", sword_for_blade()).await.ok();
        seller.post("/api/slots/25/spin", json!({ "betCents": 100 })).await.ok();

        let trace = trace().await;
        assert_eq!(
            (&trace["whereabouts"], &trace["playerId"]),
            (&json!("destroyed"), &json!(buyer.id))
        );
        assert_eq!(each(&trace["history"], "kind"), ["upgrade", "order", "listing", "grant"]);
        world.admin.get(&format!("/api/admin/copies/{}", buyer.id)).await.refused(404, "NOT_FOUND");

        let after = figures().await;
        let expected = [
            ("registrations", 2),
            ("marketSales", 1),
            ("marketSalesCents", 1000),
            ("feesCents", 100),
            ("storeSalesCents", 490),
            ("diamondsMinted", 1060),
            ("diamondsBurnt", 50),
            ("creditsMintedCents", 100),
            ("spins", 1),
        ];
        for (figure, growth) in expected {
            assert_eq!(
                after["total"][figure].as_u64().unwrap() - before[figure].as_u64().unwrap_or(0),
                growth,
                "{figure}"
            );
        }
        assert_eq!(
            (
                &after["upgradeOdds"]["attempts"],
                &after["upgradeOdds"]["expected"],
                &after["stuckOrders"]
            ),
            (&json!(1), &json!(0.225), &json!(0))
        );
    });
}

#[test]
fn players_are_found_by_id_address_or_the_start_of_their_name() {
    World::run(async |world| {
        let mut ids = Vec::new();
        for (number, name) in ["João Silva", "Joana", "Jorge", "李娜"].iter().enumerate() {
            let body = json!({ "email": format!("{number}@example.com"), "password": PASSWORD, "displayName": name, "birthDate": "1990-01-01" });
            ids.push(world.post("/api/auth/register", body).await.ok()["playerId"].clone());
        }
        let find = async |q: &str| {
            each(
                &Value::from(
                    world.admin.list(&format!("/api/admin/players?limit=1&q={q}"), "players").await,
                ),
                "displayName",
            )
        };
        assert_eq!(find("JOA").await, ["Joana", "João Silva"]);
        assert_eq!(find("2@EXAMPLE.com").await, ["Jorge"]);
        assert_eq!(find(text(&ids[3])).await, ["李娜"]);
        assert_eq!(find("").await.len(), 6);

        let path = format!("/api/admin/players/{}", text(&ids[1]));
        let file = world.admin.get(&path).await.ok();
        assert_eq!(
            (&file["email"], &file["heroes"][0]["level"]),
            (&json!("1@example.com"), &json!(1))
        );
        assert_eq!(
            each(&world.admin.get(&format!("{path}/ledger")).await.ok()["entries"], "kind"),
            ["registration"]
        );
    });
}

#[test]
fn entries_that_the_stream_repeats_are_counted_once() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        world.proxy.take_calls();
        player.post("/api/upgrades", sword_for_blade()).await.ok();
        let calls = world.proxy.take_calls();
        let records = Vec::from_iter(
            calls.iter().flat_map(|call| forja_tests::wire::entry_records(&call.request)),
        );
        let figures = async || world.admin.get("/api/admin/dashboard").await.ok()["total"].take();
        let before = figures().await;
        assert_eq!((&before["upgrades"], records.len()), (&json!(1), 1));
        let indexer = forja::WORKERS.iter().find(|worker| worker.name == "indexer").unwrap();
        (indexer.handle)(world.app().clone(), json!({ "Records": records })).await.unwrap();
        assert_eq!(figures().await, before);
    });
}

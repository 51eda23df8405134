use forja_core::ids::Sha256Hash;
use forja_core::key::Key;
use forja_tests::{PASSWORD, World};
use serde_json::{Value, json};

use crate::{BLADE, SWORD, each, sword_for_blade, text, with};

#[test]
fn a_quote_is_public_and_exact() {
    World::run(async |world| {
        world
            .put_items(json!([
                { "id": 123, "name": "AK-47 | Redline", "valueCents": 5000 },
                { "id": "456", "name": "AWP | Asiimov", "valueCents": 20000, "isUpgradable": true },
            ]))
            .await;
        let quote =
            async |query: &str| world.get(&format!("/api/upgrades/probability?{query}")).await;
        let odds = quote("fromItemId=123&toItemId=456").await.ok();
        assert_eq!(
            odds["fromItem"],
            json!({ "id": "123", "name": "AK-47 | Redline", "valueCents": 5000, "qualityIndex": 0 })
        );
        let shown = ["probability", "probabilityPercent", "threshold", "returnToPlayer"]
            .map(|field| odds[field].clone());
        assert_eq!(shown, [json!(0.225), json!("22.5%"), json!(22_500), json!(90_000)]);
        assert_eq!(
            quote("fromItemId=123&toItemId=456&fromQualityIndex=10").await.ok()["threshold"],
            56_250
        );

        quote("fromItemId=456&toItemId=456").await.refused(422, "TARGET_NOT_DEARER");
        quote("fromItemId=espada-ferro&toItemId=456").await.refused(422, "MULTIPLIER_TOO_HIGH");
        quote("fromItemId=coroa-lich&toItemId=123").await.refused(422, "TARGET_NOT_UPGRADABLE");
        quote("fromItemId=123&toItemId=789").await.refused(404, "ITEM_NOT_FOUND");
        assert!(quote("fromItemId=123").await.refused(422, "INVALID_FIELD").contains("toItemId"));
    });
}

#[test]
fn each_upgrade_reveals_the_seed_that_was_committed_to_and_verifies() {
    World::run(async |world| {
        world.put_items(json!([{ "id": "even", "name": "Even odds", "valueCents": 180, "isUpgradable": true }])).await;
        let player = world.register().await;
        let (mut promised, mut results) =
            (player.session["nextServerSeedHash"].clone(), Vec::new());
        // 48 even chances all fall one way once in 10^14 runs.
        for nonce in 0..48 {
            let stake = world.admin.give(&player, SWORD, 1).await.remove(0);
            let bet = json!({ "fromItemId": SWORD, "toItemId": "even", "clientSeed": format!("ação {nonce}"), "expectedServerSeedHash": promised });
            let result = player.post("/api/upgrades", bet).await.ok();
            let fairness = &result["fairness"];
            assert_eq!(json!(Sha256Hash::of(text(&fairness["serverSeed"]))), promised);
            assert_eq!(
                [&fairness["nonce"], &fairness["freshClientSeed"], &result["inventoryItemId"]],
                [&json!(nonce), &json!(true), &stake]
            );
            let won = result["roll"].as_u64().unwrap() < 50_000;
            assert_eq!(
                [
                    result["success"] == true,
                    result["toItem"]["id"] == "even",
                    result["item"]["itemId"] == "even"
                ],
                [won; 3]
            );

            let proof = world
                .get(&format!("/api/upgrades/{}/verify", text(&result["upgradeId"])))
                .await
                .ok();
            assert_eq!(
                proof,
                world.get(&format!("/api/rolls/{}/verify", text(&fairness["rollId"]))).await.ok()
            );
            assert_eq!(
                [&proof["isValid"], &proof["calculatedRoll"], &proof["serverSeedHash"]],
                [&json!(true), &result["roll"], &promised]
            );
            assert!(!proof.to_string().contains(&player.id), "a public proof names no player");
            promised = fairness["nextServerSeedHash"].clone();
            results.push(result);
            // Either outcome has now been seen; more could fill the bag.
            if nonce >= 6 && results.iter().any(|other| other["success"] != won) {
                break;
            }
        }
        assert_eq!(player.get("/api/me").await.ok()["nextServerSeedHash"], promised);

        let prizes: Vec<_> = results
            .iter()
            .map(|result| result["item"].clone())
            .filter(|item| !item.is_null())
            .collect();
        assert_eq!(player.bag().await, prizes);
        let (total, wins) = (results.len() as i64, prizes.len() as i64);
        let rate = (wins as f64 * 1000.0 / total as f64).round() / 1000.0;
        let stats = json!({
            "totalUpgrades": total, "successCount": wins, "successRate": rate,
            "totalValueWon": wins * 180, "totalValueLost": total * 100, "netProfit": wins * 180 - total * 100,
        });
        assert_eq!(player.get("/api/upgrades/history").await.ok()["stats"], stats);
    });
}

#[test]
fn history_pages_by_number_or_by_cursor() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 12).await;
        let mut newest_first = Vec::new();
        for _ in 0..12 {
            newest_first.insert(
                0,
                player.post("/api/upgrades", sword_for_blade()).await.ok()["upgradeId"].clone(),
            );
            // Wherever the newest is in its group.
            let listed = player.list("/api/upgrades/history?limit=3", "upgrades").await;
            assert_eq!(each(&json!(listed), "id"), newest_first);
        }
        let page = async |number: u64| {
            player.get(&format!("/api/upgrades/history?limit=3&page={number}")).await
        };
        for (number, expected) in [(1, 0..3), (2, 3..6), (4, 9..12), (5, 0..0), (u64::MAX, 0..0)] {
            assert_eq!(each(&page(number).await.ok()["upgrades"], "id"), newest_first[expected]);
        }
        page(0).await.refused(422, "INVALID_FIELD");
        let listed = player.list("/api/upgrades/history?limit=2", "upgrades").await;
        assert_eq!(each(&json!(listed), "id"), newest_first);
        assert!(
            listed.iter().all(|upgrade| upgrade["toItem"]["valueCents"] == 400),
            "also when it was lost"
        );

        // As an index that lags would have it.
        let mut tenth = world.row(&Key::entry(text(&newest_first[2]).parse().unwrap())).await;
        let sound = tenth.clone();
        tenth.as_object_mut().unwrap().retain(|name, _| !name.ends_with("k2"));
        world.put_row(&tenth).await;
        page(1).await.refused(503, "UNAVAILABLE");
        world.put_row(&sound).await;
        assert_eq!(
            world.register().await.get("/api/upgrades/history").await.ok()["upgrades"],
            json!([])
        );
    });
}

#[test]
fn a_refused_upgrade_changes_and_reveals_nothing() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let (_, others) = world.player_with(SWORD, 1).await;
        let before = player.state().await;
        for (change, status, code) in [
            (json!({ "fromItemId": "arco-teixo" }), 409, "ITEM_NOT_OWNED"),
            (json!({ "inventoryItemId": others[0] }), 409, "ITEM_NOT_OWNED"),
            (json!({ "toItemId": "coroa-lich" }), 422, "MULTIPLIER_TOO_HIGH"),
            (json!({ "toItemId": SWORD }), 422, "TARGET_NOT_DEARER"),
            (json!({ "toItemId": "promocao" }), 422, "TARGET_NOT_UPGRADABLE"),
            (json!({ "expectedThreshold": 22_501 }), 409, "ODDS_CHANGED"),
            (json!({ "expectedServerSeedHash": "0".repeat(64) }), 409, "SERVER_SEED_CHANGED"),
            (json!({ "clientSeed": "" }), 422, "INVALID_FIELD"),
            (json!({ "clientSeed": "x".repeat(129) }), 422, "INVALID_FIELD"),
            (json!({ "fromItemId": null }), 422, "INVALID_FIELD"),
            (json!({ "expectedTreshold": 1 }), 422, "INVALID_FIELD"),
        ] {
            let answer = player.post("/api/upgrades", with(sword_for_blade(), change)).await;
            answer.refused(status, code);
            let told = ["title", "status", "code", "detail", "field", "rule", "min", "max"];
            assert!(
                answer.body.as_object().unwrap().keys().all(|name| told.contains(&name.as_str())),
                "{}",
                answer.body
            );
        }
        assert_eq!(player.state().await, before);
        let longest = json!({ "clientSeed": "🎲".repeat(128), "expectedThreshold": 22_500 });
        player.post("/api/upgrades", with(sword_for_blade(), longest)).await.ok();
    });
}

#[test]
fn the_client_seed_is_the_requests_else_its_key_else_the_stored_one() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 3).await;
        player.put("/api/me/client-seed", json!({ "clientSeed": "stored" })).await.ok();
        let used = [
            player
                .with_key("first")
                .post("/api/upgrades", with(sword_for_blade(), json!({ "clientSeed": "own" })))
                .await,
            player.with_key("second").post("/api/upgrades", sword_for_blade()).await,
            player.post("/api/upgrades", sword_for_blade()).await,
        ];
        assert_eq!(
            used.map(|answer| answer.ok()["fairness"]["clientSeed"].clone()),
            ["own", "second", "stored"]
        );
    });
}

#[test]
fn a_key_returns_the_first_result_for_ever_and_only_for_the_same_request() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        let (other, _) = world.player_with(SWORD, 1).await;
        let first = player.with_key("k").post("/api/upgrades", sword_for_blade()).await.ok();
        let theirs = other.with_key("k").post("/api/upgrades", sword_for_blade()).await.ok();
        assert_ne!(theirs["upgradeId"], first["upgradeId"]);
        let proof_path = format!("/api/rolls/{}/verify", text(&first["upgradeId"]));
        let proof = world.get(&proof_path).await.ok();

        world.put_items(json!([{ "id": BLADE, "name": "Renamed", "valueCents": 1 }])).await;
        world.advance(400 * 24 * 3600).await;
        let restarted = world.another_instance().await;
        let player = restarted.log_in(&player.email, PASSWORD).await.with_key("k");
        let respelt = format!("{{ \"toItemId\": \"{BLADE}\",\n \"fromItemId\": \"{SWORD}\" }}");
        assert_eq!(player.send(reqwest::Method::POST, "/api/upgrades", respelt).await.ok(), first);
        assert_eq!(restarted.get(&proof_path).await.ok(), proof);

        let another = with(sword_for_blade(), json!({ "clientSeed": "x" }));
        player.post("/api/upgrades", another).await.refused(409, "IDEMPOTENCY_KEY_REUSED");
        player
            .post("/api/me/pause", json!({ "hours": 1 }))
            .await
            .refused(409, "IDEMPOTENCY_KEY_REUSED");
        player
            .with_key(&"k".repeat(129))
            .post("/api/upgrades", sword_for_blade())
            .await
            .refused(422, "INVALID_FIELD");
    });
}

#[test]
fn a_seed_of_an_earlier_epoch_is_replaced_and_never_used() {
    World::run(async |world| {
        let (bettor, _) = world.player_with(SWORD, 1).await;
        let sleeper = world.register().await;
        let file = world.folder().join("seeds.key");
        std::fs::write(&file, format!("2:{}", "ab".repeat(32))).unwrap();
        let rotated = world.another_instance().await;

        let bet = async || {
            rotated.with_token(&bettor.token).post("/api/upgrades", sword_for_blade()).await
        };
        let refusal = bet().await.refused(409, "SERVER_SEED_CHANGED").to_owned();
        // An instance that still has the old key must not bet at all.
        bettor.post("/api/upgrades", sword_for_blade()).await.refused(503, "UNAVAILABLE");
        let used: Value = bet().await.ok()["serverSeedHash"].clone();
        assert!(used != bettor.session["nextServerSeedHash"] && refusal.contains(text(&used)));

        let pushed =
            rotated.log_in(&sleeper.email, PASSWORD).await.session["nextServerSeedHash"].clone();
        assert_ne!(pushed, sleeper.session["nextServerSeedHash"]);
    });
}

#[test]
fn only_a_roll_has_a_proof() {
    World::run(async |world| {
        let registration =
            world.register().await.get("/api/ledger").await.ok()["entries"][0]["id"].clone();
        for id in [text(&registration), &"0".repeat(32), "789"] {
            world.get(&format!("/api/rolls/{id}/verify")).await.refused(404, "NOT_FOUND");
        }
    });
}

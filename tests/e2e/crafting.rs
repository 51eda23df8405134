use std::fs;

use forja_tests::{World, forja};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{BLADE, SWORD, each, races::winners, text};

const FUSION: &str = "/api/crafting/fusion";
const SYNTHESIS: &str = "/api/crafting/synthesis";
const ALCHEMY: &str = "/api/crafting/alchemy";

pub fn named(copies: &[Value]) -> Value {
    json!({ "inventoryItemIds": copies })
}

#[test]
fn quotes_show_the_odds_that_the_draws_use() {
    World::run(async |world| {
        let quote = async |query: &str| world.get(&format!("{FUSION}/quote?{query}")).await;
        assert_eq!(quote("qualityIndex=25&useGodStone=true").await.ok()["threshold"], 8500);
        quote("qualityIndex=109").await.refused(422, "TOP_QUALITY");
        let odds = quote("qualityIndex=9").await.ok();
        assert_eq!([&odds["threshold"], &odds["resultQualityIndex"]], [9500, 10]);

        let player = world.register().await;
        let gift = json!({ "items": [{ "itemId": SWORD, "quantity": 2, "qualityIndex": 9 }, { "itemId": "pedra-deuses" }] });
        let copies = each(&world.admin.grant(&player, gift).await.ok()["items"], "id");
        let stale = json!({ "inventoryItemIds": copies[..2], "useGodStone": true, "expectedThreshold": 9500 });
        player.post(FUSION, stale).await.refused(409, "ODDS_CHANGED");
        let fused = player
            .post(FUSION, json!({ "inventoryItemIds": copies[..2], "useGodStone": true }))
            .await
            .ok();
        assert_eq!(
            [&fused["success"], &fused["threshold"], &fused["item"]["quality"]],
            [&json!(true), &json!(10_000), &json!("uncommon")]
        );
        assert_eq!(
            (player.bag().await, &fused["consumed"]),
            (vec![fused["item"].clone()], &json!([copies[2], copies[1]]))
        );

        world.admin.give(&player, SWORD, 9).await;
        let outcomes =
            world.get(&format!("{SYNTHESIS}/quote?quality=common")).await.ok()["outcomes"].clone();
        let keyed = player.with_key("k");
        let forged = keyed.post(SYNTHESIS, json!({ "autoQuality": "common" })).await.ok();
        let quoted = outcomes
            .as_array()
            .unwrap()
            .iter()
            .find(|outcome| outcome["itemId"] == forged["item"]["itemId"])
            .unwrap();
        assert_eq!(
            (&quoted["valueCents"], forged["item"]["affixes"].as_array().unwrap().len()),
            (&forged["item"]["valueCents"], 1)
        );
        assert_eq!(keyed.post(SYNTHESIS, json!({ "autoQuality": "common" })).await.ok(), forged);

        let preview = player.get(&format!("{ALCHEMY}/quote?quality=uncommon")).await.ok();
        assert_eq!(player.post(ALCHEMY, json!({ "quality": 1 })).await.ok(), preview);
        assert_eq!(
            (&player.get("/api/me").await.ok()["wallet"]["gold"], player.bag().await),
            (&preview["gold"], vec![])
        );
    });
}

#[test]
fn bad_inputs_name_their_cause_and_change_nothing() {
    World::run(async |world| {
        let (player, own) = world.player_with(SWORD, 12).await;
        let (_, theirs) = world.player_with(SWORD, 1).await;
        let gift = json!({ "items": [{ "itemId": SWORD, "qualityIndex": 10 }, { "itemId": "promocao" }, { "itemId": "rubi" }] });
        let extra = each(&world.admin.grant(&player, gift).await.ok()["items"], "id");
        let (locked, socketed) = (&own[10], &own[11]);
        player.post("/api/inventory/lock", json!({ "inventoryItemIds": [locked] })).await.ok();
        player
            .post(
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": socketed, "gemItemId": "rubi" }),
            )
            .await
            .ok();
        let before = player.state().await;

        for (path, count) in [(FUSION, 2), (SYNTHESIS, 9), (ALCHEMY, 3)] {
            let mut cases = vec![
                (&own[0], 422, "NAMED_TWICE"),
                (&theirs[0], 409, "ITEM_NOT_OWNED"),
                (locked, 409, "ITEM_LOCKED"),
                (socketed, 409, "ITEM_SOCKETED"),
            ];
            let mut lengths = vec![0];
            if path != ALCHEMY {
                cases.extend([
                    (&extra[0], 422, "MIXED_QUALITIES"),
                    (&extra[1], 422, "WRONG_KIND_OF_ITEM"),
                ]);
                lengths.extend([count - 1, count + 1]);
            }
            for (last, status, code) in cases {
                let answer = player
                    .post(path, named(&[&own[..count - 1], std::slice::from_ref(last)].concat()))
                    .await;
                assert!(
                    answer.refused(status, code).contains(text(last)),
                    "{path}: {}",
                    answer.body
                );
            }
            for length in lengths {
                player.post(path, named(&own[..length])).await.refused(422, "WRONG_COUNT");
            }
            player.post(path, json!({})).await.refused(422, "INVALID_FIELD");
            player
                .post(path, json!({ "inventoryItemIds": ["nonsense"] }))
                .await
                .refused(422, "INVALID_FIELD");
        }
        player
            .post(FUSION, json!({ "inventoryItemIds": own[..2], "useGodStone": true }))
            .await
            .refused(409, "ITEM_NOT_OWNED");
        player
            .post(SYNTHESIS, json!({ "autoQuality": "rainbow" }))
            .await
            .refused(422, "TOP_QUALITY");
        player
            .post(SYNTHESIS, json!({ "autoQuality": "common", "inventoryItemIds": own[..9] }))
            .await
            .refused(422, "INVALID_FIELD");
        player
            .post("/api/upgrades", json!({ "inventoryItemId": locked, "toItemId": BLADE }))
            .await
            .refused(409, "ITEM_LOCKED");
        assert_eq!(player.state().await, before, "the nonce and the seed included");
    });
}

#[test]
fn every_bench_and_an_upgrade_racing_for_the_same_copies_leave_one_winner() {
    World::run(async |world| {
        for round in 0..4 {
            let (player, copies) = world.player_with(SWORD, 9).await;
            let upgrade = json!({ "inventoryItemId": copies[1], "toItemId": BLADE });
            let mut rivals = [
                (FUSION, named(&copies[..2])),
                (SYNTHESIS, named(&copies)),
                (ALCHEMY, named(&copies[1..3])),
                ("/api/upgrades", upgrade),
            ];
            rivals.rotate_left(round);
            let answers = join_all(
                rivals.iter().cycle().take(24).map(|(path, body)| player.post(path, body.clone())),
            )
            .await;
            assert_eq!(winners(&answers, 409, "ITEM_NOT_OWNED").len(), 1);
            assert_eq!(player.get("/api/ledger").await.ok()["entries"][0]["sequence"], 3);
        }
    });
}

#[test]
fn a_proof_made_before_the_odds_were_edited_still_verifies() {
    World::run(async |world| {
        let (player, copies) = world.player_with(SWORD, 12).await;
        let upgrade = json!({ "inventoryItemId": copies[11], "toItemId": BLADE });
        let mut proofs = Vec::new();
        for (path, body) in [
            (FUSION, named(&copies[..2])),
            (SYNTHESIS, named(&copies[2..11])),
            ("/api/upgrades", upgrade),
        ] {
            let roll = player.post(path, body).await.ok()["fairness"]["rollId"].clone();
            proofs.push(world.get(&format!("/api/rolls/{}/verify", text(&roll))).await.ok());
        }
        world
            .get(&format!("/api/upgrades/{}/verify", text(&proofs[0]["rollId"])))
            .await
            .refused(404, "NOT_FOUND");

        let mut content = world.admin.get("/api/admin/content").await.ok();
        let rules = &mut content["rules"];
        rules["upgrade"]["houseEdge"] = json!(50_000);
        rules["qualities"]["common"]["fusionChance"] = json!(1);
        rules["qualities"]["uncommon"]["affixCount"] = json!(4);
        rules["synthesis"]
            .as_object_mut()
            .unwrap()
            .values_mut()
            .for_each(|bases| bases.as_array_mut().unwrap().reverse());
        world.admin.put("/api/admin/content", content).await.ok();
        assert_eq!(world.get(&format!("{FUSION}/quote?qualityIndex=0")).await.ok()["threshold"], 1);

        let (restarted, file) = (world.another_instance().await, world.folder().join("proof.json"));
        for proof in proofs {
            assert_eq!(
                restarted.get(&format!("/api/rolls/{}/verify", text(&proof["rollId"]))).await.ok(),
                proof
            );
            let then = restarted
                .get(&format!("/api/catalog/rules?version={}", text(&proof["contentVersion"])))
                .await
                .ok();
            assert_eq!(then["rules"]["qualities"]["common"]["fusionChance"], 9500);
            fs::write(&file, proof.to_string()).unwrap();
            assert_eq!(forja(&["verify", file.to_str().unwrap()], &[]).0, 0);
        }
    });
}

#[test]
fn what_can_be_fused_is_listed_across_bag_and_stash() {
    World::run(async |world| {
        let (player, swords) = world.player_with(SWORD, 3).await;
        let gift = json!({ "items": [
            { "itemId": "anel-runico" }, { "itemId": SWORD, "qualityIndex": 1 },
            { "itemId": SWORD, "quantity": 2, "qualityIndex": 109 }, { "itemId": "pedra-deuses", "quantity": 2 },
        ] });
        world.admin.grant(&player, gift).await.ok();
        player
            .post("/api/inventory/move", json!({ "inventoryItemIds": [swords[0]], "to": "stash" }))
            .await
            .ok();
        player.post("/api/inventory/lock", named(&swords[2..])).await.ok();

        let fusable = player.get(&format!("{FUSION}/candidates")).await.ok();
        assert_eq!(
            (each(&fusable["sets"], "threshold"), &fusable["godStones"]),
            (vec![json!(9500)], &json!(2))
        );
        let items = &fusable["sets"][0]["items"];
        assert_eq!(
            (each(items, "id"), each(items, "tab")),
            (vec![swords[1].clone(), swords[0].clone()], vec![json!(null), json!(1)])
        );
        player.post(FUSION, named(&each(items, "id"))).await.ok();
    });
}

#[test]
fn gems_promotions_tabs_and_claims_work_through_their_routes() {
    World::run(async |world| {
        let (player, copies) = world.player_with(SWORD, 27).await;
        world
            .admin
            .grant(&player, json!({ "diamonds": 1150, "items": [{ "itemId": "rubi" }] }))
            .await
            .ok();
        let set = player
            .post(
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copies[0], "gemItemId": "rubi" }),
            )
            .await
            .ok();
        assert_eq!(
            [&set["item"]["gems"][0], &set["item"]["effectiveQuality"], &set["item"]["valueCents"]],
            [&json!("rubi"), &json!("uncommon"), &json!(100)]
        );
        let removal = json!({ "inventoryItemId": copies[0], "socket": 0, "recover": true });
        assert_eq!(
            player.post("/api/crafting/gems/remove", removal).await.ok()["item"]["gems"],
            json!([])
        );
        assert_eq!(
            player.post("/api/crafting/promotion", json!({})).await.ok()["item"]["type"],
            "promotion"
        );
        assert_eq!(player.post("/api/inventory/stash/tabs", json!({})).await.ok()["tab"], 2);
        assert_eq!(player.get("/api/me").await.ok()["wallet"]["diamonds"], 0);

        player.post("/api/inventory/deposit-all", json!({ "tab": 2 })).await.ok();
        let claims =
            join_all((0..8).map(|_| player.post("/api/inventory/mailbox/claim", json!({})))).await;
        let claimed: usize =
            claims.into_iter().map(|answer| answer.ok()["claimed"].as_array().unwrap().len()).sum();
        let taken = player.post("/api/inventory/take-all", json!({})).await.ok();
        assert_eq!((claimed, each(&taken["stayed"], "id")), (4, copies[20..24].to_vec()));
        let inventory = player.get("/api/inventory").await.ok();
        assert_eq!(
            (each(&inventory["stash"][1]["items"], "id"), &inventory["mailbox"]),
            (copies[20..24].to_vec(), &json!([]))
        );
    });
}

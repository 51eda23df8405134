//! The idle game over HTTP, with only the clock moved.

use std::collections::BTreeMap;

use forja_game::GAME;
use forja_tests::{
    User, World, forja,
    proxy::{READ, WRITE},
};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{HOUR, budgets::cost, each, text};

pub async fn hunter(world: &World) -> User {
    let player = world.register().await;
    let first = world.get("/api/stages").await.ok()["stages"][0]["id"].clone();
    player.post("/api/hunt/start", json!({ "stageId": first })).await.ok();
    player
}

pub async fn claim(player: &User) -> Value {
    player.post("/api/hunt/claim", json!({})).await.ok()
}

async fn assert_verifies(world: &World, reply: &Value, kind: &str) {
    let proof =
        world.get(&format!("/api/rolls/{}/verify", text(&reply["fairness"]["rollId"]))).await.ok();
    assert_eq!((&proof["kind"], GAME.verify(&proof).map(drop)), (&json!(kind), Ok(())));
}

async fn open_boxes(world: &World, player: &User) {
    for item in ["bau-chefe", "bau-ferro", "bau-madeira"] {
        while let held @ 1.. = player.stack(item).await {
            let opened = player
                .post("/api/loot-boxes/open", json!({ "itemId": item, "count": held.min(10) }))
                .await
                .ok();
            assert_verifies(world, &opened, "lootBox").await;
        }
    }
}

/// Two copies that fuse.
fn twins(bag: &[Value]) -> Option<Vec<Value>> {
    let mut alike: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for copy in bag.iter().filter(|copy| copy["type"] != "godStone") {
        alike
            .entry(format!("{} {}", copy["itemId"], copy["qualityIndex"]))
            .or_default()
            .push(copy["id"].clone());
    }
    alike.into_values().find(|ids| ids.len() > 1).map(|ids| ids[..2].to_vec())
}

/// A boss's first box is bound, and so is whatever is made from its loot.
async fn copy_to_sell(player: &User) -> Option<Value> {
    player.bag().await.into_iter().find(|copy| copy["tradable"] == true)
}

#[test]
fn a_new_player_earns_crafts_advances_and_sells_for_pix() {
    World::run(async |world| {
        let mut player = hunter(world).await;
        let stages = each(&world.get("/api/stages").await.ok()["stages"], "id");
        let hero = format!("/api/heroes/{}", text(&player.camp().await["heroes"][0]["id"]));
        let (mut worn, mut fused, mut synthesised, mut stage) = (false, false, false, 0);
        for visit in 0.. {
            assert!(
                visit < 200,
                "worn {worn}, fused {fused}, synthesised {synthesised}, stage {stage}"
            );
            world.advance(12 * HOUR).await;
            player = world.again(&player).await;
            let claimed = claim(&player).await;
            assert_verifies(world, &claimed, "hunt").await;
            stage += usize::from(claimed["bossKills"] != 0 && stage < 2);
            player.post("/api/hunt/start", json!({ "stageId": stages[stage] })).await.ok();

            open_boxes(world, &player).await;
            if let Some(ids) = twins(&player.bag().await) {
                fused |= player
                    .post("/api/crafting/fusion", json!({ "inventoryItemIds": ids }))
                    .await
                    .ok()["success"]
                    == true;
            }
            synthesised |= player
                .post("/api/crafting/synthesis", json!({ "autoQuality": "common" }))
                .await
                .status
                == 200;
            for copy in player.bag().await.iter().filter(|copy| copy["quality"] != "common") {
                worn |= player
                    .post(&format!("{hero}/equip"), json!({ "inventoryItemId": copy["id"] }))
                    .await
                    .status
                    == 200;
            }
            if visit == 0 {
                player
                    .post(&format!("{hero}/skills"), json!({ "skillId": "treino", "ranks": 3 }))
                    .await
                    .ok();
                player.post("/api/camp/runes", json!({ "runeId": "furia" })).await.ok();
                player.post("/api/heroes", json!({ "vocation": "mage" })).await.ok();
            }
            if worn
                && fused
                && synthesised
                && stage == 2
                && claimed["hunt"]["stageId"] == stages[2]
                && copy_to_sell(&player).await.is_some()
            {
                break;
            }
        }
        assert!(player.camp().await["heroes"][0]["level"].as_u64().unwrap() > 5);

        // A listing costs 50 diamonds, which five ads give.
        for _ in 0..5 {
            crate::ads::watch(world, &player, json!({})).await;
        }
        player.link("").await.ok();
        let (goods, buyer) = (copy_to_sell(&player).await.unwrap(), world.register().await);
        let order = buyer.buy(&player.offer(&goods["id"], 500).await.ok()).await.ok();
        world.pay(&order).await;
        assert_eq!(buyer.bag().await, [goods]);
    });
}

#[test]
fn simultaneous_claims_pay_once_and_a_clients_time_is_ignored() {
    World::run(async |world| {
        let player = hunter(world).await;
        world.advance(600).await;
        let due = player.get("/api/hunt").await.ok()["unclaimed"]["kills"].as_u64().unwrap();
        let lie = json!({ "timestamp": "2099-01-01T00:00:00Z", "elapsedSeconds": 99_999 });
        let claims = join_all((0..12).map(|_| player.post("/api/hunt/claim", lie.clone()))).await;
        let sum = |field: &str| {
            claims.iter().map(|answer| answer.body[field].as_u64().unwrap()).sum::<u64>()
        };
        // The real clock runs too.
        assert!(due > 50 && (due..due + 10).contains(&sum("kills")), "{due}, {}", sum("kills"));
        assert_eq!(player.wallet("gold").await, sum("gold"));
        assert_eq!(player.camp().await["heroes"][0]["xp"], sum("xp"));
    });
}

#[test]
fn a_claim_is_one_read_and_one_write_however_long_the_player_was_away() {
    World::run(async |world| {
        let player = hunter(world).await;
        for seconds in [60, 12 * HOUR] {
            world.advance(seconds).await;
            let player = world.again(&player).await;
            cost(world);
            let request = player.with_key(&seconds.to_string());
            let claimed = request.post("/api/hunt/claim", json!({})).await.ok();
            let (calls, units) = cost(world);
            assert!(calls == [READ, WRITE] && units <= 11, "{calls:?}, {units}");
            assert_eq!(request.post("/api/hunt/claim", json!({})).await.ok(), claimed);
            // The rate rises with each level, up to the one in the reply.
            let at_most =
                claimed["hunt"]["perSecond"]["kills"].as_f64().unwrap() * seconds as f64 + 8.0;
            assert!((at_most / 2.0 - 8.0..at_most).contains(&claimed["kills"].as_f64().unwrap()));
        }
    });
}

#[test]
fn an_edited_box_is_opened_by_its_new_odds_and_old_proofs_keep_theirs() {
    World::run(async |world| {
        let (player, _) = world.player_with("bau-madeira", 2).await;
        let open = async || {
            player.post("/api/loot-boxes/open", json!({ "itemId": "bau-madeira" })).await.ok()
        };
        let before = open().await;
        let path = "/api/admin/content/loot-boxes/bau-madeira";
        world
            .admin
            .put(path, json!({ "rewards": [{ "weight": 0, "reward": { "gold": 1 } }] }))
            .await
            .refused(422, "INVALID_CONTENT");
        world
            .admin
            .put(path, json!({ "rewards": [{ "weight": 1, "reward": { "diamonds": 777 } }] }))
            .await
            .ok();
        assert_eq!(open().await["diamonds"], 777);
        assert_eq!(
            each(&world.get("/api/loot-boxes").await.ok()["lootBoxes"], "totalWeight"),
            [10_000, 10_000, 1]
        );
        assert_verifies(world, &before, "lootBox").await;

        world
            .admin
            .delete("/api/admin/content/monsters/urso")
            .await
            .refused(422, "INVALID_CONTENT");
        let player = hunter(world).await;
        world.advance(120).await;
        world.admin.delete("/api/admin/content/stages/floresta").await.ok();
        assert_ne!(claim(&player).await["kills"], 0, "what a removed stage had earned is kept");
    });
}

#[test]
fn the_economy_simulation_shows_the_effect_of_a_change() {
    let simulate = |more: &[&str]| {
        let (code, output) =
            forja(&[&["economy", "simulate", "--days", "2", "--players", "1"], more].concat(), &[]);
        assert_eq!(code, 0, "{output}");
        let day = output.lines().find(|line| line.starts_with("   2")).unwrap();
        day.split_whitespace().nth(3).unwrap().replace(',', "").parse::<u64>().unwrap()
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    let starter = std::fs::read_to_string(forja_tests::repository("content/starter.toml")).unwrap();
    std::fs::write(&file, starter.replace("rewardBp = 10000", "rewardBp = 100000")).unwrap();
    assert_eq!(simulate(&[]), simulate(&[]));
    assert!(simulate(&[file.path().to_str().unwrap()]) > 5 * simulate(&[]));
}

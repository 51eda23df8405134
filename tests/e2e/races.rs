use std::collections::BTreeSet;

use forja_tests::{Answer, World};
use futures::future::join_all;
use serde_json::json;

use crate::{BLADE, SWORD, sword_for_blade, text};

/// The answers that succeeded; every other must be this refusal.
pub fn winners<'a>(answers: &'a [Answer], status: u16, code: &str) -> Vec<&'a Answer> {
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    for answer in lost {
        answer.refused(status, code);
    }
    won
}

#[test]
fn thirty_two_upgrades_of_one_copy_consume_it_once() {
    World::run(async |world| {
        let (player, copies) = world.player_with(SWORD, 1).await;
        let instances =
            [(*player).clone(), world.another_instance().await.with_token(&player.token)];
        let bodies =
            [sword_for_blade(), json!({ "inventoryItemId": copies[0], "toItemId": BLADE })];
        let answers = join_all(
            (0..32).map(|n| instances[n % 2].post("/api/upgrades", bodies[n / 16].clone())),
        )
        .await;
        let won = winners(&answers, 409, "ITEM_NOT_OWNED");
        assert_eq!(won.len(), 1);
        assert_eq!(player.bag().await.len(), usize::from(won[0].body["success"] == true));
        assert_eq!(player.get("/api/me").await.ok()["nonce"], 1);
    });
}

#[test]
fn thirty_two_requests_with_one_key_get_one_answer() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 5).await;
        let keyed = player.with_key("once");
        let answers =
            join_all((0..32).map(|_| keyed.post("/api/upgrades", sword_for_blade()))).await;
        let distinct: BTreeSet<_> =
            answers.into_iter().map(|answer| answer.ok().to_string()).collect();
        assert_eq!(distinct.len(), 1);
        assert_eq!(player.bag().await.iter().filter(|copy| copy["itemId"] == SWORD).count(), 4);
    });
}

#[test]
fn simultaneous_upgrades_of_a_full_bag_each_get_a_copy_and_a_seed_of_their_own() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 24).await;
        let answers =
            join_all((0..32).map(|_| player.post("/api/upgrades", sword_for_blade()))).await;
        let won = winners(&answers, 409, "ITEM_NOT_OWNED");
        for field in ["/inventoryItemId", "/fairness/serverSeed", "/fairness/nonce"] {
            let distinct: BTreeSet<_> =
                won.iter().map(|answer| answer.body.pointer(field).unwrap().to_string()).collect();
            assert_eq!((won.len(), distinct.len()), (24, 24), "{field}");
        }
    });
}

#[test]
fn simultaneous_bets_cannot_pass_a_loss_limit() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 20).await;
        player.put("/api/me/limits", json!({ "dailyLossCents": 250 })).await.ok();
        let answers =
            join_all((0..20).map(|_| player.post("/api/upgrades", sword_for_blade()))).await;
        let mut bets = winners(&answers, 403, "LOSS_LIMIT_REACHED");
        bets.sort_by_key(|bet| bet.body["fairness"]["nonce"].as_u64());
        assert!(bets.len() >= 2);
        let mut net_loss = 0;
        for bet in bets {
            net_loss += 100;
            assert!(net_loss <= 250);
            net_loss -= bet.body["toItem"]["valueCents"].as_i64().unwrap_or(0);
        }
    });
}

#[test]
fn simultaneous_publications_all_land() {
    World::run(async |world| {
        join_all((0..6).map(|n| {
            world.put_items(json!([{ "id": n, "name": format!("Racer {n}"), "valueCents": 5 }]))
        }))
        .await;
        assert_eq!(world.get("/api/catalog/items?q=racer").await.ok()["total"], 6);
    });
}

#[test]
fn an_instance_with_stale_content_still_knows_what_a_player_was_just_given() {
    World::run(async |world| {
        let stale = world.another_instance().await;
        world.put_items(json!([{ "id": "new", "name": "New", "valueCents": 200 }])).await;
        let (player, _) = world.player_with("new", 1).await;
        let bag = stale.with_token(&player.token).get("/api/inventory").await.ok()["bag"].clone();
        assert_eq!(text(&bag[0]["name"]), "New");
    });
}

#[test]
fn an_audit_during_play_is_clean() {
    World::run(async |world| {
        let players = join_all((0..3).map(|_| world.player_with(SWORD, 24))).await;
        let playing = join_all(players.iter().map(async |(player, _)| {
            for _ in 0..24 {
                player.post("/api/upgrades", sword_for_blade()).await.ok();
            }
        }));
        let auditing = async {
            for _ in 0..3 {
                assert_eq!(world.audit().await, [""; 0]);
            }
        };
        tokio::join!(playing, auditing, world.register());
    });
}

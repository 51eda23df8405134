//! A hunt pays by the party and the content of each moment, however it is started and claimed.

use forja_tests::{User, World};
use serde_json::{Value, json};

use crate::{
    HOUR,
    idle::{claim, hunter},
    market::of_listing,
    trading::{hero_owner, list_hero, offer_hero},
};

async fn edit_rules(world: &World, edit: impl FnOnce(&mut Value)) {
    let admin = world.admin().await;
    let mut content = admin.get("/api/admin/content").await.ok();
    edit(&mut content["rules"]);
    admin.put("/api/admin/content", content).await.ok();
}

async fn gold_after_claim(world: &World, player: &User) -> u64 {
    let player = world.again(player).await;
    claim(&player).await;
    player.wallet("gold").await
}

#[test]
fn heroes_that_are_away_count_towards_the_camp_and_a_recruits_price() {
    World::run(async |world| {
        edit_rules(world, |rules| rules["idle"]["maxHeroes"] = json!(3)).await;
        let (owner, hero) = hero_owner(world).await;
        world.admin.grant(&owner, json!({ "gold": 100_000 })).await.ok();
        let recruit = async || owner.post("/api/heroes", json!({ "vocation": "mage" })).await;
        owner
            .post(&of_listing(&list_hero(&owner, &hero).await.ok(), "/cancel"), json!({}))
            .await
            .ok();
        let third = recruit().await.ok();
        assert_eq!(owner.wallet("gold").await, 95_000);
        offer_hero(&owner, &third["heroId"]).await.ok();
        recruit().await.refused(409, "NO_ROOM");
    });
}

#[test]
fn restarting_earns_no_more_than_hunting_on() {
    World::run(async |world| {
        let (patient, restless) = (hunter(world).await, hunter(world).await);
        for turn in 0..40 {
            world.advance(7).await;
            if turn % 2 == 0 {
                restless.post("/api/hunt/stop", json!({})).await.ok();
            }
            restless.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.ok();
        }
        let (restarted, steady) =
            (gold_after_claim(world, &restless).await, gold_after_claim(world, &patient).await);
        assert!(steady > 100 && restarted <= steady + 4, "{restarted} against {steady}");
    });
}

#[test]
fn a_new_level_counts_without_a_restart() {
    World::run(async |world| {
        let player = hunter(world).await;
        let first_rate =
            player.get("/api/hunt").await.ok()["hunt"]["perSecond"]["gold"].as_f64().unwrap();
        world.advance(12 * HOUR).await;
        assert!(
            gold_after_claim(world, &player).await as f64 > 1.2 * first_rate * (12 * HOUR) as f64
        );
    });
}

#[test]
fn a_rollback_ends_a_mistaken_rate() {
    World::run(async |world| {
        edit_rules(world, |rules| rules["monsters"]["lobo"]["gold"] = json!(100_000)).await;
        let player = hunter(world).await;
        world.advance(60).await;
        world.admin.post("/api/admin/content/rollback", json!({ "revision": 1 })).await.ok();
        let during_the_slip = gold_after_claim(world, &player).await;
        world.advance(HOUR).await;
        let since = gold_after_claim(world, &player).await - during_the_slip;
        assert!(
            during_the_slip > 100_000 && (1000..10_000).contains(&since),
            "{during_the_slip}, then {since}"
        );
    });
}

#[test]
fn a_stage_added_before_others_moves_nobodys_progress() {
    World::run(async |world| {
        let player = hunter(world).await;
        world.advance(300).await;
        claim(&player).await;
        edit_rules(world, |rules| {
            rules["stages"]["campo"] =
                crate::with(rules["stages"]["floresta"].clone(), json!({ "order": 1 }))
        })
        .await;
        let progress = player.get("/api/hunt").await.ok();
        assert_eq!(progress["openStages"]["normal"], json!(["campo", "floresta", "pantano"]));
        assert_eq!(progress["clearedStages"]["normal"], json!(["floresta"]));
    });
}

#[test]
fn a_quote_gives_the_rates_that_starting_would_and_changes_nothing() {
    World::run(async |world| {
        let player = hunter(world).await;
        let quote = async || player.get("/api/hunt/quote?stageId=pantano").await;
        quote().await.refused(409, "STAGE_LOCKED");
        world.advance(300).await;
        let before = player.state().await;
        let quoted = quote().await.ok();
        assert_eq!(player.state().await, before);
        let started = player.post("/api/hunt/start", json!({ "stageId": "pantano" })).await.ok();
        assert_eq!(quoted["perSecond"], started["hunt"]["perSecond"]);
    });
}

//! A client that lost a reply finds out what became of its key.

use forja_tests::{User, World};
use futures::join;
use serde_json::{Value, json};

use crate::{SWORD, sword_for_blade};

async fn withdraw(player: &User, key: &str) -> Value {
    player.post(&format!("/api/intents/{key}/withdraw"), json!({})).await.ok()
}

#[test]
fn a_key_is_unseen_done_or_withdrawn_and_only_its_owner_is_told() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        let status = async |who: &User, key: &str| {
            who.get(&format!("/api/intents/{key}")).await.ok()["status"].take()
        };
        assert_eq!(status(&player, "bet").await, "unseen");
        let bet = player.with_key("bet").post("/api/upgrades", sword_for_blade()).await.ok();
        assert_eq!(
            [status(&player, "bet").await, status(&world.admin, "bet").await],
            ["done", "unseen"]
        );
        assert_eq!(withdraw(&player, "bet").await["entry"]["id"], bet["upgradeId"]);

        world.admin.grant(&player, json!({ "creditsCents": 500 })).await.ok();
        for _ in 0..2 {
            assert_eq!(withdraw(&player, "late").await["status"], "withdrawn");
        }
        let before = player.state().await;
        for (path, body) in [
            ("/api/upgrades", sword_for_blade()),
            ("/api/slots/25/spin", json!({ "betCents": 20 })),
            ("/api/payments/pix", json!({ "productId": "premium-30" })),
            ("/api/cash-outs", json!({ "amountCents": 100, "pixKey": player.email })),
        ] {
            player.with_key("late").post(path, body).await.refused(409, "INTENT_WITHDRAWN");
        }
        assert_eq!(player.state().await, before);
    });
}

#[test]
fn of_a_staff_request_and_its_withdrawal_exactly_one_happens() {
    World::run(async |world| {
        let (player, mut granted) = (world.register().await, 0);
        let path = format!("/api/admin/players/{}/grant", player.id);
        for head_start in [0, 0, 5, 20, 50, 200] {
            let key = rand::random::<u64>().to_string();
            let grant = async {
                tokio::time::sleep(std::time::Duration::from_millis(head_start)).await;
                world
                    .admin
                    .with_key(&key)
                    .post(&path, json!({ "reason": "a gift", "gold": 1 }))
                    .await
            };
            let (answer, intent) = join!(grant, withdraw(&world.admin, &key));
            assert_eq!(intent["status"], if answer.status == 200 { "done" } else { "withdrawn" });
            granted += u64::from(answer.status == 200);
        }
        assert_eq!(player.wallet("gold").await, granted);
    });
}

#[test]
fn a_page_that_sends_only_its_own_change_lifts_nobody_elses_pause() {
    World::run(async |world| {
        world.switch(json!({ "pause": ["market", "hunts"] })).await;
        world.switch(json!({ "pause": ["ads"], "resume": ["hunts"] })).await;
        assert_eq!(world.get("/api/status").await.ok()["paused"], json!(["market", "ads"]));
    });
}

#[test]
fn a_member_who_is_banned_before_a_repeat_still_learns_what_became_of_it() {
    World::run(async |world| {
        let (support, player) = (world.staff("support").await, world.register().await);
        let (keyed, path) =
            (support.with_key("a-grant"), format!("/api/admin/players/{}/grant", player.id));
        let grant = || keyed.post(&path, json!({ "gold": 1, "reason": "a test" }));
        grant().await.ok();
        world.admin.act(&format!("players/{}/ban", support.id)).await.ok();
        grant().await.refused(403, "BANNED");
        assert_eq!(withdraw(&support, "a-grant").await["status"], "done");
    });
}

//! Restoring a copy of the data folder, by the steps in `docs/restoring.md`.

use std::{fs, path::Path};

use forja::dev::{DEMO_EMAIL, DEMO_PASSWORD};
use forja_tests::{Api, DevServer, PASSWORD, User, block_on, forja};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    cash_outs::{ask, handle},
    each, sword_for_blade, text,
};

pub fn copy(from: &Path, to: &Path, wanted: impl Fn(&str) -> bool) {
    for file in fs::read_dir(from)
        .unwrap()
        .map(Result::unwrap)
        .filter(|file| wanted(file.file_name().to_str().unwrap()))
    {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[test]
fn a_restored_folder_never_reuses_a_revealed_seed_and_finds_the_payments_it_lost() {
    let [live, backup] = [(); 2].map(|()| TempDir::new().unwrap());
    block_on(async {
        drop(DevServer::start(live.path()));
        copy(live.path(), backup.path(), |_| true);

        let server = DevServer::start(live.path());
        let demo = server.api.log_in(DEMO_EMAIL, DEMO_PASSWORD).await;
        let revealed = demo.post("/api/upgrades", sword_for_blade()).await.ok()["fairness"].clone();
        let pool = server.api.get("/api/slots/25").await.ok()["poolId"].clone();
        let order = demo.buy_product("diamonds-1000").await.ok();
        server
            .sandbox
            .post(&format!("/_sandbox/payments/{}/pay", text(&order["paymentId"])), json!({}))
            .await
            .ok();
        let (code, output) = forja(&["restore", "--data-dir", live.path().to_str().unwrap()], &[]);
        assert!(code == 1 && output.contains("is using"), "{output}");
        drop(server);

        // Twice, since the second restore of one backup has the first one's seeds to avoid too.
        let mut seeds = vec![revealed["serverSeed"].clone()];
        for _ in 0..2 {
            let restored = TempDir::new().unwrap();
            copy(backup.path(), restored.path(), |_| true);
            // Mercado Pago does not go back in time.
            copy(live.path(), restored.path(), |name| name == "sandbox.json");
            let (code, steps) =
                forja(&["restore", "--data-dir", restored.path().to_str().unwrap()], &[]);
            assert!(code == 0 && steps.contains("Clean: 2 players"), "{steps}");

            let server = DevServer::start(restored.path());
            let (admin, stale) = (server.api.admin().await, server.api.with_token(&demo.token));
            let reconcile: Vec<_> = steps
                .lines()
                .find_map(|line| line.strip_prefix("  forja "))
                .unwrap()
                .split(' ')
                .collect();
            let (code, differences) =
                forja(&reconcile, &[("FORJA_URL", &server.api.url), ("FORJA_TOKEN", &admin.token)]);
            assert!(
                code == 1
                    && differences.contains("unknownPayment")
                    && differences.contains(text(&order["orderId"])),
                "{differences}"
            );
            assert_ne!(server.api.get("/api/slots/25").await.ok()["poolId"], pool);
            assert_eq!(server.api.get("/api/status").await.ok()["maintenance"], true);
            admin
                .put("/api/admin/switches", json!({ "reason": "restored", "maintenance": false }))
                .await
                .ok();

            stale
                .post("/api/upgrades", sword_for_blade())
                .await
                .refused(409, "SERVER_SEED_CHANGED");
            let seed =
                stale.post("/api/upgrades", sword_for_blade()).await.ok()["fairness"]["serverSeed"]
                    .clone();
            assert!(!seeds.contains(&seed));
            seeds.push(seed);
            assert_eq!(server.api.get("/_dev/audit").await.ok()["ok"], true);
        }
    });
}

/// Stops the backend, copies its folder, and starts it again.
pub fn back_up(server: DevServer, live: &TempDir) -> (DevServer, TempDir) {
    drop(server);
    let backup = TempDir::new().unwrap();
    copy(live.path(), backup.path(), |_| true);
    (DevServer::start(live.path()), backup)
}

pub fn restore(backup: &TempDir, old: Option<&TempDir>) -> String {
    let mut arguments = vec!["restore", "--data-dir", backup.path().to_str().unwrap()];
    arguments
        .extend(old.into_iter().flat_map(|old| ["--from-data-dir", old.path().to_str().unwrap()]));
    let (code, output) = forja(&arguments, &[]);
    assert_eq!(code, 0, "{output}");
    output
}

async fn pay(admin: &Api, cash_out: &serde_json::Value, receipt: &str) {
    handle(admin, cash_out, "claim", json!({})).await.ok();
    handle(admin, cash_out, "pay", json!({ "receiptId": receipt })).await.ok();
}

async fn reopen(admin: &Api) {
    admin
        .put("/api/admin/switches", json!({ "reason": "restored", "maintenance": false }))
        .await
        .ok();
}

#[test]
fn nothing_that_was_cashed_out_after_the_backup_can_be_cashed_out_again() {
    let live = TempDir::new().unwrap();
    block_on(async {
        let server = DevServer::start(live.path());
        let (admin, saver, winner) =
            (server.api.admin().await, server.api.register().await, server.api.register().await);
        admin.grant(&saver, json!({ "creditsCents": 5000 })).await.ok();
        admin.grant(&winner, json!({ "creditsCents": 100 })).await.ok();
        let (paid, cancelled) = (ask(&saver, 1000).await.ok(), ask(&saver, 700).await.ok());

        let (server, backup) = back_up(server, &live);
        let (admin, saver, winner) = (
            server.api.admin().await,
            server.api.log_in(&saver.email, PASSWORD).await,
            server.api.log_in(&winner.email, PASSWORD).await,
        );
        pay(&admin, &paid, "E1").await;
        saver
            .post(&format!("/api/cash-outs/{}/cancel", text(&cancelled["id"])), json!({}))
            .await
            .ok();
        pay(&admin, &ask(&saver, 3500).await.ok(), "E2").await;
        let claimed = ask(&saver, 200).await.ok();
        handle(&admin, &claimed, "claim", json!({})).await.ok();
        ask(&saver, 100).await.ok();
        admin.grant(&winner, json!({ "creditsCents": 800 })).await.ok();
        pay(&admin, &ask(&winner, 900).await.ok(), "E3").await;
        drop(server);

        let output = restore(&backup, Some(&live));
        assert!(
            output.contains("paid or closed: 5")
                && output.contains("cashed out R$8.00 that came after")
                && !output.contains("PAUSED"),
            "{output}"
        );
        assert!(restore(&backup, Some(&live)).contains("paid or closed: 0"));

        let server = DevServer::start(backup.path());
        let (admin, saver, winner) = (
            server.api.admin().await,
            server.api.log_in(&saver.email, PASSWORD).await,
            server.api.log_in(&winner.email, PASSWORD).await,
        );
        assert_eq!(
            [saver.wallet("creditsCents").await, winner.wallet("creditsCents").await],
            [300, 0]
        );
        let statuses = each(&saver.get("/api/cash-outs").await.ok()["cashOuts"], "status");
        assert_eq!(statuses, ["claimed", "paid", "cancelled", "paid"]);
        handle(&admin, &claimed, "pay", json!({ "receiptId": "E2" }))
            .await
            .refused(409, "RECEIPT_USED");
        handle(&admin, &claimed, "pay", json!({ "receiptId": "E4" })).await.ok();
        reopen(&admin).await;
        ask(&saver, 300).await.ok();
        assert_eq!(server.api.get("/_dev/audit").await.ok()["ok"], true);
    });
}

#[test]
fn a_restore_lifts_no_exclusion_or_ban_and_brings_back_no_erased_player_or_dismissed_staff() {
    let live = TempDir::new().unwrap();
    let again =
        async |server: &DevServer, user: &User| server.api.log_in(&user.email, PASSWORD).await;
    block_on(async {
        let server = DevServer::start(live.path());
        let (api, admin) = (&server.api, server.api.admin().await);
        let [excluded, banned, erased, member] = [
            api.register().await,
            api.register().await,
            api.register().await,
            api.register().await,
        ];
        let set_role = async |admin: &Api, role: &str| {
            admin
                .put(
                    &format!("/api/admin/staff/{}", member.id),
                    json!({ "role": role, "reason": "a change" }),
                )
                .await
                .ok()
        };
        set_role(&admin, "finance").await;
        admin.grant(&erased, json!({ "creditsCents": 100, "diamonds": 50 })).await.ok();
        let sword = admin.give(&erased, crate::SWORD, 1).await.remove(0);
        erased.link("").await.ok();
        let listing = erased.offer(&sword, 500).await.ok();

        let (server, backup) = back_up(server, &live);
        let (admin, leaver, newcomer) =
            (server.api.admin().await, again(&server, &erased).await, server.api.register().await);
        for player in [&again(&server, &excluded).await, &leaver, &newcomer] {
            player.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        }
        admin.act(&format!("players/{}/ban", banned.id)).await.ok();
        set_role(&admin, "player").await;
        pay(&admin, &ask(&leaver, 100).await.ok(), "E1").await;
        leaver.post("/api/me/erase", json!({ "password": PASSWORD })).await.ok();
        drop(server);
        restore(&backup, Some(&live));

        let server = DevServer::start(backup.path());
        let admin = server.api.admin().await;
        reopen(&admin).await;
        let gate = async |user: &User| {
            again(&server, user).await.get("/api/me").await.ok()["gate"].clone()
        };
        assert!(gate(&excluded).await["selfExcludedUntil"].is_string());
        assert_eq!(gate(&banned).await["banned"], true);
        assert_eq!(again(&server, &member).await.get("/api/admin/cash-outs").await.status, 403);
        let offer =
            server.api.get(&format!("/api/market/listings/{}", text(&listing["id"]))).await.ok();
        assert_eq!(offer["status"], "cancelled");
        for gone in [&erased, &newcomer] {
            assert_eq!(server.api.try_log_in(&gone.email, PASSWORD).await.status, 401);
            let form = json!({ "email": gone.email, "password": PASSWORD, "displayName": "Again", "birthDate": "1990-05-17" });
            server.api.post("/api/auth/register", form).await.ok();
            assert!(gate(gone).await["selfExcludedUntil"].is_string());
        }
    });
}

#[test]
fn without_the_old_table_nobody_but_an_owner_can_free_a_cash_out_that_may_have_been_paid() {
    let folder = TempDir::new().unwrap();
    block_on(async {
        let server = DevServer::start(folder.path());
        let player = server.api.register().await;
        server.api.admin().await.grant(&player, json!({ "creditsCents": 500 })).await.ok();
        let open = ask(&player, 300).await.ok();
        drop(server);
        let output = restore(&folder, None);
        assert!(
            output.contains("PAUSED") && output.contains("--from-data-dir did not name it"),
            "{output}"
        );

        let server = DevServer::start(folder.path());
        let (admin, player) = (server.api.admin().await, server.api.with_token(&player.token));
        reopen(&admin).await;
        assert!(ask(&player, 200).await.refused(403, "FEATURE_PAUSED").contains("cashOuts"));
        player
            .post(&format!("/api/cash-outs/{}/cancel", text(&open["id"])), json!({}))
            .await
            .refused(409, "WRONG_CASH_OUT_STATUS");
        handle(&admin, &open, "claim", json!({})).await.refused(409, "WRONG_CASH_OUT_STATUS");
        handle(&admin, &open, "release", json!({})).await.ok();
        pay(&admin, &open, "E1").await;
    });
}

#[test]
fn a_key_that_was_revoked_after_the_backup_stays_revoked() {
    let live = TempDir::new().unwrap();
    block_on(async {
        let server = DevServer::start(live.path());
        let new = json!({ "name": "leaked", "scopes": ["content"], "reason": "launch" });
        let made = server.api.admin().await.post("/api/admin/keys", new).await.ok();
        let (server, backup) = back_up(server, &live);
        server
            .api
            .admin()
            .await
            .delete(&format!("/api/admin/keys/{}", text(&made["id"])))
            .await
            .ok();
        drop(server);
        restore(&backup, Some(&live));
        let server = DevServer::start(backup.path());
        server
            .api
            .with_token(text(&made["key"]))
            .get("/api/admin/content")
            .await
            .refused(401, "UNAUTHENTICATED");
    });
}

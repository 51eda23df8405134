//! What erasing an account may not lift, lose or miss, and the export beside it.

use forja_core::key::Key;
use forja_tests::{Answer, PASSWORD, User, World, each};
use mechanic_cash_out::row::CashOut;
use serde_json::json;

use crate::{
    SWORD,
    cash_outs::{ask, handle},
    text,
};

async fn erase(player: &User) -> Answer {
    player.post("/api/me/erase", json!({ "password": PASSWORD })).await
}

#[test]
fn registering_again_lifts_no_pause_limit_minority_or_ban() {
    World::run(async |world| {
        let (paused, limited, banned, minor) = (
            world.register().await,
            world.register().await,
            world.register().await,
            world.register_born("2020-01-01").await,
        );
        paused.post("/api/me/pause", json!({ "hours": 48 })).await.ok();
        limited.put("/api/me/limits", json!({ "dailyLossCents": 10 })).await.ok();
        world.admin.act(&format!("players/{}/ban", banned.id)).await.ok();
        for (player, code) in [
            (paused, "PAUSED"),
            (limited, "LOSS_LIMIT_REACHED"),
            (minor, "UNDERAGE"),
            (banned, "BANNED"),
        ] {
            erase(&player).await.ok();
            let again = json!({ "email": player.email, "password": PASSWORD, "displayName": "New", "birthDate": "1990-01-01" });
            world.post("/api/auth/register", again).await.ok();
            let player = world.again(&player).await;
            world.admin.grant(&player, json!({ "creditsCents": 100 })).await.ok();
            player.post("/api/slots/25/spin", json!({ "betCents": 20 })).await.refused(403, code);
        }
    });
}

#[test]
fn an_account_with_credits_or_debt_is_not_erased() {
    World::run(async |world| {
        let (saver, debtor) = (world.register().await, world.register().await);
        world.admin.grant(&saver, json!({ "creditsCents": 1 })).await.ok();
        erase(&saver).await.refused(409, "CREDITS_LEFT");
        let order = debtor.buy_product("diamonds-1000").await.ok();
        world.pay(&order).await;
        debtor.post("/api/inventory/stash/tabs", json!({})).await.ok();
        world.at_the_bank(&order, "reverse", json!({})).await;
        erase(&debtor).await.refused(403, "IN_DEBT");
    });
}

#[test]
fn whoever_was_written_to_keeps_the_words_without_the_name() {
    World::run(async |world| {
        let (abuser, victim) = (world.register().await, world.register().await);
        abuser.write_to(&victim, "a threat").await.ok();
        erase(&abuser).await.ok();
        let kept = victim.get("/api/messages").await.ok()["messages"].take();
        assert_eq!([each(&kept, "text"), each(&kept, "fromName")], [["a threat"], [""]]);
    });
}

#[test]
fn a_pix_key_that_the_indexes_do_not_show_yet_is_erased_too() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 500 })).await.ok();
        let cash_out = ask(&player, 500).await.ok();
        handle(&world.admin, &cash_out, "claim", json!({})).await.ok();
        handle(&world.admin, &cash_out, "pay", json!({ "receiptId": "E1" })).await.ok();
        let key = Key::of::<CashOut>(text(&cash_out["id"]).parse().unwrap());
        let mut row = world.row(&key).await;
        row.as_object_mut().unwrap().retain(|name, _| !["pk1", "sk1"].contains(&name.as_str()));
        world.put_row(&row).await;

        erase(&player).await.ok();
        assert_eq!(
            world.admin.get("/api/admin/cash-outs?all=true").await.ok()["cashOuts"][0]["pixKey"],
            json!(null)
        );
    });
}

#[test]
fn a_ledger_of_large_entries_is_exported_in_parts_that_fit_a_reply() {
    const ENTRIES: usize = 160;
    World::run(async |world| {
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["inventory"]["bagSlots"] = json!(200);
        world.admin.put("/api/admin/content", content).await.ok();
        let player = world.register().await;
        for _ in 1..ENTRIES / 2 {
            let copies = world.admin.give(&player, SWORD, 50).await;
            player.post("/api/crafting/alchemy", json!({ "inventoryItemIds": copies })).await.ok();
        }
        let export = player.get("/api/me/export").await.ok();
        assert!(export.to_string().len() < 1_100_000, "{}", export.to_string().len());
        let rest = player
            .get(&format!("/api/ledger?limit=100&cursor={}", text(&export["more"]["ledger"])))
            .await
            .ok();
        let numbers =
            [each(&export["ledger"], "sequence"), each(&rest["entries"], "sequence")].concat();
        assert_eq!(numbers, Vec::from_iter((1..ENTRIES).rev()));
    });
}

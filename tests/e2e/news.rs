//! A player is told what was done to them, and of nothing that did not happen.

use forja_tests::{World, each};
use serde_json::json;

use crate::{
    SWORD,
    cash_outs::{ask, handle},
    idle::{claim, hunter},
    sale::{Sale, failing},
    text,
    trading::{BUY_ORDERS, IRON, fill, ironmonger},
    with,
};

#[test]
fn a_grant_a_ban_and_the_reason_for_a_rejection_reach_the_player() {
    World::run(async |world| {
        let player = world.register().await;
        world.admin.grant(&player, json!({ "creditsCents": 500, "items": [{ "itemId": SWORD, "quantity": 2 }, { "itemId": "rubi" }] })).await.ok();
        handle(
            &world.admin,
            &ask(&player, 500).await.ok(),
            "reject",
            json!({ "reason": "the key is another's" }),
        )
        .await
        .ok();
        for _ in 0..2 {
            world.admin.act(&format!("players/{}/ban", player.id)).await.ok();
        }
        world.drain().await;
        let told = player.get("/api/notifications").await.ok()["notifications"].take();
        assert_eq!(each(&told, "kind"), ["banned", "cashOutRejected", "granted"]);
        assert_eq!(
            [&told[2]["amountCents"], &told[2]["itemName"], &told[2]["otherItems"]],
            [&json!(500), &json!("2 x Espada de Ferro"), &json!(1)]
        );
        let cash_out = player.get("/api/cash-outs").await.ok()["cashOuts"][0].take();
        assert_eq!(
            [&cash_out["id"], &cash_out["rejectionReason"]],
            [&told[1]["cashOutId"], &json!("the key is another's")]
        );
    });
}

#[test]
fn a_fill_is_announced_as_payable_only_once_it_has_a_pix() {
    World::run(async |world| {
        let (buyer, seller) = (world.register().await, ironmonger(world).await);
        let order = buyer
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 100, "unitPriceCents": 10 }))
            .await
            .ok();
        world.fail_calls(with(failing("POST", 400, 1), json!({ "cause": 13253 }))).await;
        for told in [vec![], vec![json!("fillToPay")]] {
            fill(&seller, &order, 50).await.ok();
            world.drain().await;
            assert_eq!(buyer.notices().await, told);
        }
    });
}

#[test]
fn a_message_is_unread_until_marked_and_its_notice_names_the_sender() {
    World::run(async |world| {
        let (ana, bia) = (world.register().await, world.register().await);
        let seen = ana.write_to(&bia, "one").await.ok();
        world.advance(1).await;
        ana.write_to(&bia, "two").await.ok();
        let mark = format!("/api/messages/{}/read", text(&seen["id"]));
        ana.post(&mark, json!({})).await.refused(404, "NOT_FOUND");
        bia.post(&mark, json!({})).await.ok();
        assert_eq!(each(&bia.get("/api/messages").await.ok()["messages"], "read"), [false, true]);
        world.drain().await;
        let notice = bia.get("/api/notifications").await.ok()["notifications"][0].take();
        assert_eq!([&notice["fromName"], &notice["fromStaff"]], [&json!("Player"), &json!(false)]);
    });
}

#[test]
fn the_ledger_shows_xp_and_which_change_of_the_camp_it_was() {
    World::run(async |world| {
        let player = hunter(world).await;
        world.admin.grant(&player, json!({ "gold": 2500 })).await.ok();
        world.advance(120).await;
        let claimed = claim(&player).await;
        player.post("/api/heroes", json!({ "vocation": "mage" })).await.ok();
        let entries = player.get("/api/ledger").await.ok()["entries"].take();
        assert_eq!(
            [&entries[0]["campAct"], &entries[1]["xp"]],
            [&json!("recruit"), &claimed["xp"]]
        );
        assert_ne!(claimed["xp"], 0);
    });
}

#[test]
fn two_things_that_one_entry_has_to_tell_a_player_both_arrive() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.fail_calls(failing("GET", 500, 100)).await;
        world.advance(crate::HOUR).await;
        sale.rule("deliver").await.ok();
        world.sandbox.delete("/_sandbox/faults").await.ok();
        world.at_the_bank(&order, "pay", json!({ "force": true, "notifications": 0 })).await;
        world.at_the_bank(&order, "reverse", json!({ "status": "charged_back" })).await;
        let told = world.again(&sale.seller).await.notices().await;
        assert!(
            told.contains(&json!("itemSold")) && told.contains(&json!("orderDisputed")),
            "{told:?}"
        );
    });
}

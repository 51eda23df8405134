//! Refunds, disputes, and sellers whose tokens stop working.

use forja_tests::World;
use futures::future::join_all;
use serde_json::json;

use crate::{
    HOUR, SWORD, each,
    sale::{HOLD, Sale, failing, needing_a_person},
    text,
};

#[test]
fn a_refund_that_is_refused_unanswered_or_in_process_stays_owed_and_is_made_once() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.advance(HOLD).await;
        let outcome = async |outcome: &str| {
            world
                .at_the_bank(
                    &order,
                    "refund-outcome",
                    json!({ "outcome": outcome, "notifications": 0 }),
                )
                .await
        };
        outcome("no_funds").await;
        world.at_the_bank(&order, "pay", json!({ "force": true })).await;
        assert!(text(&sale.case().await["trouble"]).contains("120065"));
        outcome("rejected").await;
        world.advance(60).await;
        outcome("in_process").await;
        world
            .fail_calls(crate::with(failing("POST", 500, 1), json!({ "afterEffect": true })))
            .await;
        for _ in 0..3 {
            world.advance(60).await;
        }
        sale.is("refundOwed", "active").await;
        assert_eq!(needing_a_person(world).await, ["refundOwed"]);
        world
            .again(&sale.seller)
            .await
            .delete("/api/mercadopago/link")
            .await
            .refused(409, "ORDERS_OPEN");

        assert_eq!(each(&outcome("approved").await["refunds"], "status"), ["rejected", "approved"]);
        assert_eq!(sale.rule("settle").await.ok()["status"], "refunded");
        sale.ends("refunded", "active").await;
        assert_eq!(needing_a_person(world).await, [""; 0]);
    });
}

#[test]
fn a_reversal_after_delivery_is_a_dispute_that_blocks_the_buyer_only_if_it_is_theirs() {
    World::run(async |world| {
        let reversals = [
            (json!({ "amountCents": 1 }), false, "delivered"),
            (json!({ "status": "in_mediation" }), true, "delivered"),
            (json!({ "status": "charged_back" }), true, "refunded"),
        ];
        for (reversal, blocks, closed_as) in reversals {
            let (sale, order) = Sale::ordered(world).await;
            world.pay(&order).await;
            world.at_the_bank(&order, "reverse", reversal).await;
            sale.is("disputed", "buyer").await;
            world.admin.give(&sale.buyer, SWORD, 1).await;
            let bet = || {
                sale.buyer.post("/api/upgrades", json!({ "fromItemId": SWORD, "toItemId": crate::BLADE, "expectedServerSeedHash": "0".repeat(64) }))
            };
            assert_eq!(
                bet().await.body["code"],
                if blocks { "DISPUTE_OPEN" } else { "SERVER_SEED_CHANGED" }
            );
            assert_eq!(needing_a_person(world).await, ["disputed"]);

            sale.rule("close-dispute").await.ok();
            world.at_the_bank(&order, "notify", json!({})).await;
            sale.is(closed_as, "buyer").await;
            bet().await.refused(409, "SERVER_SEED_CHANGED");
        }
    });
}

#[test]
fn a_reversed_store_purchase_is_taken_back_and_the_rest_is_debt() {
    World::run(async |world| {
        let (sale, _) = Sale::ordered(world).await;
        let buyer = &sale.buyer;
        let order = buyer.buy_product("diamonds-1000").await.ok();
        world.pay(&order).await;
        buyer.post("/api/inventory/stash/tabs", json!({})).await.ok();
        let diamonds = async || {
            let me = buyer.get("/api/me").await.ok();
            [me["wallet"]["diamonds"].clone(), me["market"]["debt"]["diamonds"].clone()]
        };
        world
            .at_the_bank(&order, "reverse", json!({ "amountCents": 49, "notifications": 3 }))
            .await;
        assert_eq!(diamonds().await, [850, 0]);
        assert_eq!(sale.rule("refund").await.ok()["status"], "disputed");
        assert_eq!(diamonds().await, [0, 50]);
        buyer.buy(&sale.listing).await.refused(403, "IN_DEBT");
        world.pay(&buyer.buy_product("diamonds-1000").await.ok()).await;
        assert_eq!(diamonds().await, [950, 0]);
    });
}

#[test]
fn a_token_is_refreshed_once_however_many_need_it_and_ahead_of_expiry() {
    World::run(async |world| {
        let (seller, copies) = world
            .seller(json!({ "premiumDays": 999, "items": [{ "itemId": SWORD, "quantity": 6 }] }))
            .await;
        let refreshes =
            async || world.calls().await.iter().filter(|call| *call == "POST /oauth/token").count();
        world.advance(150 * 24 * HOUR - 600).await;
        let seller = world.again(&seller).await;
        let listings =
            join_all(copies.iter().map(async |copy| seller.offer(copy, 100).await.ok())).await;
        let buyers = join_all(listings.iter().map(|_| world.register())).await;
        refreshes().await;
        let orders =
            join_all(buyers.iter().zip(&listings).map(|(buyer, listing)| buyer.buy(listing))).await;
        assert_eq!(refreshes().await, 0);

        // Two sweeps then settle six orders at once, each of which finds the token due.
        for order in &orders {
            world.at_the_bank(&order.body, "pay", json!({ "notifications": 0 })).await;
        }
        tokio::join!(world.advance(600), world.advance(0));
        assert_eq!(refreshes().await, 1);
        assert_eq!(
            each(&seller.get("/api/orders").await.ok()["orders"], "status"),
            ["delivered"; 6]
        );

        world.advance(151 * 24 * HOUR).await;
        assert_eq!(
            (refreshes().await, world.again(&seller).await.get("/api/mercadopago/link").await.ok()),
            (1, json!({ "status": "linked" }))
        );
    });
}

#[test]
fn a_seller_who_revokes_us_mid_order_leaves_it_for_review() {
    World::run(async |world| {
        for ending in ["deliver", "release", "relink"] {
            let (sale, order) = Sale::ordered(world).await;
            let collector = world.payment(&order).await["collector_id"].clone();
            world
                .sandbox
                .post(&format!("/_sandbox/users/{collector}/revoke"), json!({}))
                .await
                .ok();
            world.pay(&order).await;
            sale.rule("deliver").await.refused(409, "WRONG_ORDER_STATUS");
            world.advance(HOUR - 60).await;
            sale.is("pending", "held").await;
            world.advance(60).await;
            sale.is("needsReview", "held").await;
            let seller = world.again(&sale.seller).await;
            assert_eq!(
                (needing_a_person(world).await, seller.notices().await),
                (vec![json!("needsReview")], vec![json!("orderInReview"), json!("relinkNeeded")])
            );
            seller
                .offer(&seller.bag().await[0]["id"], 100)
                .await
                .refused(409, "SELLER_UNAVAILABLE");

            if ending != "relink" {
                let timeline = sale.rule(ending).await.ok()["timeline"].clone();
                assert_eq!(
                    (each(&timeline, "status").len(), &timeline[3]["staffId"]),
                    (4, &json!(world.admin.id))
                );
            }
            seller.link("").await.ok();
            world.advance(2 * HOUR).await;
            match ending {
                "release" => sale.ends("refunded", "active").await,
                _ => sale.ends("delivered", "buyer").await,
            }
            let by_payment = world
                .admin()
                .await
                .get(&format!("/api/admin/orders?paymentId={}", text(&order["paymentId"])))
                .await
                .ok();
            assert_eq!(each(&by_payment["orders"], "orderId"), [order["orderId"].clone()]);
        }
    });
}

#[test]
fn a_refund_or_a_chargeback_after_the_seller_unlinked_is_still_followed() {
    World::run(async |world| {
        for is_charged_back in [false, true] {
            let (sale, order) = Sale::ordered(world).await;
            world.pay(&order).await;
            sale.seller.delete("/api/mercadopago/link").await.ok();
            if is_charged_back {
                world.at_the_bank(&order, "reverse", json!({ "status": "charged_back" })).await;
            } else {
                sale.rule("refund").await.ok();
                assert_eq!(world.payment(&order).await["status"], "refunded");
            }
            assert_eq!(sale.case().await["status"], "disputed");
        }
    });
}

#[test]
fn nothing_is_owed_for_an_order_that_staff_delivered_and_nobody_paid() {
    World::run(async |world| {
        let (sale, _) = Sale::ordered(world).await;
        world.fail_calls(failing("GET", 500, 100)).await;
        world.advance(HOUR).await;
        sale.rule("deliver").await.ok();
        world.sandbox.delete("/_sandbox/faults").await.ok();
        sale.rule("refund").await.refused(409, "WRONG_ORDER_STATUS");
        sale.is("delivered", "buyer").await;
    });
}

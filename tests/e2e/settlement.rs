//! Whatever fails on the way, a sale ends with one owner, and no buyer who paid is left with
//! neither goods nor money.

use forja_context::Queue;
use forja_core::key::Key;
use forja_queue::Queues;
use forja_tests::{
    Answer, World,
    proxy::{Fault, WRITE},
    webhook_signature,
};
use futures::future::join_all;
use mechanic_market::listing::{Listing, ListingStatus};
use reqwest::Method;
use serde_json::json;

use crate::{
    HOUR, SWORD,
    races::winners,
    sale::{HOLD, Sale, failing},
    text,
};

#[test]
fn twenty_buyers_at_once_make_one_order() {
    World::run(async |world| {
        let mut sale = Sale::offered(world).await;
        let mut buyers = join_all((0..20).map(|_| world.register())).await;
        let answers = join_all(buyers.iter().map(|buyer| buyer.buy(&sale.listing))).await;
        let won = winners(&answers, 409, "LISTING_HELD");
        assert_eq!(
            (
                won.len(),
                world.calls().await.iter().filter(|call| *call == "POST /v1/payments").count()
            ),
            (1, 1)
        );
        sale.seller
            .post(&format!("/api/market/listings/{}/cancel", text(&sale.listing["id"])), json!({}))
            .await
            .refused(409, "LISTING_HELD");
        world.pay(&won[0].body).await;
        sale.buyer = buyers.remove(answers.iter().position(|answer| answer.status == 200).unwrap());
        sale.ends("delivered", "buyer").await;
    });
}

#[test]
fn a_webhook_that_is_early_repeated_or_late_delivers_once() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.at_the_bank(&order, "notify", json!({})).await;
        sale.is("pending", "held").await;
        assert_eq!(
            world.at_the_bank(&order, "pay", json!({ "notifications": 12 })).await["webhook_statuses"],
            json!([200; 12].to_vec())
        );
        world.advance(72 * HOUR).await;
        world.at_the_bank(&order, "notify", json!({})).await;
        sale.ends("delivered", "buyer").await;
        assert_eq!(world.again(&sale.seller).await.notices().await, ["itemSold"]);
    });
}

#[test]
fn a_webhook_that_never_comes_only_delays() {
    World::run(async |world| {
        for buyer_polls in [true, false] {
            let (sale, order) = Sale::ordered(world).await;
            world.at_the_bank(&order, "pay", json!({ "notifications": 0 })).await;
            sale.is("pending", "held").await;
            if buyer_polls {
                assert_eq!(
                    sale.buyer.get(&format!("/api/orders/{}", text(&order["orderId"]))).await.ok()
                        ["status"],
                    "delivered"
                );
            } else {
                world.advance(60).await;
            }
            sale.ends("delivered", "buyer").await;
        }
    });
}

async fn post_webhook(world: &World, payment: &str, signature: &str, more_query: &str) -> Answer {
    let path = format!("/api/webhooks/mercadopago?data.id={payment}&type=payment{more_query}");
    Answer::to(world.request(Method::POST, &path).header("x-signature", signature)).await.unwrap()
}

#[test]
fn a_forged_webhook_is_refused_and_a_bodiless_one_is_queued_without_any_other_call() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        let payment = text(&order["paymentId"]);
        world.at_the_bank(&order, "pay", json!({ "notifications": 0 })).await;
        for forged in [String::new(), webhook_signature("1"), format!("ts=1,v1={}", "0".repeat(64))]
        {
            post_webhook(world, payment, &forged, "").await.refused(401, "BAD_SIGNATURE");
        }
        world.drain().await;
        sale.is("pending", "held").await;

        let paused = world.workers().pause().await;
        world.calls().await;
        world.proxy.take_calls();
        post_webhook(world, payment, &webhook_signature(payment), "").await.ok();
        assert_eq!((world.calls().await.len(), world.proxy.take_calls().len()), (0, 0));
        drop(paused);
        world.drain().await;
        sale.ends("delivered", "buyer").await;
    });
}

#[test]
fn another_payment_that_carries_our_reference_buys_nothing() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        let lookalike = json!({ "transaction_amount": 100, "payment_method_id": "pix", "payer": { "email": "a@example.com" }, "external_reference": order["orderId"] });
        let request = world
            .sandbox
            .with_token(forja_sandbox::OPERATOR_TOKEN)
            .request(Method::POST, "/v1/payments");
        let id = Answer::to(request.header("x-idempotency-key", "k").json(&lookalike))
            .await
            .unwrap()
            .ok()["id"]
            .to_string();
        world.pay(&json!({ "paymentId": id })).await;
        post_webhook(
            world,
            &id,
            &webhook_signature(&id),
            &format!("&order={}", text(&order["orderId"])),
        )
        .await
        .ok();
        world.drain().await;
        sale.is("pending", "held").await;
        world.advance(HOLD).await;
        sale.ends("cancelled", "active").await;
    });
}

#[test]
fn a_wrong_amount_is_refunded() {
    World::run(async |world| {
        for amount in [9_999, 10_001] {
            let (sale, order) = Sale::ordered(world).await;
            world.at_the_bank(&order, "pay", json!({ "amountCents": amount })).await;
            sale.ends("refunded", "active").await;
        }
    });
}

#[test]
fn a_hold_ends_only_once_the_pix_cannot_be_paid() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.advance(HOLD - 30).await;
        sale.is("pending", "held").await;
        world.fail_calls(failing("PUT", 500, 1)).await;
        world.advance(30).await;
        sale.is("pending", "held").await;
        world.advance(60).await;
        sale.ends("cancelled", "active").await;
        assert_eq!(world.payment(&order).await["status_detail"], "by_collector");

        let (sale, order) = Sale::ordered(world).await;
        world.fail_calls(failing("PUT", 500, 1)).await;
        world.advance(HOLD).await;
        world.at_the_bank(&order, "pay", json!({ "notifications": 0 })).await;
        world.advance(60).await;
        sale.ends("delivered", "buyer").await;
    });
}

#[test]
fn a_payment_racing_the_cancel_and_the_expiry_gets_goods_or_money_back() {
    World::run(async |world| {
        for head_start_millis in [0, 3, 6, 10, 20, 200] {
            let mut sale = Sale::offered(world).await;
            world.advance(48 * HOUR - 60).await;
            sale.buyer = world.again(&sale.buyer).await;
            let order = sale.buyer.buy(&sale.listing).await.ok();
            world.advance(120).await;
            sale.is("pending", "held").await;
            let pay = async {
                tokio::time::sleep(std::time::Duration::from_millis(head_start_millis)).await;
                world.at_the_bank(&order, "pay", json!({ "force": true })).await;
            };
            tokio::join!(pay, world.advance(HOLD));
            world.advance(60).await;
            match text(&sale.case().await["status"]) {
                "delivered" => sale.ends("delivered", "buyer").await,
                _ => sale.ends("refunded", "seller").await,
            }
        }
    });
}

#[test]
fn a_late_payment_is_found_even_if_the_last_look_at_it_fails() {
    World::run(async |world| {
        let (sale, late) = Sale::ordered(world).await;
        world.advance(HOLD).await;
        world.at_the_bank(&late, "pay", json!({ "force": true, "notifications": 0 })).await;
        world
            .fail_calls(json!({ "method": "GET", "pathPrefix": "/v1/payments", "status": 500 }))
            .await;
        world.advance(49 * HOUR).await;
        assert_eq!(sale.case().await["status"], "cancelled");
        world.advance(50 * HOUR).await;
        assert_eq!(sale.case().await["status"], "refunded");
    });
}

#[test]
fn a_payment_after_release_is_refunded_even_without_a_webhook() {
    World::run(async |world| {
        for notifications in [1, 0] {
            let (sale, late) = Sale::ordered(world).await;
            world.advance(HOLD).await;
            let next = world.register().await;
            world.pay(&next.buy(&sale.listing).await.ok()).await;
            world
                .at_the_bank(&late, "pay", json!({ "force": true, "notifications": notifications }))
                .await;
            world.advance(HOUR * (1 - notifications)).await;
            assert_eq!(
                [&sale.case().await["status"], &world.payment(&late).await["status"]],
                ["refunded"; 2]
            );
            assert_eq!(
                [
                    world.again(&next).await.bag().await.len(),
                    world.again(&sale.buyer).await.bag().await.len()
                ],
                [1, 0]
            );
        }
    });
}

#[test]
fn a_create_that_took_effect_and_timed_out_is_found_by_its_key() {
    World::run(async |world| {
        let sale = Sale::offered(world).await;
        world
            .fail_calls(crate::with(failing("POST", 504, 1), json!({ "afterEffect": true })))
            .await;
        let order = sale.buyer.buy(&sale.listing).await.ok();
        assert_eq!(
            [&order["status"], &order["paymentId"], &order["qrCode"]],
            [&json!("creating"), &json!(null), &json!(null)]
        );
        let order = sale.buyer.get(&format!("/api/orders/{}", text(&order["orderId"]))).await.ok();
        assert_eq!(
            text(&world.sandbox.get("/").await.ok()).matches("<li>").count(),
            1,
            "one payment exists"
        );
        world.pay(&order).await;
        sale.ends("delivered", "buyer").await;
    });
}

#[test]
fn a_pix_that_is_refused_frees_the_listing_and_tells_the_seller() {
    World::run(async |world| {
        let sale = Sale::offered(world).await;
        world.fail_calls(crate::with(failing("POST", 400, 1), json!({ "cause": 13253 }))).await;
        assert!(
            text(&sale.buyer.buy(&sale.listing).await.ok()["failureReason"])
                .contains("cause 13253")
        );
        world.drain().await;
        sale.ends("failed", "active").await;
        assert_eq!(sale.seller.notices().await, ["saleFailed"]);
        assert_eq!(sale.buyer.buy(&sale.listing).await.ok()["status"], "pending");
    });
}

/// Every write of a sale, and of a refund, is in turn the last one that its process makes.
#[test]
fn a_crash_between_any_two_steps_is_healed() {
    const CRASH: Fault = Fault::Cancelled("ValidationError");
    World::run(async |world| {
        for (payment, status, place) in
            [(json!({}), "delivered", "buyer"), (json!({ "amountCents": 1 }), "refunded", "active")]
        {
            let mut crashes = 0;
            for survived in 0.. {
                let sale = Sale::offered(world).await;
                world.drain().await;
                world.proxy.inject(WRITE, [vec![Fault::None; survived], vec![CRASH; 500]].concat());
                let keyed = sale.buyer.with_key("k");
                let buy =
                    || keyed.post("/api/payments/pix", json!({ "listingId": sale.listing["id"] }));
                let first = buy().await.body;
                if first["paymentId"].is_string() {
                    world.at_the_bank(&first, "pay", payment.clone()).await;
                }
                let crashed = world.proxy.faults_left() < 500;
                world.proxy.heal();

                if !first["paymentId"].is_string() {
                    world.at_the_bank(&buy().await.ok(), "pay", payment.clone()).await;
                }
                world.advance(60).await;
                world
                    .admin()
                    .await
                    .post(
                        "/api/admin/queues/redrive",
                        json!({ "reason": "mended", "queue": "events" }),
                    )
                    .await
                    .ok();
                world.drain().await;
                sale.ends(status, place).await;
                assert_eq!(sale.buyer.notices().await.len(), 1);
                if !crashed {
                    break;
                }
                crashes += 1;
            }
            assert!(crashes >= 5, "{crashes}");
        }
    });
}

#[test]
fn a_poison_message_fails_alone_and_can_be_redriven() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.at_the_bank(&order, "pay", json!({ "notifications": 0 })).await;
        let good = json!({ "paymentId": text(&order["paymentId"]).parse::<u64>().unwrap() });
        Queues::of(world.app())
            .unwrap()
            .send(Queue::Payments, &[json!("poison"), good, json!({ "paymentId": 1 })])
            .await
            .unwrap();
        for _ in 0..2 {
            world.drain().await;
            sale.ends("delivered", "buyer").await;
            assert_eq!(
                world.admin.get("/api/admin/queues/dead-letters").await.ok(),
                json!({ "payments": 1, "events": 0 })
            );
            assert_eq!(
                world
                    .admin
                    .post(
                        "/api/admin/queues/redrive",
                        json!({ "reason": "retry", "queue": "payments" })
                    )
                    .await
                    .ok()["messages"],
                1
            );
        }
    });
}

#[test]
fn a_full_bag_takes_its_purchase_in_the_mailbox() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.admin.give(&sale.buyer, SWORD, 24).await;
        world.pay(&order).await;
        sale.ends("delivered", "buyer").await;
        assert_eq!(
            sale.buyer.get("/api/inventory").await.ok()["mailbox"][0]["id"],
            sale.listing["item"]["id"]
        );

        let key = Key::of::<Listing>(text(&sale.listing["id"]).parse().unwrap());
        let sound = world.row(&key).await;
        world.tamper(&key, |listing: &mut Listing| listing.status = ListingStatus::Active).await;
        assert!(world.audit().await[0].ends_with("holds other goods than the ledger says"));
        world.put_row(&sound).await;
    });
}

//! Mercado Pago as its documentation says that it behaves.

use std::{collections::BTreeSet, time::Duration};

use forja_mercadopago::{Client, PixProvider, Settings};
use forja_tests::{Api, World, each, webhook_signature};
use serde_json::{Value, json};

use crate::{
    HOUR,
    sale::{HOLD, Sale, failing, needing_a_person},
    text, with,
};

const DAY: u64 = 24 * HOUR;

async fn count_calls(world: &World, part: &str) -> usize {
    world.calls().await.iter().filter(|call| call.contains(part)).count()
}

async fn poll(buyer: &Api, order: &Value) -> Value {
    buyer.get(&format!("/api/orders/{}", text(&order["orderId"]))).await.ok()
}

async fn repay(world: &World, order: &Value, receipt: &str) -> forja_tests::Answer {
    let path = format!("/api/admin/orders/{}/repaid-outside", text(&order["orderId"]));
    world.admin().await.post(&path, json!({ "reason": "sent by hand", "receiptId": receipt })).await
}

#[test]
fn a_refund_past_ninety_days_stops_and_is_repaid_outside() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.pay(&order).await;
        world.advance(91 * DAY).await;
        assert_eq!(sale.rule("refund").await.ok()["tooLateToRefund"], true);
        world.calls().await;
        world.advance(8 * DAY).await;
        assert_eq!(count_calls(world, "/refunds").await, 0);
        let case = repay(world, &order, "E1").await.ok();
        assert_eq!(
            [&case["status"], &case["repaidOutside"]["amountCents"]],
            [&json!("refunded"), &json!(10_000)]
        );
        assert_eq!(needing_a_person(world).await, [""; 0]);
    });
}

#[test]
fn a_return_after_a_repayment_outside_is_shown_to_staff() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.pay(&order).await;
        world.at_the_bank(&order, "refund-outcome", json!({ "outcome": "no_funds" })).await;
        assert_eq!(sale.rule("refund").await.ok()["refundOwedCents"], 10_000);
        repay(world, &order, "E1").await.ok();
        world
            .at_the_bank(&order, "reverse", json!({ "status": "charged_back", "notifications": 0 }))
            .await;
        world.advance(2 * DAY).await;
        assert_eq!(
            (needing_a_person(world).await, &sale.case().await["refundedCents"]),
            (vec![json!("refunded")], &json!(20_000))
        );
    });
}

#[test]
fn a_403_spends_no_refresh_token_and_its_cause_is_kept() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.fail_calls(with(failing("GET", 403, 1), json!({ "cause": 3002 }))).await;
        world.calls().await;
        poll(&sale.buyer, &order).await;
        assert_eq!(count_calls(world, "/oauth/token").await, 0);
        assert!(text(&sale.case().await["trouble"]).contains("3002"));
    });
}

#[test]
fn a_revocation_takes_the_sellers_listings_off_sale_however_it_is_learnt() {
    World::run(async |world| {
        for by_webhook in [true, false] {
            let sale = Sale::offered(world).await;
            if by_webhook {
                let account =
                    sale.seller.get("/api/me/export").await.ok()["mercadoPagoAccount"].take();
                world
                    .sandbox
                    .post(&format!("/_sandbox/users/{account}/revoke"), json!({}))
                    .await
                    .ok();
            } else {
                world.fail_calls(failing("POST", 401, 1)).await;
                world.fail_calls(json!({ "method": "POST", "pathPrefix": "/oauth/token", "status": 400, "error": "unauthorized_client" })).await;
                sale.buyer.buy(&sale.listing).await.ok();
            }
            world.drain().await;
            assert_eq!(world.list("/api/market/listings?", "listings").await, [""; 0]);
            assert!(sale.seller.notices().await.contains(&json!("relinkNeeded")));
            assert_eq!(
                world.get(&crate::market::of_listing(&sale.listing, "")).await.ok()["sellerAvailable"],
                false
            );
        }
    });
}

#[test]
fn reconciliation_reads_fifty_payments_at_a_time() {
    World::run(async |world| {
        let from = world.app().now();
        world.advance(HOUR).await;
        let order = world.register().await.buy_product("diamonds-1000").await.ok();
        world.pay(&order).await;
        world.at_the_bank(&order, "repeat", json!({ "count": 149 })).await;
        let path =
            format!("/api/admin/reports/reconciliation?from={from}&to={}", world.app().now());
        let kinds = each(&world.admin().await.get(&path).await.ok()["differences"], "kind");
        assert_eq!(kinds, ["unknownPayment"; 149]);
        assert_eq!(count_calls(world, "/search").await, 3);
    });
}

#[test]
fn a_search_reaches_the_payments_past_the_largest_offset() {
    World::run(async |world| {
        let order = world.register().await.buy_product("diamonds-1000").await.ok();
        world.at_the_bank(&order, "repeat", json!({ "count": 10_100 })).await;
        let client = Client::new(
            Settings::parse(&world.sandbox_settings()).unwrap(),
            forja_https::Http::new().unwrap(),
        );
        let now = world.app().now();
        let found = client
            .created_between(
                &forja_sandbox::OPERATOR_TOKEN.into(),
                now.minus(Duration::from_hours(3)),
                now,
            )
            .await
            .unwrap();
        assert_eq!(
            BTreeSet::from_iter(found.into_iter().map(|payment| payment.pix.payment_id)).len(),
            10_101
        );
    });
}

#[test]
fn a_429_pauses_that_account_for_as_long_as_it_says() {
    World::run(async |world| {
        let ((slowed, first), (other, second)) =
            (Sale::ordered(world).await, Sale::ordered(world).await);
        world.fail_calls(with(failing("GET", 429, 1), json!({ "retryAfterSeconds": 300 }))).await;
        poll(&slowed.buyer, &first).await;
        for order in [&first, &second] {
            world.at_the_bank(order, "pay", json!({ "notifications": 0 })).await;
        }
        assert_eq!(
            [
                &poll(&slowed.buyer, &first).await["status"],
                &poll(&other.buyer, &second).await["status"]
            ],
            ["pending", "delivered"]
        );
        world.advance(301).await;
        slowed.ends("delivered", "buyer").await;
    });
}

#[test]
fn a_payment_id_may_be_text() {
    World::run(async |world| {
        const ID: &str = "PAY01JQ4S4KY8HWQ6NA5PXB65B3D3";
        assert_eq!(
            world.admin.get(&format!("/api/admin/orders?paymentId={ID}")).await.ok()["orders"],
            json!([])
        );
        world.queues.take_calls();
        let webhook = world.request(
            reqwest::Method::POST,
            &format!("/api/webhooks/mercadopago?type=payment&data.id={ID}"),
        );
        forja_tests::Answer::to(
            webhook.header("x-signature", webhook_signature(&ID.to_lowercase())),
        )
        .await
        .unwrap()
        .ok();
        assert!(world.queues.take_calls().iter().any(|call| call.request.to_string().contains(ID)));
    });
}

#[test]
fn a_passing_cause_is_tried_again_and_a_rejected_pix_says_why() {
    World::run(async |world| {
        for cause in [2004, 2007] {
            let sale = Sale::offered(world).await;
            world.fail_calls(with(failing("POST", 400, 1), json!({ "cause": cause }))).await;
            let order = poll(&sale.buyer, &sale.buyer.buy(&sale.listing).await.ok()).await;
            assert_eq!(order["status"], "pending");
            world.at_the_bank(&order, "reject", json!({})).await;
            assert!(
                text(&poll(&sale.buyer, &order).await["failureReason"])
                    .contains("rejected_high_risk")
            );
            sale.ends("failed", "active").await;
        }
    });
}

#[test]
fn a_refused_fee_is_told_to_staff_and_not_to_the_seller() {
    World::run(async |world| {
        let sale = Sale::offered(world).await;
        world.fail_calls(with(failing("POST", 400, 1), json!({ "cause": 2059 }))).await;
        sale.buyer.buy(&sale.listing).await.ok();
        world.drain().await;
        assert_eq!(
            (sale.seller.notices().await, needing_a_person(world).await),
            (vec![], vec![json!("failed")])
        );
        sale.ends("failed", "active").await;
    });
}

#[test]
fn a_return_that_neither_seller_nor_staff_made_blocks_the_buyer() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.pay(&order).await;
        world.at_the_bank(&order, "reverse", json!({ "status": "fraud_return" })).await;
        sale.buyer.buy(&Sale::offered(world).await.listing).await.refused(403, "DISPUTE_OPEN");
    });
}

#[test]
fn without_webhooks_an_old_orders_chargeback_is_found_within_a_week() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        world.pay(&order).await;
        world.advance(40 * DAY).await;
        world
            .at_the_bank(&order, "reverse", json!({ "status": "charged_back", "notifications": 0 }))
            .await;
        world.advance(7 * DAY + 60).await;
        assert_eq!(sale.case().await["status"], "disputed");
    });
}

#[test]
fn the_seller_gets_an_alias_and_not_the_buyers_address() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        let payment = world.payment(&order).await.to_string();
        assert!(
            !payment.contains(&sale.buyer.email)
                && payment.contains(&format!("pedido-{}@", text(&order["orderId"]))),
            "{payment}"
        );
    });
}

#[test]
fn a_pix_whose_late_repeat_is_refused_is_found_by_its_reference() {
    World::run(async |world| {
        let sale = Sale::offered(world).await;
        world.fail_calls(with(failing("POST", 504, 1), json!({ "afterEffect": true }))).await;
        sale.buyer.buy(&sale.listing).await.ok();
        let page = world.sandbox.get("/").await.ok();
        let id =
            text(&page).split_once("/payments/").unwrap().1.split('/').next().unwrap().to_owned();
        world.at_the_bank(&json!({ "paymentId": id }), "pay", json!({ "notifications": 0 })).await;
        world.fail_calls(with(failing("POST", 400, 1), json!({ "cause": 23 }))).await;
        world.advance(HOLD).await;
        sale.ends("delivered", "buyer").await;
    });
}

//! Closing a month.

use std::collections::BTreeMap;

use forja_core::report::Month;
use forja_tests::{World, forja};
use serde_json::{Value, json};

use crate::{
    SWORD,
    cash_outs::{ask, handle},
    each, text,
};

/// Moves to `seconds` after the start of the next month in São Paulo, and returns that month.
async fn next_month(world: &World, seconds: i64) -> String {
    let month_of =
        |at: forja_core::time::Timestamp| at.date_in_sao_paulo().strftime("%Y-%m").to_string();
    let end = month_of(world.app().now()).parse::<Month>().unwrap().end();
    world.advance((end.seconds() - world.app().now().seconds() + seconds).max(0) as u64).await;
    month_of(end)
}

#[test]
fn a_months_report_equals_what_happened_to_the_centavo() {
    World::run(async |world| {
        // Five minutes before a month that is surely still ahead. In UTC it has begun already.
        next_month(world, 60).await;
        next_month(world, -300).await;
        let (admin, player) = (world.admin().await, world.register().await);
        let (seller, copies) = world
            .seller(json!({ "premiumDays": 90, "items": [{ "itemId": SWORD, "quantity": 2 }] }))
            .await;
        world.pay(&player.buy_product("credits-5000").await.ok()).await;
        let from_before = ask(&player, 700).await.ok();
        let month = next_month(world, 60).await;

        let mut prizes = 0;
        for _ in 0..12 {
            let round = player.post("/api/slots/25/spin", json!({ "betCents": 50 })).await.ok();
            prizes += (round["round_win"].as_f64().unwrap() * 100.0).round() as i64;
        }
        admin.grant(&player, json!({ "creditsCents": 333 })).await.ok();
        handle(&admin, &from_before, "claim", json!({})).await.ok();
        handle(&admin, &from_before, "pay", json!({ "receiptId": "E1" })).await.ok();
        handle(&admin, &ask(&player, 200).await.ok(), "reject", json!({ "reason": "no" }))
            .await
            .ok();
        ask(&player, 150).await.ok();
        let (credits, mut sales) = (player.buy_product("credits-1000").await.ok(), Vec::new());
        world.pay(&credits).await;
        for (copy, price) in copies.iter().zip([1999, 1000]) {
            sales.push(player.buy(&seller.offer(copy, price).await.ok()).await.ok());
            world.pay(sales.last().unwrap()).await;
        }
        world.at_the_bank(&credits, "reverse", json!({ "amountCents": 250 })).await;
        world.at_the_bank(&sales[1], "reverse", json!({ "amountCents": 500 })).await;
        let in_wallet = player.wallet("creditsCents").await as i64;
        next_month(world, 60).await;
        let admin = world.admin().await;
        admin.grant(&player, json!({ "creditsCents": 9999 })).await.ok();

        // The demo player has R$100.00.
        let expected = [
            ("storeSales", 1000),
            ("storeRefunds", 250),
            ("marketSales", 2999),
            ("marketRefunds", 500),
            ("fees", 119 + 60),
            ("feesRefunded", 30),
            ("undeliveredRefunds", 0),
            ("creditsOwedAtOpen", 10_000 + 5000),
            ("creditsSold", 1000),
            ("creditsGranted", 333),
            ("slotPrizes", prizes),
            ("slotBets", 600),
            ("creditsTakenBack", 250),
            ("cashOutsPaid", 700),
            ("creditsOwedAtClose", 10_000 + in_wallet + 150),
            ("upgradeStakes", 0),
            ("upgradePrizes", 0),
        ];
        let of_seller = expected[2..6]
            .iter()
            .map(|(line, cents)| format!("{month},{line},{},{cents}\n", seller.id));
        let csv: String = ["month,line,seller_id,cents\n".to_owned()]
            .into_iter()
            .chain(expected.iter().map(|(line, cents)| format!("{month},{line},,{cents}\n")))
            .chain(of_seller)
            .collect();
        assert_eq!(
            admin.get(&format!("/api/admin/reports/monthly.csv?month={month}")).await.ok(),
            csv
        );
        assert!(
            forja(&["report", &month, "--data-dir", world.folder().to_str().unwrap()], &[])
                .1
                .starts_with(&csv)
        );
        assert_eq!(
            admin.get(&format!("/api/admin/reports/monthly?month={month}")).await.ok()["closed"],
            true
        );
        admin.get("/api/admin/reports/monthly?month=2027-13").await.refused(422, "INVALID_FIELD");
        assert_eq!(
            world.forja(&["reconcile", &month]).await,
            (0, "No difference among 3 orders in 2 accounts\n".to_owned())
        );
    });
}

#[test]
fn reconciliation_lists_a_planted_payment_and_news_that_never_came() {
    World::run(async |world| {
        let from = world.app().now();
        let quiet = json!({ "notifications": 0 });
        let buy = async || world.register().await.buy_product("diamonds-1000").await.ok();
        let (unheard, refunded, _unpaid) = (buy().await, buy().await, buy().await);
        world.at_the_bank(&unheard, "pay", quiet.clone()).await;
        world.pay(&refunded).await;
        world
            .at_the_bank(&refunded, "reverse", json!({ "amountCents": 100, "notifications": 0 }))
            .await;

        let operator = world.sandbox.with_token(forja_sandbox::OPERATOR_TOKEN);
        let pix = json!({ "transaction_amount": 12.34, "payment_method_id": "pix", "payer": { "email": "someone@example.com" } });
        let request = operator
            .request(reqwest::Method::POST, "/v1/payments")
            .header("x-idempotency-key", "planted")
            .json(&pix);
        let planted = json!({ "paymentId": forja_tests::Answer::to(request).await.unwrap().ok()["id"].to_string() });
        world.at_the_bank(&planted, "pay", quiet).await;

        let path = format!("/api/admin/reports/reconciliation?from={from}&to=2099-01-01T00:00:00Z");
        let differences = world.admin.get(&path).await.ok()["differences"].clone();
        let found: BTreeMap<_, _> = differences
            .as_array()
            .unwrap()
            .iter()
            .map(|found| (text(&found["kind"]), (&found["paymentId"], &found["mercadoPagoCents"])))
            .collect();
        let cents: [Value; 3] = [490, 100, 1234].map(Into::into);
        let expected = [
            ("paidButNotDelivered", (&unheard["paymentId"], &cents[0])),
            ("refund", (&refunded["paymentId"], &cents[1])),
            ("unknownPayment", (&planted["paymentId"], &cents[2])),
        ];
        assert_eq!(found, expected.into());

        world
            .fail_calls(
                json!({ "method": "GET", "pathPrefix": "/v1/payments/search", "status": 500 }),
            )
            .await;
        assert_eq!(
            each(&world.admin.get(&path).await.ok()["differences"], "kind"),
            ["unreadableAccount"]
        );
    });
}

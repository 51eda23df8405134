//! Buyers who hold goods and never pay, and buyers who change their minds.

use forja_tests::{Answer, User, World};
use serde_json::{Value, json};

use crate::{
    HOUR,
    market::of_listing,
    sale::{HOLD, Sale},
    text,
    trading::{BUY_ORDERS, IRON, fill, ironmonger},
};

async fn cancel(player: &User, order: &Value) -> Answer {
    player.post(&format!("/api/orders/{}/cancel", text(&order["orderId"])), json!({})).await
}

#[test]
fn free_accounts_taking_turns_stop_neither_a_paying_buyer_nor_the_seller() {
    World::run(async |world| {
        let (to_buy, to_withdraw, regular) =
            (Sale::offered(world).await, Sale::offered(world).await, world.register().await);
        world.pay(&regular.buy_product("diamonds-1000").await.ok()).await;
        for _ in 0..3 {
            world.advance(HOLD).await;
            let squatter = world.register().await;
            for sale in [&to_buy, &to_withdraw] {
                squatter.buy(&sale.listing).await;
            }
        }
        world.again(&regular).await.buy(&to_buy.listing).await.ok();
        world
            .again(&to_withdraw.seller)
            .await
            .post(&of_listing(&to_withdraw.listing, "/cancel"), json!({}))
            .await
            .ok();
    });
}

#[test]
fn unpaid_fills_count_as_abandoned_orders() {
    World::run(async |world| {
        let (buyer, seller) = (world.register().await, ironmonger(world).await);
        let wanted = json!({ "itemId": IRON, "quantity": 100, "unitPriceCents": 10 });
        for _ in 0..3 {
            fill(&seller, &buyer.post(BUY_ORDERS, wanted.clone()).await.ok(), 100).await.ok();
        }
        world.advance(24 * HOUR + 1).await;
        assert_eq!(world.again(&seller).await.stack(IRON).await, 500);
        world.again(&buyer).await.post(BUY_ORDERS, wanted).await.refused(429, "ORDERS_ABANDONED");
    });
}

#[test]
fn a_seller_reads_their_own_sale_without_its_pix() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        let path = format!("/api/orders/{}", text(&order["orderId"]));
        let seen = sale.seller.get(&path).await.ok();
        assert_eq!([&seen["status"], &seen["qrCode"]], [&json!("pending"), &json!(null)]);
        world.register().await.get(&path).await.refused(404, "NOT_FOUND");
    });
}

#[test]
fn looking_at_the_store_blocks_no_purchase() {
    World::run(async |world| {
        let sale = Sale::offered(world).await;
        for product in ["diamonds-1000", "premium-30", "merchant-pass-30", "diamonds-5500"] {
            let order = sale.buyer.buy_product(product).await.ok();
            assert_eq!(sale.buyer.buy_product(product).await.ok()["orderId"], order["orderId"]);
        }
        world.advance(HOLD).await;
        world.again(&sale.buyer).await.buy(&sale.listing).await.ok();
    });
}

#[test]
fn a_buyer_cancels_an_unpaid_order_and_never_a_paid_one() {
    World::run(async |world| {
        let (sale, order) = Sale::ordered(world).await;
        cancel(&sale.seller, &order).await.refused(404, "NOT_FOUND");
        assert_eq!(cancel(&sale.buyer, &order).await.ok()["status"], "cancelled");
        sale.ends("cancelled", "active").await;

        let (sale, order) = Sale::ordered(world).await;
        world.at_the_bank(&order, "pay", json!({ "notifications": 0 })).await;
        assert_eq!(cancel(&sale.buyer, &order).await.ok()["status"], "delivered");
        sale.ends("delivered", "buyer").await;
    });
}

use forja_tests::{User, World, each};
use serde_json::json;

use super::{IRON, LISTINGS, act, holder, in_gold, iron};

async fn trade(world: &World, seller: &User, buyer: &User, price: u64) {
    let listing = seller.post(LISTINGS, in_gold(iron(2), price)).await.ok();
    act(buyer, "listings", &listing, "buy", json!({ "quantity": 2, "expectedPrice": price }))
        .await
        .ok();
    world.drain().await;
}

#[test]
fn a_pair_that_trades_far_from_the_market_is_shown_to_staff_and_moves_no_price() {
    World::run(async |world| {
        let traders =
            futures::future::join_all((0..8).map(async |_| holder(world, IRON, 20).await.0)).await;
        for (pair, price) in traders.chunks(2).zip([180, 220, 200]) {
            trade(world, &pair[0], &pair[1], price).await;
        }
        let [one, other] = [&traders[6], &traders[7]];
        for _ in 0..2 {
            trade(world, one, other, 5000).await;
            trade(world, other, one, 5000).await;
        }
        // Nor does a listing that nobody would buy, or an order that nobody would fill.
        one.post(LISTINGS, in_gold(iron(1), 9000)).await.ok();
        other
            .post(
                "/api/market/buy-orders",
                json!({ "itemId": IRON, "quantity": 1, "unitPriceGold": 2 }),
            )
            .await
            .ok();
        world.drain().await;

        let hints = world.get(&format!("/api/market/hints/{IRON}?currency=gold")).await.ok();
        assert_eq!(
            [&hints["lastSale"]["price"], &hints["cheapestListing"], &hints["bestBuyOrder"]],
            [200, 9000, 2]
        );
        // The pair has one vote among four, and the median is the upper of the middle two.
        assert_eq!(
            [&hints["marketPrice"], &hints["suggestedPrice"], &hints["farBelow"]],
            [110, 110, 55]
        );
        let history = world.get(&format!("/api/market/prices/{IRON}?currency=gold")).await.ok();
        assert!(
            !history.to_string().contains("2500") && history.to_string().contains("110"),
            "{history}"
        );

        let pairs =
            world.admin.get("/api/admin/market/suspicious-pairs").await.ok()["pairs"].take();
        assert_eq!(
            (each(&pairs, "count"), each(&pairs[0]["sales"], "marketPrice")),
            (vec![json!(4)], vec![json!(200); 4])
        );
        assert!(
            [one, other].iter().all(|player| pairs[0]["playerIds"]
                .as_array()
                .unwrap()
                .contains(&json!(player.id)))
        );
    });
}

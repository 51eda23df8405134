//! A buyer pays what they saw, for what they asked.

use forja_tests::World;
use futures::{future::join_all, join};
use serde_json::json;

use super::{
    IRON, LISTINGS, act, copies_of, copy, holder, in_gold, iron, pix_for, prices_found, reread,
    shopper,
};
use crate::{SWORD, races::winners, with};

#[test]
fn a_reprice_is_free_and_shows_at_once_and_a_stale_page_buys_nothing() {
    World::run(async |world| {
        let ((seller, copies), buyer) =
            (world.seller(crate::market::swords(1)).await, shopper(world).await);
        let listing = seller.offer(&copies[0], 500).await.ok();
        let reprice = async |by, cents: u64| {
            act(by, "listings", &listing, "reprice", json!({ "priceCents": cents })).await
        };
        reprice(&buyer, 100).await.refused(403, "NOT_YOUR_LISTING");
        reprice(&seller, 1).await.refused(422, "INVALID_FIELD");
        assert_eq!(reprice(&seller, 900).await.ok()["priceCents"], 900);
        assert_eq!(
            [
                prices_found(world, "sort=cheapest").await,
                prices_found(world, "maxPriceCents=800").await
            ],
            [vec![900], vec![]]
        );

        pix_for(&buyer, &listing, json!({ "expectedPriceCents": 500 }))
            .await
            .refused(409, "PRICE_CHANGED");
        buyer.buy(&listing).await.refused(409, "PRICE_CHANGED");
        let order = pix_for(&buyer, &listing, json!({ "expectedPriceCents": 900 })).await.ok();
        reprice(&seller, 2000).await.refused(409, "LISTING_HELD");
        world.pay(&order).await;
        reprice(&seller, 2000).await.refused(409, "LISTING_CLOSED");
        assert_eq!((&order["amountCents"], copies_of(&buyer).await), (&json!(900), copies));
    });
}

#[test]
fn of_a_reprice_and_a_purchase_at_once_only_one_happens() {
    World::run(async |world| {
        let ((seller, copies), buyer) = (holder(world, SWORD, 6).await, shopper(world).await);
        let mut paid = 0;
        for id in &copies[..4] {
            let listing = seller.post(LISTINGS, in_gold(copy(id), 100)).await.ok();
            let (repriced, bought) = join!(
                act(&seller, "listings", &listing, "reprice", json!({ "price": 5000 })),
                act(&buyer, "listings", &listing, "buy", json!({ "expectedPrice": 100 })),
            );
            if bought.status == 200 {
                repriced.refused(409, "LISTING_CLOSED");
                paid += 100;
            } else {
                bought.refused(409, "PRICE_CHANGED");
                repriced.ok();
            }
        }
        assert_eq!(
            (buyer.wallet("gold").await, buyer.bag().await.len() as u64),
            (10_000 - paid, paid / 100)
        );

        for id in &copies[4..] {
            let listing = seller.offer(id, 100).await.ok();
            let (order, repriced) = join!(
                pix_for(&buyer, &listing, json!({ "expectedPriceCents": 100 })),
                act(&seller, "listings", &listing, "reprice", json!({ "priceCents": 5000 })),
            );
            if order.status == 200 {
                repriced.refused(409, "LISTING_HELD");
                assert_eq!(order.body["amountCents"], 100);
            } else {
                order.refused(409, "PRICE_CHANGED");
                repriced.ok();
            }
        }
    });
}

#[test]
fn a_stack_sells_in_parts_for_just_what_was_asked_and_its_last_units_once() {
    World::run(async |world| {
        let (seller, _) = holder(world, IRON, 10).await;
        let buyers = [shopper(world).await, shopper(world).await];
        let listing = seller.post(LISTINGS, in_gold(iron(3), 1000)).await.ok();
        let buy = |buyer, quantity: u64, price: u64| {
            act(
                buyer,
                "listings",
                &listing,
                "buy",
                json!({ "quantity": quantity, "expectedPrice": price }),
            )
        };
        pix_for(&buyers[0], &listing, json!({})).await.refused(409, "WRONG_CURRENCY");
        buy(&seller, 1, 334).await.refused(422, "OWN_LISTING");
        buy(&buyers[0], 1, 333).await.refused(409, "PRICE_CHANGED");
        let left = buy(&buyers[0], 1, 334).await.ok()["listing"].take();
        assert_eq!([&left["quantity"], &left["price"]], [2, 666]);
        assert_eq!(
            [prices_found(world, "currency=gold").await, prices_found(world, "").await],
            [vec![666], vec![]]
        );
        buy(&buyers[1], 3, 1000).await.refused(409, "PRICE_CHANGED");

        let answers = join_all(buyers.iter().map(|buyer| buy(buyer, 2, 666))).await;
        assert_eq!(winners(&answers, 409, "LISTING_CLOSED").len(), 1);
        assert_eq!(buyers[0].stack(IRON).await + buyers[1].stack(IRON).await, 3);
        assert_eq!(buyers[0].wallet("gold").await + buyers[1].wallet("gold").await, 19_000);
        // The tax is 5% of the whole, however it was bought.

        assert_eq!(seller.wallet("gold").await, 10_950);
        world.drain().await;
        assert_eq!(seller.notices().await, ["listingSold"; 2]);
    });
}

#[test]
fn a_part_paid_by_pix_holds_the_listing_and_leaves_the_rest_on_sale() {
    World::run(async |world| {
        let (seller, _) = holder(world, IRON, 10).await;
        let buyers = [shopper(world).await, shopper(world).await];
        let listing =
            seller.post(LISTINGS, with(iron(10), json!({ "priceCents": 500 }))).await.ok();
        let part =
            |quantity: u64| json!({ "quantity": quantity, "expectedPriceCents": 50 * quantity });
        for under_the_least_price in [1, 9] {
            pix_for(&buyers[0], &listing, part(under_the_least_price))
                .await
                .refused(422, "INVALID_FIELD");
        }
        let order = pix_for(&buyers[0], &listing, part(4)).await.ok();
        assert_eq!(pix_for(&buyers[0], &listing, part(4)).await.ok()["orderId"], order["orderId"]);
        pix_for(&buyers[0], &listing, part(5)).await.refused(409, "LISTING_HELD");
        pix_for(&buyers[1], &listing, part(4)).await.refused(409, "LISTING_HELD");
        world.pay(&order).await;
        let left = reread(world, "listings", &listing).await;
        assert_eq!(
            [&left["status"], &left["quantity"], &left["priceCents"]],
            [&json!("active"), &json!(6), &json!(300)]
        );
        assert_eq!(
            (buyers[0].stack(IRON).await, prices_found(world, "sort=cheapest").await),
            (4, vec![json!(300)])
        );

        // A page from before still shows ten for 500.
        for cents in [500, 300] {
            act(&seller, "listings", &listing, "reprice", json!({ "priceCents": cents }))
                .await
                .ok();
            pix_for(&buyers[1], &listing, json!({ "expectedPriceCents": 500 }))
                .await
                .refused(409, "PRICE_CHANGED");
        }

        let answers = join_all(buyers.iter().map(|buyer| pix_for(buyer, &listing, part(6)))).await;
        let won = winners(&answers, 409, "LISTING_HELD");
        assert_eq!(won.len(), 1);
        world.pay(&won[0].body).await;
        assert_eq!(buyers[0].stack(IRON).await + buyers[1].stack(IRON).await, 10);
        assert_eq!(reread(world, "listings", &listing).await["status"], "sold");
    });
}

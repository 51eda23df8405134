//! Batches, currencies, buy orders for copies, and who is told of a new listing.

use forja_tests::{World, each};
use serde_json::json;

use super::{LISTINGS, act, copies_of, copy, holder, in_gold, prices_found, shopper, trader};
use crate::{
    BLADE, HOUR, SWORD,
    exchanges::{paying, terms},
    market::swords,
    with,
};

#[test]
fn a_batch_is_listed_whole_or_not_at_all() {
    World::run(async |world| {
        let batch =
            |ids: &[serde_json::Value]| json!({ "inventoryItemIds": ids, "priceCents": 300 });
        let (free, few) = world.seller(swords(3)).await;
        let before = free.state().await;
        free.post("/api/market/listing-batches", batch(&few)).await.refused(409, "NO_LISTING_SLOT");
        assert_eq!(free.state().await, before);
        free.post("/api/market/listing-batches", batch(&few[..2])).await.ok();
        assert_eq!(free.wallet("diamonds").await, 50);

        let (seller, copies) = holder(world, SWORD, 15).await;
        let once = seller.with_key("one-batch-twice");
        let listed = once.post("/api/market/listing-batches", batch(&copies)).await.ok();
        assert_eq!(once.post("/api/market/listing-batches", batch(&copies)).await.ok(), listed);
        assert_eq!(
            Vec::from_iter(each(&listed["listings"], "item").iter().map(|item| item["id"].clone())),
            copies
        );
        assert_eq!(prices_found(world, "").await, [300; 17]);
    });
}

#[test]
fn a_studios_currency_is_traded_unless_money_buys_it_or_the_studio_says_not() {
    World::run(async |world| {
        for (id, more) in [
            ("ore", json!({})),
            ("gems", json!({ "purchasable": true })),
            ("honour", json!({ "tradable": false })),
            ("tokens", json!({})),
        ] {
            world
                .admin
                .put(
                    &format!("/api/admin/content/currencies/{id}"),
                    with(json!({ "name": id }), more),
                )
                .await
                .ok();
        }
        let shop = terms(paying("diamonds", 1), &[paying("tokens", 1)]);
        world.admin.put("/api/admin/content/exchanges/tokens", shop).await.ok();
        // Neither has linked Mercado Pago.
        let (seller, copies) = world.player_with(SWORD, 1).await;
        let buyer = world.register().await;
        world.admin.grant(&seller, json!({ "diamonds": 50 })).await.ok();
        world
            .admin
            .transact("admin", &buyer, json!({ "give": { "currencies": { "ore": 100 } } }))
            .await
            .ok();
        let list = async |currency: &str| {
            seller
                .post(
                    LISTINGS,
                    with(copy(&copies[0]), json!({ "currency": currency, "price": 100 })),
                )
                .await
        };
        for currency in ["gems", "honour", "tokens", "diamonds", "credits"] {
            list(currency).await.refused(422, "CURRENCY_NOT_TRADABLE");
        }
        let listing = list("ore").await.ok();
        assert_eq!(
            [prices_found(world, "currency=ore").await, prices_found(world, "currency=gold").await],
            [vec![100], vec![]]
        );
        act(&buyer, "listings", &listing, "buy", json!({ "expectedPrice": 100 })).await.ok();
        assert_eq!(
            (
                [seller.own_currency("ore").await, buyer.own_currency("ore").await],
                copies_of(&buyer).await
            ),
            ([95, 0], copies)
        );
    });
}

#[test]
fn a_buy_order_for_equipment_takes_that_item_at_its_quality_or_better() {
    World::run(async |world| {
        let gift = json!([{ "itemId": SWORD }, { "itemId": BLADE, "qualityIndex": 20 }, { "itemId": SWORD, "qualityIndex": 20, "quantity": 3 }]);
        let ((seller, copies), buyer) = (trader(world, gift).await, shopper(world).await);
        let wanted = json!({ "itemId": SWORD, "quantity": 1, "minQuality": "uncommon" });
        let for_gold = buyer
            .post("/api/market/buy-orders", with(wanted.clone(), json!({ "unitPriceGold": 1000 })))
            .await
            .ok();
        let for_reais = buyer
            .post("/api/market/buy-orders", with(wanted, json!({ "unitPriceCents": 500 })))
            .await
            .ok();
        let fill =
            |order, index: usize| act(&seller, "buy-orders", order, "fill", copy(&copies[index]));
        for wrong in [0, 1] {
            fill(&for_gold, wrong).await.refused(422, "WRONG_KIND_OF_ITEM");
        }

        seller.offer(&copies[0], 100).await.ok();
        let listing = seller.offer(&copies[4], 501).await.ok();
        world.drain().await;
        assert_eq!(buyer.notices().await, [""; 0]);
        act(&seller, "listings", &listing, "reprice", json!({ "priceCents": 500 })).await.ok();
        world.drain().await;
        assert_eq!(buyer.notices().await, ["buyOrderMatched"]);

        fill(&for_gold, 2).await.ok();
        fill(&for_reais, 3).await.ok();
        let order = buyer.get("/api/orders?role=buyer").await.ok()["orders"][0]["orderId"].take();
        world.pay(&buyer.get(&format!("/api/orders/{}", crate::text(&order))).await.ok()).await;
        let got = copies_of(&buyer).await;
        assert!(got.len() == 2 && copies[2..4].iter().all(|id| got.contains(id)));
        assert_eq!([seller.wallet("gold").await, buyer.wallet("gold").await], [10_950, 9000]);
    });
}

#[test]
fn a_watcher_is_told_of_a_listing_at_or_under_their_price_until_they_stop() {
    World::run(async |world| {
        let ((seller, copies), watcher) = (holder(world, SWORD, 4).await, shopper(world).await);
        let watch = format!("/api/market/watches/{SWORD}");
        assert_eq!(
            each(
                &watcher.put(&watch, json!({ "priceCents": 300 })).await.ok()["watches"],
                "itemId"
            ),
            [SWORD]
        );
        seller.offer(&copies[0], 301).await.ok();
        seller.post(LISTINGS, in_gold(copy(&copies[1]), 100)).await.ok();
        let listing = seller.offer(&copies[2], 300).await.ok();
        world.drain().await;
        assert_eq!(watcher.delete(&watch).await.ok()["watches"], json!([]));
        seller.offer(&copies[3], 100).await.ok();
        world.drain().await;
        assert_eq!(watcher.notices().await, ["watchedItemListed"]);
        assert_eq!(
            watcher.get("/api/notifications").await.ok()["notifications"][0]["listingId"],
            listing["id"]
        );
    });
}

#[test]
fn a_seller_cannot_pester_watchers_a_minor_cannot_name_a_shop_and_staff_fill_no_order() {
    World::run(async |world| {
        let ((seller, copies), watcher) = (holder(world, SWORD, 5).await, shopper(world).await);
        watcher
            .put(&format!("/api/market/watches/{SWORD}"), json!({ "priceCents": 300 }))
            .await
            .ok();
        let minutes = jiff::Timestamp::now().as_second() as u64 % HOUR / 60;
        world.advance(if minutes > 55 { 300 } else { 1 }).await;
        for id in &copies {
            seller.offer(id, 100).await.ok();
            world.drain().await;
        }
        assert_eq!(watcher.notices().await, ["watchedItemListed"; 3]);

        let minor = world.register_born("2020-01-01").await;
        minor.put("/api/market/shop", json!({ "name": "Call me" })).await.refused(403, "UNDERAGE");

        let wanted = json!({ "itemId": SWORD, "quantity": 1, "unitPriceGold": 1000 });
        let (order, member) = (
            watcher.post("/api/market/buy-orders", wanted).await.ok(),
            world.staff("support").await,
        );
        let granted = world.admin.give(&member, SWORD, 1).await;
        act(&member, "buy-orders", &order, "fill", copy(&granted[0]))
            .await
            .refused(403, "STAFF_CANNOT_PLAY");
    });
}

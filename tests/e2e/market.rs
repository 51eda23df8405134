//! Listing, browsing and buying when nothing goes wrong.

use std::collections::BTreeSet;

use forja_market_store::sellers::seller_tokens;
use forja_tests::{Api, World};
use futures::future::join_all;
use serde_json::{Value, json};

use crate::{HOUR, SWORD, each, races::winners, text, with};

pub fn swords(quantity: usize) -> Value {
    json!({ "diamonds": 50 * quantity, "items": [{ "itemId": SWORD, "quantity": quantity }] })
}

pub fn of_listing(listing: &Value, action: &str) -> String {
    format!("/api/market/listings/{}{action}", text(&listing["id"]))
}

#[test]
fn a_sale_delivers_tells_both_sides_and_takes_the_fee_of_the_sellers_tier() {
    World::run(async |world| {
        for (premium, pass, fee, slots, cost) in
            [(0, 0, 10, 2, 50), (0, 30, 7, 15, 0), (30, 0, 6, 10, 0), (30, 30, 3, 15, 0)]
        {
            let (seller, copies) = world
                .seller(with(
                    swords(17),
                    json!({ "premiumDays": premium, "merchantPassDays": pass }),
                ))
                .await;
            let listing = seller.offer(&copies[0], 10_000).await.ok();
            assert_eq!(seller.get("/api/me").await.ok()["wallet"]["diamonds"], 850 - cost);
            let rest = join_all(copies[1..].iter().map(|copy| seller.offer(copy, 100))).await;
            assert_eq!(winners(&rest, 409, "NO_LISTING_SLOT").len(), slots - 1);

            let buyer = world.register().await;
            let order = buyer.buy(&listing).await.ok();
            assert_eq!(
                [&order["status"], &order["amountCents"], &order["feeCents"]],
                [&json!("pending"), &json!(10_000), &json!(100 * fee)]
            );
            assert!(
                text(&order["qrCode"]).contains("5406100.00")
                    && text(&order["qrCodeBase64"]).starts_with("iVBOR")
            );
            world.pay(&order).await;

            assert_eq!(each(&json!(buyer.bag().await), "id"), copies[..1]);
            assert_eq!(world.payment(&order).await["fee_details"][0]["amount"], fee);
            assert_eq!(world.get(&of_listing(&listing, "")).await.ok()["status"], "sold");
            let told = seller.get("/api/notifications").await.ok();
            assert_eq!(
                told["notifications"][0]["text"],
                format!("Espada de Ferro was sold for R$100.00, less a fee of R${fee}.00.")
            );
            assert_eq!(each(&told["notifications"], "kind"), ["itemSold", "granted"]);
            assert_eq!(
                (buyer.notices().await, &told["unreadCount"]),
                (vec![json!("purchaseDelivered")], &json!(2))
            );
            let [bought, sold] =
                [buyer.get("/api/ledger").await.ok(), seller.get("/api/ledger").await.ok()]
                    .map(|ledger| ledger["entries"][0].clone());
            assert_eq!(
                (&bought["transactionId"], &bought["movements"][0]["from"]),
                (&sold["transactionId"], &json!("escrow"))
            );

            let sales = seller.get("/api/orders?role=seller").await.ok()["orders"].clone();
            assert_eq!(
                (each(&sales, "status"), each(&sales, "qrCode")),
                (vec![json!("delivered")], vec![json!(null)])
            );

            seller.offer(&seller.bag().await[0]["id"], 100).await.ok();
        }
    });
}

#[test]
fn the_fee_is_rounded_down_and_fixed_when_the_order_opens() {
    World::run(async |world| {
        let (seller, copies) = world.seller(swords(1)).await;
        let listing = seller.offer(&copies[0], 199).await.ok();
        world.admin.grant(&seller, json!({ "premiumDays": 1 })).await.ok();
        let order = world.register().await.buy(&listing).await.ok();
        world.admin.grant(&seller, json!({ "merchantPassDays": 1 })).await.ok();
        world.pay(&order).await;
        assert_eq!(
            (&order["feeCents"], &world.payment(&order).await["fee_details"][0]["amount"]),
            (&json!(11), &json!(0.11))
        );
    });
}

#[test]
fn a_refused_listing_or_purchase_changes_nothing() {
    World::run(async |world| {
        world
            .put_items(json!([{ "id": "box", "name": "Box", "kind": "lootBox", "valueCents": 5 }]))
            .await;
        let gift = json!({ "diamonds": 99, "items": [{ "itemId": SWORD, "quantity": 3 }, { "itemId": "box" }, { "itemId": "rubi", "quantity": 5 }] });
        let (seller, copies) = world.seller(gift).await;
        let listing = seller.offer(&copies[0], 10_000_000).await.ok();
        seller.post("/api/inventory/lock", json!({ "inventoryItemIds": [copies[2]] })).await.ok();
        let before = seller.state().await;
        let copy = |index: usize, price: Value| json!({ "inventoryItemId": copies[index], "priceCents": price });
        let stack = |item: &str, quantity: i64| json!({ "itemId": item, "quantity": quantity, "priceCents": 100 });
        for (body, status, code) in [
            (copy(1, json!(99)), 422, "INVALID_FIELD"),
            (copy(1, json!(10_000_001)), 422, "INVALID_FIELD"),
            (copy(1, json!(100.5)), 422, "INVALID_FIELD"),
            (copy(1, json!(100)), 409, "INSUFFICIENT_FUNDS"),
            (copy(0, json!(100)), 409, "ITEM_NOT_OWNED"),
            (copy(2, json!(100)), 409, "ITEM_LOCKED"),
            (stack("box", 1), 422, "WRONG_KIND_OF_ITEM"),
            (stack("rubi", 6), 409, "ITEM_NOT_OWNED"),
            (stack("rubi", 0), 422, "INVALID_FIELD"),
        ] {
            seller.post("/api/market/listings", body).await.refused(status, code);
        }
        seller.buy(&listing).await.refused(422, "OWN_LISTING");
        seller.buy(&json!({ "id": "0".repeat(32) })).await.refused(404, "NOT_FOUND");
        seller.buy_product("nothing").await.refused(404, "NOT_FOUND");
        let (other, others) = world.player_with(SWORD, 1).await;
        other
            .post(&of_listing(&listing, "/cancel"), json!({}))
            .await
            .refused(403, "NOT_YOUR_LISTING");
        other.offer(&others[0], 100).await.refused(409, "NOT_LINKED");
        world
            .register_born("2020-01-01")
            .await
            .post("/api/mercadopago/connect", json!({}))
            .await
            .refused(403, "UNDERAGE");
        assert_eq!(seller.state().await, before);
    });
}

#[test]
fn listings_expire_after_48_hours_or_7_days_and_the_goods_return() {
    World::run(async |world| {
        let mut sellers = Vec::new();
        for premium_days in [0, 30] {
            let (seller, copies) =
                world.seller(with(swords(1), json!({ "premiumDays": premium_days }))).await;
            seller.offer(&copies[0], 100).await.ok();
            sellers.push(seller);
        }
        for (seconds, in_bags) in
            [(48 * HOUR - 60, [0, 0]), (60, [1, 0]), (120 * HOUR - 60, [1, 0]), (60, [1, 1])]
        {
            world.advance(seconds).await;
            assert_eq!(
                [
                    world.again(&sellers[0]).await.bag().await.len(),
                    world.again(&sellers[1]).await.bag().await.len()
                ],
                in_bags
            );
            assert_eq!(
                world.list("/api/market/listings?", "listings").await.len(),
                2 - in_bags[0] - in_bags[1]
            );
        }
        let seller = world.again(&sellers[0]).await;
        assert_eq!(seller.notices().await, ["listingExpired"]);
        assert_eq!(
            each(&seller.get("/api/market/my-listings").await.ok()["listings"], "status"),
            ["expired"]
        );
        assert_eq!(
            seller.get("/api/market/my-listings?inEscrow=true").await.ok()["listings"],
            json!([])
        );
    });
}

#[test]
fn cancelled_goods_are_refused_at_9_59_and_recovered_once_at_10_00() {
    World::run(async |world| {
        let (seller, copies) = world.seller(swords(1)).await;
        let (listing, buyer) = (seller.offer(&copies[0], 100).await.ok(), world.register().await);
        let act = async |action: &str| seller.post(&of_listing(&listing, action), json!({})).await;
        act("/recover").await.refused(409, "LISTING_CLOSED");
        let at: forja_core::time::Timestamp =
            serde_json::from_value(act("/cancel").await.ok()["recoverableAt"].clone()).unwrap();
        buyer.buy(&listing).await.refused(409, "LISTING_CLOSED");

        // The clock also runs by itself, so the answer is judged by the time just after it.
        world.advance(599).await;
        let early = act("/recover").await;
        if world.app().now() < at {
            early.refused(409, "TOO_EARLY");
            world.advance(1).await;
            assert_eq!(
                winners(&join_all((0..8).map(|_| act("/recover"))).await, 409, "LISTING_CLOSED")
                    .len(),
                1
            );
        }
        assert_eq!(each(&json!(seller.bag().await), "id"), copies);
    });
}

#[test]
fn browsing_filters_and_sorts_without_reading_more_than_it_shows() {
    World::run(async |world| {
        let goods = [
            (SWORD, 0, 500),
            (SWORD, 13, 300),
            ("cota-malha", 10, 900),
            ("anel-runico", 10, 100),
            ("cajado-carvalho", 0, 700),
        ];
        let mut sellers = Vec::new();
        for (item, index, price) in goods {
            let (seller, copies) = world
                .seller(
                    json!({ "diamonds": 50, "items": [{ "itemId": item, "qualityIndex": index }] }),
                )
                .await;
            seller.offer(&copies[0], price).await.ok();
            sellers.push(seller);
        }
        sellers[3].put("/api/market/shop", json!({ "name": "<img src=x> Bazar" })).await.ok();
        world.drain().await;

        for (query, prices) in [
            ("", vec![700, 100, 900, 300, 500]),
            ("sort=oldest", vec![500, 300, 900, 100, 700]),
            ("sort=price", vec![100, 300, 500, 700, 900]),
            ("sort=dearest&vocation=warrior", vec![900, 500, 300]),
            ("sort=cheapest&quality=uncommon", vec![100, 300, 900]),
            ("quality=uncommon&vocation=warrior&type=mainHand", vec![300]),
            ("type=mainHand&vocation=mage", vec![700]),
            ("q=RUNIC", vec![100]),
            ("q=espada&quality=common", vec![500]),
            ("quality=rainbow", vec![]),
        ] {
            let found =
                world.list(&format!("/api/market/listings?limit=2&{query}"), "listings").await;
            assert_eq!(each(&json!(found), "priceCents"), prices, "{query}");
            world.proxy.take_calls();
            world.get(&format!("/api/market/listings?limit=8&{query}")).await.ok();
            let rows: usize = world.proxy.take_calls().iter().map(|call| call.rows_read).sum();
            assert!(query.starts_with("q=") || rows <= 2 * prices.len(), "{query} read {rows}");
        }
        let shop =
            world.get(&format!("/api/market/listings?sellerId={}", sellers[3].id)).await.ok();
        assert_eq!(each(&shop["listings"], "shopName"), ["<img src=x> Bazar"]);
        for cursor in ["IiI", "In5-fiI"] {
            world.get(&format!("/api/market/listings?sort=oldest&cursor={cursor}")).await.ok();
            world.get(&format!("/api/market/listings?cursor={cursor}")).await.ok();
        }
    });
}

#[test]
fn stacks_sell_and_make_price_history_that_a_replay_does_not_double() {
    World::run(async |world| {
        let (seller, _) = world.seller(json!({ "premiumDays": 30, "items": [{ "itemId": "barra-ferro", "quantity": 600 }] })).await;
        let buyer = world.register().await;
        for (quantity, price, hours_after) in [(100, 3000, 30), (100, 1000, 0), (400, 8000, 0)] {
            let offer =
                json!({ "itemId": "barra-ferro", "quantity": quantity, "priceCents": price });
            let listing = world.again(&seller).await.post("/api/market/listings", offer).await.ok();
            world.pay(&world.again(&buyer).await.buy(&listing).await.ok()).await;
            world.advance(hours_after * HOUR).await;
        }
        let replay = json!({ "reason": "a drill", "from": "2000-01-01T00:00:00Z", "to": "9000-01-01T00:00:00Z" });
        assert_eq!(
            world.admin().await.post("/api/admin/queues/replay", replay).await.ok()["messages"],
            8
        );
        world.drain().await;

        let overall = async |range: &str| {
            let history =
                world.get(&format!("/api/market/prices/barra-ferro?range={range}")).await.ok();
            ["averageCents", "lowCents", "highCents", "volume"]
                .map(|field| history["overall"][field].as_u64().unwrap())
        };
        assert_eq!(
            [overall("24h").await, overall("7d").await],
            [[18, 10, 20, 500], [20, 10, 30, 600]]
        );
        let buyer = world.again(&buyer).await;
        assert_eq!(
            (
                &buyer.get("/api/inventory").await.ok()["pouch"][0]["quantity"],
                buyer.notices().await.len()
            ),
            (&json!(600), 3)
        );
        assert_eq!(world.list("/api/market/listings?", "listings").await, [""; 0]);
    });
}

#[test]
fn a_buyer_has_three_unpaid_orders_and_waits_an_hour_after_abandoning_them() {
    World::run(async |world| {
        let (seller, copies) = world.seller(with(swords(6), json!({ "premiumDays": 1 }))).await;
        let listings =
            join_all(copies.iter().map(async |copy| seller.offer(copy, 100).await.ok())).await;
        let buyer = world.register().await;
        let answers = join_all(listings.iter().map(|listing| buyer.buy(listing))).await;
        assert_eq!(winners(&answers, 409, "TOO_MANY_ORDERS").len(), 3);
        world.advance(15 * 60).await;
        let answer = world.again(&buyer).await.buy(&listings[0]).await;
        answer.refused(429, "ORDERS_ABANDONED");
        let wait: u64 = answer.headers["retry-after"].to_str().unwrap().parse().unwrap();
        assert!((3500..=3600).contains(&wait));
        world.advance(wait).await;
        world.again(&buyer).await.buy(&listings[0]).await.ok();
    });
}

#[test]
fn the_store_delivers_each_product_and_a_key_opens_one_order() {
    World::run(async |world| {
        let buyer = world.register().await;
        let products = world.get("/api/store/products").await.ok()["products"].clone();
        assert_eq!(
            (&products[0]["id"], &products[0]["priceCents"]),
            (&json!("diamonds-1000"), &json!(490))
        );
        for product in ["diamonds-1000", "premium-30", "merchant-pass-30", "credits-1000"] {
            let keyed = buyer.with_key(product);
            let buy = || keyed.post("/api/payments/pix", json!({ "productId": product }));
            let orders: Vec<_> = join_all((0..4).map(|_| buy()))
                .await
                .into_iter()
                .map(|answer| answer.ok())
                .collect();
            assert_eq!(
                orders.iter().map(|order| text(&order["paymentId"])).collect::<BTreeSet<_>>().len(),
                1
            );
            world.pay(&orders[0]).await;
            assert_eq!(buy().await.ok()["status"], "delivered");
        }
        let me = buyer.get("/api/me").await.ok();
        assert_eq!(
            me["wallet"],
            json!({ "gold": 0, "diamonds": 1000, "creditsCents": 1000, "currencies": {} })
        );
        assert!(me["premiumUntil"].is_string() && me["merchantPassUntil"].is_string());
        assert_eq!(buyer.list("/api/orders?limit=3", "orders").await.len(), 4);

        buyer.post("/api/me/pause", json!({ "hours": 1 })).await.ok();
        buyer.buy_product("credits-1000").await.refused(403, "PAUSED");
        world
            .register_born("2020-01-01")
            .await
            .buy_product("credits-1000")
            .await
            .refused(403, "UNDERAGE");
    });
}

#[test]
fn a_link_works_once_for_ten_minutes_and_its_tokens_are_sealed() {
    World::run(async |world| {
        let seller = world.register().await;
        let connect = async || {
            text(&seller.post("/api/mercadopago/connect", json!({})).await.ok()["authorizationUrl"])
                .to_owned()
        };
        let open = async |url: &str, choice: &str| {
            Api::at(format!("{url}&approve={choice}")).get("").await
        };
        let status = async || seller.get("/api/mercadopago/link").await.ok()["status"].clone();

        let late = connect().await;
        world.advance(10 * 60).await;
        assert_eq!(
            [open(&late, "1").await.status, open(&connect().await, "0").await.status],
            [400; 2]
        );
        let url = connect().await;
        let page = world
            .get(&format!("/api/mercadopago/callback?code=%3Cscript%3E&state={}.guess", seller.id))
            .await;
        assert!(page.status == 400 && !text(&page.body).contains("<script>"));
        assert_eq!(status().await, "unlinked");

        let page = open(&url, "1").await.ok();
        assert!(
            text(&page).contains("mwidle://mercadopago?result=linked")
                && text(&page).contains(&format!("href=\"{}\"", world.url))
        );
        assert_eq!((open(&url, "1").await.status, status().await), (400, json!("linked")));
        let account =
            seller.get("/api/me/export").await.ok()["mercadoPagoAccount"].as_u64().unwrap();
        let stored = seller_tokens(world.app(), account).await.unwrap().unwrap().value;
        assert!(!String::from_utf8_lossy(&stored.ciphertext).contains("APP_USR"));
    });
}

#[test]
fn unlinking_and_changing_account_wait_for_open_orders() {
    World::run(async |world| {
        let (seller, copies) = world.seller(swords(2)).await;
        let listings =
            [seller.offer(&copies[0], 100).await.ok(), seller.offer(&copies[1], 100).await.ok()];
        let buyer = world.register().await;
        let order = buyer.buy(&listings[0]).await.ok();
        seller.delete("/api/mercadopago/link").await.refused(409, "ORDERS_OPEN");
        assert_eq!(
            [seller.link("&user_id=7").await.status, seller.link("").await.status],
            [409, 200]
        );
        world.pay(&order).await;

        seller.delete("/api/mercadopago/link").await.ok();

        buyer.buy(&listings[1]).await.refused(409, "SELLER_UNAVAILABLE");
    });
}

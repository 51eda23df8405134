//! The market and cash-outs.

use forja_tests::{User, each};
use serde_json::{Value, json};

use super::Recorder;
use crate::{SWORD, text, with};

impl Recorder<'_> {
    pub async fn trade(&self, ana: &User, bia: &User, copies: &[Value]) {
        let (world, heroes) = (self.world, each(&ana.camp().await["heroes"], "id"));
        world.admin.grant(bia, json!({ "gold": 9000, "premiumDays": 1, "items": [{ "itemId": "rubi", "quantity": 9 }] })).await.ok();
        for seller in [ana, bia] {
            seller.link("").await.ok();
        }
        let list = async |goods: Value| {
            self.post(ana, "/api/market/listings", with(goods, json!({ "priceCents": 500 }))).await
        };
        for (copy, control, body) in
            [(0, "notify", json!({})), (1, "reverse", json!({ "amountCents": 100 }))]
        {
            let listing = list(json!({ "inventoryItemId": copies[copy] })).await;
            let order = self
                .post_moving(bia, "/api/payments/pix", json!({ "listingId": listing["id"] }))
                .await;
            world.pay(&order).await;
            world.at_the_bank(&order, control, body).await;
        }
        world
            .pay(
                &self
                    .post_moving(bia, "/api/payments/pix", json!({ "productId": "diamonds-1000" }))
                    .await,
            )
            .await;
        list(json!({ "heroId": heroes[1] })).await;
        let stack = list(json!({ "itemId": "barra-ferro", "quantity": 3 })).await;
        self.post(ana, &format!("/api/market/listings/{}/cancel", text(&stack["id"])), json!({}))
            .await;
        let rental = self
            .post(
                ana,
                "/api/market/rentals",
                json!({ "heroId": heroes[2], "priceGold": 100, "hours": 24 }),
            )
            .await;
        self.post(bia, &format!("/api/market/rentals/{}/rent", text(&rental["id"])), json!({}))
            .await;
        for price in ["unitPriceGold", "unitPriceCents"] {
            let order = self
                .post(
                    ana,
                    "/api/market/buy-orders",
                    json!({ "itemId": "rubi", "quantity": 5, price: 100 }),
                )
                .await;
            self.post(
                bia,
                &format!("/api/market/buy-orders/{}/fill", text(&order["id"])),
                json!({ "quantity": 2 }),
            )
            .await;
        }
        let cash_out = self
            .post_moving(ana, "/api/cash-outs", json!({ "amountCents": 500, "pixKey": ana.email }))
            .await;
        for (verb, body) in [("claim", json!({})), ("pay", json!({ "receiptId": "E1" }))] {
            self.post_moving(
                &world.admin,
                &format!("/api/admin/cash-outs/{}/{verb}", text(&cash_out["id"])),
                body,
            )
            .await;
        }
    }

    /// Returns an auction that is still open, with a bid in escrow.
    pub async fn haggle(&self) -> Value {
        let gift = |items| json!({ "gold": 9000, "merchantPassDays": 30, "items": items });
        let goods =
            json!([{ "itemId": SWORD, "quantity": 6 }, { "itemId": "rubi", "quantity": 9 }]);
        let (seller, copies) = self.world.seller(gift(goods)).await;
        let (buyer, _) = self.world.seller(gift(json!([]))).await;
        let act = async |by, kind: &str, thing: &Value, verb: &str, body| {
            let path = format!("/api/market/{kind}/{}/{verb}", text(&thing["id"]));
            self.post_moving(by, &path, body).await
        };
        let open = async |by, kind: &str, body| {
            self.post_moving(by, &format!("/api/market/{kind}"), body).await
        };

        self.send(
            &buyer,
            "PUT",
            &format!("/api/market/watches/{SWORD}"),
            json!({ "priceCents": 900 }),
        )
        .await;
        open(
            &seller,
            "listing-batches",
            json!({ "inventoryItemIds": copies[..2], "priceCents": 800 }),
        )
        .await;
        let rubies = json!({ "itemId": "rubi", "quantity": 9, "currency": "gold", "price": 900 });
        let rubies = open(&seller, "listings", rubies).await;
        act(&seller, "listings", &rubies, "reprice", json!({ "price": 450 })).await;
        act(&buyer, "listings", &rubies, "buy", json!({ "expectedPrice": 450, "quantity": 9 }))
            .await;
        let sword =
            open(&seller, "listings", json!({ "inventoryItemId": copies[2], "priceCents": 900 }))
                .await;
        let offer =
            open(&buyer, "offers", json!({ "listingId": sword["id"], "priceCents": 700 })).await;
        act(&seller, "offers", &offer, "decline", json!({})).await;
        open(&buyer, "offers", json!({ "listingId": sword["id"], "priceCents": 750 })).await;
        let order = self
            .post_moving(&buyer, "/api/payments/pix", json!({ "productId": "premium-30" }))
            .await;
        self.post_moving(
            &buyer,
            &format!("/api/orders/{}/cancel", text(&order["orderId"])),
            json!({}),
        )
        .await;

        let mut auction = Value::Null;
        for (copy, bid) in [(3, 2000), (4, 100)] {
            let terms = json!({ "inventoryItemId": copies[copy], "currency": "gold", "startingBid": 100, "buyout": 2000, "hours": 1 });
            auction = open(&seller, "auctions", terms).await;
            act(&buyer, "auctions", &auction, "bids", json!({ "amount": bid })).await;
        }
        self.world.drain().await;
        for by in [&seller, &buyer] {
            for route in ["offers", "watches", "my-listings", "auctions/mine"] {
                self.get(by, &format!("/api/market/{route}")).await;
            }
            // An auction also shows the time at which it was read.
            self.trim_last_reply(|reply| {
                for auction in reply["auctions"].as_array_mut().unwrap() {
                    auction.as_object_mut().unwrap().remove("at");
                }
            });
        }
        auction
    }
}

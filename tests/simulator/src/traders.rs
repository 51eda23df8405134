//! What traders do: reprice, haggle, bid, and deal in a currency. Each looks at only a few things, so that they race.

use serde_json::{Value, json};

use crate::{
    accounts,
    client::{Client, Outcome, any_of, one_of, text},
    weather::wait,
    world::Deed,
};

const CURRENCIES: [&str; 3] = ["gold", "gold", "ore"];

/// Each with its weight.
pub const DEEDS: &[Deed] = &[
    (16, "reprice", |me| {
        Box::pin(async move {
            let mine = me.get("/api/market/my-listings?inEscrow=true").await?;
            let listing = any_of(&mine["listings"], |listing| listing["status"] != "cancelled")?;
            let price = if listing["currency"].is_null() {
                json!({ "priceCents": rand::random_range(100..5000) })
            } else {
                json!({ "price": rand::random_range(1..40) })
            };
            me.act_on("listings", &listing, "reprice", price).await
        })
    }),
    (22, "list for a currency", |me| {
        Box::pin(async move {
            let mut terms =
                json!({ "currency": one_of(&CURRENCIES), "price": rand::random_range(5..40) });
            if rand::random() {
                (terms["itemId"], terms["quantity"]) =
                    ("barra-ferro".into(), rand::random_range(1..5).into());
            } else {
                terms["inventoryItemId"] = me.copy(|_| true).await?["id"].take();
            }
            me.post("/api/market/listings", terms).await
        })
    }),
    (5, "list a batch", |me| {
        Box::pin(async move {
            let one = me.copy(|_| true).await?;
            let other = me.copy(|copy| copy["id"] != one["id"]).await?;
            me.post(
                "/api/market/listing-batches",
                json!({ "inventoryItemIds": [one["id"], other["id"]], "priceCents": 300 }),
            )
            .await
        })
    }),
    (35, "buy for a currency", |me| {
        Box::pin(async move {
            let listing = me.any_listing(&format!("currency={}", one_of(&CURRENCIES))).await?;
            let (quantity, price) = any_part(&listing);
            let bought = me
                .act_on(
                    "listings",
                    &listing,
                    "buy",
                    json!({ "quantity": quantity, "expectedPrice": price }),
                )
                .await?;
            me.check_paid(&bought["paid"], price);
            Ok(bought)
        })
    }),
    (18, "buy a part by Pix", |me| {
        Box::pin(async move {
            let listing =
                me.any_listing(&format!("itemId={}", one_of(&["rubi", "barra-ferro"]))).await?;
            let (quantity, price) = any_part(&listing);
            let order = me.buy(json!({ "listingId": listing["id"], "quantity": quantity, "expectedPriceCents": price })).await?;
            me.check_paid(&order["amountCents"], price);
            Ok(order)
        })
    }),
    (16, "have an offer accepted", |me| Box::pin(haggle(me, "sellerId", "accept"))),
    (5, "have an offer declined", |me| Box::pin(haggle(me, "sellerId", "decline"))),
    (5, "withdraw an offer", |me| Box::pin(haggle(me, "buyerId", "cancel"))),
    (6, "order equipment", |me| {
        me.simply("/api/market/buy-orders", json!({ "itemId": "espada-ferro", "quantity": 2, one_of(&["unitPriceGold", "unitPriceCents"]): 100 }))
    }),
    (12, "fill an order for equipment", |me| {
        Box::pin(async move {
            let order = any_of(
                &me.get("/api/market/buy-orders?itemId=espada-ferro&limit=3").await?["buyOrders"],
                |_| true,
            )?;
            let copy = me.copy(|copy| copy["itemId"] == order["itemId"]).await?;
            me.act_on("buy-orders", &order, "fill", json!({ "inventoryItemId": copy["id"] })).await
        })
    }),
    (3, "watch an item", |me| {
        Box::pin(me.write("PUT", "/api/market/watches/barra-ferro", json!({ "priceCents": 2000 })))
    }),
    (14, "open an auction", |me| {
        Box::pin(async move {
            let (copy, buyout) = (me.copy(|_| true).await?, one_of(&[None, Some(12), Some(40)]));
            let terms = json!({ "inventoryItemId": copy["id"], "currency": one_of(&CURRENCIES), "startingBid": 2, "hours": 1, "buyout": buyout });
            me.post("/api/market/auctions", terms).await
        })
    }),
    (60, "bid", |me| {
        Box::pin(async move {
            let auction =
                any_of(&me.get("/api/market/auctions?limit=2").await?["auctions"], |_| true)?;
            let amount = auction["minimumBid"].as_u64().unwrap() + one_of(&[0, 0, 1, 10]);
            me.act_on("auctions", &auction, "bids", json!({ "amount": amount })).await
        })
    }),
    (4, "leave an auction by a ban or an erasure", |me| {
        Box::pin(async move {
            let open = me.get("/api/market/auctions?limit=4").await?;
            let auction = any_of(&open["auctions"], |auction| auction["bids"] != 0)?;
            let party = text(&auction[one_of(&["sellerId", "highestBidderId"])]);
            if rand::random() {
                return accounts::erase(me.world.client(party.parse().unwrap())).await;
            }
            me.world
                .first_owner()
                .post(&format!("/api/admin/players/{party}/ban"), json!({ "reason": "a cheat" }))
                .await
        })
    }),
    (6, "cancel an auction", |me| {
        Box::pin(me.with_one(
            "/api/market/auctions/mine?limit=3",
            "auctions",
            "open",
            "auctions/{}/cancel",
        ))
    }),
];

/// Some of a listing's units, and what a page would show as their price.
fn any_part(listing: &Value) -> (u64, u64) {
    let [whole, price] = ["quantity", "price"].map(|field| listing[field].as_u64().unwrap());
    let quantity = rand::random_range(1..=whole);
    (quantity, (price * quantity).div_ceil(whole))
}

/// Makes an offer, which `party` answers once others have had time to hold the listing.
async fn haggle(me: Client<'_>, party: &str, verb: &str) -> Outcome {
    let listing = me.any_listing("").await?;
    let terms = json!({ "listingId": listing["id"], "priceCents": listing["price"].as_u64().unwrap() * 3 / 4 });
    let offer = me.post("/api/market/offers", terms).await?;
    wait(0..500).await;
    me.world
        .client(text(&offer[party]).parse().unwrap())
        .act_on("offers", &offer, verb, json!({}))
        .await
}

impl Client<'_> {
    async fn any_listing(self, filter: &str) -> Outcome {
        any_of(
            &self.get(&format!("/api/market/listings?limit=3&{filter}")).await?["listings"],
            |_| true,
        )
    }

    async fn act_on(self, kind: &str, thing: &Value, verb: &str, body: Value) -> Outcome {
        self.post(&format!("/api/market/{kind}/{}/{verb}", text(&thing["id"])), body).await
    }

    fn check_paid(self, paid: &Value, seen: u64) {
        if *paid != seen {
            self.world
                .network
                .report(format!("{} saw a price of {seen}, and was asked for {paid}", self.id));
        }
    }
}

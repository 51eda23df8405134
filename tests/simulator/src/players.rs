//! What players do. They choose from what the API shows them, which may be out of date by the time
//! that they act.

use axum::{body::Body, http::Request};
use forja_core::item::Vocation;
use serde_json::{Value, json};

use crate::{
    accounts,
    client::{Client, Outcome, any_of, one_of, text},
    staff::{EQUIPMENT, SMALL_POOL_BET},
    world::Deed,
};

const TRADED: [&str; 2] = ["rubi", "barra-ferro"];

/// Each with its weight.
pub const DEEDS: &[Deed] = &[
    (90, "upgrade", |me| {
        Box::pin(async move {
            let copy = me
                .copy(|copy| copy["locked"] == false && copy["valueCents"].as_u64() < Some(9000))
                .await?;
            let targets = [
                (400, "lamina-capitao"),
                (900, "arco-lua-nova"),
                (2500, "coroa-lich"),
                (9000, "asas-dragao"),
            ];
            let (_, target) = targets
                .into_iter()
                .find(|(cents, _)| copy["valueCents"].as_u64() < Some(*cents))
                .unwrap();
            me.post("/api/upgrades", json!({ "inventoryItemId": copy["id"], "toItemId": target }))
                .await
        })
    }),
    (120, "spin", |me| {
        me.simply("/api/slots/25/spin", json!({ "betCents": one_of(&[20, 100, SMALL_POOL_BET]) }))
    }),
    (40, "fuse", |me| {
        Box::pin(async move {
            let found = me.get("/api/crafting/fusion/candidates").await?;
            let (set, stone) =
                (any_of(&found["sets"], |_| true)?, found["godStones"] != 0 && rand::random());
            me.post("/api/crafting/fusion", json!({ "inventoryItemIds": [set["items"][0]["id"], set["items"][1]["id"]], "useGodStone": stone })).await
        })
    }),
    (25, "synthesise", |me| {
        me.simply("/api/crafting/synthesis", json!({ "autoQuality": "common" }))
    }),
    (25, "break down", |me| Box::pin(me.with_a_copy("/api/crafting/alchemy"))),
    (25, "set a gem", |me| {
        Box::pin(async move {
            let copy = me.copy(|copy| copy["gems"] == json!([])).await?;
            me.post(
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copy["id"], "gemItemId": "rubi" }),
            )
            .await
        })
    }),
    (20, "remove a gem", |me| {
        Box::pin(async move {
            let copy = me.copy(|copy| copy["gems"] != json!([])).await?;
            me.post("/api/crafting/gems/remove", json!({ "inventoryItemId": copy["id"], "socket": 0, "recover": rand::random::<bool>() })).await
        })
    }),
    (5, "buy a Promotion", |me| me.simply("/api/crafting/promotion", json!({}))),
    (8, "lock", |me| Box::pin(me.with_a_copy("/api/inventory/lock"))),
    (12, "unlock", |me| {
        Box::pin(async move {
            me.post("/api/inventory/unlock", json!({ "inventoryItemIds": [me.copy(|copy| copy["locked"] == true).await?["id"]] })).await
        })
    }),
    (20, "move", |me| {
        Box::pin(async move {
            me.post("/api/inventory/move", json!({ "inventoryItemIds": [me.copy(|_| true).await?["id"]], "to": one_of(&["bag", "stash"]) })).await
        })
    }),
    (5, "deposit all", |me| me.simply("/api/inventory/deposit-all", json!({}))),
    (10, "take all", |me| me.simply("/api/inventory/take-all", json!({}))),
    (4, "buy a tab", |me| me.simply("/api/inventory/stash/tabs", json!({}))),
    (25, "claim mail", |me| me.simply("/api/inventory/mailbox/claim", json!({}))),
    (20, "start a hunt", |me| {
        me.simply(
            "/api/hunt/start",
            json!({ "stageId": one_of(&["floresta", "floresta", "pantano"]) }),
        )
    }),
    (4, "stop a hunt", |me| me.simply("/api/hunt/stop", json!({}))),
    (45, "claim a hunt", |me| me.simply("/api/hunt/claim", json!({}))),
    (30, "open boxes", |me| {
        me.simply(
            "/api/loot-boxes/open",
            json!({ "itemId": "bau-madeira", "count": rand::random_range(1..4) }),
        )
    }),
    (15, "recruit", |me| {
        me.simply("/api/heroes", json!({ "vocation": one_of(Vocation::BUILT_IN) }))
    }),
    (25, "equip", |me| {
        Box::pin(async move {
            let (hero, copy) = (
                me.hero(|_| true).await?,
                me.copy(|copy| EQUIPMENT.contains(&text(&copy["itemId"]))).await?,
            );
            me.post(
                &format!("/api/heroes/{}/equip", text(&hero["id"])),
                json!({ "inventoryItemId": copy["id"] }),
            )
            .await
        })
    }),
    (10, "unequip", |me| {
        Box::pin(async move {
            let hero = me.hero(|hero| hero["gear"] != json!({})).await?;
            let slot = hero["gear"].as_object().unwrap().keys().next();
            me.post(&format!("/api/heroes/{}/unequip", text(&hero["id"])), json!({ "slot": slot }))
                .await
        })
    }),
    (10, "learn a skill", |me| {
        Box::pin(async move {
            let hero = me.hero(|hero| hero["skillPoints"] != 0).await?;
            me.post(
                &format!("/api/heroes/{}/skills", text(&hero["id"])),
                json!({ "skillId": one_of(&["treino", "vigor"]) }),
            )
            .await
        })
    }),
    (6, "reset skills", |me| {
        Box::pin(async move {
            let hero = me.hero(|hero| hero["skills"] != json!({})).await?;
            me.post(&format!("/api/heroes/{}/skills/reset", text(&hero["id"])), json!({})).await
        })
    }),
    (6, "choose a party", |me| {
        Box::pin(async move {
            me.write(
                "PUT",
                "/api/camp/party",
                json!({ "heroIds": [me.hero(|_| true).await?["id"]] }),
            )
            .await
        })
    }),
    (5, "buy a rune", |me| {
        me.simply(
            "/api/camp/runes",
            json!({ "runeId": one_of(&["furia", "saber", "isencao", "banca"]) }),
        )
    }),
    (4, "buy a pet", |me| {
        me.simply("/api/camp/pets", json!({ "petId": one_of(&["lobinho", "tartaruga"]) }))
    }),
    (3, "buy a pet slot", |me| me.simply("/api/camp/pet-slots", json!({}))),
    (8, "watch an ad", |me| Box::pin(watch_an_ad(me))),
    (8, "watch an ad on the web", |me| me.simply("/api/ads/web", json!({}))),
    (40, "list a copy", |me| {
        Box::pin(async move {
            me.list(json!({ "inventoryItemId": me.copy(|_| true).await?["id"] })).await
        })
    }),
    (12, "list a stack", |me| {
        Box::pin(
            me.list(json!({ "itemId": one_of(&TRADED), "quantity": rand::random_range(1..5) })),
        )
    }),
    (8, "list a hero", |me| {
        Box::pin(async move { me.list(json!({ "heroId": me.hero(|_| true).await?["id"] })).await })
    }),
    (12, "cancel a listing", |me| {
        Box::pin(me.with_one(
            "/api/market/my-listings?inEscrow=true",
            "listings",
            "active",
            "listings/{}/cancel",
        ))
    }),
    (12, "recover a listing", |me| {
        Box::pin(me.with_one(
            "/api/market/my-listings?inEscrow=true",
            "listings",
            "cancelled",
            "listings/{}/recover",
        ))
    }),
    (55, "buy a listing", |me| {
        Box::pin(async move {
            // Few, so that buyers race for them.
            let page = me
                .get(&format!("/api/market/listings?limit=4&heroes={}", rand::random_ratio(1, 6)))
                .await?;
            let listing = any_of(&page["listings"], |listing| listing["status"] == "active")?;
            let expected = rand::random::<bool>().then_some(&listing["price"]);
            me.buy(json!({ "listingId": listing["id"], "expectedPriceCents": expected })).await
        })
    }),
    (15, "buy from the store", |me| {
        Box::pin(
            me.buy(
                json!({ "productId": one_of(&["diamonds-1000", "credits-1000", "premium-30"]) }),
            ),
        )
    }),
    (30, "poll an order", |me| {
        Box::pin(async move {
            let open =
                any_of(&me.get("/api/orders?role=buyer&limit=6").await?["orders"], |order| {
                    order["status"] == "pending" || order["status"] == "creating"
                })?;
            me.get(&format!("/api/orders/{}", text(&open["orderId"])))
                .await
                .inspect(|order| me.world.show_pix(order))
        })
    }),
    (15, "place a buy order", |me| {
        me.simply("/api/market/buy-orders", json!({ "itemId": one_of(&TRADED), "quantity": rand::random_range(1..8), one_of(&["unitPriceGold", "unitPriceCents"]): 100 }))
    }),
    (30, "fill a buy order", |me| {
        Box::pin(async move {
            let order =
                any_of(&me.get("/api/market/buy-orders?limit=4").await?["buyOrders"], |order| {
                    order["openOrderId"].is_null() && order["minQuality"].is_null()
                })?;
            let quantity = rand::random_range(1..=order["remaining"].as_u64().unwrap());
            me.post(
                &format!("/api/market/buy-orders/{}/fill", text(&order["id"])),
                json!({ "quantity": quantity }),
            )
            .await
        })
    }),
    (6, "cancel a buy order", |me| {
        Box::pin(me.with_one(
            "/api/market/buy-orders/mine?limit=5",
            "buyOrders",
            "open",
            "buy-orders/{}/cancel",
        ))
    }),
    (10, "offer a rental", |me| {
        Box::pin(async move {
            me.post(
                "/api/market/rentals",
                json!({ "heroId": me.hero(|_| true).await?["id"], "priceGold": 500, "hours": 1 }),
            )
            .await
        })
    }),
    (10, "rent a hero", |me| {
        Box::pin(me.with_one(
            "/api/market/rentals?limit=3",
            "rentals",
            "offered",
            "rentals/{}/rent",
        ))
    }),
    (8, "withdraw a rental", |me| {
        Box::pin(me.with_one(
            "/api/market/rentals/mine?limit=5",
            "rentals",
            "offered",
            "rentals/{}/cancel",
        ))
    }),
    (12, "link", |me| Box::pin(me.link())),
    (3, "unlink", |me| Box::pin(me.write("DELETE", "/api/mercadopago/link", json!({})))),
    (8, "cash out", |me| {
        me.simply(
            "/api/cash-outs",
            json!({ "amountCents": rand::random_range(100..3000), "pixKey": accounts::PIX_KEY }),
        )
    }),
    (3, "withdraw a cash-out", |me| {
        Box::pin(async move {
            let cash_out =
                any_of(&me.get("/api/cash-outs?limit=3").await?["cashOuts"], |cash_out| {
                    cash_out["closedAt"].is_null()
                })?;
            me.post(&format!("/api/cash-outs/{}/cancel", text(&cash_out["id"])), json!({})).await
        })
    }),
    (12, "cancel an order", |me| {
        Box::pin(async move {
            let open =
                any_of(&me.get("/api/orders?role=buyer&limit=6").await?["orders"], |order| {
                    order["status"] == "pending"
                })?;
            me.post(&format!("/api/orders/{}/cancel", text(&open["orderId"])), json!({})).await
        })
    }),
    (2, "report abuse", |me| {
        me.simply(
            "/api/abuse-reports",
            json!({ "playerId": me.world.any_player(), "reason": "rude" }),
        )
    }),
    (6, "send a message", |me| {
        me.simply("/api/messages", json!({ "toPlayerId": me.world.any_player(), "text": "Hello" }))
    }),
    (3, "read notifications", |me| me.simply("/api/notifications/read", json!({}))),
    (5, "erase the account", |me| Box::pin(accounts::erase(me))),
    (3, "set a client seed", |me| {
        Box::pin(me.write(
            "PUT",
            "/api/me/client-seed",
            json!({ "clientSeed": rand::random::<u64>().to_string() }),
        ))
    }),
];

impl Client<'_> {
    pub async fn copy(self, wanted: impl Fn(&Value) -> bool) -> Outcome {
        let inventory = self.get("/api/inventory").await?;
        let stashed = || any_of(&any_of(&inventory["stash"], |_| true)?["items"], &wanted);
        if rand::random_ratio(1, 4) {
            stashed().or_else(|_| any_of(&inventory["bag"], &wanted))
        } else {
            any_of(&inventory["bag"], &wanted).or_else(|_| stashed())
        }
    }

    async fn hero(self, wanted: impl Fn(&Value) -> bool) -> Outcome {
        any_of(&self.get("/api/camp").await?["heroes"], wanted)
    }

    async fn with_a_copy(self, path: &str) -> Outcome {
        self.post(path, json!({ "inventoryItemIds": [self.copy(|_| true).await?["id"]] })).await
    }

    /// Posts to a route of the market, with the id of anything in a list that has `status`.
    pub async fn with_one(self, list: &str, field: &str, status: &str, route: &str) -> Outcome {
        let found = any_of(&self.get(list).await?[field], |found| found["status"] == status)?;
        self.post(&format!("/api/market/{}", route.replace("{}", text(&found["id"]))), json!({}))
            .await
    }

    async fn list(self, mut goods: Value) -> Outcome {
        goods["priceCents"] = rand::random_range(100..5000).into();
        self.post("/api/market/listings", goods).await
    }

    pub async fn buy(self, wanted: Value) -> Outcome {
        self.post("/api/payments/pix", wanted).await.inspect(|order| self.world.show_pix(order))
    }
}

/// Google calls back more than once.
async fn watch_an_ad(me: Client<'_>) -> Outcome {
    let ticket = me.post("/api/ads", json!({})).await?;
    let callback =
        forja::dev::ads::callback(text(&ticket["customData"]), None, me.world.network.now())
            .unwrap();
    let call = |_| me.world.functions.answer(Request::get(&callback).body(Body::empty()).unwrap());
    futures::future::join_all((0..2).map(call)).await;
    Ok(ticket)
}

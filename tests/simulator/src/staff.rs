//! What staff do while the players play.

use forja_core::ids::PlayerId;
use serde_json::json;

use crate::{
    accounts,
    client::{Client, Outcome, any_of, one_of, text},
    world::Deed,
};

pub const EQUIPMENT: [&str; 4] =
    ["espada-ferro", "elmo-bronze", "anel-runico", "botas-silenciosas"];
/// Of the pools whose books are small enough to sell out.
pub const SMALL_POOL_BET: u32 = 30;

/// Each with its weight.
pub const DEEDS: &[Deed] = &[
    (45, "staff: grant", |me| Box::pin(grant(me, me.world.any_player()))),
    (10, "staff: decide on a grant", |me| {
        Box::pin(async move {
            let request = any_of(&me.get("/api/admin/approvals").await?["approvals"], |_| true)?;
            me.post(
                &format!(
                    "/api/admin/approvals/{}/{}",
                    text(&request["id"]),
                    one_of(&["approve", "approve", "reject"])
                ),
                json!({}),
            )
            .await
        })
    }),
    (20, "staff: handle a cash-out", |me| Box::pin(handle_a_cash_out(me))),
    (20, "staff: rule on an order", |me| Box::pin(rule_on_an_order(me))),
    (3, "staff: change a price", |me| {
        Box::pin(async move {
            let item = json!({ "id": "lamina-capitao", "name": "Lâmina", "type": "mainHand", "quality": "uncommon", "isUpgradable": true, "valueCents": rand::random_range(400..450) });
            me.write("PUT", "/api/admin/catalog/items", json!({ "items": [item] })).await
        })
    }),
    (2, "staff: import a player", |me| Box::pin(accounts::import(me))),
    (4, "staff: replace a pool", |me| Box::pin(replace_the_small_pool(me))),
    (3, "staff: replay events", |me| {
        let now = me.world.network.now();
        me.simply("/api/admin/queues/replay", json!({ "reason": "a check", "from": now.minus(forja_core::time::minutes(5)), "to": now }))
    }),
];

pub async fn grant(me: Client<'_>, player: PlayerId) -> Outcome {
    let items = json!([
        { "itemId": one_of(&EQUIPMENT), "quantity": rand::random_range(3..12) },
        { "itemId": one_of(&["pedra-deuses", "espada-ferro", "anel-runico"]) },
        { "itemId": "rubi", "quantity": 4 },
        { "itemId": "barra-ferro", "quantity": 6 },
        { "itemId": "bau-madeira", "quantity": 2 },
    ]);
    let gift = json!({ "reason": "an event", "gold": 6000, "diamonds": 400, "creditsCents": 800, "merchantPassDays": 1, "items": items });
    me.post(&format!("/api/admin/players/{player}/grant"), gift).await
}

async fn handle_a_cash_out(me: Client<'_>) -> Outcome {
    let cash_out = any_of(&me.get("/api/admin/cash-outs").await?["cashOuts"], |_| true)?;
    let (verb, body) = match (text(&cash_out["status"]), rand::random_range(0..6)) {
        (_, 0) => ("reject", json!({ "reason": "a wrong key" })),
        ("claimed", 1) => ("release", json!({})),
        ("claimed", _) => {
            ("pay", json!({ "receiptId": format!("E{}", rand::random_range(0..200)) }))
        }
        (_, 1) => ("approve", json!({})),
        _ => ("claim", json!({})),
    };
    me.post(&format!("/api/admin/cash-outs/{}/{verb}", text(&cash_out["id"])), body).await
}

async fn rule_on_an_order(me: Client<'_>) -> Outcome {
    let order = any_of(&me.get("/api/admin/orders").await?["orders"], |_| true)?;
    let verb = match text(&order["status"]) {
        "needsReview" => one_of(&["deliver", "release", "settle"]),
        "disputed" => one_of(&["close-dispute", "close-dispute", "refund"]),
        _ => "refund",
    };
    me.post(
        &format!("/api/admin/orders/{}/{verb}", text(&order["orderId"])),
        json!({ "reason": "looked into" }),
    )
    .await
}

pub async fn replace_the_small_pool(me: Client<'_>) -> Outcome {
    const POOLS: &str = "/api/admin/slots/25/pools";
    if let Ok(game) = me.get(&format!("/api/slots/25?betCents={SMALL_POOL_BET}")).await {
        me.post(
            &format!("{POOLS}/{}/close", text(&game["poolId"])),
            json!({ "reason": "a new season" }),
        )
        .await?;
    }
    let prizes = json!([{ "winTenths": 10, "count": 7 }, { "winTenths": 100, "count": 2 }, { "winTenths": 200, "count": 1, "freeSpins": true }]);
    let pool = me.post(POOLS, json!({ "betCents": SMALL_POOL_BET, "tickets": 50, "prizes": prizes, "lanes": one_of(&[1, 2]), "booksPerLane": one_of(&[1, 2]) })).await?;
    me.post(&format!("{POOLS}/{}/open", text(&pool["id"])), json!({})).await
}

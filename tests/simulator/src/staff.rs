//! What staff do while the players play.

use forja_core::{ids::PlayerId, player::Role};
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
    (45, "staff: grant", |me| Box::pin(grant(me, anyone(me)))),
    (6, "staff: ban, or lift a ban", |me| Box::pin(ban_or_pardon(me))),
    (2, "staff: record a guardian's consent", |me| {
        Box::pin(async move {
            me.post(
                &format!("/api/admin/players/{}/guardian-consent", one_of(&me.world.minors)),
                json!({ "reason": "a letter" }),
            )
            .await
        })
    }),
    (6, "staff: refund a sale", |me| {
        Box::pin(async move {
            let orders = me.get(&format!("/api/admin/orders?playerId={}", anyone(me))).await?;
            let order = any_of(&orders["orders"], |order| order["status"] == "delivered")?;
            let payment = order["paymentId"].as_str().map(|id| id.parse().unwrap());
            me.world.bank.borrow_mut().paid_well.retain(|id| Some(*id) != payment);
            me.post(
                &format!("/api/admin/orders/{}/refund", text(&order["orderId"])),
                json!({ "reason": "goodwill" }),
            )
            .await
        })
    }),
    (4, "staff: buy a listing", |me| {
        Box::pin(async move {
            let listing =
                any_of(&me.get("/api/market/listings?limit=4").await?["listings"], |_| true)?;
            me.post("/api/payments/pix", json!({ "listingId": listing["id"] }))
                .await
                .inspect(|order| me.world.show_pix(order))
        })
    }),
    (4, "editor: change a monster's gold", |me| {
        Box::pin(async move {
            let mut wolf = me.get("/api/catalog/rules").await?["rules"]["monsters"]["lobo"].take();
            wolf["gold"] = rand::random_range(1..6).into();
            me.write("PUT", "/api/admin/content/monsters/lobo", wolf).await
        })
    }),
    (3, "editor: roll back", |me| {
        Box::pin(async move {
            let revisions =
                me.get("/api/admin/content/revisions?limit=5").await?["revisions"].take();
            let path =
                format!("/api/admin/content/rollback?baseRevision={}", revisions[0]["revision"]);
            me.post(&path, json!({ "revision": any_of(&revisions, |_| true)?["revision"] })).await
        })
    }),
    (20, "staff: decide on a request", |me| {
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
    (3, "editor: change a price", |me| {
        Box::pin(async move {
            let item = json!({ "id": "lamina-capitao", "name": "Lâmina", "type": "mainHand", "quality": "uncommon", "isUpgradable": true, "valueCents": rand::random_range(400..450) });
            me.write("PUT", "/api/admin/catalog/items", json!({ "items": [item] })).await
        })
    }),
    (4, "staff: import a player", |me| Box::pin(accounts::import(me))),
    (4, "staff: replace a pool", |me| Box::pin(replace_the_small_pool(me))),
    (3, "staff: replay events", |me| {
        let now = me.world.network.now();
        me.simply("/api/admin/queues/replay", json!({ "reason": "a check", "from": now.minus(forja_core::time::minutes(5)), "to": now }))
    }),
];

/// Now and then a member of staff, even the one who acts.
fn anyone(me: Client<'_>) -> PlayerId {
    if rand::random_ratio(1, 8) { one_of(&me.world.staff[1..]).0 } else { me.world.any_player() }
}

/// Most bans are soon lifted, so that the world plays on.
async fn ban_or_pardon(me: Client<'_>) -> Outcome {
    let id = if rand::random_ratio(1, 3) {
        me.world.member_among(&[Role::Finance, Role::Support]).id
    } else {
        me.world.any_player()
    };
    let path = format!("/api/admin/players/{id}/ban");
    let was_banned = me.get(&format!("/api/admin/players/{id}")).await?["gate"]["banned"] == true;
    me.post(
        &path,
        json!({ "reason": "a complaint", "banned": !was_banned && rand::random_ratio(1, 4) }),
    )
    .await
}

pub async fn grant(me: Client<'_>, player: PlayerId) -> Outcome {
    let items = json!([
        { "itemId": one_of(&EQUIPMENT), "quantity": rand::random_range(3..12) },
        { "itemId": one_of(&["pedra-deuses", "espada-ferro", "anel-runico"]) },
        { "itemId": one_of(&[one_of(&EQUIPMENT), "rubi", "barra-ferro", "bau-madeira"]), "tradable": false },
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
        "refundOwed" => one_of(&["refund", "refund", "repaid-outside"]),
        _ => "close-dispute",
    };
    let mut body = json!({ "reason": "looked into" });
    if verb == "repaid-outside" {
        body["receiptId"] = format!("R{}", rand::random::<u32>()).into();
    }
    me.post(&format!("/api/admin/orders/{}/{verb}", text(&order["orderId"])), body).await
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

//! A studio's own game beside the starter one: its server's transactions, its exchanges and its events.

use forja_core::time::minutes;
use serde_json::{Value, json};

use crate::{
    client::{Client, Outcome, any_of, one_of, text},
    world::Deed,
};

/// Low enough for a world to reach it.
pub const KEYS_DAY_CENTS: u64 = 1500;
pub const DAILY_LIMIT: usize = 2;
/// What an event makes the shop pay, in place of 1.
pub const EVENTS_ORE: u64 = 3;

/// Each with its weight.
pub const DEEDS: &[Deed] = &[
    (60, "the server: transact", |me| Box::pin(transact(me))),
    (70, "exchange", |me| {
        Box::pin(async move {
            let id = one_of(&["daily", "shop", "shop", "recipe", "draw", "bet", "festival"]);
            me.post(&format!("/api/exchanges/{id}"), json!({ "times": one_of(&[1, 1, 2]) })).await
        })
    }),
    (8, "staff: take back", |me| {
        Box::pin(async move {
            let take = json!({ "currencies": { one_of(&["gold", "credits", "ore"]): one_of(&[5, 5000]) }, "items": [{ "itemId": "rubi" }] });
            me.post(
                &format!("/api/admin/players/{}/transactions", me.world.any_player()),
                json!({ "reason": "a slip", "take": take }),
            )
            .await
        })
    }),
    (6, "editor: schedule an event", |me| Box::pin(schedule_an_event(me))),
    (1, "the owner: replace a key", |me| {
        Box::pin(async move {
            let owner = me.world.first_owner();
            let old = any_of(&owner.get("/api/admin/keys").await?["keys"], |key| {
                key["revokedAt"].is_null()
            })?;
            make_a_key(owner).await?;
            owner.write("DELETE", &format!("/api/admin/keys/{}", text(&old["id"])), json!({})).await
        })
    }),
];

fn currency(id: &str, amount: u64) -> Value {
    json!({ "currencies": { id: amount } })
}

fn exchange(cost: Value, prizes: &[Value]) -> Value {
    let outcomes = Value::from_iter(prizes.iter().map(|give| json!({ "weight": 1, "give": give })));
    json!({ "name": "An exchange", "cost": cost, "outcomes": outcomes })
}

/// Part of the first content, so that no rollback goes back before it.
pub fn add_to(rules: &mut Value) {
    let (item, either) = (
        |id: &str| json!({ "items": [{ "itemId": id }] }),
        [currency("ore", 1), currency("ore", 2)],
    );
    let mut daily = exchange(json!({}), &[currency("ore", 20)]);
    daily["limit"] = json!({ "count": DAILY_LIMIT, "per": "day" });
    rules["currencies"] = json!({ "ore": { "name": "Ore" }, "stars": { "name": "Stars" } });
    rules["exchanges"] = json!({
        "daily": daily,
        "shop": exchange(currency("gold", 10), &[currency("ore", 1)]),
        "recipe": exchange(item("rubi"), &[item("espada-ferro")]),
        "draw": exchange(currency("stars", 1), &either),
        "bet": exchange(currency("credits", 5), &either),
    });
}

pub async fn make_a_key(owner: Client<'_>) -> Outcome {
    let key = json!({ "name": "match server", "scopes": ["economy"], "reason": "launch", "dailyLimitCents": KEYS_DAY_CENTS });
    let made = owner.post("/api/admin/keys", key).await?;
    owner.world.keys.borrow_mut().extend(made["key"].as_str().map(str::to_owned));
    Ok(made)
}

/// Mostly with the newest key.
async fn transact(me: Client<'_>) -> Outcome {
    let keys = me.world.keys.borrow().len();
    let server =
        Client { key: Some(one_of(&[keys - 1, keys - 1, rand::random_range(0..keys)])), ..me };
    let take = one_of(&[
        &json!({}),
        &currency("gold", 50),
        &currency("ore", 20),
        &json!({ "items": [{ "itemId": "espada-ferro" }] }),
    ])
    .clone();
    let body = json!({ "reason": "a match", "take": take, "give": currency("stars", one_of(&[2, 10, 200])) });
    server.post(&format!("/api/server/players/{}/transactions", me.id), body).await
}

async fn schedule_an_event(me: Client<'_>) -> Outcome {
    let start = me.world.network.now().plus(minutes(rand::random_range(0..10)));
    let shop = json!({ "outcomes": [{ "weight": 1, "give": currency("ore", EVENTS_ORE) }] });
    let festival = exchange(currency("gold", 1), &[currency("ore", 1)]);
    let changes = json!({ "monsters": { "lobo": { "xp": 9 } }, "exchanges": { "shop": shop, "festival": festival } });
    let event = json!({ "name": "A festival", "startsAt": start, "endsAt": start.plus(minutes(rand::random_range(1..40))), "changes": changes });
    me.write("PUT", &format!("/api/admin/content/events/{}", one_of(&["a", "b"])), event).await
}

//! What a trader does beyond listing a thing and paying for it.

mod auctions;
mod finding;
mod offers;
mod prices;
mod selling;
mod worth;

use forja_tests::{Answer, User, World, each};
use serde_json::{Value, json};

use crate::{text, with};

const LISTINGS: &str = "/api/market/listings";
const IRON: &str = "barra-ferro";

/// Linked, with 15 free slots and 10,000 gold.
async fn trader(world: &World, items: Value) -> (User, Vec<Value>) {
    world.seller(json!({ "gold": 10_000, "merchantPassDays": 30, "items": items })).await
}

async fn holder(world: &World, item: &str, quantity: u64) -> (User, Vec<Value>) {
    trader(world, json!([{ "itemId": item, "quantity": quantity }])).await
}

async fn shopper(world: &World) -> User {
    let player = world.register().await;
    world.admin().await.grant(&player, json!({ "gold": 10_000 })).await.ok();
    player
}

fn in_gold(goods: Value, price: u64) -> Value {
    with(goods, json!({ "currency": "gold", "price": price }))
}

fn copy(id: &Value) -> Value {
    json!({ "inventoryItemId": id })
}

fn iron(quantity: u64) -> Value {
    json!({ "itemId": IRON, "quantity": quantity })
}

/// Posts to `/api/market/{kind}/{id}/{verb}`.
async fn act(player: &User, kind: &str, thing: &Value, verb: &str, body: Value) -> Answer {
    player.post(&format!("/api/market/{kind}/{}/{verb}", text(&thing["id"])), body).await
}

async fn reread(world: &World, kind: &str, thing: &Value) -> Value {
    world.get(&format!("/api/market/{kind}/{}", text(&thing["id"]))).await.ok()
}

async fn pix_for(buyer: &User, listing: &Value, seen: Value) -> Answer {
    buyer.post("/api/payments/pix", with(json!({ "listingId": listing["id"] }), seen)).await
}

/// The prices of all that a query finds, over as many pages as it takes.
async fn prices_found(world: &World, query: &str) -> Vec<Value> {
    world.drain().await;
    each(&json!(world.list(&format!("{LISTINGS}?limit=2&{query}"), "listings").await), "price")
}

/// The ids of the copies in a player's bag, once they have claimed their mail.
async fn copies_of(player: &User) -> Vec<Value> {
    player.post("/api/inventory/mailbox/claim", json!({})).await;
    each(&json!(player.bag().await), "id")
}

//! Who plays on a launch day, and what they do.

use std::time::Duration;

use forja_core::ids::PlayerId;
use rand::seq::IndexedRandom;
use serde_json::json;
use tokio::time::{Instant, sleep_until};

use super::{BET_CENTS, PLAYERS};
use crate::{
    accounts::{PASSWORD_HASH, imported_player},
    client::{Client, Outcome, any_of, one_of},
    staff::EQUIPMENT,
    tally::{DONE, NOT_DONE},
    weather::wait,
    world::{Deed, World},
};

const BETWEEN_ACTIONS: Duration = Duration::from_secs(10);
/// The web client polls a little less often.
const ACTIONS_FOR_A_POLL: usize = 3;
const ONE_SELLER_IN: usize = 10;
const SWORD: &str = "espada-ferro";
const LISTING: &str = "list a copy";

/// Weights are in thousandths. Only sellers list.
const DEEDS: &[Deed] = &[
    (500, "spin", |me| Box::pin(spin(me))),
    (200, "upgrade", |me| {
        me.simply("/api/upgrades", json!({ "fromItemId": SWORD, "toItemId": "lamina-capitao" }))
    }),
    (120, "claim a hunt", |me| me.simply("/api/hunt/claim", json!({}))),
    (50, "open a box", |me| me.simply("/api/loot-boxes/open", json!({ "itemId": "bau-madeira" }))),
    (70, "read the inventory", |me| Box::pin(me.get("/api/inventory"))),
    (50, "browse the market", |me| Box::pin(me.get("/api/market/listings?limit=20"))),
    (100, LISTING, |me| Box::pin(list(me))),
    (5, "buy a listing", |me| Box::pin(buy(me))),
    (5, "buy from the store", |me| Box::pin(me.buy(json!({ "productId": "diamonds-1000" })))),
];

pub async fn spin(me: Client<'_>) -> Outcome {
    me.post("/api/slots/25/spin", json!({ "betCents": BET_CENTS })).await
}

async fn list(me: Client<'_>) -> Outcome {
    let copy = me.copy(|copy| copy["tradable"] == true && copy["itemId"] != SWORD).await?;
    let listing =
        json!({ "inventoryItemId": copy["id"], "priceCents": rand::random_range(100..5000) });
    me.post("/api/market/listings", listing).await
}

async fn buy(me: Client<'_>) -> Outcome {
    let page = me.get("/api/market/listings?limit=20").await?;
    let listing = any_of(&page["listings"], |listing| listing["status"] == "active")?;
    me.buy(json!({ "listingId": listing["id"] })).await
}

/// Imports them, and starts their hunts.
pub async fn gather(world: &World) -> Vec<PlayerId> {
    let email = |number: &usize| format!("player-{number}@example.com");
    let line = |number| {
        json!({
            "email": email(number), "displayName": "Player",
            "birthDate": "1990-01-01", "passwordHash": *PASSWORD_HASH,
            "wallet": { "gold": 9000, "diamonds": 500, "creditsCents": 5000 },
            "items": [
                { "itemId": SWORD, "quantity": 12 },
                { "itemId": one_of(&EQUIPMENT), "quantity": 4 },
                { "itemId": "bau-madeira", "quantity": 10 },
            ],
        })
    };
    let mut players = Vec::new();
    for numbers in Vec::from_iter(0..PLAYERS).chunks(forja_account::import::MAX_PLAYERS) {
        let lines = json!({ "players": Vec::from_iter(numbers.iter().map(line)) });
        let reply = world.first_owner().insist("/api/admin/imports/players", &lines).await.unwrap();
        let results = reply["results"].as_array().unwrap();
        assert!(results.iter().all(|result| result["outcome"] == "created"), "{reply}");
        players.extend(numbers.iter().map(|number| imported_player(world, &email(number))));
    }
    for (number, me) in players.iter().map(|id| world.client(*id)).enumerate() {
        me.post("/api/hunt/start", json!({ "stageId": "floresta" })).await.unwrap();
        if number.is_multiple_of(ONE_SELLER_IN) {
            me.link().await.unwrap();
        }
    }
    // The log would spend the first minutes catching up with these.
    world.network.state().table.streams.values_mut().for_each(Vec::clear);
    players
}

pub async fn play(me: Client<'_>, number: usize, until: Instant) {
    let weight = |(weight, name, _): &Deed| {
        if *name == LISTING && !number.is_multiple_of(ONE_SELLER_IN) { 0 } else { *weight }
    };
    let note = |name: &'static str, outcome: Outcome| {
        let heading = if outcome.is_ok() { DONE } else { NOT_DONE };
        me.world.network.state().tally.add(heading, name, 1);
    };
    wait(0..BETWEEN_ACTIONS.as_millis() as u64).await;
    let (mut next, mut turn) = (Instant::now(), number);
    while next < until {
        let (_, name, deed) = DEEDS.choose_weighted(&mut rand::rng(), weight).unwrap();
        note(name, deed(me).await);
        if turn.is_multiple_of(ACTIONS_FOR_A_POLL) {
            note("poll", me.get(one_of(&["/api/notifications/unread", "/api/hunt"])).await);
        }
        (next, turn) = (next + BETWEEN_ACTIONS, turn + 1);
        sleep_until(next.min(until)).await;
    }
}

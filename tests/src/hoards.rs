//! The largest rows that a player can have.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{User, World, each};

/// Grants rainbow equipment, each piece with six affixes of its own, and returns the ids.
pub async fn give_well_affixed(
    world: &World,
    player: &User,
    count: usize,
    random: &mut StdRng,
) -> Vec<Value> {
    let quote = world.get("/api/crafting/synthesis/quote?quality=cosmic").await.ok();
    let [bases, modifiers] = ["outcomes", "affixes"].map(|field| quote[field].as_array().unwrap());
    let piece = |_| {
        let chosen: Vec<_> = modifiers.sample(random, 6).collect();
        let affix = |odds: &Value| json!({ "id": odds["id"], "value": random.random_range(odds["min"].as_u64().unwrap()..=odds["max"].as_u64().unwrap()) });
        let affixes: Vec<_> = chosen.into_iter().map(affix).collect();
        json!({ "itemId": bases.choose(random).unwrap()["itemId"], "qualityIndex": 100, "affixes": affixes })
    };
    each(
        &world
            .admin
            .grant(player, json!({ "items": (0..count).map(piece).collect::<Vec<_>>() }))
            .await
            .ok()["items"],
        "id",
    )
}

/// A player whose 24 copies each hold 11 gems, and can each be staked for the item `prize`.
pub async fn with_a_socketed_bag(world: &World) -> (User, Vec<Value>) {
    let (player, mut random) = (world.register().await, StdRng::seed_from_u64(1));
    let gems = ["topazio", "rubi", "ametista", "esmeralda", "safira"];
    world
        .admin
        .grant(
            &player,
            json!({ "items": gems.map(|gem| json!({ "itemId": gem, "quantity": 264 })) }),
        )
        .await
        .ok();
    world.put_items(json!([{ "id": "prize", "name": "Prize", "valueCents": 2_000_000, "isUpgradable": true }])).await;
    // As a client's quote would, this brings the prize's chunk into the cache.
    world.get("/api/upgrades/probability?fromItemId=espada-ferro&toItemId=prize").await;
    let copies = give_well_affixed(world, &player, 24, &mut random).await;
    for copy in copies.iter().cycle().take(24 * 11) {
        player
            .post(
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copy, "gemItemId": gems.choose(&mut random) }),
            )
            .await
            .ok();
    }
    (player, copies)
}

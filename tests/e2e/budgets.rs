//! Round trips and write units, with the content cached.

use forja_tests::{
    World,
    proxy::{READ, WRITE},
};
use serde_json::json;

use crate::{SWORD, sword_for_blade};

pub fn cost(world: &World) -> (Vec<String>, usize) {
    let calls = world.proxy.take_calls();
    (
        calls.iter().map(|call| call.operation.clone()).collect(),
        calls.iter().map(|call| call.write_units).sum(),
    )
}

#[test]
fn an_upgrade_is_one_read_and_one_write_and_a_quote_is_neither() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 3).await;
        cost(world);
        player.post("/api/upgrades", sword_for_blade()).await.ok();
        assert_eq!(cost(world), (vec![READ.to_owned(), WRITE.to_owned()], 8));
        world
            .get("/api/upgrades/probability?fromItemId=espada-ferro&toItemId=lamina-capitao")
            .await
            .ok();
        assert_eq!(cost(world), (vec![], 0));
    });
}

#[test]
fn the_players_row_stays_under_a_kilobyte() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 1).await;
        let most = (1_u64 << 53) - 1;
        let gift = json!({ "gold": most, "diamonds": most, "creditsCents": most, "premiumDays": 9, "merchantPassDays": 9 });
        world.admin.grant(&player, gift).await.ok();
        player.post("/api/upgrades", sword_for_blade()).await.ok();
        let widest_seed: String =
            (0..128).map(|n| char::from_u32(0x1_0000 + n * 7919).unwrap()).collect();
        player.put("/api/me/client-seed", json!({ "clientSeed": widest_seed })).await.ok();
        for limit in [most - 1, most] {
            player
                .put("/api/me/limits", json!({ "dailyLossCents": limit, "dailyMinutes": 1440 }))
                .await
                .ok();
        }
        player.post("/api/me/pause", json!({ "hours": 1 })).await.ok();
        cost(world);
        player.post("/api/me/self-exclusion", json!({ "permanent": true })).await.ok();
        assert_eq!(cost(world).1, 5, "two for the player, two for the entry and one for its index");
    });
}

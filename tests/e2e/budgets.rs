//! Round trips and write units, with the content cached.

use forja_tests::{
    World,
    hoards::{give_well_affixed, with_a_socketed_bag},
    proxy::{LOOSE_READ, READ, WRITE},
};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::{SWORD, crafting::named, sword_for_blade};

/// Without the notices of grants, which a worker delivers in its own time.
pub fn cost(world: &World) -> (Vec<String>, usize) {
    let mut calls = world.proxy.take_calls();
    calls.retain(|call| call.by != "fanout");
    (
        calls.iter().map(|call| call.operation.clone()).collect(),
        calls.iter().map(|call| call.write_units).sum(),
    )
}

#[test]
fn an_upgrade_is_one_read_and_one_write_and_a_quote_is_neither() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 5).await;
        cost(world);
        // The fifth takes the place in the index that all five share.
        for units in [7, 7, 7, 7, 8] {
            player.post("/api/upgrades", sword_for_blade()).await.ok();
            assert_eq!(cost(world), (vec![LOOSE_READ.to_owned(), WRITE.to_owned()], units));
        }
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
        let (player, _) = world.player_with(SWORD, 5).await;
        let most = (1_u64 << 53) - 1;
        let gift = json!({ "gold": most, "diamonds": most, "creditsCents": most, "premiumDays": 9, "merchantPassDays": 9 });
        world.admin.grant(&player, gift).await.ok();
        for _ in 0..5 {
            player.post("/api/upgrades", sword_for_blade()).await.ok();
        }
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

#[test]
fn an_upgrade_from_a_bag_of_24_fully_socketed_copies_is_within_16_write_units() {
    World::run(async |world| {
        let (player, copies) = with_a_socketed_bag(world).await;
        cost(world);
        player.post("/api/upgrades", json!({ "inventoryItemId": copies[0], "toItemId": "prize", "clientSeed": "x".repeat(128) })).await.ok();
        assert_eq!(cost(world), (vec![LOOSE_READ.to_owned(), WRITE.to_owned()], 9));
    });
}

#[test]
fn a_full_stash_adds_nothing_to_an_action_on_the_bag_and_one_read_to_an_action_on_itself() {
    World::run(async |world| {
        let (hoarder, newcomer, mut random) =
            (world.register().await, world.register().await, StdRng::seed_from_u64(2));
        world.admin.grant(&hoarder, json!({ "diamonds": 450 })).await.ok();
        for _ in 0..9 {
            hoarder.post("/api/inventory/stash/tabs", json!({})).await.ok();
        }
        let mut stashed = Vec::new();
        for _ in 0..20 {
            stashed.extend(give_well_affixed(world, &hoarder, 24, &mut random).await);
            assert_eq!(
                hoarder.post("/api/inventory/deposit-all", json!({})).await.ok()["stayed"],
                json!([])
            );
        }

        let mut costs = Vec::new();
        for player in [&hoarder, &newcomer] {
            let copies = world.admin.give(player, SWORD, 13).await;
            cost(world);
            for (path, body) in [
                ("/api/crafting/fusion", named(&copies[..2])),
                ("/api/crafting/alchemy", named(&copies[2..3])),
                ("/api/crafting/synthesis", named(&copies[3..12])),
                (
                    "/api/upgrades",
                    json!({ "inventoryItemId": copies[12], "toItemId": crate::BLADE }),
                ),
            ] {
                player.post(path, body).await.ok();
                costs.push(cost(world));
            }
        }
        let expected = [7; 4].map(|units| (vec![LOOSE_READ.to_owned(), WRITE.to_owned()], units));
        assert_eq!(costs, [expected.clone(), expected].concat());

        hoarder.post("/api/crafting/alchemy", named(&stashed[479..])).await.ok();
        assert_eq!(cost(world).0, [LOOSE_READ, READ, WRITE]);
    });
}

#[test]
fn a_checkout_never_reads_its_order_back() {
    World::run(async |world| {
        let buyer = world.register().await.with_key("one checkout");
        let buy = || buyer.post("/api/payments/pix", json!({ "productId": "diamonds-1000" }));
        cost(world);
        let order = buy().await.ok();
        assert_eq!(order["status"], "pending");
        assert_eq!(cost(world).0, [READ, WRITE, READ, WRITE]);
        assert_eq!(buy().await.ok(), order);
    });
}

#[test]
fn a_new_instance_synthesises_without_reading_a_price_list() {
    World::run(async |world| {
        let prices = (0..2000)
            .map(|n| json!({ "id": format!("skin-{n}"), "name": "Skin", "valueCents": 5 }));
        for some in Vec::from_iter(prices).chunks(250) {
            world.put_items(json!(some)).await;
        }
        let (player, _) = world.player_with(SWORD, 9).await;
        let instance = world.another_instance().await.with_token(&player.token);
        instance.get("/api/status").await.ok();
        cost(world);
        instance.post("/api/crafting/synthesis", json!({ "autoQuality": "common" })).await.ok();
        assert_eq!(cost(world).0, [LOOSE_READ, WRITE]);
    });
}

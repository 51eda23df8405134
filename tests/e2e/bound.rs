//! Goods that can be used and never sold.

use forja_tests::{World, each};
use serde_json::json;

use crate::{
    BLADE, SWORD,
    idle::{claim, hunter},
    text,
    trading::{BUY_ORDERS, IRON, fill, list_hero},
};

#[test]
fn breaking_a_whole_quality_leaves_a_promotion() {
    World::run(async |world| {
        let (player, _) = world.player_with(SWORD, 2).await;
        world.admin.grant(&player, json!({ "diamonds": 1000 })).await.ok();
        player.post("/api/crafting/promotion", json!({})).await.ok();
        player.post("/api/crafting/alchemy", json!({ "quality": "common" })).await.ok();
        assert_eq!(each(&json!(player.bag().await), "itemId"), ["promocao"]);
    });
}

#[test]
fn a_promotion_cannot_be_listed_staked_or_sold_on_a_hero() {
    World::run(async |world| {
        let (player, _) = world.seller(json!({ "diamonds": 1100, "gold": 2500 })).await;
        player.post("/api/crafting/promotion", json!({})).await.ok();
        let promotion = player.bag().await.remove(0)["id"].take();
        player.offer(&promotion, 490).await.refused(409, "ITEM_BOUND");
        player
            .post(
                "/api/upgrades",
                json!({ "inventoryItemId": promotion, "toItemId": "coroa-lich" }),
            )
            .await
            .refused(409, "ITEM_BOUND");
        let hero =
            player.post("/api/heroes", json!({ "vocation": "mage" })).await.ok()["heroId"].take();
        player
            .post(
                &format!("/api/heroes/{}/equip", text(&hero)),
                json!({ "inventoryItemId": promotion }),
            )
            .await
            .ok();
        list_hero(&player, &hero).await.refused(409, "ITEM_BOUND");
    });
}

#[test]
fn what_is_made_from_bound_goods_is_bound() {
    World::run(async |world| {
        let items = json!([{ "itemId": SWORD, "tradable": false }, { "itemId": SWORD, "quantity": 8 }, { "itemId": BLADE },
            { "itemId": "rubi", "tradable": false }, { "itemId": IRON, "quantity": 5, "tradable": false }]);
        let (player, copies) = world.seller(json!({ "diamonds": 100, "items": items })).await;
        let forged = player
            .post("/api/crafting/synthesis", json!({ "inventoryItemIds": copies[..9] }))
            .await
            .ok();
        player
            .post(
                "/api/crafting/gems/add",
                json!({ "inventoryItemId": copies[9], "gemItemId": "rubi" }),
            )
            .await
            .ok();
        for copy in [&forged["item"]["id"], &copies[9]] {
            player.offer(copy, 100).await.refused(409, "ITEM_BOUND");
        }
        let order = world
            .register()
            .await
            .post(BUY_ORDERS, json!({ "itemId": IRON, "quantity": 5, "unitPriceCents": 100 }))
            .await
            .ok();
        fill(&player, &order, 5).await.refused(409, "ITEM_BOUND");
    });
}

#[test]
fn the_loot_of_a_first_clearing_cannot_be_sold() {
    World::run(async |world| {
        let player = hunter(world).await;
        world.advance(90).await;
        claim(&player).await;
        player.post("/api/loot-boxes/open", json!({ "itemId": "bau-chefe" })).await.ok();
        assert_eq!(each(&json!(player.bag().await), "tradable"), [false]);
    });
}

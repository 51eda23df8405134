use forja_tests::World;
use serde_json::json;

use crate::{SWORD, each};

#[test]
fn a_full_bag_overflows_into_a_mailbox_that_pages_and_never_expires() {
    World::run(async |world| {
        let (player, mut copies) = world.player_with(SWORD, 50).await;
        copies.extend(world.admin.give(&player, SWORD, 30).await);
        world.advance(10 * 365 * 24 * 3600).await;
        let player = world.log_in(&player.email, forja_tests::PASSWORD).await;

        let inventory = player.get("/api/inventory").await.ok();
        assert_eq!(each(&inventory["bag"], "id"), copies[..24]);
        assert_eq!(each(&inventory["mailbox"], "id"), copies[24..74]);
        assert_eq!(
            (&inventory["mailboxCount"], &inventory["stash"]),
            (&json!(56), &json!([{ "tab": 1, "items": [] }]))
        );
        let rest = player
            .get(&format!(
                "/api/inventory/mailbox?cursor={}",
                inventory["mailboxCursor"].as_str().unwrap()
            ))
            .await
            .ok();
        assert_eq!(
            (each(&rest["mailbox"], "id"), &rest["nextCursor"]),
            (copies[74..].to_vec(), &json!(null))
        );
        assert_eq!(
            each(&json!(player.list("/api/inventory/mailbox?limit=7", "mailbox").await), "id"),
            copies[24..]
        );
        player.get("/api/inventory/mailbox?cursor=nonsense").await.refused(422, "INVALID_FIELD");
        let before_the_bag = forja_api::page::cursor(&"A");
        let page =
            player.get(&format!("/api/inventory/mailbox?cursor={before_the_bag}")).await.ok();
        assert_eq!(each(&page["mailbox"], "id"), copies[24..44]);
    });
}

#[test]
fn copies_show_their_quality_and_sort_by_name_or_quality() {
    World::run(async |world| {
        let player = world.register().await;
        let items = json!([{ "itemId": SWORD, "qualityIndex": 13 }, { "itemId": "tunica-linho", "qualityIndex": 20 }, { "itemId": "anel-runico" }, { "itemId": "rubi", "quantity": 7 }]);
        world.admin.grant(&player, json!({ "items": items })).await.ok();
        let inventory = player.get("/api/inventory").await.ok();
        let sword = &inventory["bag"][0];
        let expected = json!({
            "id": sword["id"], "itemId": SWORD, "name": "Espada de Ferro [3]", "kind": "equipment", "type": "mainHand",
            "vocation": "warrior", "quality": "uncommon", "qualityIndex": 13, "effectiveQuality": "uncommon",
            "affixes": [], "gems": [], "locked": false, "tradable": true, "stats": { "attack": 21 },
            "valueCents": 362, "valueGold": 362,
        });
        assert_eq!(*sword, expected);
        assert_eq!(
            inventory["pouch"],
            json!([{ "itemId": "rubi", "name": "Rubi", "kind": "gemstone", "quantity": 7, "boundQuantity": 0, "valueCents": 60 }])
        );
        for (sort, indexes) in
            [("original", [13, 20, 0]), ("name", [0, 13, 20]), ("quality", [20, 13, 0])]
        {
            assert_eq!(
                each(
                    &player.get(&format!("/api/inventory?sort={sort}")).await.ok()["bag"],
                    "qualityIndex"
                ),
                indexes
            );
        }
    });
}

#[test]
fn the_ledger_is_gapless_signed_and_the_players_own() {
    World::run(async |world| {
        let (player, copies) = world.player_with(SWORD, 1).await;
        world.player_with(SWORD, 2).await;
        world.admin.grant(&player, json!({ "diamonds": 40 })).await.ok();
        player.post("/api/upgrades", crate::sword_for_blade()).await.ok();

        let entries = json!(player.list("/api/ledger?limit=3", "entries").await);
        assert_eq!(each(&entries, "sequence"), [4, 3, 2, 1]);
        assert_eq!(each(&entries, "kind"), ["upgrade", "grant", "grant", "registration"]);
        let stake = json!({ "from": "player", "to": "sink", "amount": -1, "asset": "copy", "itemId": SWORD, "inventoryItemId": copies[0], "qualityIndex": 0 });
        assert_eq!(entries[0]["movements"][0], stake);
        assert_eq!(
            entries[1]["movements"],
            json!([{ "from": "mint", "to": "player", "amount": 40, "asset": "currency", "currency": "diamonds" }])
        );
    });
}

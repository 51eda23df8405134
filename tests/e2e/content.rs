use std::fs;

use forja_tests::{World, forja, repository};
use serde_json::json;

use crate::{SWORD, with};

#[test]
fn content_goes_to_a_file_and_back_with_a_diff_and_rolls_back() {
    World::run(async |world| {
        let environment = [("FORJA_TOKEN", world.admin.token.as_str()), ("FORJA_URL", &world.url)];
        let content = |arguments: &[&str]| forja(&[&["content"], arguments].concat(), &environment);
        let chance = async || {
            world.get("/api/crafting/fusion/quote?qualityIndex=0").await.ok()["threshold"].clone()
        };
        let file = world.folder().join("game.toml");
        let path = file.to_str().unwrap();
        assert_eq!(content(&["export", path]).0, 0);
        for same in [path, repository("content/starter.toml").to_str().unwrap()] {
            assert!(content(&["import", same]).1.contains("Nothing differs"));
        }

        let exported = fs::read_to_string(&file).unwrap();
        let added =
            "\n[[items]]\nid = \"novo\"\nname = \"Anel Novo\"\ntype = \"ring\"\nvalueCents = 90\n";
        fs::write(
            &file,
            format!("\u{feff}{}{added}", exported.replace("= 9500", "= 9000"))
                .replace('\n', "\r\n"),
        )
        .unwrap();
        let diff =
            "~ qualities.common.fusionChance: 9500 -> 9000\n+ items.novo: Anel Novo, R$0.90\n";
        assert!(content(&["import", path, "--dry-run"]).1.starts_with(diff));
        assert_eq!(chance().await, 9500);
        assert!(content(&["import", path, "--reason", "harder"]).1.starts_with(diff));
        assert_eq!(chance().await, 9000);

        for (bad, cause) in [
            (exported.replace("= 9500", "= 95000"), "qualities.common.fusionChance"),
            (exported.replace("bagSlots", "bagSlot"), "line"),
        ] {
            fs::write(&file, bad).unwrap();
            let (code, output) = content(&["import", path]);
            assert!(code == 1 && output.contains(cause), "{output}");
        }

        let (player, _) = world.player_with("novo", 1).await;
        assert!(content(&["rollback", "1"]).1.contains("~ items.novo.retired: false -> true"));
        assert_eq!((chance().await, content(&["history"]).1.lines().count()), (json!(9500), 3));
        assert_eq!(
            player.bag().await[0]["name"],
            "Anel Novo",
            "what a player owns outlives a rollback"
        );
        assert!(content(&["rollback", "9"]).1.contains("there is no revision 9"));
    });
}

#[test]
fn each_piece_of_content_can_be_changed_alone() {
    World::run(async |world| {
        let rules = async || world.get("/api/catalog/rules").await.ok()["rules"].clone();
        let put = async |path: &str, body| {
            world.admin.put(&format!("/api/admin/content/{path}"), body).await
        };
        let before = rules().await;

        let rare = with(before["qualities"]["rare"].clone(), json!({ "colour": "#000000" }));
        assert_eq!(put("qualities/rare", rare.clone()).await.ok()["changeCount"], 1);
        put("qualities/shiny", rare.clone()).await.refused(404, "NOT_FOUND");
        put("qualities/rare", with(rare, json!({ "sockets": 12 })))
            .await
            .refused(422, "INVALID_CONTENT");

        put("affixes/gelido", before["affixes"]["vital"].clone()).await.ok();
        world.admin.delete("/api/admin/content/affixes/vital").await.ok();
        let quote = world.get("/api/crafting/synthesis/quote?quality=common").await.ok();
        let in_use = crate::each(&quote["affixes"], "id");
        assert!(in_use.contains(&json!("gelido")) && !in_use.contains(&json!("vital")));

        world.put_items(json!([{ "id": "anel-real", "name": "Anel Real", "type": "ring", "valueCents": 90_000, "attributes": { "attack": 9 } }])).await;
        put("synthesis/ring", json!({ "bases": [{ "itemId": SWORD, "weight": 1 }] }))
            .await
            .refused(422, "INVALID_CONTENT");
        let published =
            put("synthesis/ring", json!({ "bases": [{ "itemId": "anel-real", "weight": 1 }] }))
                .await
                .ok();
        assert!(crate::text(&published["warnings"][0]).starts_with("synthesis of nine common"));
        world
            .admin
            .delete("/api/admin/catalog/items/anel-real")
            .await
            .refused(422, "INVALID_CONTENT");
    });
}

#[test]
fn a_starter_kit_goes_to_each_new_player() {
    World::run(async |world| {
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["rules"]["starterKit"] =
            json!({ "gold": 10, "items": [{ "itemId": SWORD, "quantity": 2 }] });
        world.admin.put("/api/admin/content", content).await.ok();
        let player = world.register().await;
        assert_eq!(
            (player.bag().await.len(), &player.get("/api/me").await.ok()["wallet"]["gold"]),
            (2, &json!(10))
        );
    });
}

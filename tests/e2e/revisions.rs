//! Editors who work beside one another, and going back.

use std::fs;

use forja_tests::{World, forja};
use reqwest::Method;
use serde_json::{Value, json};

use crate::with;

async fn set_wolf_gold(world: &World, by: &forja_tests::User, gold: u64) {
    let wolf = with(rules(world).await["monsters"]["lobo"].take(), json!({ "gold": gold }));
    by.put("/api/admin/content/monsters/lobo", wolf).await.ok();
}

async fn rules(world: &World) -> Value {
    world.get("/api/catalog/rules").await.ok()["rules"].take()
}

#[test]
fn a_stale_file_preview_or_rollback_does_not_undo_a_colleagues_work() {
    World::run(async |world| {
        let (file, colleague) = (world.folder().join("game.toml"), world.staff("content").await);
        let path = file.to_str().unwrap();
        world.forja(&["content", "export", path]).await;
        let mut previewed = world.admin.get("/api/admin/content").await.ok();
        previewed["rules"]["ads"]["dailyCap"] = json!(5);
        set_wolf_gold(world, &colleague, 1).await;

        let (code, output) = world.forja(&["content", "import", path]).await;
        assert!(code == 1 && output.contains("monsters.lobo.gold"), "{output}");
        world
            .admin
            .put("/api/admin/content?baseRevision=1", previewed)
            .await
            .refused(409, "CONTENT_CHANGED");
        world
            .admin
            .post("/api/admin/content/rollback?baseRevision=1", json!({ "revision": 1 }))
            .await
            .refused(409, "CONTENT_CHANGED");
        assert_eq!(rules(world).await["monsters"]["lobo"]["gold"], 1);
        world.admin.delete("/api/admin/content/affixes/vital?baseRevision=1").await.ok();
    });
}

#[test]
fn the_rollback_command_stops_at_work_that_its_caller_may_not_have_seen() {
    World::run(async |world| {
        let colleague = world.staff("content").await;
        set_wolf_gold(world, &world.admin, 100_000).await;
        colleague.delete("/api/admin/content/affixes/vital").await.ok();
        let (code, output) = world.forja(&["content", "rollback", "1"]).await;
        assert!(code == 1 && output.contains("affixes.vital.retired"), "{output}");
        assert_eq!(world.forja(&["content", "rollback", "1", "--base-revision", "3"]).await.0, 0);
        assert_eq!(rules(world).await["monsters"]["lobo"]["gold"], 2);
    });
}

#[test]
fn after_a_rollback_boxes_still_open_and_a_price_list_loads_again() {
    World::run(async |world| {
        let load = async || {
            world
                .admin
                .send(Method::POST, "/api/admin/catalog/import", "id,name,value\naxe,Axe,5.00\n")
                .await
                .ok()
        };
        load().await;
        let mut content = world.admin.get("/api/admin/content").await.ok();
        content["items"]
            .as_array_mut()
            .unwrap()
            .push(json!({ "id": "gift", "name": "Gift", "kind": "lootBox", "valueCents": 5 }));
        content["rules"]["lootBoxes"]["gift"] =
            json!({ "rewards": [{ "weight": 1, "reward": { "gold": 7 } }] });
        world.admin.put("/api/admin/content", content).await.ok();
        let (player, _) = world.player_with("gift", 1).await;

        world.admin.post("/api/admin/content/rollback", json!({ "revision": 1 })).await.ok();
        assert_eq!(
            player.post("/api/loot-boxes/open", json!({ "itemId": "gift" })).await.ok()["gold"],
            7
        );
        load().await;
        assert_eq!(world.get("/api/catalog/items?q=axe").await.ok()["total"], 1);
    });
}

#[test]
fn names_that_only_look_different_are_no_change() {
    World::run(async |world| {
        let file = world.folder().join("game.toml");
        let starter = fs::read_to_string(forja_tests::repository("content/starter.toml")).unwrap();
        fs::write(
            &file,
            starter.replace('á', "a\u{301}").replace("Lobo Cinzento", "Lobo\u{a0}Cinzento"),
        )
        .unwrap();
        let environment = [("FORJA_TOKEN", world.admin.token.as_str()), ("FORJA_URL", &world.url)];
        let (_, output) = forja(&["content", "import", file.to_str().unwrap()], &environment);
        assert!(output.contains("Nothing differs"), "{output}");
    });
}

#[test]
fn a_list_that_is_too_long_is_refused_before_it_is_looked_into() {
    World::run(async |world| {
        let mut content = world.admin.get("/api/admin/content").await.ok();
        let skill = with(content["rules"]["skills"]["treino"].clone(), json!({ "maxRank": 0 }));
        for number in 0..300 {
            content["rules"]["skills"][format!("skill{number}")] = skill.clone();
        }
        let answer = world.admin.put("/api/admin/content", content).await;
        assert_eq!(
            answer.refused(422, "INVALID_CONTENT"),
            "the number of skills: must be from 0 to 200"
        );
    });
}

//! Names in more than one language.

use forja_tests::{World, each};
use serde_json::{Value, json};

use crate::SWORD;

fn names_in(content: &Value) -> Vec<&str> {
    match content {
        Value::Object(fields) => fields
            .get("name")
            .and_then(Value::as_str)
            .into_iter()
            .chain(fields.values().flat_map(names_in))
            .collect(),
        Value::Array(values) => values.iter().flat_map(names_in).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_name_of_the_starter_content_has_its_english() {
    World::run(async |world| {
        let content = world.admin.get("/api/admin/content").await.ok();
        let english =
            world.get("/api/catalog/rules").await.ok()["rules"]["translations"]["en"].take();
        let names = names_in(&content);
        assert!(names.len() > 150);
        assert_eq!(
            Vec::from_iter(names.into_iter().filter(|name| english[name].is_null())),
            [""; 0]
        );
    });
}

#[test]
fn the_catalog_and_the_market_are_searched_in_any_language() {
    World::run(async |world| {
        let (seller, copies) = world
            .seller(json!({ "diamonds": 50, "items": [{ "itemId": SWORD, "qualityIndex": 3 }] }))
            .await;
        seller.offer(&copies[0], 100).await.ok();
        world.drain().await;
        for (words, found) in
            [("iron+SWORD", vec![SWORD]), ("espada+de", vec![SWORD]), ("golden+sword", vec![])]
        {
            assert_eq!(
                each(
                    &world.get(&format!("/api/catalog/items?q={words}")).await.ok()["items"],
                    "id"
                ),
                found
            );
            assert_eq!(
                each(
                    &world.get(&format!("/api/market/listings?q={words}")).await.ok()["listings"],
                    "itemId"
                ),
                found
            );
        }
    });
}

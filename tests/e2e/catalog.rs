use std::fs;

use forja_tests::{World, forja, reference_file};
use rand::{
    SeedableRng,
    distr::{Alphanumeric, SampleString},
    rngs::StdRng,
};
use reqwest::Method;
use serde_json::{Value, json};

use crate::{each, text};

fn import(world: &World, file: &std::path::Path) -> (i32, String) {
    let arguments =
        ["catalog", "import", file.to_str().unwrap(), "--url", &world.url, "--upgradable"];
    forja(&arguments, &[("FORJA_TOKEN", &world.admin.token)])
}

async fn version(world: &World) -> Value {
    world.get("/api/catalog/rules").await.ok()["version"].clone()
}

/// `id,name,value` as Brazilian Excel saves it.
fn as_brazilian_excel(clean: &str) -> String {
    let row = |line: &str| {
        let (id, rest) = line.split_once(',').unwrap();
        let (name, value) = rest.rsplit_once(',').unwrap();
        let (reais, centavos) = value.split_once('.').unwrap();
        let (thousands, units) = reais.split_at(reais.len().saturating_sub(3));
        let dot = if thousands.is_empty() { "" } else { "." };
        format!("{id};{name};R$ {thousands}{dot}{units},{centavos}\r\n")
    };
    format!("\u{feff}id;name;value\r\n{}", clean.lines().skip(1).map(row).collect::<String>())
}

#[test]
fn the_real_price_list_loads_and_plays() {
    let Some(prices) = reference_file("data/steam-prices.csv") else { return };
    World::run(async |world| {
        let (code, output) = import(world, &prices);
        assert!(code == 0 && output.contains("34500 items created"), "{output}");
        let clean = fs::read_to_string(&prices).unwrap();
        let found = world.list("/api/catalog/items?q=asiimov&limit=15", "items").await;
        assert_eq!(found.len(), clean.lines().filter(|line| line.contains("Asiimov")).count());

        let id_of = async |name: &str| {
            let request = world.request(Method::GET, "/api/catalog/items").query(&[("q", name)]);
            let page = forja_tests::Answer::to(request).await.unwrap().ok();
            page["items"].as_array().unwrap().iter().find(|item| item["name"] == name).unwrap()["id"].clone()
        };
        let (from, to) = (
            id_of("AK-47 | Redline (Field-Tested)").await,
            id_of("AWP | Asiimov (Field-Tested)").await,
        );
        let (player, _) = world.player_with(text(&from), 1).await;
        let result =
            player.post("/api/upgrades", json!({ "fromItemId": from, "toItemId": to })).await.ok();
        assert_eq!(result["threshold"], 22_721);

        let excel = world.folder().join("excel.csv");
        fs::write(&excel, as_brazilian_excel(&clean)).unwrap();
        let (code, output) = import(world, &excel);
        assert!(
            code == 0 && output.contains("0 items created, 0 updated, 34500 unchanged"),
            "{output}"
        );
    });
}

#[test]
fn a_list_is_published_whole_or_not_at_all() {
    World::run(async |world| {
        let (file, before) = (world.folder().join("list.csv"), version(world).await);
        let clean: String = (0..2000).map(|n| format!("\n{n},Item {n},{n}1.50")).collect();
        let excel = as_brazilian_excel(&clean);
        fs::write(&file, format!("{excel}2000;Broken;R$ 1,2,3\r\n")).unwrap();
        let (code, output) = import(world, &file);
        assert!(code == 1 && output.contains("row 2002, column value"), "{output}");
        assert_eq!(version(world).await, before);

        let preview = world
            .admin
            .send(
                Method::POST,
                "/api/admin/catalog/import?dryRun=true&upgradable=true",
                excel.clone(),
            )
            .await
            .ok();
        assert_eq!((&preview["created"], version(world).await), (&json!(2000), before.clone()));
        fs::write(&file, excel).unwrap();
        assert_eq!(import(world, &file).0, 0);
        assert_eq!(version(world).await, preview["version"]);
        assert_eq!(world.get("/api/catalog/items/123").await.ok()["valueCents"], 123_150);
        world
            .get(&format!("/api/catalog/items/123?version={}", text(&before)))
            .await
            .refused(404, "ITEM_NOT_FOUND");
    });
}

#[test]
fn search_matches_any_part_of_a_name_and_pages_in_order() {
    World::run(async |world| {
        let potion = |n: u32| json!({ "id": format!("p{n}"), "name": format!("Poção (x{n}) 100%"), "valueCents": 10 * (n % 5) });
        world.put_items((1..=9).map(potion).collect()).await;
        world.admin.delete("/api/admin/catalog/items/p9").await.ok();
        let ids = async |query: &str| {
            each(
                &json!(world.list(&format!("/api/catalog/items?limit=3&{query}"), "items").await),
                "id",
            )
        };

        for query in ["q=pocao", "q=O%C3%87%C3%83O+(X", "q=100%25&minValueCents=&maxValueCents="] {
            assert_eq!(ids(query).await, ["p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8"]);
        }
        assert_eq!(
            ids("q=pocao&minValueCents=20&maxValueCents=30&sort=cheapest").await,
            ["p2", "p7", "p3", "p8"]
        );
        assert_eq!(
            ids("q=pocao&minValueCents=30&sort=dearest&includeRetired=true").await,
            ["p4", "p9", "p3", "p8"]
        );
        assert_eq!(
            ids("kind=gemstone&isUpgradable=false").await,
            ["ametista", "esmeralda", "rubi", "safira", "topazio"]
        );
        assert_eq!(ids("q=.*").await, [""; 0]);
        for (query, field) in [
            ("minValueCents=-1", "minValueCents"),
            ("limit=0", "limit"),
            ("sort=best", "sort"),
            ("cursor=%00", "cursor"),
        ] {
            assert!(
                world
                    .get(&format!("/api/catalog/items?{query}"))
                    .await
                    .refused(422, "INVALID_FIELD")
                    .starts_with(field)
            );
        }
    });
}

#[test]
fn items_are_put_five_hundred_at_a_time_with_defaults_and_counts() {
    World::run(async |world| {
        let item = |n: u32| json!({ "id": n, "name": format!("{n} {}", "long ".repeat(24)), "valueCents": 5 });
        let put = async |items: Vec<Value>| {
            world.admin.put("/api/admin/catalog/items", json!({ "items": items })).await
        };
        put((0..501).map(item).collect()).await.refused(422, "INVALID_FIELD");
        assert!(
            put(vec![item(1), item(1)])
                .await
                .refused(422, "INVALID_FIELD")
                .starts_with("items[1].id")
        );
        assert_eq!(put((0..500).map(item).collect()).await.ok()["created"], 500);

        let counts =
            put(vec![item(0), crate::with(item(1), json!({ "valueCents": 6 })), item(500)])
                .await
                .ok();
        assert_eq!([&counts["created"], &counts["updated"], &counts["unchanged"]], [1, 1, 1]);
        let stored = world.get("/api/catalog/items/1").await.ok();
        assert_eq!(
            [&stored["id"], &stored["kind"], &stored["quality"], &stored["isUpgradable"]],
            [&json!("1"), &json!("collectible"), &json!("common"), &json!(false)]
        );
        assert_eq!(
            world.get("/api/catalog/items?limit=5000").await.ok()["items"]
                .as_array()
                .unwrap()
                .len(),
            100
        );
    });
}

#[test]
fn a_new_instance_searches_a_large_catalog_by_its_index() {
    World::run(async |world| {
        let rows: String =
            (0..8200).map(|n| format!("\nid{n},Poção AK-{n},{}.00", n % 7 + 1)).collect();
        let list = format!("id,name,value{rows}");
        world.admin.send(Method::POST, "/api/admin/catalog/import", list).await.ok();
        let odd_one = json!({ "id": "odd", "name": "Outro", "valueCents": 900, "tags": ["rare"], "names": { "en": "Other" } });
        world.put_items(json!([odd_one])).await;

        let instance = world.another_instance().await;
        instance.get("/api/status").await.ok();
        world.proxy.take_calls();
        let found = async |query: &str| {
            let items = instance.list(&format!("/api/catalog/items?{query}"), "items").await;
            each(&json!(items), "id")
        };
        assert_eq!(found("q=ak2999%20pocao").await, ["id2999"]);
        let calls = world.proxy.take_calls().into_iter().filter(|call| call.by == "catalog");
        assert_eq!(Vec::from_iter(calls.map(|call| call.rows_read)), [2, 1], "of 32 chunks");

        assert_eq!(found("q=other").await, ["odd"]);
        assert_eq!(found("tag=rare").await, ["odd"]);
        let mut expected = Vec::from_iter((0..8200).filter(|n| n % 7 >= 5));
        expected.sort_by_key(|n| (6 - n % 7, n.to_string()));
        assert_eq!(
            found("q=pocao%20ak&minValueCents=600&sort=dearest&limit=100").await,
            Vec::from_iter(expected.iter().map(|n| format!("id{n}")))
        );
    });
}

#[test]
fn a_catalog_whose_tags_all_differ_is_published_and_searched() {
    World::run(async |world| {
        // Random, so that no compression brings them within one row.
        let mut dice = StdRng::seed_from_u64(1);
        let mut item = |number| {
            let tags = [(); 5].map(|()| Alphanumeric.sample_string(&mut dice, 32));
            json!({ "id": format!("i{number}"), "name": "a", "valueCents": 1, "tags": tags })
        };
        let items = Vec::from_iter((0..3800).map(&mut item));
        for some in items.chunks(500) {
            world.put_items(json!(some)).await;
        }
        let query = format!("/api/catalog/items?tag={}", text(&items[7]["tags"][0]));
        assert_eq!(each(&world.get(&query).await.ok()["items"], "id"), ["i7"]);
    });
}

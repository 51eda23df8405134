//! Price lists that could be read wrongly: each loads right, or not at all.

use forja_tests::{Answer, World, each};
use reqwest::Method;
use serde_json::{Value, json};

async fn load(world: &World, list: impl Into<reqwest::Body>) -> Answer {
    world.admin.send(Method::POST, "/api/admin/catalog/import", list).await
}

async fn prices(world: &World) -> Vec<Value> {
    each(&world.get("/api/catalog/items?kind=collectible").await.ok()["items"], "valueCents")
}

#[test]
fn a_list_that_could_mean_something_else_is_refused_with_its_cause() {
    World::run(async |world| {
        load(world, "id,name,value\n0042,Flute,3.00\n").await.ok();
        for (list, cause) in [
            (
                "id,name,value\n1,\"Drum,1.00\n2,Harp,2.00\n3,Lute\",3.00\n",
                "row 2: a cell runs over several lines",
            ),
            ("id,name,value,note\n1,Drum,2,500.00,\n", "row 2, column 5: the row has more cells"),
            ("id,name,value\n1,Drum,2,500.00\n", "row 2, column 4"),
            ("Prices in USD\nid,name,value\n1,Drum,2.50\n", "names another currency"),
            ("id,name,Price (€)\n1,Drum,2.50\n", "names another currency"),
            ("id,name,value,currency\n1,Drum,2.50,USD\n", "is another currency"),
            ("id,name,value\n42,Flute,3.50\n", "without its zeros"),
        ] {
            let answer = load(world, list).await;
            assert!(
                answer.refused(422, "INVALID_PRICE_LIST").contains(cause),
                "{list}: {}",
                answer.body
            );
        }
        assert_eq!(prices(world).await, [300]);
    });
}

#[test]
fn a_list_without_ids_and_with_reais_in_its_heading_loads_and_updates() {
    World::run(async |world| {
        assert_eq!(
            load(world, "Nome;Preço (R$)\nDrum;2,50\nHarp;1.200,00\n").await.ok()["created"],
            2
        );
        let again = load(world, "name,Price (BRL)\nDrum,2.75\nHarp,1200\n").await.ok();
        assert_eq!([&again["created"], &again["updated"], &again["unchanged"]], [0, 1, 1]);
        assert_eq!(prices(world).await, [275, 120_000]);
    });
}

#[test]
fn the_first_sheet_of_a_workbook_loads_to_the_centavo() {
    World::run(async |world| {
        load(world, include_bytes!("../files/prices.xlsx").as_slice()).await.ok();
        assert_eq!(prices(world).await, [115, 123_456, 30]);
        assert_eq!(world.get("/api/catalog/items/0007").await.ok()["name"], json!("Lute"));
    });
}

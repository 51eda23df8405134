use std::collections::BTreeSet;

use forja_tests::{World, wire};
use futures::future::join_all;
use serde_json::json;

use super::{IRON, LISTINGS, act, copy, holder, in_gold, iron, prices_found, shopper, trader};
use crate::{SWORD, text, with};

const NAMES: [&str; 5] = [
    "AK-47 | Redline (Field-Tested)",
    "StatTrak™ AK-47 | Fire Serpent",
    "★ Karambit | Dopplér",
    "AWP | Redline",
    "Poção de Força",
];

#[test]
fn words_are_found_in_any_order_by_their_beginnings_whatever_their_case_accents_and_signs() {
    World::run(async |world| {
        let item = |(number, name)| json!({ "id": format!("skin-{number}"), "name": name, "kind": "collectible", "valueCents": 100 });
        world.put_items(NAMES.iter().enumerate().map(item).collect()).await;
        let (seller, copies) = trader(
            world,
            (0..5).map(|number| json!({ "itemId": format!("skin-{number}") })).collect(),
        )
        .await;
        for (number, id) in (1..).zip(&copies) {
            seller.offer(id, 100 * number).await.ok();
        }
        for (words, found) in [
            ("AK-47 Redline", vec![0]),
            ("red ak", vec![0]),
            ("REDLINE", vec![0, 3]),
            ("stattrak 47", vec![1]),
            ("StatTrak™", vec![1]),
            ("★ doppler k", vec![2]),
            ("forca pocao", vec![4]),
            ("redline serpent", vec![]),
        ] {
            let prices = Vec::from_iter(found.iter().map(|number| 100 * (number + 1)));
            assert_eq!(
                prices_found(world, &format!("sort=cheapest&q={words}")).await,
                prices,
                "{words}"
            );
            let items = world
                .list(&format!("/api/catalog/items?kind=collectible&q={words}"), "items")
                .await;
            let names = BTreeSet::from_iter(items.iter().map(|item| text(&item["name"])));
            assert_eq!(names, found.iter().map(|number| NAMES[*number]).collect(), "{words}");
        }
    });
}

#[test]
fn filters_and_orders_combine_over_pages() {
    World::run(async |world| {
        let vital = json!({ "itemId": SWORD, "quantity": 2, "qualityIndex": 10, "affixes": [{ "id": "vital", "value": 30 }] });
        let gift =
            json!([vital, { "itemId": SWORD, "quantity": 4 }, { "itemId": IRON, "quantity": 50 }]);
        let (seller, copies) = trader(world, gift).await;
        for (id, cents) in copies.iter().zip([600, 100, 500, 200, 400, 300]) {
            seller.offer(id, cents).await.ok();
            world.advance(1).await;
        }
        for (quantity, cents) in [(30, 900), (1, 150), (10, 350)] {
            seller.post(LISTINGS, with(iron(quantity), json!({ "priceCents": cents }))).await.ok();
        }
        for (query, prices) in [
            ("itemId=espada-ferro&sort=oldest", vec![600, 100, 500, 200, 400, 300]),
            ("minPriceCents=200&maxPriceCents=400", vec![200, 300, 350, 400]),
            ("minPriceCents=200&maxPriceCents=400&sort=oldest", vec![200, 400, 300, 350]),
            ("minPriceCents=500&sort=dearest&q=esp", vec![600, 500]),
            ("minPriceCents=400&maxPriceCents=200", vec![]),
            ("affix=vital&sort=cheapest", vec![100, 600]),
            ("itemId=barra-ferro&sort=cheapestEach", vec![900, 350, 150]),
        ] {
            assert_eq!(prices_found(world, query).await, prices, "{query}");
        }
        for wrong in ["sort=cheapestEach", "minPrice=1"] {
            world.get(&format!("{LISTINGS}?{wrong}")).await.refused(422, "INVALID_FIELD");
        }
    });
}

#[test]
fn no_partition_is_written_by_every_listing_or_by_every_sale() {
    World::run(async |world| {
        let (mut listings, mut sales) = (Vec::new(), Vec::new());
        let written = async || {
            world.drain().await;
            let calls = world.proxy.take_calls();
            BTreeSet::from_iter(
                calls.iter().flat_map(|call| wire::partitions_written(&call.request)),
            )
        };
        let pairs = [SWORD, crate::BLADE]
            .repeat(4)
            .into_iter()
            .map(async |item| (holder(world, item, 1).await, shopper(world).await));
        for ((seller, copies), buyer) in join_all(pairs).await {
            written().await;
            let listing = seller.post(LISTINGS, in_gold(copy(&copies[0]), 100)).await.ok();
            listings.push(written().await);
            act(&buyer, "listings", &listing, "buy", json!({ "expectedPrice": 100 })).await.ok();
            sales.push(written().await);
        }
        for all in [listings, sales] {
            assert!(all[0].iter().any(|partition| partition.starts_with("SHELF#")));
            let shared = Vec::from_iter(
                all[0]
                    .iter()
                    .filter(|partition| all.iter().all(|others| others.contains(*partition))),
            );
            assert_eq!(shared, [""; 0]);
        }
    });
}

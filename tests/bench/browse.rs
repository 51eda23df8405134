//! How many rows a page of the market reads, among 100,000 listings that each have a seller and a
//! named shop of their own, which is the most that a page can cost.

use std::time::Instant;

use base64::{Engine, prelude::BASE64_STANDARD};
use forja_core::{
    catalog::CatalogItem,
    ids::{CopyId, Fingerprint, PlayerId},
    item::{ItemCopy, Quality},
    key::Key,
    ledger::Asset,
    money::Cents,
    time::{Timestamp, days},
};
use forja_game::GAME;
use forja_market_store::browse::{SHOPS, point_to};
use forja_store::row::encode_body;
use forja_tests::LocalAws;
use futures::{StreamExt, stream};
use mechanic_market::{
    ids::ListingId,
    listing::{Label, Listing, ListingStatus},
};
use serde_json::{Value, json};

const LISTINGS: usize = 100_000;
const LIMIT: usize = 20;
const PAGES: usize = 3;

fn listing(number: usize, bases: &[CatalogItem], now: Timestamp) -> Listing {
    let (id, item) = (Fingerprint::of(number.to_string()).0, &bases[number % bases.len()]);
    let quality = Quality::ALL[number / bases.len() % Quality::ALL.len()];
    let copy = ItemCopy {
        id: CopyId(id),
        item_id: item.id.clone(),
        quality_index: quality.into(),
        affixes: vec![],
        gems: vec![],
        locked: false,
        bound: false,
        bound_gems: vec![],
    };
    Listing {
        lost_millis: 0,
        reserved_until: None,
        id: ListingId(id),
        seller: PlayerId(id),
        goods: Asset::Copy(copy),
        label: Label { quality, ..Label::of(item) },
        price: Cents::new(100 + u32::from(u16::from_be_bytes([id[0], id[1]]))),
        status: ListingStatus::Active,
        created_at: Timestamp::from_millis(now.millis() - number as i64),
        expires_at: now.plus(days(2)),
        recoverable_at: None,
        fills: None,
        content_revision: 1,
    }
}

fn put(key: Key, body: &[u8]) -> Value {
    let row = json!({ "pk": { "S": key.partition }, "sk": { "S": key.sort }, "v": { "N": "1" }, "body": { "B": BASE64_STANDARD.encode(body) } });
    json!({ "PutRequest": { "Item": row } })
}

pub async fn measure() -> bool {
    let aws = LocalAws::start().await;
    aws.set_up().await;
    let (app, proxy) = (&aws.app(&aws.dynamodb_url).await, &aws.table_proxy());
    let bases: Vec<_> = GAME
        .starter_content()
        .unwrap()
        .items
        .into_iter()
        .filter(CatalogItem::is_ordinary_equipment)
        .collect();
    let listings: Vec<_> = (0..LISTINGS).map(|number| listing(number, &bases, app.now())).collect();

    println!("Writing {LISTINGS} listings and their pointers, which takes minutes");
    let load = async |batch: &[Listing]| {
        let rows = batch.iter().flat_map(|listing| {
            [
                put(Key::of::<Listing>(listing.id), &encode_body(listing)),
                put(SHOPS.row(listing.seller), &encode_body(&"A shop")),
            ]
        });
        let request =
            json!({ "RequestItems": { forja::dev::table_name(): rows.collect::<Vec<_>>() } });
        proxy.engine.ok("BatchWriteItem", &request).await;
        for listing in batch {
            point_to(app, listing.id).await.unwrap();
        }
    };
    stream::iter(listings.chunks(12)).for_each_concurrent(4, load).await;

    let api = aws.serve(&proxy.serve().await).await;
    api.get("/api/catalog/items").await.ok();
    let (mut most_rows, mut millis) = (0, Vec::new());
    for mask in 0..8 {
        let filters = ["quality=rare", "vocation=mage", "type=ring"]
            .into_iter()
            .enumerate()
            .filter(|(bit, _)| mask >> bit & 1 == 1);
        let filters: String = filters.map(|(_, filter)| format!("&{filter}")).collect();
        for sort in ["newest", "oldest", "cheapest", "dearest"] {
            let mut cursor = String::new();
            for _ in 0..PAGES {
                proxy.take_calls();
                let started = Instant::now();
                let page = api
                    .get(&format!(
                        "/api/market/listings?limit={LIMIT}&sort={sort}&cursor={cursor}{filters}"
                    ))
                    .await
                    .ok();
                millis.push(crate::millis(started.elapsed()));
                assert_eq!(page["listings"].as_array().unwrap().len(), LIMIT);
                most_rows =
                    most_rows.max(proxy.take_calls().iter().map(|call| call.rows_read).sum());
                cursor = page["nextCursor"].as_str().unwrap().to_owned();
            }
        }
    }
    println!(
        "{} pages of {LIMIT}: at most {most_rows} rows read (the limit is {}), median {:.1} ms",
        millis.len(),
        3 * LIMIT,
        crate::median(millis)
    );
    most_rows <= 3 * LIMIT
}

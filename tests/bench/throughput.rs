//! Upgrades and spins through their handlers, beside a loop that makes only their storage calls.

use std::{
    collections::HashMap,
    net::Ipv4Addr,
    time::{Duration, Instant},
};

use aws_sdk_dynamodb::{
    Client,
    types::{AttributeValue, KeysAndAttributes, Put, TransactWriteItem},
};
use axum::{extract::Request, middleware};
use forja::dev::{local_aws, table_name};
use forja_api::Origin;
use forja_tests::{Api, LocalAws, proxy::Call, spawn_server, wire};
use serde_json::{Value, json};

use crate::{call, median, verdict};

const LEAST_SHARE: f64 = 0.9;
const BATCHES: usize = 101;
/// A bagful.
const IN_A_BATCH: u64 = 24;

/// The calls of one action, to be made again on rows of the same sizes.
struct StorageLoop {
    client: Client,
    calls: Vec<Call>,
}

/// The row as one batch's own, and the entry as one action's.
fn renamed(row: &Value, batch: u64, number: u64) -> HashMap<String, AttributeValue> {
    let attribute = |(name, value): (&String, &Value)| {
        let value = match (name.as_str(), value["S"].as_str()) {
            ("pk", Some(key)) if key.starts_with("ENTRY#") => {
                AttributeValue::S(format!("ENTRY#{batch:016x}{number:016x}"))
            }
            ("sk", Some(key)) => AttributeValue::S(key.to_owned()),
            (index, Some(_)) if index.starts_with("sk") => {
                AttributeValue::S(format!("{number:016}"))
            }
            (_, Some(key)) => AttributeValue::S(format!("{key}{batch:x}")),
            ("v", _) => AttributeValue::N((number + 1).to_string()),
            _ => AttributeValue::B(wire::body_of(row).into()),
        };
        (name.clone(), value)
    };
    row.as_object().unwrap().iter().map(attribute).collect()
}

impl StorageLoop {
    /// The requests are built before the clock starts.
    async fn time(&self, batch: u64, number: u64) -> Duration {
        let (table, mut time) = (table_name(), Duration::ZERO);
        for Call { request, .. } in &self.calls {
            if let Some(keys) = request["RequestItems"][&table]["Keys"].as_array() {
                let keys = keys.iter().map(|key| renamed(key, batch, number)).collect();
                let is_consistent = request["RequestItems"][&table]["ConsistentRead"].as_bool();
                let keys = KeysAndAttributes::builder()
                    .set_keys(Some(keys))
                    .set_consistent_read(is_consistent);
                let call =
                    self.client.batch_get_item().request_items(&table, keys.build().unwrap());
                let started = Instant::now();
                call.send().await.unwrap();
                time += started.elapsed();
                continue;
            }
            let actions = request["TransactItems"].as_array().unwrap().iter();
            let put = |row: &Value| {
                let put =
                    Put::builder().table_name(&table).set_item(Some(renamed(row, batch, number)));
                if number == 0 || wire::key_of(row).partition.starts_with("ENTRY#") {
                    return put.condition_expression("attribute_not_exists(pk)");
                }
                put.condition_expression("v = :read")
                    .expression_attribute_values(":read", AttributeValue::N(number.to_string()))
            };
            let puts = actions.map(|action| {
                TransactWriteItem::builder()
                    .put(put(&action["Put"]["Item"]).build().unwrap())
                    .build()
            });
            let (call, started) = (
                self.client.transact_write_items().set_transact_items(Some(puts.collect())),
                Instant::now(),
            );
            call.send().await.unwrap();
            time += started.elapsed();
        }
        time
    }
}

pub async fn measure() -> bool {
    let aws = LocalAws::start().await;
    let api = aws.set_up().await;
    let (admin, proxy) = (api.enrolled_admin().await, aws.table_proxy());
    let (routes, watched) =
        (aws.routes(&aws.dynamodb_url).await, aws.routes(&proxy.serve().await).await);
    // Each from a network of its own, since one network can open only so many accounts.
    let from_anywhere = middleware::map_request(async |mut request: Request| {
        let address = Ipv4Addr::from_bits(rand::random()).to_string();
        request.extensions_mut().insert(Origin { request_id: None, address });
        request
    });
    let api = Api::at(spawn_server(aws.routes(&aws.dynamodb_url).await.layer(from_anywhere)).await);
    // Or the grants would pass the admin's daily total, and wait for a second person.
    let unaided = json!({ "reason": "a benchmark", "approvalAboveCents": 100_000_000 });
    admin.put("/api/admin/switches", unaided).await.ok();
    let stocked_player = async |swords| {
        let player = LocalAws::bettor(&api, &admin).await;
        admin.grant(&player, json!({ "creditsCents": 5000, "items": [{ "itemId": "espada-ferro", "quantity": swords }] })).await.ok();
        player
    };

    println!(
        "Throughput, one request at a time: medians of {BATCHES} batches of {IN_A_BATCH}, in turn with the loop"
    );
    let mut holds = true;
    for (name, path, body) in [
        (
            "upgrade",
            "/api/upgrades",
            json!({ "fromItemId": "espada-ferro", "toItemId": "lamina-capitao" }),
        ),
        ("spin", "/api/slots/25/spin", json!({ "betCents": 100 })),
    ] {
        // With the bag as it is half-way through a batch.
        let model = stocked_player(16).await;
        call(&watched, &model.token, path, &body).await;
        let calls = proxy
            .take_calls()
            .into_iter()
            // Those are of the content, which is cached after the first action.
            .filter(|call| call.operation != "GetItem")
            .collect();
        let storage = StorageLoop { client: Client::new(&local_aws(&aws.dynamodb_url)), calls };

        let mut rates = Vec::new();
        for _ in 0..BATCHES {
            let (player, batch, mut times) =
                (stocked_player(IN_A_BATCH).await, rand::random(), [Duration::ZERO; 2]);
            for number in 0..IN_A_BATCH {
                let started = Instant::now();
                call(&routes, &player.token, path, &body).await;
                times[0] += started.elapsed();
                times[1] += storage.time(batch, number).await;
            }
            rates.push(times.map(|time| IN_A_BATCH as f64 / time.as_secs_f64()));
        }
        let [forja, storage] = [0, 1].map(|side| median(rates.iter().map(|rates| rates[side])));
        let share = median(rates.iter().map(|[forja, storage]| forja / storage));
        println!(
            "  {name:<8} {forja:5.0} a second, the loop {storage:5.0}: {:.0}% (at least 90%){}",
            share * 100.0,
            verdict(share >= LEAST_SHARE)
        );
        holds &= share >= LEAST_SHARE;
    }
    holds
}

//! DynamoDB's JSON, as the tests need to read it.

use base64::{Engine, prelude::BASE64_STANDARD};
use forja_core::key::Key;
use serde_json::{Value, json};

/// The operation of an AWS call, and the function that signed it.
pub fn operation_and_signer<'a>(target: &'a str, authorization: &'a str) -> (&'a str, &'a str) {
    (target.rsplit('.').next().unwrap(), authorization.split(['=', '/']).nth(1).unwrap())
}

/// What a request writes: each row's key, and the row unless it is deleted.
pub fn writes(request: &Value) -> impl Iterator<Item = (Key, Option<&Value>)> {
    let batches =
        request["RequestItems"].as_object().into_iter().flat_map(|tables| tables.values());
    let lists = batches.chain([&request["TransactItems"]]).filter_map(Value::as_array).flatten();
    let actions =
        lists.flat_map(|action| action.as_object().unwrap()).filter(|(verb, _)| *verb != "Get");
    let alone = request.get("Item").map(|row| (key_of(row), Some(row)));
    actions
        .map(|(_, action)| {
            (key_of(action.get("Item").unwrap_or(&action["Key"])), action.get("Item"))
        })
        .chain(alone)
}

/// In the table and in its indexes.
pub fn partitions_written(request: &Value) -> impl Iterator<Item = String> {
    writes(request)
        .flat_map(|(key, row)| row.into_iter().flat_map(index_keys).flatten().chain([key]))
        .map(|key| key.partition)
}

pub fn key_of(row: &Value) -> Key {
    let [partition, sort] = ["pk", "sk"].map(|name| row[name]["S"].as_str().unwrap().to_owned());
    Key { partition, sort }
}

pub fn key_attributes(key: &Key) -> Value {
    json!({ "pk": { "S": key.partition }, "sk": { "S": key.sort } })
}

/// A row's place in each of the four indexes.
pub fn index_keys(row: &Value) -> [Option<Key>; 4] {
    [["pk1", "sk1"], ["pk2", "sk2"], ["pk3", "sk3"], ["pk4", "sk4"]].map(|names| {
        let [partition, sort] = names.map(|name| row[name]["S"].as_str().map(str::to_owned));
        Some(Key { partition: partition?, sort: sort? })
    })
}

pub fn body_of(row: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(row["body"]["B"].as_str().unwrap()).unwrap()
}

/// The records that the table's stream would get for the entries in a write.
pub fn entry_records(request: &Value) -> impl Iterator<Item = Value> {
    let entries = writes(request).filter(|(key, _)| key.partition.starts_with("ENTRY#"));
    entries.map(|(_, row)| json!({ "eventName": "INSERT", "dynamodb": { "NewImage": row } }))
}

pub fn error(name: &str) -> Value {
    json!({ "__type": format!("com.amazonaws.dynamodb.v20120810#{name}"), "message": "injected" })
}

/// A cancelled transaction, with `reason` on its first row.
pub fn cancellation(request: &Value, reason: &str) -> Value {
    let (rows, mut reply) = (
        0..request["TransactItems"].as_array().unwrap().len(),
        error("TransactionCanceledException"),
    );
    reply["CancellationReasons"] =
        rows.map(|row| json!({ "Code": if row == 0 { reason } else { "None" } })).collect();
    reply
}

//! DynamoDB's JSON, as the tests need to read it.

use base64::{Engine, prelude::BASE64_STANDARD};
use forja::dev::embedded;
use forja_core::key::{Family, Index, Key, Range};
use forja_store::{
    row::{StoredRow, Write},
    table::{Call, attributes::of_row},
};
use serde::Deserialize;
use serde_json::{Value, json};
use strum::VariantArray;

/// The operation of an AWS call, and the function that signed it.
pub fn operation_and_signer<'a>(target: &'a str, authorization: &'a str) -> (&'a str, &'a str) {
    (target.rsplit('.').next().unwrap(), authorization.split(['=', '/']).nth(1).unwrap())
}

fn row_of(item: &Value) -> StoredRow {
    embedded::row_of(Deserialize::deserialize(item).unwrap()).unwrap()
}

fn list(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn only_field(object: &Value) -> &Value {
    object.as_object().and_then(|fields| fields.values().next()).unwrap_or(&Value::Null)
}

/// Without their conditions.
fn writes(request: &Value) -> Vec<Write> {
    let actions = list(only_field(&request["RequestItems"])).chain(list(&request["TransactItems"]));
    let actions = actions.filter(|action| action["Get"].is_null()).map(only_field);
    let write = |action: &Value| match action.get("Item") {
        Some(item) => row_of(item).into(),
        None => Write::delete(key_of(&action["Key"]), None),
    };
    actions.chain(request.get("Item").map(|_| request)).map(write).collect()
}

/// As much of a call as its price and its permissions depend on. `None` if the store makes no such call.
pub fn call_of(operation: &str, request: &Value) -> Option<Call> {
    let is_consistent = |terms: &Value| terms["ConsistentRead"] == true;
    Some(match operation {
        "GetItem" => Call::Get(key_of(&request["Key"])),
        "TransactGetItems" => Call::Snapshot(
            list(&request["TransactItems"]).map(|action| key_of(&action["Get"]["Key"])).collect(),
        ),
        "BatchGetItem" => {
            let wanted = only_field(&request["RequestItems"]);
            let keys = list(&wanted["Keys"]).map(key_of).collect();
            Call::GetBatch { keys, is_consistent: is_consistent(wanted) }
        }
        "Query" => {
            let partition =
                request["ExpressionAttributeValues"][":partition"]["S"].as_str().unwrap();
            let index =
                Index::VARIANTS.iter().find(|index| request["IndexName"] == index.names()[0]);
            let range = Range { index: index.copied(), ..Range::whole(partition) };
            Call::Query { range, is_consistent: is_consistent(request), after: None }
        }
        "Scan" => Call::Scan { after: None, most: None },
        "TransactWriteItems" => Call::Transact { writes: writes(request), token: 0 },
        "PutItem" => Call::Put(writes(request).remove(0).into()),
        "BatchWriteItem" => Call::WriteBatch(writes(request)),
        _ => return None,
    })
}

pub fn rows_in(reply: &Value) -> Vec<StoredRow> {
    let of_a_snapshot = list(&reply["Responses"]).filter_map(|response| response.get("Item"));
    let of_a_batch = list(only_field(&reply["Responses"]));
    let all = of_a_snapshot.chain(of_a_batch).chain(list(&reply["Items"])).chain(reply.get("Item"));
    all.map(row_of).collect()
}

/// In the table and in its indexes.
pub fn partitions_written(request: &Value) -> impl Iterator<Item = String> {
    let places = |write: Write| {
        write.row.into_iter().flat_map(|row| row.places).flatten().chain([write.key])
    };
    writes(request).into_iter().flat_map(places).map(|key| key.partition)
}

pub fn key_of(row: &Value) -> Key {
    let [partition, sort] = ["pk", "sk"].map(|name| row[name]["S"].as_str().unwrap().to_owned());
    Key { partition, sort }
}

pub fn key_attributes(key: &Key) -> Value {
    json!({ "pk": { "S": key.partition }, "sk": { "S": key.sort } })
}

pub fn body_of(row: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(row["body"]["B"].as_str().unwrap()).unwrap()
}

/// The records that the table's stream would get for the entries in a write.
pub fn entry_records(request: &Value) -> Vec<Value> {
    writes(request).iter().filter_map(entry_record).collect()
}

pub fn entry_record(write: &Write) -> Option<Value> {
    let row = write.row.as_ref().filter(|row| row.key.is_in(Family::ENTRY))?;
    Some(json!({ "eventName": "INSERT", "dynamodb": { "NewImage": embedded::item(of_row(row)) } }))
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

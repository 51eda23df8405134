//! The units that DynamoDB would bill for a call, by its published rules.

use std::collections::BTreeMap;

use forja_core::key::Key;
use serde_json::Value;

use crate::wire;

fn row_bytes(row: &Value) -> usize {
    let bytes = |value: &Value| {
        value["S"]
            .as_str()
            .or(value["N"].as_str())
            .map_or_else(|| wire::body_of(row).len(), str::len)
    };
    row.as_object().into_iter().flatten().map(|(name, value)| name.len() + bytes(value)).sum()
}

/// Remembers each row's size and index keys, which the next write of it is billed by too.
#[derive(Default)]
pub struct Meter(BTreeMap<Key, (usize, [Option<Key>; 4])>);

impl Meter {
    pub fn write_units(&mut self, operation: &str, request: &Value) -> usize {
        self.writes_by_partition(operation, request, true).iter().map(|(_, units)| units).sum()
    }

    /// One for each started KB of the larger of a row's two states, doubled in a transaction, and
    /// one for each place in a keys-only index that the row enters or leaves. A write that was
    /// refused is billed too, but moves nothing.
    pub fn writes_by_partition(
        &mut self,
        operation: &str,
        request: &Value,
        was_applied: bool,
    ) -> Vec<(String, usize)> {
        let (each, mut landed) =
            (if operation.starts_with("Transact") { 2 } else { 1 }, Vec::new());
        for (key, row) in wire::writes(request) {
            let (bytes, places) =
                row.map(|row| (row_bytes(row), wire::index_keys(row))).unwrap_or_default();
            let (old_bytes, old_places) = self.0.get(&key).cloned().unwrap_or_default();
            landed.push((key.partition.clone(), each * bytes.max(old_bytes).max(1).div_ceil(1024)));
            if was_applied {
                let moved = places.iter().zip(&old_places).filter(|(new, old)| new != old);
                let touched = moved.flat_map(|(new, old)| new.iter().chain(old));
                landed.extend(touched.map(|place| (place.partition.clone(), 1)));
                self.0.insert(key, (bytes, places));
            }
        }
        landed
    }
}

pub fn read_units(operation: &str, request: &Value, reply: &Value) -> f64 {
    reads_by_partition(operation, request, reply).iter().fold(0.0, |sum, (_, units)| sum + units)
}

/// One for each started 4 KB, doubled in a transaction and halved on an index. A missing row costs
/// as a small one does.
pub fn reads_by_partition(operation: &str, request: &Value, reply: &Value) -> Vec<(String, f64)> {
    fn list(list: &Value) -> &[Value] {
        list.as_array().map_or(&[], Vec::as_slice)
    }
    fn only_table(tables: &Value) -> &Value {
        tables.as_object().and_then(|tables| tables.values().next()).unwrap_or(&Value::Null)
    }
    let units = |bytes: usize| bytes.max(1).div_ceil(4096) as f64;
    let rate = |terms: &Value| if terms["ConsistentRead"] == true { 1.0 } else { 0.5 };
    let partition = |key: &Value| wire::key_of(key).partition;
    match operation {
        "GetItem" => vec![(partition(&request["Key"]), units(row_bytes(&reply["Item"])))],
        "TransactGetItems" => list(&request["TransactItems"])
            .iter()
            .zip(list(&reply["Responses"]))
            .map(|(get, found)| {
                (partition(&get["Get"]["Key"]), 2.0 * units(row_bytes(&found["Item"])))
            })
            .collect(),
        "BatchGetItem" => {
            let (wanted, found) =
                (only_table(&request["RequestItems"]), only_table(&reply["Responses"]));
            let sizes = BTreeMap::from_iter(
                list(found).iter().map(|row| (wire::key_of(row), row_bytes(row))),
            );
            let size = |key| sizes.get(&wire::key_of(key)).copied().unwrap_or_default();
            list(&wanted["Keys"])
                .iter()
                .map(|key| (partition(key), rate(wanted) * units(size(key))))
                .collect()
        }
        "Query" | "Scan" => {
            let asked = request["ExpressionAttributeValues"][":partition"]["S"].as_str();
            let bytes = list(&reply["Items"]).iter().map(row_bytes).sum();
            vec![(asked.unwrap_or_default().to_owned(), rate(request) * units(bytes))]
        }
        _ => Vec::new(),
    }
}

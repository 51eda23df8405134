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
    /// One for each started KB of the larger of a row's two states, doubled in a transaction, and
    /// one for each place in a keys-only index that the row enters or leaves.
    pub fn write_units(&mut self, operation: &str, request: &Value) -> usize {
        let each = if operation.starts_with("Transact") { 2 } else { 1 };
        let units = |(key, row): (Key, Option<&Value>)| {
            let (bytes, places) =
                row.map(|row| (row_bytes(row), wire::index_keys(row))).unwrap_or_default();
            let (old_bytes, old_places) =
                self.0.insert(key, (bytes, places.clone())).unwrap_or_default();
            let moved = places.iter().zip(&old_places).filter(|(new, old)| new != old);
            each * bytes.max(old_bytes).max(1).div_ceil(1024)
                + moved.flat_map(|(new, old)| new.iter().chain(old)).count()
        };
        wire::writes(request).map(units).sum()
    }
}

/// One for each started 4 KB, doubled in a transaction and halved on an index. A missing row costs
/// as a small one does.
pub fn read_units(operation: &str, request: &Value, reply: &Value) -> f64 {
    let units = |bytes: usize| bytes.max(1).div_ceil(4096) as f64;
    let list = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let only_table = |tables: &Value| {
        tables.as_object().and_then(|tables| tables.values().next().cloned()).unwrap_or_default()
    };
    match operation {
        "GetItem" => units(row_bytes(&reply["Item"])),
        "TransactGetItems" => list(&reply["Responses"])
            .iter()
            .map(|found| 2.0 * units(row_bytes(&found["Item"])))
            .sum(),
        "BatchGetItem" => {
            let found = list(&only_table(&reply["Responses"]));
            let missing = list(&only_table(&request["RequestItems"])["Keys"]).len() - found.len();
            let is_consistent = only_table(&request["RequestItems"])["ConsistentRead"] == true;
            (found.iter().map(|row| units(row_bytes(row))).sum::<f64>() + missing as f64)
                * if is_consistent { 1.0 } else { 0.5 }
        }
        "Query" | "Scan" => {
            units(list(&reply["Items"]).iter().map(row_bytes).sum())
                * if request["ConsistentRead"] == true { 1.0 } else { 0.5 }
        }
        _ => 0.0,
    }
}

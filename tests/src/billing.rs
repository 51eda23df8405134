//! The units that DynamoDB would bill for a call, by its published rules.

use std::collections::BTreeMap;

use forja_core::key::Key;
use forja_store::{
    row::StoredRow,
    table::{
        Call,
        attributes::{AttributeValue, of_row},
    },
};

pub fn row_bytes(row: &StoredRow) -> usize {
    let bytes = |value: &AttributeValue| match value {
        AttributeValue::S(text) | AttributeValue::N(text) => text.len(),
        body => body.as_b().unwrap().as_ref().len(),
    };
    of_row(row).iter().map(|(name, value)| name.len() + bytes(value)).sum()
}

/// Remembers each row's size and index keys, which the next write of it is billed by too.
#[derive(Default)]
pub struct Meter(BTreeMap<Key, (usize, [Option<Key>; 4])>);

impl Meter {
    pub fn write_units(&mut self, call: &Call) -> usize {
        self.writes_by_partition(call, true).iter().map(|(_, units)| units).sum()
    }

    /// One for each started KB of the larger of a row's two states, doubled in a transaction, and
    /// one for each place in a keys-only index that the row enters or leaves. A write that was
    /// refused is billed too, but moves nothing.
    pub fn writes_by_partition(&mut self, call: &Call, was_applied: bool) -> Vec<(String, usize)> {
        let each = if matches!(call, Call::Transact { .. }) { 2 } else { 1 };
        let mut landed = Vec::new();
        for write in call.writes() {
            let (key, row) = (&write.key, write.row.as_ref());
            let (bytes, places) =
                row.map(|row| (row_bytes(row), row.places.clone())).unwrap_or_default();
            let (old_bytes, old_places) = self.0.get(key).cloned().unwrap_or_default();
            landed.push((key.partition.clone(), each * bytes.max(old_bytes).max(1).div_ceil(1024)));
            if was_applied {
                let moved = places.iter().zip(&old_places).filter(|(new, old)| new != old);
                let touched = moved.flat_map(|(new, old)| new.iter().chain(old));
                landed.extend(touched.map(|place| (place.partition.clone(), 1)));
                self.0.insert(key.clone(), (bytes, places));
            }
        }
        landed
    }
}

pub fn read_units(call: &Call, found: &[StoredRow]) -> f64 {
    reads_by_partition(call, found).iter().fold(0.0, |sum, (_, units)| sum + units)
}

/// One for each started 4 KB, doubled in a transaction, and halved where the rows may be out of date.
/// A missing row costs as a small one does.
pub fn reads_by_partition(call: &Call, found: &[StoredRow]) -> Vec<(String, f64)> {
    let rate = match call {
        Call::Snapshot(_) => 2.0,
        Call::GetBatch { is_consistent: false, .. } | Call::Query { is_consistent: false, .. } => {
            0.5
        }
        _ => 1.0,
    };
    let units = |bytes: usize| rate * bytes.max(1).div_ceil(4096) as f64;
    let sizes = BTreeMap::from_iter(found.iter().map(|row| (&row.key, row_bytes(row))));
    let of_key = |key: &Key| (key.partition.clone(), units(*sizes.get(key).unwrap_or(&0)));
    match call {
        Call::Query { range, .. } => vec![(range.partition.clone(), units(sizes.values().sum()))],
        Call::Scan { .. } => vec![(String::new(), units(sizes.values().sum()))],
        _ => call.keys().iter().map(of_key).collect(),
    }
}

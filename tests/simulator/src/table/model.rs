//! What DynamoDB does with Forja's calls, on a map in memory. It is several times as fast as the embedded
//! engine, which `witness.rs` holds it to.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Bound::{Excluded, Unbounded},
};

use forja_core::key::{Index, Key, Range};
use forja_store::{
    row::{StoredRow, Write},
    table::{Call, Failure, Reply},
};
use forja_tests::billing::row_bytes;

const MOST_ROW_BYTES: usize = 400 << 10;
const MOST_TRANSACTION_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Model {
    pub rows: BTreeMap<Key, StoredRow>,
    /// Each place in each index, with the key of the row that is there.
    indexes: [BTreeSet<(Key, Key)>; 4],
}

/// What an index holds of a row.
pub fn projection(index: Index, place: Key, key: Key) -> StoredRow {
    let mut row = StoredRow::at(key);
    row.places[index as usize] = Some(place);
    row
}

/// The limits that DynamoDB sets on a call.
fn is_valid(call: &Call) -> bool {
    let written = call.writes().iter().filter_map(|write| write.row.as_ref());
    let keys = call.keys().iter().chain(call.writes().iter().map(|write| &write.key));
    let counts = match call {
        Call::Query { range, is_consistent, .. } => {
            let ends = [&range.first, &range.last].map(|sort| Key::new(&range.partition, sort));
            return range.limit > 0
                && ends.iter().all(is_a_key)
                && !(*is_consistent && range.index.is_some());
        }
        Call::Scan { .. } => 0..=0,
        Call::WriteBatch(_) => 1..=25,
        _ => 1..=100,
    };
    let (count, sizes) = (keys.clone().count(), Vec::from_iter(written.clone().map(row_bytes)));
    counts.contains(&count)
        && BTreeSet::from_iter(keys.clone()).len() == count
        && keys.chain(written.flat_map(|row| row.places.iter().flatten())).all(is_a_key)
        && sizes.iter().all(|bytes| *bytes <= MOST_ROW_BYTES)
        && sizes.iter().sum::<usize>() <= MOST_TRANSACTION_BYTES
}

fn is_a_key(key: &Key) -> bool {
    (1..=2048).contains(&key.partition.len()) && (1..=1024).contains(&key.sort.len())
}

impl Model {
    pub fn execute(&mut self, call: &Call) -> Result<Reply, Failure> {
        if !is_valid(call) {
            return Err(Failure::Rejected("it passes one of DynamoDB's limits".to_owned()));
        }
        let stale = call.writes().iter().filter(|write| self.is_stale(write));
        let stale = Vec::from_iter(stale.map(|write| write.key.clone()));
        if !stale.is_empty() {
            return Err(Failure::Stale(stale));
        }
        call.writes().iter().for_each(|write| self.apply(write));
        Ok(match call {
            // One page has them all, so none comes after another.
            Call::Query { range, .. } => Reply { rows: self.query(range), ..Reply::default() },
            Call::Scan { after, most } => self.scan(after.as_ref(), *most),
            _ => {
                let rows = call.keys().iter().filter_map(|key| self.rows.get(key)).cloned();
                Reply { rows: rows.collect(), ..Reply::default() }
            }
        })
    }

    fn is_stale(&self, write: &Write) -> bool {
        write.is_conditional
            && self.rows.get(&write.key).and_then(|row| row.version) != write.read_version
    }

    fn apply(&mut self, Write { key, row, .. }: &Write) {
        let old = match row {
            Some(row) => self.rows.insert(key.clone(), row.clone()),
            None => self.rows.remove(key),
        };
        let left = old.map(|old| old.places).unwrap_or_default();
        for (number, (index, left)) in self.indexes.iter_mut().zip(left).enumerate() {
            if let Some(place) = left {
                index.remove(&(place, key.clone()));
            }
            let taken = row.as_ref().and_then(|row| row.places[number].clone());
            index.extend(taken.map(|place| (place, key.clone())));
        }
    }

    pub fn query(&self, range: &Range) -> Vec<StoredRow> {
        fn in_order<T>(found: impl DoubleEndedIterator<Item = T>, range: &Range) -> Vec<T> {
            if range.descending {
                found.rev().take(range.limit).collect()
            } else {
                found.take(range.limit).collect()
            }
        }
        let first = Key::new(&range.partition, &range.first);
        let beyond = Key::new(&range.partition, format!("{}\0", range.last));
        let Some(index) = range.index else {
            return in_order(self.rows.range(first..beyond).map(|(_, row)| row.clone()), range);
        };
        let [first, beyond] = [first, beyond].map(|place| (place, Key::new("", "")));
        let found = self.indexes[index as usize].range(first..beyond).cloned();
        in_order(found.map(|(place, key)| projection(index, place, key)), range)
    }

    fn scan(&self, after: Option<&Key>, most: Option<usize>) -> Reply {
        let rest = self.rows.range((after.map_or(Unbounded, Excluded), Unbounded));
        let rows =
            Vec::from_iter(rest.take(most.unwrap_or(usize::MAX)).map(|(_, row)| row.clone()));
        let last = rows.last().filter(|_| most == Some(rows.len()));
        Reply { last: last.map(|row| StoredRow::at(row.key.clone())), rows, ..Reply::default() }
    }
}

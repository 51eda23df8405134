//! A world's table, with rows and indexes that can be read as they were a while ago, and its stream.

mod model;
mod witness;

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use forja_core::key::{Index, Key, Range};
use forja_store::{
    row::{StoredRow, Write},
    table::{Call, Failure, Reply},
};
use forja_tests::wire;
use serde_json::Value;
use tokio::time::Instant;

use self::{model::Model, witness::Witness};

pub const LONGEST_INDEX_LAG: Duration = Duration::from_mins(5);

type Places = [Option<Key>; 4];

pub struct Table {
    model: Model,
    witness: Option<Witness>,
    /// When a row lately moved in the indexes, and from where.
    moves: VecDeque<(Instant, Key, Places)>,
    /// Each row as it was before its last write, unless that write made it.
    earlier: BTreeMap<Key, StoredRow>,
    applied_tokens: BTreeSet<u128>,
    /// What the stream has yet to hand over, to each of its readers.
    pub streams: BTreeMap<&'static str, Vec<Value>>,
}

impl Table {
    pub fn create(is_witnessed: bool) -> Self {
        Self {
            model: Model::default(),
            witness: is_witnessed.then(Witness::create),
            moves: VecDeque::new(),
            earlier: BTreeMap::new(),
            applied_tokens: BTreeSet::new(),
            streams: ["relay", "indexer"].map(|reader| (reader, Vec::new())).into(),
        }
    }

    pub fn has(&self, key: &Key) -> bool {
        self.model.rows.contains_key(key)
    }

    /// With the problem, if the embedded DynamoDB answers otherwise.
    pub fn call(&mut self, call: &Call) -> (Result<Reply, Failure>, Option<String>) {
        let token = if let Call::Transact { token, .. } = call { Some(*token) } else { None };
        if token.is_some_and(|token| self.applied_tokens.contains(&token)) {
            return (Ok(Reply::default()), None);
        }
        let row = |write: &Write| self.model.rows.get(&write.key).cloned();
        let before = Vec::from_iter(call.writes().iter().map(row));
        let answer = self.model.execute(call);
        if answer.is_ok() {
            self.applied_tokens.extend(token);
            for (write, before) in call.writes().iter().zip(before) {
                self.note(write, before);
            }
        }
        let differs = self.witness.as_ref().is_some_and(|witness| !witness.agrees(call, &answer));
        (answer, differs.then(|| format!("the embedded DynamoDB answers {call:?} otherwise")))
    }

    fn note(&mut self, write: &Write, earlier: Option<StoredRow>) {
        let before = earlier.as_ref().map(|row| row.places.clone()).unwrap_or_default();
        match earlier {
            Some(row) => self.earlier.insert(write.key.clone(), row),
            None => self.earlier.remove(&write.key),
        };
        if write.row.as_ref().is_none_or(|row| row.places != before) {
            self.moves.push_back((Instant::now(), write.key.clone(), before));
            while self.moves.pop_front_if(|(at, ..)| at.elapsed() > LONGEST_INDEX_LAG).is_some() {}
        }
        if let Some(record) = wire::entry_record(write) {
            self.streams.values_mut().for_each(|stream| stream.push(record.clone()));
        }
    }

    /// A read in which each row may have missed its last write.
    pub fn stale_rows(&self, keys: &[Key]) -> Reply {
        let read =
            |key| if rand::random() { self.earlier.get(key) } else { self.model.rows.get(key) };
        Reply { rows: keys.iter().filter_map(read).cloned().collect(), ..Reply::default() }
    }

    /// A query of an index that is `lag` behind the table.
    pub fn stale_query(&self, index: Index, range: &Range, lag: Duration) -> Reply {
        let mut places = BTreeMap::new();
        for mut row in self.model.query(&Range { limit: usize::MAX, ..range.clone() }) {
            places.insert(row.key, row.places[index as usize].take());
        }
        for (_, key, before) in self.moves.iter().rev().take_while(|(at, ..)| at.elapsed() < lag) {
            places.insert(key.clone(), before[index as usize].clone());
        }
        let in_range = |place: &Key| {
            place.partition == range.partition
                && (&range.first..=&range.last).contains(&&place.sort)
        };
        let found =
            places.into_iter().filter_map(|(key, place)| Some((place.filter(in_range)?, key)));
        let mut found = Vec::from_iter(found);
        found.sort();
        if range.descending {
            found.reverse();
        }
        let page = found.into_iter().take(range.limit);
        let rows = page.map(|(place, key)| model::projection(index, place, key)).collect();
        Reply { rows, ..Reply::default() }
    }

    /// Every row's body.
    pub fn bodies(&self) -> BTreeMap<Key, Vec<u8>> {
        self.model
            .rows
            .iter()
            .map(|(key, row)| (key.clone(), row.packed.clone().unwrap()))
            .collect()
    }
}

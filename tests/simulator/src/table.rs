//! The embedded DynamoDB, with indexes that can be read as they were a while ago.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    time::Duration,
};

use dynoxide::{actions::create_table, storage::Storage};
use forja_core::key::Key;
use forja_tests::wire;
use futures::FutureExt;
use serde_json::{Value, json};
use tokio::time::Instant;

pub const LONGEST_INDEX_LAG: Duration = Duration::from_mins(5);

type Places = [Option<Key>; 4];

pub struct Table {
    storage: Storage,
    /// Every row that there is, and where it is in the indexes.
    places: BTreeMap<Key, Places>,
    /// When a row lately moved, and from where.
    moves: VecDeque<(Instant, Key, Places)>,
    applied_tokens: BTreeSet<String>,
    /// What the stream has yet to hand over, to each of its readers.
    pub streams: BTreeMap<&'static str, Vec<Value>>,
}

impl Table {
    pub fn create() -> Self {
        // SQLite's unnamed file stays in memory until it outgrows the cache. A database that is all in
        // memory would go through every one of its pages on most commits.
        let storage = forja::dev::tuned(Storage::new("").unwrap()).unwrap();
        storage.conn().execute_batch("PRAGMA journal_mode = MEMORY").unwrap();
        let definition = forja::dev::table_definition(&forja::dev::table_name()).unwrap();
        let creation = create_table::execute(&storage, serde_json::from_value(definition).unwrap());
        creation.now_or_never().unwrap().unwrap();
        Self {
            storage,
            places: BTreeMap::new(),
            moves: VecDeque::new(),
            applied_tokens: BTreeSet::new(),
            streams: ["relay", "indexer"].map(|reader| (reader, Vec::new())).into(),
        }
    }

    pub fn has(&self, key: &Key) -> bool {
        self.places.contains_key(key)
    }

    /// Returns the status and the reply.
    pub fn call(&mut self, operation: &str, request: &mut Value) -> (u16, String) {
        // Kept here, since only this tells a write from the repeat of one.
        let token = request
            .as_object_mut()
            .unwrap()
            .remove("ClientRequestToken")
            .map(|token| token.to_string());
        if token.as_ref().is_some_and(|token| self.applied_tokens.contains(token)) {
            return (200, "{}".to_owned());
        }
        let (status, reply) = forja::dev::execute(&self.storage, operation, &*request);
        if status == 200 {
            self.applied_tokens.extend(token);
            self.note_writes(request);
        }
        (status, reply)
    }

    fn note_writes(&mut self, request: &Value) {
        for (key, row) in wire::writes(request) {
            let before = match row {
                Some(row) => self.places.insert(key.clone(), wire::index_keys(row)),
                None => self.places.remove(&key),
            };
            self.moves.push_back((Instant::now(), key, before.unwrap_or_default()));
        }
        while self.moves.pop_front_if(|(at, ..)| at.elapsed() > LONGEST_INDEX_LAG).is_some() {}
        for record in wire::entry_records(request) {
            self.streams.values_mut().for_each(|stream| stream.push(record.clone()));
        }
    }

    /// A query of an index that is `lag` behind the table.
    pub fn stale_query(&mut self, request: &Value, lag: Duration) -> (u16, String) {
        let number: usize =
            request["IndexName"].as_str().unwrap().trim_start_matches("gsi").parse().unwrap();
        let (partition_name, sort_name) = (format!("pk{number}"), format!("sk{number}"));
        let [partition, first, last] = [":partition", ":first", ":last"]
            .map(|name| request["ExpressionAttributeValues"][name]["S"].as_str().unwrap());

        let mut whole = request.clone();
        let limit = whole.as_object_mut().unwrap().remove("Limit").and_then(|limit| limit.as_u64());
        let mut reply: Value = serde_json::from_str(&self.call("Query", &mut whole).1).unwrap();
        let now_at = |row: &Value| (wire::key_of(row), wire::index_keys(row)[number - 1].clone());
        let mut places: BTreeMap<_, _> =
            reply["Items"].as_array().unwrap().iter().map(now_at).collect();
        for (_, key, before) in self.moves.iter().rev().take_while(|(at, ..)| at.elapsed() < lag) {
            places.insert(key.clone(), before[number - 1].clone());
        }

        let in_range = |place: &Key| {
            place.partition == partition && (first..=last).contains(&place.sort.as_str())
        };
        let mut found: Vec<_> = places
            .into_iter()
            .filter_map(|(key, place)| Some((place.filter(in_range)?.sort, key)))
            .collect();
        found.sort();
        if request["ScanIndexForward"] == false {
            found.reverse();
        }
        let item = |(sort, key): &(String, Key)| {
            let mut item = wire::key_attributes(key);
            (item[&partition_name], item[&sort_name]) =
                (json!({ "S": partition }), json!({ "S": sort }));
            item
        };
        reply["Items"] =
            found.iter().take(limit.map_or(usize::MAX, |limit| limit as usize)).map(item).collect();
        (200, reply.to_string())
    }

    /// Every row's body.
    pub fn bodies(&mut self) -> BTreeMap<Key, Vec<u8>> {
        let (mut bodies, mut request) =
            (BTreeMap::new(), json!({ "TableName": forja::dev::table_name() }));
        loop {
            let page: Value = serde_json::from_str(&self.call("Scan", &mut request).1).unwrap();
            bodies.extend(
                page["Items"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|row| (wire::key_of(row), wire::body_of(row))),
            );
            let Some(last) = page.get("LastEvaluatedKey") else { return bodies };
            request["ExclusiveStartKey"] = last.clone();
        }
    }
}

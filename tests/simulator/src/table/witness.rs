//! The embedded DynamoDB, which gets every call that the model gets, and has to answer alike.

use dynoxide::{actions::create_table, storage::Storage};
use forja::dev::embedded;
use forja_core::key::Range;
use forja_store::{
    row::StoredRow,
    table::{Call, Failure, Reply},
};
use futures::FutureExt;

pub struct Witness(Storage);

impl Witness {
    pub fn create() -> Self {
        // SQLite's unnamed file stays in memory until it outgrows the cache. A database that is all in
        // memory would go through every one of its pages on most commits.
        let storage = embedded::tuned(Storage::new("").unwrap()).unwrap();
        storage.conn().execute_batch("PRAGMA journal_mode = MEMORY").unwrap();
        let definition = forja::dev::table_definition(&forja::dev::table_name()).unwrap();
        let creation = create_table::execute(&storage, serde_json::from_value(definition).unwrap());
        creation.now_or_never().unwrap().unwrap();
        Self(storage)
    }

    pub fn agrees(&self, call: &Call, answer: &Result<Reply, Failure>) -> bool {
        let is_a_read_by_key = !call.keys().is_empty();
        match (call, answer, self.answer(call)) {
            // The two scan in different orders, so only whole tables can be compared.
            (Call::Scan { after: None, most: None }, Ok(reply), Ok(rows)) => {
                reply.rows == sorted(rows)
            }
            (Call::Scan { .. }, Ok(_), Ok(_)) => true,
            (_, Ok(reply), Ok(rows)) if is_a_read_by_key => {
                sorted(reply.rows.clone()) == sorted(rows)
            }
            (_, Ok(reply), Ok(rows)) => reply.rows == rows,
            (_, Err(Failure::Stale(keys)), Err(Failure::Stale(own))) => *keys == own,
            (_, Err(Failure::Rejected(_)), Err(Failure::Rejected(_))) => true,
            _ => false,
        }
    }

    /// The rows of all its pages.
    fn answer(&self, call: &Call) -> Result<Vec<StoredRow>, Failure> {
        let Reply { mut rows, last, .. } = embedded::execute(&self.0, call)?;
        let next = match (call, last) {
            (Call::Query { range, is_consistent, .. }, Some(last)) if rows.len() < range.limit => {
                let range = Range { limit: range.limit - rows.len(), ..range.clone() };
                Call::Query { range, is_consistent: *is_consistent, after: Some(last.into()) }
            }
            (Call::Scan { most: None, .. }, Some(last)) => {
                Call::Scan { after: Some(last.key), most: None }
            }
            _ => return Ok(rows),
        };
        rows.extend(self.answer(&next)?);
        Ok(rows)
    }
}

fn sorted(mut rows: Vec<StoredRow>) -> Vec<StoredRow> {
    rows.sort_by(|a, b| a.key.cmp(&b.key));
    rows
}

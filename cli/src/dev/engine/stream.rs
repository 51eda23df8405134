//! The table's stream, read from where dynoxide stores it. Its own API can neither filter the stream
//! nor shorten it.

use std::{
    path::Path,
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::Context;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::dev::Stream;

/// dynoxide adds this to a stored number, to make one as long as DynamoDB's.
const PUBLIC_OFFSET: u128 = 10_u128.pow(20);
const RECORDS_IN_A_PAGE: usize = 500;
/// Deleting more at once would hold up the writes that wait.
const FORGOTTEN_AT_ONCE: usize = 1000;

pub struct StoredStream(Mutex<Connection>);

fn stored_number(position: &str) -> anyhow::Result<i64> {
    let number = position.parse::<u128>().ok().and_then(|public| public.checked_sub(PUBLIC_OFFSET));
    number.and_then(|number| number.try_into().ok()).context("no record has this position")
}

impl StoredStream {
    pub fn open(file: &Path) -> rusqlite::Result<Self> {
        let connection = Connection::open(file)?;
        // dynoxide 3.2 reads its whole stream to number each new record, so without this every write
        // is slower than the one before.
        connection.execute_batch(
            "CREATE INDEX IF NOT EXISTS forja_stream_order
             ON _stream_records (table_name, CAST(sequence_number AS INTEGER));
             PRAGMA synchronous = NORMAL",
        )?;
        Ok(Self(Mutex::new(connection)))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stream for StoredStream {
    /// Only those of ledger entries, which are all that the workers' filters let through on AWS.
    fn records_after(&self, position: Option<&str>) -> anyhow::Result<Vec<Value>> {
        let (after, connection) = (position.map_or(Ok(0), stored_number)?, self.connection());
        let mut select = connection.prepare_cached(
            "SELECT CAST(sequence_number AS INTEGER), event_name, coalesce(new_image, 'null')
             FROM _stream_records
             WHERE table_name = ?1 AND CAST(sequence_number AS INTEGER) > ?2
               AND instr(keys_json, '\"ENTRY#')
             ORDER BY CAST(sequence_number AS INTEGER) LIMIT ?3",
        )?;
        let records = select.query_and_then((crate::dev::table_name(), after, RECORDS_IN_A_PAGE), |row| {
            let position = (PUBLIC_OFFSET + u128::from(row.get::<_, u64>(0)?)).to_string();
            let image: Value = serde_json::from_str(row.get_ref(2)?.as_str()?)?;
            let mut record =
                json!({ "eventName": row.get::<_, String>(1)?, "dynamodb": { "SequenceNumber": position } });
            record["dynamodb"]["NewImage"] = image;
            Ok(record)
        })?;
        records.collect()
    }

    /// The record at `position` stays, since the next one is numbered from it.
    fn forget_some_before(&self, position: &str) -> anyhow::Result<bool> {
        let arguments = (crate::dev::table_name(), stored_number(position)?, FORGOTTEN_AT_ONCE);
        let delete = "DELETE FROM _stream_records WHERE id IN (
            SELECT id FROM _stream_records
            WHERE table_name = ?1 AND CAST(sequence_number AS INTEGER) < ?2 LIMIT ?3)";
        Ok(self.connection().execute(delete, arguments)? == FORGOTTEN_AT_ONCE)
    }
}

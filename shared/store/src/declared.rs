//! Reading the rows that mechanics declare, outside any commit.

use std::str::FromStr;

use forja_core::{
    key::{Due, Key, Range},
    need::{Need, Stop},
    row::{AnyRow, Row, Rows},
    time::Timestamp,
};
use futures::future::try_join_all;

use crate::{
    Error, Store,
    row::{StoredRow, Versioned},
};

impl Store {
    /// Refuses with `NOT_FOUND` if it is not there.
    pub async fn get<T: Row>(&self, id: T::Id) -> Result<T, Error> {
        Ok(self.versioned(id).await?.value)
    }

    pub async fn versioned<T: Row>(&self, id: T::Id) -> Result<Versioned<T>, Error> {
        self.table.named(T::NAME, &Key::of::<T>(id)).await
    }

    /// Runs a pure function of rows, fetching those that it asks for.
    pub async fn with_rows<T>(&self, read: impl Fn(&Rows) -> Result<T, Stop>) -> Result<T, Error> {
        let mut rows = Rows::default();
        loop {
            let needs = match read(&rows) {
                Err(Stop::Needs(needs)) => needs,
                outcome => return Ok(outcome?),
            };
            let Some(Need::Row(key)) = needs.first().cloned() else {
                return Err(Stop::Needs(needs).into());
            };
            let row = self.table.get(&key).await?.map(|row| self.declared(&row)).transpose()?;
            rows.0.insert(key, row);
        }
    }

    pub(crate) fn declared(&self, row: &StoredRow) -> Result<AnyRow, Error> {
        self.game().read_row(&row.key, &row.body()?).map_err(|error| row.damaged(error))
    }

    /// The ids of rows that are due `by` then, up to `most` from each shard. They are only candidates.
    pub async fn due<Id: FromStr>(
        &self,
        kind: Due,
        by: Timestamp,
        most: usize,
    ) -> Result<Vec<Id>, Error> {
        let range =
            |shard| Range { last: by.to_string(), limit: most, ..kind.shard(shard).ascending() };
        let shards =
            try_join_all((0..kind.shards).map(|shard| self.table.query(range(shard)))).await?;
        Ok(shards.iter().flatten().filter_map(|row| row.key.id()).collect())
    }
}

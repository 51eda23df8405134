//! What `forja doctor` needs of the table.

use forja_core::{
    key::{Family, Index, Key, Range},
    time::Timestamp,
};
use strum::VariantArray;

use crate::{Error, Store, row::Write};

fn last_sweep_key() -> Key {
    Family::SWEEP.row("LAST")
}

impl Store {
    pub async fn note_sweep(&self) -> Result<(), Error> {
        self.table.save(&[Write::create(last_sweep_key(), &self.now()).whatever_is_there()]).await
    }

    pub async fn last_sweep(&self) -> Result<Option<Timestamp>, Error> {
        Ok(self.table.find(&last_sweep_key()).await?.map(|row| row.value))
    }

    /// Says whether the query is answered, and nothing of what it finds.
    pub async fn try_index(&self, name: &str, partition: &str) -> Result<(), Error> {
        let index = Index::VARIANTS.iter().copied().find(|index| index.names()[0] == name);
        let index = index.ok_or_else(|| Error::Broken(format!("there is no index {name}")))?;
        self.table
            .query(Range { index: Some(index), limit: 1, ..Range::whole(partition) })
            .await
            .map(drop)
    }
}

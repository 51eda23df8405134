//! Entry rows, and the orders that they can be listed in.

use std::ops::RangeInclusive;

use forja_core::{
    ids::{EntryId, PlayerId},
    ledger::{Entry, Facts},
    time::Timestamp,
};
use futures::future::BoxFuture;

use crate::{
    Error, Store,
    family::Family,
    key::{Key, ordinal},
    list::{List, Partition, Position, SHARDS},
    row::{Row, Write},
    slot::log_of,
    table::Range,
};

const ENTRIES_AT_ONCE: usize = 1000;

pub(crate) fn positions_of(entry: &Entry) -> Vec<Position> {
    let mut positions = vec![List::LEDGER.of(entry.player).numbered(entry.sequence)];
    if let Facts::Upgrade(upgrade) = &entry.facts {
        positions.push(List::UPGRADES.of(entry.player).numbered(upgrade.number));
    }
    if let Facts::Spin(spin) = &entry.facts {
        positions.push(List::SPINS.of(entry.player).numbered(spin.number));
        positions.push(log_of(spin.book).numbered(spin.serial.into()));
    }
    if !entry.events.is_empty() {
        // The stream's filter passes only entries that are in the outbox.
        positions.push(List::OUTBOX.shard(entry.id.0[0]).at(entry.at));
    }
    positions
}

/// Put only if absent, which is what makes a retry harmless for ever.
pub(crate) fn entry_write(entry: &Entry) -> Write {
    let write = Write::create(Key::entry(entry.id), entry);
    positions_of(entry).into_iter().fold(write, Write::listed)
}

impl Store {
    pub fn entry(&self, id: EntryId) -> BoxFuture<'_, Result<Option<Entry>, Error>> {
        Box::pin(async move {
            self.table.get(&Key::entry(id)).await?.as_ref().map(Row::value).transpose()
        })
    }

    /// In the order of their ids here.
    pub async fn entries(
        &self,
        ids: impl IntoIterator<Item = EntryId>,
    ) -> Result<Vec<Entry>, Error> {
        let keys = Vec::from_iter(ids.into_iter().map(Key::entry));
        let rows = self.table.get_many(&keys).await?;
        keys.iter()
            .map(|key| {
                rows.get(key).ok_or_else(|| Error::Broken(format!("row {key} is missing")))?.value()
            })
            .collect()
    }

    /// The player's entries with these sequence numbers, newest first.
    pub async fn ledger(
        &self,
        player: PlayerId,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<Entry>, Error> {
        self.numbered_entries(List::LEDGER.of(player), numbers).await
    }

    /// The player's upgrades with these numbers, newest first.
    pub async fn upgrades(
        &self,
        player: PlayerId,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<Entry>, Error> {
        self.numbered_entries(List::UPGRADES.of(player), numbers).await
    }

    /// The entries with events that were written in a span of time, up to `most` from each shard.
    pub async fn outbox(
        &self,
        times: RangeInclusive<Timestamp>,
        most: usize,
    ) -> Result<Vec<EntryId>, Error> {
        let mut ids = Vec::new();
        for shard in 0..SHARDS {
            let range = Range {
                first: times.start().to_string(),
                last: times.end().to_string(),
                limit: most,
                ..List::OUTBOX.shard(shard).ascending()
            };
            ids.extend(
                self.table.query(range).await?.iter().filter_map(|row| row.key.id::<EntryId>()),
            );
        }
        Ok(ids)
    }

    /// Shows `visit` every entry, in no order. They are found through an index, so that the caller
    /// needs no right to scan the rows that hold secrets.
    pub async fn each_entry(&self, mut visit: impl FnMut(&Entry)) -> Result<(), Error> {
        let mut ids = Vec::new();
        self.table
            .scan(Some(List::LEDGER.0), |row| {
                ids.extend(row.key.id::<EntryId>().filter(|_| row.key.is_in(Family::ENTRY)))
            })
            .await?;
        for batch in ids.chunks(ENTRIES_AT_ONCE) {
            for row in self
                .table
                .get_many(&Vec::from_iter(batch.iter().copied().map(Key::entry)))
                .await?
                .values()
            {
                visit(&row.value()?);
            }
        }
        Ok(())
    }

    /// Newest first.
    pub(crate) fn numbered_entries(
        &self,
        list: Partition,
        numbers: RangeInclusive<u64>,
    ) -> BoxFuture<'_, Result<Vec<Entry>, Error>> {
        let (first, last) = (ordinal(*numbers.start()), ordinal(*numbers.end()));
        let range = Range { first, last, ..list.descending() };
        Box::pin(async move {
            if numbers.is_empty() {
                return Ok(Vec::new());
            }
            let keys: Vec<_> =
                self.table.query(range).await?.into_iter().map(|row| row.key).collect();
            let rows = self.table.get_many(&keys).await?;
            keys.iter().filter_map(|key| rows.get(key)).map(Row::value).collect()
        })
    }
}

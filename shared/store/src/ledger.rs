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
    key::{ENTRY, Index, Key, SHARDS},
    row::{Row, Write},
    table::Range,
};

const ENTRIES_AT_ONCE: usize = 1000;

pub(crate) fn index_keys(entry: &Entry) -> Vec<(Index, Key)> {
    let mut keys = vec![(Index::First, Key::in_ledger(entry.player, entry.sequence))];
    if let Facts::Upgrade(upgrade) = &entry.facts {
        keys.push((Index::Second, Key::in_upgrades(entry.player, upgrade.number)));
    }
    if let Facts::Spin(spin) = &entry.facts {
        keys.push((Index::Second, Key::in_spins(entry.player, spin.number)));
        keys.push((Index::Fourth, Key::in_book(spin.book, spin.serial.into())));
    }
    if !entry.events.is_empty() {
        // The stream's filter passes only entries that are in the outbox.
        keys.push((Index::Third, Key::in_outbox(entry.id, entry.at)));
    }
    keys
}

/// Put only if absent, which is what makes a retry harmless for ever.
pub(crate) fn entry_write(entry: &Entry) -> Write {
    let write = Write::create(Key::entry(entry.id), entry);
    index_keys(entry).iter().fold(write, |write, (index, key)| write.indexed(*index, key))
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
        self.indexed_entries(Index::First, numbers, |number| Key::in_ledger(player, number)).await
    }

    /// The player's upgrades with these numbers, newest first.
    pub async fn upgrades(
        &self,
        player: PlayerId,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<Entry>, Error> {
        self.indexed_entries(Index::Second, numbers, |number| Key::in_upgrades(player, number))
            .await
    }

    /// The entries with events that were written in a span of time, up to `most` from each shard.
    pub async fn outbox(
        &self,
        times: RangeInclusive<Timestamp>,
        most: usize,
    ) -> Result<Vec<EntryId>, Error> {
        let mut ids = Vec::new();
        for shard in 0..SHARDS {
            let [first, last] =
                [times.start(), times.end()].map(|at| Key::in_outbox(EntryId([shard; 16]), *at));
            let range = Range {
                index: Some(Index::Third),
                first: first.sort,
                last: last.sort,
                limit: most,
                ..Range::whole(first.partition)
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
            .scan(Some(Index::First), |row| {
                ids.extend(row.key.id::<EntryId>().filter(|_| row.key.partition.starts_with(ENTRY)))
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

    pub(crate) async fn indexed_entries(
        &self,
        index: Index,
        numbers: RangeInclusive<u64>,
        key_of: impl Fn(u64) -> Key,
    ) -> Result<Vec<Entry>, Error> {
        if numbers.is_empty() {
            return Ok(Vec::new());
        }
        let (first, last) = (key_of(*numbers.start()), key_of(*numbers.end()));
        let whole = Range::whole(first.partition);
        let range = Range {
            index: Some(index),
            first: first.sort,
            last: last.sort,
            newest_first: true,
            ..whole
        };
        self.entries_in(range).await
    }

    fn entries_in(&self, range: Range) -> BoxFuture<'_, Result<Vec<Entry>, Error>> {
        Box::pin(async move {
            let keys: Vec<_> =
                self.table.query(range).await?.into_iter().map(|row| row.key).collect();
            let rows = self.table.get_many(&keys).await?;
            keys.iter().filter_map(|key| rows.get(key)).map(Row::value).collect()
        })
    }
}

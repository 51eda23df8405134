//! Entry rows, and the orders that they can be listed in.

use std::ops::RangeInclusive;

use forja_core::{
    ids::{EntryId, PlayerId},
    key::{Key, List, Partition, Position, Range, SHARDS, ordinal},
    ledger::{Entry, Kind},
    parts::Stored,
    time::Timestamp,
};
use futures::future::{BoxFuture, try_join_all};

use crate::{
    Error, Store,
    row::{StoredRow, Write},
};

/// For entries that are all of one kind.
pub fn with_facts<T: Stored>(kind: Kind<T>, entries: Vec<Entry>) -> Result<Vec<(Entry, T)>, Error> {
    let read = |entry: Entry| match kind.read(&entry.facts) {
        Some(facts) => Ok((entry, facts)),
        None => Err(Error::Broken(format!("entry {} is in the list of another kind", entry.id))),
    };
    entries.into_iter().map(read).collect()
}

impl Store {
    pub(crate) fn positions_of(&self, entry: &Entry) -> Vec<Position> {
        let mut positions = vec![List::LEDGER.of(entry.player).numbered(entry.sequence)];
        positions.extend(
            self.game()
                .mechanic_of(&entry.facts)
                .iter()
                .flat_map(|mechanic| mechanic.positions(entry)),
        );
        if !entry.events.is_empty() {
            // The stream's filter passes only entries that are in the outbox.
            // Its 256 partitions are by player, so that no key is shared by all of them.
            positions.push(List::OUTBOX.of(entry.player.0[0]).at(entry.at));
        }
        positions
    }

    /// Put only if absent, which is what makes a retry harmless for ever.
    pub(crate) fn entry_write(&self, entry: &Entry) -> Write {
        self.positions_of(entry)
            .into_iter()
            .fold(Write::create(Key::entry(entry.id), entry), Write::listed)
    }

    /// The entries with these numbers in a list that holds only one kind, newest first.
    pub async fn history<T: Stored>(
        &self,
        kind: Kind<T>,
        list: Partition,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<(Entry, T)>, Error> {
        with_facts(kind, self.numbered_entries(list, numbers).await?)
    }

    pub fn entry(&self, id: EntryId) -> BoxFuture<'_, Result<Option<Entry>, Error>> {
        Box::pin(async move {
            self.table.get(&Key::entry(id)).await?.as_ref().map(StoredRow::value).transpose()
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

    /// The entries with events that were written in a span of time. It stops once it has `most`.
    pub async fn outbox(
        &self,
        times: RangeInclusive<Timestamp>,
        most: usize,
    ) -> Result<Vec<EntryId>, Error> {
        let mut ids = Vec::new();
        let read = |partition: &u8| {
            self.table.query(Range {
                first: times.start().to_string(),
                last: times.end().to_string(),
                limit: most,
                ..List::OUTBOX.of(partition).ascending()
            })
        };
        for wave in Vec::from_iter(0..=u8::MAX).chunks(SHARDS.into()) {
            let rows = try_join_all(wave.iter().map(read)).await?;
            ids.extend(rows.iter().flatten().filter_map(|row| row.key.id::<EntryId>()));
            if ids.len() >= most {
                break;
            }
        }
        Ok(ids)
    }

    /// Newest first.
    fn numbered_entries(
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
            keys.iter().filter_map(|key| rows.get(key)).map(StoredRow::value).collect()
        })
    }
}

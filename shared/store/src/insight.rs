//! What is derived from the ledger for staff: daily figures, and the trail of each copy.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    figures::Figures,
    ids::{CopyId, EntryId},
    key::{Family, Key, Range, ordinal},
    ledger::Entry,
    parts::Opaque,
    time::days,
};
use jiff::civil::Date;

use crate::{
    Error, Store,
    paging::{Paged, Paging},
    row::{StoredRow, Write, row_of},
    until_uncontended,
};

const SINCE_THE_START: &str = "TOTAL";
/// The entries of so many seconds are ticked off in one row, which has room for 40,000.
const SECONDS_IN_A_TALLY: i64 = 5;
/// With a row for each of their days, well under a transaction's 100.
const TALLIES_AT_ONCE: usize = 40;
/// The stream keeps an entry for one.
const TALLY_KEPT_DAYS: u32 = 2;

fn tally_of(entry: &Entry) -> Key {
    Key::new(Family::FIGURES.of(entry.at.seconds() / SECONDS_IN_A_TALLY), "COUNTED")
}

fn short_id(entry: &Entry) -> u64 {
    u128::from_be_bytes(entry.id.0) as u64
}

fn sums() -> String {
    Family::FIGURES.of("ALL")
}

impl Store {
    /// Counts each entry once, however often and in whatever batches the stream repeats it.
    pub async fn add_to_figures(&self, entries: &[Entry]) -> Result<(), Error> {
        let mut by_tally = BTreeMap::<_, Vec<_>>::new();
        entries.iter().for_each(|entry| by_tally.entry(tally_of(entry)).or_default().push(entry));
        for tallies in Vec::from_iter(by_tally).chunks(TALLIES_AT_ONCE) {
            until_uncontended(|| self.count_new_entries(tallies)).await?;
        }
        Ok(())
    }

    async fn count_new_entries(&self, tallies: &[(Key, Vec<&Entry>)]) -> Result<(), Error> {
        let sums_of = |entry: &Entry| {
            [
                Key::new(sums(), entry.at.date_in_sao_paulo().to_string()),
                Key::new(sums(), SINCE_THE_START),
            ]
        };
        let mut keys = BTreeSet::from_iter(tallies.iter().map(|(key, _)| key.clone()));
        keys.extend(
            tallies.iter().flat_map(|(_, entries)| entries).flat_map(|entry| sums_of(entry)),
        );
        let rows = self.table.get_many(&Vec::from_iter(keys)).await?;
        let version = |key: &Key| rows.get(key).map(StoredRow::version).transpose();

        let (mut writes, mut sums) = (Vec::new(), BTreeMap::<Key, Figures>::new());
        for (key, entries) in tallies {
            let mut counted: BTreeSet<u64> =
                rows.get(key).map(StoredRow::value).transpose()?.unwrap_or_default();
            for entry in entries.iter().filter(|entry| counted.insert(short_id(entry))) {
                sums_of(entry).into_iter().for_each(|sum| {
                    sums.entry(sum).or_default().add_all(&self.game().figures_of(entry))
                });
            }
            writes.push(
                Write::put(key.clone(), &counted, version(key)?)
                    .expiring(self.now().plus(days(TALLY_KEPT_DAYS))),
            );
        }
        for (key, mut sum) in sums {
            sum.add_all(&rows.get(&key).map(StoredRow::value).transpose()?.unwrap_or_default());
            writes.push(Write::put(key.clone(), &sum, version(&key)?));
        }
        self.table.save(&writes).await
    }

    /// Those since the start, and those of each day from `first` on that has any.
    pub async fn figures(&self, first: Date) -> Result<(Figures, Vec<(Date, Figures)>), Error> {
        let (mut total, mut days) = (Figures::default(), Vec::new());
        for row in
            self.table.query(Range { first: first.to_string(), ..Range::whole(sums()) }).await?
        {
            match row.key.sort.parse() {
                Ok(day) => days.push((day, row.value()?)),
                Err(_) => total = row.value()?,
            }
        }
        Ok((total, days))
    }

    /// Points from each copy to the entries that moved it. Safe to repeat.
    pub async fn extend_trails(&self, entries: &[Entry]) -> Result<(), Error> {
        let mut pointers = BTreeSet::new();
        for entry in entries {
            let copies = entry.movements.iter().flat_map(|movement| movement.asset.copies());
            // With the sequence number, since one player's entries may share a millisecond.
            let place = format!("{}#{}", ordinal(entry.sequence), entry.id);
            pointers.extend(
                copies.map(|copy| {
                    (Key::dated(Family::TRAIL.of(copy.id), entry.at, &place), entry.id)
                }),
            );
        }
        self.table
            .put_many(pointers.iter().map(|(key, entry)| row_of(key, &Opaque::of(entry).0, 1)))
            .await
    }

    /// Newest first.
    pub async fn trail(&self, copy: CopyId, paging: &Paging) -> Result<Paged<EntryId>, Error> {
        self.read_page(Range::newest_in(Family::TRAIL.of(copy)), paging).await
    }
}

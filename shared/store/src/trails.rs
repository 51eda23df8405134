//! The trail of each copy: the entries that have moved it.

use std::collections::BTreeSet;

use forja_core::{
    ids::{CopyId, EntryId},
    key::{Family, Key, Range, ordinal},
    ledger::Entry,
    parts::Opaque,
};

use crate::{
    Error, Store,
    paging::{Paged, Paging},
    row::row_of,
};

impl Store {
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

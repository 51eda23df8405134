//! The store's audit of the whole table, and then of the table against the log.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    ids::EntryId,
    key::{Family, Key},
    ledger::Entry,
    sums::Sums,
};
use forja_store::{
    Error, Store,
    audit::{Progress, Report, Watcher},
    row::StoredRow,
};

use super::TIME_TO_SETTLE;
use crate::{
    Head, Leaf, Logged, backfill,
    intake::Waiting,
    read,
    reading::in_pieces,
    sums::{Count, SumsRow},
};

/// `in_the_stream` are entries that are known to be on their way to the log.
pub async fn whole(
    store: &Store,
    in_the_stream: &BTreeSet<EntryId>,
    watch: Watcher<'_>,
) -> Result<Report, Error> {
    let mut report = store.audit(watch).await?;
    let mut problems = Vec::new();
    let outcome = check_log(store, in_the_stream, watch, &mut problems).await;
    report.problems.extend(problems);
    report.note(outcome)?;
    Ok(report)
}

/// What a scan of the table finds that the log has to account for.
#[derive(Default)]
struct Stored {
    /// Those that are old enough to be in the log.
    entries: BTreeSet<EntryId>,
    sums: BTreeMap<Key, SumsRow>,
    has_rows_of_a_log: bool,
}

impl Stored {
    async fn scan(store: &Store, count: &Count, watch: Watcher<'_>) -> Result<Self, Error> {
        watch(Progress::Stage("finding what should be in the log", None));
        let (mut stored, settled_by) = (Self::default(), store.now().minus(TIME_TO_SETTLE));
        let note = |row: StoredRow| {
            watch(Progress::Step);
            stored.has_rows_of_a_log |= [Family::LOG, Family::LEAF, Family::SALT]
                .iter()
                .any(|family| row.key.is_in(*family));
            if row.key.is_in(Family::ENTRY) {
                let entry = row.value::<Entry>().ok().filter(|entry| entry.at <= settled_by);
                stored.entries.extend(entry.map(|entry| entry.id));
            } else if row.key.is_in(Family::SUMS) && row.key != Count::row() {
                let sums = row.value().ok().filter(|sums| count.sums_in(sums).is_some());
                stored.sums.extend(sums.map(|sums| (row.key, sums)));
            }
        };
        store.table().scan(note).await?;
        Ok(stored)
    }
}

/// It reads the table, the intake and the log in the order that an entry passes through them, so that one
/// which is moving on is seen somewhere.
async fn check_log(
    store: &Store,
    in_the_stream: &BTreeSet<EntryId>,
    watch: Watcher<'_>,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    let count = Count::read(store).await?;
    let Stored { entries: mut unlogged, sums, has_rows_of_a_log } =
        Stored::scan(store, &count, watch).await?;
    if !has_rows_of_a_log {
        // A table of release 0.1.0, which this release has yet to run on.
        return Ok(());
    }
    let is_backfilled = backfill::has_ever_finished(store).await?;
    for id in Waiting::all(store).await?.leaves.iter().map(|leaf| &leaf.entry).chain(in_the_stream)
    {
        unlogged.remove(id);
    }
    let signed = Head::read(store).await?.signed()?.tree;

    watch(Progress::Stage("reading the log", Some(signed.size as usize)));
    let mut recount = Recount { count: &count, stored: &sums, due: BTreeMap::new() };
    for piece in in_pieces(0..signed.size) {
        let piece = read(store, &signed, piece).await?;
        problems.extend(check_markers(store, &piece).await?);
        for Logged { index, id, entry } in piece {
            unlogged.remove(&id);
            match entry {
                Ok(entry) => recount.add(index, Sums::of(store.game(), &entry).unwrap_or_default()),
                Err(problem) => problems.push(problem),
            }
            watch(Progress::Step);
        }
    }
    // With an entry lost the sums are bound to differ, and so they are if counting has started again.
    if problems.is_empty() && Count::read(store).await?.round == count.round {
        problems.extend(recount.differences());
    }
    if is_backfilled {
        problems.extend(unlogged.iter().map(|id| format!("entry {id} is not in the log")));
    } else {
        problems.push(
            "older entries are not all in the log yet; finish `forja log backfill`".to_owned(),
        );
    }
    Ok(())
}

/// An entry has one marker, so one that is logged twice shows here too.
async fn check_markers(store: &Store, piece: &[Logged]) -> Result<Vec<String>, Error> {
    let keys = BTreeSet::from_iter(piece.iter().map(|logged| Leaf::marker(logged.id)));
    let markers = store.table().get_many(&Vec::from_iter(keys)).await?;
    let marked_at = |id| markers.get(&Leaf::marker(id)).and_then(|row| row.value::<u64>().ok());
    let wrong = piece.iter().filter(|logged| marked_at(logged.id) != Some(logged.index));
    Ok(wrong
        .map(|Logged { index, id, .. }| {
            format!("entry {id} is at index {index} of the log, and its marker does not say so")
        })
        .collect())
}

/// The sums, made again from the log, each as far as its stored row had come.
struct Recount<'a> {
    count: &'a Count,
    stored: &'a BTreeMap<Key, SumsRow>,
    due: BTreeMap<Key, Sums>,
}

impl Recount<'_> {
    fn add(&mut self, index: u64, additions: BTreeMap<Key, Sums>) {
        for (key, sums) in additions {
            if index < self.stored.get(&key).map_or(0, |row| row.through).max(self.count.counted) {
                self.due.entry(key).or_default().add(&sums);
            }
        }
    }

    fn differences(&self) -> Vec<String> {
        let keys = BTreeSet::from_iter(self.stored.keys().chain(self.due.keys()));
        let differing = keys
            .into_iter()
            .filter(|key| self.stored.get(key).map(|row| &row.sums) != self.due.get(key));
        differing
            .map(|key| format!("row {key} is not the sum of the log; run `forja log recount`"))
            .collect()
    }
}

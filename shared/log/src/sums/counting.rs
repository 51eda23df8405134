//! Adding what is new in the log to the sums. Two counters may run at once, and either may stop anywhere.

use std::{collections::BTreeMap, time::Duration};

use forja_core::{key::Key, sums::Sums, time::Timestamp};
use forja_store::{Error, Store, row::Write, until_uncontended};
use forja_tlog::Tree;
use futures::future::try_join_all;
use tokio::time::Instant;

use super::{Count, SumsRow};
use crate::{Head, read, reading::in_pieces};

/// Each step writes a row once, however many of its entries add to it.
const ENTRIES_IN_A_STEP: u64 = 50_000;
const ROWS_AT_ONCE: usize = 50;

/// Counts to the end of the log, or until `patience` runs out. `complete_to` is the sequencer's.
pub async fn count(
    store: &Store,
    complete_to: Option<Timestamp>,
    patience: Duration,
) -> Result<Count, Error> {
    let (started, goal) = (Instant::now(), Head::read(store).await?.signed()?.tree.size);
    loop {
        let count = until_uncontended(|| step(store, goal, complete_to)).await?;
        if count.counted >= goal || started.elapsed() >= patience {
            return Ok(count);
        }
    }
}

/// Voids the sums. The next counts make them again from the whole log.
pub async fn start_again(store: &Store) -> Result<(), Error> {
    let void = |count: &mut Count| *count = Count { round: count.round + 1, ..Count::default() };
    until_uncontended(|| async { Cursor::read(store).await?.change(store, void).await }).await
}

struct Cursor {
    count: Count,
    version: Option<u64>,
}

impl Cursor {
    async fn read(store: &Store) -> Result<Self, Error> {
        let (count, version) =
            store.table().find(&Count::row()).await?.map(|row| (row.value, row.version)).unzip();
        Ok(Self { count: count.unwrap_or_default(), version })
    }

    async fn change(
        &mut self,
        store: &Store,
        change: impl FnOnce(&mut Count),
    ) -> Result<(), Error> {
        let before = self.count.clone();
        change(&mut self.count);
        if self.count != before {
            store.table().save_alone(Write::put(Count::row(), &self.count, self.version)).await?;
            self.version = Some(self.version.unwrap_or(0) + 1);
        }
        Ok(())
    }
}

async fn step(store: &Store, goal: u64, complete_to: Option<Timestamp>) -> Result<Count, Error> {
    let mut cursor = Cursor::read(store).await?;
    if cursor.count.counted == cursor.count.step_end && cursor.count.counted < goal {
        cursor
            .change(store, |count| count.step_end = goal.min(count.counted + ENTRIES_IN_A_STEP))
            .await?;
    }
    let mut left_out = 0;
    if cursor.count.counted < cursor.count.step_end {
        // Read again, since a rival may have fixed the step by a later checkpoint.
        let signed = Head::read(store).await?.signed()?.tree;
        left_out = add_step(store, &signed, &cursor.count).await?;
    }
    let finish = |count: &mut Count| {
        (count.counted, count.left_out) = (count.step_end, count.left_out + left_out);
        count.complete_to = count.complete_to.max(complete_to.filter(|_| count.counted >= goal));
    };
    cursor.change(store, finish).await?;
    Ok(cursor.count)
}

/// Returns how many entries it had to leave out.
async fn add_step(store: &Store, signed: &Tree, count: &Count) -> Result<u64, Error> {
    let (mut additions, mut left_out) = (BTreeMap::<Key, Sums>::new(), 0);
    for piece in in_pieces(count.counted..count.step_end) {
        for logged in read(store, signed, piece).await? {
            let Ok(entry) = logged.entry else {
                left_out += 1;
                continue;
            };
            for (key, sums) in Sums::of(store.game(), &entry)? {
                additions.entry(key).or_default().add(&sums);
            }
        }
    }
    for some in Vec::from_iter(&additions).chunks(ROWS_AT_ONCE) {
        let mut writes = Vec::new();
        for (key, addition) in some {
            writes.push(until_uncontended(|| add_to_row(store, count, key, addition)));
        }
        try_join_all(writes).await?;
    }
    Ok(left_out)
}

async fn add_to_row(store: &Store, count: &Count, key: &Key, addition: &Sums) -> Result<(), Error> {
    let (row, version) =
        store.table().find::<SumsRow>(key).await?.map(|row| (row.value, row.version)).unzip();
    let row = row.unwrap_or_default();
    if (row.round, row.through) >= (count.round, count.step_end) {
        return Ok(());
    }
    let mut sums = count.sums_in(&row).cloned().unwrap_or_default();
    sums.add(addition);
    let row = SumsRow { round: count.round, through: count.step_end, sums };
    store.table().save_alone(Write::put(key.clone(), &row, version)).await
}

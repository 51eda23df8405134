//! Leaves that wait for a place. They wait in the table and not in a queue, so none can be lost.

use forja_core::{
    key::{Family, Key, Range},
    ledger::Entry,
    parts::Opaque,
    time::Timestamp,
};
use forja_store::{Error, Store, row::row_of};
use futures::future::try_join_all;

use crate::{Leaf, Salt};

const SHARDS: u8 = 4;
const LEAVES_IN_A_ROW: usize = 500;
const ROWS_FROM_A_SHARD: usize = 25;

/// A leaf, after its entry's time and sequence number, which order it.
type Arrival = (Timestamp, u64, Leaf);

/// Takes in new entries, each as the CBOR of its row, and extends the trails of their copies. It is safe
/// to repeat. Returns how many could be read: any other is passed over, since it would block the rest.
pub async fn take_in(store: &Store, bodies: &[Opaque]) -> Result<usize, Error> {
    if bodies.is_empty() {
        return Ok(0);
    }
    let (salt, mut entries, mut arrivals) =
        (Salt::read(store).await?, Vec::new(), Vec::<Arrival>::new());
    for stored in bodies {
        match stored.read::<Entry>() {
            Ok(entry) => {
                arrivals.push((entry.at, entry.sequence, salt.leaf(&entry, stored)));
                entries.push(entry);
            }
            Err(cause) => tracing::error!(%cause, "an entry is unreadable"),
        }
    }
    // First, because the backfill passes over an entry that has reached the log.
    store.extend_trails(&entries).await?;
    let row = |arrivals: &[Arrival]| {
        let shard = Family::INTAKE.of(rand::random_range(0..SHARDS));
        row_of(&Key::dated(shard, store.now(), rand::random::<u64>()), &Opaque::of(&arrivals).0, 1)
    };
    store.table().put_many(Vec::from_iter(arrivals.chunks(LEAVES_IN_A_ROW).map(row))).await?;
    Ok(entries.len())
}

pub(crate) struct Waiting {
    /// Oldest first. Some may be repeats, or in the log already.
    pub leaves: Vec<Leaf>,
    pub rows: Vec<Key>,
    /// Nothing else was waiting.
    pub is_all: bool,
}

impl Waiting {
    pub(crate) async fn oldest(store: &Store) -> Result<Self, Error> {
        Self::read(store, ROWS_FROM_A_SHARD).await
    }

    pub(crate) async fn all(store: &Store) -> Result<Self, Error> {
        Self::read(store, usize::MAX).await
    }

    async fn read(store: &Store, limit: usize) -> Result<Self, Error> {
        let query =
            |shard| store.table().query(Range { limit, ..Range::whole(Family::INTAKE.of(shard)) });
        let shards = try_join_all((0..SHARDS).map(query)).await?;
        let (mut arrivals, mut rows) = (Vec::new(), Vec::new());
        for row in shards.iter().flatten() {
            arrivals.extend(row.value::<Vec<Arrival>>()?);
            rows.push(row.key.clone());
        }
        arrivals.sort_by_key(|(at, sequence, _)| (*at, *sequence));
        let leaves = arrivals.into_iter().map(|(.., leaf)| leaf).collect();
        Ok(Self { leaves, rows, is_all: shards.iter().all(|rows| rows.len() < limit) })
    }
}

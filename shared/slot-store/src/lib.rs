//! Pools, their lanes, and the rounds that they have sold.

#![warn(unreachable_pub)]

pub mod round;

use std::{ops::RangeInclusive, time::Duration};

use forja_core::{key::Key, ledger::Entry, parts::Board, time::days};
use forja_store::{
    Error, Store,
    content::Current,
    row::{Versioned, Write},
    until_uncontended,
};
use futures::future::try_join_all;
use mechanic_slot::{
    OPEN_POOLS, SPIN,
    lane::{BookId, Lane, LaneId},
    play::SpinFacts,
    pool::{Manifest, Pool, PoolId, PoolStatus},
};

const LANES_CLOSED_AT_ONCE: usize = 64;

/// Changes a pool's row and the board as one. `next` is a new pool that takes its place.
pub fn pool_writes(
    before: &Versioned<Pool>,
    after: &Pool,
    next: Option<&Pool>,
    current: &Current,
) -> Vec<Write> {
    let (mut writes, mut board) = (Write::row(after, Some(before)), Board::clone(&current.board));
    after.post_on(&mut board);
    if let Some(next) = next {
        writes.extend(Write::row(next, None));
        next.post_on(&mut board);
    }
    writes.push(current.with_board(&board));
    writes
}

/// Costs no read while the pool is open.
pub async fn manifest_of(store: &Store, id: PoolId) -> Result<Manifest, Error> {
    match store.current().await?.board.get(OPEN_POOLS).into_iter().find(|pool| pool.id == id) {
        Some(pool) => Ok(pool.manifest),
        None => Ok(store.get::<Pool>(id).await?.manifest),
    }
}

pub async fn read_lane(store: &Store, pool: &Pool, number: u16) -> Result<Lane, Error> {
    let row = store.table().get(&Key::of::<Lane>(LaneId(pool.id, number))).await?;
    row.map_or_else(|| Ok(Lane::fresh(pool, number)), |row| row.value())
}

/// In the order of their numbers here.
pub async fn read_lanes(
    store: &Store,
    pool: &Pool,
    numbers: impl Iterator<Item = u16>,
) -> Result<Vec<Lane>, Error> {
    let numbers = Vec::from_iter(numbers);
    let key = |number: &u16| Key::of::<Lane>(LaneId(pool.id, *number));
    let rows = store.table().get_many(&Vec::from_iter(numbers.iter().map(key))).await?;
    let lane = |number: &u16| {
        rows.get(&key(number)).map_or_else(|| Ok(Lane::fresh(pool, *number)), |row| row.value())
    };
    numbers.iter().map(lane).collect()
}

/// Gives each open pool the number of lanes that its load needs, and says how many changed.
pub async fn refit_pools(store: &Store) -> Result<usize, Error> {
    let mut refitted = 0;
    for posted in &store.reread_head().await?.board.get(OPEN_POOLS) {
        let lanes = read_lanes(store, posted, posted.sample_of_lanes()).await?;
        let selling = lanes.iter().filter(|lane| !lane.is_finished(&posted.manifest));
        let paces = Vec::from_iter(selling.map(|lane| lane.pace));
        if posted.refitted(&paces, store.now()).is_none() {
            continue;
        }
        let refit = || async {
            let (current, before) =
                (store.reread_head().await?, store.versioned::<Pool>(posted.id).await?);
            let pool = &before.value;
            let is_as_sampled = pool.status == PoolStatus::Open && pool.width() == posted.width();
            let Some(after) = pool.refitted(&paces, store.now()).filter(|_| is_as_sampled) else {
                return Ok(0);
            };
            store.save_with_head(&pool_writes(&before, &after, None, &current)).await.map(|()| 1)
        };
        refitted += until_uncontended(refit).await?;
    }
    Ok(refitted)
}

/// Closes a pool that staff have begun to close or whose date has come. A function may go on
/// taking it for open for some seconds, so what stops a sale is the lane's own row.
pub async fn close_pool_if_due(store: &Store, id: PoolId) -> Result<Pool, Error> {
    until_uncontended(|| async {
        let before = store.versioned::<Pool>(id).await?;
        let pool = &before.value;
        match pool.status {
            PoolStatus::Created | PoolStatus::Open if pool.manifest.closes_at <= store.now() => {
                end_pool(store, &before).await?;
                // Round again, now that it is closing.
                Err(Error::Contended)
            }
            PoolStatus::Closing => {
                let lanes = read_lanes(store, pool, 0..pool.widest()).await?;
                let open = lanes.iter().filter(|lane| !lane.closed).map(|lane| lane.book.lane);
                for wave in Vec::from_iter(open).chunks(LANES_CLOSED_AT_ONCE) {
                    let close = |number| until_uncontended(move || close_lane(store, pool, number));
                    try_join_all(wave.iter().copied().map(close)).await?;
                }
                let closed = Pool { status: PoolStatus::Closed, ..pool.clone() };
                store.table().save(&Write::row(&closed, Some(&before))).await?;
                Ok(closed)
            }
            _ => Ok(before.value),
        }
    })
    .await
}

/// Begins to close a pool that has run its course. One that was on sale is followed by the next.
async fn end_pool(store: &Store, before: &Versioned<Pool>) -> Result<(), Error> {
    let has_sold_out = store.now() < before.value.manifest.closes_at;
    let closing = Pool { has_sold_out, ..before.value.closing(None)? };
    let next =
        (before.value.status == PoolStatus::Open).then(|| before.value.successor(store.now()));
    store
        .save_with_head(&pool_writes(before, &closing, next.as_ref(), &store.reread_head().await?))
        .await
}

/// Ends each open pool whose manifest's own lanes have sold every ticket, and says how many that was.
pub async fn replace_sold_out_pools(store: &Store) -> Result<usize, Error> {
    let mut replaced = 0;
    for pool in &store.current().await?.board.get(OPEN_POOLS) {
        let is_finished = |lane: &Lane| lane.is_finished(&pool.manifest);
        if is_finished(&read_lane(store, pool, 0).await?)
            && read_lanes(store, pool, 0..pool.manifest.lanes).await?.iter().all(is_finished)
        {
            until_uncontended(|| async {
                let before = store.versioned::<Pool>(pool.id).await?;
                if before.value.status == PoolStatus::Open {
                    end_pool(store, &before).await
                } else {
                    Ok(())
                }
            })
            .await?;
            close_pool_if_due(store, pool.id).await?;
            replaced += 1;
        }
    }
    Ok(replaced)
}

async fn close_lane(store: &Store, pool: &Pool, number: u16) -> Result<(), Error> {
    let key = Key::of::<Lane>(LaneId(pool.id, number));
    let read: Option<Versioned<Lane>> = store.table().find(&key).await?;
    let version = read.as_ref().map(|read| read.version);
    let lane = read.map_or_else(|| Lane::fresh(pool, number), |read| read.value);
    store.table().save(&[Write::put(key, &Lane { closed: true, ..lane }, version)]).await
}

/// Replaces each open pool of a restored table by a fresh one on the same terms: a book that is open
/// again may have had its log published. Returns how many that was.
pub async fn replace_restored_pools(store: &Store) -> Result<usize, Error> {
    let open = store.reread_head().await?.board.get(OPEN_POOLS);
    for Pool { id, manifest, .. } in &open {
        let before = store.versioned::<Pool>(*id).await?;
        let closing =
            before.value.closing(Some("The table was restored from a backup".to_owned()))?;
        // Later than the pool that it replaces, whatever this machine's clock says.
        let created_at = store.now().max(manifest.created_at.plus(Duration::from_millis(1)));
        let closes_at = manifest.closes_at.max(created_at.plus(days(30)));
        let fresh = before.value.reopened(created_at, closes_at);
        store
            .save_with_head(&pool_writes(
                &before,
                &closing,
                Some(&fresh),
                &store.reread_head().await?,
            ))
            .await?;
        close_pool_if_due(store, *id).await?;
    }
    Ok(open.len())
}

/// The rounds with these serials, in order and all of them.
pub async fn book_rounds(
    store: &Store,
    book: BookId,
    serials: RangeInclusive<u64>,
) -> Result<Vec<(Entry, SpinFacts)>, Error> {
    let mut entries = store.history(SPIN, book.log(), serials.clone()).await?;
    if entries.len() != serials.count() {
        return Err(Error::Unavailable("the index of a book is behind".to_owned()));
    }
    entries.reverse();
    Ok(entries)
}

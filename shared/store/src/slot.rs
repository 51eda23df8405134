//! Pools, their lanes, and the rounds that they have sold.

use std::ops::RangeInclusive;

use forja_core::{
    ids::{PlayerId, PoolId},
    ledger::Entry,
    slot::{
        lane::{BookId, Lane},
        pool::{Manifest, Pool, PoolStatus},
    },
};
use futures::future::try_join_all;

use crate::{
    Error, Store,
    content::Current,
    key::Key,
    list::{Due, List, Partition},
    paging::{Paged, Paging},
    row::{Versioned, Write},
    until_uncontended,
};

pub(crate) fn log_of(BookId { pool_id, lane, book }: BookId) -> Partition {
    List::BOOK.of(format_args!("{pool_id}#{lane}#{book}"))
}

pub fn pool_write(pool: &Pool, read_version: Option<u64>) -> Write {
    let Manifest { created_at, closes_at, .. } = pool.manifest;
    let due_at = match pool.status {
        PoolStatus::Created | PoolStatus::Open => Some(closes_at),
        PoolStatus::Closing => Some(created_at),
        PoolStatus::Closed => None,
    };
    Write::put(Key::pool(pool.id), pool, read_version)
        .listed(List::POOLS.only().dated(created_at, pool.id))
        .listed(due_at.map(|at| Due::Pools.at(at, pool.id.0)))
}

impl Versioned<Pool> {
    /// The pool's row and the list of open pools, changed as one.
    pub fn writes_to_reach(&self, after: &Pool, current: &Current) -> [Write; 2] {
        [pool_write(after, Some(self.version)), current.with_pools([after])]
    }
}

impl Store {
    pub async fn pool(&self, id: PoolId) -> Result<Versioned<Pool>, Error> {
        self.table.named("pool", &Key::pool(id)).await
    }

    /// Costs no read while the pool is open.
    pub async fn manifest(&self, id: PoolId) -> Result<Manifest, Error> {
        match self.current().await?.open_pools().iter().find(|pool| pool.id == id) {
            Some(pool) => Ok(pool.manifest.clone()),
            None => Ok(self.pool(id).await?.value.manifest),
        }
    }

    /// Newest first.
    pub async fn pools(&self, paging: &Paging) -> Result<Paged<Pool>, Error> {
        self.read_page(List::POOLS.only().descending(), paging).await
    }

    pub async fn lane(&self, pool: &Pool, number: u16) -> Result<Lane, Error> {
        let row = self.table.get(&Key::lane(pool.id, number)).await?;
        row.map_or_else(|| Ok(Lane::fresh(pool, number)), |row| row.value())
    }

    pub async fn lanes(&self, pool: &Pool) -> Result<Vec<Lane>, Error> {
        try_join_all((0..pool.manifest.lanes).map(|number| self.lane(pool, number))).await
    }

    /// Closes a pool that staff have begun to close or whose date has come. A function may go on
    /// taking it for open for some seconds, so what stops a sale is the lane's own row.
    pub async fn close_pool_if_due(&self, id: PoolId) -> Result<Pool, Error> {
        until_uncontended(|| async {
            let before = self.pool(id).await?;
            let pool = &before.value;
            match pool.status {
                PoolStatus::Created | PoolStatus::Open if pool.manifest.closes_at <= self.now() => {
                    self.end_pool(&before).await?;
                    // Round again, now that it is closing.
                    Err(Error::Contended)
                }
                PoolStatus::Closing => {
                    try_join_all(
                        (0..pool.manifest.lanes)
                            .map(|number| until_uncontended(move || self.close_lane(pool, number))),
                    )
                    .await?;
                    let closed = Pool { status: PoolStatus::Closed, ..pool.clone() };
                    self.table.save(&[pool_write(&closed, Some(before.version))]).await?;
                    Ok(closed)
                }
                _ => Ok(before.value),
            }
        })
        .await
    }

    /// Begins to close a pool that has run its course. One that was on sale is followed by the next.
    async fn end_pool(&self, before: &Versioned<Pool>) -> Result<(), Error> {
        let closing = before.value.closing(None)?;
        let next =
            (before.value.status == PoolStatus::Open).then(|| before.value.successor(self.now()));
        let mut writes = vec![
            pool_write(&closing, Some(before.version)),
            self.reread_head().await?.with_pools([&closing].into_iter().chain(&next)),
        ];
        writes.extend(next.iter().map(|next| pool_write(next, None)));
        self.save_with_head(&writes).await
    }

    /// Ends each open pool that has sold every ticket, and says how many that was.
    pub async fn replace_sold_out_pools(&self) -> Result<usize, Error> {
        let mut replaced = 0;
        for pool in self.current().await?.open_pools() {
            let is_finished = |lane: &Lane| lane.is_finished(&pool.manifest);
            if is_finished(&self.lane(pool, 0).await?)
                && self.lanes(pool).await?.iter().all(is_finished)
            {
                until_uncontended(|| async {
                    let before = self.pool(pool.id).await?;
                    if before.value.status == PoolStatus::Open {
                        self.end_pool(&before).await
                    } else {
                        Ok(())
                    }
                })
                .await?;
                self.close_pool_if_due(pool.id).await?;
                replaced += 1;
            }
        }
        Ok(replaced)
    }

    async fn close_lane(&self, pool: &Pool, number: u16) -> Result<(), Error> {
        let key = Key::lane(pool.id, number);
        let read: Option<Versioned<Lane>> = self.table.find(&key).await?;
        let version = read.as_ref().map(|read| read.version);
        let lane = read.map_or_else(|| Lane::fresh(pool, number), |read| read.value);
        self.table.save(&[Write::put(key, &Lane { closed: true, ..lane }, version)]).await
    }

    /// The player's rounds with these numbers, newest first.
    pub async fn spins(
        &self,
        player: PlayerId,
        numbers: RangeInclusive<u64>,
    ) -> Result<Vec<Entry>, Error> {
        self.numbered_entries(List::SPINS.of(player), numbers).await
    }

    /// The rounds with these serials, in order and all of them.
    pub async fn book_rounds(
        &self,
        book: BookId,
        serials: RangeInclusive<u64>,
    ) -> Result<Vec<Entry>, Error> {
        let mut entries = self.numbered_entries(log_of(book), serials.clone()).await?;
        if entries.len() != serials.count() {
            return Err(Error::Unavailable("the index of a book is behind".to_owned()));
        }
        entries.reverse();
        Ok(entries)
    }
}

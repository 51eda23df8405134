//! The scheduled audit's check of the players who have new entries.
//!
//! Each player's [`Course`] is stored at the last point where their rows agreed with it. So a visit reads
//! only what came since, and a player who is found at fault is found so again until they are mended.

use std::collections::{BTreeMap, BTreeSet};

use forja_core::{
    audit::Course,
    ids::PlayerId,
    key::{Family, Key},
    ledger::Entry,
    parts::Opaque,
};
use forja_store::{
    Error, Store,
    row::{StoredRow, row_of},
    until_uncontended,
};
use futures::future::try_join_all;

use super::TIME_TO_SETTLE;

const PLAYERS_AT_ONCE: usize = 50;
const ENTRIES_AT_ONCE: u64 = 200;

fn row(player: PlayerId) -> Key {
    Family::AUDIT.row(player)
}

#[derive(Default)]
struct Visit {
    course: Course,
    /// The first thing that was wrong.
    problem: Option<String>,
}

impl Visit {
    fn follow(&mut self, entry: &Entry) {
        if self.course.is_followed_by(entry) {
            let problem = self.course.follow(entry);
            self.problem = self.problem.take().or(problem);
        }
    }

    /// Follows what came out of order, or has yet to reach the log, through the player's own index. Says
    /// whether it got as far as `sequence`.
    async fn catch_up(
        &mut self,
        store: &Store,
        player: PlayerId,
        sequence: u64,
    ) -> Result<bool, Error> {
        while self.course.sequence < sequence {
            let next = self.course.sequence + 1;
            let numbers = next..=sequence.min(self.course.sequence + ENTRIES_AT_ONCE);
            let entries = store.ledger(player, numbers).await?;
            entries.iter().rev().for_each(|entry| self.follow(entry));
            if self.course.sequence < next {
                // The index lags, so a gap counts only once what follows it is old.
                if entries.iter().any(|later| later.at.plus(TIME_TO_SETTLE) <= store.now()) {
                    self.problem.get_or_insert(format!("the ledger lacks entry number {next}"));
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Says whether the player's rows were compared. If not, they are playing on, and will be met again.
    async fn compare(&mut self, store: &Store, player: PlayerId) -> Result<bool, Error> {
        let holdings = until_uncontended(|| store.everything_held_by(player)).await?;
        let has_caught_up = self.catch_up(store, player, holdings.player.sequence).await?;
        if has_caught_up && self.problem.is_none() {
            self.problem = self.course.compare(&holdings).into_iter().next();
        }
        Ok(has_caught_up)
    }

    /// The course, if it is fit to be stored, or what is wrong.
    async fn finish(
        mut self,
        store: &Store,
        player: PlayerId,
    ) -> Result<(PlayerId, Result<Option<Course>, String>), Error> {
        let was_compared = match self.compare(store, player).await {
            Err(Error::Contended) => false,
            Err(Error::Broken(problem)) => return Ok((player, Err(problem))),
            outcome => outcome?,
        };
        Ok((player, self.problem.map_or(Ok(was_compared.then_some(self.course)), Err)))
    }
}

#[derive(Default)]
pub(super) struct Visits(BTreeMap<PlayerId, Visit>);

impl Visits {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) async fn follow(&mut self, store: &Store, entries: &[Entry]) -> Result<(), Error> {
        let new = BTreeSet::from_iter(
            entries.iter().map(|entry| entry.player).filter(|id| !self.0.contains_key(id)),
        );
        let stored = store.table().get_many(&Vec::from_iter(new.iter().copied().map(row))).await?;
        for player in new {
            // One that cannot be read is made again from the player's first entry.
            let course = stored.get(&row(player)).map(StoredRow::value).and_then(Result::ok);
            self.0.insert(player, Visit { course: course.unwrap_or_default(), problem: None });
        }
        entries.iter().for_each(|entry| self.0.entry(entry.player).or_default().follow(entry));
        Ok(())
    }

    pub(super) async fn finish(
        mut self,
        store: &Store,
        mut report: impl FnMut(String),
    ) -> Result<(), Error> {
        while !self.0.is_empty() {
            let mut visits = Vec::new();
            while visits.len() < PLAYERS_AT_ONCE
                && let Some((player, visit)) = self.0.pop_first()
            {
                visits.push(visit.finish(store, player));
            }
            let mut rows = Vec::new();
            for (player, verdict) in try_join_all(visits).await? {
                match verdict {
                    Ok(course) => rows.extend(
                        course.map(|course| row_of(&row(player), &Opaque::of(&course).0, 1)),
                    ),
                    Err(problem) => report(format!("player {player}: {problem}")),
                }
            }
            store.table().put_many(rows).await?;
        }
        Ok(())
    }
}

//! Fetching the earlier content that a stretch of time is paid by.

use std::{cmp::Reverse, sync::Arc};

use forja_core::{
    content::{Edition, Era, History},
    ids::PlayerId,
    need::{Need, Stop},
    time::{Timestamp, days},
};
use futures::future::try_join_all;

use super::{Current, Published, Revision};
use crate::{Error, Store};

const REVISIONS_AT_ONCE: u64 = 100;
/// Beyond so many in one absence, the time of the briefest is paid as that of the one after it.
const MAX_ERAS: usize = 32;

/// An [`Era`] that owns its content.
struct PastEra {
    revision: u64,
    from: Timestamp,
    turned_at: Timestamp,
    published: Arc<Published>,
}

type Past = Vec<PastEra>;

impl Store {
    /// [`Store::with_chunks`] for a function that may ask for earlier content too.
    pub(crate) async fn with_history<T>(
        &self,
        current: &Current,
        run: impl Fn(History<'_>) -> Result<T, Stop>,
    ) -> Result<Result<T, Stop>, Error> {
        let mut past = None::<Past>;
        loop {
            let needs = match self
                .with_chunks(&current.published, || run_after(past.as_ref(), current, &run))
                .await?
            {
                Err(Stop::Needs(needs)) => needs,
                outcome => return Ok(outcome),
            };
            match (needs.first(), &past) {
                (Some(Need::ContentSince(revision, from, until)), None) => {
                    past = Some(self.content_since(*revision, *from, *until, current).await?)
                }
                (Some(Need::PastChunk(number, index)), Some(past)) => {
                    let mut eras = past.iter().filter(|era| era.revision == *number);
                    let lacking =
                        eras.find(|era| era.published.content.catalog.chunk(*index).is_none());
                    let era = lacking.ok_or_else(|| Error::from(Stop::Needs(needs.clone())))?;
                    self.fetch_chunks(&era.published, vec![*index]).await?;
                }
                _ => return Ok(Err(Stop::Needs(needs))),
            }
        }
    }

    /// The content as it was before `author`'s unbroken run of publications, or a month ago if the
    /// run is longer. `None` if the current revision is another's.
    pub async fn edition_before_run_of(
        &self,
        author: PlayerId,
        current: &Current,
    ) -> Result<Option<Edition>, Error> {
        let (mut last, since) = (current.revision(), self.now().minus(days(30)));
        while last > 0 {
            let first = last.saturating_sub(REVISIONS_AT_ONCE) + 1;
            let batch = self.revisions(first..=last).await?;
            match batch.iter().find(|revision| revision.by != Some(author) || revision.at < since) {
                Some(revision) if revision.number == current.revision() => break,
                Some(revision) => return self.edition(revision.version).await.map(Some),
                None => last = first - 1,
            }
        }
        Ok(None)
    }

    /// The revisions before the current one that were in force at any time between these two.
    async fn content_since(
        &self,
        first: u64,
        from: Timestamp,
        until: Timestamp,
        current: &Current,
    ) -> Result<Past, Error> {
        let (mut next, mut revisions) = (first.max(1), Vec::<Revision>::new());
        while next <= current.revision() {
            let last = current.revision().min(next + REVISIONS_AT_ONCE - 1);
            let batch = self.revisions(next..=last).await?;
            let is_far_enough = batch.first().is_some_and(|newest| newest.at > until);
            for revision in batch
                .into_iter()
                .rev()
                .filter(|revision| revision.at <= until || revision.number == first.max(1))
            {
                if revision.leaves_accrual && !revisions.is_empty() {
                    continue;
                }
                if revision.at <= from {
                    revisions.clear();
                }
                revisions.push(revision);
            }
            next = if is_far_enough { u64::MAX } else { last + 1 };
        }
        let (revisions, until) = (longest_lived(revisions), until.min(current.at));
        let eras = revisions.iter().enumerate().map(|(index, revision)| {
            let replaced_at = revisions.get(index + 1).map_or(Timestamp::FOREVER, |next| next.at);
            self.eras_under(revision, from, move |turn| turn <= until && turn < replaced_at)
        });
        Ok(try_join_all(eras).await?.into_iter().flatten().collect())
    }

    /// The revision as it was at `from`, or when it was published if that is later, and after each start or end of
    /// an event that `counts`.
    async fn eras_under(
        &self,
        revision: &Revision,
        from: Timestamp,
        counts: impl Fn(Timestamp) -> bool,
    ) -> Result<Past, Error> {
        let (edited, first) = (self.published(revision.version).await?, from.max(revision.at));
        let turns = edited.accrual_turns().filter(|turn| *turn > first && counts(*turn));
        let mut eras = Vec::new();
        for at in Vec::from_iter([first].into_iter().chain(turns)) {
            let published = self.published(edited.version_at(at)).await?;
            eras.push(PastEra {
                revision: revision.number,
                from: at,
                turned_at: edited.turned_by(at),
                published,
            });
        }
        Ok(eras)
    }
}

fn run_after<T>(
    past: Option<&Past>,
    current: &Current,
    run: impl Fn(History<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let turned_at = current.edited.turned_by(current.at);
    let latest = Era {
        turned_at,
        revision: current.revision(),
        from: Timestamp::FOREVER,
        content: &current.published.content,
    };
    let eras = past.map(|past| {
        let earlier = past.iter().map(|era| Era {
            revision: era.revision,
            from: era.from,
            turned_at: era.turned_at,
            content: &era.published.content,
        });
        Vec::from_iter(earlier.chain([latest]))
    });
    run(History {
        turned_at,
        accrual_changed_in: current.accrual_changed_in(),
        eras: eras.as_deref(),
    })
}

fn longest_lived(mut revisions: Vec<Revision>) -> Vec<Revision> {
    while revisions.len() > MAX_ERAS {
        let briefest = (1..revisions.len())
            .max_by_key(|after| Reverse(revisions[*after].at.since(revisions[after - 1].at)))
            .unwrap_or(1);
        revisions[briefest].at = revisions[briefest - 1].at;
        revisions.remove(briefest - 1);
    }
    revisions
}

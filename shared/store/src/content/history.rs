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

type Past = Vec<(Revision, Arc<Published>)>;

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
                    let era = past.iter().find(|(revision, _)| revision.number == *number);
                    let (_, published) =
                        era.ok_or_else(|| Error::from(Stop::Needs(needs.clone())))?;
                    self.fetch_chunks(published, vec![*index]).await?;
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
        let fetch = async |revision: Revision| {
            Ok((revision.clone(), self.published(revision.version).await?))
        };
        try_join_all(longest_lived(revisions).into_iter().map(fetch)).await
    }
}

fn run_after<T>(
    past: Option<&Past>,
    current: &Current,
    run: impl Fn(History<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let latest = Era {
        revision: current.revision(),
        from: Timestamp::FOREVER,
        content: &current.published.content,
    };
    let eras = past.map(|past| {
        let earlier = past.iter().map(|(revision, published)| Era {
            revision: revision.number,
            from: revision.at,
            content: &published.content,
        });
        Vec::from_iter(earlier.chain([latest]))
    });
    run(History { accrual_changed_in: current.accrual_changed_in(), eras: eras.as_deref() })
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

use std::time::{Duration, Instant};

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};

use crate::Error;

/// A bounded number of tries, with a growing random pause between them.
pub(crate) struct Backoff {
    longest_pauses: ExponentialBackoff,
    deadline: Instant,
}

impl Backoff {
    /// For one call that DynamoDB throttled, cancelled or failed to answer.
    pub(crate) fn for_faults() -> Self {
        Self::new(10, Duration::from_millis(400), Duration::from_secs(7))
    }

    /// For deciding again after losing a race. Somebody wins every round, so more are worth it.
    pub(crate) fn for_races() -> Self {
        Self::new(64, Duration::from_millis(200), Duration::from_secs(15))
    }

    fn new(tries: usize, longest_pause: Duration, time: Duration) -> Self {
        let longest_pauses = ExponentialBuilder::new()
            .with_min_delay(Duration::from_millis(10))
            .with_max_delay(longest_pause)
            .with_max_times(tries - 1)
            .build();
        Self { longest_pauses, deadline: Instant::now() + time }
    }

    /// Waits and returns true, or returns false when tries or time have run out.
    pub(crate) async fn pause(&mut self) -> bool {
        let in_time = Instant::now() < self.deadline;
        let Some(longest) = self.longest_pauses.next().filter(|_| in_time) else { return false };
        // Anywhere from nothing, which parts rivals sooner than backon's own jitter does.
        tokio::time::sleep(longest.mul_f64(rand::random())).await;
        true
    }
}

/// Repeats a read-then-write for as long as it loses the race for its rows.
pub async fn until_uncontended<T, Attempt>(attempt: impl Fn() -> Attempt) -> Result<T, Error>
where
    Attempt: Future<Output = Result<T, Error>>,
{
    let mut backoff = Backoff::for_races();
    loop {
        match attempt().await {
            Err(Error::Contended) if backoff.pause().await => {}
            outcome => return outcome,
        }
    }
}

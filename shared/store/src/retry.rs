use std::time::{Duration, Instant};

use crate::Error;

/// A bounded number of tries, with a growing random pause between them.
pub(crate) struct Backoff {
    pauses_left: u32,
    next_pause: Duration,
    longest_pause: Duration,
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

    fn new(tries: u32, longest_pause: Duration, time: Duration) -> Self {
        let next_pause = Duration::from_millis(10);
        Self { pauses_left: tries - 1, next_pause, longest_pause, deadline: Instant::now() + time }
    }

    /// Waits and returns true, or returns false when tries or time have run out.
    pub(crate) async fn pause(&mut self) -> bool {
        if self.pauses_left == 0 || Instant::now() >= self.deadline {
            return false;
        }
        tokio::time::sleep(self.next_pause.mul_f64(rand::random())).await;
        self.pauses_left -= 1;
        self.next_pause = (self.next_pause * 2).min(self.longest_pause);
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

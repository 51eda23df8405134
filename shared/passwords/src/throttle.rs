//! Slows the guessing of passwords. An attempt is counted before it is checked, so that guesses
//! sent all at once cannot slip past the count.

use std::time::Duration;

use forja_context::Context;
use forja_core::{
    ids::Fingerprint,
    refusal::{Code, Refusal},
    time::Timestamp,
};
use forja_store::{Error, accounts::LoginAttempt};

const WINDOW: Duration = Duration::from_mins(15);
const MAX_FROM_ONE_SOURCE: usize = 10;
/// Higher, so that one stranger cannot lock an account's owner out.
const MAX_FROM_ALL_SOURCES: usize = 50;

pub async fn count(app: &Context, email: &str, source: Fingerprint) -> Result<(), Error> {
    let now = app.now();
    app.change_login_attempts(email, |attempts| Ok(admit(attempts, source, now)?)).await
}

pub async fn forgive(app: &Context, email: &str, source: Fingerprint) -> Result<(), Error> {
    let forgive = |attempts: &mut Vec<LoginAttempt>| {
        attempts.retain(|attempt| attempt.source != source);
        Ok(())
    };
    app.change_login_attempts(email, forgive).await
}

pub async fn clear(app: &Context, email: &str) -> Result<(), Error> {
    app.change_login_attempts(email, |attempts| {
        attempts.clear();
        Ok(())
    })
    .await
}

fn admit(
    attempts: &mut Vec<LoginAttempt>,
    source: Fingerprint,
    now: Timestamp,
) -> Result<(), Refusal> {
    attempts.retain(|attempt| attempt.counts_until > now);
    let own: Vec<_> = attempts.iter().copied().filter(|attempt| attempt.source == source).collect();
    for (counted, most) in [(&own, MAX_FROM_ONE_SOURCE), (attempts, MAX_FROM_ALL_SOURCES)] {
        if counted.len() >= most {
            let refusal = Code::LoginThrottled.because("too many tries; wait and try again");
            return Err(refusal.retry_after(counted[0].counts_until.since(now)));
        }
    }
    attempts.push(LoginAttempt { source, counts_until: now.plus(WINDOW) });
    Ok(())
}

//! Slows the farming of accounts from one network. A try is counted before it is made, so that
//! many at once cannot slip past the count.

use std::{net::IpAddr, time::Duration};

use forja_api::{App, Origin};
use forja_core::{ids::Fingerprint, refusal::Code, time::days};
use forja_store::{Error, accounts::LoginAttempt};

const LONGEST: Duration = days(1);
/// Generous, since a mobile carrier puts many players behind one address.
const LIMITS: [(Duration, usize); 2] = [(Duration::from_hours(1), 20), (LONGEST, 40)];

/// One IPv6 subscriber has a whole /64.
fn network_of(address: &str) -> String {
    match address.parse::<IpAddr>().map(|address| address.to_canonical()) {
        Ok(IpAddr::V6(address)) => format!("{:x}", address.to_bits() >> 64),
        Ok(address) => address.to_string(),
        Err(_) => address.to_owned(),
    }
}

pub async fn count(app: &App, origin: &Origin) -> Result<(), Error> {
    let (now, network) = (app.now(), network_of(&origin.address));
    let admit = |tries: &mut Vec<LoginAttempt>| {
        tries.retain(|earlier| earlier.counts_until > now);
        for (window, most) in LIMITS {
            let frees_a_place_at = tries
                .iter()
                .rev()
                .nth(most - 1)
                .map(|earlier| earlier.counts_until.minus(LONGEST).plus(window));
            if let Some(at) = frees_a_place_at.filter(|at| *at > now) {
                return Err(Code::RateLimited
                    .because(
                        "too many accounts have been opened from your network; try again later",
                    )
                    .retry_after(at.since(now))
                    .into());
            }
        }
        tries.push(LoginAttempt { source: Fingerprint([0; 16]), counts_until: now.plus(LONGEST) });
        Ok(())
    };
    app.change_login_attempts(&format!("registrations from {network}"), admit).await
}

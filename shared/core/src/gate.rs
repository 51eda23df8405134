//! Who may bet: age, standing, and the limits that players set for themselves.

use std::time::Duration;

use minicbor::{Decode, Encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    money::{Cents, Currency, Money},
    refusal::{Code, Refusal},
    switches::{REQUIRE_CONFIRMED_AGE, Switches},
    time::{Timestamp, days},
};

/// How long a looser limit waits, so that it cannot be raised on an impulse.
const LOOSENING_DELAY: Duration = days(1);
/// The time between two bets counts as play up to this much; the rest was a break.
const LONGEST_COUNTED_GAP: Duration = Duration::from_mins(5);

/// The `minor_until` of a player whose birth date is unknown.
pub const UNKNOWN_AGE: Timestamp = Timestamp::FOREVER;

/// What the deployment asks of every bet.
#[derive(Clone, Copy, Debug)]
pub struct Policy {
    pub switches: Switches,
    pub require_limits: bool,
}

/// A player's daily limits. `null` is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Limits {
    #[n(0)]
    pub daily_loss_cents: Option<Cents>,
    #[n(1)]
    pub daily_minutes: Option<u32>,
}

impl Limits {
    fn stricter(self, other: Self) -> Self {
        fn lower<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            daily_loss_cents: lower(self.daily_loss_cents, other.daily_loss_cents),
            daily_minutes: lower(self.daily_minutes, other.daily_minutes),
        }
    }
}

/// Looser limits that are waiting to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PendingLimits {
    #[n(0)]
    pub limits: Limits,
    #[n(1)]
    pub applies_at: Timestamp,
}

/// Play since midnight in São Paulo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayToday {
    /// Stakes less prizes; negative when the player is ahead.
    #[n(0)]
    pub net_loss_cents: i64,
    #[n(1)]
    pub played_millis: u64,
    #[n(2)]
    pub last_bet_at: Option<Timestamp>,
}

/// Everything that decides whether a player may bet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Gate {
    /// The 18th birthday, while it is still ahead. In the year 9999 while the birth date is unknown.
    #[n(0)]
    pub minor_until: Option<Timestamp>,
    #[n(1)]
    pub age_confirmed: bool,
    #[n(2)]
    pub banned: bool,
    #[n(3)]
    pub paused_until: Option<Timestamp>,
    /// In the year 9999 when the exclusion is permanent.
    #[n(4)]
    pub self_excluded_until: Option<Timestamp>,
    #[n(5)]
    pub limits: Limits,
    #[n(6)]
    pub pending_limits: Option<PendingLimits>,
    #[n(7)]
    pub today: PlayToday,
    /// Staff have recorded that a guardian lets this minor buy from the store.
    #[cbor(n(8), skip_if = "crate::is_default")]
    pub guardian_consent: bool,
}

impl Gate {
    /// What outlives the erasure of an account, and until when any of it matters. Whatever protects
    /// or restrains its owner is kept, and nothing that was granted to them.
    pub fn kept_after_erasure(&self, now: Timestamp) -> Option<(Self, Timestamp)> {
        let minor_until = self.at(now).minor_until.filter(|until| *until != UNKNOWN_AGE);
        let kept =
            Self { minor_until, age_confirmed: false, guardian_consent: false, ..self.at(now) };
        let has_no_end = kept.banned || kept.limits != Limits::default();
        let ends = [
            has_no_end.then_some(Timestamp::FOREVER),
            kept.minor_until,
            kept.paused_until,
            kept.self_excluded_until,
        ];
        ends.into_iter().flatten().max().map(|until| (kept, until))
    }

    /// This gate, with every ban, pause, exclusion and limit of `other` too. It lifts nothing.
    pub fn with_restraints_of(&self, other: &Self) -> Self {
        let limits = self.limits.stricter(other.limits);
        Self {
            banned: self.banned || other.banned,
            minor_until: self.minor_until.max(other.minor_until),
            paused_until: self.paused_until.max(other.paused_until),
            self_excluded_until: self.self_excluded_until.max(other.self_excluded_until),
            limits,
            pending_limits: self
                .pending_limits
                .filter(|_| self.pending_limits == other.pending_limits),
            ..*self
        }
    }

    pub fn is_a_minor(&self, now: Timestamp) -> bool {
        self.minor_until.is_some_and(|until| until > now)
    }
    /// The gate with everything that has run out by `now` removed, and what has come due applied.
    pub fn at(&self, now: Timestamp) -> Self {
        let running = |until: Option<Timestamp>| until.filter(|until| *until > now);
        let due = self.pending_limits.filter(|pending| pending.applies_at <= now);
        // A clock that steps back over midnight must not start a new day.
        let same_day = |bet: Timestamp| bet.date_in_sao_paulo() >= now.date_in_sao_paulo();
        Self {
            minor_until: running(self.minor_until),
            paused_until: running(self.paused_until),
            self_excluded_until: running(self.self_excluded_until),
            limits: due.map_or(self.limits, |pending| pending.limits),
            pending_limits: self.pending_limits.filter(|_| due.is_none()),
            today: match self.today.last_bet_at {
                Some(bet) if same_day(bet) => self.today,
                _ => PlayToday::default(),
            },
            ..*self
        }
    }

    /// The limits that the player last asked for, whether or not they apply yet.
    pub fn wanted_limits(&self) -> Limits {
        self.pending_limits.map_or(self.limits, |pending| pending.limits)
    }

    pub fn set_limits(&mut self, wanted: Limits, now: Timestamp) {
        self.limits = self.limits.stricter(wanted);
        // Asking again for the same, or for less, does not restart the wait.
        let applies_at = match self.pending_limits {
            Some(pending) if pending.limits.stricter(wanted) == wanted => pending.applies_at,
            _ => now.plus(LOOSENING_DELAY),
        };
        self.pending_limits =
            (self.limits != wanted).then_some(PendingLimits { limits: wanted, applies_at });
    }

    /// Lets a bet through and counts its whole stake as lost. Call on a gate brought to `now`.
    pub(crate) fn admit(
        &mut self,
        stake: Cents,
        policy: Policy,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        self.check_standing(policy)?;
        let gap = self.today.last_bet_at.map_or(Duration::ZERO, |last| now.since(last));
        let played = Duration::from_millis(self.today.played_millis) + gap.min(LONGEST_COUNTED_GAP);
        let net_loss_cents = self.today.net_loss_cents.saturating_add(stake.signed());

        if let Some(minutes) = self.limits.daily_minutes
            && played >= Duration::from_mins(minutes.into())
        {
            return Err(Code::TimeLimitReached
                .because(format!("your limit of {minutes} minutes of play a day is used up"))
                .at_most(minutes)
                .until(now.next_midnight_in_sao_paulo()));
        }
        if let Some(limit) = self.limits.daily_loss_cents
            && net_loss_cents > limit.signed()
        {
            return Err(Code::LossLimitReached
                .because(format!("losing {stake} would pass your daily loss limit of {limit}"))
                .in_currency(Currency::CreditsCents)
                .needing(stake.units())
                .having(limit.signed().saturating_sub(self.today.net_loss_cents).max(0))
                .at_most(limit.units())
                .until(now.next_midnight_in_sao_paulo()));
        }
        self.today = PlayToday {
            net_loss_cents,
            played_millis: played.as_millis().try_into().unwrap_or(u64::MAX),
            last_bet_at: self.today.last_bet_at.max(Some(now)),
        };
        Ok(())
    }

    pub fn count_prize(&mut self, prize: Cents) {
        self.today.net_loss_cents = self.today.net_loss_cents.saturating_sub(prize.signed());
    }

    fn check_standing(&self, policy: Policy) -> Result<(), Refusal> {
        let has_limits =
            self.limits.daily_loss_cents.is_some() && self.limits.daily_minutes.is_some();
        let refusal = if self.banned {
            Code::Banned.because("this account is banned")
        } else if let Some(until) = self.self_excluded_until {
            Code::SelfExcluded
                .because(match until {
                    Timestamp::FOREVER => "you excluded yourself from betting for good".to_owned(),
                    until => format!("you excluded yourself from betting until {until}"),
                })
                .until(until)
        } else if let Some(until) = self.paused_until {
            Code::Paused.because(format!("you paused betting until {until}")).until(until)
        } else if self.minor_until.is_some() {
            Code::Underage.because("you must be 18 or older to bet")
        } else if policy.switches.is_on(REQUIRE_CONFIRMED_AGE) && !self.age_confirmed {
            Code::AgeNotConfirmed.because("your age must be confirmed before you bet")
        } else if policy.require_limits && !has_limits {
            Code::LimitsRequired.because("set a daily loss limit and time limit before you bet")
        } else {
            return Ok(());
        };
        Err(refusal)
    }
}

//! Why a request is turned down. A refusal changes nothing and reveals nothing.

mod parsing;
pub mod particulars;

use std::{fmt, time::Duration};

pub use self::parsing::parse;
pub(crate) use self::parsing::parse_under;
use crate::refusal::particulars::{Fault, FieldRule, Particulars};

const PROBLEMS_SHOWN: usize = 20;

/// The kind of refusal, which the API turns into a status code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Malformed,
    Unauthenticated,
    Forbidden,
    Missing,
    WrongMethod,
    WrongState,
    TooLarge,
    AgainstTheRules,
    TooFast,
    Closed,
}

macro_rules! codes {
    ($($class:ident { $($name:ident = $text:literal,)* })*) => {
        /// The stable name of a refusal. `docs/api.md` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code {
            $($($name,)*)*
            /// One that a mechanic declares.
            Own(Class, &'static str),
        }

        impl Code {
            pub(crate) const KERNELS: &[Self] = &[$($(Self::$name,)*)*];

            pub fn as_str(self) -> &'static str {
                match self { $($(Self::$name => $text,)*)*
                    Self::Own(_, text) => text, }
            }

            pub fn class(self) -> Class {
                match self { $($(Self::$name => Class::$class,)*)*
                    Self::Own(class, _) => class, }
            }
        }
    };
}

codes! {
    Malformed {
        MalformedRequest = "MALFORMED_REQUEST",
    }
    Unauthenticated {
        Unauthenticated = "UNAUTHENTICATED",
        TokenExpired = "TOKEN_EXPIRED",
        InvalidCredentials = "INVALID_CREDENTIALS",
        BadSignature = "BAD_SIGNATURE",
        TotpRequired = "TOTP_REQUIRED",
    }
    Forbidden {
        AdminOnly = "ADMIN_ONLY",
        GameOff = "GAME_OFF",
        Underage = "UNDERAGE",
        AgeNotConfirmed = "AGE_NOT_CONFIRMED",
        StaffCannotPlay = "STAFF_CANNOT_PLAY",
        Banned = "BANNED",
        Paused = "PAUSED",
        SelfExcluded = "SELF_EXCLUDED",
        LimitsRequired = "LIMITS_REQUIRED",
        LossLimitReached = "LOSS_LIMIT_REACHED",
        TimeLimitReached = "TIME_LIMIT_REACHED",
        InDebt = "IN_DEBT",
        DisputeOpen = "DISPUTE_OPEN",
        Blocked = "BLOCKED",
        WrongRole = "WRONG_ROLE",
        TotpEnrolmentRequired = "TOTP_ENROLMENT_REQUIRED",
        ApprovalRequired = "APPROVAL_REQUIRED",
        OwnRequest = "OWN_REQUEST",
        FeaturePaused = "FEATURE_PAUSED",
        InvitationRequired = "INVITATION_REQUIRED",
        EmailNotConfirmed = "EMAIL_NOT_CONFIRMED",
        WrongScope = "WRONG_SCOPE",
        KeyLimitReached = "KEY_LIMIT_REACHED",
        PasswordRequired = "PASSWORD_REQUIRED",

    }
    Missing {
        NotFound = "NOT_FOUND",
        PlayerNotFound = "PLAYER_NOT_FOUND",
        ItemNotFound = "ITEM_NOT_FOUND",
    }
    WrongMethod {
        MethodNotAllowed = "METHOD_NOT_ALLOWED",
    }
    WrongState {
        EmailTaken = "EMAIL_TAKEN",
        IdentityTaken = "IDENTITY_TAKEN",
        IdempotencyKeyReused = "IDEMPOTENCY_KEY_REUSED",
        ServerSeedChanged = "SERVER_SEED_CHANGED",
        OddsChanged = "ODDS_CHANGED",
        ItemNotOwned = "ITEM_NOT_OWNED",
        ItemLocked = "ITEM_LOCKED",
        InsufficientFunds = "INSUFFICIENT_FUNDS",
        BalanceTooLarge = "BALANCE_TOO_LARGE",
        NoRoom = "NO_ROOM",
        OrdersOpen = "ORDERS_OPEN",
        TooEarly = "TOO_EARLY",
        TooManyOrders = "TOO_MANY_ORDERS",
        ReceiptUsed = "RECEIPT_USED",
        ApprovalClosed = "APPROVAL_CLOSED",
        TooMuchToRead = "TOO_MUCH_TO_READ",
        ContentChanged = "CONTENT_CHANGED",
        ItemBound = "ITEM_BOUND",
        CreditsLeft = "CREDITS_LEFT",
        ReportClosed = "REPORT_CLOSED", IntentWithdrawn = "INTENT_WITHDRAWN",
    }
    TooLarge {
        BodyTooLarge = "BODY_TOO_LARGE",
    }
    AgainstTheRules {
        InvalidField = "INVALID_FIELD",
        InvalidPriceList = "INVALID_PRICE_LIST",
        InvalidContent = "INVALID_CONTENT",
        ItemRetired = "ITEM_RETIRED",
        WrongKindOfItem = "WRONG_KIND_OF_ITEM",
        WrongCount = "WRONG_COUNT",
        NamedTwice = "NAMED_TWICE",
        InvalidLink = "INVALID_LINK",
    }
    TooFast {
        RateLimited = "RATE_LIMITED",
        LoginThrottled = "LOGIN_THROTTLED",
    }
    Closed {
        Maintenance = "MAINTENANCE",
    }
}

impl Code {
    pub fn because(self, detail: impl Into<String>) -> Refusal {
        Refusal {
            code: self,
            detail: detail.into(),
            retry_after: None,
            particulars: Box::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub code: Code,
    /// Names the field or the cause, for a person.
    pub detail: String,
    pub retry_after: Option<Duration>,
    pub particulars: Box<Particulars>,
}

impl Refusal {
    pub fn invalid(field: &str, problem: impl fmt::Display) -> Self {
        let mut refusal = Code::InvalidField.because(format!("{field}: {problem}"));
        refusal.particulars.at_fault.field = Some(field.to_owned());
        refusal.by_rule(FieldRule::Other)
    }

    /// As [`Refusal::listing`], with the particulars of each.
    pub fn of_all(code: Code, problems: Vec<Self>) -> Self {
        let mut refusal = Self::listing(
            code,
            &Vec::from_iter(problems.iter().map(|problem| problem.detail.clone())),
        );
        let fault = |problem: Self| Fault {
            detail: problem.detail,
            at_fault: problem.particulars.at_fault,
        };
        refusal.particulars.problems =
            problems.into_iter().take(PROBLEMS_SHOWN).map(fault).collect();
        refusal
    }

    /// One refusal for a list of problems, so that a file can be mended in one go.
    pub fn listing(code: Code, problems: &[String]) -> Self {
        let mut lines = problems[..problems.len().min(PROBLEMS_SHOWN)].to_vec();
        if problems.len() > PROBLEMS_SHOWN {
            lines.push(format!("and {} more", problems.len() - PROBLEMS_SHOWN));
        }
        code.because(lines.join("\n"))
    }

    pub fn retry_after(self, wait: Duration) -> Self {
        Self { retry_after: Some(wait), ..self }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.detail, self.code.as_str())
    }
}

impl std::error::Error for Refusal {}

/// Checks that a number from a request is in range.
pub fn within<T: PartialOrd + fmt::Display + Copy + TryInto<u64>>(
    field: &str,
    value: T,
    range: std::ops::RangeInclusive<T>,
) -> Result<T, Refusal> {
    if range.contains(&value) {
        return Ok(value);
    }
    let refusal =
        Refusal::invalid(field, format!("must be from {} to {}", range.start(), range.end()));
    Err(refusal.by_rule(FieldRule::Range).at_least(*range.start()).at_most(*range.end()))
}

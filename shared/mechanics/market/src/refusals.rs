//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const NOT_YOUR_LISTING: Code = Code::Own(Class::Forbidden, "NOT_YOUR_LISTING");
pub const GUARDIAN_CONSENT_REQUIRED: Code =
    Code::Own(Class::Forbidden, "GUARDIAN_CONSENT_REQUIRED");
pub const NOT_LINKED: Code = Code::Own(Class::WrongState, "NOT_LINKED");
pub const NO_LISTING_SLOT: Code = Code::Own(Class::WrongState, "NO_LISTING_SLOT");
pub const LISTING_HELD: Code = Code::Own(Class::WrongState, "LISTING_HELD");
pub const LISTING_CLOSED: Code = Code::Own(Class::WrongState, "LISTING_CLOSED");
pub const SELLER_UNAVAILABLE: Code = Code::Own(Class::WrongState, "SELLER_UNAVAILABLE");
pub const WRONG_ORDER_STATUS: Code = Code::Own(Class::WrongState, "WRONG_ORDER_STATUS");
pub const FILL_OPEN: Code = Code::Own(Class::WrongState, "FILL_OPEN");
pub const OVERFILLED: Code = Code::Own(Class::WrongState, "OVERFILLED");
pub const LISTING_RESERVED: Code = Code::Own(Class::WrongState, "LISTING_RESERVED");
pub const ACCOUNT_TAKEN: Code = Code::Own(Class::WrongState, "ACCOUNT_TAKEN");
pub const OWN_LISTING: Code = Code::Own(Class::AgainstTheRules, "OWN_LISTING");
pub const ORDERS_ABANDONED: Code = Code::Own(Class::TooFast, "ORDERS_ABANDONED");
pub const PRICE_CHANGED: Code = Code::Own(Class::WrongState, "PRICE_CHANGED");
pub const WRONG_CURRENCY: Code = Code::Own(Class::WrongState, "WRONG_CURRENCY");
pub const OFFER_CLOSED: Code = Code::Own(Class::WrongState, "OFFER_CLOSED");
pub const TOO_MANY_WATCHES: Code = Code::Own(Class::WrongState, "TOO_MANY_WATCHES");
pub const CURRENCY_NOT_TRADABLE: Code = Code::Own(Class::AgainstTheRules, "CURRENCY_NOT_TRADABLE");

pub(crate) const ALL: &[Code] = &[
    PRICE_CHANGED,
    WRONG_CURRENCY,
    OFFER_CLOSED,
    TOO_MANY_WATCHES,
    CURRENCY_NOT_TRADABLE,
    NOT_YOUR_LISTING,
    GUARDIAN_CONSENT_REQUIRED,
    NOT_LINKED,
    NO_LISTING_SLOT,
    LISTING_HELD,
    LISTING_CLOSED,
    SELLER_UNAVAILABLE,
    WRONG_ORDER_STATUS,
    FILL_OPEN,
    OVERFILLED,
    LISTING_RESERVED,
    ACCOUNT_TAKEN,
    OWN_LISTING,
    ORDERS_ABANDONED,
];

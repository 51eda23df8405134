//! The refusals that only this mechanic makes. `docs/api.md` explains each.

use forja_core::refusal::{Class, Code};

pub const POOL_SOLD_OUT: Code = Code::Own(Class::WrongState, "POOL_SOLD_OUT");
pub const WRONG_POOL_STATUS: Code = Code::Own(Class::WrongState, "WRONG_POOL_STATUS");
pub const BOOK_OPEN: Code = Code::Own(Class::WrongState, "BOOK_OPEN");
pub const BET_NOT_OFFERED: Code = Code::Own(Class::AgainstTheRules, "BET_NOT_OFFERED");
pub const UNPAYABLE_TICKET: Code = Code::Own(Class::AgainstTheRules, "UNPAYABLE_TICKET");
pub const WRONG_RTP: Code = Code::Own(Class::AgainstTheRules, "WRONG_RTP");

pub(crate) const ALL: &[Code] =
    &[POOL_SOLD_OUT, WRONG_POOL_STATUS, BOOK_OPEN, BET_NOT_OFFERED, UNPAYABLE_TICKET, WRONG_RTP];
